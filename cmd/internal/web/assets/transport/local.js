// Asks the solver of a site without a server: WebAssembly in a worker.

/** @import { Site } from "../../wire.js" */
/** @import { Order, Outcome, Progress, Report, Transport } from "../protocol.js" */
import { readReply } from "../protocol.js";
import { keepOffline, refetch, takeNewRelease } from "./release.js";

/** @type {Outcome} */
const DROPPED = { failure: { text: "stillWaiting", kind: "passing" } };

/** Milliseconds that the worker's scripts may take to arrive. */
const START_LIMIT = 20_000;

export class LocalSolver {
  #site;
  #defaultLang;
  #onProgress;
  /** @type {{worker: Worker, lang: string, started: Promise<Outcome>} | undefined} */
  #running;
  /** Ends the order that the worker has now. */
  #finish = (/** @type {Outcome} */ _outcome) => {};
  /** @type {Promise<unknown>} The worker gets one request at a time, so that those dropped meanwhile cost nothing. */
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} Runs until the worker is first heard from. */
  #startTimer;

  /**
   * @param {Site} site
   * @param {string} defaultLang
   * @param {(progress: Progress | undefined) => void} onProgress
   */
  constructor(site, defaultLang, onProgress) {
    this.#site = site;
    this.#defaultLang = defaultLang;
    this.#onProgress = onProgress;
  }

  /**
   * Starts to load a language. Each gets a fresh worker, since WebAssembly never gives memory back.
   * @param {string} [lang]
   */
  prepare(lang = this.#defaultLang) {
    const known = `${lang}-meanings` in this.#site.data ? lang : this.#defaultLang; // which then refuses the request by name
    if (this.#running?.lang === known) return this.#running.started;
    this.#stop(DROPPED);
    const worker = new Worker(this.#site.scripts[0] ?? "", { type: "module" });
    worker.addEventListener("message", (event) => this.#hear(event.data));
    const failToStart = () => {
      if (this.#running?.worker !== worker) return;
      refetch(this.#site.scripts);
      this.#hear({ failure: { text: "downloadFailed", kind: "passing" } });
    };
    worker.addEventListener("error", failToStart);
    this.#startTimer = setTimeout(failToStart, START_LIMIT);
    this.#running = { worker, lang: known, started: this.#send(worker, { data: this.#site.data, lang: known }) };
    return this.#running.started;
  }

  /** @type {Transport} */
  ask = (route, body, signal) => {
    const started = this.prepare(String(body.lang ?? this.#defaultLang));
    const running = this.#running;
    const outcome = this.#queue.then(async () => {
      const start = await started;
      if (start.failure) return start;
      if (signal.aborted || !running || running !== this.#running) return DROPPED;
      return this.#send(running.worker, { route: `page/${route}`, body: JSON.stringify(body) });
    });
    this.#queue = outcome;
    return outcome;
  };

  /**
   * @param {Worker} worker
   * @param {Order} order
   * @returns {Promise<Outcome>}
   */
  #send(worker, order) {
    return new Promise((resolve) => {
      this.#finish = resolve;
      worker.postMessage(order);
    });
  }

  /** @param {Report} report */
  #hear(report) {
    clearTimeout(this.#startTimer);
    if ("progress" in report) return this.#onProgress(report.progress);
    if ("idle" in report) return keepOffline(this.#site);
    if ("failure" in report && report.failure.text === "downloadFailed") takeNewRelease(this.#site);
    if ("failure" in report) this.#stop(report);
    else this.#finish(readReply(report.status, report.text));
    this.#onProgress(undefined);
  }

  /**
   * The next request starts another worker.
   * @param {Outcome} outcome Of the order under way.
   */
  #stop(outcome) {
    clearTimeout(this.#startTimer);
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#finish(outcome);
  }
}
