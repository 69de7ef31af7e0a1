// Draws the lives: as a gallows that grows, or as balloons that pop.

/** @import { Drawer } from "../state/scene.js" */
import { byId, replay, setText } from "./dom.js";

/** The number of strokes in the figure, which is drawn last. The frame costs lives only in a game with more lives. */
const FIGURE_STROKES = 6;

/** The board's length and the lives left when they were last drawn. */
let before = { size: 0, livesLeft: 0 };

/** @type {Drawer} */
export function drawPicture({ picture }, { pattern, lives, livesLeft, ending, say }) {
  const shown = picture === "gallows" && ending === "solved" ? "freed" : picture;
  for (const id of ["gallows", "freed", "balloons"]) byId(id).toggleAttribute("hidden", id !== shown);
  const remaining = (/** @type {number} */ atStake) => Math.ceil((atStake * livesLeft) / lives);

  const strokes = [...byId("gallows").children].reverse();
  const drawn = strokes.length - remaining(Math.min(Math.max(lives, FIGURE_STROKES), strokes.length));
  strokes.forEach((stroke, i) => stroke.classList.toggle("drawn", i < drawn));
  byId("gallows").classList.toggle("lost", livesLeft === 0);

  const balloons = byId("balloons").querySelectorAll("g");
  balloons.forEach((balloon, i) => balloon.classList.toggle("popped", i >= remaining(Math.min(lives, balloons.length))));
  setText("lives", say("livesLeft", { n: livesLeft }));
  setText("hearts", `♥ ${livesLeft}`);

  if (pattern.length === before.size && livesLeft < before.livesLeft) for (const id of ["drawing", "board"]) replay(id, "shaken");
  before = { size: pattern.length, livesLeft };
}
