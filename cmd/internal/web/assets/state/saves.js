// Saves the games on the device. People rely on that, so every later version must load what any format has saved.

/** @import { State } from "./state.js" */
import { toLink } from "./link.js";
import { sceneOf } from "./scene.js";
import { MODES } from "./state.js";

const FORMAT = 1;

/**
 * The parts of the state that all tabs share. Each part is saved separately, so that two tabs on different screens do
 * not overwrite each other.
 */
const SHARED = /** @type {const} */ ([...MODES, "settings", "pageLang", "picture"]);

/** All saved parts. A new tab starts on the screen last shown, but after that it does not follow other tabs' screens. */
const PARTS = /** @type {const} */ ([...SHARED, "mode"]);

/** @type {Record<string, string>} The names of parts in format 1, where they differ from those in the state. */
const STORED_NAMES = { pageLang: "speech" };

export class Saves {
  #prefix;
  #storage;
  /** @type {Map<string, unknown>} What each part was when it was last loaded or saved. */
  #values = new Map();
  /** @type {Map<string, string | null>} Each part's stored text when it was last loaded or saved. */
  #texts = new Map();

  /**
   * @param {string} prefix Sets this page's items apart from those of other pages on its host.
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage A function, because even reading localStorage throws if
   *   the person has blocked storage.
   */
  constructor(prefix, storage) {
    this.#prefix = prefix;
    this.#storage = attempt(storage);
  }

  /** @param {State} fresh */
  load(fresh) {
    return this.#adopt(fresh, PARTS);
  }

  /**
   * Loads what other tabs have saved since this tab last loaded or saved.
   * @param {State} state
   */
  refresh(state) {
    return this.#adopt(state, SHARED);
  }

  /** @param {State} state */
  save(state) {
    for (const part of PARTS.filter((part) => state[part] !== this.#values.get(part))) {
      this.#values.set(part, state[part]);
      const text = JSON.stringify({ format: FORMAT, value: state[part] });
      attempt(() => {
        this.#storage?.setItem(this.#itemOf(part), text);
        this.#texts.set(part, this.#storage ? text : null);
      });
    }
  }

  /** @param {string} part */
  #itemOf(part) {
    return `${this.#prefix} ${STORED_NAMES[part] ?? part}`;
  }

  /**
   * @param {State} old
   * @param {readonly (typeof PARTS)[number][]} parts
   * @returns {State}
   */
  #adopt(old, parts) {
    let state = old;
    for (const part of parts) {
      const text = attempt(() => this.#storage?.getItem(this.#itemOf(part))) ?? null;
      if (text === this.#texts.get(part)) continue;
      state = attempt(() => read(state, part, text)) ?? state;
      this.#texts.set(part, text);
      this.#values.set(part, state[part]);
    }
    return state;
  }
}

/**
 * @param {State} state
 * @param {(typeof PARTS)[number]} part
 * @param {string | null} text
 * @returns {State | undefined} The state with the saved part in it, or undefined if nothing is saved in this format.
 *   The function throws if the text is damaged.
 */
function read(state, part, text) {
  const saved = JSON.parse(text ?? "null");
  if (saved?.format !== FORMAT) return undefined;
  const loaded = { ...state, [part]: saved.value, restored: true };
  for (const mode of [loaded.mode, ...MODES]) {
    sceneOf({ ...loaded, mode });
    toLink(loaded, mode);
  }
  return loaded;
}

/**
 * Runs an action on the storage, and only logs a failure. Without storage the page still works, and its address holds
 * the current game.
 * @template Result
 * @param {() => Result} action
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    console.warn("A game cannot be kept on this device:", error);
    return undefined;
  }
}
