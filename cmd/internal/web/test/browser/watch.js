import assert from "node:assert/strict";
import { test } from "node:test";
import { fake, proxy, tab } from "./setup.js";

test("a watched game plays itself, and lists its guesses", async () => {
  await tab.open(fake, "watch=Ac");
  await tab.expect("#detail", "“Ac”, with 1 miss");
  await tab.expect("#log", "A hit B missed C hit");
  await tab.click("#back");
  await tab.expect("#headline", "Next: C");
});

test("a paused game outlasts a reload, and a half-typed word waits", async () => {
  await tab.open(fake, "watch=zoo&paused=1");
  await tab.expect("#headline", "Next: A");
  await tab.click("#next");
  await tab.expect("#headline", "Next: B");
  await tab.page.reload();
  await tab.expect("#log", "A missed");
  await tab.click("#change");
  await tab.type("#secret", "ligh");
  await tab.click("#hint-mode", "#watch-mode");
  await tab.expect("#pause", "Play");
  assert.equal(await tab.link(), "watch=zoo&guessed=a&paused=1");
});

test("clicks on Next count while the solver is slow", async () => {
  await tab.open(proxy.url, "watch=zoo&paused=1");
  await tab.expect("#headline", "Next: A");
  proxy.spoil("slow");
  await tab.page.click("#next", { count: 6 });
  proxy.mend();
  await tab.expect("#detail", "The secret was “zoo”");
  await tab.expect("#board", "Z O O");
  assert.equal(await tab.focused(), "next");
});
