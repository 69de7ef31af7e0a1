// Keeps the browser's history. An entry's state holds only its screen, and no game. So Back returns to the last screen,
// and can never change a game.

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
   * Opens the address that the page was loaded with. After a reload, the page wrote that address itself, so its game is
   * used only if nothing was saved.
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
   * Keeps the address up to date, and adds a history entry when the screen changes.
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
      console.info("The address will be written later:", error); // Safari limits history changes per ten seconds
    }
  }

  /** @returns {Mode | undefined} The current history entry's screen, or undefined if the page did not write it. */
  #screen() {
    return MODES.find((mode) => mode === this.#history.state?.mode);
  }
}
