// A browser and a solver for the tests of the state. The solver guesses in alphabet order, and its token is the secret.

/** @import { Move, View } from "../../wire.js" */
/** @import { Body, Outcome, Setup } from "../../assets/protocol.js" */
/** @import { State } from "../../assets/state/state.js" */
import { readdirSync, readFileSync } from "node:fs";
import { Saves } from "../../assets/state/saves.js";
import { sceneOf } from "../../assets/state/scene.js";
import { initial } from "../../assets/state/state.js";
import { Store } from "../../assets/state/store.js";
import { Trail } from "../../assets/state/trail.js";

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
export const PICKED = "badge";

const TEXTS = new URL("../../texts/", import.meta.url);

/** @type {Setup} */
export const setup = {
  info: {
    defaults: { lang: "en", alphabet: ALPHABET, folds: { é: "e" }, strategy: "fake", secret: "any", lives: 6 },
    languages: [
      { code: "it", name: "Italian", native_name: "Italiano", alphabet: "abcdefghilmnopqrstuvz", folds: {}, categories: [] },
      { code: "tr", name: "Turkish", native_name: "Türkçe", alphabet: "aiık", folds: {}, categories: [] },
    ],
    categories: [],
    limits: /** @type {Setup["info"]["limits"]} */ ({ lives: 64 }),
    version: "",
    strategies: [],
    secrets: [],
  },
  texts: Object.fromEntries(readdirSync(TEXTS).map((name) => [name.slice(0, 2), JSON.parse(readFileSync(new URL(name, TEXTS), "utf8"))])),
};

/**
 * @param {string} pattern
 * @param {string} wrong
 * @param {number} livesLeft
 * @returns {View}
 */
function viewOf(pattern, wrong, livesLeft) {
  const view = { pattern, wrong, lives_left: Math.max(0, livesLeft), solved: !pattern.includes("_"), lang: "en", alphabet: ALPHABET };
  if (view.solved || !view.lives_left) return { ...view, over: true };
  const letter = [...ALPHABET].find((open) => !(pattern + wrong).includes(open)) ?? "";
  const solve = pattern === "c_t" ? "cut" : undefined;
  return { ...view, over: false, answer: { ...view, letter, letters: [{ letter, chance: 0.5 }], words: [], stage: "fake", solve } };
}

/**
 * @param {string} secret
 * @param {string[]} moves Letters.
 * @param {number} lives
 * @returns {View}
 */
export function referee(secret, moves, lives) {
  let guessed = "";
  const now = () => {
    const wrong = [...guessed].filter((letter) => !secret.includes(letter)).join("");
    return viewOf([...secret].map((letter) => (guessed.includes(letter) ? letter : "_")).join(""), wrong, lives - wrong.length);
  };
  /** @type {Move[]} */
  const rulings = moves.map((guess) => {
    if (!now().answer) return { guess, outcome: "too_late", message: "" };
    if (guessed.includes(guess)) return { guess, outcome: "repeat", played: guess, message: "" };
    guessed += guess;
    return { guess, outcome: secret.includes(guess) ? "hit" : "miss", played: guess, message: "" };
  });
  return { ...now(), moves: rulings, ...(!now().answer && { secret, spelling: secret }) };
}

/**
 * @param {string} route
 * @param {Body} body
 * @returns {Outcome}
 */
function solve(route, { board, pattern = board, wrong = "", wrong_words: words = [], lives = 6, word, token = word, tokens, moves }) {
  if (route === "pick") return { reply: { token: PICKED } };
  if (route === "list") return { reply: { tokens: tokens ?? String(token).split("-") } };
  if (route === "clue") return { reply: { clue: "It is worn." } };
  if (route === "review") return { reply: { turns: [] } };
  if (route !== "board") return { reply: referee(String(token), /** @type {string[]} */ (moves), Number(lives)) };
  if (/[<>]/.test(String(pattern))) return { failure: { text: "stray_text", kind: "refused" } };
  wrong = [wrong].flat().join("");
  const spent = String(wrong).length + /** @type {string[]} */ (words).length;
  return { reply: viewOf(String(pattern).replace(/^word: /, ""), String(wrong), Number(lives) - spent) };
}

