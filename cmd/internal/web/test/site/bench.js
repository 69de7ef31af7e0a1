// Measures first visits to dist/site in Chromium, on Linux: `make bench-site`. Run it on a quiet machine.
// Each argument is the folder of another build of the site, to measure beside it.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, Tab } from "../browser/tab.js";
import { BUILT, startHost } from "./host.js";

/** @import { Browser } from "puppeteer-core" */

const FIRST_BOARD = "board=_______";
const SLOWDOWN = 4;
/** Milliseconds in which a person reads the first hint. */
const READING = 3000;
const KNOWN_WORDS = ["jazz", "lighthouse", "fox", "refrigerator"];
const PHRASES = ["new york", "a penny for your thoughts"];

/** No known word fits it, so it waits for the large tables and the networks. */
const HARD_BOARD = "board=_o_ble_ur_";

for (const folder of [BUILT, ...process.argv.slice(2)]) {
  console.log(folder);
  await visit(folder, SLOWDOWN, async () => {});
  await visit(folder, 1, async (tab, browser) => {
    const { id } = await renderer(browser);
    const report = (/** @type {string} */ what, /** @type {number[]} */ times) => {
      const at = (/** @type {number} */ share) => times.sort((a, b) => a - b)[Math.round(share * (times.length - 1))]?.toFixed(0);
      const memory = `peak memory ${megabytes(id, "VmHWM")} MB, with ${megabytes(id, "RssFile")} MB of Chromium's own files`;
      console.log(`  ${what}: ${times.length} waits, median ${at(0.5)} ms, longest ${at(1)} ms; ${memory}`);
    };
    await sleep(READING);
    report("a game from that board", await tab.page.evaluate(timeGames, ["balance"]));
    report("games on other known words", await tab.page.evaluate(timeGames, KNOWN_WORDS));
    report("games on phrases", await tab.page.evaluate(timeGames, PHRASES));
    const start = performance.now();
    await tab.page.evaluate((link) => location.assign(`#${link}`), HARD_BOARD);
    await tab.expect("#words", "comble");
    report("a hard board", [performance.now() - start]);
  });
}

/**
 * Times the first hint in a fresh browser, and goes on from there.
 * @param {string} folder
 * @param {number} slowdown Of Chromium's CPU.
 * @param {(tab: Tab, browser: Browser) => Promise<void>} goOn
 */
async function visit(folder, slowdown, goOn) {
  const host = await startHost(folder);
  const browser = await launch();
  try {
    const tab = new Tab(await browser.newPage());
    await tab.page.emulateCPUThrottling(slowdown);
    const start = performance.now();
    await tab.revisit(host.url, FIRST_BOARD);
    await tab.expect("#headline", "Guess");
    const seconds = (performance.now() - start) / 1000;
    const sent = (/** @type {string} */ prefix) => host.sent.reduce((sum, file) => sum + (file.path.startsWith(prefix) ? file.bytes / 1e6 : 0), 0).toFixed(1);
    console.log(`  first hint, CPU slowed ${slowdown} times: ${seconds.toFixed(2)} s, after ${sent("")} MB, of which the solver is ${sent("data/solver")}`);
    await goOn(tab, browser);
  } finally {
    await browser.close();
    host.close();
  }
}

/**
 * @param {number} id Of a process.
 * @param {string} field Of its status, as proc(5) names them.
 */
function megabytes(id, field) {
  const kibibytes = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1];
  return ((Number(kibibytes) * 1024) / 1e6).toFixed(0);
}

/**
 * The process of the tab and its worker, which is the busiest of its kind.
 * @param {Browser} browser
 */
async function renderer(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((a, b) => (a.cpuTime > b.cpuTime ? a : b));
}

/**
 * Runs in the browser. It watches each game, and times each step from the click to the drawn hint.
 * @param {string[]} secrets
 */
async function timeGames(secrets) {
  /** @type {number[]} */
  const times = [];
  const time = async (/** @type {() => void} */ act) => {
    const start = performance.now();
    await new Promise((drawn) => {
      const observer = new MutationObserver(() => document.body.matches(".waiting") || drawn(observer.disconnect()));
      observer.observe(document.body, { attributeFilter: ["class"] });
      act();
    });
    return performance.now() - start;
  };
  for (const secret of secrets) {
    let step = await time(() => location.assign(`#watch=${secret}&paused=1`));
    while (document.querySelector("#move.move")) {
      times.push(step);
      step = await time(() => document.getElementById("next")?.click());
    }
  }
  return times;
}
