// Measures a first visit to dist/site in Chromium, on Linux: `make bench-site`. Run it on a quiet machine.

import { readFileSync } from "node:fs";
import { launch, Tab } from "../browser/tab.js";
import { startHost } from "./host.js";

const FIRST_BOARD = "board=_______";

/** Every board of the solver's games on these is a later hint. */
const SECRETS = ["balance", "jazz", "lighthouse", "blorping", "new york", "a penny for your thoughts"];

/** It has made-up words, so it waits for the tables that the worker builds after the first hint. */
const UNLISTED_BOARD = "board=_lorpin_&wrong=aest";

const host = await startHost();
const browser = await launch();
try {
  const tab = new Tab(await browser.newPage());
  const start = performance.now();
  await tab.open(host.url, FIRST_BOARD);
  await tab.expect("#headline", "Guess");
  const firstHint = performance.now() - start;
  const firstCPU = (await renderer()).cpuTime;
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);

  await tab.page.evaluate((link) => location.assign(`#${link}`), UNLISTED_BOARD);
  await tab.expect("#words", "lorpin");
  const allTables = performance.now() - start;
  const cpuBefore = (await renderer()).cpuTime;
  const times = (await tab.page.evaluate(timeGames, SECRETS)).sort((a, b) => a - b);
  const { id, cpuTime } = await renderer();
  const at = (/** @type {number} */ share) => times[Math.round(share * (times.length - 1))]?.toFixed(0);

  console.log(`sent before the first hint  ${(bytes / 1e6).toFixed(1)} MB, by a host that compresses nothing`);
  console.log(`first hint                  ${(firstHint / 1000).toFixed(1)} s (${firstCPU.toFixed(1)} s of CPU in the tab's process)`);
  console.log(`all tables built            ${(allTables / 1000).toFixed(1)} s (${cpuBefore.toFixed(1)} s of CPU)`);
  console.log(`${times.length} later hints              median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
  console.log(`                            (a mean of ${((1000 * (cpuTime - cpuBefore)) / times.length).toFixed(0)} ms of CPU)`);
  console.log(`peak memory of that process ${megabytes(id, "VmHWM")} MB, with ${megabytes(id, "RssFile")} MB of Chromium's own files`);
} finally {
  await browser.close();
  host.close();
}

/**
 * @param {number} id Of a process.
 * @param {string} field Of its status, as proc(5) names them.
 */
function megabytes(id, field) {
  const kibibytes = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1];
  return ((Number(kibibytes) * 1024) / 1e6).toFixed(0);
}

/** The process of the tab and its worker, which is the busiest of its kind. */
async function renderer() {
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
