// Downloads the site's large files. Files that the solver waits for come first, and the rest when the connection is
// idle. A download that fails resumes from the piece that it had reached, until it is done.

/** @import { Download } from "../../wire.js" */
/** @import { Progress } from "../protocol.js" */
import { discard, fetchAndKeep, readKept } from "./pieces.js";
import { unzip } from "./unzip.js";

/** How many pieces of a file are fetched at once, so that the connection is not idle between pieces. */
const LANES = 3;

/** Milliseconds between a failure and the next try. */
const PAUSE = { needed: 2000, background: 5000 };

const sleep = (/** @type {number} */ milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

export class Downloads {
  #onProgress;
  /** @type {Map<Download, number>} The bytes received of each piece, since the solver began to wait. */
  #received = new Map();
  /** The share that was last reported. It never falls, although a piece may start again. */
  #share = 0;
  /** @type {Set<Download[]>} The files that the solver waits for. */
  #needed = new Set();
  /** @type {Set<Download[]>} The needed files whose last try failed. */
  #failing = new Set();
  /** Aborts the fetch that is running in the background. */
  #background = new AbortController();

  /** @param {(progress: Progress | undefined) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Gets files from the cache or the network, and reports their progress as one total.
   * @param {Download[][]} files
   * @returns {Promise<Uint8Array<ArrayBuffer>[]>} The unpacked content of each file.
   */
  async open(...files) {
    const kept = await Promise.all(files.map((file) => Promise.all(file.map(readKept))));
    files.forEach((file, i) => this.#expect(file, kept[i] ?? []));
    return Promise.all(files.map((file, i) => this.#complete(file, kept[i] ?? [])));
  }

  /**
   * @param {Download[]} file
   * @param {(Blob | undefined)[]} contents The content of each piece, or undefined while it is missing.
   */
  #expect(file, contents) {
    if (contents.every(Boolean)) return;
    file.forEach((piece, i) => this.#received.set(piece, contents[i]?.size ?? 0));
    this.#needed.add(file);
    this.#background.abort();
  }

  /**
   * @param {Download[]} file
   * @param {(Blob | undefined)[]} contents
   */
  async #complete(file, contents) {
    if (this.#needed.has(file)) this.#report();
    for (;;) {
      try {
        await this.#fetchMissing(file, contents);
        const unpacked = await unzip(new Blob(contents.filter((content) => content !== undefined))).catch(async (cause) => {
          await Promise.all(file.map(discard));
          contents.fill(undefined);
          throw cause;
        });
        this.#finish(file);
        return unpacked;
      } catch (error) {
        console.info("A download will be tried again:", error);
        this.#expect(file, contents);
        this.#failing.add(file);
        this.#report();
        await sleep(PAUSE.needed);
      }
    }
  }

  /**
   * @param {Download[]} file
   * @param {(Blob | undefined)[]} contents The missing pieces are written into this array.
   */
  async #fetchMissing(file, contents) {
    const missing = [...file.entries()].filter(([i]) => !contents[i]);
    const lane = async () => {
      for (let next = missing.shift(); next; next = missing.shift()) {
        const [i, piece] = next;
        contents[i] = await fetchAndKeep(piece, (bytes) => this.#count(piece, bytes)).catch((error) => {
          this.#failing.add(file); // reported at once, since the other lanes may take long
          this.#report();
          throw error;
        });
        this.#failing.delete(file);
      }
    };
    const failure = (await Promise.allSettled(Array.from({ length: LANES }, lane))).find(({ status }) => status === "rejected");
    if (failure?.status === "rejected") throw failure.reason;
  }

  /**
   * @param {Download} piece
   * @param {number} bytes
   */
  #count(piece, bytes) {
    const worthDrawing = 0.01;
    this.#received.set(piece, bytes);
    if (this.#totals().share >= this.#share + worthDrawing) this.#report();
  }

  #totals() {
    const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
    const bytes = sum([...this.#received.keys()].map((piece) => piece.bytes));
    return { megabytes: Math.ceil(bytes / 1e5) / 10, share: sum([...this.#received.values()]) / bytes };
  }

  #report() {
    const { megabytes, share } = this.#totals();
    this.#share = Math.max(this.#share, share);
    this.#onProgress({ text: this.#failing.size ? "downloadFailed" : "downloading", megabytes, share: this.#share });
  }

  /** @param {Download[]} file */
  #finish(file) {
    this.#failing.delete(file);
    if (!this.#needed.delete(file)) return;
    if (this.#needed.size) return this.#report();
    this.#received.clear();
    this.#share = 0;
    this.#background = new AbortController();
    this.#onProgress(undefined);
  }

  /**
   * Caches pieces for use offline, one at a time, while the solver waits for no file.
   * @param {Download[]} pieces
   * @returns {Promise<boolean>} Whether all the pieces are cached. It is false if the storage is full.
   */
  async keep(pieces) {
    for (const piece of pieces) {
      const isFetched = () => fetchAndKeep(piece, () => {}, this.#background.signal).then(() => true, () => false);
      while (!(await readKept(piece)) && !(await isFetched())) await sleep(PAUSE.background);
      if (!(await readKept(piece))) return false;
    }
    return true;
  }
}
