// Times requests to dist/site for cmd/internal/speed. It takes a route as its argument and a JSON array of requests
// as its input, and prints the milliseconds of each.

/** @import { Routes } from "../../wire.js" */
import { json } from "node:stream/consumers";
import { launch } from "../browser/tab.js";
import { askAll } from "./ask.js";
import { startHost } from "./host.js";

const requests = /** @type {Parameters<typeof askAll>[2]} */ (await json(process.stdin));
const [host, browser] = await Promise.all([startHost(), launch()]);
try {
  const page = await browser.newPage();
  await page.goto(`${host.url}/manifest.json`);
  const answers = await page.evaluate(askAll, host.url, /** @type {keyof Routes} */ (process.argv[2]), requests);
  console.log(JSON.stringify(answers.map(({ milliseconds }) => milliseconds)));
} finally {
  await browser.close();
  host.close();
}
