import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, linkToShare, sharedLink, toLink } from "../../assets/state/link.js";
import { initial, openQuestions } from "../../assets/state/state.js";
import { setup } from "./fixture.js";

/** @param {string} link */
const open = (link) => follow(initial(setup, [], 1), link);

test("a released address reads back the same", () => {
  for (const link of [
    "",
    "board=.pp.e&wrong=xz",
    "pattern=_pp_e&wrong=xz",
    "watch=lighthouse",
    "watch=",
    "watch=red+fox&guessed=ea&paused=1&lives=9",
    "board=b____a&given=ab&exclude=bodega&exclude=bertha&wrong_words=beluga&lang=ru&lives=3&secret=tricky&prefer=a%0Ab",
    "guess=T&move=e&move=red+fox&difficulty=hard",
    "guess=&difficulty=hard",
    "lang=it",
    "guess=&list=a.b",
  ]) {
    assert.equal(toLink(open(link)), link);
  }
});

test("a request carries the settings that differ from the solver's", () => {
  assert.deepEqual(openQuestions(open("watch=a&lives=6&secret=tricky&lang=ru"))[0]?.body, { word: "a", moves: [], top: 6, lang: "ru", secret: "tricky" });
});

test("an old link to a watched game plays from its start", () => {
  const { watch } = open("watch=lighthouse");
  assert.deepEqual([watch.playing, watch.moves], [true, []]);
});

test("a challenge gives away neither moves nor preferred words", () => {
  const state = open("guess=T&move=e&lives=8&prefer=otter");
  assert.equal(sharedLink(state, { guess: "T" }, state.guess.settings), "lang=en&lives=8&guess=T");
});

test("a shared board names its language, and no preferred word", () => {
  assert.equal(linkToShare(open("board=_a_&wrong=x&clue=It+purrs&prefer=otter")), "board=_a_&wrong=x&category=It+purrs&lang=en");
});
