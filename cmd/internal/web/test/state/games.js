import assert from "node:assert/strict";
import { test } from "node:test";
import * as guess from "../../assets/state/guess.js";
import * as hint from "../../assets/state/hint.js";
import { configure, showScreen, swapGames } from "../../assets/state/state.js";
import { TIMES } from "../../assets/state/store.js";
import { notice, resultToShare, score } from "../../assets/state/wording.js";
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

test("New game ends a game, and Undo returns to it", async (t) => {
  const tab = await open(t, "pattern=___&wrong=ab");
  tab.store.play("hint", hint.restart);
  assert.equal(tab.link, "");
  tab.store.play("hint", hint.undo);
  assert.equal(tab.link, "pattern=___&wrong=ab");
});

test("typing over a finished board starts a new game, and one character more or less mends it", async (t) => {
  const tab = await open(t);
  const typeOn = async (/** @type {string} */ link, /** @type {string[]} */ ...texts) => {
    tab.follow(link);
    for (const text of texts) {
      tab.store.play("hint", (state) => hint.type(state, text));
      await tab.settle();
    }
    return tab.link;
  };
  assert.equal(await typeOn("pattern=cat&wrong=x", "6"), "board=6");
  assert.equal(await typeOn("pattern=___&wrong=abcdeh", "______"), "board=______");
  assert.equal(await typeOn("pattern=cat&wrong=y", "ca", "c", "", "_"), "board=_");
  assert.equal(await typeOn("pattern=c_t&wrong=x", "cat", "6"), "board=6");
  assert.equal(await typeOn("pattern=___&wrong=abcdef", "6"), "board=6");
  assert.equal(await typeOn("pattern=___&wrong=abcdeg", "____"), "board=____&wrong=abcdeg");
  assert.equal(await typeOn("pattern=ca_&wrong=x", "ca", "c", "", "_"), "board=_&wrong=x");
});

test("solved words are the earlier secrets of their language, until they are cleared", async (t) => {
  const tab = await open(t, "pattern=heron");
  const told = () => hint.question(tab.store.state)?.body.earlier;
  assert.deepEqual(hint.earlierSecrets(tab.store.state), ["heron"]);
  tab.store.play("hint", (state) => hint.type(state, "____"));
  tab.store.update((state) => configure(state, { lang: "it" }));
  assert.deepEqual(told(), []);
  tab.store.update((state) => configure(state, { lang: "en" }));
  tab.reload();
  assert.deepEqual(told(), ["heron"]);
  tab.store.play("hint", hint.forget);
  assert.deepEqual(told(), []);
});

test("a key places its letter in the marked blanks, hyphens or not, before any reply", async (t) => {
  const tab = await open(t);
  tab.store.play("hint", (state) => hint.type(state, "___-__"));
  for (const index of [0, 4]) tab.store.play("hint", (state) => hint.touch(state, index));
  tab.store.play("hint", (state) => hint.press(state, "m"));
  assert.equal(tab.link, "pattern=m__-m_");
});

test("of a free letter, only the tapped copy is taken back", async (t) => {
  const tab = await open(t, "pattern=b____a&given=ab");
  tab.store.play("hint", (state) => hint.touch(state, 1));
  tab.store.play("hint", (state) => hint.press(state, "a"));
  assert.equal(tab.link, "pattern=ba___a&given=b");
  tab.store.play("hint", (state) => hint.touch(state, 1));
  assert.equal(tab.link, "pattern=b____a&given=ba");
});

test("letters are folded by the solver's table", async (t) => {
  const tab = await open(t);
  tab.follow("board=É___&given=é");
  assert.deepEqual([tab.scene.pattern, tab.scene.canPress("e"), hint.question(tab.store.state)?.body.given], ["e___", true, "e"]);
});

