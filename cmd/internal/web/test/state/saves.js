import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as guess from "../../assets/state/guess.js";
import * as hint from "../../assets/state/hint.js";
import { toLink } from "../../assets/state/link.js";
import { configure, MODES } from "../../assets/state/state.js";
import { Browser, open } from "./fixture.js";

test("games that were saved in format 1 load whole", async (t) => {
  const { device } = await open(t);
  for (const [part, item] of Object.entries(JSON.parse(readFileSync(new URL("saved-1.json", import.meta.url), "utf8")))) {
    device.setItem(`test ${part}`, JSON.stringify(item));
  }
  const { store } = new Browser(t.mock.timers, "", device);
  assert.deepEqual(MODES.map((mode) => toLink(store.state, mode)), [
    "pattern=_a_&wrong=x&exclude=bat&wrong_words=cat&category=pets&lives=8",
    "watch=zoo&guessed=a&paused=1",
    "guess=&list=a.b",
  ]);
  const { mode, pageLang, picture, settings, guess } = store.state;
  assert.deepEqual([mode, pageLang, picture, settings, guess.token, guess.moves, guess.results], ["guess", "de", "balloons", { lives: 8 }, "b", ["x"], [{ won: true, misses: 0 }]]);
});

test("a damaged game takes no other with it", async (t) => {
  const tab = await open(t, "watch=zoo&paused=1");
  t.mock.method(console, "warn", () => {});
  for (const damaged of ["{", '{"format": 1, "value": {"moves": 7}}']) {
    tab.device.setItem("test hint", damaged);
    assert.equal(new Browser(t.mock.timers, "", tab.device).link, "watch=zoo&paused=1");
  }
});

test("an older tab takes in what a newer one has saved, even if it was never told", async (t) => {
  const older = await open(t, "guess=");
  const newer = new Browser(t.mock.timers, "guess=&class=a-bc", older.device);
  await newer.settle();
  newer.store.play("guess", (state) => guess.play(state, "a"));
  await newer.settle();
  newer.store.play("guess", guess.goOn);

  older.store.update((state) => configure(state, { lives: 3 }));
  older.store.play("guess", (state) => guess.play(state, "b"));
  newer.reload();
  const { results, token, moves } = newer.store.state.guess;
  assert.deepEqual([results.length, token, moves], [1, "bc", ["b"]]);
});

test("each tab keeps its own screen", async (t) => {
  const first = await open(t, "board=___");
  new Browser(t.mock.timers, "watch=zoo", first.device);
  first.store.play("hint", (state) => hint.press(state, "x"));
  first.reload();
  assert.equal(first.link, "board=___&wrong=x");
});
