// "Get a hint": the person keeps the board, and the solver advises. No move waits for it.

/** @import { Answer, View } from "../../wire.js" */
/** @import { Board, Move } from "./board.js" */
/** @import { Question } from "./outcomes.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */
import { after, EMPTY, lettersOf, onKeys, readAtOnce, toLink } from "./board.js";
import { latestReply, TOP } from "./outcomes.js";
import { inFull, languageOf } from "./settings.js";

/**
 * @typedef {object} Game
 * @property {Settings} settings
 * @property {Board} start Empty, unless the game came from a link.
 * @property {Move[]} moves
 * @property {Move[]} undone Those that Forward brings back, the next one last.
 * @property {Game} [earlier] The game before this one, to which Undo returns in the end.
 * @property {boolean} typing The last move was a keystroke. A run of them is one move.
 * @property {string} chosen The letter being placed, if it is fixed; otherwise it is the suggested one.
 * @property {boolean} choosing The next key names the letter being placed, and not a wrong one.
 * @property {number[]} marks The blanks that hold the letter being placed, as indexes into the pattern.
 *
 * @typedef {object} Position All that follows from a game, and from the solver's answers so far.
 * @property {Board} board
 * @property {string} alphabet
 * @property {string} setAside The misses that have no key in this language.
 * @property {string} [pattern] Missing while only the solver can read the text.
 * @property {number} livesLeft
 * @property {"solved" | "lost"} [ending]
 * @property {View} [view] The latest for this board, or for the same one a few moves ago.
 * @property {Answer} [answer] That view's, without what later moves have ruled out.
 */

const AT_REST = { typing: false, chosen: "", choosing: false, marks: [] };

/**
 * @param {Settings} settings
 * @param {Board} [start]
 * @returns {Game}
 */
export function newGame(settings, start = EMPTY) {
  return { settings, start, moves: [], undone: [], ...AT_REST };
}

/** @param {Game} game */
export function isEmpty(game) {
  return Object.values(toLink(boardOf(game))).every((field) => !String(field).trim());
}

/**
 * @param {Game} game
 * @param {number} [moves] How many of them count.
 */
export function boardOf(game, moves = game.moves.length) {
  return game.moves.slice(0, moves).reduce(after, game.start);
}

/**
 * @param {State} state
 * @param {number} [moves]
 * @returns {Question<"board"> | undefined}
 */
export function question({ hint: game, info }, moves) {
  const board = onKeys(boardOf(game, moves), languageOf(game.settings, info).alphabet);
  const wrong = [...board.wrong]; // as a string, they might be taken for a word
  return board.text.trim() ? { route: "board", body: { ...toLink(board), wrong, top: TOP, ...game.settings } } : undefined;
}

/**
 * @param {State} state
 * @returns {Position}
 */
export function positionOf(state) {
  const { hint: game, info, outcomes } = state;
  const { alphabet } = languageOf(game.settings, info);
  const whole = boardOf(game);
  const board = onKeys(whole, alphabet);
  const typedAt = game.moves.findLastIndex(({ kind }) => kind === "type") + 1;
  const latest = latestReply(outcomes, game.moves.length, (moves) => question(state, moves), typedAt);
  const isRead = latest && boardOf(game, latest.moves).text === board.text;
  const pattern = isRead ? latest.reply.pattern : readAtOnce(board, alphabet);
  const livesLeft = Math.max(0, inFull(game.settings, info).lives - [...board.wrong].length - new Set(board.wrongWords).size);
  const setAside = [...whole.wrong].filter((letter) => !alphabet.includes(letter)).join("");
  const position = { board, alphabet, setAside, pattern, livesLeft, view: latest?.reply };
  if (livesLeft === 0) return { ...position, ending: "lost" };
  if (pattern && !pattern.includes("_")) return { ...position, ending: "solved" };
  return { ...position, answer: latest?.reply.answer && stillValid(latest.reply.answer, position) };
}

/**
 * @param {Answer} answer
 * @param {Position} position
 * @returns {Answer}
 */
function stillValid(answer, position) {
  const { board, pattern = "" } = position;
  const cells = [...pattern];
  const fits = (/** @type {string} */ word) =>
    ![...board.exclude, ...board.wrongWords].includes(word) &&
    [...word].every((letter, i) => letter === "*" || (cells[i] === "_" ? isOpen(position, letter) : letter === cells[i]));
  return {
    ...answer,
    letter: isOpen(position, answer.letter) ? answer.letter : "",
    reason: answer.letters.every(({ letter }) => isOpen(position, letter)) ? answer.reason : undefined,
    letters: answer.letters.filter(({ letter }) => isOpen(position, letter)),
    words: answer.words.filter(({ word }) => fits(word)),
    solve: answer.solve && fits(answer.solve) ? answer.solve : undefined,
  };
}

/**
 * @param {Position} position
 * @param {string} letter
 * @returns {boolean} Whether the letter can still be guessed.
 */
export function isOpen({ board, pattern = "" }, letter) {
  return !board.wrong.includes(letter) && (!pattern.includes(letter) || board.given.includes(letter));
}

/**
 * @param {State} state
 * @returns {string} The letter that Place and No speak of, or nothing while it is unknown.
 */
