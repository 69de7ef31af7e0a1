import assert from "node:assert/strict";
import { test } from "node:test";
import { browser, fake, tab } from "./setup.js";
import { key, Tab } from "./tab.js";

/**
 * Pastes a list as a teacher would.
 * @param {string} text
 */
async function paste(text) {
  await tab.open(fake);
  await tab.click("#guess-mode", "#open-class");
  await tab.page.$eval("textarea#class-list", (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")), text);
  await tab.expect("#word-0");
}

const table = () => tab.page.$$eval("#class-words input", (fields) => fields.map(({ value }) => value));

/**
 * Solves the word on show, which is cab or fed.
 * @param {Tab} pupil
 */
async function solve(pupil) {
  await pupil.expect("#headline", "Your move");
  await pupil.click("#ask-clue");
  await pupil.expect("#clue", "Clue:");
  const word = (await pupil.text("#clue")).includes("hire") ? "cab" : "fed";
  await pupil.type("#whole", `${word}\n`);
  await pupil.expect("#headline", "You got it");
  return word;
}

test("a teacher mends the table, and a class plays it through with clues, a score and balloons", async () => {
  await paste("fad: <img src=x> not hungry\nowl: hoots");
  assert.deepEqual(await table(), ["fad", "<img src=x> not hungry", "owl", "hoots"]);
  await tab.type("#word-0", "fed");
  await tab.click('#class-words [value="1"]', "#add-word");
  await tab.page.keyboard.type("cab");
  await tab.type("#clue-1", "<img src=x>: for hire");
  const link = await tab.sharedLink();
  assert.doesNotMatch(link, /cab|hire/);

  await tab.open(fake, link);
  await tab.expect("#summary", "Word 1 of 2");
  const first = await solve(tab);
  await tab.expect("#clue", "Clue: <img src=x>");
  await tab.page.reload();
  await tab.expect("#again", "Next word");
  await tab.click("#again");
  await tab.expect("#headline", "Your move");
  await tab.click(key("x"), "#reveal");
  const second = await solve(tab);
  assert.deepEqual([first, second].sort(), ["cab", "fed"]);
  await tab.expect("#results", `${first} 0 1 ✓ ${second} 1 2`);
  await tab.expect("#score", "Won: 2 of 2 · 1 miss · Help taken: 3");
  assert.deepEqual(await tab.page.$$eval("figure svg, main img", (pictures) => pictures.map((picture) => picture.checkVisibility())), [false, false, true]);
  await tab.click("#afresh");
  await tab.expect("#summary", "Word 1 of 2");
});

test("a link that is too long for a chat says so, and one that was cut says so on opening", async () => {
  const noise = () => crypto.randomUUID().replace(/[^a-f]/g, "");
  await paste(Array.from({ length: 150 }, () => `x${noise()}: the ${noise()} of ${noise()} and ${noise()}`).join("\n"));
  await tab.expect("#too-long", "Discord takes 2,000");
  await tab.open(fake, (await tab.sharedLink()).slice(0, 1900));
  await tab.expect("#error", "This link is damaged");
});

test("a pupil who taps New game has a way back, and no gallows", async () => {
  await paste("cab: for hire\nfed: not hungry");
  await tab.click("#play-list");
  await solve(tab);
  await tab.click("#again", "#clear");
  await tab.expect("#resume", "Back to the class list");
  await tab.clickAgain("#tiles button");
  await tab.clickAgain("#levels button");
  await tab.expect("#summary", "Easy");
  assert.equal(await tab.isShown("#gallows"), false);
  await tab.click("#to-list");
  await tab.expect("#summary", "Word 2 of 2");
});

test("two tabs share one game, so the older one erases nothing", async (t) => {
  await paste("cab: for hire\nfed: not hungry");
  const link = await tab.sharedLink();
  await tab.open(fake, "guess=");
  await tab.expect("#headline", "Your move");
  const newer = new Tab(await browser.newPage());
  t.after(() => newer.page.close());
  await newer.revisit(fake, link);
  await solve(newer);
  await newer.click("#again");

  await tab.page.bringToFront();
  await tab.expect("#summary", "Word 2 of 2");
  await tab.click(key("x"), "#open-settings");
  await tab.type("#lives-setting", "3");
  await tab.click("#save-settings");
  await newer.page.bringToFront();
  await newer.expect("#lives", "5 lives left");
  await newer.page.reload();
  await newer.expect("#summary", "Word 2 of 2");
  assert.deepEqual(newer.faults, []);
});
