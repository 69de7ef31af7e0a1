// Links: a fragment holds one game and its settings, for sharing. People keep them, so old ones must go on opening.

/** @import { Body } from "../protocol.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Games, Mode, State } from "./state.js" */
import * as board from "./board.js";
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import * as settings from "./settings.js";
import { configure, showScreen, swapGames } from "./state.js";
import * as watch from "./watch.js";

/**
 * @param {State} state
 * @param {Mode} [mode]
 * @returns {string} The fragment of a screen's game, without its #.
 */
export function toLink(state, mode = state.mode) {
  return encode({ ...fieldsOf(state, mode), ...state[mode].settings }, mode);
}

/**
 * @param {State} state
 * @param {Mode} mode
 * @returns {Body}
 */
function fieldsOf(state, mode) {
  if (mode === "watch") return watch.toLink(state.watch);
  if (mode === "guess") return guess.toLink(state.guess);
  return board.toLink(board.onKeys(hint.boardOf(state.hint), settings.languageOf(state.hint.settings, state.info)));
}

/**
 * @param {State} state
 * @returns {string} The game on show, for somebody whose solver may start in another language. It has no preferred word.
 */
export function linkToShare(state) {
  const { lang } = settings.inFull(state[state.mode].settings, state.info);
  return encode({ ...fieldsOf(state, state.mode), ...state[state.mode].settings, lang, prefer: "" }, state.mode);
}

/**
 * A link for others holds the secrets and the rules alone: no move, and no preferred word. The secrets come
 * last, since a cut in them is noticed.
 * @param {State} state
 * @param {Body} secrets
 * @param {Settings} chosen
 */
export function sharedLink({ info }, secrets, chosen) {
  return encode({ lang: settings.inFull(chosen, info).lang, lives: chosen.lives, ...secrets }, "guess");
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
 * The link's settings are those of its game alone, unless it has no game.
 * @param {State} state
 * @param {string} fragment
 * @returns {State}
 */
export function follow(state, fragment) {
  if (!fragment) return state;
  const link = new URLSearchParams(fragment);
  const mode = link.has("watch") ? "watch" : link.has("guess") ? "guess" : "hint";
  const shown = showScreen(state, mode);
  const named = settings.fromLink(link);
  const own = settings.inShort(named, state.info);
  if (mode === "guess") return followToGuess(shown, guess.fromLink(link, own, state.guess.seed + 1), fragment);
  if (fragment === toLink(shown)) return shown;
  if (mode === "watch") return { ...shown, watch: inPlaceOf(watch.fromLink(link, own), state.watch) };
  const game = hint.newGame(own, board.fromLink(link, settings.languageOf(own, state.info)));
  if (hint.isEmpty(game)) return configure(shown, named);
  return { ...shown, hint: inPlaceOf({ ...game, solved: hint.solvedSoFar(state) }, state.hint) };
}

/**
 * A game that was begun from the same link goes on.
 * @param {State} state
 * @param {guess.Game} linked
 * @param {string} fragment
 * @returns {State}
 */
function followToGuess(state, linked, fragment) {
  const game = state.guess;
  if (guess.continues(game, linked) || (game.order && fragment === toLink(state))) return state;
  if (game.earlier && guess.continues(game.earlier, linked)) return swapGames(state);
  const streak = guess.isClass(linked) ? 0 : guess.streakOf(game);
  return { ...state, guess: { ...linked, streak, dealt: game.dealt, earlier: guess.worthKeeping(game) } };
}

/**
 * @template {Games[Mode]} Game
 * @param {Game} game
 * @param {Game} earlier
 * @returns {Game}
 */
function inPlaceOf(game, earlier) {
  return { ...game, earlier: { ...earlier, earlier: undefined } };
}
