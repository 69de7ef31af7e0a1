// What is on the table, in one shape for all three modes. The views draw this, and decide nothing about the game.

/** @import { Answer, View } from "../protocol.js" */
/** @import { State } from "./state.js" */
import { isOver } from "../protocol.js";
import * as hint from "./hint.js";

/**
 * @typedef {object} Scene
 * @property {string} pattern Empty while there is no board.
 * @property {string} wrong
 * @property {number} livesLeft
 * @property {"solved" | "lost"} [ending]
 * @property {string} [secret] Set only with the ending.
 * @property {Answer} [answer] While the next is awaited, this is the last one.
 * @property {string} [latest] The letter last played.
 * @property {{move: string, hit: boolean}[]} log The moves so far, where their order is known.
 * @property {(letter: string) => boolean} canPress
 */

/**
 * @param {State} state
 * @returns {Scene}
 */
export function sceneOf(state) {
  const { lives } = state.settings;
  switch (state.mode) {
    case "hint":
      return hintScene(state.hint, lives, state.failure !== undefined);
    case "watch":
      return refereedScene(state.watch.view, state.watch.shown, lives);
    case "guess": {
      const { view, moves } = state.guess;
      const canPress = (/** @type {string} */ letter) => view !== undefined && !isOver(view) && !moves.includes(letter);
      return { ...refereedScene(view, moves, lives), canPress };
    }
  }
}

/**
 * The board and its lives are the person's own, so they show whether or not the solver answers.
 * @param {hint.Game} game
 * @param {number} lives
 * @param {boolean} failed The last answer is of another board, and no newer one is near.
 * @returns {Scene}
 */
function hintScene(game, lives, failed) {
  const { board, view } = game;
  const finished = hint.isFinished(game);
  return {
    pattern: board.pattern || view?.pattern || board.text.trim().toLowerCase(),
    wrong: board.wrong,
    livesLeft: game.answered && view ? view.lives_left : Math.max(0, lives - [...board.wrong].length - board.wrongWords.length),
    ending: hint.ending(game),
    answer: finished || failed ? undefined : view?.answer,
    log: [],
    canPress: (letter) => !finished && (hint.isOpen(game, letter) || (board.wrong.includes(letter) && !game.choosing)),
  };
}

/**
 * A game whose secret the solver's side knows, and whose board it therefore keeps.
 * @param {View | undefined} view
 * @param {string[]} moves
 * @param {number} lives
 * @returns {Scene}
 */
function refereedScene(view, moves, lives) {
  const canPress = () => false;
  if (!view) return { pattern: "", wrong: "", livesLeft: lives, log: [], canPress };
  const hit = (/** @type {string} */ move, /** @type {number} */ index) =>
    [...move].length === 1 ? !view.wrong.includes(move) : view.solved && index === moves.length - 1;
  const log = moves.map((move, index) => ({ move, hit: hit(move, index) }));
  const scene = { pattern: view.pattern, wrong: view.wrong, livesLeft: view.lives_left, answer: view.answer, latest: moves.at(-1), log, canPress };
  return isOver(view) ? { ...scene, ending: view.solved ? "solved" : "lost", secret: view.secret } : scene;
}
