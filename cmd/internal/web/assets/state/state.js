// The whole state of the page. It is immutable: each change is a function from one state to the next, and
// nothing in this folder touches the document.
//
// Each screen has a game, which is a list of moves. Only a move changes it, and only New game or a link ends it.
// What the solver says is kept apart, by its question, and is looked up when the game is drawn.

/** @import { Info } from "../../wire.js" */
/** @import { Failure, Progress, Setup, Texts } from "../protocol.js" */
/** @import { Outcomes, Question } from "./outcomes.js" */
/** @import { Settings } from "./settings.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import { failureOf, replyTo } from "./outcomes.js";
import { inShort } from "./settings.js";
import * as watch from "./watch.js";

/**
 * @typedef {{hint: hint.Game, watch: watch.Game, guess: guess.Game}} Games
 * @typedef {keyof Games} Mode
 *
 * @typedef {object} Kept What is saved on the device, beside the games.
 * @property {Mode} mode
 * @property {Settings} settings Those of the next game on any screen.
 * @property {string} speech The language of the page, or nothing for the browser's.
 * @property {"gallows" | "balloons"} picture
 *
 * @typedef {object} Passing
 * @property {Info} info
 * @property {Record<string, Texts>} texts By language.
 * @property {string} browserSpeech
 * @property {boolean} [restored] Something was loaded from the device.
 * @property {Outcomes} outcomes
 * @property {Question<"challenge"> | Question<"class">} [sharing] What an open dialog makes its link of.
 * @property {boolean} [deferred] The settings that were just saved wait for the next word.
 * @property {boolean} [slow] An answer is overdue.
 * @property {Progress} [progress]
 *
 * @typedef {Games & Kept & Passing} State
 */

/** @type {Mode[]} */
export const MODES = ["hint", "watch", "guess"];

/**
 * A server's words are in the language that it was started with. A site has none of its own, so it takes the browser's.
 * @param {Setup} setup
 * @param {readonly string[]} wanted The browser's languages, such as "pt-BR".
 * @param {number} seed
 * @returns {State}
 */
export function initial({ info, texts, site }, wanted, seed) {
  const browserSpeech = wanted.map((tag) => tag.toLowerCase().split("-")[0] ?? "").find((code) => Object.hasOwn(texts, code)) ?? "en";
  const settings = site ? inShort({ lang: browserSpeech }, info) : {};
  const games = { hint: hint.newGame(settings), watch: watch.newGame(settings), guess: guess.newGame(settings, seed) };
  return { info, texts, browserSpeech, outcomes: new Map(), mode: "hint", settings, speech: "", picture: "gallows", ...games };
}

/**
 * @param {State} state
 * @returns {Question[]} What the screen on show is drawn from.
 */
function screenQuestions(state) {
  const asked = { hint: () => [hint.question(state)], watch: () => [watch.question(state)], guess: () => Object.values(guess.questions(state)) };
  return asked[state.mode]().filter((question) => question !== undefined);
}

/**
 * @param {State} state
 * @returns {Question[]} Those that have no reply yet.
 */
export function openQuestions(state) {
  return [...screenQuestions(state), ...(state.sharing ? [state.sharing] : [])].filter((question) => !replyTo(state.outcomes, question));
}

/**
 * @param {State} state
 * @returns {Failure | undefined} Why the screen on show lacks a reply.
 */
export function screenFailure(state) {
  return screenQuestions(state).map((question) => failureOf(state.outcomes, question)).find(Boolean);
}

/**
 * Takes into the games what only the solver could supply: a picked word, and the letters of owed moves.
 * @param {State} state
 * @returns {State}
 */
export function catchUp(state) {
  const games = { watch: watch.catchUp(state), guess: guess.catchUp(state) };
  return games.watch === state.watch && games.guess === state.guess ? state : catchUp({ ...state, ...games });
}

/**
 * Changes the settings of the game on show, of empty ones, and of all to come. No move is lost.
 * @param {State} state
 * @param {Settings} wanted
 * @returns {State}
 */
export function configure(state, wanted) {
  const settings = inShort(wanted, state.info);
  const differs = (/** @type {Settings} */ other) => JSON.stringify(other) !== JSON.stringify(settings);
  if (!differs(state.settings) && !differs(shownSettings(state))) return state;
  return {
    ...state,
    settings,
    hint: state.mode === "hint" || hint.isEmpty(state.hint) ? hint.configure(state.hint, settings) : state.hint,
    watch: state.mode === "watch" || !state.watch.word ? { ...state.watch, settings } : state.watch,
    guess: differs(state.guess.settings) ? guess.configure(state.guess, settings) : state.guess,
    deferred: state.mode === "guess" && !guess.isEmpty(state.guess) && differs(state.guess.settings),
  };
}

/**
 * @param {State} state
 * @returns {Settings} Those that the dialog shows, and changes.
 */
export function shownSettings(state) {
  return state.mode === "guess" ? state.settings : state[state.mode].settings;
}

/**
 * Exchanges the game on show for the one that a link or New game replaced.
 * @param {State} state
 * @returns {State}
 */
export function swapGames(state) {
  const game = state[state.mode];
  return game.earlier ? { ...state, [state.mode]: { ...game.earlier, earlier: { ...game, earlier: undefined } } } : state;
}
