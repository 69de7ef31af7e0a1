// Draws the reasons for the move: the likeliest words, the chance of winning and the best letters.

/** @import { Answer, Candidate } from "../protocol.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/state.js" */
import { capitals, method, percent, sentence } from "../state/wording.js";
import { byId, fill, make, setText, show } from "./dom.js";

/** Each word of a phrase shows this many candidates. */
const PART_WORDS = 3;

/** On a phone, answers of up to this many characters, and without a tag, stand in two columns. */
const SHORT_BOARD = 10;

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function drawReasons(state, { answer, pattern }) {
  const ownBoard = state.mode === "hint";
  const { words = [], parts = [] } = answer ?? {};
  setText("note", sentence(answer?.note ?? ""));
  show("intro", !answer && !(state.mode === "guess" && state.guess.review));
  setText("strategy", state[state.mode].view?.strategy ?? state.info.defaults.strategy);

  show("words-part", words.length);
  fill("words", [words, ownBoard], () => words.map((word) => wordRow(word, ownBoard && !isMasked(word, pattern))));
  const short = [...pattern].length <= SHORT_BOARD && words.every(({ listed }) => listed);
  byId("words").style.setProperty("--columns", short ? "2" : "1");
  show("parts-part", parts.length);
  fill("parts", parts, () => parts.flatMap(partRow));

  const { exclude, wrongWords } = state.hint.board;
  show("struck-part", ownBoard && exclude.length + wrongWords.length);
  fill("struck", [exclude, wrongWords], () => [...exclude.map(struckRow), ...wrongWords.map((word) => make("li", "miss", word))]);

  show("win-part", answer?.win_chance !== undefined);
  setText("win", percent(answer?.win_chance ?? 0));
  setText("assumes", answer?.assumes ? `Assumes: ${answer.assumes}` : "");

  show("letters-part", answer);
  if (!answer) return;
  fill("letters", [answer.letter, answer.letters], () => letterRows(answer, capitals(state)));
  setText("stage", method(answer.stage));
}

/**
 * A starred word cannot be struck out, since the page does not know its letters.
 * @param {Candidate} candidate
 * @param {string} pattern
 */
function isMasked({ word }, pattern) {
  return word.includes("*") && !pattern.includes("*");
}

/**
 * @param {Candidate} candidate
 * @param {boolean} strikable
 */
function wordRow({ word, spelling = word, chance, listed }, strikable) {
  const name = make("span", "", make("span", "name", spelling), " ", listed ? "" : make("span", "tag", "made up"));
  const row = make("li", "", name, make("span", "value", percent(chance)));
  if (strikable) row.append(wordButton("×", word, `Strike out ${word}`));
  return row;
}

/** @param {string} word */
function struckRow(word) {
  return make("li", "", wordButton(word, word, `Bring back ${word}`));
}

/**
 * @param {string} text
 * @param {string} value
 * @param {string} label
 */
function wordButton(text, value, label) {
  return Object.assign(make("button", "", text), { value, ariaLabel: label, title: label });
}

/** @param {NonNullable<Answer["parts"]>[number]} part */
function partRow({ pattern, words }) {
  const candidate = (/** @type {Candidate} */ { word, spelling = word, chance, listed }) =>
    make("span", "", make("span", "name", spelling), " ", make("span", "help", percent(chance) + (listed ? "" : ", made up")));
  return [make("dt", "name", pattern), make("dd", "", ...words.slice(0, PART_WORDS).map(candidate))];
}

/**
 * @param {Answer} answer
 * @param {(letter: string) => string} capital
 */
function letterRows(answer, capital) {
  const bestScore = answer.letters[0]?.score || 1;
  return answer.letters.map(({ letter, chance, score = 0 }) => {
    const bar = make("span", "bar");
    bar.style.width = `${100 * (chance ?? score / bestScore)}%`;
    const value = chance === undefined ? String(Number(score.toPrecision(3))) : percent(chance);
    const cells = [make("span", "name", capital(letter)), make("span", "track", bar), make("span", "value", value)];
    return make("li", letter === answer.letter ? "move" : "", ...cells);
  });
}
