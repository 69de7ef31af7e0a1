// The settings of a game.

/** @import { Info, Language } from "../../wire.js" */

/**
 * @typedef {object} Settings The settings that differ from the solver's defaults, named as in requests and links.
 * @property {string} [lang]
 * @property {number} [lives]
 * @property {string} [secret] The kind of secret, such as "tricky".
 * @property {string} [prefer] Words that are likely, as they were pasted.
 *
 * @typedef {Pick<Language, "alphabet" | "folds" | "categories">} WordsLanguage
 */

/**
 * @param {Settings} settings
 * @param {Info} info
 * @returns {Required<Settings>}
 */
export function inFull(settings, { defaults: { lang, lives, secret } }) {
  return { lang, lives, secret, prefer: "", ...settings };
}

/**
 * @param {Settings} settings
 * @param {Info} info
 * @returns {Settings} The settings that differ from the solver's defaults, always in the same order.
 */
export function inShort(settings, info) {
  const usual = new Map(Object.entries(inFull({}, info)));
  return Object.fromEntries(Object.entries(inFull(settings, info)).filter(([name, value]) => value !== usual.get(name)));
}

/**
 * Reads a link's settings. An invalid value is kept, so that the solver's refusal can name it.
 * @param {URLSearchParams} link
 * @returns {Settings} Only the settings that the link names.
 */
export function fromLink(link) {
  const lives = Number.parseInt(link.get("lives") ?? "", 10);
  const [lang, secret, prefer] = [link.get("lang")?.toLowerCase(), link.get("secret"), link.get("prefer")];
  return { ...(lang && { lang }), ...(!Number.isNaN(lives) && { lives }), ...(secret && { secret }), ...(prefer && { prefer }) };
}

/**
 * @param {Settings} settings
 * @param {Info} info
 * @returns {WordsLanguage}
 */
export function languageOf({ lang }, { defaults, languages, categories }) {
  const other = languages.find(({ code }) => code === lang && code !== defaults.lang);
  return other ?? { alphabet: defaults.alphabet, folds: defaults.folds, categories };
}

/**
 * @param {string} alphabet
 * @returns {string} The locale for changing the alphabet's case: Turkish if it has ı, whose capital is I.
 */
export function localeOf(alphabet) {
  return alphabet.includes("ı") ? "tr" : "en";
}

/**
 * Writes a text as the solver plays it: in lower case, with letters replaced as the solver's "folds" say.
 * @param {string} text
 * @param {WordsLanguage} language
 */
export function fold(text, { alphabet, folds }) {
  return [...text.normalize("NFC").toLocaleLowerCase(localeOf(alphabet))].map((letter) => folds[letter] ?? letter).join("");
}

/**
 * @param {Settings} settings
 * @param {Info} info
 * @param {boolean} tricky Whether "They picked a hard one" is ticked.
 */
export function kindOfSecret(settings, info, tricky) {
  if (tricky) return "tricky";
  return [settings.secret, info.defaults.secret].find((kind) => kind && kind !== "tricky") ?? "any";
}
