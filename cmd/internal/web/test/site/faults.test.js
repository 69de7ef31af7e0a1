// First visits to dist/site on a bad link or a bad host: `make test-site`. Each visitor has a host and a profile
// of their own. They run side by side, since they mostly wait.

/** @import { Fault } from "./host.js" */
import assert from "node:assert/strict";
import { after, suite, test } from "node:test";
import { launch, Tab } from "../browser/tab.js";
import { startHost } from "./host.js";

const BOARD = "board=_a_e&wrong=x";

const browser = await launch();
after(() => browser.close());

/** @param {import("node:test").TestContext} t */
async function newVisitor(t) {
  const [host, profile] = await Promise.all([startHost(), browser.createBrowserContext()]);
  t.after(async () => {
    await profile.close();
    host.close();
  });
  return { host, tab: new Tab(await profile.newPage()) };
}

/** @type {[string, [RegExp, Fault][], string][]} What goes wrong, and where the page says so. */
const CASES = [
  ["the first download stalls, and then the host sends the page in its place", [[/^data\/solver/, "stall"], [/^data\/solver/, "index"]], "#error"],
  ["a download is cut, and then half is sent", [[/^data\/en-\w+\.bin/, "cut"], [/^data\/en-\w+\.bin/, "half"]], "#error"],
  ["a script stalls", [[/store\.js/, "stall"]], "#boot"],
  ["a script is cut, and half a style is sent", [[/store\.js/, "cut"], [/table\.css/, "half"]], "#boot"],
  ["half the page is sent, and then the page in place of a script", [[/index/, "half"], [/main\.js/, "index"], [/main\.js/, "index"]], "#boot"],
  ["the page is sent in place of the worker's script", [[/download\.js/, "index"]], "#error"],
];

suite("the page says so, and recovers by itself", { concurrency: true }, () => {
  for (const [name, faults, status] of CASES) {
    test(name, async (t) => {
      const { host, tab } = await newVisitor(t);
      host.faults.push(...faults.map(([path, fault]) => ({ path, fault })));
      await tab.page.evaluate((address) => void setTimeout(() => location.assign(address)), `${host.url}/#${BOARD}`);
      await tab.expect(status, status === "#boot" ? "try again by itself" : "goes on trying");
      await tab.expect("#headline", "Guess");
      assert.deepEqual(host.faults, []);
    });
  }

  test("the service worker is sent a damaged script", async (t) => {
    const { host, tab } = await newVisitor(t);
    host.network.reaches = /^(?!data)|^data\/(solver|en)-\w+\.bin/;
    await tab.page.goto(`${host.url}/licenses.txt`);
    const install = () => tab.page.evaluate(async () => {
      const worker = (await navigator.serviceWorker.register("offline.js")).installing;
      return new Promise((ended) => worker?.addEventListener("statechange", () => /activated|redundant/.test(worker.state) && ended(worker.state)));
    });
    host.faults.push({ path: /scene\.js/, fault: "half" });
    assert.deepEqual([await install(), await install()], ["redundant", "activated"]);
    await tab.revisit(host.url, BOARD);
    await tab.expect("#headline", "Guess");
  });

  test("a new release has replaced a language that the tab never fetched", async (t) => {
    const { host, tab } = await newVisitor(t);
    host.network.reaches = /^(?!data)|^data\/(solver|en)-\w+\.bin|-new/;
    await tab.revisit(host.url, BOARD);
    await tab.expect("#headline", "Guess");
    await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await host.publish();
    await tab.page.select("#lang", "de");
    await tab.expect("#words", "Hase");
    await tab.expect("#lives", "5 lives left");
  });
});
