import assert from "node:assert/strict";
import { test } from "node:test";
import { browserName } from "./find.js";
import { fake, tab } from "./setup.js";
import { blank, key } from "./tab.js";

test("the computer picks a word, and the person can lose it", async () => {
  await tab.open(fake, "guess=");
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
  const link = await tab.challenge(fake, "zebra");
  assert.doesNotMatch(link, /zebra/);

  await tab.open(fake, link);
  await tab.expect("#caption", "5 letters");
  assert.equal(await tab.page.$eval("#words", (words) => words.childElementCount), 0);
  await tab.click(key("e"));
  await tab.expect("#board", "E");
  await tab.click("#ask");
  await tab.expect("#headline", "Guess A");
  await tab.type("#whole", "toolong\n");
  await tab.expect("#notice", "did not count");
  await tab.type("#whole", "Q \n");
  await tab.expect("#log", "E hit Q missed");
  await tab.type("#whole", "cobra\n");
  await tab.expect("#lives", "4 lives left");
  await tab.expect("#notice", "It is not “cobra”");
  await tab.type("#whole", "Cobra\n");
  await tab.expect("#notice", "cobra was tried before");
  await tab.page.reload();
  await tab.expect("#log", "E hit Q missed cobra missed");
  await tab.type("#whole", "zebra\n");
  await tab.expect("#headline", "You got it");
  await tab.expect("#review", "_____ E hit Lucky It had a chance of 17%, and the solver’s A had 50%. _e___ Q missed Poor");
  assert.equal(await tab.focused(), "verdict");
  await tab.expect("#score", "Wins in a row: 1");
  await tab.click("#share-result");
  await tab.expect("#sent");
  const result = await tab.page.$eval("textarea#sent", (field) => field.value);
  assert.match(result, /🟩🟥🟥🟩\n2 misses · Help taken: 1/);
  assert.doesNotMatch(result, /zebra|cobra/i);
});

test("a damaged challenge says so", async () => {
  await tab.open(fake, "guess=abcdefghij");
  await tab.expect("#error", "damaged");
});

test("letters turn over, a miss shakes and a win is celebrated, unless the person wants no motion", { skip: browserName !== "chromium" }, async (t) => {
  t.after(() => tab.page.emulateMediaFeatures([]));
  for (const [value, wanted] of /** @type {const} */ ([["no-preference", ["fall", "hop", "shake", "turn"]], ["reduce", []]])) {
    await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
    await tab.open(fake, "board=a__");
    const seen = new Set();
    for (const taps of [[key("x")], [blank(1), key("c")], [blank(2), key("t")]]) {
      await tab.page.$$eval(taps.join(), (buttons) => buttons.forEach((button) => /** @type {HTMLElement} */ (button).click()));
      const names = await tab.page.evaluate(() => document.getAnimations().map((animation) => (animation instanceof CSSAnimation ? animation.animationName : "")));
      for (const name of names.filter(Boolean)) seen.add(name);
    }
    assert.deepEqual([...seen].sort(), wanted);
  }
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
