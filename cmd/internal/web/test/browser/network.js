import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { proxy, tab } from "./setup.js";
import { blank, key, PHONE } from "./tab.js";

/** Milliseconds after which an old hint looks old, and a tap is no echo. */
const FADE = 600;

test("a failed reply leaves a watched game standing, and play resumes by itself", async () => {
  await tab.open(proxy.url, "watch=cab&guessed=a&paused=1");
  await tab.expect("#headline", "Next: B");
  proxy.spoil("down");
  await tab.click("#pause");
  await tab.expect("#error", "The server does not answer");
  await tab.expect("#board", "A");
  await tab.expect("#pause", "Pause");
  proxy.mend();
  await tab.expect("#detail", "“cab”, with 0 misses");
});

test("a 503 keeps the board and its lives, and offers Retry", async () => {
  await tab.open(proxy.url, "board=_o_&wrong=ab");
  await tab.expect("#headline", "Guess C");
  proxy.spoil("busy");
  await tab.click(key("c"));
  await tab.expect("#error", "The server is busy");
  await tab.expect("#board", "O");
  await tab.expect("#lives", "3 lives left");
  await tab.expect("#headline", "No hint");
  proxy.spoil("slow"); // so that Retry is still there to be clicked
  await tab.click("#retry");
  proxy.mend();
  await tab.expect("#headline", "Guess D");
  assert.equal(await tab.text("#failure"), "");
});

test("a slow reply is announced, and the last word's ending does not stay", async () => {
  await tab.open(proxy.url, "watch=a&guessed=a");
  await tab.expect("#headline", "Solved");
  proxy.spoil("slow");
  await tab.click("#clear");
  await tab.type("#secret", "bb\n");
  await tab.expect("#verdict", "Thinking… Still waiting for the solver");
  assert.equal(await tab.text("#board"), "");
  proxy.mend();
  await tab.expect("#detail", "“bb”, with 1 miss");
});

test("on a phone, taps count at once while replies are held back", async () => {
  await tab.open(proxy.url, "board=_pp_e", PHONE);
  await tab.expect("#headline", "Guess A");
  proxy.spoil("slow");
  await tab.tap(key("x"));
  await sleep(FADE);
  await tab.tap(key("y"), key("z"), key("y"), blank(0), "#place");
  await tab.expect("#lives", "4 lives left");
  assert.equal(await tab.link(), "pattern=app_e&wrong=xz");
  proxy.mend();
  await tab.expect("#headline", "Guess B");
  proxy.spoil("slow");
  await sleep(FADE);
  await tab.tap(key("q"), "#miss");
  assert.equal(await tab.link(), "pattern=app_e&wrong=xzqb");
});

test("with the link cut, guesses and taps on Next show as pending, and then count", async () => {
  await tab.open(proxy.url, "guess=", PHONE);
  await tab.expect("#headline", "Your move");
  proxy.spoil("down");
  await tab.tap(...[..."vwxyz"].map(key));
  await tab.expect("#notice", "will count");
  assert.equal((await tab.page.$$("#keys .pending")).length, 5);
  await sleep(FADE);
  await tab.tap(key("z"));
  assert.equal((await tab.page.$$("#keys .pending")).length, 4);
  proxy.mend();
  await tab.expect("#lives", "2 lives left");

  await tab.open(proxy.url, "watch=zoo&paused=1");
  await tab.expect("#headline", "Next: A");
  proxy.spoil("down");
  await tab.tap("#next", "#next", "#next");
  await tab.expect("#log", "A pending pending pending");
  proxy.mend();
  await tab.expect("#log", "A missed B missed C missed");
});

test("a change of language loses nothing, even with the link cut", async () => {
  await tab.open(proxy.url, "board=_o_&wrong=ñx");
  await tab.click(key("z"));
  proxy.spoil("down");
  await tab.page.select("#lang", "de");
  await tab.expect("#summary", "Not in this alphabet: Ñ");
  await tab.expect("#lives", "4 lives left");
  await tab.page.select("#lang", "");
  await tab.expect("#lives", "3 lives left");
  await tab.click("#undo");
  assert.equal(await tab.link(), "board=_o_&wrong=%C3%B1x");
});
