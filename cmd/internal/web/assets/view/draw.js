// Draws the whole page from the state.

/** @import { State } from "../state/state.js" */
import { sceneOf } from "../state/scene.js";
import { drawBoard } from "./board.js";
import { byId, translate } from "./dom.js";
import { drawEntry } from "./entry.js";
import { drawKeys } from "./keys.js";
import { drawPicture } from "./picture.js";
import { drawReasons } from "./reasons.js";
import { drawReview } from "./review.js";
import { drawSharing } from "./sharing.js";
import { drawActions, drawVerdict } from "./table.js";

/** The language that the page's fixed texts are in. */
let spoken = "";

/** @param {State} state */
export function draw(state) {
  const focused = document.activeElement;
  const scene = sceneOf(state);
  if (spoken !== scene.speech) translate(scene.say);
  spoken = document.documentElement.lang = scene.speech;
  document.body.classList.toggle("has-board", scene.pattern !== "");
  document.body.classList.toggle("waiting", scene.waiting);
  document.body.classList.toggle("stale", scene.waiting || scene.failure !== undefined);
  byId("hint").ariaBusy = String(scene.waiting);
  drawEntry(state, scene);
  drawPicture(state, scene);
  drawBoard(state, scene);
  drawVerdict(state, scene);
  drawActions(state, scene);
  drawKeys(state, scene);
  drawReasons(state, scene);
  drawReview(state, scene);
  drawSharing(state);

  // The focus of a control that has gone moves to the verdict, where a second Enter does no harm.
  const isLost = focused === document.activeElement ? !focused?.getClientRects().length : document.activeElement === document.body;
  if (focused !== document.body && isLost) byId("verdict").focus({ preventScroll: true });
}
