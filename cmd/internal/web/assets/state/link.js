// Links: a fragment holds one game and its settings, for sharing. People keep them, so old ones must go on opening.

/** @import { Body } from "../protocol.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Games, Mode, State } from "./state.js" */
import * as board from "./board.js";
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import * as settings from "./settings.js";
import { configure } from "./state.js";
import * as watch from "./watch.js";

/**
 * @param {State} state
 * @param {Mode} [mode]
 * @returns {string} The fragment of a screen's game, without its #.
 */
export function toLink(state, mode = state.mode) {
  const game = { hint: board.toLink(hint.boardOf(state.hint)), watch: watch.toLink(state.watch), guess: guess.toLink(state.guess) }[mode];
  return encode({ ...game, ...state[mode].settings }, mode);
}

/**
 * A link for others holds the secrets and the rules alone: no move, and no preferred word.
 * @param {State} state
 * @param {Body} secrets
 * @param {Settings} chosen
 */
export function sharedLink({ info }, secrets, chosen) {
  return encode({ ...secrets, lang: settings.inFull(chosen, info).lang, lives: chosen.lives }, "guess");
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
 * Opens a link. The other screens stay as they are, and the game that it replaces is kept as the earlier one.
 * @param {State} state
 * @param {string} fragment
 * @returns {State}
 */
export function follow(state, fragment) {
  if (!fragment) return state;
  const link = new URLSearchParams(fragment);
  const mode = link.has("watch") ? "watch" : link.has("guess") ? "guess" : "hint";
  const shown = /** @type {State} */ ({ ...state, mode });
  if (fragment === toLink(shown)) return shown;

  const named = settings.fromLink(link);
  const own = settings.inShort(named, state.info);
  // A link's settings last for later games too, unless they are the terms of somebody's challenge.
  const lasting = settings.inShort({ ...state.settings, ...named }, state.info);
  if (mode === "guess") {
    const game = guess.fromLink(link, own, state.guess.seed + 1);
    if (guess.continues(state.guess, game)) return shown;
    const earlier = guess.isEmpty(state.guess) ? state.guess.earlier : state.guess;
    return { ...shown, settings: game.shared ? state.settings : lasting, guess: inPlaceOf(game, earlier) };
  }
  if (mode === "watch") return { ...shown, settings: lasting, watch: inPlaceOf(watch.fromLink(link, own), state.watch) };
  const game = hint.newGame(own, board.fromLink(link, settings.languageOf(own, state.info).alphabet));
  return hint.isEmpty(game) ? configure(shown, lasting) : { ...shown, settings: lasting, hint: inPlaceOf(game, state.hint) };
}

/**
 * @template {Games[Mode]} Game
 * @param {Game} game
 * @param {Game | undefined} earlier
 * @returns {Game}
 */
function inPlaceOf(game, earlier) {
  return { ...game, earlier: earlier && { ...earlier, earlier: undefined } };
}
