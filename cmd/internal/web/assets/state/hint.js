// "Get a hint": the person keeps the board, and the solver advises.

/** @import { Body, View } from "../protocol.js" */
/** @import { Question } from "./state.js" */
import { isOver } from "../protocol.js";

/**
 * @typedef {object} Board All that the person has entered.
 * @property {string} text What the input holds.
 * @property {boolean} exact The page wrote the text, so it must not be read anew: a solved yo-yo has no blank.
 * @property {string} pattern The text as the solver read it, or empty until it has.
 * @property {string} wrong
 * @property {string} given Letters shown for free, which blanks may still hold.
 * @property {string[]} exclude Words struck out, at no cost.
 * @property {string[]} wrongWords Words guessed and wrong, at a life each.
 *
 * @typedef {object} Game
 * @property {Board} board
 * @property {Board[]} past The boards that Undo returns to, the latest last.
 * @property {View} [view] The latest reply. It stays on show until the next.
 * @property {boolean} answered The view is of this very board.
 * @property {boolean} typing The last change was a keystroke. A run of them is one step for Undo.
 * @property {string} chosen The letter being placed, if it is fixed; otherwise it is the suggested one.
 * @property {boolean} choosing The next key names the letter being placed, and not a wrong one.
 * @property {number[]} marks The blanks that hold the letter being placed, as indexes into the pattern.
 */

/** @type {Board} */
const EMPTY = { text: "", exact: false, pattern: "", wrong: "", given: "", exclude: [], wrongWords: [] };

/** @type {Game} */
export const initial = { board: EMPTY, past: [], answered: false, typing: false, chosen: "", choosing: false, marks: [] };

/**
 * Makes a change that Undo takes back.
 * @param {Game} game
 * @param {Partial<Board>} change
 * @returns {Game}
 */
function step(game, change) {
  const board = { ...game.board, ...change };
  return { ...initial, board, past: [...game.past, game.board], view: board.text.trim() ? game.view : undefined };
}

/**
 * Makes a change beside the letter being placed, which keeps its marks.
 * @param {Game} game
 * @param {Partial<Board>} change
 * @returns {Game}
 */
function stepAside(game, change) {
  return { ...step(game, change), chosen: game.chosen, marks: game.marks };
}

/**
 * @param {Game} game
 * @returns {"solved" | "lost" | undefined}
 */
export function ending({ view, answered }) {
  if (!answered || !isOver(view)) return undefined;
  return view?.solved ? "solved" : "lost";
}

/**
 * @param {Game} game
 * @returns {boolean} Whether the game is over. The last blank ends it without waiting for the solver.
 */
export function isFinished(game) {
  const { pattern } = game.board;
  const filled = pattern !== "" && !pattern.includes("_");
  return ending(game) !== undefined || (filled && game.view !== undefined);
}

/**
 * @param {Game} game
 * @returns {string} The letter that Place and No speak of, or nothing while it is unknown.
 */
export function letterInPlay(game) {
  return game.chosen || (game.answered && game.view?.answer?.letter) || "";
}

/**
 * Typing over a finished game starts a fresh one. A board in mid-edit may lack a blank for a moment, so
 * within a run of keystrokes it also takes wiping the text.
 * @param {Game} game
 * @param {string} text
 * @returns {Game}
 */
