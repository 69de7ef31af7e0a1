// Downloads the site's large files: at once those that the solver waits for, and the rest when the link is free.
// A download that fails goes on from the piece that it had reached, until it is done.

/** @import { Download } from "../../wire.js" */
/** @import { Progress } from "../protocol.js" */
import { discard, fetchAndKeep, readKept } from "./pieces.js";
import { unzip } from "./unzip.js";

/** So many pieces of a file are under way at once, which keeps the link busy between two. */
const LANES = 3;

/** Milliseconds between a failure and the next try. */
const PAUSE = { needed: 2000, background: 5000 };

const sleep = (/** @type {number} */ milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

export class Downloads {
  #onProgress;
  /** @type {Map<Download, number>} The bytes that have come of each piece, since the link was last free. */
  #received = new Map();
  /** The share that was last reported. It never falls, although a piece may start again. */
  #share = 0;
  /** @type {Set<Download[]>} The files that the solver waits for. */
  #needed = new Set();
  /** @type {Set<Download[]>} Those of them whose last try failed. */
  #failing = new Set();
  /** Ends the piece that is being fetched in the background. */
  #background = new AbortController();

  /** @param {(progress: Progress | undefined) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Gets files under one total.
   * @param {Download[][]} files
   * @returns {Promise<Uint8Array<ArrayBuffer>[]>} Each one unpacked.
   */
  async open(...files) {
    const kept = await Promise.all(files.map((file) => Promise.all(file.map(readKept))));
    files.forEach((file, i) => this.#expect(file, kept[i] ?? []));
    return Promise.all(files.map((file, i) => this.#complete(file, kept[i] ?? [])));
  }

  /**
   * @param {Download[]} file
   * @param {(Blob | undefined)[]} contents Of its pieces so far.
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
   * @param {(Blob | undefined)[]} contents It fills the gaps.
   */
  async #fetchMissing(file, contents) {
    const missing = [...file.entries()].filter(([i]) => !contents[i]);
    const lane = async () => {
      for (let next = missing.shift(); next; next = missing.shift()) {
        const [i, piece] = next;
        contents[i] = await fetchAndKeep(piece, (bytes) => this.#count(piece, bytes)).catch((error) => {
          this.#failing.add(file); // said at once, since the other lanes may take long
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
   * Keeps pieces for use offline, one at a time, while no other file is needed.
   * @param {Download[]} pieces
   * @returns {Promise<boolean>} Whether all are kept. They are not if the storage is full.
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
