// Draws the whole page from the state.

/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/state.js" */
import { sceneOf } from "../state/scene.js";
import { drawBoard } from "./board.js";
import { drawChooser } from "./chooser.js";
import { byId, show, translate } from "./dom.js";
import { drawEnding } from "./ending.js";
import { drawEntry } from "./entry.js";
import { drawHeader } from "./header.js";
import { drawKeys } from "./keys.js";
import { drawOffline } from "./offline.js";
import { drawPicture } from "./picture.js";
import { drawReasons } from "./reasons.js";
import { drawReview } from "./review.js";
import { drawSharing } from "./sharing.js";
import { drawActions, drawVerdict } from "./verdict.js";

const PARTS = [drawHeader, drawEntry, drawChooser, drawPicture, drawBoard, drawVerdict, drawActions, drawKeys, drawEnding, drawReasons, drawReview, drawSharing, drawOffline];

/** The language that the page's fixed texts are in. */
let translatedTo = "";

/** @param {State} state */
export function draw(state) {
  const focused = document.activeElement;
  const scene = sceneOf(state);
  if (translatedTo !== scene.pageLang) translate(scene.say);
  translatedTo = document.documentElement.lang = scene.pageLang;
  drawFrame(state, scene);
  for (const drawPart of PARTS) drawPart(state, scene);

  // The focus of a control that has gone moves to a heading, where a second Enter does no harm.
  const isLost = focused === document.activeElement ? !isShown(focused) : document.activeElement === document.body;
  if (focused !== document.body && isLost) ["verdict", "tiles-title", "levels-title"].map(byId).find(isShown)?.focus({ preventScroll: true });
}

/** @param {Element | null} element */
function isShown(element) {
  return Boolean(element?.getClientRects().length);
}

/**
 * Shows the parts of this screen, and tells the style sheets what state it is in.
 * @param {State} state
 * @param {Scene} scene
 */
function drawFrame({ mode, showsReasons }, { pattern, waiting, failure, settingUp, ending }) {
  const isChoosing = mode === "guess" && settingUp;
  const classes = {
    "has-board": pattern !== "",
    "setting-up": settingUp,
    choosing: isChoosing,
    "shows-reasons": showsReasons,
    won: ending === "solved" && !isChoosing,
    over: ending !== undefined,
    waiting,
    stale: waiting || failure !== undefined,
  };
  for (const [name, holds] of Object.entries(classes)) document.body.classList.toggle(name, Boolean(holds));
  document.body.dataset.screen = mode;
  for (const part of document.querySelectorAll("[data-mode]")) part.toggleAttribute("hidden", part.getAttribute("data-mode") !== mode);
  for (const id of ["entry", "play-area", "controls", "reasons"]) show(id, !isChoosing);
  show("chooser", isChoosing);
  byId("reasons").ariaBusy = String(waiting);
}
