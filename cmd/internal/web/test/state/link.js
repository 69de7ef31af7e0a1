import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeLink, follow, toLink } from "../../assets/state/link.js";
import { initial, request } from "../../assets/state/state.js";
import { info } from "./fixture.js";

/** @param {string} link */
const open = (link) => follow(initial(info), link);

test("an address reads back the same", () => {
  for (const link of [
    "",
    "board=.pp.e&wrong=xz",
    "pattern=_pp_e&wrong=xz",
    "watch=lighthouse",
    "watch=",
    "watch=red+fox&guessed=ea&paused=1&lives=9",
    "board=b____a&given=ab&exclude=bodega&exclude=bertha&wrong_words=beluga&lang=ru&lives=3&secret=tricky&prefer=a%0Ab",
    "guess=T&move=e&move=red+fox&difficulty=hard",
  ]) {
    assert.equal(toLink(open(link)), link);
  }
});

test("a request carries the settings that differ from the solver's", () => {
  assert.deepEqual(request(open("watch=a&lives=6&secret=tricky&lang=ru"))?.body, { word: "a", guessed: "", secret: "tricky", lang: "ru" });
});

test("an old link to a watched game plays from its start", () => {
  const { watch } = open("watch=lighthouse");
  assert.deepEqual([watch.playing, watch.guessed], [true, []]);
});

test("a challenge gives away neither moves nor preferred words", () => {
  assert.equal(challengeLink(open("guess=T&move=e&lives=8&prefer=otter")), "guess=T&lang=en&lives=8");
});
