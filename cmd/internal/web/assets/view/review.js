// Draws the review of a person's game: each move, judged by what was known when it was made.

/** @import { Turn } from "../../wire.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/state.js" */
import { questions } from "../state/guess.js";
import { replyTo } from "../state/outcomes.js";
import { capitals, speaker, speechOf } from "../state/speech.js";
import { comparison, reasonFor } from "../state/wording.js";
import { fill, make, setText, show } from "./dom.js";
import { chanceOf } from "./reasons.js";

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function drawReview(state, scene) {
  const review = state.mode === "guess" ? replyTo(state.outcomes, questions(state).review) : undefined;
  show("review-part", review);
  if (!review) return;
  const say = speaker(state);
  const capital = capitals(scene.alphabet);
  const row = (/** @type {Turn} */ turn) => {
    const { pattern, yours, verdict } = turn;
    const move = make("td", "", make("b", "name", capital(yours.guess)), " ", make("span", "help", say(yours.hit ? "hit" : "miss")));
    const judgement = make("td", "", verdict ? make("b", `verdict ${verdict}`, say(verdict)) : "", " ", make("span", "help", reasonFor(turn, say, capital)));
    return make("tr", "", make("td", "name", pattern), move, judgement);
  };
  setText("comparison", comparison(review, say));
  fill("review", [review, speechOf(state)], () => review.turns.map(row));

  const { words = [], rank = 0 } = review.rivals ?? {};
  const named = words.map((word) => `${word.word} (${chanceOf(word, say)})`).join(", ");
  setText("rivals", named && `${say("rivals", { words: named })} ${say(rank ? "rank" : "unranked", { rank })}`);
}
