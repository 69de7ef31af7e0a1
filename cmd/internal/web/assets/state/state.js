// The whole state of the page. It is immutable: each change is a function from one state to the next, and
// nothing in this folder touches the document.

/** @import { Body, Failure, Info, Progress, Replies } from "../protocol.js" */
/** @import { Settings } from "./settings.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import * as settings from "./settings.js";
import * as watch from "./watch.js";

/**
 * @typedef {{hint: hint.Game, watch: watch.Game, guess: guess.Game}} Games Each mode keeps its game while another is on show.
 * @typedef {keyof Games} Mode
 *
 * @typedef {object} Shared
 * @property {Info} info
 * @property {Mode} mode
 * @property {Settings} settings
 * @property {Failure} [failure] Of the question now being asked.
 * @property {boolean} [slow] Its answer is overdue.
 * @property {Progress} [progress]
 *
 * @typedef {Shared & Games} State
 */

/**
 * What a game needs from the solver, and how the reply changes it. Without `refuse`, a refusal is shown as a failure.
 * @template Game
 * @typedef {{[Route in keyof Replies]: {
 *   route: Route,
 *   body: Body,
 *   receive: (game: Game, reply: Replies[Route]) => Game,
 *   refuse?: (game: Game, message: string) => Game,
 * }}[keyof Replies]} Question
 */

/**
 * @typedef {object} Request A question, with the settings, as a change to the whole state.
 * @property {keyof Replies} route
 * @property {Body} body
 * @property {(state: State, reply: unknown) => State} receive
 * @property {(state: State, message: string) => State} [refuse]
 */

/** @type {{[M in Mode]: (game: Games[M]) => Question<Games[M]> | undefined}} */
const QUESTIONS = { hint: hint.question, watch: watch.question, guess: guess.question };

/**
 * @param {Info} info
 * @returns {State}
 */
export function initial(info) {
  return { info, mode: "hint", settings: settings.defaults(info), hint: hint.initial, watch: watch.initial, guess: guess.initial };
}

/**
 * @param {State} state
 * @returns {Request | undefined} What the mode on show is waiting for.
 */
export function request(state) {
  return requestOf(state, state.mode);
}

/**
 * @template {Mode} M
 * @param {State} state
 * @param {M} mode
 * @returns {Request | undefined}
 */
function requestOf(state, mode) {
  const gameOf = (/** @type {Games} */ games) => games[mode];
  const question = QUESTIONS[mode](gameOf(state));
  if (!question) return undefined;
  const { route, body, receive, refuse } = question;
  return {
    route,
    body: { ...body, ...settings.changed(state.settings, state.info) },
    // The reply is taken on trust to have its route's shape.
    receive: (now, reply) => ({ ...now, [mode]: receive(gameOf(now), /** @type {never} */ (reply)) }),
    refuse: refuse && ((now, message) => ({ ...now, [mode]: refuse(gameOf(now), message) })),
  };
}

/**
 * Changes the settings, and with them each game as far as it must.
 * @param {State} state
 * @param {Partial<Settings>} change
 * @returns {State}
 */
export function configure(state, change) {
  const before = state.settings;
  const after = { ...before, ...change };
  if (JSON.stringify(after) === JSON.stringify(before)) return state;
  const translated = after.lang !== before.lang;
  const otherRules = translated || after.lives !== before.lives;
  return {
    ...state,
    settings: after,
    hint: hint.reconsider(state.hint, translated ? settings.alphabet(after, state.info) : undefined),
    watch: watch.rewind(state.watch),
    guess: otherRules ? guess.restart(state.guess) : state.guess,
  };
}
