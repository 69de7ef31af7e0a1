// The address: its fragment holds the settings and the game on show.

/** @import { Body } from "../protocol.js" */
/** @import { State } from "./state.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import * as settings from "./settings.js";
import { configure } from "./state.js";
import * as watch from "./watch.js";

/**
 * @param {State} state
 * @returns {string} The fragment, without its #.
 */
export function toLink(state) {
  const game = { hint: hint.toLink(state.hint.board), watch: watch.toLink(state.watch), guess: guess.toLink(state.guess) }[state.mode];
  return encode({ ...game, ...settings.changed(state.settings, state.info) }, state.mode);
}

/**
 * A link for a friend holds the secret and the rules alone: no move, and no preferred word.
 * @param {State} state
 * @returns {string | undefined} Nothing while there is no challenge to send.
 */
export function challengeLink(state) {
  const { token } = state.guess.invitation ?? state.guess;
  const { lang } = state.settings;
  const { lives } = settings.changed(state.settings, state.info);
  return token ? encode({ guess: token, lang, lives }, "guess") : undefined;
}

/**
 * @param {Body} fields Empty ones are left out.
 * @param {string} mode The field that stays even so, since it names the mode.
 */
function encode(fields, mode) {
  const link = new URLSearchParams();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values ?? []].flat()) {
      if (value !== "" || name === mode) link.append(name, String(value));
    }
  }
  return link.toString();
}

/**
 * @param {State} state
 * @param {string} fragment
 * @param {hint.Board[]} [past] The steps that Undo could take back when the link was made.
 * @returns {State}
 */
export function follow(state, fragment, past = []) {
  const link = new URLSearchParams(fragment);
  const configured = configure(state, settings.fromLink(link, state.info));
  if (link.has("watch")) return { ...configured, mode: "watch", watch: watch.fromLink(link) };
  if (link.has("guess")) return { ...configured, mode: "guess", guess: guess.fromLink(link) };
  return { ...configured, mode: "hint", hint: hint.fromLink(link, past) };
}

/**
 * @param {State} before
 * @param {State} after
 * @returns {boolean} Whether a change deserves an entry of its own in the browser's history.
 */
export function isNewEntry(before, after) {
  const anotherGame = after.watch.word !== before.watch.word || (before.guess.token !== "" && after.guess.token === "");
  return anotherGame || after.mode !== before.mode || after.hint.past !== before.hint.past;
}
