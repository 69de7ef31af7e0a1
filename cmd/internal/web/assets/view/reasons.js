// Draws the reasons for the move: the likeliest words, the chance of winning and the best letters.

/** @import { Answer, Word } from "../../wire.js" */
/** @import { Drawer, Scene } from "../state/scene.js" */
/** @import { Say } from "../state/translation.js" */
import { REVEAL } from "../state/guess.js";
import { boardOf } from "../state/hint.js";
import { percent, sayNotes } from "../state/translation.js";
import { notes } from "../state/wording.js";
import { fill, make, setText, show } from "./dom.js";

/** Each word of a phrase shows this many candidates. */
const PART_WORDS = 3;

/**
 * @param {import("../../wire.js").Category | undefined} category
 * @param {Parameters<Drawer>[1]["say"]} say
 * @returns {string} How the solver understood the category. It is "" if the solver could not, since a note says so.
 */
function understood(category, say) {
  if (!category || category.reading === "unread") return "";
  if (category.reading === "nothing") return say("categorySaysNothing");
  const name = category.reading === "related" ? say("relatedTo", { name: category.name }) : category.name;
  return say(category.examples.length ? "understood" : "categoryIs", { name, examples: category.examples.join(", ") });
}

/** @type {Drawer} */
export function drawReasons(state, scene) {
  const { answer, pattern, pageLang, say } = scene;
  const ownBoard = state.mode === "hint";
  const { words = [], parts = [], fits, category } = answer ?? {};
  const name = (/** @type {Word} */ { word, spelling = word }) => Object.assign(make("span", "name", spelling), { lang: scene.lang });
  setText("note", notes(state, scene));
  const previews = /** @type {const} */ ({ hint: "hintIntro", watch: "watchIntro", guess: "guessIntro" });
  show("preview", state.mode === "guess" ? !answer && !scene.ending : !answer);
  setText("preview", say(previews[state.mode]));
  show("log-part", scene.log.length);
  fill("log", [scene.log, pageLang], () =>
    scene.log.map(({ move, mark }) => make("li", mark, move === REVEAL ? "?" : scene.capital(move), make("span", "unseen", ` ${say(mark)}`))),
  );

  show("words-part", words.length);
  setText("fits", fits && !parts.length ? say("fits", { count: fits }) : "");
  const told = ownBoard ? boardOf(state.hint).category : "";
  setText("understood", told && !category ? say("clueIs", { clue: told }) : understood(category, say));
  setText("learnt", answer?.learnt ? sayNotes(state, [answer.learnt]) : "");
  fill("words", [words, ownBoard, pageLang], () => words.map((word) => wordRow(word, name(word), ownBoard && !isMasked(word, pattern), say)));

  const candidate = (/** @type {Word} */ word) => make("span", "", name(word), " ", make("span", "help", chanceOf(word, say)));
  show("parts-part", parts.length);
  fill("parts", [parts, pageLang], () => parts.flatMap((part) => [make("dt", "name", part.pattern), make("dd", "", ...part.words.slice(0, PART_WORDS).map(candidate))]));

  const { exclude, wrongWords } = boardOf(state.hint);
  const struckRow = (/** @type {string} */ word) => make("li", "", wordButton(word, word, say("bringBack", { word }), wrongWords.includes(word) ? "miss" : ""));
  show("struck-part", ownBoard && exclude.length + wrongWords.length);
  fill("struck", [exclude, wrongWords, pageLang], () => [...exclude, ...wrongWords].map(struckRow));

  show("win-part", answer?.win_chance !== undefined && fits !== 0);
  setText("win", percent(answer?.win_chance ?? 0));
  show("letters-part", answer);
  if (!answer) return;
  fill("letters", [answer.letter, answer.letters, pageLang], () => letterRows(answer, scene));
  setText("stage", say(answer.stage === "ngram" ? "byWords" : answer.stage === "lstm" ? "byNetwork" : "byCounts"));
}

/**
 * @param {Word} candidate
 * @param {Say} say
 */
export function chanceOf({ chance, listed }, say) {
  return listed ? percent(chance) : `${percent(chance)}, ${say("madeUp")}`;
}

/**
 * Reports whether the solver masked a word with asterisks. The page does not know such a word's letters, so the word
 * cannot be struck out.
 * @param {Word} candidate
 * @param {string} pattern
 */
function isMasked({ word }, pattern) {
  return word.includes("*") && !pattern.includes("*");
}

/**
 * @param {Word} candidate
 * @param {HTMLElement} name
 * @param {boolean} strikable
 * @param {Say} say
 */
function wordRow({ word, chance, listed }, name, strikable, say) {
  const row = make("li", "", make("span", "", name, " ", listed ? "" : make("span", "tag", say("madeUp"))), make("span", "value", percent(chance)));
  if (strikable) row.append(wordButton("×", word, say("strikeOut", { word })));
  return row;
}

/**
 * @param {string} text
 * @param {string} value
 * @param {string} label
 */
function wordButton(text, value, label, className = "") {
  return Object.assign(make("button", className, text), { value, ariaLabel: label, title: label });
}

/**
 * @param {Answer} answer
 * @param {Scene} scene
 */
function letterRows(answer, { say, capital }) {
  const bestScore = answer.letters[0]?.score || 1;
  const playedOut = answer.letters.some(({ win_chance: win }) => win !== undefined);
  return answer.letters.map(({ letter, chance, score = 0, win_chance: win }) => {
    const bar = make("span", "bar");
    bar.style.width = `${100 * (chance ?? score / bestScore)}%`;
    const value = chance === undefined ? String(Number(score.toPrecision(3))) : percent(chance);
    const cells = [make("span", "name", capital(letter)), make("span", "track", bar), make("span", "value", value)];
    if (playedOut) cells.push(make("span", "wins help", win === undefined ? "" : say("wins", { win: percent(win) })));
    return make("li", letter === answer.letter ? "move" : "", ...cells);
  });
}
