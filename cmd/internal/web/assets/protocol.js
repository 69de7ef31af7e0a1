// What the page and the solver say to each other. The shapes mirror cmd/internal/service and cmd/internal/answer.

/**
 * @typedef {object} Info The solver's defaults and choices.
 * @property {{lang: string, alphabet: string, strategy: string, secret: string, lives: number}} defaults
 *   The language of a user's own list is "".
 * @property {{code: string, native_name: string, alphabet: string, categories: Category[]}[]} languages
 * @property {Category[]} categories Those of the default language.
 * @property {{lives: number}} limits
 *
 * @typedef {{name: string, examples: string[], picks: number}} Category
 * @typedef {{word: string, spelling?: string, chance: number, listed: boolean}} Candidate
 *
 * @typedef {object} Answer
 * @property {string} letter The move.
 * @property {{letter: string, chance?: number, score?: number, win_chance?: number}[]} letters
 * @property {Candidate[]} words
 * @property {{pattern: string, words: Candidate[]}[]} [parts] Each unsolved word of a phrase.
 * @property {string} stage
 * @property {number} [fits] How many known words do.
 * @property {number} [win_chance]
 * @property {Category} [category] How it was understood.
 * @property {string} [solve] A word or phrase that is all but sure.
 *
 * @typedef {object} Remark Something odd about a board.
 * @property {"nothing_known" | "only_listed" | "odd_exclusion" | "other_keys" | "hidden_copies" | "no_miss" | "misplaced" | "blank_missing" | "blank_too_many"} code
 * @property {Record<string, string>} [args]
 *
 * @typedef {object} Ruling What a move did.
 * @property {"hit" | "miss" | "right_word" | "wrong_word" | "revealed" | "repeat" | "ignored" | "too_late"} outcome
 * @property {string} guess As it was typed.
 * @property {string} [played] As it was read.
 *
 * @typedef {object} View
 * @property {string} pattern The board as it was read, with _ for each blank.
 * @property {string} wrong
 * @property {string[]} [wrong_words]
 * @property {number} lives_left
 * @property {boolean} solved
 * @property {string} lang
 * @property {string} alphabet
 * @property {Ruling[]} [moves] One for each move that was sent.
 * @property {Answer} [answer] Missing once the game is over, and from a person's own game.
 * @property {Remark[]} [remarks]
 * @property {string} [secret] Once the game is over.
 * @property {string} [spelling] The secret as people write it.
 *
 * @typedef {{guess: string, hit: boolean, chance?: number}} Choice
 * @typedef {{won: boolean, guesses: number, misses: number}} Result
 * @typedef {{pattern: string, yours: Choice, solver: Choice, verdict?: "best" | "good" | "unlucky" | "lucky" | "poor"}} Turn
 * @typedef {{turns: Turn[], yours: Result, solver: Result, rivals?: {words: Candidate[], rank: number}}} Review
 */

/**
 * @typedef {object} Replies What each route under page/ answers.
 * @property {View} board
 * @property {View} watch
 * @property {{token: string}} pick
 * @property {{token: string}} challenge
 * @property {{words: {word: string, clue: string, token: string}[], skipped?: string}} class
 * @property {View} guess
 * @property {{clue: string}} clue
 * @property {Review} review
 *
 * @typedef {Record<string, string | number | boolean | string[] | undefined>} Body
 *
 * @typedef {keyof typeof import("../texts/en.json")} TextName
 * @typedef {Record<TextName, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Texts All that the page says, in one language.
 *
 * @typedef {object} Failure
 * @property {TextName} text
 * @property {string} [detail] The solver's own words, which are English.
 * @property {"refused" | "passing" | "broken"} kind The request is at fault; or asking again may help; or neither.
 *
 * @typedef {{reply: unknown, failure?: undefined} | {reply?: undefined, failure: Failure}} Outcome
 * @typedef {(route: keyof Replies, body: Body, unwanted: AbortSignal) => Promise<Outcome>} Transport Never rejects.
 *
 * @typedef {{text: TextName, megabytes?: number, share: number}} Progress What the solver is loading, and how much of it is done.
 */

/**
 * @typedef {{url: string, bytes: number}} Download
 * @typedef {object} Site What a page without a server runs the solver with.
 * @property {string} version Of the release.
 * @property {Record<string, Download>} data "solver", each language by its code, and the files that the solver asks for.
 * @property {string[]} scripts Those of the worker, its own first.
 * @typedef {{info: Info, texts: Record<string, Texts>, site?: Site}} Setup What the page is told in its HTML.
 *
 * @typedef {{data: Site["data"], lang: string} | {route: string, body: string}} Order
 *   To a site's worker. The first says what to load, and each later one is a request.
 * @typedef {{progress: Progress} | {idle: true} | {status: number, text: string} | {failure: Failure}} Report
 *   From the worker. Each order ends with a status or a failure.
 */

/** @type {Record<string, TextName>} What to say of a refusal, by the field at fault. */
const REFUSALS = {
  board: "badBoard", pattern: "badBoard", wrong: "badWrong", given: "badGiven", category: "badCategory", token: "badLink",
  word: "badWord", prefer: "badList", text: "badList", count: "noWords", exclude: "nothingLeft",
};

/** @type {Record<string, TextName>} What to say of a refusal, by its code. That says more than its field. */
const CAUSES = {
  list_in_other_language: "listInOtherLanguage", list_in_unknown_language: "listInUnknownLanguage",
  list_which_column: "unclearList", list_category_or_word: "unclearList", list_phrase_or_words: "unclearList",
};

/**
 * @param {number} status As in HTTP.
 * @param {string} text
 * @returns {Outcome}
 */
export function readReply(status, text) {
  try {
    const reply = JSON.parse(text);
    if (status === 200) return { reply };
    if (status === 503) return { failure: { text: "busy", kind: "passing" } };
    // A person never sees the request, so the name of its field would only puzzle them.
    const detail = reply.error.replace(`in the field "${reply.field}": `, "");
    if (status >= 500) return { failure: { text: "solverFailed", detail, kind: "passing" } };
    return { failure: { text: CAUSES[reply.code] ?? REFUSALS[reply.field] ?? "refused", detail, kind: "refused" } };
  } catch {
    // A proxy's error page, or a reply that was cut short.
    return { failure: { text: "noAnswer", kind: "passing" } };
  }
}

/**
 * @param {View | undefined} view
 * @returns {boolean} Whether the game is solved or lost.
 */
export function isOver(view) {
  return view !== undefined && (view.solved || view.lives_left === 0);
}
