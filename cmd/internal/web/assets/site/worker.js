// The worker of the static site: it runs cmd/hangman-wasm, away from the thread that draws the page.

/** @import { Download, Order, Report } from "../protocol.js" */
import { DownloadError, download } from "./download.js";
import { WARM_UP_BOARDS } from "./warm-up.js";

/** The progress bar rests here while the tables are built. A moving bar would take processor time from them. */
const DOWNLOAD_SHARE = 0.75;

/** Milliseconds without an order after which the worker counts as idle. */
const IDLE = 100;

/** @type {number | undefined} */
let idleTimer;
let warm = false;

/**
 * The tables that judge made-up words take seconds to build, and most first boards do without them. So they
 * are built while the person reads the first hint, and not before it or in the middle of a game.
 */
function warmUp() {
  warm = true;
  for (const board of WARM_UP_BOARDS) hangman.call("page/board", JSON.stringify(board));
}

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

/**
 * @param {Download} file
 * @param {string} what
 */
function downloadAloud(file, what) {
  const label = `Loading ${what} (${(file.bytes / 1e6).toFixed(1)} MB, only once)…`;
  return download(file, (share) => report({ progress: { label, share: share * DOWNLOAD_SHARE } }));
}

/**
 * @param {Download} solverFile
 * @param {Download} [languageFile]
 */
async function load(solverFile, languageFile) {
  await import(new URL("wasm_exec.js", import.meta.url).href); // the site's builder copies it from Go
  const solver = await downloadAloud(solverFile, "the solver");
  const language = languageFile && (await downloadAloud(languageFile, "the language"));
  report({ downloaded: true });
  report({ progress: { label: "Learning the words…", share: DOWNLOAD_SHARE } });

  const go = new Go();
  const program = solver.stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(program, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  go.run(instance);
  const reply = hangman.load(language && new Uint8Array(await language.arrayBuffer()));
  if (reply.status !== 200) throw new Error(JSON.parse(reply.text).error);
  return reply;
}

/** @param {Order} order */
async function obey(order) {
  clearTimeout(idleTimer);
  try {
    const reply = "route" in order ? hangman.call(order.route, order.body) : await load(order.solver, order.language);
    if (!reply) throw new Error("it may have run out of memory");
    report(reply);
    if (!warm) idleTimer = setTimeout(warmUp, IDLE);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (error instanceof DownloadError) report({ failure: { message: cause, kind: "passing" } });
    else report({ failure: { message: `the solver has stopped: ${cause}`, kind: "broken" } });
  }
}

addEventListener("message", (event) => obey(event.data));
