import assert from "node:assert/strict";
import { test } from "node:test";
import { fake, tab } from "./setup.js";
import { key } from "./tab.js";

test("the computer picks a word, and the person can lose it", async () => {
  await tab.open(fake);
  await tab.click("#guess-mode");
  await tab.expect("#headline", "Your move");
  await tab.press("u", "v", "w", "x", "y", "z", "a");
  await tab.expect("#detail", "The secret was");
  await tab.expect("#comparison", "the solver gets it");
  assert.equal((await tab.page.$$("#review tr")).length, 6);
  await tab.click("#again");
  await tab.expect("#headline", "Your move");
  await tab.expect("#lives", "6 lives left");
});

test("a friend follows a challenge, takes a hint and reads the review", async () => {
  await tab.open(fake, "guess=");
  await tab.expect("#headline", "Your move");
  await tab.click("#open-invitation");
  await tab.type("#own-word", "zebra");
  await tab.settle();
  const link = await tab.page.$eval("input#challenge-link", (field) => new URL(field.value).hash.slice(1));
  assert.doesNotMatch(link, /zebra/);

  await tab.open(fake, link);
  await tab.expect("#caption", "5 letters");
  assert.equal(await tab.page.$eval("#words", (words) => words.childElementCount), 0);
  await tab.click(key("e"));
  await tab.expect("#board", "E");
  await tab.click("#ask");
  await tab.expect("#headline", "Guess A");
  await tab.type("#whole", "toolong\n");
  await tab.expect("#error", " ");
  await tab.page.reload();
  await tab.expect("#log", "E hit");
  await tab.expect("#lives", "6 lives left");
  await tab.type("#whole", "zebra\n");
  await tab.expect("#headline", "You got it");
  await tab.expect("#review", "_____ E hit 17% A hit 50% _e___ zebra hit A hit 50%");
  assert.equal(await tab.focused(), "verdict");
});

test("a damaged challenge says so", async () => {
  await tab.open(fake, "guess=abcdefghij");
  await tab.expect("#error", "damaged");
});
