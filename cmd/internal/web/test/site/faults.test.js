// First visits to dist/site on a bad link or a bad host: `make test-site`. Each visitor has a host and a profile
// of their own. They run side by side, since they mostly wait.

/** @import { Fault } from "./host.js" */
import assert from "node:assert/strict";
import { after, suite, test } from "node:test";
import { launch, Tab } from "../browser/tab.js";
import { readSiteFile, startHost } from "./host.js";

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
  ["a script is cut, and half a style is sent", [[/store\.js/, "cut"], [/play-area\.css/, "half"]], "#boot"],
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

  test("a download is cut before a board is typed, and goes on from where it was", async (t) => {
    const { host, tab } = await newVisitor(t);
    const pieces = Object.keys(JSON.parse(/{.*}/.exec(String(await readSiteFile("offline.js")))?.[0] ?? "").data).filter((path) => path.startsWith("data/solver"));
    host.network.reaches = new RegExp(`^(?!${pieces[0]})`);
    await tab.revisit(host.url);
    await tab.expect("#error", "goes on trying");
    host.network.reaches = /./;
    await tab.type("#typed", "_a_e");
    await tab.expect("#headline", "Guess");
    assert.equal(host.sent.filter(({ path }) => pieces.includes(path)).length, pieces.length);
  });

  test("a word does not wait for the download of a phrase that was given up", async (t) => {
    const { host, tab } = await newVisitor(t);
    host.network.holds = /phrases/;
    await tab.revisit(host.url, "board=ne_+_or_");
    await tab.expect("#detail", "Loading 0.");
    await tab.click("#clear");
    await tab.type("#typed", "_pp_e");
    await tab.expect("#words", "apple");
    assert.deepEqual([await tab.isShown("#progress"), await tab.text("#error")], [false, ""]);
    await tab.click("#guess-mode", "#tiles button");
    await tab.clickAgain("#levels button");
    await tab.expect("#headline", "Your move");
  });

  test("a download stalls in the background", async (t) => {
    const { host, tab } = await newVisitor(t);
    host.faults.push({ path: /en-meanings/, fault: "stall" });
    await tab.revisit(host.url, BOARD);
    await tab.expect("#news", "Everything now works offline");
    assert.deepEqual(host.faults, []);
  });

  test("a hard board lacks the networks, and the same solver waits for them", async (t) => {
    const { host, tab } = await newVisitor(t);
    let workers = 0;
    tab.page.on("workercreated", () => workers++);
    host.network.reaches = /^(?!data\/en-networks)/;
    await tab.revisit(host.url, "board=_o_ble_ur_");
    await tab.expect("#error", "needs the network");
    host.network.reaches = /./;
    await tab.expect("#headline", "Guess");
    assert.equal(workers, 1);
  });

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

  for (const staysWaiting of [false, true]) {
    test(`a new release has replaced a language that the tab never fetched${staysWaiting ? ", and its worker stays waiting" : ""}`, async (t) => {
      const { host, tab } = await newVisitor(t);
      host.network.reaches = /^(?!data)|^data\/(solver|en)-\w+\.bin|-new/;
      await tab.revisit(host.url, BOARD);
      await tab.expect("#headline", "Guess");
      await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready));
      await host.publish({ staysWaiting });
      await tab.page.select("#lang", "de");
      await tab.expect("#words", "Hase");
      await tab.expect("#lives", "5 lives left");
    });
  }
});
