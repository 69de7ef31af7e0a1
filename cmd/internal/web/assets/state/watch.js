// "Watch it solve": the person gives a secret, and the solver plays it guess by guess.

/** @import { View } from "../../wire.js" */
/** @import { Body } from "../protocol.js" */
/** @import { Question } from "./outcomes.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */
import { replyTo, TOP } from "./outcomes.js";

/**
 * @typedef {object} Game
 * @property {Settings} settings
 * @property {string} draft What the input holds. It is not played until it is submitted.
 * @property {string} word The secret being played.
 * @property {string[]} moves The solver's guesses so far.
 * @property {number} owed Taps on Next whose letters the solver has yet to name.
 * @property {boolean} playing
 * @property {Game} [earlier] The game that a link replaced.
 */

/** The most taps on Next that may wait for the solver. No game has more moves than this. */
const MOST_OWED = 64;

/**
 * @param {Settings} settings
 * @param {string} [draft]
 * @returns {Game}
 */
export function newGame(settings, draft = "") {
  return { settings, draft, word: draft.trim(), moves: [], owed: 0, playing: true };
}

/**
 * @param {State} state
 * @param {number} [moves] How many of the game's moves to include. By default, all.
 * @returns {Question<"watch"> | undefined}
 */
export function question({ watch: game }, moves) {
  return game.word ? { route: "watch", body: { word: game.word, moves: game.moves.slice(0, moves), top: TOP, ...game.settings } } : undefined;
}

/**
 * @param {State} state
 * @returns {View | undefined} The board after all the moves, once the solver has seen it.
 */
export function viewOf(state) {
  return replyTo(state.outcomes, question(state));
}

/**
 * @param {State} state
 * @returns {boolean} Whether the next guess follows by itself, after the current guess has been shown for a while.
 */
export function isRunning(state) {
  return state.watch.playing && viewOf(state)?.answer !== undefined;
}

// Each action takes the state, and returns the game that follows.

/**
 * @param {State} state
 * @param {string} draft
 */
export function type({ watch: game }, draft) {
  return { ...game, draft };
}

/** @param {State} state */
export function start({ watch: game, settings }) {
  return newGame(settings, game.draft);
}

/**
 * Plays the guess that the solver has named.
 * @param {State} state
 * @returns {Game}
 */
export function advance(state) {
  const game = state.watch;
  const letter = viewOf(state)?.answer?.letter;
  return letter ? { ...game, moves: [...game.moves, letter] } : game;
}

/**
 * Plays a guess that a tap on Next asked for, once the solver has named it.
 * @param {State} state
 * @returns {Game}
 */
export function catchUp(state) {
  const view = viewOf(state);
  if (!state.watch.owed || !view) return state.watch;
  return { ...advance(state), owed: view.answer ? state.watch.owed - 1 : 0 };
}

/** @param {State} state */
export function togglePlaying(state) {
  const game = state.watch;
  return viewOf(state)?.over ? { ...game, moves: [], playing: true } : { ...game, playing: !game.playing };
}

/** @param {State} state */
export function next({ watch: game }) {
  return { ...game, playing: false, owed: Math.min(game.owed + 1, MOST_OWED) };
}

/** @param {State} state */
export function back({ watch: game }) {
  return { ...game, playing: false, ...(game.owed ? { owed: game.owed - 1 } : { moves: game.moves.slice(0, -1) }) };
}

/**
 * @param {Game} game
 * @returns {Body}
 */
export function toLink({ word, moves, playing }) {
  return { watch: word, guessed: moves.join(""), paused: word && !playing ? 1 : undefined };
}

/**
 * @param {URLSearchParams} link
 * @param {Settings} settings
 * @returns {Game}
 */
export function fromLink(link, settings) {
  return { ...newGame(settings, link.get("watch") ?? ""), moves: [...(link.get("guessed") ?? "")], playing: !link.has("paused") };
}
