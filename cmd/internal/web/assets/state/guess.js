// "You guess": the computer, a friend or a teacher picks the secret, and the person guesses. A move is kept at
// once, and shows as pending until the referee has ruled on it.

/** @import { View } from "../../wire.js" */
/** @import { Body } from "../protocol.js" */
/** @import { Question } from "./outcomes.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */
import { failureOf, latestReply, replyTo, TOP } from "./outcomes.js";
import { inFull } from "./settings.js";

/**
 * @typedef {{difficulty: string, category: string}} Order What kind of word the computer picks.
 * @typedef {{won: boolean, misses: number}} Result
 *
 * @typedef {object} Game
 * @property {Settings} settings They hold until the game ends.
 * @property {Order} order Likewise.
 * @property {Order} nextOrder What the controls show.
 * @property {number} seed
 * @property {string} token The secret, in a form that does not show it. Empty until one is picked.
 * @property {boolean} shared Another person chose the secret.
 * @property {string[]} list The tokens of a class list, if one is being played through.
 * @property {Result[]} results Of that list's earlier words.
 * @property {string[]} moves Letters and whole words as they were typed, and REVEAL.
 * @property {boolean} wantsClue
 * @property {number} [clueAt] The number of moves after which it was asked for.
 * @property {number} [hintAt] The number of moves after which a hint was asked for.
 * @property {string[]} [dealt] The tokens of the last games, oldest first, so that the computer picks other words.
 * @property {Game} [earlier] The one that a link replaced.
 */

/** The move that asks for a letter to be shown. */
export const REVEAL = "+";

const DIFFICULTIES = ["easy", "normal", "hard"];

/** @type {Order} */
const USUAL = { difficulty: "normal", category: "" };

/** A category has about this many words of one level, at most. */
const REMEMBERED_WORDS = 60;

/** The solver takes no more characters of a clue. */
const LONGEST_CLUE = 1000;

/** It is not among a token's characters. */
const BETWEEN_TOKENS = ".";

/**
 * @param {Settings} settings
 * @param {number} seed
 * @param {Order} [order]
 * @returns {Game}
 */
export function newGame(settings, seed, order = USUAL) {
  return { settings, order, nextOrder: order, seed, token: "", shared: false, list: [], results: [], moves: [], wantsClue: false };
}

/**
 * @param {Game} game
 * @returns {boolean} Whether nothing is lost if the computer picks again.
 */
export function isEmpty({ shared, token, moves, wantsClue }) {
  return !shared && (!token || (!moves.length && !wantsClue));
}

/**
 * @param {Game} game
 * @param {number} [moves] How many of them count.
 * @returns {Question<"guess"> | undefined}
 */
function rulingOn({ token, settings: { lang, lives }, moves: all }, moves) {
  return token ? { route: "guess", body: { token, moves: all.slice(0, moves), lang, lives } } : undefined;
}

/**
 * @param {State} state
 * @returns {{view?: View, pending: string[]}} The board as far as it is ruled on, and the moves since.
 */
export function positionOf({ guess: game, outcomes }) {
  const latest = latestReply(outcomes, game.moves.length, (moves) => rulingOn(game, moves));
  return { view: latest?.reply, pending: latest?.reply.over ? [] : game.moves.slice(latest?.moves ?? 0) };
}

/**
 * @param {State} state
 * @returns {{pick?: Question<"pick">, ruling?: Question<"guess">, clue?: Question<"clue">, hint?: Question<"board">, review?: Question<"review">}}
 */
export function questions(state) {
  const game = state.guess;
  const { token, moves, settings, order, seed, dealt } = game;
  if (!token) return { pick: { route: "pick", body: { ...order, seed, dealt, ...settings } } };
  const { view, pending } = positionOf(state);
  const told = { ...settings, category: order.category, lang: view?.lang || settings.lang, top: TOP };
  const clue = game.wantsClue ? /** @type {const} */ ({ route: "clue", body: { token, lang: told.lang } }) : undefined;
  const clueAfter = game.wantsClue ? (game.clueAt ?? 0) : undefined;
  if (view?.over) return { clue, review: { route: "review", body: { token, moves, clue_after: clueAfter, ...told } } };
  const shown = replyTo(state.outcomes, clue)?.clue;
  const awaitsClue = clue && shown === undefined;
  if (!view || pending.length || game.hintAt !== moves.length || awaitsClue) return { clue, ruling: rulingOn(game) };
  const board = { pattern: view.pattern, wrong: view.wrong, wrong_words: view.wrong_words };
  return { clue, hint: { route: "board", body: { ...board, clue: shown?.slice(0, LONGEST_CLUE), ...told } } };
}