export function type(game, text) {
  const fresh = game.typing ? isOver(game.view) && wipes(game.board.text, text) : isFinished(game);
  const change = { ...(fresh ? EMPTY : {}), text, exact: false, pattern: "" };
  const next = { ...step(game, change), typing: true };
  if (fresh) return { ...next, view: undefined };
  return game.typing ? { ...next, past: game.past } : next;
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {boolean} Whether an edit emptied the text, or removed more than one character at once.
 */
function wipes(before, after) {
  let head = 0;
  while (head < before.length && before[head] === after[head]) head++;
  return after === "" || !after.slice(head).endsWith(before.slice(head + 1));
}

/** @param {Game} game */
export function stopTyping(game) {
  return { ...game, typing: false };
}

/** @param {Game} game */
export function restart(game) {
  return game.board === EMPTY ? game : { ...step(game, {}), board: EMPTY, view: undefined };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function undo(game) {
  const board = game.past.at(-1);
  if (!board) return game;
  return { ...step(game, board), past: game.past.slice(0, -1) };
}

/**
 * @param {Game} game
 * @param {string} letter
 * @returns {boolean} Whether the letter can still be guessed.
 */
export function isOpen({ board }, letter) {
  return !board.wrong.includes(letter) && (!board.pattern.includes(letter) || board.given.includes(letter));
}

/**
 * A key marks its letter as wrong, or takes that back; after "Other letter" it chooses it.
 * @param {Game} game
 * @param {string} letter
 * @returns {Game}
 */
export function press(game, letter) {
  const { wrong } = game.board;
  if (isFinished(game)) return game;
  if (game.choosing) return choose(game, letter);
  if (wrong.includes(letter)) return stepAside(game, { wrong: wrong.replaceAll(letter, "") });
  if (!isOpen(game, letter)) return game;
  const change = { wrong: wrong + letter };
  return letter === game.chosen ? step(game, change) : stepAside(game, change);
}

/** @param {Game} game */
export function toggleChoosing(game) {
  return { ...game, choosing: !game.choosing };
}

/**
 * @param {Game} game
 * @param {string} letter
 * @returns {Game}
 */
export function choose(game, letter) {
  if (isFinished(game) || !isOpen(game, letter)) return game;
  return { ...game, chosen: letter, choosing: false };
}

/**
 * Marks a blank, or unmarks it. The first mark fixes the letter, whatever the solver suggests later.
 * @param {Game} game
 * @param {number} index
 * @returns {Game}
 */
export function mark(game, index) {
  const chosen = letterInPlay(game);
  if (!chosen || isFinished(game) || [...game.board.pattern][index] !== "_") return game;
  const marks = game.marks.includes(index) ? game.marks.filter((other) => other !== index) : [...game.marks, index];
  return { ...game, chosen, marks, typing: false };
}

/**
 * Writes the chosen letter into the marked blanks.
 * @param {Game} game
 */
export function place(game) {
  const { board, chosen, marks } = game;
  if (!marks.length) return game;
  const pattern = [...board.pattern].map((cell, index) => (marks.includes(index) ? chosen : cell)).join("");
  return step(game, { text: pattern, pattern, exact: true, given: board.given.replaceAll(chosen, "") });
}

/**
 * The letter in play is not in the secret.
 * @param {Game} game
 */
export function miss(game) {
  const letter = letterInPlay(game);
  if (!letter || game.marks.length || isFinished(game)) return game;
  return step(game, { wrong: game.board.wrong + letter });
}

/**
 * The person tried the word that the solver was sure of.
 * @param {Game} game
 * @param {boolean} right
 */
export function solve(game, right) {
  const word = game.answered && game.view?.answer?.solve;
  if (!word) return game;
  if (right) return step(game, { text: word, pattern: word, exact: true, given: "" });
  return step(game, { wrongWords: [...game.board.wrongWords, word] });
}

/**
 * Strikes a word out, or brings it back.
 * @param {Game} game
 * @param {string} word
 */
export function strike(game, word) {
  const { exclude } = game.board;
  return stepAside(game, { exclude: exclude.includes(word) ? exclude.filter((other) => other !== word) : [...exclude, word] });
}

/**
 * @param {Game} game
 * @param {string} letters Those that the game showed for free.
 */
export function give(game, letters) {
  const given = lettersOf(letters);
  return given === game.board.given ? game : step(game, { given });
}

/**
 * Asks again under other settings. Another language has other letters, so it reads the board anew.
 * @param {Game} game
 * @param {string} [alphabet] The new language's.
 * @returns {Game}
 */
export function reconsider(game, alphabet) {
  if (alphabet === undefined) return { ...game, answered: false };
  const wrong = [...game.board.wrong].filter((letter) => alphabet.includes(letter)).join("");
  return { ...initial, board: { ...game.board, pattern: "", wrong } };
}

/**
 * @param {Game} game
 * @returns {Question<Game> | undefined}
 */
export function question({ board, answered }) {
  if (answered || !board.text.trim()) return undefined;
  return {
    route: "board",
    body: toLink(board),
    receive: (game, view) => ({ ...game, view, answered: true, board: { ...game.board, pattern: view.pattern, wrong: view.wrong } }),
  };
}

/**
 * The address and the request name a board alike.
 * @param {Board} board
 * @returns {Body}
 */
export function toLink({ text, exact, wrong, given, exclude, wrongWords }) {
  return { [exact ? "pattern" : "board"]: text, wrong, given, exclude, wrong_words: wrongWords };
}

/**
 * @param {URLSearchParams} link
 * @param {Board[]} past
 * @returns {Game}
 */
export function fromLink(link, past) {
  const pattern = link.get("pattern");
  const board = {
    text: pattern ?? link.get("board") ?? "",
    exact: pattern !== null,
    pattern: pattern ?? "",
    wrong: lettersOf(link.get("wrong") ?? ""),
    given: lettersOf(link.get("given") ?? ""),
    exclude: link.getAll("exclude"),
    wrongWords: link.getAll("wrong_words"),
  };
  return { ...initial, board, past };
}

/** @param {string} text Letters in any case, with or without separators. */
function lettersOf(text) {
  return [...new Set(text.toLowerCase().replace(/[\s,;]/g, ""))].join("");
}
