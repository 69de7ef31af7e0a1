// Draws the lives: as a gallows that grows, or as balloons that pop.

/** @import { Drawer } from "../state/scene.js" */
import { byId, setText } from "./dom.js";

/** The last strokes of the gallows are the figure. The frame costs lives only if there are more than these. */
const FIGURE_STROKES = 6;

/**
 * A class never gets the gallows.
 * @type {Drawer}
 */
export function drawPicture(state, { lives, livesLeft, say }) {
  const picture = state.mode === "guess" && state.guess.list.length ? "balloons" : state.picture;
  for (const id of ["gallows", "balloons"]) byId(id).toggleAttribute("hidden", id !== picture);
  const remaining = (/** @type {number} */ atStake) => Math.ceil((atStake * livesLeft) / lives);

  const strokes = [...byId("gallows").children].reverse();
  const drawn = strokes.length - remaining(Math.min(Math.max(lives, FIGURE_STROKES), strokes.length));
  strokes.forEach((stroke, i) => stroke.classList.toggle("drawn", i < drawn));
  byId("gallows").classList.toggle("lost", livesLeft === 0);

  const balloons = byId("balloons").querySelectorAll("g");
  balloons.forEach((balloon, i) => balloon.classList.toggle("popped", i >= remaining(Math.min(lives, balloons.length))));
  setText("lives", say("livesLeft", { n: livesLeft }));
}
