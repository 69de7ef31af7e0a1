// Asks the solver of a site without a server: WebAssembly in a worker.

/** @import { Order, Outcome, Progress, Report, Site, Transport } from "../protocol.js" */
import { readReply } from "../protocol.js";

/** @type {Outcome} */
const DROPPED = { failure: { message: "the solver was interrupted", kind: "passing" } };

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
   * @param {string} lang
   */
  prepare(lang) {
    const known = lang.length === 2 && lang in this.#site ? lang : this.#defaultLang; // which then refuses the request by name
    if (this.#running?.lang === known) return this.#running.started;
    this.#stop(DROPPED);
    const worker = new Worker("assets/site/worker.js", { type: "module" });
    worker.addEventListener("message", (event) => this.#hear(event.data));
    worker.addEventListener("error", () => this.#stop({ failure: { message: "the solver cannot be started", kind: "broken" } }));
    this.#running = { worker, lang: known, started: this.#send(worker, { site: this.#site, lang: known }) };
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
    if ("progress" in report) return this.#onProgress(report.progress);
    if ("idle" in report) return keepOffline();
    if ("failure" in report) this.#stop(report);
    else this.#finish(readReply(report.status, report.text));
    this.#onProgress(undefined);
  }

  /**
   * The next request starts another worker.
   * @param {Outcome} outcome Of the order under way.
   */
  #stop(outcome) {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#finish(outcome);
  }
}

/** It waits until the solver is idle, so as not to delay a hint. */
function keepOffline() {
  // Browsers offer none over plain HTTP or in some private windows. The page then needs the network, and no more.
  navigator.serviceWorker?.register("offline.js").catch((error) => console.warn("The page will not work offline:", error));
}
