// One browser, with one tab, for all the page's tests. TestPageInABrowser in page_test.go starts the servers.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { startProxy } from "./proxy.js";
import { launch, Tab } from "./tab.js";

const { HANGMAN_FAKE_SERVER, HANGMAN_SMALL_SERVER } = process.env;
assert.ok(HANGMAN_FAKE_SERVER && HANGMAN_SMALL_SERVER, "run these with: go test ./cmd/internal/web -run TestPageInABrowser");

/** Its solver guesses in alphabet order. */
export const fake = HANGMAN_FAKE_SERVER;
/** A real solver, on a few words. */
export const small = HANGMAN_SMALL_SERVER;
/** The fake one, with replies that a test can spoil. */
export const proxy = await startProxy(fake);

export const browser = await launch();
export const tab = new Tab(await browser.newPage());

afterEach(() => {
  proxy.mend();
  assert.deepEqual(tab.faults.splice(0), []);
});

after(async () => {
  await browser.close();
  proxy.close();
});
