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
  const link = await tab.page.$eval("input#shared-link", (field) => new URL(field.value).hash.slice(1));
  assert.doesNotMatch(link, /zebra/);

  await tab.open(fake, link);
  await tab.expect("#caption", "5 letters");
  assert.equal(await tab.page.$eval("#words", (words) => words.childElementCount), 0);
  await tab.click(key("e"));
  await tab.expect("#board", "E");
  await tab.click("#ask");
  await tab.expect("#headline", "Guess A");
  await tab.type("#whole", "toolong\n");
  await tab.expect("#notice", "cost nothing");
  await tab.type("#whole", "Q \n");
  await tab.expect("#log", "E hit Q missed");
  await tab.type("#whole", "cobra\n");
  await tab.expect("#lives", "4 lives left");
  await tab.type("#whole", "Cobra\n");
  await tab.expect("#notice", "cobra was tried before");
  await tab.page.reload();
  await tab.expect("#log", "E hit Q missed cobra missed");
  await tab.type("#whole", "zebra\n");
  await tab.expect("#headline", "You got it");
  await tab.expect("#review", "_____ E hit Lucky It had a chance of 17%, and the solver’s A had 50%. _e___ Q missed Poor");
  assert.equal(await tab.focused(), "verdict");
});

test("a damaged challenge says so", async () => {
  await tab.open(fake, "guess=abcdefghij");
  await tab.expect("#error", "damaged");
});

test("after a difficulty is chosen, a typed letter is a guess", async () => {
  await tab.open(fake, "guess=");
  await tab.click('#difficulty [value="hard"]');
  await tab.press("E");
  await tab.expect("#log", "E hit");
  assert.match(await tab.link(), /&move=e&difficulty=hard$/);
});

test("a game outlasts other screens, Back, a reload, an example link and new lives", async () => {
  await tab.open(fake, "guess=&lives=7");
  await tab.click(key("x"), "#watch-mode", "#guess-mode", key("y"));
  await tab.back();
  await tab.back();
  await tab.click("#hint-mode");
  await tab.page.reload();
  await tab.click("#intro a", "#guess-mode", "#open-settings");
  await tab.type("#lives-setting", "3");
  await tab.click("#save-settings");
  await tab.expect("#notice", "next word");
  await tab.revisit(fake);
  await tab.expect("#log", "X missed Y missed");
  await tab.expect("#lives", "5 lives left");
});

test("a class plays a pasted list through, with clues, a score and balloons", async () => {
  await tab.open(fake, "guess=");
  await tab.click("#open-class");
  await tab.type("#class-list", "cab: <img src=x> for hire\nfed: <img src=x> not hungry");
  await tab.expect("#class-words", "<img src=x> not hungry");
  await tab.settle();
  const link = await tab.page.$eval("input#shared-link", (field) => new URL(field.value).hash.slice(1));
  assert.doesNotMatch(link, /cab|hire/);

  await tab.open(fake, link);
  const seen = [];
  for (const place of ["Word 1 of 2", "Word 2 of 2"]) {
    await tab.expect("#summary", place);
    await tab.expect("#ask-clue");
    await tab.click("#ask-clue", "#reveal");
    await tab.expect("#clue", "Clue: <img src=x>");
    await tab.expect("#log", "shown");
    seen.push((await tab.text("#clue")).includes("hire") ? "cab" : "fed");
    await tab.type("#whole", `${seen.at(-1)}\n`);
    await tab.expect("#headline", "You got it");
    await tab.page.reload();
    await tab.expect("#again");
    if (seen.length === 1) await tab.click("#again");
  }
  await tab.expect("#summary", "That was the whole list · Won: 2 of 2");
  assert.deepEqual(seen.sort(), ["cab", "fed"]);
  assert.deepEqual(await tab.page.$$eval("figure svg, main img", (pictures) => pictures.map((picture) => picture.checkVisibility())), [false, true]);
});
