// Draws the review of a person's game: each move, judged by what was known when it was made.

/** @import { Turn } from "../../wire.js" */
/** @import { Drawer } from "../state/scene.js" */
import { questions } from "../state/guess.js";
import { replyTo } from "../state/outcomes.js";
import { worthListing } from "../state/scene.js";
import { comparison, reasonFor } from "../state/wording.js";
import { fill, make, setText, show } from "./dom.js";
import { chanceOf } from "./reasons.js";

/** @type {Drawer} */
export function drawReview(state, scene) {
  const review = state.mode === "guess" ? replyTo(state.outcomes, questions(state).review) : undefined;
  show("review-part", review);
  if (!review) return;
  const { say, capital } = scene;
  const row = (/** @type {Turn} */ turn) => {
    const { pattern, yours, verdict } = turn;
    const move = make("td", "", make("b", "name", capital(yours.guess)), " ", make("span", "help", say(yours.hit ? "hit" : "miss")));
    const badge = verdict ? make("b", `verdict ${verdict}`, say(verdict)) : "";
    const judgement = make("td", "", badge, " ", make("span", "help", reasonFor(turn, scene)));
    return make("tr", "", make("td", "name", pattern), move, judgement);
  };
  setText("comparison", comparison(review, say));
  fill("review", [review, scene.pageLang], () => review.turns.map(row));

  const { words = [], fits, rank = 0 } = review.rivals ?? {};
  const named = worthListing({ words, fits }).map((word) => `${word.word} (${chanceOf(word, say)})`).join(", ");
  setText("rivals", named && `${say("rivals", { words: named })} ${say(rank ? "rank" : "unranked", { rank })}`);
}
