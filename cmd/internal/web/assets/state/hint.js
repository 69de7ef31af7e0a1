// "Get a hint": the person keeps the board, and the solver advises. No move waits for the solver.

/** @import { Answer, View } from "../../wire.js" */
/** @import { Board, Move } from "./board.js" */
/** @import { Question } from "./outcomes.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */
import { after, EMPTY, lettersOf, readAtOnce, toLink, withoutForeignLetters } from "./board.js";
import { latestReply, TOP } from "./outcomes.js";
import { inFull, languageOf } from "./settings.js";

/**
 * @typedef {object} Game
 * @property {Settings} settings
 * @property {Board} start Empty, unless the game came from a link.
 * @property {Move[]} moves
 * @property {Game} [earlier] The game before this one, to which Undo returns in the end.
 * @property {boolean} typing The last move was a keystroke. A run of keystrokes counts as one move.
 * @property {string} chosen The letter being placed, once it is fixed. While it is "", the suggested letter is used.
 * @property {number[]} marks The blanks that hold the letter being placed, as indexes into the pattern.
 * @property {Solved[]} [solved] The secrets of the games before this one, oldest first. The solver learns from them.
 * @property {boolean} [forgotten] The person cleared the earlier secrets after solving this game, so its secret is not
 *   added to them.
 *
 * @typedef {{word: string, lang: string}} Solved
 *
 * @typedef {object} Position All that follows from a game, and from the solver's answers so far.
 * @property {Board} board
 * @property {string} alphabet
 * @property {string} setAside The misses and free letters that are not in this language's alphabet.
 * @property {string} [pattern] Missing while only the solver can read the text.
 * @property {number} livesLeft
 * @property {"solved" | "lost"} [ending]
 * @property {View} [view] The solver's latest reply for this board, which may be from a few moves ago.
 * @property {Answer} [answer] The answer in that reply, without what later moves have ruled out.
 */

const AT_REST = { typing: false, chosen: "", marks: [] };

/** The most solved secrets that are kept. */
const MOST_SOLVED = 200;

/**
 * @param {Settings} settings
 * @param {Board} [start]
 * @returns {Game}
 */
export function newGame(settings, start = EMPTY) {
  return { settings, start, moves: [], ...AT_REST };
}

/** @param {Game} game */
export function isEmpty(game) {
  return Object.values(toLink(boardOf(game))).every((field) => !String(field).trim());
}

/**
 * @param {Game} game
 * @param {number} [moves] How many of the game's moves to include. By default, all.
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
  const board = withoutForeignLetters(boardOf(game, moves), languageOf(game.settings, info));
  if (!board.text.trim()) return undefined;
  const { category, ...fields } = toLink(board);
  const wrong = [...board.wrong]; // as one string, the letters might be taken for a word
  const earlier = inLanguage(game.solved ?? [], inFull(game.settings, info).lang);
  return { route: "board", body: { ...fields, wrong, told: String(category), earlier, top: TOP, ...game.settings } };
}

/**
 * @param {Solved[]} solved
 * @param {string} lang
 */
function inLanguage(solved, lang) {
  return solved.filter((secret) => secret.lang === lang).map(({ word }) => word);
}

/**
 * @param {State} state
 * @returns {Solved[]} The earlier secrets for the next game, including this game's secret once it is solved.
 */
export function solvedSoFar(state) {
  const { solved = [], forgotten, settings } = state.hint;
  const { ending, pattern = "", view } = positionOf(state);
  if (ending !== "solved" || forgotten || !/\p{L}/u.test(pattern)) return solved;
  const word = (view?.pattern === pattern && view.spelling) || pattern;
  return [...solved, { word, lang: inFull(settings, state.info).lang }].slice(-MOST_SOLVED);
}

/**
 * @param {State} state
 * @returns {string[]} The solved secrets that are in the game's language.
 */
export function earlierSecrets(state) {
  return inLanguage(solvedSoFar(state), inFull(state.hint.settings, state.info).lang);
}

/**
 * @param {State} state
 * @returns {Position}
 */
export function positionOf(state) {
  const { hint: game, info, outcomes } = state;
  const language = languageOf(game.settings, info);
  const { alphabet } = language;
  const whole = boardOf(game);
  const board = withoutForeignLetters(whole, language);
  const typedAt = game.moves.findLastIndex(({ kind }) => kind === "type") + 1;
  const latest = latestReply(outcomes, game.moves.length, (moves) => question(state, moves), typedAt);
  const isRead = latest && boardOf(game, latest.moves).text === board.text;
  const pattern = isRead ? latest.reply.pattern : readAtOnce(board, language);
  const livesLeft = Math.max(0, inFull(game.settings, info).lives - [...board.wrong].length - new Set(board.wrongWords).size);
  const setAside = [...(whole.wrong + lettersOf(whole.given, language))].filter((letter) => !alphabet.includes(letter)).join("");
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
 * @returns {string} The letter that the Place and No buttons act on, or "" while it is unknown.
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
  return { ...game, ...AT_REST, moves: [...game.moves, move] };
}

/**
 * Makes a move that leaves the letter being placed, and its marked blanks, as they are.
 * @param {Game} game
 * @param {Move} move
 */
function makeKeepingMarks(game, move) {
  return { ...make(game, move), chosen: game.chosen, marks: game.marks };
}

// Each action takes the state, and returns the game that follows.

/**
 * Sets the board's text. Typing over a finished board starts a new game, but an edit of one character only corrects it.
 * @param {State} state
 * @param {string} text
 * @returns {Game}
 */
