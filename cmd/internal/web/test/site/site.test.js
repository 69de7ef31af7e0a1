// dist/site in a browser: `make test-site`. The tests are the steps of one visitor, in order.

/** @import { Answer, View } from "../../wire.js" */
/** @import { Body } from "../../assets/protocol.js" */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { after, afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, PATIENCE, Tab } from "../browser/tab.js";
import { askAll } from "./ask.js";
import { REPOSITORY, readSiteFile, startHost } from "./host.js";

/** Bytes that may be sent before the first English hint. */
const MAX_DOWNLOAD = 5e6;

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
const dataSent = () => host.sent.filter(({ path }) => path.startsWith("data/")).map(({ path }) => path.replace(/^data\/|-\w+\.bin$/g, ""));

afterEach(() => assert.deepEqual(tab.faults.splice(0), []));
after(async () => {
  await browser.close();
  host.close();
});

test("the first hint comes from a subfolder, with progress, after the solver and one language", async () => {
  host.network.reaches = /^(?!data)|^data\/(solver|en)-\w+\.bin/;
  const { identifier } = await tab.page.evaluateOnNewDocument(recordProgress);
  await tab.revisit(host.url, "board=_a_a__e&wrong=iot");
  await tab.page.removeScriptToEvaluateOnNewDocument(identifier);
  await tab.expect("#headline", "Guess");
  const { shares, totals } = await tab.page.evaluate(() => JSON.parse(document.body.dataset.progress ?? ""));
  assert.ok(shares.length > 2);
  assert.deepEqual([shares, new Set(totals).size], [[...shares].sort((a, b) => a - b), 1]);
  assert.deepEqual([...new Set(dataSent())].sort(), ["en", "solver"]);
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  assert.ok(bytes <= MAX_DOWNLOAD, `${bytes} bytes were sent`);
  await tab.expect("#news", "Single words now work offline");
  const session = await tab.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

// These two choose their secrets, since one that is dealt is a word or a phrase by chance.
test("words work offline after that one visit", async () => {
  host.network.up = false;
  await tab.open(host.url, await tab.challenge(host.url, "mantelpiece"));
  await tab.expect("#headline", "Your move");
  await tab.click("#ask");
  await tab.expect("#headline", "Guess");
  await tab.page.goto(`${host.url}/licenses.txt`);
  assert.match(await tab.text("body"), /Bölte/);
});

test("a phrase can be guessed offline too, and only its hint waits for the network", async () => {
  await tab.open(host.url, await tab.challenge(host.url, "rolling pin"));
  await tab.expect("#headline", "Your move");
  await tab.click("#ask");
  await tab.expect("#error", "needs the network");
  await tab.type("#whole", "rolling pin\n");
  await tab.expect("#headline", "You got it");
});

test("a board that needs a missing file says so, and is answered once the network is back", async () => {
  await tab.open(host.url, "board=stra__e&lang=de");
  await tab.expect("#error", "needs the network");
  await tab.open(host.url, "board=ne_ _or_");
  await tab.expect("#error", "needs the network");
  Object.assign(host.network, { up: true, reaches: /./ });
  await tab.expect("#words", "New York");
  assert.ok(dataSent().includes("en-phrases-3-4"));
});

test("the rest of the player's own language is fetched once, in the background, and no other", async () => {
  await tab.click("#open-settings");
  await tab.expect("#offline", "Everything now works offline");
  const { data } = JSON.parse(/{.*}/.exec(String(await readSiteFile("offline.js")))?.[0] ?? "");
  const own = Object.keys(data).filter((path) => /^data\/(solver|en)-/.test(path));
  assert.deepEqual([...new Set(host.sent.map(({ path }) => path))].filter((path) => path.startsWith("data/")).sort(), own.sort());
  const mostSentAgain = 3; // a piece is given up when a board needs the link
  assert.ok(dataSent().length <= own.length + mostSentAgain);
  host.network.up = false;
  await tab.open(host.url, "board=3+5+3&category=animals");
  await tab.expect("#understood", "animals");
});

test("a hard board says that it takes time, and the page goes on working", async () => {
  await tab.open(host.url, "board=_o_ble_ur_");
  await tab.expect("#detail", "A hard board");
  await tab.click("#change");
  await tab.type("#typed", "_lorpi__");
  await tab.expect("#words", "lorpi");
  assert.match(tab.page.url(), /board=_lorpi__/);
  host.network.up = true;
});

test("its moves are the native program's", async () => {
  const answers = askNative(BOARDS);
  await tab.page.goto(`${host.url}/licenses.txt`); // a document of the site that starts no solver of its own
  const views = (await tab.page.evaluate(askAll, host.url, /** @type {const} */ ("board"), BOARDS)).map(({ reply }) => /** @type {View} */ (reply));
  BOARDS.forEach((board, i) => {
    const native = answers[i];
    const web = views[i]?.answer;
    const about = `${JSON.stringify(board)}: ${JSON.stringify(views[i])} against ${JSON.stringify(native)}`;
    assert.ok(web && native, about);
    assert.deepEqual([web.letter, web.stage, web.words[0]?.word], [native.letter, native.stage, native.words[0]?.word], about);
    assert.ok(Math.abs(Number(web.letters[0]?.chance) - Number(native.letters[0]?.chance)) < TOLERANCE, about);
  });
  assert.deepEqual(new Set(answers.map(({ stage }) => stage)), new Set(["ngram", "lstm"]));
});

test("after a new release, an open tab changes language, and all that was kept works offline in the new one", async () => {
  for (const lang of ["fr", "de", "en"]) {
    await tab.open(host.url, `board=_a_e&wrong=x&lang=${lang}`);
    await tab.expect("#headline", "Guess");
  }
  await host.publish();
  await tab.page.evaluate(async () => {
    const taken = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  host.network.up = false;
  await tab.page.select("#lang", "fr");
  await tab.expect("#words", "café");

  await tab.revisit(host.url);
  assert.match(await tab.page.$eval("#setup", (setup) => setup.textContent), /"version":"new/);
  await tab.page.select("#lang", "de");
  await tab.expect("#words", "Hase");
  await tab.expect("#lives", "5 lives left");
  const count = (await keptFiles()).length;
  const isOfOldRelease = (/** @type {string} */ path, /** @type {number} */ i, /** @type {string[]} */ all) => all.indexOf(path) < i || /-(?!new)\w+\.bin/.test(path);
  for (const deadline = Date.now() + PATIENCE; (await keptFiles()).some(isOfOldRelease); await sleep(100)) assert.ok(Date.now() < deadline, `${count} files stay`);
});

/** Runs in the browser, and notes each position of the bar and each total that is named. */
function recordProgress() {
  /** @type {{shares: number[], totals: string[]}} */
  const seen = { shares: [], totals: [] };
  new MutationObserver(() => {
    const bar = document.querySelector("progress");
    if (!bar || bar.hidden) return;
    seen.shares.push(bar.value);
    seen.totals.push(...(document.getElementById("detail")?.textContent.match(/[\d.]+ MB/) ?? []));
    document.body.dataset.progress = JSON.stringify(seen);
  }).observe(document, { subtree: true, attributeFilter: ["value"] });
}

function keptFiles() {
  return tab.page.evaluate(async () => {
    const files = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return files.flat().flatMap(({ url }) => /data\/.+|index\.html/.exec(url) ?? []).sort();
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
