// Fetches the site's large files, and keeps them: their names change with their content.

/** @import { Download } from "../../wire.js" */

const ROOT = new URL("../..", import.meta.url);

/** offline.js fills and prunes the same cache. Its name holds the folder, since one host may have several sites. */
const DATA_CACHE = `hangman ${ROOT.pathname} data`;

/** Milliseconds without a byte, after which a download is given up. */
const STALL_LIMIT = 15_000;

export class DownloadError extends Error {}

/** Without storage, as over plain HTTP or on a full disk, each visit fetches its files. */
const openCache = async () => globalThis.caches?.open(DATA_CACHE).catch(() => undefined);

/** Ends the downloads in the background. */
let background = new AbortController();
let keeping = false;

/**
 * Fetches, one by one, the files that are not kept yet, unless the person has asked their browser to save data.
 * They go straight to the disk, and so take no memory.
 * @param {Download[]} files
 */
export async function keepAll(files) {
  const cache = await openCache();
  if (!cache || navigator.connection?.saveData || keeping) return;
  keeping = true;
  const { signal } = background;
  for (const file of files) {
    const url = new URL(file.url, ROOT);
    if (signal.aborted || (await readKept(file))) continue;
    await cache.add(new Request(url, { cache: "no-store", signal })).catch((error) => console.info(`${file.url} will be fetched later:`, error));
    if (!(await readKept(file))) await cache.delete(url);
  }
  keeping = false;
}

/**
 * @param {Download} file
 * @returns {Promise<Blob | undefined>} Nothing unless all of it is kept.
 */
async function readKept(file) {
  const kept = await (await (await openCache())?.match(new URL(file.url, ROOT)))?.blob();
  return kept?.size === file.bytes ? kept : undefined;
}

/**
 * A file that is needed now has the link to itself.
 * @param {Download} file
 * @param {(share: number) => void} onProgress Called only if the file has to be fetched.
 * @returns {Promise<Blob>}
 */
export async function download(file, onProgress) {
  const kept = await readKept(file);
  if (kept) return kept;
  background.abort();
  background = new AbortController();
  onProgress(0);
  const url = new URL(file.url, ROOT);
  const content = await fetchWhole(url, file.bytes, onProgress);
  await (await openCache())?.put(url, new Response(content)).catch((error) => console.warn(`${file.url} will not work offline:`, error));
  return content;
}

/**
 * Drops a kept file that has proved to be damaged.
 * @param {Download} file
 */
export async function discard(file) {
  await (await openCache())?.delete(new URL(file.url, ROOT));
}

/**
 * It passes the browser's own cache by, which may hold half a file or the host's index.html in its place.
 * @param {URL} url
 * @param {number} size In bytes.
 * @param {(share: number) => void} onProgress
 */
async function fetchWhole(url, size, onProgress) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_LIMIT);
  let timer = watch();
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = watch();
      bytes += chunk.length;
      onProgress(bytes / size);
      output.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { cache: "no-store", signal: stall.signal });
    const content = await new Response(response.body?.pipeThrough(counter)).blob();
    if (content.size === size) return content;
    throw new Error(`it has ${content.size} bytes, not ${size}`);
  } catch (cause) {
    throw new DownloadError(`${url}: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}
