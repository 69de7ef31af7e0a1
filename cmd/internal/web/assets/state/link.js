// Writes and reads links. A link's fragment holds one game and its settings. People keep links, so old links must still
// open.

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
  return board.toLink(board.withoutForeignLetters(hint.boardOf(state.hint), settings.languageOf(state.hint.settings, state.info)));
}

/**
 * @param {State} state
 * @returns {string} The fragment of the current game, for another person. It always names the language, since their
 *   page may start in another, and it leaves out the preferred words.
 */
export function linkToShare(state) {
  const { lang } = settings.inFull(state[state.mode].settings, state.info);
  return encode({ ...fieldsOf(state, state.mode), ...state[state.mode].settings, lang, prefer: "" }, state.mode);
}

/**
 * Returns the fragment of a challenge or a class list. It holds only the secrets and the rules: no moves and no
 * preferred words. The secrets come last, since a link that is cut short inside them is recognised as damaged.
 * @param {State} state
 * @param {Body} secrets
 * @param {Settings} chosen
 */
export function sharedLink({ info }, secrets, chosen) {
  return encode({ lang: settings.inFull(chosen, info).lang, lives: chosen.lives, ...secrets }, "guess");
}

/**
 * @param {Body} fields Empty fields are left out.
 * @param {string} mode The field of this name is kept even if it is empty, since it names the screen.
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
 * The link's settings apply only to its game. A link without a game changes the person's own settings.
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
 * Opens a link to "You guess". A game that was begun from the same link continues, and does not start again.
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
