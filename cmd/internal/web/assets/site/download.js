// Fetches the site's large files, and keeps them: their names change with their content.

/** @import { Download } from "../protocol.js" */

const ROOT = new URL("../..", import.meta.url);

/** offline.js serves and prunes the same cache. Its name holds the folder, since one host may have several sites. */
const DATA_CACHE = `hangman ${ROOT.pathname} data`;

export class DownloadError extends Error {}

/**
 * @param {Download} file
 * @param {(share: number) => void} onProgress Called only if the file has to be fetched.
 * @returns {Promise<Blob>}
 */
export async function download(file, onProgress) {
  const url = new URL(file.url, ROOT);
  // Without storage, as over plain HTTP or on a full disk, each visit fetches the file.
  const cache = await globalThis.caches?.open(DATA_CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept.blob();

  const content = await fetchWhole(url, (bytes) => onProgress(bytes / file.bytes)).catch(() => {
    throw new DownloadError("a download failed: the solver, and each language, needs the network the first time");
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
