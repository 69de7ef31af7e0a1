// A solver for the tests of the state. It guesses in alphabet order.

/** @import { Info, View } from "../../assets/protocol.js" */
/** @import { Question } from "../../assets/state/state.js" */
import assert from "node:assert/strict";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** @type {Info} */
export const info = {
  defaults: { lang: "en", alphabet: ALPHABET, strategy: "fake", secret: "any", lives: 6 },
  languages: [{ code: "ru", native_name: "Русский", alphabet: "абв" }],
  limits: { lives: 64 },
};

/**
 * @param {string} pattern
 * @param {string} [wrong]
 * @returns {View}
 */
export function viewOf(pattern, wrong = "") {
  const view = { pattern, wrong, lives_left: Math.max(0, 6 - wrong.length), solved: !pattern.includes("_"), strategy: "fake" };
  if (view.solved || !view.lives_left) return view;
  const letter = [...ALPHABET].find((open) => !(pattern + wrong).includes(open)) ?? "";
  return { ...view, answer: { letter, letters: [{ letter, chance: 0.5 }], words: [], stage: "fake" } };
}

/**
 * @param {string} secret
 * @param {string} guessed
 */
export function viewAfter(secret, guessed) {
  const pattern = [...secret].map((letter) => (guessed.includes(letter) ? letter : "_")).join("");
  return viewOf(pattern, [...guessed].filter((letter) => !secret.includes(letter)).join(""));
}

/**
 * Gives a game the reply to its question.
 * @template Game
 * @param {Game} game
 * @param {Question<Game> | undefined} question
 * @param {View | {token: string}} reply
 */
export function reply(game, question, reply) {
  assert.ok(question, "the game asks nothing");
  return question.receive(game, /** @type {never} */ (reply));
}
