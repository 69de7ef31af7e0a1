// The browser's history. An entry holds no game, only its screen. So Back returns to the last screen, and can never
// change a game.

/** @import { Mode, State } from "./state.js" */
import { follow, toLink } from "./link.js";
import { MODES, showScreen } from "./state.js";

export class Trail {
  #history;
  #location;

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
    return saved.restored ? this.travel(saved) : follow(saved, this.#location.hash.slice(1));
  }

  /**
   * Follows Back, Forward or a link.
   * @param {State} state
   * @returns {State}
   */
  travel(state) {
    const mode = this.#screen();
    return mode ? showScreen(state, mode) : follow(state, this.#location.hash.slice(1));
  }

  /**
   * Keeps the address up to date, and adds an entry for another screen.
   * @param {State} state
   */
  record(state) {
    const { mode } = state;
    const recorded = this.#screen();
    const link = toLink(state);
    if (recorded === mode && link === this.#location.hash.slice(1)) return;
    const address = link ? `#${link}` : this.#location.pathname + this.#location.search;
    try {
      this.#history[recorded && recorded !== mode ? "pushState" : "replaceState"]({ mode }, "", address);
    } catch (error) {
      console.info("The address will be written later:", error); // Safari allows only so many in ten seconds
    }
  }

  /** @returns {Mode | undefined} That of the current entry, or nothing if the page did not write it. */
  #screen() {
    return MODES.find((mode) => mode === this.#history.state?.mode);
  }
}
