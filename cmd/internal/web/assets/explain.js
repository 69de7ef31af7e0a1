// Draws the hint: the move and the reasons for it.

/** @import { Answer, Reply } from "./api.js" */
import { byId, make, setText } from "./dom.js";

/** Summing the candidates' weights leaves about this much. */
const NOISE = 1e-9;

/**
 * Never rounds a doubt to 100% or a possibility to 0%, like answer.Percent in the terminal.
 * @param {number} chance
 */
function percent(chance) {
  if (chance > NOISE && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1 - NOISE) return ">99%";
  return `${Math.round(100 * chance)}%`;
}

/** Marks the hint as out of date until the next drawHint. */
export function drawWaiting() {
  byId("hint").ariaBusy = "true";
}

/**
 * @param {Reply | undefined} reply Nothing, before the first input.
 * @param {string} invitation What to say when there is no board.
 */
export function drawHint(reply, invitation) {
  const view = reply?.view;
  const answer = view?.answer;
  byId("hint").ariaBusy = "false";
  setText("error", reply?.error?.replace(/^./, (first) => first.toUpperCase()) ?? "");
  setText("note", answer?.note ?? "");
  byId("facts").hidden = byId("letters-part").hidden = !answer;
  byId("words-part").hidden = !answer?.words.length;
  if (!view) {
    drawVerdict("?", "idle", reply ? "No hint" : "No board yet", invitation);
  } else if (answer) {
    drawAnswer(answer);
  } else if (view.solved) {
    const misses = [...view.wrong].length;
    drawVerdict("✓", "", "Solved", `“${view.pattern}”, with ${misses} ${misses === 1 ? "miss" : "misses"}.`);
  } else {
    drawVerdict("✗", "lost", "Out of lives", view.secret ? `The secret was “${view.secret}”.` : "Take back a wrong letter to go on.");
  }
}

/**
 * @param {string} symbol
 * @param {"" | "idle" | "lost"} tone
 * @param {string} headline
 * @param {string} detail
 */
function drawVerdict(symbol, tone, headline, detail) {
  byId("move").className = tone;
  setText("move", symbol);
  setText("headline", headline);
  setText("detail", detail);
}

/** @param {Answer} answer */
function drawAnswer(answer) {
  const chance = answer.letters.find(({ letter }) => letter === answer.letter)?.chance;
  let detail = "This strategy ranks letters by score, not by chance.";
  if (chance !== undefined) {
    detail = `${percent(chance)} chance of a hit.`;
    if (chance < (answer.letters[0]?.chance ?? 0) - NOISE) detail += " Not the likeliest letter, but it wins more games.";
  }
  drawVerdict(answer.letter, "", `Guess “${answer.letter}”`, detail);
  byId("win-fact").hidden = answer.win_chance === undefined;
  setText("win", percent(answer.win_chance ?? 0));
  setText("stage", answer.stage);
  byId("letters").replaceChildren(...letterRows(answer));
  byId("words").replaceChildren(...answer.words.map(wordRow));
}

/** @param {Answer} answer */
function letterRows(answer) {
  const bestScore = answer.letters[0]?.score || 1;
  return answer.letters.map(({ letter, chance, score = 0 }) => {
    const bar = make("span", "bar");
    bar.style.width = `${100 * (chance ?? score / bestScore)}%`;
    const value = chance === undefined ? String(Number(score.toPrecision(3))) : percent(chance);
    const cells = [make("span", "name", letter), make("span", "track", bar), make("span", "value", value)];
    return make("li", letter === answer.letter ? "move" : "", ...cells);
  });
}

/** @param {Answer["words"][number]} candidate */
function wordRow({ word, chance, listed }) {
  const tag = listed ? make("span", "tag", "listed") : make("span", "tag made", "made up");
  return make("li", "", make("span", "name", word), tag, make("span", "value", percent(chance)));
}
