// The worker of the static site: it runs cmd/hangman-wasm, away from the thread that draws the page.

/** @import { Site } from "../../wire.js" */
/** @import { Order, Progress, Report } from "../protocol.js" */
import { DownloadError, discard, download, keepAll } from "./download.js";
import { release, unzip } from "./unzip.js";
import "./wasm_exec.js"; // the site's builder copies it from Go

/** The files that every language needs. */
const SHARED = ["solver", "networks"];

/** @type {Progress} The bar rests while the solver works. A moving one would take processor time from it. */
const STARTING = { text: "starting", share: 1 };
/** @type {Progress} */
const BUILDING = { text: "hardBoard", share: 0.5 };

/** Milliseconds without an order before the other files are fetched: after a hint, and while a first may yet be asked for. */
const IDLE = { answered: 2000, loaded: 20_000 };

/** @type {Site["data"]} */
let site = {};
let lang = "";
/** @type {number | undefined} */
let idleTimer;

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  const cause = error instanceof Error ? error.message : String(error);
  if (error instanceof DownloadError) console.info(cause);
  report({ failure: error instanceof DownloadError ? { text: "downloadFailed", kind: "passing" } : { text: "solverFailed", detail: cause, kind: "broken" } });
}

/**
 * @param {string} name Of a file of this language, or of a shared one.
 * @returns {Promise<Uint8Array<ArrayBuffer>>} The file, unpacked.
 */
async function open(name) {
  const file = site[`${lang}-${name}`] ?? site[name];
  if (!file) throw new Error(`the site has no file called ${name}`);
  const megabytes = Math.ceil(file.bytes / 1e5) / 10;
  const content = await download(file, (share) => report({ progress: { text: "downloading", megabytes, share } }));
  return unzip(content).catch(async (cause) => {
    await discard(file);
    throw new DownloadError(`${file.url}: ${cause}`);
  });
}

/** What the solver asks of the page. A fetch that fails is never settled, since a failure ends this worker. */
const page = {
  /** @type {(name: string) => Promise<Uint8Array<ArrayBuffer>>} */
  fetch: (name) => new Promise((resolve) => open(name).then(resolve, fail)),
  building: () => report({ progress: BUILDING }),
};

/** @param {{data: Site["data"], lang: string}} order */
async function load(order) {
  ({ data: site, lang } = order);
  report({ progress: { ...STARTING, share: 0 } });
  const language = page.fetch(lang);
  const program = await open("solver");
  await language; // or its download would stall while the solver starts
  report({ progress: STARTING });
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  release(program);
  go.run(instance).then(() => fail("it may have run out of memory"), fail);
  const reply = await hangman.load(lang, { ...page, fetch: (name) => (name === lang ? language : page.fetch(name)) });
  release(await language);
  if (reply.status !== 200) throw new Error(JSON.parse(reply.text).error);
  return reply;
}

/** Keeps the rest of the site for use offline: this language's files and the shared ones first. */
function keepTheRest() {
  report({ idle: true });
  const isNear = (/** @type {string} */ name) => Number(name.startsWith(`${lang}-`) || SHARED.includes(name));
  const files = Object.entries(site).sort(([a], [b]) => isNear(b) - isNear(a));
  keepAll(files.map(([, file]) => file));
}

/** @param {Order} order */
async function obey(order) {
  clearTimeout(idleTimer);
  report(await ("route" in order ? hangman.call(order.route, order.body) : load(order)));
  idleTimer = setTimeout(keepTheRest, "route" in order ? IDLE.answered : IDLE.loaded);
}

addEventListener("message", (event) => obey(event.data).catch(fail));
