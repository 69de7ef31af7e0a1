// The settings that all three modes share.

/** @import { Body, Info } from "../protocol.js" */

/**
 * @typedef {object} Settings
 * @property {string} lang
 * @property {number} lives
 * @property {string} secret The kind of secret, such as "tricky".
 * @property {string} prefer Words that are likely, as they were pasted.
 */

/**
 * @param {Info} info
 * @returns {Settings}
 */
export function defaults({ defaults: { lang, lives, secret } }) {
  return { lang, lives, secret, prefer: "" };
}

/**
 * @param {Settings} settings
 * @param {Info} info
 * @returns {Body} The settings that differ from the solver's own, as a request names them.
 */
export function changed(settings, info) {
  const usual = new Map(Object.entries(defaults(info)));
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => value !== usual.get(name)));
}

/**
 * A value that the solver cannot play with is kept, so that its refusal names it.
 * @param {URLSearchParams} link
 * @param {Info} info
 * @returns {Settings}
 */
export function fromLink(link, info) {
  const lives = Number.parseInt(link.get("lives") ?? "", 10);
  return {
    lang: link.get("lang")?.toLowerCase() || info.defaults.lang,
    lives: Number.isNaN(lives) ? info.defaults.lives : lives,
    secret: link.get("secret") || info.defaults.secret,
    prefer: link.get("prefer") ?? "",
  };
}

/**
 * @param {Settings} settings
 * @param {Info} info
 */
export function alphabet({ lang }, info) {
  if (lang === info.defaults.lang) return info.defaults.alphabet;
  return info.languages.find(({ code }) => code === lang)?.alphabet ?? info.defaults.alphabet;
}

/**
 * @param {Settings} settings
 * @param {Info} info
 * @param {boolean} tricky Whether "They picked a hard one" is ticked.
 */
export function kindOfSecret(settings, info, tricky) {
  if (tricky) return "tricky";
  return [settings.secret, info.defaults.secret].find((kind) => kind !== "tricky") ?? "any";
}
