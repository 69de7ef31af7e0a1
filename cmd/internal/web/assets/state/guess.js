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
 *
 * @typedef {object} Result How one word went. Word and help are optional, since a saved result may lack them.
 * @property {boolean} won
 * @property {number} misses
 * @property {string} [word]
 * @property {number} [help] Each shown letter and each hint counts one, and so does the clue.
 *
 * @typedef {object} Game
 * @property {Settings} settings They stay fixed until the game ends.
 * @property {Settings} [nextSettings] The settings for Play again, if the person changed them during this game.
 * @property {Order} [order] Missing until the person has chosen.
 * @property {number} seed
 * @property {string} token The secret, in a form that does not show it. Empty until a secret is picked.
 * @property {boolean} shared Another person chose the secret.
 * @property {string} [listToken] A whole class list, as its link holds it.
 * @property {string[]} list The token of each word of a class list.
 * @property {Result[]} results The results of the class list's earlier words.
 * @property {Result} [result] This word's result, once the referee has ruled that the game is over.
 * @property {number} [streak] The wins in a row before this word.
 * @property {string[]} moves Letters and whole words as they were typed, and REVEAL.
 * @property {boolean} wantsClue
 * @property {number} [clueAt] The number of moves after which the clue was asked for.
 * @property {number} [hintAt] The number of moves after which the last hint was asked for.
 * @property {number} [hints] How many hints were asked for.
 * @property {string[]} [dealt] The tokens of the last games, oldest first, so that the computer picks other words.
 * @property {Game} [earlier] An unfinished game, or a class list, that this one replaced.
 */

/** The move that asks for a letter to be shown. */
export const REVEAL = "+";

const DIFFICULTIES = ["easy", "normal", "hard"];

/** @type {Order} */
export const USUAL = { difficulty: "normal", category: "" };

/** How many past words the computer avoids. A category has at most about this many words of one level. */
const REMEMBERED_WORDS = 60;

/** The most characters that the solver accepts in a clue. */
const LONGEST_CLUE = 1000;

/** Separates the tokens in a link. No token contains this character. */
const BETWEEN_TOKENS = ".";

/**
 * @param {Settings} settings
 * @param {number} seed
 * @param {Order} [order]
 * @returns {Game}
 */
export function newGame(settings, seed, order) {
  return { settings, order, seed, token: "", shared: false, list: [], results: [], moves: [], wantsClue: false };
}

/**
 * @param {Game} game
 * @returns {boolean} Whether nothing is lost if the computer picks again.
 */
export function isEmpty({ shared, token, moves, wantsClue }) {
  return !shared && (!token || (!moves.length && !wantsClue));
}

/** @param {Game} game */
export function isClass({ list, listToken }) {
  return list.length > 0 || listToken !== undefined;
}

/**
 * @param {Game} game
 * @returns {number} The wins in a row, this word's included.
 */
export function streakOf({ result, streak = 0 }) {
  if (!result) return streak;
  return result.won ? streak + 1 : 0;
}

/**
 * @param {Game} game
 * @returns {Game | undefined} The game to keep as "earlier" when a new game replaces this one. A class list takes
 *   priority over an unfinished word.
 */
export function worthKeeping(game) {
  const isUnfinished = !isEmpty(game) && game.token !== "" && !game.result;
  const keepsThis = game.list.length > 0 || (isUnfinished && !game.earlier?.list.length);
  return keepsThis ? { ...game, earlier: undefined } : game.earlier;
}

/**
 * @param {Game} game
 * @param {number} [moves] How many of the game's moves to include. By default, all.
 * @returns {Question<"guess"> | undefined}
 */
function rulingOn({ token, settings: { lang, lives }, moves: all }, moves) {
  return token ? { route: "guess", body: { token, moves: all.slice(0, moves), lang, lives } } : undefined;
}

/**
 * @param {State} state
 * @returns {{view?: View, pending: string[]}} The last board that the referee ruled on, and the moves made since.
 */
