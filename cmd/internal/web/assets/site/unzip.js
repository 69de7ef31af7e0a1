// Unpacks the site's files in as little memory as possible, since a phone closes a tab that uses too much.

/** A gzip file ends in the length of its content. */
const LENGTH_BYTES = 4;

/** @param {Blob} file */
export async function unzip(file) {
  const length = new DataView(await file.slice(-LENGTH_BYTES).arrayBuffer()).getUint32(0, true);
  const content = new Uint8Array(length);
  let filled = 0;
  const filler = new WritableStream({
    write(chunk) {
      content.set(chunk, filled);
      filled += chunk.length;
      release(chunk);
    },
  });
  await file.stream().pipeThrough(new DecompressionStream("gzip")).pipeTo(filler);
  return content;
}

/**
 * Frees an array's memory now, where the browser can, and not at some later collection.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function release({ buffer }) {
  buffer.transfer?.(0);
}
