// What the solver has answered. An answer depends on its question alone, so it holds whenever that is asked again,
// and one that comes late can do no harm.

/** @import { Body, Outcome, Replies } from "../protocol.js" */

/**
 * @template {keyof Replies} [Route=keyof Replies]
 * @typedef {{route: Route, body: Body}} Question
 */

/** @typedef {ReadonlyMap<string, Outcome>} Outcomes By the keys of their questions, the oldest first. */

/** Enough for the boards of a few games. */
const REMEMBERED = 200;

/** @param {Question} question */
export function keyOf({ route, body }) {
  return JSON.stringify([route, body]);
}

/**
 * @template {keyof Replies} Route
 * @param {Outcomes} outcomes
 * @param {Question<Route> | undefined} question
 * @returns {Replies[Route] | undefined} It is taken on trust to have its route's shape.
 */
export function replyTo(outcomes, question) {
  return /** @type {Replies[Route] | undefined} */ (question && outcomes.get(keyOf(question))?.reply);
}

/**
 * @param {Outcomes} outcomes
 * @param {Question | undefined} question
 */
export function failureOf(outcomes, question) {
  return question && outcomes.get(keyOf(question))?.failure;
}

/**
 * Finds the reply for as many of a game's moves as have one.
 * @template {keyof Replies} Route
 * @param {Outcomes} outcomes
 * @param {number} moves How many the game has.
 * @param {(moves: number) => Question<Route> | undefined} questionAfter
 * @param {number} [fewest] A reply for fewer moves than this is of no use.
 * @returns {{reply: Replies[Route], moves: number} | undefined}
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
 * @param {(key: string) => boolean} [picks] By default, all.
 * @returns {Outcomes} Without some failures.
 */
export function forgetFailures(outcomes, picks = () => true) {
  return new Map([...outcomes].filter(([key, { failure }]) => !failure || !picks(key)));
}
