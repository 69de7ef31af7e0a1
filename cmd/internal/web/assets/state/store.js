// Holds the state, and does what it calls for: asks the solver, asks again after a failure, and paces a watched game.

/** @import { Outcome, Transport } from "../protocol.js" */
/** @import { Games, Mode, Request, State } from "./state.js" */
import { request } from "./state.js";
import * as watch from "./watch.js";

/** Times, in milliseconds. */
export const TIMES = {
  /** A pause in typing this long asks the solver. */
  typing: 150,
  /** Each guess of a watched game stays on show this long. */
  pace: 1100,
  /** An answer is overdue after this. */
  slow: 2000,
  /** Between a passing failure and the next try. */
  retry: 2000,
};

/** After this many tries in a row, only Retry asks again. */
export const MAX_TRIES = 60;

export class Store {
  #transport;
  #onChange;
  /** The request being asked, or that failed, as JSON. */
  #asked = "";
  /** Ends that request and its timers. */
  #asking = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pace;

  /**
   * @param {State} state
   * @param {Transport} transport
   * @param {(state: State, before: State) => void} onChange
   */
  constructor(state, transport, onChange) {
    this.state = state;
    this.#transport = transport;
    this.#onChange = onChange;
  }

  /** @param {(state: State) => State} change */
  update(change) {
    const before = this.state;
    this.state = change(before);
    this.#keepAsking();
    this.#keepPace();
    this.#onChange(this.state, before);
  }

  /**
   * Changes one mode's game.
   * @template {Mode} M
   * @param {M} mode
   * @param {(game: Games[M]) => Games[M]} change
   */
  play(mode, change) {
    const gameOf = (/** @type {Games} */ games) => games[mode];
    this.update((state) => ({ ...state, [mode]: change(gameOf(state)) }));
  }

  /** Asks the same question again, at once. */
  retry() {
    this.#asked = "";
    this.update((state) => state);
  }

  /** Drops the request under way once the state calls for another, so that a late reply never replaces a newer one. */
  #keepAsking() {
    const wanted = request(this.state);
    const key = JSON.stringify(wanted ?? null);
    if (key === this.#asked) return;
    this.#asked = key;
    this.#asking.abort();
    this.#asking = new AbortController();
    this.state = { ...this.state, failure: undefined, slow: false };
    if (!wanted) return;

    const { signal } = this.#asking;
    const typing = this.state.mode === "hint" && this.state.hint.typing;
    after(TIMES.slow, signal, () => this.update((state) => ({ ...state, slow: true })));
    after(typing ? TIMES.typing : 0, signal, () => this.#ask(wanted, signal, 1));
  }

  /**
   * @param {Request} wanted
   * @param {AbortSignal} signal
   * @param {number} tries
   */
  async #ask(wanted, signal, tries) {
    const outcome = await this.#transport(wanted.route, wanted.body, signal);
    if (signal.aborted) return;
    if (outcome.failure?.kind === "passing" && tries < MAX_TRIES) {
      after(TIMES.retry, signal, () => this.#ask(wanted, signal, tries + 1));
    }
    this.update((state) => settle(state, wanted, outcome));
  }

  #keepPace() {
    if (this.state.mode === "watch" && watch.isRunning(this.state.watch)) {
      this.#pace ??= setTimeout(() => this.play("watch", watch.advance), TIMES.pace);
      return;
    }
    clearTimeout(this.#pace);
    this.#pace = undefined;
  }
}

/**
 * @param {State} state
 * @param {Request} asked
 * @param {Outcome} outcome
 * @returns {State}
 */
function settle(state, asked, outcome) {
  const { failure } = outcome;
  if (!failure) return asked.receive(state, outcome.reply);
  if (failure.kind === "refused" && asked.refuse) return asked.refuse(state, failure.message);
  return { ...state, failure };
}

/**
 * @param {number} delay In milliseconds.
 * @param {AbortSignal} signal Calls it off.
 * @param {() => void} action
 */
function after(delay, signal, action) {
  setTimeout(() => signal.aborted || action(), delay);
}
