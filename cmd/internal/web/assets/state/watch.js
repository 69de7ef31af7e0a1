// "Watch it solve": the person gives a secret, and the solver plays it guess by guess.

/** @import { Body, View } from "../protocol.js" */
/** @import { Question } from "./state.js" */
import { isOver } from "../protocol.js";

/**
 * @typedef {object} Game
 * @property {string} draft What the input holds. It is not played until it is submitted.
 * @property {string} word The secret being played.
 * @property {string[]} guessed The solver's guesses so far, in order.
 * @property {View} [view] The latest reply. It stays on show until the next.
 * @property {string[]} shown The guesses that led to the view.
 * @property {boolean} answered The view follows the last of the guesses.
 * @property {boolean} playing
 * @property {number} queued Clicks on Next that wait for the solver.
 */

/** @type {Game} */
export const initial = { draft: "", word: "", guessed: [], shown: [], answered: false, playing: false, queued: 0 };

/**
 * @param {Game} game
 * @param {string} draft
 */
export function type(game, draft) {
  return { ...game, draft };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function start({ draft }) {
  return { ...initial, draft, word: draft.trim(), playing: true };
}

/**
 * Plays the same word from its first guess.
 * @param {Game} game
 * @returns {Game}
 */
export function rewind({ draft, word }) {
  return { ...initial, draft, word, playing: true };
}

/** @param {Game} game */
export function isFinished(game) {
  return game.answered && isOver(game.view);
}

/**
 * @param {Game} game
 * @returns {boolean} Whether the next guess follows by itself, once this one has been on show for a while.
 */
export function isRunning(game) {
  return game.playing && game.answered && !isFinished(game);
}

/**
 * Plays the guess on show.
 * @param {Game} game
 * @returns {Game}
 */
export function advance(game) {
  const letter = game.answered && game.view?.answer?.letter;
  return letter ? { ...game, guessed: [...game.guessed, letter], answered: false } : game;
}

/** @param {Game} game */
export function togglePlaying(game) {
  return isFinished(game) ? rewind(game) : { ...game, playing: !game.playing, queued: 0 };
}

/** @param {Game} game */
export function next(game) {
  const paused = { ...game, playing: false };
  return game.answered ? advance(paused) : { ...paused, queued: game.queued + 1 };
}

/** @param {Game} game */
export function back(game) {
  const paused = { ...game, playing: false };
  if (game.queued) return { ...paused, queued: game.queued - 1 };
  return game.guessed.length ? { ...paused, guessed: game.guessed.slice(0, -1), answered: false } : paused;
}

/**
 * @param {Game} game
 * @returns {Question<Game> | undefined}
 */
export function question({ word, guessed, answered }) {
  if (answered || !word) return undefined;
  return { route: "watch", body: { word, guessed: guessed.join("") }, receive };
}

/**
 * @param {Game} game
 * @param {View} view
 * @returns {Game}
 */
function receive(game, view) {
  const seen = { ...game, view, shown: game.guessed, answered: true, queued: 0 };
  return game.queued && view.answer ? { ...advance(seen), queued: game.queued - 1 } : seen;
}

/**
 * @param {Game} game
 * @returns {Body}
 */
export function toLink({ word, guessed, playing }) {
  return { watch: word, guessed: guessed.join(""), paused: word && !playing ? 1 : undefined };
}

/**
 * @param {URLSearchParams} link
 * @returns {Game}
 */
export function fromLink(link) {
  const draft = link.get("watch") ?? "";
  return { ...initial, draft, word: draft.trim(), guessed: [...(link.get("guessed") ?? "")], playing: !link.has("paused") };
}