export function positionOf({ guess: game, outcomes }) {
  const latest = latestReply(outcomes, game.moves.length, (moves) => rulingOn(game, moves));
  return { view: latest?.reply, pending: latest?.reply.over ? [] : game.moves.slice(latest?.moves ?? 0) };
}

/**
 * @typedef {object} Questions
 * @property {Question<"pick">} [pick]
 * @property {Question<"list">} [list]
 * @property {Question<"guess">} [ruling]
 * @property {Question<"clue">} [clue]
 * @property {Question<"board">} [hint]
 * @property {Question<"review">} [review]
 */

/**
 * @param {State} state
 * @returns {Questions}
 */
export function questions(state) {
  const { token, settings, order, seed, dealt, list, listToken } = state.guess;
  const { lang } = settings;
  if (listToken !== undefined && !token) return { list: { route: "list", body: { token: listToken, lang } } };
  if (!token) return { pick: order && { route: "pick", body: { ...order, seed, dealt, ...settings } } };
  // A link with a token for each word may be damaged after its first word, so the whole list is checked.
  const check = list.length && listToken === undefined ? /** @type {const} */ ({ route: "list", body: { tokens: list, lang } }) : undefined;
  return { list: check, ...questionsOnWord(state) };
}

/**
 * @param {State} state
 * @returns {Questions}
 */
function questionsOnWord(state) {
  const game = state.guess;
  const { token, moves, settings, order } = game;
  const { view, pending } = positionOf(state);
  const common = { ...settings, category: order?.category, lang: view?.lang || settings.lang, top: TOP };
  const clue = game.wantsClue || view?.over ? /** @type {const} */ ({ route: "clue", body: { token, lang: common.lang } }) : undefined;
  const clueAfter = game.wantsClue ? (game.clueAt ?? 0) : undefined;
  if (view?.over) return { clue, review: { route: "review", body: { token, moves, clue_after: clueAfter, ...common } } };
  const shown = replyTo(state.outcomes, clue)?.clue;
  const awaitsClue = clue && shown === undefined;
  if (!view || pending.length || game.hintAt !== moves.length || awaitsClue) return { clue, ruling: rulingOn(game) };
  const board = { pattern: view.pattern, wrong: view.wrong, wrong_words: view.wrong_words };
  return { clue, hint: { route: "board", body: { ...board, clue: shown?.slice(0, LONGEST_CLUE), ...common } } };
}

/**
 * @param {Game} game
 * @returns {Result[]} The results of a list's finished words, including the current word if it is finished.
 */
export function resultsOf({ results, result }) {
  return result ? [...results, result] : results;
}

// Each action takes the state, and returns the game that follows.

/**
 * Copies into the game what only the solver could supply: the picked word, the words of a list, and the result.
 * @param {State} state
 * @returns {Game}
 */
export function catchUp(state) {
  const game = state.guess;
  if (!game.token) {
    const { pick, list } = questions(state);
    const tokens = replyTo(state.outcomes, list)?.tokens ?? [];
    const token = tokens[0] ?? replyTo(state.outcomes, pick)?.token;
    return token ? { ...game, token, list: tokens } : game;
  }
  const view = game.result ? undefined : positionOf(state).view;
  if (!view?.over) return game;
  const misses = inFull(game.settings, state.info).lives - view.lives_left;
  const revealed = (view.moves ?? []).filter(({ outcome }) => outcome === "revealed").length;
  const help = revealed + Number(game.wantsClue) + (game.hints ?? 0);
  return { ...game, result: { won: view.solved, misses, word: view.spelling, help } };
}

/**
 * Has the computer pick a word. Abandoning a word after making a move ends the streak.
 * @param {State} state
 * @param {Order} order
 * @param {Settings} [settings] By default, the person's own settings.
 * @returns {Game}
 */
