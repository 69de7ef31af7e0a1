// What the solver has answered. An answer depends on its question alone, so it holds whenever that is asked again,
// and one that comes late can do no harm.

/** @import { Routes } from "../../wire.js" */
/** @import { Outcome } from "../protocol.js" */

/**
 * @template {keyof Routes} [Route=keyof Routes]
 * @typedef {{[Name in Route]: {route: Name, body: Routes[Name]["request"]}}[Route]} Question
 */

/** @typedef {ReadonlyMap<string, Outcome>} Outcomes By the keys of their questions, the oldest first. */

/** How many letters and words the page asks for. */
export const TOP = 6;

/** Enough for the boards of a few games. */
const REMEMBERED = 200;

/** @param {{route: string, body: object}} question */
export function keyOf({ route, body }) {
  return JSON.stringify([route, body]);
}

/**
 * @template {keyof Routes} Route
 * @param {Outcomes} outcomes
 * @param {Question<Route> | undefined} question
 * @returns {Routes[Route]["reply"] | undefined} It is taken on trust to have its route's shape.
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
 * Finds the reply for as many of a game's moves as have one.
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
 * @param {(key: string) => boolean} [picks] By default, all.
 * @returns {Outcomes} Without some failures.
 */
export function forgetFailures(outcomes, picks = () => true) {
  return new Map([...outcomes].filter(([key, { failure }]) => !failure || !picks(key)));
}
