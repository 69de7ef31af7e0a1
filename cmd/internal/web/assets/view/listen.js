// Turns what the person does into changes of the state.

/** @import { Mode, State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import { isEcho } from "../state/echo.js";
import * as guess from "../state/guess.js";
import * as hint from "../state/hint.js";
import { sceneOf } from "../state/scene.js";
import { localeOf } from "../state/settings.js";
import { swapGames } from "../state/state.js";
import * as watch from "../state/watch.js";
import { byId, inputById, onClick, onSubmit, useArrowKeys } from "./dom.js";
import { listenToSettings } from "./settings.js";
import { listenToSharing } from "./sharing.js";

/** @type {MouseEvent | undefined} The last click that onMove let through. */
let lastMove;

/**
 * Like onClick, for a button whose double click would make two different moves.
 * @param {string} id
 * @param {(value: string) => void} handle
 */
function onMove(id, handle) {
  onClick(id, (value, event) => {
    if (isEcho(event, lastMove)) return;
    lastMove = event;
    handle(value);
  });
}

/** @param {Store} store */
export function listen(store) {
  onClick("modes", (mode) => store.update((state) => ({ ...state, mode: /** @type {Mode} */ (mode) })));
  onClick("retry", () => store.retry());
  listenToHint(store);
  listenToWatch(store);
  listenToGuess(store);
  listenToKeys(store);
  listenToCategory(store);
  listenToSettings(store);
  listenToSharing(store);
}

/** @param {Store} store */
function listenToHint(store) {
  const play = (/** @type {(state: State) => hint.Game} */ action) => store.play("hint", action);
  const input = inputById("typed");
  const restart = () => {
    play(hint.restart);
    input.focus();
  };
  input.addEventListener("input", () => play((state) => hint.type(state, input.value)));
  input.addEventListener("blur", () => store.state.hint.typing && play(hint.stopTyping));
  onSubmit("hint-form", () => {
    play(hint.stopTyping);
    putAwayKeyboard();
  });
  onClick("clear", restart);
  onMove("new-game", restart);
  useArrowKeys(byId("board"));
  onClick("board", (index) => play((state) => hint.touch(state, Number(index))));
  onMove("place", () => play(hint.place));
  onMove("miss", () => play(hint.miss));
  onClick("other", () => {
    play(hint.toggleChoosing);
    if (store.state.hint.choosing) byId("keys").querySelector("button")?.focus();
  });
  onClick("undo", () => play(hint.undo));
  onMove("right", () => play((state) => hint.solve(state, true)));
  onMove("wrong", () => play((state) => hint.solve(state, false)));
  for (const id of ["words", "struck"]) onMove(id, (word) => play((state) => hint.strike(state, word)));
}

/** @param {Store} store */
function listenToWatch(store) {
  const input = inputById("secret");
  input.addEventListener("input", () => store.play("watch", (state) => watch.type(state, input.value)));
  onSubmit("watch-form", () => {
    store.play("watch", watch.start);
    putAwayKeyboard();
  });
  onClick("back", () => store.play("watch", watch.back));
  onClick("pause", () => store.play("watch", watch.togglePlaying));
  onClick("next", () => store.play("watch", watch.next));
}

/** @param {Store} store */
function listenToGuess(store) {
  const play = (/** @type {(state: State) => guess.Game} */ action) => store.play("guess", action);
  onClick("difficulty", (difficulty) => play((state) => guess.reorder(state, { difficulty })));
  onClick("new-word", () => play(guess.restart));
  onClick("earlier", () => store.update(swapGames));
  onClick("again", () => play(guess.goOn));
  onClick("ask", () => play(guess.askForHint));
  onClick("ask-clue", () => play(guess.askForClue));
  onMove("reveal", () => play((state) => guess.play(state, guess.REVEAL)));
  onSubmit("guess-form", () => {
    const input = inputById("whole");
    play((state) => guess.play(state, input.value.trim()));
    input.value = "";
  });
}

/** @param {Store} store */
function listenToCategory(store) {
  const input = inputById("category");
  const enter = () => {
    const category = input.value.trim();
    if (store.state.mode === "hint") store.play("hint", (state) => hint.categorise(state, category));
    else store.play("guess", (state) => guess.reorder(state, { category }));
  };
  input.addEventListener("change", enter);
  // A suggestion that is picked, and the button that empties the box, come without a key.
  input.addEventListener("input", (event) => (event instanceof InputEvent && event.inputType && event.inputType !== "insertReplacementText") || enter());
  onSubmit("category-form", () => {
    enter();
    byId("verdict").focus({ preventScroll: true }); // so that the next letter is a guess
  });
}

/** @param {Store} store */
function listenToKeys(store) {
  const press = (/** @type {string} */ letter) => {
    if (store.state.mode === "hint") store.play("hint", (state) => hint.press(state, letter));
    if (store.state.mode === "guess") store.play("guess", (state) => guess.play(state, letter));
  };
  useArrowKeys(byId("keys"));
  onClick("keys", press);
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || target.closest("dialog")) return;
    const { mode } = store.state;
    const command = (event.ctrlKey && !event.altKey) || event.metaKey; // with Alt it is AltGr, which types ą
    if (command && !event.shiftKey && event.key.toLowerCase() === "z" && mode === "hint") {
      event.preventDefault();
      store.play("hint", hint.undo);
    } else if (event.repeat && event.key === "Enter") {
      event.preventDefault(); // or a held Enter would click again and again
    } else if (!command && !event.repeat && /^\p{L}$/u.test(event.key) && (target.closest("#keys") || (mode === "guess" && !target.closest("input")))) {
      const letter = event.key.toLocaleLowerCase(localeOf(sceneOf(store.state).alphabet));
      const key = [...byId("keys").querySelectorAll("button")].find(({ value }) => value === letter);
      key?.focus({ preventScroll: true });
      if (key || mode === "guess") press(letter); // the referee knows that é is e
    }
  });
}

/** A phone's own keyboard would cover the answer. */
function putAwayKeyboard() {
  if (matchMedia("(pointer: coarse)").matches) byId("verdict").focus({ preventScroll: true });
}