/**
 * @param {State} state
 * @returns {Result[]} Those of a list's finished words, this one included.
 */
export function resultsOf(state) {
  const { results, settings } = state.guess;
  const { view } = positionOf(state);
  return view?.over ? [...results, { won: view.solved, misses: inFull(settings, state.info).lives - view.lives_left }] : results;
}

// Each action takes the state, and returns the game that follows.

/**
 * Keeps the word that the computer has picked.
 * @param {State} state
 */
export function catchUp(state) {
  const picked = state.guess.token ? undefined : replyTo(state.outcomes, questions(state).pick);
  return picked ? { ...state.guess, token: picked.token } : state.guess;
}

/** @param {State} state */
export function restart({ guess: game, settings }) {
  const dealt = [...(game.dealt ?? []), game.token].filter(Boolean).slice(-REMEMBERED_WORDS);
  return { ...newGame(settings, game.seed + 1, game.nextOrder), dealt };
}

/**
 * After a finished game: the next word of a list, or the list again, or a new word.
 * @param {State} state
 * @returns {Game}
 */
export function goOn(state) {
  const game = state.guess;
  if (!positionOf(state).view?.over) return game;
  if (!game.list.length) return restart(state);
  const all = resultsOf(state);
  const results = all.length < game.list.length ? all : [];
  return { ...game, results, token: game.list[results.length] ?? "", moves: [], wantsClue: false, clueAt: undefined, hintAt: undefined };
}

/**
 * A game under way keeps its word.
 * @param {State} state
 * @param {Partial<Order>} change
 * @returns {Game}
 */
export function reorder({ guess: game, settings }, change) {
  const nextOrder = { ...game.nextOrder, ...change };
  if (JSON.stringify(nextOrder) === JSON.stringify(game.nextOrder)) return game;
  return isEmpty(game) ? { ...newGame(settings, game.seed, nextOrder), dealt: game.dealt } : { ...game, nextOrder };
}

/**
 * @param {Game} game
 * @param {Settings} settings
 * @returns {Game}
 */
export function configure(game, settings) {
  return isEmpty(game) ? { ...newGame(settings, game.seed, game.nextOrder), dealt: game.dealt, earlier: game.earlier } : game;
}

/**
 * A pending move is not made twice. While the referee cannot be reached, making it again withdraws it.
 * @param {State} state
 * @param {string} move
 * @returns {Game}
 */
export function play(state, move) {
  const game = state.guess;
  const { view, pending } = positionOf(state);
  if (!move || view?.over) return game;
  if (!pending.includes(move)) return { ...game, moves: [...game.moves, move] };
  const isStuck = Object.values(questions(state)).some((question) => failureOf(state.outcomes, question));
  return isStuck ? { ...game, moves: game.moves.filter((_, index) => index !== game.moves.lastIndexOf(move)) } : game;
}

/** @param {State} state */
export function askForHint({ guess: game }) {
  return { ...game, hintAt: game.moves.length };
}

/** @param {State} state */
export function askForClue({ guess: game }) {
  return { ...game, wantsClue: true, clueAt: game.clueAt ?? game.moves.length };
}

/**
 * @param {Game} game
 * @returns {Body}
 */
export function toLink({ token, moves, order: { difficulty, category }, list }) {
  if (list.length) return listLink(list);
  return { guess: token, move: moves, difficulty: difficulty === USUAL.difficulty ? undefined : difficulty, category };
}

/**
 * @param {string[]} tokens
 * @returns {Body}
 */
export function listLink(tokens) {
  return { guess: "", list: tokens.join(BETWEEN_TOKENS) };
}

/**
 * @param {URLSearchParams} link
 * @param {Settings} settings
 * @param {number} seed
 * @returns {Game}
 */
export function fromLink(link, settings, seed) {
  const difficulty = DIFFICULTIES.find((name) => name === link.get("difficulty")) ?? USUAL.difficulty;
  const list = (link.get("list") ?? "").split(BETWEEN_TOKENS).filter(Boolean);
  const token = list[0] ?? link.get("guess") ?? "";
  const game = newGame(settings, seed, { difficulty, category: link.get("category") ?? "" });
  return { ...game, token, shared: token !== "", list, moves: token ? link.getAll("move") : [] };
}

/**
 * @param {Game} game
 * @param {Game} linked
 * @returns {boolean} Whether the game is the linked one, further on.
 */
export function continues(game, linked) {
  if (game.settings.lives !== linked.settings.lives) return false;
  if (linked.list.length) return game.list.join() === linked.list.join();
  return linked.token !== "" && game.token === linked.token && linked.moves.every((move, index) => move === game.moves[index]);
}
