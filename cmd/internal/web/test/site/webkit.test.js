// dist/site in WebKit, the engine of Safari and of every browser on an iPhone: `make test-webkit`. It speaks
// WebDriver, since Puppeteer cannot drive WebKit.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { key, listen, PATIENCE } from "../browser/tab.js";
import { startHost } from "./host.js";

/**
 * Tries until an action gives something.
 * @template Result
 * @param {string} what
 * @param {() => Promise<Result>} action
 */
async function until(what, action) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
    const result = await action().catch(() => undefined);
    if (result) return result;
  }
  return assert.fail(`timed out waiting for ${what}`);
}

test("a game is played, and is there after a reload without the network", async (t) => {
  const [host, free] = await Promise.all([startHost(), listen(createServer())]);
  free.close();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LANGUAGE: "en" };
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(free.url).port}`], { env, stdio: "ignore" });
  let session = "";
  const send = async (/** @type {string} */ path, /** @type {object} */ body, method = "POST") => {
    const { value } = await (await fetch(`${free.url}/session${session}${path}`, { method, body: JSON.stringify(body) })).json();
    assert.ok(!value?.error, value?.message);
    return value;
  };
  t.after(async () => {
    await send("", {}, "DELETE").finally(() => driver.kill());
    host.close();
  });
  const run = (/** @type {string} */ script, /** @type {unknown[]} */ ...args) => send("/execute/sync", { script, args });
  const expect = (/** @type {string} */ selector, /** @type {string} */ wanted) =>
    until(`${wanted} in ${selector}`, () => run("return document.querySelector(arguments[0]).innerText.includes(arguments[1])", selector, wanted));
  const click = async (/** @type {string} */ value) => send(`/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}/click`, {});

  session = `/${(await until("WebKit", () => send("", { capabilities: {} }))).sessionId}`;
  host.network.reaches = /^(?!data)|^data\/(solver|en)-\w+\.bin/;
  await send("/url", { url: `${host.url}/#board=_pp_e&wrong=z` });
  await expect("#headline", "Guess A");
  for (const selector of [key("x"), '#board [value="0"]', "#place"]) await click(selector);
  await expect("#solve", "apple");
  await until("the service worker", () => run("return navigator.serviceWorker.controller !== null"));

  host.network.up = false;
  await send("/refresh", {});
  await expect("#solve", "apple");
  await click("#right");
  await expect("#detail", "“apple”, with 2 misses");
});
