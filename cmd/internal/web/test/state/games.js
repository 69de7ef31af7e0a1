import assert from "node:assert/strict";
import { test } from "node:test";
import * as guess from "../../assets/state/guess.js";
import * as hint from "../../assets/state/hint.js";
import { configure, swapGames } from "../../assets/state/state.js";
import { TIMES } from "../../assets/state/store.js";
import { notice, summary } from "../../assets/state/wording.js";
import { open, PICKED } from "./fixture.js";

test("Right, Wrong and No count while the next hint loads", async (t) => {
  const tab = await open(t, "board=c_t");
  tab.store.play("hint", (state) => hint.press(state, "x"));
  tab.store.play("hint", hint.miss);
  assert.deepEqual([tab.scene.wrong, tab.scene.answer?.letter, tab.scene.waiting], ["xa", "", true]);
  tab.store.play("hint", (state) => hint.solve(state, false));
  assert.deepEqual([tab.scene.livesLeft, tab.scene.answer?.solve], [3, undefined]);
  tab.store.play("hint", (state) => hint.strike(state, "cut"));
  tab.store.play("hint", (state) => hint.solve(state, true));
  assert.deepEqual([tab.scene.pattern, tab.scene.ending, tab.scene.livesLeft], ["cut", "solved", 4]);
});

test("blanks that are marked before the hint arrives take its letter", async (t) => {
  const tab = await open(t);
  tab.store.play("hint", (state) => hint.type(state, "___"));
  tab.store.play("hint", (state) => hint.touch(state, 1));
  await tab.settle();
  tab.store.play("hint", hint.place);
  assert.equal(tab.link, "pattern=_a_");
});

test("a board that only the solver can read is shown as typed until it has, and a refused one stays so", async (t) => {
  const tab = await open(t, "board=___");
  tab.store.play("hint", (state) => hint.type(state, "word: _a_"));
  assert.deepEqual([tab.scene.pattern, tab.scene.touchable, tab.scene.answer], ["word: _a_", false, undefined]);
  await tab.settle();
  assert.equal(tab.scene.pattern, "_a_");
  tab.store.play("hint", (state) => hint.type(state, "<b>_"));
  await tab.settle();
  assert.deepEqual([tab.scene.pattern, tab.scene.failure?.text, tab.scene.answer], ["<b>_", "stray_text", undefined]);
  await tab.wait(TIMES.longestRetry);
  assert.deepEqual(tab.waiting, [], "a refusal is not asked again");
});

test("only New game ends a game, and Undo or Back returns to it", async (t) => {
  const tab = await open(t, "pattern=___&wrong=abcdef");
  tab.store.play("hint", (state) => hint.type(state, "____"));
  assert.equal(tab.scene.ending, "lost");
  for (const back of [() => tab.store.play("hint", hint.undo), () => tab.go(-1)]) {
    tab.store.play("hint", hint.restart);
    assert.equal(tab.link, "");
    back();
    assert.equal(tab.link, "board=____&wrong=abcdef");
  }
  tab.go(1);
  assert.equal(tab.link, "");
});

test("a capital I is ı in a Turkish game", async (t) => {
  const tab = await open(t, "lang=tr&board=kI_k&wrong=İ");
  tab.reload();
  assert.deepEqual([tab.scene.pattern, tab.scene.wrong], ["kı_k", "i"]);
});

test("a passing failure is asked again by itself, and a pending move can be withdrawn meanwhile", async (t) => {
  const tab = await open(t, "guess=");
  for (const letter of "xxy") tab.store.play("guess", (state) => guess.play(state, letter));
  await tab.wait(0);
  await tab.reply(0, true);
  assert.match(notice(tab.store.state, tab.scene), /pending/);
  await tab.wait(TIMES.retry);
  await tab.reply(0, true);
  tab.store.play("guess", (state) => guess.play(state, "x"));
  await tab.settle();
  assert.deepEqual([tab.scene.wrong, tab.scene.failure], ["y", undefined]);
});

test("new settings and a new difficulty wait for the next word", async (t) => {
  const tab = await open(t, "guess=");
  tab.store.play("guess", (state) => guess.play(state, "b"));
  tab.store.update((state) => configure(state, { lives: 3 }));
  await tab.settle();
  assert.deepEqual([tab.scene.pattern, tab.scene.livesLeft], ["b____", 6]);
  assert.match(notice(tab.store.state, tab.scene), /next word/);
  tab.store.play("guess", (state) => guess.reorder(state, { difficulty: "hard" }));
  tab.store.play("guess", guess.restart);
  await tab.wait(0);
  assert.deepEqual(tab.waiting[0]?.body, { difficulty: "hard", category: "", seed: 2, dealt: [PICKED], lives: 3 });
});

test("a challenge keeps the game that it replaces, and goes on when its link is opened again", async (t) => {
  const tab = await open(t, "guess=");
  tab.store.play("guess", (state) => guess.play(state, "b"));
  tab.follow("guess=zoo&lives=3");
  tab.store.play("guess", (state) => guess.play(state, "o"));
  tab.follow("guess=zoo&lives=3");
  assert.equal(tab.link, "guess=zoo&move=o&lives=3");
  tab.store.update(swapGames);
  assert.equal(tab.link, `guess=${PICKED}&move=b`);
  assert.deepEqual(tab.store.state.settings, {}, "a challenge's lives are its own");
});

test("a list is played through, each word once, with a score", async (t) => {
  const tab = await open(t, "guess=&list=a.b&lives=1");
  const play = async (/** @type {string} */ letter) => {
    tab.store.play("guess", (state) => guess.play(state, letter));
    await tab.settle();
    return summary(tab.store.state, tab.scene);
  };
  assert.equal(await play("a"), "Word 1 of 2 · Won: 1 of 1 · 0 misses · 1 life");
  tab.store.play("guess", guess.goOn);
  tab.follow("guess=&list=a.b&lives=1");
  assert.equal(await play("a"), "That was the whole list · Won: 1 of 2 · 1 miss · 1 life");
  tab.store.play("guess", guess.goOn);
  assert.equal(tab.store.state.guess.token, "a");
});

test("the hint and the review are told of a clue that was shown", async (t) => {
  const tab = await open(t, "guess=");
  tab.store.play("guess", (state) => guess.play(state, "b"));
  tab.store.play("guess", guess.askForClue);
  tab.store.play("guess", guess.askForHint);
  await tab.settle();
  assert.equal(guess.questions(tab.store.state).hint?.body.clue, "It is worn.");
  for (const letter of "adge") tab.store.play("guess", (state) => guess.play(state, letter));
  await tab.settle();
  assert.equal(guess.questions(tab.store.state).review?.body.clue_after, 1);
});
