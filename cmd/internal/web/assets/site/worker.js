// The worker of the static site: it runs cmd/hangman-wasm, away from the thread that draws the page.

/** @import { Site } from "../../wire.js" */
/** @import { Order, Progress, Report } from "../protocol.js" */
import { Downloads } from "./download.js";
import { readKept } from "./pieces.js";
import { release } from "./unzip.js";
import "./wasm_exec.js"; // the site's builder copies it from Go

/** @type {Progress} The progress bar stands still, since animating it would take processor time from the solver. */
const STARTING = { text: "starting", share: 1 };
/** @type {Progress} */
const BUILDING = { text: "hardBoard", share: 0.5 };

/** @type {Site["data"]} */
let site = {};
let lang = "";

const downloads = new Downloads((progress) => report({ progress, isDownloading: progress !== undefined }));

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  report({ failure: { text: "solverFailed", detail: error instanceof Error ? error.message : String(error), kind: "broken" } });
}

/** @param {{data: Site["data"], lang: string}} order */
async function load(order) {
  ({ data: site, lang } = order);
  report({ progress: { ...STARTING, share: 0 } });
  const [program, language] = await downloads.open(site.solver ?? [], site[lang] ?? []);
  if (!program || !language) throw new Error("the site lacks its solver");
  report({ progress: STARTING });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  release(program);
  go.run(instance).then(() => fail("it may have run out of memory"), fail);
  const fetch = async (/** @type {string} */ name) => {
    const file = site[`${lang}-${name}`];
    return name === lang ? language : file && (await downloads.open(file))[0];
  };
  const reply = await hangman.load(lang, { fetch, building: () => report({ progress: BUILDING }) });
  release(language);
  if (reply.status !== 200) throw new Error(JSON.parse(reply.text).error);
  return reply;
}

/** Caches this language's other files for use offline, unless the person has asked their browser to save data. */
async function keepTheRest() {
  const first = [...(site.solver ?? []), ...(site[lang] ?? [])];
  if (!(await Promise.all(first.map(readKept))).every(Boolean)) return;
  report({ offline: "offlineWords" });
  const rest = Object.entries(site).flatMap(([name, file]) => (name.startsWith(`${lang}-`) ? file : []));
  if (!navigator.connection?.saveData && (await downloads.keep(rest))) report({ offline: "offlineAll" });
}

/** @param {Order} order */
async function handle(order) {
  if ("keepTheRest" in order) return keepTheRest();
  report({ id: order.id, ...(await ("route" in order ? hangman.call(order.route, order.body) : load(order))) });
}

addEventListener("message", (event) => handle(event.data).catch(fail));
