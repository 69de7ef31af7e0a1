// The board of "Get a hint", as it follows from the person's moves alone.

/** @import { Body } from "../protocol.js" */
import { localeOf } from "./settings.js";

/**
 * @typedef {object} Board
 * @property {string} text What the input holds.
 * @property {boolean} exact The page wrote the text, so it must not be read anew: a solved yo-yo has no blank.
 * @property {string} wrong
 * @property {string} given Letters shown for free, which blanks may still hold.
 * @property {string[]} exclude Words struck out, at no cost.
 * @property {string[]} wrongWords Words guessed and wrong, at a life each.
 * @property {string} category
 *
 * @typedef {{kind: "type" | "give" | "categorise", text: string}
 *   | {kind: "write", pattern: string, letters: string}
 *   | {kind: "miss" | "forgive", letter: string}
 *   | {kind: "strike" | "fail" | "restore", word: string}} Move
 *   A write places or lifts letters, and holds the pattern that it leaves.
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
    case "write":
      return { ...board, text: move.pattern, exact: true, given: [...board.given].filter((letter) => !move.letters.includes(letter)).join("") };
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
 * A miss that has no key in the game's language is set aside, and counts again in one that has.
 * @param {Board} board
 * @param {string} alphabet
 * @returns {Board}
 */
export function onKeys(board, alphabet) {
  return { ...board, wrong: [...board.wrong].filter((letter) => alphabet.includes(letter)).join("") };
}

/**
 * Reads the plainest boards, so that they can be played before the solver has read them.
 * @param {Board} board
 * @param {string} alphabet
 * @returns {string | undefined}
 */
export function readAtOnce({ text, exact }, alphabet) {
  const typed = text.toLocaleLowerCase(localeOf(alphabet));
  if (exact) return typed;
  const items = typed.trim().split(" ");
  if (items.every((item) => /^[1-9]\d?$/.test(item) && Number(item) <= 64)) return items.map((length) => "_".repeat(Number(length))).join(" ");
  const blank = [..."_?*."].find((mark) => typed.includes(mark));
  const isPlain = items.every((item) => item && [...item].every((cell) => cell === blank || cell === "'" || alphabet.includes(cell)));
  if (!blank || !isPlain || typed.includes("**")) return undefined;
  return items.join(items.every((item) => [...item].length === 1) ? "" : " ").replaceAll(blank, "_");
}

/**
 * The address and the request name a board alike.
 * @param {Board} board
 * @returns {Body}
 */
export function toLink({ text, exact, wrong, given, exclude, wrongWords, category }) {
  return { [exact ? "pattern" : "board"]: text, wrong, given, exclude, wrong_words: wrongWords, category };
}

/**
 * @param {URLSearchParams} link
 * @param {string} alphabet
 * @returns {Board}
 */
export function fromLink(link, alphabet) {
  const pattern = link.get("pattern");
  return {
    text: pattern ?? link.get("board") ?? "",
    exact: pattern !== null,
    wrong: lettersOf(link.get("wrong") ?? "", alphabet),
    given: lettersOf(link.get("given") ?? "", alphabet),
    exclude: link.getAll("exclude"),
    wrongWords: link.getAll("wrong_words"),
    category: link.get("category") ?? "",
  };
}

/**
 * @param {string} text Letters in any case, with or without separators.
 * @param {string} alphabet
 */
export function lettersOf(text, alphabet) {
  return [...new Set(text.toLocaleLowerCase(localeOf(alphabet)).replace(/[\s,;]/g, ""))].join("");
}
