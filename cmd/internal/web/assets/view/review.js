// Draws the review of a person's game: each move beside the solver's choice.

/** @import { Choice } from "../protocol.js" */
/** @import { State } from "../state/state.js" */
import { capitals, comparison, percent } from "../state/wording.js";
import { fill, make, setText, show } from "./dom.js";

/** @param {State} state */
export function drawReview(state) {
  const review = state.mode === "guess" ? state.guess.review : undefined;
  show("review-part", review);
  if (!review) return;
  const capital = capitals(state);
  const cell = (/** @type {Choice} */ { guess, hit, chance }) => {
    const move = make("span", hit ? "hit" : "miss", capital(guess), make("span", "unseen", hit ? " hit" : " missed"));
    return make("td", "", move, " ", chance === undefined ? "" : percent(chance));
  };
  setText("comparison", comparison(review));
  fill("review", review, () =>
    review.turns.map(({ pattern, yours, solver }) => make("tr", "", make("td", "name", pattern), cell(yours), cell(solver))),
  );
}
