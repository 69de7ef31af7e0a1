import assert from "node:assert/strict";
import { test } from "node:test";
import * as guess from "../../assets/state/guess.js";
import { reply, viewAfter } from "./fixture.js";

/** @param {string} secret */
function start(secret) {
  const picked = reply(guess.initial, guess.question(guess.initial), { token: "T" });
  return reply(picked, guess.question(picked), { ...viewAfter(secret, ""), answer: undefined });
}

test("the solver's move is asked for only on request", () => {
  assert.equal(guess.question(start("cab")), undefined);
  assert.equal(guess.question(guess.askForHint(start("cab")))?.body.hint, true);
});

test("a slip loses no later move", () => {
  const queued = ["toolong", "a", "a"].reduce(guess.play, start("cab"));
  const game = guess.question(queued)?.refuse?.(queued, "too long");
  assert.ok(game);
  assert.deepEqual([game.slip, game.queue, guess.question(game)?.body.moves], ["too long", ["a"], ["a"]]);
});

test("moves after the end are dropped, and the review follows", () => {
  const queued = ["a", "b"].reduce(guess.play, start("a"));
  const game = reply(queued, guess.question(queued), viewAfter("a", "a"));
  assert.deepEqual([guess.question(game)?.route, game.moves, game.queue], ["review", ["a"], []]);
  assert.equal(guess.play(game, "c"), game);
});
