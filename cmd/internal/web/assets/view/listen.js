// Turns what the person does in a game into changes of the state.

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import { lettersOf } from "../state/board.js";
import * as guess from "../state/guess.js";
import * as hint from "../state/hint.js";
import { linkToShare } from "../state/link.js";
import { sceneOf } from "../state/scene.js";
import { languageOf } from "../state/settings.js";
import { challengeOf } from "../state/sharing.js";
import { FOLDED } from "../state/state.js";
import * as watch from "../state/watch.js";
import { resultToShare } from "../state/wording.js";
import { listenToChooser } from "./chooser.js";
import { byId, inputById, onClick, onSubmit, useArrowKeys } from "./dom.js";
import { listenToHeader } from "./header.js";
import { addressOf, listenToSending, send } from "./sending.js";
import { listenToSettings } from "./settings.js";
import { listenToSharing, openSharing } from "./sharing.js";
import { onMove, takeKey } from "./taps.js";

/** A move folds the set-up away. It leaves the reasons open, for people who read them as they play. */
const PLAYING = { settingUp: false };
const SETTING_UP = { ...FOLDED, settingUp: true };

/** @param {Store} store */
export function listen(store) {
  const parts = [listenToHeader, listenToBar, listenToHint, listenToCategory, listenToWatch, listenToChooser, listenToGuess, listenToKeys, listenToReasons];
  for (const listenTo of [...parts, listenToSettings, listenToSharing, listenToSending]) listenTo(store);
  onClick("retry", () => store.retry());
}

/** @param {Store} store */
function listenToBar(store) {
  const unfold = () => {
    store.update((state) => ({ ...state, ...SETTING_UP }));
    if (store.state.mode === "hint") inputById("typed").focus();
    if (store.state.mode === "watch") inputById("secret").focus();
  };
  const restart = () => {
    if (store.state.mode === "hint") store.play("hint", hint.restart);
    if (store.state.mode === "watch") store.play("watch", (state) => watch.type(state, ""));
    unfold();
  };
  onClick("change", unfold);
  onClick("clear", restart);
  onMove("new-game", restart);
  onClick("share", () => (store.state.mode === "guess" ? openSharing(store, "friend") : send(store.state, addressOf(linkToShare(store.state)))));
}

/** @param {Store} store */
function listenToHint(store) {
  const play = (/** @type {(state: State) => hint.Game} */ action) => store.play("hint", action, PLAYING);
  const input = inputById("typed");
  input.addEventListener("input", () => store.play("hint", (state) => hint.type(state, input.value), SETTING_UP));
  input.addEventListener("blur", () => store.state.hint.typing && store.play("hint", hint.stopTyping));
  onSubmit("hint-form", () => play(hint.stopTyping));
  useArrowKeys(byId("board"));
  // A tap on the board leaves the set-up open, since closing it would move the next blank from under the finger.
  onClick("board", (index) => store.play("hint", (state) => hint.touch(state, Number(index))));
  onMove("place", () => play(hint.place));
  onMove("miss", () => play(hint.miss));
  onClick("undo", () => play(hint.undo));
  onClick("forget", () => store.play("hint", hint.forget));
  onMove("right", () => play((state) => hint.solve(state, true)));
  onMove("wrong", () => play((state) => hint.solve(state, false)));
  for (const id of ["words", "struck"]) onMove(id, (word) => play((state) => hint.strike(state, word)));
}

/** @param {Store} store */
function listenToCategory(store) {
  const input = inputById("told");
  const enter = () => store.play("hint", (state) => hint.categorise(state, input.value.trim()));
  input.addEventListener("change", enter);
  // Picking one of the box's suggestions is not typing, so the text is entered at once.
  input.addEventListener("input", (event) => (event instanceof InputEvent && event.inputType && event.inputType !== "insertReplacementText") || enter());
}

/** @param {Store} store */
function listenToWatch(store) {
  const input = inputById("secret");
  input.addEventListener("input", () => store.play("watch", (state) => watch.type(state, input.value)));
  onSubmit("watch-form", () => store.play("watch", watch.start, PLAYING));
  onClick("back", () => store.play("watch", watch.back, PLAYING));
  onClick("pause", () => store.play("watch", watch.togglePlaying, PLAYING));
  onClick("next", () => store.play("watch", watch.next, PLAYING));
}

/** @param {Store} store */
function listenToGuess(store) {
  const play = (/** @type {(state: State) => guess.Game} */ action) => store.play("guess", action, FOLDED);
  onMove("again", () => play(guess.goOn));
  onClick("afresh", () => play(guess.startAfresh));
  onMove("ask", () => play(guess.askForHint));
  onMove("ask-clue", () => play(guess.askForClue));
  onMove("reveal", () => play((state) => guess.play(state, guess.REVEAL)));
  onMove("share-result", () => {
    const { state } = store;
    const challenge = guess.isClass(state.guess) ? undefined : challengeOf(state);
    send(state, [resultToShare(state, sceneOf(state)), ...(challenge ? [addressOf(challenge)] : [])].join("\n"));
  });
  onSubmit("guess-form", () => {
    const input = inputById("whole");
    play((state) => guess.play(state, input.value.trim()));
    input.value = "";
    // A phone's own keyboard would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) byId("verdict").focus({ preventScroll: true });
  });
}

/** @param {Store} store */
function listenToReasons(store) {
  const showReasons = (/** @type {boolean} */ showsReasons) => {
    store.update((state) => ({ ...state, showsReasons }));
    byId(showsReasons ? "reasons" : "why").focus({ preventScroll: true });
  };
  onMove("why", () => showReasons(!store.state.showsReasons));
  onMove("close-reasons", () => showReasons(false));
  byId("reasons").addEventListener("keydown", ({ key }) => key === "Escape" && showReasons(false));
}

/** @param {Store} store */
function listenToKeys(store) {
  const press = (/** @type {string} */ letter, /** @type {MouseEvent | KeyboardEvent} */ event) => {
    if (!takeKey(letter, event)) return;
    if (store.state.mode === "hint") store.play("hint", (state) => hint.press(state, letter), PLAYING);
    if (store.state.mode === "guess") store.play("guess", (state) => guess.play(state, letter));
  };
  useArrowKeys(byId("keys"));
  onClick("keys", press);
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || target.closest("dialog, input, select")) return;
    const { state } = store;
    const command = (event.ctrlKey && !event.altKey) || event.metaKey; // Ctrl with Alt is AltGr, which types ą
    if (command && !event.shiftKey && event.key.toLowerCase() === "z" && state.mode === "hint") {
      event.preventDefault();
      store.play("hint", hint.undo);
    } else if (event.repeat && event.key === "Enter") {
      event.preventDefault(); // or a held Enter would click again and again
    } else if (!command && !event.repeat && /^\p{L}$/u.test(event.key) && takesLetters(state, target)) {
      const letter = lettersOf(event.key, languageOf(state[state.mode].settings, state.info));
      const key = [...byId("keys").querySelectorAll("button")].find(({ value }) => value === letter);
      if (!target.closest("#board")) key?.focus({ preventScroll: true });
      if (key || state.mode === "guess") press(letter, event); // the referee says why a letter does not count
    }
  });
}

/**
 * Reports whether a typed letter is a move. In "Get a hint" a stray letter would cost a life, so it counts only while
 * the focus is on the keys or some blanks are marked.
 * @param {State} state
 * @param {Element} focused
 */
function takesLetters(state, focused) {
  if (state.mode === "guess") return !sceneOf(state).settingUp;
  return focused.closest("#keys") !== null || state.hint.marks.length > 0;
}
