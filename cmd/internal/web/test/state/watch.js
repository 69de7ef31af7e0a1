import assert from "node:assert/strict";
import { test } from "node:test";
import * as watch from "../../assets/state/watch.js";
import { reply, viewAfter } from "./fixture.js";

/**
 * Answers until the game asks no more.
 * @param {watch.Game} game
 * @returns {watch.Game}
 */
function settle(game) {
  const question = watch.question(game);
  return question ? settle(reply(game, question, viewAfter(game.word, game.guessed.join("")))) : game;
}

/** @param {string} word */
const start = (word) => watch.start(watch.type(watch.initial, word));

test("quick clicks on Next all count, up to the end of the game", () => {
  const thrice = (/** @type {watch.Game} */ game) => settle(watch.next(watch.next(watch.next(game))));
  assert.deepEqual(thrice(start("face")).guessed, ["a", "b", "c"]);
  const ended = thrice(start("ab"));
  assert.deepEqual([ended.guessed, ended.queued], [["a", "b"], 0]);
});

test("Back cancels a Next that still waits", () => {
  assert.deepEqual(settle(watch.back(watch.next(watch.next(start("face"))))).guessed, ["a"]);
});

test("a half-typed word is not played", () => {
  assert.equal(watch.question(watch.type(watch.initial, "ligh")), undefined);
});

test("a new word shows nothing of the last", () => {
  const solved = settle(watch.next(start("a")));
  assert.ok(watch.isFinished(solved));
  assert.equal(watch.start(watch.type(solved, "zoo")).view, undefined);
});
