// Detects an echo: the second half of a double click, a double tap or a doubled Enter, which is not a new move.

/** @typedef {{timeStamp: number, clientX: number, clientY: number}} Click */

/** Nobody reads a new hint, plays it in their game and reports back within this many milliseconds. */
export const ECHO_TIME = 400;

/** The second tap of a double tap lands within this many pixels of the first. */
const ECHO_DISTANCE = 24;

/**
 * Reports whether a click is an echo of the last click. It compares places and not buttons, since the first click may
 * have put another button there.
 * @param {Click} click
 * @param {Click | undefined} last
 */
export function isEcho(click, last) {
  if (!last) return false;
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return click.timeStamp - last.timeStamp < ECHO_TIME && distance < ECHO_DISTANCE;
}
