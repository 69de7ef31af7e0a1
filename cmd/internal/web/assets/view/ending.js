// Draws the end of a game that the person has guessed: how it went, the streak or a class's score, and confetti.

/** @import { Drawer } from "../state/scene.js" */
import { resultsOf } from "../state/guess.js";
import { score } from "../state/wording.js";
import { fill, make, setText, show } from "./dom.js";

const CONFETTI_PIECES = 36;

/** @type {Drawer} */
export function drawEnding({ mode, guess: game }, { ending, log, say, pageLang, lang }) {
  fill("confetti", CONFETTI_PIECES, () => Array.from({ length: CONFETTI_PIECES }, confettiPiece));
  const hasEnded = mode === "guess" && ending !== undefined;
  const results = hasEnded ? resultsOf(game) : [];
  show("ending", hasEnded);
  setText("score", hasEnded ? score(game, say) : "");
  const marks = log.map(({ mark }) => mark);
  fill("squares", marks, () => marks.map((mark) => make("span", mark, mark === "miss" ? "×" : mark === "hit" ? "✓" : "?")));

  const isListDone = hasEnded && results.length === game.list.length;
  show("squares", !isListDone);
  show("results-part", isListDone);
  fill("results", [results, pageLang], () =>
    results.map(({ won, word = "…", misses, help = "…" }) => {
      const mark = Object.assign(make("span", won ? "won-mark" : "lost-mark", won ? "✓" : "×"), { role: "img", ariaLabel: say(won ? "solved" : "outOfLives") });
      return make("tr", "", make("td", "", mark, " ", Object.assign(make("b", "", word), { lang })), make("td", "", String(misses)), make("td", "", String(help)));
    }),
  );
}

/** Makes one piece of confetti, which motion.css animates. */
function confettiPiece() {
  const piece = make("i", "");
  for (const property of ["--place", "--pace"]) piece.style.setProperty(property, String(Math.random()));
  return piece;
}
