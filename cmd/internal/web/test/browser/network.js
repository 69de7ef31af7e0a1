import assert from "node:assert/strict";
import { test } from "node:test";
import { proxy, tab } from "./setup.js";
import { key } from "./tab.js";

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
  await tab.type("#secret", "bb\n");
  await tab.expect("#verdict", "Thinking… Still waiting for the solver");
  assert.equal(await tab.text("#board"), "");
  proxy.mend();
  await tab.expect("#detail", "“bb”, with 1 miss");
});
