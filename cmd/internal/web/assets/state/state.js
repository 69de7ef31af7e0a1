// The whole state of the page. It is immutable: each change is a function from one state to the next, and
// nothing in this folder touches the document.
//
// Each screen has a game, which is a list of moves. Only a move changes it, and only New game or a link ends it.
// The solver's replies are stored separately, by question, and are looked up when the game is drawn.

/** @import { Info } from "../../wire.js" */
/** @import { Failure, Progress, Setup, TextName, Texts } from "../protocol.js" */
/** @import { Outcomes, Question } from "./outcomes.js" */
/** @import { Settings } from "./settings.js" */
/** @import { ClassDraft } from "./sharing.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import { failureOf, replyTo } from "./outcomes.js";
import { inShort } from "./settings.js";
import * as sharing from "./sharing.js";
import * as watch from "./watch.js";

/**
 * @typedef {{hint: hint.Game, watch: watch.Game, guess: guess.Game}} Games
 * @typedef {keyof Games} Mode
 *
 * @typedef {object} Saved The state that is saved on the device, besides the games.
 * @property {Mode} mode
 * @property {Settings} settings The settings of the next game on any screen.
 * @property {string} pageLang The language of the page, or "" for the browser's language.
 * @property {"gallows" | "balloons"} picture
 *
 * @typedef {object} Unsaved The state that lasts only until the page is closed or reloaded.
 * @property {Info} info
 * @property {Record<string, Texts>} texts By language.
 * @property {string} browserLang
 * @property {boolean} [restored] Something was loaded from the device.
 * @property {Outcomes} outcomes
 * @property {boolean} [settingUp] The set-up form is open, although a game is under way.
 * @property {string} [tile] The category chosen in "You guess", while the level is still to be chosen.
 * @property {boolean} [showsReasons] The panel of reasons is open. On a phone, it covers the keys.
 * @property {"friend" | "class"} [dialog] Whom the open dialog makes a link for.
 * @property {string} [ownWord] The word for a friend.
 * @property {ClassDraft} [classDraft]
 * @property {boolean} [deferred] The settings that were just saved wait for the next word.
 * @property {boolean} [slow] An answer is overdue.
 * @property {Progress} [progress]
 * @property {TextName} [offline] The text that says what the static site can do without the network.
 *
 * @typedef {Games & Saved & Unsaved} State
 */

/** @type {Mode[]} */
export const MODES = ["hint", "watch", "guess"];

/**
 * Returns the state of a first visit. Games are in the browser's language, unless the server was started with its own
 * language or word list.
 * @param {Setup} setup
 * @param {readonly string[]} wanted The browser's languages, such as "pt-BR".
 * @param {number} seed
 * @returns {State}
 */
export function initial({ info, texts, ownWords }, wanted, seed) {
  const browserLang = wanted.map((tag) => tag.toLowerCase().split("-")[0] ?? "").find((code) => Object.hasOwn(texts, code)) ?? "en";
  const settings = ownWords ? {} : inShort({ lang: browserLang }, info);
  const games = { hint: hint.newGame(settings), watch: watch.newGame(settings), guess: guess.newGame(settings, seed) };
  return { info, texts, browserLang, outcomes: new Map(), mode: "hint", settings, pageLang: "", picture: "gallows", ...games };
}

/**
 * @param {State} state
 * @returns {Question[]} The questions whose replies the current screen needs.
 */
function screenQuestions(state) {
  const asked = { hint: () => [hint.question(state)], watch: () => [watch.question(state)], guess: () => Object.values(guess.questions(state)) };
  return asked[state.mode]().filter((question) => question !== undefined);
}

/**
 * @param {State} state
 * @returns {Question[]} The questions of the current screen and the open dialog that have no reply yet.
 */
export function openQuestions(state) {
  const asked = [...screenQuestions(state), sharing.question(state)].filter((question) => question !== undefined);
  return asked.filter((question) => !replyTo(state.outcomes, question));
}

/**
 * @param {State} state
 * @returns {Failure | undefined} Why the current screen lacks a reply.
 */
export function screenFailure(state) {
  const ofQuestion = screenQuestions(state).map((question) => failureOf(state.outcomes, question)).find(Boolean);
  return ofQuestion ?? (state.progress?.text === "downloadFailed" ? { text: "downloadFailed", kind: "passing" } : undefined);
}

/**
 * Copies into the games what only the solver could supply, such as a picked word. Playing a class list also changes the
 * picture to balloons, which stay for the pupil's later games.
 * @param {State} state
 * @returns {State}
 */
export function catchUp(state) {
  const games = { watch: watch.catchUp(state), guess: guess.catchUp(state) };
  if (games.watch !== state.watch || games.guess !== state.guess) return catchUp({ ...state, ...games });
  return state.mode === "guess" && guess.isClass(state.guess) ? { ...state, picture: "balloons" } : state;
}

/** The state's fields while a game is played: the set-up and the panel of reasons are closed. */
export const FOLDED = { settingUp: false, tile: undefined, showsReasons: false };

/**
 * @param {State} state
 * @param {Mode} mode
 * @returns {State}
 */
export function showScreen(state, mode) {
  return { ...state, ...FOLDED, mode };
}

/**
 * @param {State} state
 * @returns {boolean} Whether the screen shows its set-up. The set-up opens by itself while there is nothing to play.
 */
export function isSettingUp(state) {
  if (state.settingUp) return true;
  if (state.mode === "guess") return !state.guess.order;
  const isEmpty = state.mode === "hint" ? !hint.boardOf(state.hint).text.trim() : !state.watch.word;
  return isEmpty || screenFailure(state)?.kind === "refused";
}

/**
 * Changes some settings of the current game, of empty games, and of all future games. No move is lost.
 * @param {State} state
 * @param {Settings} change
 * @returns {State}
 */
export function configure(state, change) {
  if (!Object.keys(change).length) return state;
  const changed = (/** @type {Settings} */ old) => inShort({ ...old, ...change }, state.info);
  const settings = changed(state.settings);
  const settingsOf = (/** @type {"hint" | "watch"} */ mode, /** @type {boolean} */ isEmpty) => {
    if (isEmpty) return settings;
    return mode === state.mode ? changed(state[mode].settings) : state[mode].settings;
  };
  return {
    ...state,
    settings,
    hint: hint.configure(state.hint, settingsOf("hint", hint.isEmpty(state.hint))),
    watch: { ...state.watch, settings: settingsOf("watch", !state.watch.word) },
    guess: guess.configure(state.guess, changed(state.guess.nextSettings ?? state.guess.settings)),
    deferred: state.mode === "guess" && !guess.isEmpty(state.guess),
  };
}

/**
 * Changes the language of the words. A word that is being guessed cannot change its language, so "You guess" opens its
 * set-up with the new language's categories.
 * @param {State} state
 * @param {string} lang
 * @returns {State}
 */
export function changeLanguage(state, lang) {
  const configured = configure(state, { lang });
  return state.mode === "guess" ? { ...configured, settingUp: true, tile: undefined, deferred: false } : configured;
}

/**
 * @param {State} state
 * @returns {Settings} The settings that the settings dialog shows and changes.
 */
export function shownSettings(state) {
  return state.mode === "guess" ? state.settings : state[state.mode].settings;
}

/**
 * Swaps the current game with the game that a link or New game replaced.
 * @param {State} state
 * @returns {State}
 */
export function swapGames(state) {
  const game = state[state.mode];
  return game.earlier ? { ...state, ...FOLDED, [state.mode]: { ...game.earlier, earlier: { ...game, earlier: undefined } } } : state;
}
