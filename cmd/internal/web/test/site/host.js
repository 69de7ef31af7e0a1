// The plainest of static hosts for dist/site: a subfolder, no compression, and no type for WebAssembly.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { listen } from "../browser/tab.js";

export const REPOSITORY = new URL("../../../../../", import.meta.url);

const FOLDER = "/games/hangman";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain", ".json": "application/json", ".png": "image/png" };

export const BUILT = fileURLToPath(new URL("dist/site", REPOSITORY));

/** @param {string} path */
export function readSiteFile(path, folder = BUILT) {
  return readFile(join(folder, path));
}

/** @typedef {"stall" | "cut" | "half" | "index"} Fault Half sends half the file as if that were all, and index sends the page. */

export async function startHost(folder = BUILT) {
  /** @type {{path: string, bytes: number}[]} */
  const sent = [];
  /** @type {{up: boolean, reaches: RegExp, holds?: RegExp}} Whether it works, for which paths, and which get no reply. */
  const network = { up: true, reaches: /./ };
  /** @type {{path: RegExp, fault: Fault}[]} Each spoils the next reply for its path. */
  const faults = [];
  /** @type {(path: string) => Promise<Buffer | undefined>} */
  let read = (path) => readSiteFile(path, folder).catch(() => undefined);

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const path = pathname.slice(FOLDER.length + 1) || "index.html";
    if (!network.up || !network.reaches.test(path)) return response.destroy();
    if (network.holds?.test(path)) return;
    const due = faults.findIndex((fault) => fault.path.test(path));
    const fault = due < 0 ? undefined : faults.splice(due, 1)[0]?.fault;
    const name = fault === "index" ? "index.html" : path;
    const whole = await read(name);
    if (!whole || !pathname.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    const content = fault && fault !== "index" ? whole.subarray(0, whole.length / 2) : whole;
    sent.push({ path, bytes: content.length });
    // Many hosts let a browser keep any reply for some minutes, a damaged one too.
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Cache-Control": fault ? "max-age=600" : "no-store" });
    if (fault === "stall" || fault === "cut") return response.write(content, () => fault === "cut" && response.destroy());
    return response.end(content);
  });
  const { url, close } = await listen(server);

  /**
   * Replaces the site by a release in which every script and data file has another name.
   * @param {{staysWaiting?: boolean}} [worker] Whether its service worker fails to take over from the old one.
   */
  async function publish({ staysWaiting = false } = {}) {
    const old = read;
    const release = JSON.parse(/{.*}/.exec(String(await old("offline.js")))?.[0] ?? "");
    const hashes = new RegExp([release.version, ...Object.keys(release.data).map((path) => /(\w+)\.bin$/.exec(path)?.[1])].join("|"), "g");
    const rename = async (/** @type {string} */ path) => {
      const text = String(await old(path)).replace(hashes, "new$&");
      return staysWaiting ? text.replace("await worker.skipWaiting();", "") : text;
    };
    const manifest = `sha256-${createHash("sha256").update(await rename("manifest.json")).digest("base64")}`;
    read = async (path) => {
      if (path.includes("/")) return path.includes("-new") ? old(path.replace("-new", "-")) : undefined;
      return path.endsWith(".txt") ? old(path) : Buffer.from((await rename(path)).replace(release.page["manifest.json"], manifest));
    };
  }
  return { url: url + FOLDER, close, sent, network, faults, publish };
}
