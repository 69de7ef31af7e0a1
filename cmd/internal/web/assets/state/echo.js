// Tells the second half of a double click, a double tap or a doubled Enter from a move of its own.

/** @typedef {{timeStamp: number, clientX: number, clientY: number}} Click */

/** Nobody reads a new hint, plays it in their game and reports back within this many milliseconds. */
export const ECHO_TIME = 400;

/** A finger lands within this many pixels of its last tap. */
const ECHO_DISTANCE = 24;

/**
 * It goes by place and not by button, since the first click may have put another button there.
 * @param {Click} click
 * @param {Click | undefined} last
 */
export function isEcho(click, last) {
  if (!last) return false;
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return click.timeStamp - last.timeStamp < ECHO_TIME && distance < ECHO_DISTANCE;
}