export function letterInPlay(state) {
  return state.hint.chosen || positionOf(state).answer?.letter || "";
}

/**
 * @param {Game} game
 * @param {Move} move
 * @returns {Game}
 */
function make(game, move) {
  return { ...game, ...AT_REST, moves: [...game.moves, move], undone: [] };
}

/**
 * Makes a move beside the letter being placed, which keeps its marks.
 * @param {Game} game
 * @param {Move} move
 */
function makeAside(game, move) {
  return { ...make(game, move), chosen: game.chosen, marks: game.marks };
}

// Each action takes the state, and returns the game that follows.

/**
 * @param {State} state
 * @param {string} text
 */
export function type({ hint: game }, text) {
  const before = game.typing ? { ...game, moves: game.moves.slice(0, -1) } : game;
  return { ...make(before, { kind: "type", text }), typing: true };
}

/** @param {State} state */
export function stopTyping({ hint: game }) {
  return { ...game, typing: false };
}

/**
 * @param {State} state
 * @returns {Game}
 */
export function restart({ hint: game, settings }) {
  return isEmpty(game) ? game : { ...newGame(settings), earlier: { ...game, ...AT_REST, earlier: undefined } };
}

/**
 * @param {State} state
 * @returns {Game}
 */
export function undo({ hint: game }) {
  const last = game.moves.at(-1);
  return last ? { ...game, ...AT_REST, moves: game.moves.slice(0, -1), undone: [...game.undone, last] } : (game.earlier ?? game);
}

/** @param {State} state */
export function redo({ hint: game }) {
  const next = game.undone.at(-1);
  return next ? { ...make(game, next), undone: game.undone.slice(0, -1) } : game;
}

/**
 * A key marks its letter as wrong, or takes that back; after "Other letter" it chooses it.
 * @param {State} state
 * @param {string} letter
 * @returns {Game}
 */
export function press(state, letter) {
  const game = state.hint;
  const position = positionOf(state);
  if (!game.choosing && position.board.wrong.includes(letter)) return makeAside(game, { kind: "forgive", letter });
  if (!isOpen(position, letter) || position.ending === "lost") return game;
  if (game.choosing) return { ...game, chosen: letter, choosing: false };
  return (letter === game.chosen ? make : makeAside)(game, { kind: "miss", letter });
}

/** @param {State} state */
export function toggleChoosing({ hint: game }) {
  return { ...game, choosing: !game.choosing };
}

/**
 * Marks or unmarks a blank, or lifts a letter off the board. The first mark fixes the letter, whatever the solver
 * suggests later.
 * @param {State} state
 * @param {number} index
 * @returns {Game}
 */
export function touch(state, index) {
  const game = state.hint;
  const { pattern = "", ending } = positionOf(state);
  const cell = [...pattern][index];
  if (cell && cell !== "_") return make(game, { kind: "write", pattern: pattern.replaceAll(cell, "_"), letters: cell });
  if (!cell || ending) return game;
  const marks = game.marks.includes(index) ? game.marks.filter((other) => other !== index) : [...game.marks, index];
  return { ...game, chosen: letterInPlay(state), marks, typing: false };
}

/**
 * Writes the letter in play into the marked blanks.
 * @param {State} state
 */
export function place(state) {
  const game = state.hint;
  const letter = letterInPlay(state);
  const { pattern } = positionOf(state);
  if (!letter || !pattern || !game.marks.length) return game;
  const cells = [...pattern].map((cell, index) => (game.marks.includes(index) ? letter : cell));
  return make(game, { kind: "write", pattern: cells.join(""), letters: letter });
}

/**
 * The letter in play is not in the secret.
 * @param {State} state
 */
export function miss(state) {
  const letter = letterInPlay(state);
  return letter && !state.hint.marks.length && !positionOf(state).ending ? make(state.hint, { kind: "miss", letter }) : state.hint;
}

/**
 * The person tried the word that the solver was sure of.
 * @param {State} state
 * @param {boolean} right
 */
export function solve(state, right) {
  const word = positionOf(state).answer?.solve;
  if (!word) return state.hint;
  return make(state.hint, right ? { kind: "write", pattern: word, letters: word } : { kind: "fail", word });
}

/**
 * Strikes a word out, or brings back one that was struck out or wrong.
 * @param {State} state
 * @param {string} word
 */
export function strike({ hint: game }, word) {
  const { exclude, wrongWords } = boardOf(game);
  return makeAside(game, { kind: [...exclude, ...wrongWords].includes(word) ? "restore" : "strike", word });
}

/**
 * @param {State} state
 * @param {string} letters Those that the game showed for free.
 */
export function give(state, letters) {
  const { board, alphabet } = positionOf(state);
  const text = lettersOf(letters, alphabet);
  return text === board.given ? state.hint : make(state.hint, { kind: "give", text });
}

/**
 * @param {State} state
 * @param {string} text
 */
export function categorise({ hint: game }, text) {
  return text === boardOf(game).category ? game : makeAside(game, { kind: "categorise", text });
}

/**
 * In another language the marks and the chosen letter may mean nothing.
 * @param {Game} game
 * @param {Settings} settings
 * @returns {Game}
 */
export function configure(game, settings) {
  return { ...game, ...(settings.lang !== game.settings.lang && AT_REST), settings };
}
