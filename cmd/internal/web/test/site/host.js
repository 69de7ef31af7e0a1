// The plainest of static hosts for dist/site: a subfolder, no compression, and no type for WebAssembly.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { listen } from "../browser/tab.js";

export const REPOSITORY = new URL("../../../../../", import.meta.url);

const FOLDER = "/games/hangman";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain" };

/** @param {string} path */
export function readSiteFile(path) {
  return readFile(new URL(`dist/site/${path}`, REPOSITORY));
}

export async function startHost() {
  /** @type {{path: string, bytes: number}[]} */
  const sent = [];
  const network = { up: true };
  /** @type {Map<string, string>} Files that replace those on disk, by path. */
  const replaced = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const path = pathname.slice(FOLDER.length + 1) || "index.html";
    if (!network.up) return response.destroy();
    const content = replaced.get(path) ?? (await readSiteFile(path).catch(() => undefined));
    if (!content || !pathname.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    sent.push({ path, bytes: content.length });
    return response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
  });
  const { url, close } = await listen(server);
  return { url: url + FOLDER, close, sent, network, replaced };
}