function newStorage() {
  const items = new Map();
  return { items, getItem: (/** @type {string} */ key) => items.get(key) ?? null, setItem: items.set.bind(items) };
}

/** One tab, wired as main.js wires it. The test's mock timers drive it. */
export class Browser {
  /** @type {{state: unknown, hash: string}[]} */
  entries = [];
  at = 0;
  /** @type {{route: string, body: Body, end: (outcome: Outcome) => void}[]} The requests that have no reply yet. */
  waiting = [];
  /** @type {Store} */
  store;
  /** @type {Trail} */
  trail;
  #clock;
  #loads = 0;

  /**
   * @param {import("node:test").TestContext["mock"]["timers"]} clock
   * @param {string} [link]
   * @param {ReturnType<typeof newStorage>} [device] The storage that outlasts the tab.
   */
  constructor(clock, link = "", device = newStorage()) {
    this.#clock = clock;
    this.device = device;
    this.entries.push({ state: null, hash: link });
    [this.store, this.trail] = this.#load();
  }

  get scene() {
    return sceneOf(this.store.state);
  }

  get link() {
    return this.entries[this.at]?.hash ?? "";
  }

  /** @returns {[Store, Trail]} */
  #load() {
    const tab = this;
    const load = ++this.#loads;
    const entry = (/** @type {unknown} */ state, /** @type {unknown} */ address) => ({ state: structuredClone(state), hash: String(address).split("#")[1] ?? "" });
    const trail = new Trail(
      {
        get state() { return tab.entries[tab.at]?.state; },
        pushState: (state, _, address) => this.entries.splice(++this.at, Infinity, entry(state, address)),
        replaceState: (state, _, address) => this.entries.splice(this.at, 1, entry(state, address)),
      },
      { get hash() { return `#${tab.link}`; }, pathname: "/", search: "" },
    );
    const saves = new Saves("test", () => this.device);
    const isLive = () => load === this.#loads;
    const ask = (/** @type {string} */ route, /** @type {Body} */ body) => new Promise((end) => isLive() && this.waiting.push({ route, body, end }));
    const onChange = (/** @type {State} */ state) => {
      if (!isLive()) return;
      saves.save(state);
      trail.record(state);
    };
    const store = new Store(trail.arrive(saves.load(initial(setup, ["en"], 1))), ask, onChange, (state) => saves.refresh(state));
    store.update();
    return [store, trail];
  }

  reload() {
    this.waiting = [];
    [this.store, this.trail] = this.#load();
  }

  /** @param {number} steps -1 is Back. */
  go(steps) {
    this.at += steps;
    this.store.update((state) => this.trail.travel(state));
  }

  /** @param {string} hash */
  follow(hash) {
    this.entries.splice(++this.at, Infinity, { state: null, hash });
    this.store.update((state) => this.trail.travel(state));
  }

  /** @param {number} milliseconds */
  async wait(milliseconds) {
    this.#clock.tick(milliseconds);
    await new Promise(setImmediate);
  }

  /**
   * Ends one of the waiting requests.
   * @param {number} index
   * @param {boolean} [fails]
   */
  async reply(index, fails) {
    for (const { route, body, end } of this.waiting.splice(index, 1)) end(fails ? { failure: { text: "noAnswer", kind: "passing" } } : solve(route, body));
    await this.wait(0);
  }

  /** Answers all that the page asks, until it asks no more. */
  async settle() {
    this.store.retry();
    for (await this.wait(200); this.waiting.length; await this.wait(0)) await this.reply(0);
  }
}

/**
 * @param {import("node:test").TestContext} t
 * @param {string} [link]
 */
export async function open(t, link) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const browser = new Browser(t.mock.timers, link);
  await browser.settle();
  return browser;
}
