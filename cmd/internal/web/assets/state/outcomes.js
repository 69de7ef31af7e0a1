// Caches the solver's answers. An answer depends only on its question, so it stays valid whenever that question is
// asked again, and a late answer can do no harm.

/** @import { Routes } from "../../wire.js" */
/** @import { Outcome } from "../protocol.js" */

/**
 * @template {keyof Routes} [Route=keyof Routes]
 * @typedef {{[Name in Route]: {route: Name, body: Routes[Name]["request"]}}[Route]} Question
 */

/** @typedef {ReadonlyMap<string, Outcome>} Outcomes Indexed by keyOf(question), the oldest first. */

/** How many letters and words the page asks for. */
export const TOP = 6;

/** How many outcomes are cached: enough for the boards of a few games. */
const REMEMBERED = 200;

/** @param {{route: string, body: object}} question */
export function keyOf({ route, body }) {
  return JSON.stringify([route, body]);
}

/**
 * @template {keyof Routes} Route
 * @param {Outcomes} outcomes
 * @param {Question<Route> | undefined} question
 * @returns {Routes[Route]["reply"] | undefined} The cached reply. Its shape is not checked.
 */
export function replyTo(outcomes, question) {
  return /** @type {Routes[Route]["reply"] | undefined} */ (question && outcomes.get(keyOf(question))?.reply);
}

/**
 * @param {Outcomes} outcomes
 * @param {Question | undefined} question
 */
export function failureOf(outcomes, question) {
  return question && outcomes.get(keyOf(question))?.failure;
}

/**
 * Finds the reply to a game's latest position that has a reply, and the number of moves that led to that position.
 * @template {keyof Routes} Route
 * @param {Outcomes} outcomes
 * @param {number} moves How many the game has.
 * @param {(moves: number) => Question<Route> | undefined} questionAfter
 * @param {number} [fewest] A reply for fewer moves than this is of no use.
 * @returns {{reply: Routes[Route]["reply"], moves: number} | undefined}
 */
export function latestReply(outcomes, moves, questionAfter, fewest = 0) {
  for (let made = moves; made >= fewest; made--) {
    const reply = replyTo(outcomes, questionAfter(made));
    if (reply) return { reply, moves: made };
  }
  return undefined;
}

/**
 * @param {Outcomes} outcomes
 * @param {string} key
 * @param {Outcome} outcome
 * @returns {Outcomes}
 */
export function remember(outcomes, key, outcome) {
  const others = [...outcomes].filter(([other]) => other !== key).slice(1 - REMEMBERED);
  return new Map([...others, [key, outcome]]);
}

/**
 * @param {Outcomes} outcomes
 * @param {(key: string) => boolean} [shouldForget] Selects the questions. By default, it selects all.
 * @returns {Outcomes} The outcomes without the failures of the selected questions.
 */
export function forgetFailures(outcomes, shouldForget = () => true) {
  return new Map([...outcomes].filter(([key, { failure }]) => !failure || !shouldForget(key)));
}
