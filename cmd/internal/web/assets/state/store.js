// Holds the state and runs its side effects: it asks the solver, asks again after a failure, and paces a watched game.

/** @import { Transport } from "../protocol.js" */
/** @import { Question } from "./outcomes.js" */
/** @import { Games, Mode, State } from "./state.js" */
import { failureOf, forgetFailures, keyOf, remember } from "./outcomes.js";
import { catchUp, openQuestions } from "./state.js";
import * as watch from "./watch.js";

/** Times, in milliseconds. */
export const TIMES = {
  /** The solver is asked once typing has paused for this long. */
  typing: 150,
  /** Each guess of a watched game stays on show this long. */
  pace: 1100,
  /** An answer is overdue after this. */
  slow: 2000,
  /** The pause before a retry after a temporary failure. It grows by a tenth each time, up to longestRetry. */
  retry: 2000,
  longestRetry: 30_000,
};

export class Store {
  #transport;
  #onChange;
  #refresh;
  /** @type {Map<string, AbortController>} The questions being asked, by keyOf. Aborting one cancels its timers. */
  #asking = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pace;

  /**
   * @param {State} state
   * @param {Transport} transport
   * @param {(state: State) => void} onChange
   * @param {(state: State) => State} refresh Loads what other tabs have saved, so that no stale game is changed.
   */
  constructor(state, transport, onChange, refresh) {
    this.state = state;
    this.#transport = transport;
    this.#onChange = onChange;
    this.#refresh = refresh;
  }

  /** @param {(state: State) => State} [change] */
  update(change = (state) => state) {
    this.state = catchUp(change(this.#refresh(this.state)));
    this.#keepAsking();
    this.#keepPace();
    this.#onChange(this.state);
  }

  /**
   * Changes one screen's game.
   * @template {Mode} M
   * @param {M} mode
   * @param {(state: State) => Games[M]} action
   * @param {Partial<State>} [folding] Fields to set at the same time, which open or close the set-up or reasons.
   */
  play(mode, action, folding) {
    this.update((state) => ({ ...state, ...folding, deferred: false, [mode]: action(state) }));
  }

  /** Asks every failed question again, at once. */
  retry() {
    for (const key of [...this.#asking.keys()]) this.#drop(key);
    this.update((state) => ({ ...state, outcomes: forgetFailures(state.outcomes) }));
  }

  #keepAsking() {
    const isWorthAsking = (/** @type {Question} */ question) => (failureOf(this.state.outcomes, question)?.kind ?? "passing") === "passing";
    const wanted = new Map(openQuestions(this.state).filter(isWorthAsking).map((question) => [keyOf(question), question]));
    for (const key of [...this.#asking.keys()].filter((key) => !wanted.has(key))) this.#drop(key);
    if (!this.#asking.size) this.state = { ...this.state, slow: false };
    for (const [key, question] of wanted) {
      if (this.#asking.has(key)) continue;
      const asking = new AbortController();
      this.#asking.set(key, asking);
      const typing = question.route === "challenge" || question.route === "class" || (this.state.mode === "hint" && this.state.hint.typing);
      after(TIMES.slow, asking.signal, () => this.update((state) => ({ ...state, slow: true })));
      after(typing ? TIMES.typing : 0, asking.signal, () => this.#ask(question, asking.signal, TIMES.retry));
    }
  }

  /** @param {string} key Identifies a question that no longer needs to be asked. */
  #drop(key) {
    this.#asking.get(key)?.abort();
    this.#asking.delete(key);
    const isTemporary = this.state.outcomes.get(key)?.failure?.kind === "passing";
    if (isTemporary) this.state = { ...this.state, outcomes: forgetFailures(this.state.outcomes, (other) => other === key) };
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} unwanted
   * @param {number} pause Milliseconds to wait before the next try, if this one fails.
   */
  async #ask(question, unwanted, pause) {
    const outcome = await this.#transport(question.route, question.body, unwanted);
    if (outcome.failure && unwanted.aborted) return;
    if (outcome.failure?.kind === "passing") {
      after(pause, unwanted, () => this.#ask(question, unwanted, Math.min(1.1 * pause, TIMES.longestRetry)));
    }
    this.update((state) => ({ ...state, outcomes: remember(state.outcomes, keyOf(question), outcome) }));
  }

  #keepPace() {
    if (this.state.mode !== "watch" || !watch.isRunning(this.state)) {
      clearTimeout(this.#pace);
      this.#pace = undefined;
      return;
    }
    this.#pace ??= setTimeout(() => {
      this.#pace = undefined;
      this.play("watch", watch.advance);
    }, TIMES.pace);
  }
}

/**
 * @param {number} delay In milliseconds.
 * @param {AbortSignal} signal Cancels the action.
 * @param {() => void} action
 */
function after(delay, signal, action) {
  setTimeout(() => signal.aborted || action(), delay);
}
