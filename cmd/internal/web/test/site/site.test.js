// dist/site in a browser: `make test-site`. The tests are the steps of one visitor, in order.

/** @import { Answer, Body, Setup, View } from "../../assets/protocol.js" */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { WARM_UP_BOARDS } from "../../assets/site/warm-up.js";
import { launch, PATIENCE, Tab } from "../browser/tab.js";
import { REPOSITORY, readSiteFile, startHost } from "./host.js";

/** Bytes that may be sent before the first English hint. */
const MAX_DOWNLOAD = 12e6;

/** The networks round differently without assembly, so chances may differ a little. */
const TOLERANCE = 1e-3;

/** @type {Body[]} */
const BOARDS = [
  ...["___", "_____", "________", "______________"].map((pattern) => ({ pattern })),
  { pattern: "_a_a__e", wrong: "iot" },
  { pattern: "_a__", wrong: "eiost" },
  { pattern: "_ight", wrong: "abcde" },
  { pattern: "__e_e__i__", wrong: "a" },
  { pattern: "_lor_in_", wrong: "aest" },
  { pattern: "un_ri__able", wrong: "ost", secret: "unlisted" },
  { pattern: "____", wrong: "aeo", secret: "tricky" },
  { pattern: "_at", lives: 12, exclude: ["cat"], wrong_words: ["hat"] },
  { pattern: "b____a", given: "ab" },
  { pattern: "don'_" },
  { pattern: "___ ____ ___" },
  { pattern: "_ ___e _ou", wrong: "a" },
  { pattern: "_e_ _or_", wrong: "ast" },
  { pattern: "_e___e_", wrong: "a", lang: "de" },
  { pattern: "_о_о_о", wrong: "а", lang: "ru" },
];

const host = await startHost();
const browser = await launch();
const tab = new Tab(await browser.newPage());
const dataSent = () => host.sent.filter(({ path }) => path.startsWith("data/")).map(({ path }) => path.split("-")[0]);

afterEach(() => assert.deepEqual(tab.faults.splice(0), []));
after(async () => {
  await browser.close();
  host.close();
});

test("the first hint comes from a subfolder, with progress, after one download", async () => {
  await tab.open(host.url, "board=_a_a__e&wrong=iot");
  await tab.expect("#progress");
  await tab.expect("#headline", "Guess");
  await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  assert.deepEqual(dataSent(), ["data/solver"]);
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  assert.ok(bytes <= MAX_DOWNLOAD, `${bytes} bytes were sent`);
});

test("it works offline after that one visit", async () => {
  host.network.up = false;
  await tab.open(host.url, "guess=");
  await tab.expect("#headline", "Your move");
  await tab.click("#ask");
  await tab.expect("#headline", "Guess");
  assert.match(await tab.page.evaluate(async () => (await fetch("licenses.txt")).text()), /SCOWL/);
});

test("another language is fetched on use, once the network is back", async () => {
  await tab.open(host.url, "board=stra__e&lang=de");
  await tab.expect("#error", "needs the network");
  host.network.up = true;
  await tab.expect("#headline", "Guess");
  assert.deepEqual(dataSent(), ["data/solver", "data/de"]);
});

test("its moves are the native program's", async () => {
  const answers = askNative(BOARDS);
  await tab.page.goto(`${host.url}/licenses.txt`); // a document of the site that starts no solver of its own
  const views = await tab.page.evaluate(askAll, host.url, BOARDS);
  BOARDS.forEach((board, i) => {
    const native = answers[i];
    const web = views[i]?.answer;
    const about = `${JSON.stringify(board)}: ${JSON.stringify(views[i])} against ${JSON.stringify(native)}`;
    assert.ok(web && native, about);
    assert.deepEqual([web.letter, web.stage, web.words[0]?.word], [native.letter, native.stage, native.words[0]?.word], about);
    assert.ok(Math.abs(Number(web.letters[0]?.chance) - Number(native.letters[0]?.chance)) < TOLERANCE, about);
  });
});

test("a new release replaces the kept one, and drops the data that it does not use", async () => {
  const stub = String(await readSiteFile("offline.js"));
  host.replaced.set("offline.js", stub.replace('"version":"', '"version":"new').replace("data/de-", "data/de-new"));
  host.replaced.set("index.html", "the new page");
  // The browser chooses when to switch, and may wait until no tab shows the old release.
  const deadline = Date.now() + PATIENCE;
  const isPruned = (/** @type {string[]} */ kept) => kept.join() === "data/ru,data/solver,index.html";
  for (let kept = await revisit(); !isPruned(kept); kept = await revisit()) assert.ok(Date.now() < deadline, `still kept: ${kept}`);
  host.network.up = false;
  await tab.open(host.url);
  assert.equal(await tab.text("body"), "the new page");
});

test("the worker's warm-up still reaches the networks", () => {
  assert.equal(askNative(WARM_UP_BOARDS)[0]?.stage, "lstm");
});

/** Leaves the site and comes back, without starting its solver. It returns the pages and the data that are kept. */
async function revisit() {
  await tab.page.goto("about:blank");
  await tab.page.goto(`${host.url}/licenses.txt`);
  return tab.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    const files = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return files.flat().flatMap(({ url }) => /data\/\w+|index\.html/.exec(url) ?? []).sort();
  });
}

/**
 * @param {Body[]} boards
 * @returns {Answer[]}
 */
function askNative(boards) {
  const program = fileURLToPath(new URL("bin/hangman", REPOSITORY));
  const input = boards.map((board) => JSON.stringify(board)).join("\n");
  const { stdout, error } = spawnSync(program, ["hint", "--stream"], { input, encoding: "utf8" });
  assert.ifError(error);
  return stdout.trim().split("\n").map((line) => JSON.parse(line));
}

/**
 * Runs in the browser, and asks the site's solver as the page does.
 * @param {string} root
 * @param {Body[]} boards
 */
async function askAll(root, boards) {
  /** @type {typeof import("../../assets/transport/local.js")} */
  const { LocalSolver } = await import(`${root}/assets/transport/local.js`);
  const page = new DOMParser().parseFromString(await (await fetch(`${root}/`)).text(), "text/html");
  /** @type {Required<Setup>} */
  const { info, site } = JSON.parse(page.getElementById("setup")?.textContent ?? "");
  const solver = new LocalSolver(site, info.defaults.lang, () => {});
  const views = [];
  for (const board of boards) {
    const outcome = await solver.ask("board", board, new AbortController().signal);
    if (outcome.failure) throw new Error(outcome.failure.message);
    views.push(/** @type {View} */ (outcome.reply));
  }
  return views;
}
