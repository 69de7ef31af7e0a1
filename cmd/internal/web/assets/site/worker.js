// The worker of the static site: it runs cmd/hangman-wasm, away from the thread that draws the page.

/** @import { Order, Report, Site } from "../protocol.js" */
import { DownloadError, download, keepAll } from "./download.js";
import { release, unzip } from "./unzip.js";

/** What the person is told that they wait for, by the end of a file's name. Any other file is a language. */
const FILES = new Map([
  ["solver", "the solver"],
  ["phrases", "the phrases"],
  ["nouns", "the categories"],
  ["senses", "the categories"],
  ["networks", "the networks"],
]);

/** The bar rests while the solver works. A moving one would take processor time from it. */
const STARTING = { label: "Starting the solver…", share: 1 };
const BUILDING = { label: "A hard board: the solver is studying how words are spelled. That takes a few seconds, once…", share: 0.5 };

/** Milliseconds without an order before the other files are fetched: after a hint, and while a first may yet be asked for. */
const IDLE = { answered: 2000, loaded: 20_000 };

/** @type {Site} */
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
  if (error instanceof DownloadError) report({ failure: { message: cause, kind: "passing" } });
  else report({ failure: { message: `the solver has stopped: ${cause}`, kind: "broken" } });
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>} The file, unpacked.
 */
async function open(name) {
  const file = site[name];
  if (!file) throw new Error(`the site has no file called ${name}`);
  const what = FILES.get(name.replace(/.*-/, "")) ?? "the language";
  const label = `Loading ${what} (${(file.bytes / 1e6).toFixed(1)} MB, only once)…`;
  return unzip(await download(file, (share) => report({ progress: { label, share } })));
}

/** What the solver asks of the page. A fetch that fails is never settled, since a failure ends this worker. */
const page = {
  /** @type {(name: string) => Promise<Uint8Array<ArrayBuffer>>} */
  fetch: (name) => new Promise((resolve) => open(name).then(resolve, fail)),
  building: () => report({ progress: BUILDING }),
};

/** @param {{site: Site, lang: string}} order */
async function load(order) {
  ({ site, lang } = order);
  const language = page.fetch(lang);
  const [program] = await Promise.all([open("solver"), import(new URL("wasm_exec.js", import.meta.url).href)]); // the site's builder copies that from Go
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
  const isNear = (/** @type {string} */ name) => Number(name.startsWith(`${lang}-`) || FILES.has(name));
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
