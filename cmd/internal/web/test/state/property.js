// After any mix of taps, delays, failures, reloads, Back and changes in another tab, each board is that of the moves made. The model here
// keeps plain copies of what the person has done, and shares no code with the page.

/** @import { Mode } from "../../assets/state/state.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as guess from "../../assets/state/guess.js";
import * as hint from "../../assets/state/hint.js";
import { sceneOf } from "../../assets/state/scene.js";
import { configure, MODES } from "../../assets/state/state.js";
import * as watch from "../../assets/state/watch.js";
import { ALPHABET, Browser, PICKED, referee } from "./fixture.js";

const SEEDS = 150;
const STEPS = 80;

const WATCHED = "cafe";
const NOT_ITALIAN = /[jkwxy]/g;

/** @typedef {{pattern: string, wrong: string}} Board */

class Model {
  /** @type {Mode} */
  mode = "hint";
  /** @type {Board[]} The board of "Get a hint" after each move. */
  boards = [{ pattern: "", wrong: "" }];
  lang = "en";
  /** @type {string[]} */
  guessed = [];
  nexts = 0;
  /** @type {(() => void)[]} Each Back returns to a screen. */
  steps = [];

  get board() {
    return this.boards.at(-1) ?? assert.fail();
  }

  /** @param {Partial<Board>} change */
  move(change) {
    this.boards.push({ ...this.board, ...change });
  }

  undo() {
    if (this.boards.length > 1) this.boards.pop();
  }
}

/**
 * @param {Browser} tab
 * @param {Browser} other An older tab on the same device.
 * @param {Model} model
 * @param {<Item>(items: ArrayLike<Item>) => Item} pick
 * @returns {Record<Mode | "any", (() => unknown)[]>} What the person, or the network, may do next.
 */
function choices(tab, other, model, pick) {
  const { store, scene } = tab;
  const { pattern, wrong } = model.board;
  const isOpen = (/** @type {string} */ letter) => scene.alphabet.includes(letter) && !(pattern + wrong).includes(letter);
  const suggested = hint.letterInPlay(store.state);
  const tapCell = (/** @type {number} */ index) => store.play("hint", (state) => hint.touch(state, index));
  return {
    any: [
      () => tab.wait(pick([10, 200, 3000])),
      () => tab.reply(pick([0, -1])),
      () => tab.reply(pick([0, -1])),
      () => tab.reply(0, true),
      () => tab.reload(),
      () => other.store.update((state) => configure(state, { secret: pick(["any", "tricky"]) })),
      () => {
        if (!model.steps.length) return;
        tab.go(-1);
        model.steps.pop()?.();
      },
      () => {
        const [from, to] = [model.mode, pick(MODES)];
        store.update((state) => ({ ...state, mode: to }));
        model.mode = to;
        if (from !== to) model.steps.push(() => (model.mode = from));
      },
    ],
    hint: [
      () => {
        const text = pick(["_____", "_a__e", "__ _o_"]);
        if (scene.ending) return; // that starts a new game, which games.js tests
        for (const typed of ["", text.slice(0, 2), text]) store.play("hint", (state) => hint.type(state, typed));
        store.play("hint", hint.stopTyping);
        model.move({ pattern: text });
      },
      () => {
        const letter = pick(scene.alphabet);
        store.play("hint", (state) => hint.press(state, letter));
        if (wrong.includes(letter)) model.move({ wrong: wrong.replace(letter, "") });
        else if (isOpen(letter) && scene.livesLeft) model.move({ wrong: wrong + letter });
      },
      () => {
        if (!suggested) return;
        store.play("hint", hint.miss);
        model.move({ wrong: wrong + suggested });
      },
      () => {
        if (!suggested) return;
        tapCell(pattern.indexOf("_"));
        store.play("hint", hint.place);
        model.move({ pattern: pattern.replace("_", suggested) });
      },
      () => {
        const letter = /[a-z]/.exec(pattern);
        if (!letter) return;
        tapCell(letter.index);
        model.move({ pattern: pattern.replaceAll(letter[0], "_") });
      },
      () => {
        store.play("hint", hint.undo);
        model.undo();
      },
      () => {
        model.lang = model.lang === "en" ? "it" : "en";
        store.update((state) => configure(state, { lang: model.lang }));
      },
    ],
    watch: [
      () => {
        if (scene.ending) return;
        store.play("watch", watch.next);
        model.nexts++;
      },
    ],
    guess: [
      () => {
        const letter = pick([...ALPHABET].filter((other) => !model.guessed.includes(other)));
        if (!letter || scene.ending) return;
        store.play("guess", (state) => guess.play(state, letter));
        model.guessed.push(letter);
      },
    ],
  };
}

/**
 * @param {Browser} tab
 * @param {Model} model
 * @param {boolean} settled The solver has answered all that it was asked.
 */
function check({ store: { state } }, model, settled) {
  assert.equal(state.mode, model.mode);
  const own = sceneOf({ ...state, mode: "hint" });
  assert.deepEqual([own.pattern, own.wrong], [model.board.pattern, model.lang === "en" ? model.board.wrong : model.board.wrong.replace(NOT_ITALIAN, "")]);

  for (const [mode, secret, made] of /** @type {const} */ ([["guess", PICKED, model.guessed], ["watch", WATCHED, [...ALPHABET].slice(0, model.nexts)]])) {
    const scene = sceneOf({ ...state, mode });
    const ruled = scene.log.filter(({ mark }) => mark !== "pending").length;
    if (settled && mode === state.mode) assert.ok(scene.pattern && ruled === scene.log.length, "a move is still pending");
    if (scene.pattern) assert.equal(scene.pattern, referee(secret, made.slice(0, ruled), 6).pattern);
    if (scene.ending) continue;
    assert.equal(scene.log.length, Math.max(made.length, mode === "watch" ? model.nexts : 0), `a move of ${mode} is neither shown nor pending`);
    if (mode === "guess") assert.deepEqual(scene.log.map(({ move }) => move), made);
  }
}

test("each board is that of the moves made", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (let seed = 1; seed <= SEEDS; seed++) {
    let random = seed;
    const pick = (/** @type {ArrayLike<any>} */ items) => items[Math.floor(((random = (random * 48271) % 0x7fffffff) / 0x7fffffff) * items.length)];
    const tab = new Browser(t.mock.timers, `watch=${WATCHED}&paused=1`);
    const other = new Browser(t.mock.timers, "", tab.device);
    const model = new Model();
    tab.follow(`guess=${PICKED}`);
    tab.store.update((state) => ({ ...state, mode: "hint" }));
    try {
      for (let step = 0; step < STEPS; step++) {
        await pick(choices(tab, other, model, pick)[/** @type {Mode} */ (pick(["any", model.mode]))])();
        check(tab, model, false);
      }
      for (const mode of MODES) {
        model.mode = mode;
        tab.store.update((state) => ({ ...state, mode }));
        await tab.settle();
        check(tab, model, true);
      }
    } catch (error) {
      throw new Error(`with seed ${seed}`, { cause: error });
    }
  }
});
