// Links for others: to one word for a friend, or to a list for a class.

/** @import { ClassWord } from "../../wire.js" */
/** @import { Question } from "./outcomes.js" */
/** @import { State } from "./state.js" */
import { sharedLink } from "./link.js";
import { replyTo } from "./outcomes.js";

/**
 * @typedef {object} ClassDraft
 * @property {string} text As it was pasted.
 * @property {ClassWord[]} [rows] The table's rows, once the teacher has edited them. They then replace the text.
 */

/**
 * @param {State} state
 * @returns {Question<"challenge"> | Question<"class"> | undefined} The request for the token that goes into the open
 *   dialog's link.
 */
export function question({ dialog, ownWord = "", classDraft, settings: { lang } }) {
  if (dialog === "friend") return ownWord.trim() ? { route: "challenge", body: { word: ownWord.trim(), lang } } : undefined;
  const text = dialog && classDraft && textOf(classDraft);
  return text ? { route: "class", body: { text, lang } } : undefined;
}

/**
 * Returns the list to send to the solver. Edited rows are sent as JSON, so that no cell can be mistaken for two.
 * @param {ClassDraft} draft
 */
function textOf({ text, rows }) {
  const filled = rows?.filter(({ word }) => word.trim());
  if (!filled) return text.trim();
  return filled.length ? JSON.stringify(filled) : "";
}

/** @param {State} state */
export function classReply(state) {
  const asked = question(state);
  return asked?.route === "class" ? replyTo(state.outcomes, asked) : undefined;
}

/**
 * @param {State} state
 * @returns {ClassWord[]} The table's rows: the pasted list as the solver read it, or as the teacher edited it.
 */
export function rowsOf(state) {
  return state.classDraft?.rows ?? classReply(state)?.words ?? [];
}

/**
 * @param {State} state
 * @param {(rows: ClassWord[]) => ClassWord[]} change
 * @returns {State}
 */
export function editRows(state, change) {
  return { ...state, classDraft: { text: state.classDraft?.text ?? "", rows: change(rowsOf(state)) } };
}

/**
 * @param {State} state
 * @returns {string | undefined} The fragment of the open dialog's link, or undefined while it has no link.
 */
export function linkOf(state) {
  const asked = question(state);
  const token = replyTo(state.outcomes, asked)?.token;
  if (!asked) return state.dialog === "friend" ? challengeOf(state) : undefined;
  return token && sharedLink(state, asked.route === "class" ? { guess: "", class: token } : { guess: token }, state.settings);
}

/**
 * @param {State} state
 * @returns {string | undefined} The fragment of a link to the word that is being guessed.
 */
export function challengeOf(state) {
  const { token, settings } = state.guess;
  return token ? sharedLink(state, { guess: token }, settings) : undefined;
}
