// The messages between the page and the solver. The requests and replies are in wire.d.ts, generated from Go's types.

/** @import { Failure as Refusal, Info, Note, Routes, Site } from "../wire.js" */

/**
 * @typedef {Record<string, string | number | boolean | string[] | undefined>} Body The fields of a request or a link.
 *
 * @typedef {keyof typeof import("../texts/en.json")} TextName
 * @typedef {Record<TextName, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Texts The page's texts in one
 *   language.
 *
 * @typedef {object} Failure
 * @property {TextName} text
 * @property {Note} [cause] The solver's own reason. It is more precise than the text, and is shown in its place.
 * @property {string} [detail] For a bug in the program, the English message to put in a bug report.
 * @property {"refused" | "passing" | "broken"} kind "refused": the request is at fault. "passing": the failure is
 *   temporary, so asking again may help. "broken": the solver has failed.
 *
 * @typedef {{reply: unknown, failure?: undefined} | {reply?: undefined, failure: Failure}} Outcome
 * @typedef {(route: keyof Routes, body: Body, unwanted: AbortSignal) => Promise<Outcome>} Transport Sends a request to
 *   the solver. The promise never rejects.
 *
 * @typedef {{text: TextName, megabytes?: number, share: number}} Progress What the solver is loading, and how much of it is done.
 */

/**
 * @typedef {{info: Info, texts: Record<string, Texts>, site?: Site, ownWords?: boolean}} Setup The data that the page
 *   reads from its HTML at the start.
 *
 * @typedef {{data: Site["data"], lang: string} | {route: string, body: string}} Task The worker's first task names the
 *   files and the language to load. Each later task is a request.
 * @typedef {(Task & {id: number}) | {keepTheRest: true}} Order A message to the static site's worker.
 * @typedef {{progress: Progress | undefined, isDownloading?: boolean} | {offline: TextName} | {id: number, status: number, text: string} | {failure: Failure}} Report
 *   A message from the worker. Each task ends with a status, unless the worker fails.
 */

/**
 * @param {number} status As in HTTP.
 * @param {string} text
 * @returns {Outcome}
 */
export function readReply(status, text) {
  try {
    const reply = JSON.parse(text);
    if (status === 200) return { reply };
    if (status === 503) return { failure: { text: "server_busy", kind: "passing" } };
    const { code, args, error } = /** @type {Refusal} */ (reply);
    const kind = status >= 500 ? "passing" : "refused";
    if (code === "internal_error") return { failure: { text: "solverFailed", detail: error, kind } };
    return { failure: { text: "refused", cause: { code, args, text: error }, kind } };
  } catch {
    // A proxy's error page, or a reply that was cut short.
    return { failure: { text: "noAnswer", kind: "passing" } };
  }
}
