import assert from "node:assert/strict";
import { test } from "node:test";
import { fake, small, tab } from "./setup.js";
import { blank, PHONE, PHONE_ON_ITS_SIDE } from "./tab.js";

/**
 * Holds that each element is wholly on the screen, and under nothing, without scrolling.
 * @param {...string} selectors
 */
async function expectInView(...selectors) {
  for (const selector of selectors) {
    await tab.expect(selector);
    const seen = await tab.page.$eval(selector, (element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      return scrollY === 0 && [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    });
    assert.ok(seen, `${selector} is out of view`);
  }
}

test("on a phone, the move, its chance, the best words, the keys and the ending are in view", async () => {
  await tab.open(small, "board=_at", PHONE);
  await expectInView("#words", "#verdict", "#place", "#win", "#keys");
  await tab.open(small, "watch=sat&guessed=at&paused=1", PHONE);
  await expectInView("#words", "#verdict", "#next", "#log");
  await tab.open(fake, "board=___&wrong=abcdef", PHONE);
  await expectInView("#new-game", "#verdict");
});

test("on a phone on its side, the board, the hint and the keys are in view together", async () => {
  await tab.open(small, "board=_at", PHONE_ON_ITS_SIDE);
  await tab.expect("#headline", "Guess");
  await expectInView("#board", "#verdict", "#place", "#keys");
  await tab.open(small, "guess=", PHONE_ON_ITS_SIDE);
  await tab.expect("#headline", "Your move");
  await expectInView("#board", "#verdict", "#whole", "#keys");
});

test("a double tap on the last Place is one move", async () => {
  await tab.open(fake, "board=c_t&wrong=x", PHONE);
  await tab.expect("#headline", "Guess A");
  await tab.click(blank(1));
  const box = await (await tab.page.$("#place"))?.boundingBox();
  assert.ok(box);
  const tap = () => tab.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await tap();
  await tab.expect("#headline", "Solved");
  await tap();
  assert.equal(await tab.link(), "pattern=cat&wrong=x");
});

test("a long word keeps to one line, and nothing scrolls sideways", async () => {
  await tab.open(fake, `board=${"_".repeat(20)}`, PHONE);
  await tab.expect("#headline", "Guess A");
  assert.equal(await tab.page.$$eval(".cell", (cells) => new Set(cells.map((cell) => cell.getBoundingClientRect().top)).size), 1);

  await tab.open(fake, `board=${"_".repeat(45)}+___`, { width: 320, height: 600 });
  await tab.expect("#headline", "Guess A");
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
});
