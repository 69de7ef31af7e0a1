// Fetches the site's large files, and keeps them: their names change with their content.

/** @import { Download } from "../protocol.js" */

const ROOT = new URL("../..", import.meta.url);

/** offline.js serves and prunes the same cache. Its name holds the folder, since one host may have several sites. */
const DATA_CACHE = `hangman ${ROOT.pathname} data`;

export class DownloadError extends Error {}

/** @type {Map<string, Promise<void>>} The files that are being fetched in the background, by URL. */
const inBackground = new Map();

/** Without storage, as over plain HTTP or on a full disk, each visit fetches its files. */
const openCache = async () => globalThis.caches?.open(DATA_CACHE).catch(() => undefined);

/**
 * Fetches, one by one, the files that are not kept yet, unless the person has asked their browser to save data.
 * @param {Download[]} files
 */
export async function keepAll(files) {
  const cache = await openCache();
  if (!cache || navigator.connection?.saveData || inBackground.size > 0) return;
  for (const { url } of files) {
    const address = new URL(url, ROOT);
    if (await cache.match(address)) continue;
    const kept = cache.add(address).catch((error) => console.info(`${url} will be fetched later:`, error));
    inBackground.set(url, kept);
    await kept;
    inBackground.delete(url);
  }
}

/**
 * @param {Download} file
 * @param {(share: number) => void} onProgress Called only if the file has to be fetched.
 * @returns {Promise<Blob>}
 */
export async function download(file, onProgress) {
  if (inBackground.has(file.url)) {
    onProgress(0);
    await inBackground.get(file.url);
  }
  const url = new URL(file.url, ROOT);
  const cache = await openCache();
  const kept = await (await cache?.match(url))?.blob();
  if (kept?.size === file.bytes) return kept;

  const content = await fetchWhole(url, (bytes) => onProgress(bytes / file.bytes)).catch(() => {
    throw new DownloadError("a download failed: each part of the solver needs the network the first time");
  });
  if (content.size !== file.bytes) throw new DownloadError(`the site did not send all of ${file.url}: try reloading the page`);
  await cache?.put(url, new Response(content)).catch((error) => console.warn(`${file.url} will not work offline:`, error));
  return content;
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} onProgress
 */
async function fetchWhole(url, onProgress) {
  let bytes = 0;
  onProgress(bytes);
  const counter = new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      onProgress(bytes);
      output.enqueue(chunk);
    },
  });
  const response = await fetch(url);
  return new Response(response.body?.pipeThrough(counter)).blob();
}
