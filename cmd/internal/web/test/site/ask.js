// Asks the site's solver as the page does, but without the page.

/** @import { Routes } from "../../wire.js" */
/** @import { Body, Setup } from "../../assets/protocol.js" */

/**
 * Runs in the browser, in a document of the site that starts no solver of its own.
 * @param {string} root
 * @param {keyof Routes} route
 * @param {Body[]} requests
 * @returns {Promise<{reply: unknown, milliseconds: number}[]>} The first one's time includes the solver's start.
 */
export async function askAll(root, route, requests) {
  const page = new DOMParser().parseFromString(await (await fetch(`${root}/`)).text(), "text/html");
  /** @type {Required<Setup>} */
  const { info, site } = JSON.parse(page.getElementById("setup")?.textContent ?? "");
  /** @type {typeof import("../../assets/transport/local.js")} */
  const { LocalSolver } = await import(`${root}/assets-${site.version}/transport/local.js`);
  const solver = new LocalSolver(site, info.defaults.lang, () => {});
  const answers = [];
  for (const request of requests) {
    const start = performance.now();
    const { reply, failure } = await solver.ask(route, request, new AbortController().signal);
    if (failure) throw new Error(JSON.stringify(failure));
    answers.push({ reply, milliseconds: performance.now() - start });
  }
  return answers;
}
