import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { browserName } from "./find.js";
import { fake, proxy, small, tab } from "./setup.js";
import { DESKTOP, key, LANGUAGES, PHONE } from "./tab.js";

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** @param {string} screen */
async function expectAccessible(screen) {
  if (!(await tab.page.evaluate("'axe' in window"))) await tab.page.evaluate(axeSource);
  const { violations } = /** @type {import("axe-core").AxeResults} */ (await tab.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})"));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target, failureSummary }) => `${target} ${failureSummary}`)}`), [], screen);
}

/** @param {string} part Of the reasons. A phone shows them only when it is asked to. */
async function showReasons(part) {
  if (await tab.isShown("#why")) await tab.clickAgain("#why");
  await tab.expect(part);
}

// Only Chromium can be told the colour scheme.
for (const [size, scheme] of /** @type {const} */ ([[DESKTOP, "light"], [PHONE, "dark"]])) {
  test(`every screen passes axe-core, ${size.width} wide and ${scheme}`, { skip: browserName !== "chromium" }, async (t) => {
    await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }, { name: "prefers-reduced-motion", value: "reduce" }]);
    t.after(() => tab.page.emulateMediaFeatures([]));
    await tab.open(small, "", size);
    await expectAccessible("no board");
    await tab.open(small, "board=r_d+_ox&wrong=a&exclude=red+box&wrong_words=rod+fox", size);
    await tab.expect("#headline", "Guess");
    await expectAccessible("a hint");
    await showReasons("#parts");
    await expectAccessible("its reasons");
    await tab.click("#open-settings");
    await expectAccessible("the settings");
    await tab.open(proxy.url, "watch=zoo&guessed=ao&paused=1", size);
    await tab.expect("#headline", "Next");
    await expectAccessible("watching");
    await tab.click("#guess-mode");
    await expectAccessible("the categories");
    await tab.click("#tiles button");
    await expectAccessible("the levels");
    await tab.clickAgain("#levels button");
    await tab.expect("#headline", "Your move");
    proxy.spoil("down");
    await tab.click(key("z"));
    await tab.expect("#error", "does not answer");
    await expectAccessible("a pending guess");
    proxy.mend();
    await tab.click("#retry");
    await tab.page.keyboard.type("aeuvwxy");
    await tab.expect("#ending");
    await expectAccessible("an ending");
    await showReasons("#rivals");
    await expectAccessible("a review");
    await tab.click("#clear", "#open-class");
    await tab.type("#class-list", "cab: for hire");
    await tab.expect("#class-words");
    await expectAccessible("a class list");
    await tab.click("#close-sharing", "#open-invitation");
    await expectAccessible("a challenge");
    await tab.click("#close-sharing", "#open-class");
    await tab.open(fake, await tab.sharedLink(), size);
    await tab.type("#whole", "cab\n");
    await tab.expect("#results", "cab");
    await expectAccessible("the end of a list");
  });
}

test("the page speaks each language", async () => {
  await tab.open(fake, "board=_pp_e&wrong=x");
  await tab.expect("#words");
  const headlines = new Set();
  for (const pageLang of [...LANGUAGES].reverse()) {
    await tab.setPageLang(pageLang);
    headlines.add(await tab.text("#headline"));
    assert.equal(await tab.page.$eval("html", (root) => root.lang), pageLang);
  }
  assert.equal(headlines.size, 9);
  assert.equal(await tab.text("#spoken-board"), "blank, p, p, blank, e. 5 lives left");
});

test("a browser that is too old is told so", async () => {
  const { identifier } = await tab.page.evaluateOnNewDocument("delete AbortSignal.timeout");
  await tab.open(fake);
  await tab.page.removeScriptToEvaluateOnNewDocument(identifier);
  await tab.expect("#boot", "iOS or Safari 16.4");
});
