// Retakes the manual's picture of the page: `make screenshot`.

import { launch, Tab } from "../browser/tab.js";
import { startHost } from "./host.js";

const host = await startHost();
const browser = await launch();
try {
  const tab = new Tab(await browser.newPage());
  await tab.page.setViewport({ width: 1080, height: 760, deviceScaleFactor: 1.5 });
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.page.goto(`${host.url}/#board=_a_a__e&wrong=iot`);
  await tab.expect("#headline", "Guess");
  await tab.page.screenshot({ path: process.argv[2], fullPage: true });
} finally {
  await browser.close();
  host.close();
}
