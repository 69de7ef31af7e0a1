// What the page and the solver say to each other. The requests and replies are in wire.d.ts, which is made from Go's types.

/** @import { Failure as Refusal, Info, Note, Routes, Site } from "../wire.js" */

/**
 * @typedef {Record<string, string | number | boolean | string[] | undefined>} Body The fields of a request or a link.
 *
 * @typedef {keyof typeof import("../texts/en.json")} TextName
 * @typedef {Record<TextName, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Texts All that the page says, in one language.
 *
 * @typedef {object} Failure
 * @property {TextName} text
 * @property {Note} [cause] It says more than the text, and is shown in its place.
 * @property {string} [detail] For a fault of the program, what to report. It is English.
 * @property {"refused" | "passing" | "broken"} kind The request is at fault; or asking again may help; or neither.
 *
 * @typedef {{reply: unknown, failure?: undefined} | {reply?: undefined, failure: Failure}} Outcome
 * @typedef {(route: keyof Routes, body: Body, unwanted: AbortSignal) => Promise<Outcome>} Transport Never rejects.
 *
 * @typedef {{text: TextName, megabytes?: number, share: number}} Progress What the solver is loading, and how much of it is done.
 */

/**
 * @typedef {{info: Info, texts: Record<string, Texts>, site?: Site, ownWords?: boolean}} Setup What the page is told in its HTML.
 *
 * @typedef {{data: Site["data"], lang: string} | {route: string, body: string}} Task What to load, which comes first, or a request.
 * @typedef {(Task & {id: number}) | {keepTheRest: true}} Order To a site's worker.
 * @typedef {{progress: Progress | undefined, isDownloading?: boolean} | {offline: TextName} | {id: number, status: number, text: string} | {failure: Failure}} Report
 *   From the worker. Each task ends with a status, unless the worker fails.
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
