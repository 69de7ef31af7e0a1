// Keeps the games on the device. People rely on that, so whatever was saved in one format must load in all later ones.

/** @import { State } from "./state.js" */
import { toLink } from "./link.js";
import { sceneOf } from "./scene.js";
import { MODES } from "./state.js";

const FORMAT = 1;

/** Each is saved by itself, so that two tabs on different screens do not overwrite each other. */
const PARTS = /** @type {const} */ ([...MODES, "mode", "settings", "speech", "picture"]);

export class Saves {
  #prefix;
  #stores;
  /** @type {Map<string, unknown>} What each part was when it was last loaded or saved. */
  #kept = new Map();

  /**
   * @param {string} prefix Tells this page's items from those of others on its host.
   * @param {(() => Pick<Storage, "getItem" | "setItem">)[]} stores The tab's own first, and then the device's. Merely
   *   to name one throws if the person has blocked storage.
   */
  constructor(prefix, stores) {
    this.#prefix = prefix;
    this.#stores = stores;
  }

  /**
   * @param {State} fresh
   * @returns {State}
   */
  load(fresh) {
    let state = fresh;
    for (const part of PARTS) {
      for (const store of this.#stores) {
        const loaded = attempt(() => read(state, part, store().getItem(`${this.#prefix} ${part}`)));
        if (!loaded) continue;
        state = loaded;
        break;
      }
      this.#kept.set(part, state[part]);
    }
    this.#write(state, PARTS, this.#stores.slice(0, 1));
    return state;
  }

  /** @param {State} state */
  save(state) {
    this.#write(state, PARTS.filter((part) => state[part] !== this.#kept.get(part)), this.#stores);
  }

  /**
   * @param {State} state
   * @param {readonly (typeof PARTS)[number][]} parts
   * @param {(() => Pick<Storage, "setItem">)[]} stores
   */
  #write(state, parts, stores) {
    for (const part of parts) {
      this.#kept.set(part, state[part]);
      const text = JSON.stringify({ format: FORMAT, value: state[part] });
      for (const store of stores) attempt(() => store().setItem(`${this.#prefix} ${part}`, text));
    }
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
