import assert from "node:assert/strict";
import { test } from "node:test";
import { fake, small, tab } from "./setup.js";
import { blank, LANGUAGES, PHONE } from "./tab.js";

const SIZES = [[320, 500], [360, 640], [375, 553], [844, 340], [500, 320]].map(([width = 0, height = 0]) => ({ width, height }));

/** Runs in the browser. It names what is out of view, covered, too small to tap, or too narrow for its text. */
function layoutFaults() {
  const leastTarget = 40;
  const shown = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const faults = [];
  for (const element of ["#board", "#drawing", "#headline", "#actions", "#keys", "#language"].map((selector) => document.querySelector(selector))) {
    const { left = 0, right = 0, top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
    const isInside = left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight && bottom - top >= 16;
    if (!isInside || !element?.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))) faults.push(`${element?.id} is out of view`);
  }
  for (const control of shown("header :is(button, select), #game :is(button, input):not(.cell)")) {
    const { width, height } = control.getBoundingClientRect();
    // Four rows of keys must hold the whole alphabet.
    const keys = control.closest("#keys");
    const allowed = keys ? Math.min(leastTarget, keys.clientWidth / Math.max(7, Math.ceil(keys.childElementCount / 4)) - 3) : leastTarget;
    if (height < leastTarget - 0.5 || width < allowed - 0.5) faults.push(`${control.id || control.textContent} is ${width} by ${height}`);
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) faults.push(`${control.id} is too narrow`);
  }
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** @param {string} state Its name, for a failure. */
async function expectWholeGameInView(state) {
  await tab.settle();
  for (const size of SIZES) {
    await tab.page.setViewport(size);
    assert.deepEqual(await tab.page.evaluate(layoutFaults), [], `${state}, at ${size.width} by ${size.height}`);
  }
}

/**
 * @param {string} route
 * @param {object} body
 * @returns {Promise<string>}
 */
async function tokenFrom(route, body) {
  return (await (await fetch(`${fake}/page/${route}`, { method: "POST", body: JSON.stringify(body) })).json()).token;
}

for (const lang of LANGUAGES) {
  test(`the board, the picture, the move and the keys fit a small phone together, in ${lang}`, async () => {
    const list = await tokenFrom("class", { text: "cabbage: A round green vegetable that has many thick leaves" });
    await tab.open(fake, `pattern=solved&lang=${lang}`, PHONE);
    await tab.setPageLang(lang);
    await tab.page.select("#lang", lang);
    await tab.click("#new-game");
    await tab.type("#typed", "12");
    await expectWholeGameInView("a board that is being typed, after a solved one");
    await tab.press("Enter");
    await expectWholeGameInView("a word");
    for (const phrase of ["5+5+5", "3+5+5+3+5+4"]) {
      await tab.revisit(fake, `board=${phrase}&category=Animals&lang=${lang}`);
      await expectWholeGameInView(`the phrase ${phrase}`);
    }
    await tab.revisit(fake, `watch=${lang === "ru" ? "выдра" : "otter"}&paused=1&lang=${lang}`);
    await expectWholeGameInView("watching");
    await tab.revisit(fake, `guess=&class=${list}`);
    await tab.expect("#board .cell");
    await expectWholeGameInView("a class's word");
    await tab.click("#ask-clue", "#ask");
    await expectWholeGameInView("a class's word, with a clue and a hint");
  });
}

test("on a phone the reasons are one tap away, and no answer breaks into lines", async () => {
  await tab.open(small, "board=lighth_use", { width: 320, height: 500 });
  await tab.setPageLang("de");
  await tab.expect("#headline", "Rate");
  assert.equal(await tab.isShown("#reasons"), false);
  await tab.tap("#why");
  await tab.expect("#words", "lighthouse");
  assert.equal(await tab.page.$eval("#words .name", (name) => name.getClientRects().length), 1);
  await tab.press("Escape");
  assert.deepEqual([await tab.isShown("#reasons"), await tab.focused()], [false, "why"]);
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
