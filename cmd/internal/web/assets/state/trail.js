// The browser's history. An entry holds no game: only its screen, and the kind of step that led to it. So Back
// takes back that one step, and can never bring back an older copy of a game.

/** @import { Settings } from "./settings.js" */
/** @import { Mode, State } from "./state.js" */
/** @import { Store } from "./store.js" */
import * as hint from "./hint.js";
import { follow, toLink } from "./link.js";
import { configure, shownSettings, swapGames } from "./state.js";

/**
 * @typedef {object} Entry
 * @property {number} place In the history.
 * @property {Mode} mode
 * @property {boolean} [moved] A move was made in "Get a hint". Those of the other screens cannot be taken back.
 * @property {boolean} [replaced] Another game took the screen.
 * @property {{before: Settings, after: Settings}} [settings]
 */

export class Trail {
  #history;
  #location;
  /** @type {Entry} */
  #here = { place: 0, mode: "hint" };
  /** The change under way comes from the history, so it needs no entry. */
  #travelling = false;

  /**
   * @param {Pick<History, "state" | "pushState" | "replaceState">} history
   * @param {Pick<Location, "hash" | "pathname" | "search">} location
   */
  constructor(history, location) {
    this.#history = history;
    this.#location = location;
  }

  /**
   * At a reload the address is the page's own, and counts only if nothing was saved.
   * @param {State} saved
   * @returns {State} What the page starts with.
   */
  arrive(saved) {
    const entry = this.#entry();
    const state = entry && saved.restored ? { ...saved, mode: entry.mode } : follow(saved, this.#location.hash.slice(1));
    this.#here = entry ?? { place: 0, mode: state.mode };
    return state;
  }

  /**
   * Keeps the address up to date, and adds an entry for a step that Back should take back.
   * @param {State} before
   * @param {State} state
   */
  record(before, state) {
    const step = this.#travelling ? undefined : stepBetween(before, state);
    if (step) this.#here = { ...step, place: this.#here.place + 1, mode: state.mode };
    const link = toLink(state);
    if (!step && link === this.#location.hash.slice(1) && this.#entry()) return;
    const address = link ? `#${link}` : this.#location.pathname + this.#location.search;
    try {
      this.#history[step ? "pushState" : "replaceState"](this.#here, "", address);
    } catch (error) {
      console.info("The address will be written later:", error); // Safari allows only so many in ten seconds
    }
  }

  /**
   * Follows Back, Forward or a link.
   * @param {Store} store
   */
  travel(store) {
    const left = this.#here;
    const entry = this.#entry();
    const before = store.state;
    const retraced = entry && (entry.place < left.place ? retrace(before, left, "before") : retrace(before, entry, "after"));
    const state = retraced ?? follow(before, this.#location.hash.slice(1));
    const { mode } = entry ?? state;
    this.#here = entry ?? { ...stepBetween(before, state), place: left.place + 1, mode, replaced: mode === left.mode && isReplaced(before, state) };
    this.#travelling = true;
    store.update(() => ({ ...state, mode }));
    this.#travelling = false;
  }

  /** @returns {Entry | undefined} Nothing if the page did not write this entry. */
  #entry() {
    const entry = this.#history.state;
    return typeof entry?.place === "number" ? entry : undefined;
  }
}

/**
 * @param {State} before
 * @param {State} after
 */
function isReplaced(before, after) {
  const { earlier } = after[after.mode];
  return earlier !== undefined && earlier !== before[after.mode].earlier;
}

/**
 * @param {State} before
 * @param {State} after
 * @returns {Partial<Entry> | undefined}
 */
function stepBetween(before, after) {
  if (after.mode !== before.mode) return {};
  if (isReplaced(before, after)) return after.mode === "hint" ? { replaced: true } : undefined;
  const moved = after.hint.start === before.hint.start && after.hint.earlier === before.hint.earlier && after.hint.moves.length > before.hint.moves.length;
  const settings = after.settings === before.settings ? undefined : { before: shownSettings(before), after: shownSettings(after) };
  return moved || settings ? { moved, settings } : undefined;
}

/**
 * Takes a step back, or takes it again.
 * @param {State} state
 * @param {Entry} entry The one that the step led to.
 * @param {"before" | "after"} side The side of the step to end on.
 * @returns {State}
 */
function retrace(state, { moved, replaced, settings }, side) {
  if (replaced) return swapGames(state);
  const configured = settings ? configure(state, settings[side]) : state;
  return moved ? { ...configured, hint: side === "before" ? hint.undo(configured) : hint.redo(configured) } : configured;
}
