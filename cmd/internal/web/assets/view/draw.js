// Draws the whole page from the state.

/** @import { State } from "../state/state.js" */
import { sceneOf } from "../state/scene.js";
import { request } from "../state/state.js";
import { drawBoard, drawGallows } from "./board.js";
import { byId } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { drawKeys } from "./keys.js";
import { drawReasons } from "./reasons.js";
import { drawReview } from "./review.js";
import { drawActions, drawEntry, drawVerdict } from "./table.js";

/** @param {State} state */
export function draw(state) {
  const focused = document.activeElement;
  const scene = sceneOf(state);
  document.body.classList.toggle("has-board", scene.pattern !== "");
  document.body.classList.toggle("waiting", request(state) !== undefined);
  byId("hint").ariaBusy = String(request(state) !== undefined && !state.failure);
  drawEntry(state);
  drawGallows(scene.livesLeft, state.settings.lives);
  drawBoard(state, scene);
  drawVerdict(state, scene);
  drawActions(state, scene);
  drawKeys(state, scene);
  drawReasons(state, scene);
  drawReview(state);
  drawInvitation(state);

  // The focus of a control that has gone moves to the verdict, where a second Enter does no harm.
  if (focused && !focused.getClientRects().length) byId("verdict").focus({ preventScroll: true });
}
