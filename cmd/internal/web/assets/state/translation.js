// Translates texts into the page's language.

/** @import { Note } from "../../wire.js" */
/** @import { TextName } from "../protocol.js" */
/** @import { State } from "./state.js" */
import { localeOf } from "./settings.js";

/**
 * @typedef {(name: TextName, values?: Record<string, string | number>) => string} Say Returns the named text in the
 *   page's language. Each value replaces its name in braces, and the value n selects the plural form.
 */

/** @param {State} state */
export function pageLangOf({ pageLang, browserLang, texts }) {
  return Object.hasOwn(texts, pageLang) ? pageLang : browserLang;
}

/**
 * @param {State} state
 * @returns {Say}
 */
export function translator(state) {
  const pageLang = pageLangOf(state);
  return (name, values = {}) => {
    const forms = state.texts[pageLang]?.[name] ?? name;
    const text = typeof forms === "string" ? forms : (forms[new Intl.PluralRules(pageLang).select(Number(values.n))] ?? forms.other ?? "");
    return text.replace(/\{(\w+)\}/g, (_, value) => (typeof values[value] === "number" ? values[value].toLocaleString(pageLang) : String(values[value])));
  };
}

/** The arguments of a note that hold letters of the game. */
const LETTER_ARGS = ["letter", "letters", "move", "rival"];

/**
 * Translates the solver's notes by their codes. A note that the page has no text for stays in English.
 * @param {State} state
 * @param {Note[]} notes
 * @param {string} [alphabet]
 */
export function sayNotes(state, notes, alphabet = "") {
  const asLetters = (/** @type {string} */ value) => [...value].map(capitals(alphabet)).join(" ");
  const sentences = notes.map(({ code, args = {}, text }) => {
    if (!Object.hasOwn(state.texts[pageLangOf(state)] ?? {}, code)) return text;
    const values = Object.entries(args).map(([name, value]) => [name, LETTER_ARGS.includes(name) ? asLetters(value) : value]);
    return translator(state)(/** @type {TextName} */ (code), Object.fromEntries(values));
  });
  return sentences.join(" ");
}

/** The rounding error left by summing the candidates' weights. A chance this small counts as 0. */
const NOISE = 1e-9;

/**
 * Writes a chance as a percentage. Like message.Percent in Go, it never rounds an uncertain event to 100% or 0%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > NOISE && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance !== 1) return ">99%";
  return `${Math.round(100 * chance)}%`;
}

/**
 * A lone letter is shown as a capital, since l looks like I. Words stay as they are, and so does a letter
 * without a capital of its own, such as ß.
 * @param {string} alphabet
 * @returns {(move: string) => string}
 */
export function capitals(alphabet) {
  const locale = localeOf(alphabet);
  return (move) => {
    const capital = move.toLocaleUpperCase(locale);
    return [...move].length === 1 && capital.toLocaleLowerCase(locale) === move ? capital : move;
  };
}

/** @param {string} text */
export function sentenceCase(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
