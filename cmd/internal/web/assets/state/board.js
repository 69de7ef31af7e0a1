// The board of "Get a hint", as it follows from the person's moves alone.

/** @import { Body } from "../protocol.js" */
/** @import { WordsLanguage } from "./settings.js" */
import { fold } from "./settings.js";

/**
 * @typedef {object} Board
 * @property {string} text What the input holds.
 * @property {boolean} exact The page wrote the text, so it is an exact pattern and must not be parsed as typed text.
 *   For example, the hyphen of a solved "yo-yo" is not a blank.
 * @property {string} wrong
 * @property {string} given Letters shown for free, which blanks may still hold.
 * @property {string[]} exclude Words struck out, at no cost.
 * @property {string[]} wrongWords Words guessed and wrong, at a life each.
 * @property {string} category The category or the clue. The solver decides which it is.
 *
 * @typedef {{kind: "type" | "give" | "categorise", text: string}
 *   | {kind: "write", pattern: string, letters: string, frees?: string}
 *   | {kind: "miss" | "forgive", letter: string}
 *   | {kind: "strike" | "fail" | "restore", word: string}} Move
 *   A "write" places letters on the board or removes them, and holds the resulting pattern. Its letters stop being
 *   given (free) letters, except for the letter in "frees", which becomes a given letter again.
 */

/** @type {Board} */
export const EMPTY = { text: "", exact: false, wrong: "", given: "", exclude: [], wrongWords: [], category: "" };

/**
 * @param {Board} board
 * @param {Move} move
 * @returns {Board}
 */
export function after(board, move) {
  const without = (/** @type {string[]} */ words, /** @type {string} */ word) => words.filter((other) => other !== word);
  switch (move.kind) {
    case "type":
      return { ...board, text: move.text, exact: false };
    case "give":
      return { ...board, given: move.text };
    case "categorise":
      return { ...board, category: move.text };
    case "write": {
      const stillFree = [...board.given].filter((letter) => !move.letters.includes(letter));
      return { ...board, text: move.pattern, exact: true, given: stillFree.join("") + (move.frees ?? "") };
    }
    case "miss":
      return { ...board, wrong: board.wrong + move.letter };
    case "forgive":
      return { ...board, wrong: board.wrong.replaceAll(move.letter, "") };
    case "strike":
      return { ...board, exclude: [...without(board.exclude, move.word), move.word] };
    case "fail":
      return { ...board, wrongWords: [...without(board.wrongWords, move.word), move.word] };
    case "restore":
      return { ...board, exclude: without(board.exclude, move.word), wrongWords: without(board.wrongWords, move.word) };
  }
}

/**
 * Returns the board without the misses and given letters that are not in the language's alphabet. The game still holds
 * them, so they count again in a language that has them.
 * @param {Board} board
 * @param {WordsLanguage} language
 * @returns {Board}
 */
export function withoutForeignLetters(board, language) {
  const inAlphabet = (/** @type {string} */ letters) => [...letters].filter((letter) => language.alphabet.includes(letter)).join("");
  return { ...board, wrong: inAlphabet(board.wrong), given: inAlphabet(lettersOf(board.given, language)) };
}

/** On a board whose blanks are written as _, these characters can only be punctuation. */
const PUNCTUATION = "'-,&";

/**
 * Returns the pattern of a simply written board, so that it can be played before the solver has parsed it. Returns
 * undefined for any other board.
 * @param {Board} board
 * @param {WordsLanguage} language
 * @returns {string | undefined}
 */
export function readAtOnce({ text, exact }, language) {
  const typed = fold(text, language);
  if (exact) return typed;
  const items = typed.trim().split(" ");
  if (items.every((item) => /^[1-9]\d?$/.test(item) && Number(item) <= 64)) return items.map((length) => "_".repeat(Number(length))).join(" ");
  const blank = [..."_?*."].find((mark) => typed.includes(mark));
  const cells = blank + language.alphabet + (blank === "_" ? PUNCTUATION : "'");
  const isPlain = items.every((item) => item && [...item].every((cell) => cells.includes(cell)));
  if (!blank || !isPlain || /\*\*|--/.test(typed)) return undefined;
  return items.join(items.every((item) => [...item].length === 1) ? "" : " ").replaceAll(blank, "_");
}

/**
 * @param {Board} board
 * @returns {Body}
 */
export function toLink({ text, exact, wrong, given, exclude, wrongWords, category }) {
  return { [exact ? "pattern" : "board"]: text, wrong, given, exclude, wrong_words: wrongWords, category };
}

/**
 * @param {URLSearchParams} link
 * @param {WordsLanguage} language
 * @returns {Board}
 */
export function fromLink(link, language) {
  const pattern = link.get("pattern");
  return {
    text: pattern ?? link.get("board") ?? "",
    exact: pattern !== null,
    wrong: lettersOf(link.get("wrong") ?? "", language),
    given: lettersOf(link.get("given") ?? "", language),
    exclude: link.getAll("exclude"),
    wrongWords: link.getAll("wrong_words"),
    category: [link.get("category"), link.get("clue")].filter(Boolean).join(": "),
  };
}

/**
 * @param {string} text Letters in any case, with or without separators.
 * @param {WordsLanguage} language
 */
export function lettersOf(text, language) {
  return [...new Set(fold(text, language).replace(/[\s,;]/g, ""))].join("");
}
