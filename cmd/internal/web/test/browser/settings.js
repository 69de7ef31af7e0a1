import assert from "node:assert/strict";
import { test } from "node:test";
import { small, tab } from "./setup.js";
import { key } from "./tab.js";

test("the settings reach the solver and the address", async () => {
  await tab.open(small, "board=b____a");
  await tab.click("#open-settings");
  await tab.type("#lives-setting", "9");
  await tab.type("#given", "ab");
  await tab.click("#save-settings");
  await tab.expect("#words li", "banana");
  await tab.expect("#lives", "9 lives left");

  await tab.click("#clear");
  await tab.page.select("#lang", "de");
  await tab.click("#open-settings", "#tricky", "#save-settings");
  await tab.type("#typed", "b_r");
  await tab.expect("#words li", "bär");
  assert.equal(await tab.link(), "board=b_r&lang=de&lives=9&secret=tricky");
  await tab.page.reload();
  await tab.expect("#lang-name", "Deutsch");
  await tab.expect("#summary", "9 lives · They picked a hard one");
  await tab.expect(`${key("ä")}.suggested`);
});

test("preferred words come first", async () => {
  await tab.open(small, "board=_at");
  await tab.click("#open-settings");
  await tab.type("#prefer", "vat");
  await tab.click("#save-settings");
  await tab.expect("#words li", "vat");
});

test("a word is struck out and brought back, and a sure one is offered", async () => {
  await tab.open(small, "board=_ox");
  await tab.expect("#words", "box");
  await tab.click('#words [value="box"]');
  await tab.expect("#solution", "Solve it: fox");
  await tab.clickAgain("#wrong");
  await tab.expect("#lives", "5 lives left");
  await tab.clickAgain('#struck [value="fox"]');
  await tab.expect("#lives", "6 lives left");
  await tab.clickAgain("#wrong");
  await tab.clickAgain('#struck [value="box"]');
  await tab.expect("#solution", "Solve it: box");
  await tab.clickAgain("#right");
  await tab.expect("#detail", "“box”, with 1 miss");
});

test("each word of a phrase has its own candidates", async () => {
  await tab.open(small, "board=r_d+_ox");
  await tab.expect("#parts", "r_d red");
  await tab.expect("#parts", "fox");
});

test("a board that no known word fits says so, with the slip that would explain it", async () => {
  await tab.open(small, "board=lighth_use&wrong=o");
  await tab.expect("#detail", "No known word fits.");
  await tab.expect("#note", "“lighthouse” would fit if O were not a miss.");
  assert.doesNotMatch(await tab.text("main"), /of winning/);
});

test("one box takes a category or a clue, and the answer says how it was read", async () => {
  await tab.open(small, "board=_at");
  assert.deepEqual(await tab.page.$$eval("#categories option", (options) => options.map(({ value }) => value)), ["pets"]);
  const tell = async (/** @type {string} */ text) => {
    await tab.click("#change");
    await tab.type("#told", `${text}\n`);
  };
  await tell("birds");
  await tab.expect("#note", "no such category or clue, so the solver plays without");
  await tell("It likes milk");
  await tab.expect("#understood", "Clue: It likes milk");
  await tell("Pets");
  await tab.expect("#understood", "Category: pets");
});

test("a category is chosen from tiles, and then a level", async () => {
  await tab.open(small);
  await tab.click("#guess-mode", '#tiles [value="pets"]');
  await tab.clickAgain('#levels [value="hard"]');
  await tab.expect("#summary", "Pets · Hard");
  await tab.press("C", "r", "a", "t");
  await tab.expect("#headline", "You got it");
});
