// Fetches the pieces of the site's large files, and caches them. A piece's name changes with its content, so a cached
// piece is never out of date.

/** @import { Download } from "../../wire.js" */

const ROOT = new URL("../..", import.meta.url);

/** offline.js fills and prunes the same cache. Its name holds the folder, since one host may have several sites. */
const DATA_CACHE = `hangman ${ROOT.pathname} data`;

/** Milliseconds without a byte, after which a piece is given up. */
const STALL_LIMIT = 15_000;

/** Without storage, as over plain HTTP or on a full disk, each visit fetches its files. */
const openCache = async () => globalThis.caches?.open(DATA_CACHE).catch(() => undefined);

/**
 * @param {Download} piece
 * @returns {Promise<Blob | undefined>} The cached piece, or undefined if it is missing or incomplete.
 */
export async function readKept(piece) {
  const kept = await (await (await openCache())?.match(new URL(piece.url, ROOT)))?.blob();
  return kept?.size === piece.bytes ? kept : undefined;
}

/**
 * Drops a cached piece that may be damaged.
 * @param {Download} piece
 */
export async function discard(piece) {
  await (await openCache())?.delete(new URL(piece.url, ROOT));
}

/**
 * Fetches a piece and caches it. The request bypasses the browser's HTTP cache, which may hold half a piece, or the
 * host's index.html in its place.
 * @param {Download} piece
 * @param {(bytes: number) => void} onBytes Is called with the number of bytes received so far.
 * @param {AbortSignal} [unwanted]
 */
export async function fetchAndKeep(piece, onBytes, unwanted) {
  const request = new AbortController();
  const abort = () => request.abort();
  let timer = setTimeout(abort, STALL_LIMIT);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(abort, STALL_LIMIT);
      bytes += chunk.length;
      onBytes(Math.min(bytes, piece.bytes));
      output.enqueue(chunk);
    },
  });
  unwanted?.addEventListener("abort", abort);
  try {
    unwanted?.throwIfAborted();
    const url = new URL(piece.url, ROOT);
    const response = await fetch(url, { cache: "no-store", signal: request.signal });
    if (!response.ok) throw new Error(`${piece.url} has the status ${response.status}`);
    const content = await new Response(response.body?.pipeThrough(counter)).blob();
    if (content.size !== piece.bytes) throw new Error(`${piece.url} has ${content.size} bytes, not ${piece.bytes}`);
    await (await openCache())?.put(url, new Response(content)).catch((error) => console.warn(`${piece.url} will not work offline:`, error));
    return content;
  } finally {
    clearTimeout(timer);
    unwanted?.removeEventListener("abort", abort);
  }
}
