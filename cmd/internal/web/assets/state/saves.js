// Keeps the games on the device. People rely on that, so whatever was saved in one format must load in all later ones.

/** @import { State } from "./state.js" */
import { toLink } from "./link.js";
import { sceneOf } from "./scene.js";
import { MODES } from "./state.js";

const FORMAT = 1;

/** All tabs share these. Each is saved by itself, so that two tabs on different screens do not overwrite each other. */
const SHARED = /** @type {const} */ ([...MODES, "settings", "pageLang", "picture"]);

/** A new tab starts on the screen that was last on show, and then goes its own way. */
const PARTS = /** @type {const} */ ([...SHARED, "mode"]);

/** @type {Record<string, string>} The names that format 1 gives to parts, where they are not those of the state. */
const STORED_NAMES = { pageLang: "speech" };

export class Saves {
  #prefix;
  #storage;
  /** @type {Map<string, unknown>} What each part was when it was last loaded or saved. */
  #values = new Map();
  /** @type {Map<string, string | null>} What the storage held for it then. */
  #texts = new Map();

  /**
   * @param {string} prefix Tells this page's items from those of others on its host.
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage Merely to name it throws if the person has blocked storage.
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
   * Takes in what other tabs have saved since.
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
 * @returns {State | undefined} It throws if the text is damaged.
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
 * Without storage the page still works, and its address holds the game on show.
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
