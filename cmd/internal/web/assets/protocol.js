// What the page and the solver say to each other. The shapes mirror cmd/internal/service and cmd/internal/answer.

/**
 * @typedef {object} Info The solver's defaults and choices.
 * @property {{lang: string, alphabet: string, strategy: string, secret: string, lives: number}} defaults
 *   The language of a user's own list is "".
 * @property {{code: string, native_name: string, alphabet: string}[]} languages
 * @property {{lives: number}} limits
 *
 * @typedef {{word: string, spelling?: string, chance: number, listed: boolean}} Candidate
 *
 * @typedef {object} Answer
 * @property {string} letter The move.
 * @property {{letter: string, chance?: number, score?: number}[]} letters
 * @property {Candidate[]} words
 * @property {{pattern: string, words: Candidate[]}[]} [parts] Each unsolved word of a phrase.
 * @property {string} stage
 * @property {number} [win_chance]
 * @property {string} [assumes] What the chance of winning takes the secret to be.
 * @property {string} [solve] A word or phrase that is all but sure.
 * @property {string} [note]
 *
 * @typedef {object} View
 * @property {string} pattern The board as it was read, with _ for each blank.
 * @property {string} wrong
 * @property {number} lives_left
 * @property {boolean} solved
 * @property {string} strategy
 * @property {Review} [review] From the review route alone.
 * @property {Answer} [answer] Missing once the game is over, and from a person's own game until they ask.
 * @property {string} [secret] Of a watched game, and of a person's own once it is over.
 *
 * @typedef {{guess: string, hit: boolean, chance?: number}} Choice
 * @typedef {{won: boolean, guesses: number, misses: number}} Result
 * @typedef {{pattern: string, yours: Choice, solver: Choice}} Turn
 * @typedef {{turns: Turn[], yours: Result, solver: Result}} Review
 */

/**
 * @typedef {object} Replies What each route under page/ answers.
 * @property {View} board
 * @property {View} watch
 * @property {{token: string}} pick
 * @property {{token: string}} challenge
 * @property {View} guess
 * @property {View} review
 *
 * @typedef {Record<string, string | number | boolean | string[] | undefined>} Body
 *
 * @typedef {object} Failure
 * @property {string} message
 * @property {"refused" | "passing" | "broken"} kind The request is at fault; or asking again may help; or neither.
 *
 * @typedef {{reply: unknown, failure?: undefined} | {failure: Failure}} Outcome
 * @typedef {(route: keyof Replies, body: Body, signal: AbortSignal) => Promise<Outcome>} Transport Never rejects.
 *
 * @typedef {{label: string, share: number}} Progress What the solver is loading, and how much of it is done.
 */

/**
 * @typedef {{url: string, bytes: number}} Download
 * @typedef {Record<string, Download>} Site The files of a site without a server: "solver", each language by its
 *   two-letter code, and those that the solver asks for.
 * @typedef {{info: Info, site?: Site}} Setup What the page is told in its HTML.
 *
 * @typedef {{site: Site, lang: string} | {route: string, body: string}} Order
 *   To a site's worker. The first says what to load, and each later one is a request.
 * @typedef {{progress: Progress} | {idle: true} | {status: number, text: string} | {failure: Failure}} Report
 *   From the worker. Each order ends with a status or a failure.
 */

/**
 * @param {number} status As in HTTP.
 * @param {string} text
 * @returns {Outcome}
 */
export function readReply(status, text) {
  const kind = status >= 400 && status < 500 ? "refused" : "passing";
  try {
    const reply = JSON.parse(text);
    if (status === 200) return { reply };
    // A person never sees the request, so the name of its field would only puzzle them.
    return { failure: { message: reply.error.replace(`in the field "${reply.field}": `, ""), kind } };
  } catch {
    // A proxy's error page, or a reply that was cut short.
    return { failure: { message: `the server's reply cannot be read (status ${status})`, kind: "passing" } };
  }
}

/**
 * @param {View | undefined} view
 * @returns {boolean} Whether the game is solved or lost.
 */
export function isOver(view) {
  return view !== undefined && (view.solved || view.lives_left === 0);
}
