// Speaks the page's language, from its table of texts.

/** @import { TextName } from "../protocol.js" */
/** @import { State } from "./state.js" */
import { localeOf } from "./settings.js";

/**
 * @typedef {(name: TextName, values?: Record<string, string | number>) => string} Say Each value takes the place of
 *   its name in braces. A text with plural forms goes by the value n.
 */

/** @param {State} state */
export function speechOf({ speech, browserSpeech, texts }) {
  return Object.hasOwn(texts, speech) ? speech : browserSpeech;
}

/**
 * @param {State} state
 * @returns {Say}
 */
export function speaker(state) {
  const speech = speechOf(state);
  return (name, values = {}) => {
    const forms = state.texts[speech]?.[name] ?? name;
    const text = typeof forms === "string" ? forms : (forms[new Intl.PluralRules(speech).select(Number(values.n))] ?? forms.other ?? "");
    return text.replace(/\{(\w+)\}/g, (_, value) => (typeof values[value] === "number" ? values[value].toLocaleString(speech) : String(values[value])));
  };
}

/** Summing the candidates' weights leaves about this much. */
export const NOISE = 1e-9;

/**
 * Never rounds a doubt to 100% or a possibility to 0%, like answer.Percent in the terminal.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > NOISE && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1 - NOISE) return ">99%";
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