export function type(state, text) {
  const game = state.hint;
  const untyped = game.typing ? { ...game, moves: game.moves.slice(0, -1) } : game;
  // Half of a board may look like a solved word, so erasing what was just typed does not start a new game.
  const finished = (text ? [untyped, game] : [untyped]).find((hint) => positionOf({ ...state, hint }).ending);
  const before = finished && !isSmallEdit(boardOf(game).text, text) ? restart({ ...state, hint: finished }) : untyped;
  return { ...make(before, { kind: "type", text }), typing: true };
}

/**
 * @param {string} old
 * @param {string} text
 * @returns {boolean} Whether the text differs from the old text by at most one character.
 */
function isSmallEdit(old, text) {
  const differsAt = [...text].findIndex((character, i) => character !== old[i]);
  const start = differsAt < 0 ? text.length : differsAt;
  const restLength = Math.max(old.length, text.length) - start - 1;
  return text !== "" && (restLength <= 0 || old.slice(start).slice(-restLength) === text.slice(start).slice(-restLength));
}

/** @param {State} state */
export function stopTyping({ hint: game }) {
  return { ...game, typing: false };
}

/**
 * @param {State} state
 * @returns {Game}
 */
export function restart(state) {
  const game = state.hint;
  return isEmpty(game) ? game : { ...newGame(state.settings), solved: solvedSoFar(state), earlier: { ...game, ...AT_REST, earlier: undefined } };
}

/**
 * Clears the earlier secrets of the game's language.
 * @param {State} state
 * @returns {Game}
 */
export function forget(state) {
  const { solved = [], settings } = state.hint;
  const { lang } = inFull(settings, state.info);
  return { ...state.hint, solved: solved.filter((secret) => secret.lang !== lang), forgotten: positionOf(state).ending === "solved" };
}

/**
 * @param {State} state
 * @returns {Game}
 */
export function undo({ hint: game }) {
  return game.moves.length ? { ...game, ...AT_REST, moves: game.moves.slice(0, -1) } : (game.earlier ?? game);
}

/**
 * Handles a tap on a letter's key. If the letter is a miss, the miss is taken back. Otherwise the letter goes into the
 * marked blanks, or becomes a miss if no blank is marked.
 * @param {State} state
 * @param {string} letter
 * @returns {Game}
 */
export function press(state, letter) {
  const game = state.hint;
  const position = positionOf(state);
  if (position.board.wrong.includes(letter)) return makeKeepingMarks(game, { kind: "forgive", letter });
  if (game.marks.length) return place({ ...state, hint: { ...game, chosen: letter } });
  return isOpen(position, letter) && position.ending !== "lost" ? make(game, { kind: "miss", letter }) : game;
}

/**
 * Marks or unmarks a blank, or removes a letter from the board. The first mark fixes the letter being placed, whatever
 * the solver suggests later.
 * @param {State} state
 * @param {number} index
 * @returns {Game}
 */
export function touch(state, index) {
  const game = state.hint;
  const { pattern = "", ending } = positionOf(state);
  const cell = [...pattern][index];
  if (cell && cell !== "_") return make(game, lift(state, pattern, index));
  if (!cell || ending) return game;
  const marks = game.marks.includes(index) ? game.marks.filter((other) => other !== index) : [...game.marks, index];
  return { ...game, chosen: marks.length ? letterInPlay(state) : "", marks, typing: false };
}

/**
 * Returns the move that removes a letter from the board, with all its copies. For a given (free) letter, it removes
 * only the tapped copy, and the other copies count as given again.
 * @param {State} state
 * @param {string} pattern
 * @param {number} index
 * @returns {Move}
 */
function lift({ hint: game, info }, pattern, index) {
  const cells = [...pattern];
  const letter = cells[index] ?? "";
  const given = game.moves.reduce((letters, move) => (move.kind === "give" ? move.text : letters), game.start.given);
  const wasFree = lettersOf(given, languageOf(game.settings, info)).includes(letter);
  const left = cells.map((cell, i) => (cell === letter && (i === index || !wasFree) ? "_" : cell)).join("");
  return { kind: "write", pattern: left, letters: letter, frees: left.includes(letter) ? letter : undefined };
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
 * Records the letter in play as a miss.
 * @param {State} state
 */
export function miss(state) {
  const letter = letterInPlay(state);
  return letter && !state.hint.marks.length && !positionOf(state).ending ? make(state.hint, { kind: "miss", letter }) : state.hint;
}

/**
 * Records whether the word that the solver was sure of turned out right.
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
  return makeKeepingMarks(game, { kind: [...exclude, ...wrongWords].includes(word) ? "restore" : "strike", word });
}

/**
 * @param {State} state
 * @param {string} letters The letters that the game showed for free.
 */
export function give(state, letters) {
  const text = lettersOf(letters, languageOf(state.hint.settings, state.info));
  return text === boardOf(state.hint).given ? state.hint : make(state.hint, { kind: "give", text });
}

/**
 * @param {State} state
 * @param {string} text
 */
export function categorise({ hint: game }, text) {
  return text === boardOf(game).category ? game : makeKeepingMarks(game, { kind: "categorise", text });
}

/**
 * Applies new settings. A change of language clears the marks and the chosen letter, which may mean nothing in it.
 * @param {Game} game
 * @param {Settings} settings
 * @returns {Game}
 */
export function configure(game, settings) {
  return { ...game, ...(settings.lang !== game.settings.lang && AT_REST), settings };
}
