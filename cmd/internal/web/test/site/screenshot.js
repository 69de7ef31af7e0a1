// Retakes the manual's picture of the page, and draws the app's icons from their SVG: `make screenshot`.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launch, Tab } from "../browser/tab.js";
import { startHost } from "./host.js";

const asset = (/** @type {string} */ name) => fileURLToPath(new URL(`../../assets/${name}`, import.meta.url));

const host = await startHost();
const browser = await launch();
try {
  const tab = new Tab(await browser.newPage());
  // A phone rounds the corners itself.
  const icon = (await readFile(asset("icon.svg"), "utf8")).replace(/ rx="\d+"/, "");
  await tab.page.setContent(`<body style="margin: 0">${icon}`);
  for (const size of [192, 512]) {
    await tab.page.setViewport({ width: size, height: size });
    await tab.page.screenshot({ path: asset(`icon-${size}.png`) });
  }
  await tab.page.setViewport({ width: 1080, height: 760, deviceScaleFactor: 1.5 });
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.page.goto(`${host.url}/#board=_a_a__e&wrong=iot&category=Food`);
  await tab.expect("#headline", "Guess");
  await tab.settle();
  await tab.page.$eval("#news", (news) => news.setAttribute("hidden", "")); // it would cover the menu for a moment
  await tab.page.screenshot({ path: process.argv[2], fullPage: true });
} finally {
  await browser.close();
  host.close();
}