export function deal({ guess: game, settings: own }, order, settings = own) {
  const dealt = [...(game.dealt ?? []), game.token].filter(Boolean).slice(-REMEMBERED_WORDS);
  const streak = game.moves.length && !game.result ? 0 : streakOf(game);
  return { ...newGame(settings, game.seed + 1, order), dealt, streak, earlier: worthKeeping(game) };
}

/**
 * Follows a finished game with the next word of its list, the list from its start, or another word of the same kind.
 * @param {State} state
 * @returns {Game}
 */
export function goOn(state) {
  const game = state.guess;
  if (!game.result) return game;
  if (!game.list.length) {
    const settings = game.shared ? state.settings : (game.nextSettings ?? game.settings);
    return deal(state, orderFor(game, settings) ?? USUAL, settings);
  }
  const results = resultsOf(game);
  if (results.length === game.list.length) return startAfresh(state);
  return { ...atWord(game, results), streak: streakOf(game), earlier: game.earlier };
}

/**
 * Starts the list again, for another pupil. The last pupil's game is kept as the earlier game.
 * @param {State} state
 * @returns {Game}
 */
export function startAfresh({ guess: game }) {
  const isBegun = game.results.length > 0 || game.moves.length > 0;
  return { ...atWord(game, []), earlier: isBegun ? worthKeeping(game) : game.earlier };
}

/**
 * @param {Game} game
 * @param {Result[]} results The results of the list's words before the word to play.
 * @returns {Game}
 */
function atWord({ settings, seed, order, list, listToken }, results) {
  return { ...newGame(settings, seed, order), shared: true, list, listToken, results, token: list[results.length] ?? "" };
}

/**
 * Returns the game's order for new settings. It drops the category if the language or the preferred words change, since
 * a category belongs to one set of words.
 * @param {Game} game
 * @param {Settings} settings
 */
function orderFor({ order, settings: { lang, prefer } }, settings) {
  return order && (settings.lang === lang && settings.prefer === prefer ? order : { ...order, category: "" });
}

/**
 * Applies new settings. A game under way keeps its word and its rules, and the settings wait for the next word.
 * @param {Game} game
 * @param {Settings} settings
 * @returns {Game}
 */
export function configure(game, settings) {
  if (!isEmpty(game)) return { ...game, nextSettings: settings };
  const { dealt, streak, earlier } = game;
  return { ...newGame(settings, game.seed, orderFor(game, settings)), dealt, streak, earlier };
}

/**
 * Makes a move, unless the same move is pending. While the referee cannot be reached, repeating a pending move
 * withdraws it.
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
  return game.hintAt === game.moves.length ? game : { ...game, hintAt: game.moves.length, hints: (game.hints ?? 0) + 1 };
}

/** @param {State} state */
export function askForClue({ guess: game }) {
  return { ...game, wantsClue: true, clueAt: game.clueAt ?? game.moves.length };
}

/**
 * @param {Game} game
 * @returns {Body}
 */
export function toLink({ token, moves, order: { difficulty, category } = USUAL, list, listToken }) {
  if (listToken !== undefined) return { guess: "", class: listToken };
  if (list.length) return { guess: "", list: list.join(BETWEEN_TOKENS) };
  return { guess: token, move: moves, difficulty: difficulty === USUAL.difficulty ? undefined : difficulty, category };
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
  const listToken = link.get("class") ?? undefined;
  return { ...game, token, shared: token !== "" || listToken !== undefined, list, listToken, moves: token ? link.getAll("move") : [] };
}

/**
 * @param {Game} game
 * @param {Game} linked
 * @returns {boolean} Whether the game is the linked game, at the same point or a later one.
 */
export function continues(game, linked) {
  if (game.settings.lives !== linked.settings.lives) return false;
  if (linked.listToken !== undefined) return game.listToken === linked.listToken;
  if (linked.list.length) return game.list.join() === linked.list.join();
  return linked.token !== "" && game.token === linked.token && linked.moves.every((move, index) => move === game.moves[index]);
}