test("a link's settings are its own game's, even after the person changes another", async (t) => {
  const tab = await open(t, "board=___&lang=it&lives=8");
  tab.store.update((state) => configure(state, { secret: "tricky" }));
  assert.equal(tab.link, "board=___&lang=it&lives=8&secret=tricky");
  tab.store.play("hint", hint.restart);
  assert.equal(tab.link, "secret=tricky");
});

test("Back returns to the last screen, and changes no game", async (t) => {
  const tab = await open(t, "board=___");
  tab.store.play("hint", (state) => hint.press(state, "x"));
  tab.store.update((state) => showScreen(state, "watch"));
  tab.go(-1);
  assert.deepEqual([tab.link, tab.entries.length], ["board=___&wrong=x", 2]);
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
  assert.match(notice(tab.store.state, tab.scene), /will count/);
  await tab.wait(TIMES.retry);
  await tab.reply(0, true);
  tab.store.play("guess", (state) => guess.play(state, "x"));
  await tab.settle();
  assert.deepEqual([tab.scene.wrong, tab.scene.failure], ["y", undefined]);
});

test("new settings wait for the next word", async (t) => {
  const tab = await open(t, "guess=");
  tab.store.play("guess", (state) => guess.play(state, "b"));
  tab.store.update((state) => configure(state, { lives: 3 }));
  await tab.settle();
  assert.deepEqual([tab.scene.pattern, tab.scene.livesLeft], ["b____", 6]);
  assert.match(notice(tab.store.state, tab.scene), /next word/);
  tab.store.play("guess", (state) => guess.deal(state, { difficulty: "hard", category: "" }));
  await tab.wait(0);
  assert.deepEqual(tab.waiting[0]?.body, { difficulty: "hard", category: "", seed: 3, dealt: [PICKED], lives: 3 });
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
    return score(tab.store.state.guess, tab.scene.say);
  };
  for (const help of [guess.askForClue, guess.askForHint, guess.askForHint]) tab.store.play("guess", help);
  assert.equal(await play("a"), "Won: 1 of 1 · 0 misses · Help taken: 2");
  tab.store.play("guess", guess.goOn);
  tab.follow("guess=&list=a.b&lives=1");
  assert.equal(await play("a"), "Won: 1 of 2 · 1 miss · Help taken: 2");
  tab.store.play("guess", guess.goOn);
  assert.equal(tab.store.state.guess.token, "a");
});

test("a pupil's list outlasts other games, which have no gallows, and its link leads back to it", async (t) => {
  const tab = await open(t, "guess=&class=ab-cd");
  tab.store.play("guess", (state) => guess.play(state, "a"));
  for (const letter of "xy") {
    tab.store.play("guess", (state) => guess.deal(state, guess.USUAL));
    await tab.settle();
    tab.store.play("guess", (state) => guess.play(state, letter));
  }
  assert.equal(tab.store.state.picture, "balloons");
  tab.follow("guess=&class=ab-cd");
  assert.deepEqual(tab.store.state.guess.moves, ["a"]);
  tab.store.play("guess", guess.startAfresh);
  assert.deepEqual([tab.store.state.guess.moves, tab.store.state.guess.earlier?.moves], [[], ["a"]]);
});

test("wins make a streak, which a word that is given up ends, and a result is shared without its letters", async (t) => {
  const tab = await open(t, "guess=");
  const play = async (/** @type {string} */ letters) => {
    await tab.settle();
    for (const letter of letters) tab.store.play("guess", (state) => guess.play(state, letter));
    await tab.settle();
  };
  await play(PICKED);
  tab.store.play("guess", guess.goOn);
  await play(`x${PICKED}`);
  assert.equal(resultToShare(tab.store.state, tab.scene), "Hangman · Normal\n🟥🟩🟩🟩🟩🟩\n1 miss · Wins in a row: 2");
  tab.store.play("guess", guess.goOn);
  await play("x");
  tab.store.play("guess", (state) => guess.deal(state, guess.USUAL));
  assert.equal(guess.streakOf(tab.store.state.guess), 0);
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
