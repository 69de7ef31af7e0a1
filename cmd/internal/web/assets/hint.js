// The "Get a hint" mode: the person keeps the board, and the solver advises.

/** @import { BoardRequest, Reply, View } from "./api.js" */
import { ask, cancel } from "./api.js";
import { byId, inputById, setText } from "./dom.js";
import { drawHint, drawWaiting } from "./explain.js";
import { drawBoard, drawGallows, drawKeys, keys } from "./table.js";

/** A pause in typing of this many milliseconds asks the solver. */
const TYPING_PAUSE = 150;

const input = inputById("typed");
let wrong = "";
/** The page wrote the input itself, so it must not be reinterpreted: a solved yo-yo has no blank. */
let exact = false;
/** @type {View | undefined} The board on show, unless it has been edited since. */
let view;
let typing = 0;

/** @param {URLSearchParams} [link] Without one, the last board comes back. */
export function enter(link) {
  if (link) {
    exact = link.has("pattern");
    input.value = link.get("pattern") ?? link.get("board") ?? "";
    wrong = link.get("wrong")?.toLowerCase() ?? "";
  }
  update(link ? "replaceState" : "pushState");
}

export function leave() {
  clearTimeout(typing);
  cancel();
  view = undefined;
}

/** @param {"pushState" | "replaceState"} record Pushing lets the browser's Back button undo the change. */
async function update(record) {
  leave();
  const link = new URLSearchParams();
  if (input.value) link.set(exact ? "pattern" : "board", input.value);
  if (wrong) link.set("wrong", wrong);
  history[record](null, "", link.toString() ? `#${link}` : location.pathname);
  if (!input.value.trim()) return draw(undefined);

  drawWaiting();
  /** @type {BoardRequest} */
  const request = exact ? { pattern: input.value, wrong } : { typed: input.value, wrong };
  const reply = await ask("board", request);
  if (reply) draw(reply);
}

/** @param {Reply | undefined} reply */
function draw(reply) {
  view = reply?.view;
  wrong = view?.wrong ?? wrong;
  drawGallows(view?.lives_left);
  drawBoard(view, { markable: Boolean(view?.answer) });
  drawKeys(wrong, view, true);
  drawHint(reply, "Type your board, then pick the letters that were wrong.");
  drawReply();
}

function markedBlanks() {
  return [...byId("board").querySelectorAll("button")].filter((blank) => blank.ariaPressed === "true");
}

function drawReply() {
  const letter = view?.answer?.letter;
  byId("reply").hidden = !letter;
  if (!letter) return;
  setText("reply-help", `Guess “${letter}”. If it is there, pick its blanks.`);
  setText("confirm", markedBlanks().length ? `Place “${letter}”` : `No “${letter}”`);
}

/** @param {HTMLButtonElement} key */
function toggleWrong(key) {
  if (key.ariaDisabled === "true") return;
  wrong = wrong.includes(key.value) ? wrong.replaceAll(key.value, "") : wrong + key.value;
  key.ariaPressed = String(wrong.includes(key.value));
  update("pushState");
}

export function listen() {
  input.addEventListener("input", () => {
    leave();
    exact = false;
    drawWaiting();
    typing = setTimeout(update, TYPING_PAUSE, "replaceState");
  });
  byId("hint-form").addEventListener("submit", (event) => {
    event.preventDefault();
    update("replaceState");
  });
  byId("clear").addEventListener("click", () => {
    input.value = wrong = "";
    input.focus();
    update("pushState");
  });

  for (const key of keys) key.addEventListener("click", () => toggleWrong(key));
  byId("keys").addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = keys.find(({ value }) => value === event.key.toLowerCase());
    key?.focus();
    key?.click();
  });

  byId("board").addEventListener("click", ({ target: blank }) => {
    if (!(blank instanceof HTMLButtonElement) || !view?.answer) return;
    const marked = blank.classList.toggle("marked");
    blank.ariaPressed = String(marked);
    blank.textContent = marked ? view.answer.letter : "";
    drawReply();
  });
  byId("confirm").addEventListener("click", (event) => {
    // The second half of a double click would call the next letter a miss.
    if (!view?.answer || event.detail > 1) return;
    const cells = [...view.pattern];
    const marked = markedBlanks();
    for (const blank of marked) cells[Number(blank.value)] = view.answer.letter;
    if (!marked.length) wrong += view.answer.letter;
    input.value = cells.join("");
    exact = true;
    update("pushState");
  });
}
