// The plainest of static hosts for dist/site: a subfolder, no compression, and no type for WebAssembly.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { listen } from "../browser/tab.js";

export const REPOSITORY = new URL("../../../../../", import.meta.url);

const FOLDER = "/games/hangman";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain" };

export const BUILT = fileURLToPath(new URL("dist/site", REPOSITORY));

/** @param {string} path */
export function readSiteFile(path, folder = BUILT) {
  return readFile(join(folder, path));
}

export async function startHost(folder = BUILT) {
  /** @type {{path: string, bytes: number}[]} */
  const sent = [];
  /** @type {{up: boolean, reaches: RegExp}} Whether it works, and for which paths. */
  const network = { up: true, reaches: /./ };
  /** @type {Map<string, string>} Files that replace those on disk, by path. */
  const replaced = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const path = pathname.slice(FOLDER.length + 1) || "index.html";
    if (!network.up || !network.reaches.test(path)) return response.destroy();
    const content = replaced.get(path) ?? (await readSiteFile(path, folder).catch(() => undefined));
    if (!content || !pathname.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    sent.push({ path, bytes: content.length });
    return response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
  });
  const { url, close } = await listen(server);
  return { url: url + FOLDER, close, sent, network, replaced };
}
