/** @import { TestContext } from "node:test" */
/** @import { Body, Outcome } from "../../assets/protocol.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as hint from "../../assets/state/hint.js";
import { follow } from "../../assets/state/link.js";
import { sceneOf } from "../../assets/state/scene.js";
import { initial } from "../../assets/state/state.js";
import { MAX_TRIES, Store, TIMES } from "../../assets/state/store.js";
import { info, viewAfter, viewOf } from "./fixture.js";

/** @type {Outcome} */
const DOWN = { failure: { message: "down", kind: "passing" } };

/**
 * Opens a link, with a clock and a solver that the test controls.
 * @param {TestContext} t
 * @param {string} link
 */
function open(t, link) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  /** @type {{body: Body, end: (outcome: Outcome) => void}[]} */
  const asked = [];
  const store = new Store(initial(info), (_, body) => new Promise((end) => asked.push({ body, end })), () => {});
  const wait = (milliseconds = 0) => t.mock.timers.tick(milliseconds);
  const answer = async (/** @type {Outcome} */ outcome, index = -1) => {
    asked.at(index)?.end(outcome);
    await new Promise(setImmediate);
  };
  store.update((state) => follow(state, link));
  wait();
  return { store, asked, wait, answer };
}

test("a late reply never replaces a newer one", async (t) => {
  const { store, wait, answer } = open(t, "pattern=__");
  store.play("hint", (game) => hint.press(game, "a"));
  wait();
  await answer({ reply: viewOf("__", "a") }, 1);
  await answer({ reply: viewOf("__") }, 0);
  assert.equal(sceneOf(store.state).answer?.letter, "b");
});

test("keystrokes wait for a pause", (t) => {
  const { store, asked, wait } = open(t, "");
  for (const text of ["_", "__", "___"]) {
    store.play("hint", (game) => hint.type(game, text));
    wait(TIMES.typing - 1);
  }
  wait(1);
  assert.deepEqual(asked.map(({ body }) => body.board), ["___"]);
});

test("a refusal keeps the board and its lives, and is not asked again unbidden", async (t) => {
  const { store, asked, wait, answer } = open(t, "board=_a_&wrong=xyz");
  await answer({ failure: { message: "no", kind: "refused" } });
  wait(10 * TIMES.retry);
  const { pattern, livesLeft } = sceneOf(store.state);
  assert.deepEqual([pattern, livesLeft, store.state.failure?.message, asked.length], ["_a_", 3, "no", 1]);
  store.retry();
  wait();
  assert.equal(asked.length, 2);
});

test("a watched game resumes after a failure", async (t) => {
  const { store, asked, wait, answer } = open(t, "watch=cab");
  await answer({ reply: viewAfter("cab", "") });
  wait(TIMES.pace);
  wait();
  await answer(DOWN);
  assert.equal(sceneOf(store.state).pattern, "___");
  wait(TIMES.retry);
  await answer({ reply: viewAfter("cab", "a") });
  assert.equal(store.state.failure, undefined);
  wait(TIMES.pace);
  wait();
  assert.deepEqual(asked.map(({ body }) => body.guessed), ["", "a", "a", "ab"]);
});

test("a solver that stays down is left alone in the end", async (t) => {
  const { asked, wait, answer } = open(t, "board=__");
  for (let i = 0; i < 2 * MAX_TRIES; i++) {
    await answer(DOWN);
    wait(TIMES.retry);
  }
  assert.equal(asked.length, MAX_TRIES);
});

test("a watched game stands still while another mode is on show", async (t) => {
  const { store, wait, answer } = open(t, "watch=cab");
  await answer({ reply: viewAfter("cab", "") });
  store.update((state) => ({ ...state, mode: "hint" }));
  wait(10 * TIMES.pace);
  assert.deepEqual(store.state.watch.guessed, []);
});
