// Asks the solver of a site without a server: WebAssembly in a worker.

/** @import { Site } from "../../wire.js" */
/** @import { Order, Outcome, Progress, Report, Task, TextName, Transport } from "../protocol.js" */
import { readReply } from "../protocol.js";
import { keepOffline, refetch, takeNewRelease } from "./release.js";

/** @typedef {(news: {progress?: Progress} | {offline: TextName}) => void} Listener */

/** @type {Outcome} */
const DROPPED = { failure: { text: "stillWaiting", kind: "passing" } };

/** Milliseconds that the worker's scripts may take to arrive, and until a worker that did not start is replaced. */
const START_LIMIT = 20_000;
const RESTART_PAUSE = 2000;

/** Milliseconds between the solver's start and the fetching of files for use offline, so that a first hint comes first. */
const OFFLINE_PAUSE = 500;

export class LocalSolver {
  #site;
  #defaultLang;
  #notify;
  /** @type {RunningSolver | undefined} */
  #running;

  /**
   * @param {Site} site
   * @param {string} defaultLang
   * @param {Listener} notify
   */
  constructor(site, defaultLang, notify) {
    this.#site = site;
    this.#defaultLang = defaultLang;
    this.#notify = notify;
  }

  /**
   * Starts to load a language. Each language gets a fresh worker, since WebAssembly never gives memory back.
   * @param {string} [lang]
   */
  prepare(lang = this.#defaultLang) {
    // An unknown language goes to the default language's worker, whose refusal names it.
    const known = `${lang}-meanings` in this.#site.data ? lang : this.#defaultLang;
    if (this.#running?.lang === known && !this.#running.ended) return this.#running;
    this.#running?.end(DROPPED);
    const running = new RunningSolver(this.#site, known, this.#notify);
    running.started.then(({ failure }) => {
      if (failure?.text === "downloadFailed") setTimeout(() => this.#running === running && this.prepare(known), RESTART_PAUSE);
    });
    this.#running = running;
    return running;
  }

  /** @type {Transport} */
  ask = (route, body, unwanted) => this.prepare(String(body.lang ?? this.#defaultLang)).ask({ route: `page/${route}`, body: JSON.stringify(body) }, unwanted);
}

/** One worker, which plays one language. */
class RunningSolver {
  /** @type {Outcome | undefined} The outcome of every task, once the worker has been stopped. */
  ended;
  #site;
  #notify;
  #worker;
  /** Runs until the worker is first heard from. */
  #startTimer;
  /** @type {Map<number, {finish: (outcome: Outcome) => void, unwanted?: AbortSignal}>} The tasks that the worker has. */
  #tasks = new Map();
  #lastId = 0;
  #isDownloading = false;
  #showsProgress = false;
  /** @type {(() => void)[]} The requests that wait for their turn. */
  #waiting = [];

  /**
   * @param {Site} site
   * @param {string} lang
   * @param {Listener} notify
   */
  constructor(site, lang, notify) {
    this.lang = lang;
    this.#site = site;
    this.#notify = notify;
    this.#worker = new Worker(site.scripts[0] ?? "", { type: "module" });
    this.#worker.addEventListener("message", (event) => this.#hear(event.data));
    this.#worker.addEventListener("error", () => this.#failToStart());
    this.#startTimer = setTimeout(() => this.#failToStart(), START_LIMIT);
    this.started = this.#send({ data: site.data, lang });
    this.started.then(() => setTimeout(() => this.#goOffline(), OFFLINE_PAUSE));
  }

  /**
   * Sends the worker one request at a time, so that a request that becomes unwanted while it waits costs nothing. The
   * exception is that no request waits for another request's download.
   * @param {Task} task
   * @param {AbortSignal} unwanted
   * @returns {Promise<Outcome>}
   */
  async ask(task, unwanted) {
    await this.started;
    while (this.#tasks.size && !this.#isDownloading) await new Promise((turn) => this.#waiting.push(() => turn(undefined)));
    if (this.ended || unwanted.aborted) return this.ended ?? DROPPED;
    unwanted.addEventListener("abort", () => queueMicrotask(() => this.#hideProgress())); // deferred, as the store is mid-update
    return this.#send(task, unwanted);
  }

  /** @param {Outcome} outcome */
  end(outcome) {
    this.ended = outcome;
    clearTimeout(this.#startTimer);
    this.#worker.terminate();
    for (const id of this.#tasks.keys()) this.#finish(id, outcome);
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} [unwanted]
   * @returns {Promise<Outcome>}
   */
  #send(task, unwanted) {
    return new Promise((finish) => {
      this.#tasks.set(++this.#lastId, { finish, unwanted });
      this.#post({ ...task, id: this.#lastId });
    });
  }

  /** @param {Order} order */
  #post(order) {
    this.#worker.postMessage(order);
  }

  /** Whether the person waits for any task. If not, the worker's progress is not shown. */
  #isAwaited() {
    return [...this.#tasks.values()].some(({ unwanted }) => !unwanted?.aborted);
  }

  /** @param {Report} report */
  #hear(report) {
    clearTimeout(this.#startTimer);
    if ("offline" in report) return this.#notify(report);
    if ("progress" in report) return this.#hearProgress(report.progress, report.isDownloading ?? this.#isDownloading);
    if ("failure" in report) this.end(report);
    else this.#finish(report.id, readReply(report.status, report.text));
    this.#hideProgress();
  }

  #hideProgress() {
    if (!this.#showsProgress || this.#isAwaited()) return;
    this.#showsProgress = false;
    this.#notify({ progress: undefined });
  }

  /**
   * @param {Progress | undefined} progress
   * @param {boolean} isDownloading
   */
  #hearProgress(progress, isDownloading) {
    this.#isDownloading = isDownloading;
    this.#giveTurns();
    if (progress?.text === "downloadFailed") takeNewRelease(this.#site);
    if (!this.#isAwaited()) return;
    this.#showsProgress = true;
    this.#notify({ progress });
  }

  /**
   * @param {number} id
   * @param {Outcome} outcome
   */
  #finish(id, outcome) {
    this.#tasks.get(id)?.finish(outcome);
    this.#tasks.delete(id);
    this.#giveTurns();
  }

  #giveTurns() {
    for (const turn of this.#waiting.splice(0)) turn();
  }

  #failToStart() {
    if (this.ended) return;
    refetch(this.#site.scripts);
    takeNewRelease(this.#site);
    this.end({ failure: { text: "downloadFailed", kind: "passing" } });
    this.#notify({ progress: { text: "downloadFailed", share: 0 } });
  }

  async #goOffline() {
    if (!this.ended && (await keepOffline(this.#site))) this.#post({ keepTheRest: true });
  }
}
