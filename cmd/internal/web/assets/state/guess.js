// "You guess": the computer or a friend picks the secret, and the person guesses.

/** @import { Body, Review, View } from "../protocol.js" */
/** @import { Question } from "./state.js" */
import { isOver } from "../protocol.js";

/**
 * @typedef {object} Game
 * @property {string} difficulty Of the next word that the computer picks.
 * @property {string} token The secret, in a form that does not show it. Empty until one is picked.
 * @property {string[]} moves Letters and whole words, in order.
 * @property {string[]} queue Moves not yet judged. They are sent one by one, so that a slip loses no other.
 * @property {View} [view] The board after the moves.
 * @property {boolean} wantsHint
 * @property {string} slip Why the last move was not a legal one.
 * @property {Review} [review]
 * @property {Invitation} [invitation]
 *
 * @typedef {object} Invitation A word of the person's own, for a friend to guess.
 * @property {string} word
 * @property {string} [token]
 * @property {string} [refusal] Why it cannot be a secret.
 */

const DIFFICULTIES = ["easy", "normal", "hard"];

/** @type {Game} */
export const initial = { difficulty: "normal", token: "", moves: [], queue: [], wantsHint: false, slip: "" };

/**
 * @param {Game} game
 * @param {string} [difficulty]
 * @returns {Game}
 */
export function restart(game, difficulty = game.difficulty) {
  return { ...initial, difficulty };
}

/**
 * @param {Game} game
 * @param {string} move A letter, or the whole word.
 * @returns {Game}
 */
export function play(game, move) {
  const tried = game.moves.includes(move) || game.queue.includes(move);
  if (!move || tried || !game.view || isOver(game.view)) return game;
  return { ...game, queue: [...game.queue, move], wantsHint: false, slip: "" };
}

/** @param {Game} game */
export function askForHint(game) {
  return game.view && !isOver(game.view) ? { ...game, wantsHint: true } : game;
}

/**
 * @param {Game} game
 * @param {string} word Empty for the secret being played.
 * @returns {Game}
 */
export function invite(game, word) {
  return { ...game, invitation: word ? { word } : undefined };
}

/**
 * @param {Game} game
 * @returns {Question<Game> | undefined}
 */
export function question(game) {
  const { difficulty, token, moves, queue, view, invitation } = game;
  if (invitation && !invitation.token && !invitation.refusal) return seal(invitation.word);
  if (!token) return { route: "pick", body: { difficulty }, receive: (now, picked) => ({ ...now, token: picked.token }) };
  if (isOver(view)) {
    return game.review ? undefined : { route: "review", body: { token, moves }, receive: (now, { review }) => ({ ...now, review }) };
  }
  if (queue[0]) return judge(game, queue[0]);
  if (view && (view.answer || !game.wantsHint)) return undefined;
  return { route: "guess", body: { token, moves, hint: game.wantsHint }, receive: (now, view) => ({ ...now, view }) };
}

/**
 * @param {string} word
 * @returns {Question<Game>}
 */
function seal(word) {
  return {
    route: "challenge",
    body: { word },
    receive: (game, { token }) => ({ ...game, invitation: { word, token } }),
    refuse: (game, refusal) => ({ ...game, invitation: { word, refusal } }),
  };
}

/**
 * @param {Game} before
 * @param {string} move
 * @returns {Question<Game>}
 */
function judge(before, move) {
  const moves = [...before.moves, move];
  return {
    route: "guess",
    body: { token: before.token, moves },
    receive: (game, view) => ({ ...game, view, moves, queue: isOver(view) ? [] : game.queue.slice(1) }),
    refuse: (game, slip) => ({ ...game, slip, queue: game.queue.slice(1) }),
  };
}

/**
 * @param {Game} game
 * @returns {Body}
 */
export function toLink({ token, moves, difficulty }) {
  return { guess: token, move: moves, difficulty: difficulty === initial.difficulty ? undefined : difficulty };
}

/**
 * @param {URLSearchParams} link
 * @returns {Game}
 */
export function fromLink(link) {
  const difficulty = DIFFICULTIES.find((name) => name === link.get("difficulty")) ?? initial.difficulty;
  const token = link.get("guess") ?? "";
  return { ...initial, difficulty, token, moves: token ? link.getAll("move") : [] };
}
