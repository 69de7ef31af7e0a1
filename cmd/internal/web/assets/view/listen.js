// Turns what the person does into changes of the state.

/** @import { Mode } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import { isEcho } from "../state/echo.js";
import * as guess from "../state/guess.js";
import * as hint from "../state/hint.js";
import * as watch from "../state/watch.js";
import { byId, inputById, onClick, onSubmit, useArrowKeys } from "./dom.js";
import { listenToInvitation } from "./invitation.js";
import { listenToSettings } from "./settings.js";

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
  listenToSettings(store);
  listenToInvitation(store);
}

/** @param {Store} store */
function listenToHint(store) {
  const play = (/** @type {(game: hint.Game) => hint.Game} */ change) => store.play("hint", change);
  const input = inputById("typed");
  const restart = () => {
    play(hint.restart);
    input.focus();
  };
  input.addEventListener("input", () => play((game) => hint.type(game, input.value)));
  input.addEventListener("change", () => play(hint.stopTyping));
  onSubmit("hint-form", () => {
    play(hint.stopTyping);
    putAwayKeyboard();
  });
  onClick("clear", restart);
  onMove("new-game", restart);
  useArrowKeys(byId("board"));
  onClick("board", (index) => play((game) => hint.mark(game, Number(index))));
  onClick("place", () => play(hint.place));
  onMove("miss", () => play(hint.miss));
  onClick("other", () => {
    play(hint.toggleChoosing);
    if (store.state.hint.choosing) byId("keys").querySelector("button")?.focus();
  });
  onClick("undo", () => play(hint.undo));
  onMove("right", () => play((game) => hint.solve(game, true)));
  onMove("wrong", () => play((game) => hint.solve(game, false)));
  onMove("words", (word) => play((game) => hint.strike(game, word)));
  onMove("struck", (word) => play((game) => hint.strike(game, word)));
}

/** @param {Store} store */
function listenToWatch(store) {
  const input = inputById("secret");
  input.addEventListener("input", () => store.play("watch", (game) => watch.type(game, input.value)));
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
  const restart = () => store.play("guess", (game) => guess.restart(game, inputById("difficulty").value));
  byId("difficulty").addEventListener("change", restart);
  onClick("new-word", restart);
  onClick("again", restart);
  onClick("ask", () => store.play("guess", guess.askForHint));
  onSubmit("guess-form", () => {
    const input = inputById("whole");
    store.play("guess", (game) => guess.play(game, input.value.trim()));
    input.value = "";
  });
}

/** @param {Store} store */
function listenToKeys(store) {
  useArrowKeys(byId("keys"));
  onClick("keys", (letter) => {
    if (store.state.mode === "hint") store.play("hint", (game) => hint.press(game, letter));
    if (store.state.mode === "guess") store.play("guess", (game) => guess.play(game, letter));
  });
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (!(target instanceof Element) || target.closest("dialog")) return;
    const { mode } = store.state;
    const command = event.ctrlKey || event.metaKey;
    if (command && !event.shiftKey && event.key.toLowerCase() === "z" && mode === "hint") {
      event.preventDefault();
      store.play("hint", hint.undo);
    } else if (event.repeat && event.key === "Enter") {
      event.preventDefault(); // or a held Enter would click again and again
    } else if (!command && !event.repeat && (target.closest("#keys") || (mode === "guess" && !target.closest("input, select")))) {
      pressKey(event.key);
    }
  });
}

/** @param {string} typed A letter in either case. In an alphabet with ı, I is its capital. */
function pressKey(typed) {
  const keys = [...byId("keys").querySelectorAll("button")];
  const letter = typed.toLocaleLowerCase(keys.some(({ value }) => value === "ı") ? "tr" : "en");
  const key = keys.find(({ value }) => value === letter);
  key?.focus({ preventScroll: true });
  key?.click();
}

/** A phone's own keyboard would cover the answer. */
function putAwayKeyboard() {
  if (matchMedia("(pointer: coarse)").matches) byId("verdict").focus({ preventScroll: true });
}
