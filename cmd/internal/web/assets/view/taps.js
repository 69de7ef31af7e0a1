// Counts a double click or a double tap as one move.

import { ECHO_TIME, isEcho } from "../state/echo.js";
import { onClick } from "./dom.js";

/** @type {MouseEvent | undefined} The last click that made a move. */
let lastClick;

/** The last letter that was played, and when. */
let lastKey = { letter: "", timeStamp: 0 };

/**
 * Like onClick, for a button whose double click would make two different moves.
 * @param {string} id
 * @param {(value: string) => void} handle
 */
export function onMove(id, handle) {
  onClick(id, (value, event) => {
    if (isEcho(event, lastClick)) return;
    lastClick = event;
    handle(value);
  });
}

/**
 * Ignores a quick second press of the same key. It compares letters and not places, since two neighbouring keys may be
 * played in quick succession.
 * @param {string} letter
 * @param {MouseEvent | KeyboardEvent} event
 * @returns {boolean} Whether the key makes a move.
 */
export function takeKey(letter, event) {
  if (letter === lastKey.letter && event.timeStamp - lastKey.timeStamp < ECHO_TIME) return false;
  lastKey = { letter, timeStamp: event.timeStamp };
  if (event instanceof MouseEvent) lastClick = event; // Play again may appear where the last key was
  return true;
}
