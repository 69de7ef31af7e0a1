// The "Watch it solve" mode: the person gives a secret, and the solver plays it guess by guess.

/** @import { Reply, View } from "./api.js" */
import { ask, cancel } from "./api.js";
import { byId, inputById, setText } from "./dom.js";
import { drawHint, drawWaiting } from "./explain.js";
import { drawBoard, drawGallows, drawKeys } from "./table.js";

/** Milliseconds for which each guess stays on show. */
const PACE = 1100;

const input = inputById("secret");
let secret = "";
/** @type {string[]} The solver's guesses so far, in order. */
let guessed = [];
/** @type {View | undefined} The board after them, once it has arrived. */
let view;
let playing = false;
let timer = 0;

/** @param {URLSearchParams} [link] Without one, the last secret is played again. */
export function enter(link) {
  if (link) input.value = link.get("watch") ?? "";
  start(link ? "replaceState" : "pushState");
}

export function leave() {
  clearTimeout(timer);
  cancel();
  view = undefined;
}

/** @param {"pushState" | "replaceState"} record */
function start(record) {
  secret = input.value.trim();
  history[record](null, "", `#${new URLSearchParams({ watch: secret })}`);
  playing = true;
  show([]);
}

/** @param {string[]} guesses */
async function show(guesses) {
  leave();
  guessed = guesses;
  if (!secret) return draw(undefined);
  drawWaiting();
  const reply = await ask("watch", { secret, guessed: guessed.join("") });
  if (reply) draw(reply);
}

function advance() {
  if (view?.answer) show([...guessed, view.answer.letter]);
}

/** @param {Reply | undefined} reply */
function draw(reply) {
  view = reply?.view;
  drawGallows(view?.lives_left);
  drawBoard(view, { latest: guessed.at(-1) });
  drawKeys(view?.wrong ?? "", view, false);
  drawHint(reply, "Give a word, and see each guess with its reasons.");
  byId("steps").hidden = !view;
  byId("back").ariaDisabled = String(!guessed.length);
  byId("next").ariaDisabled = String(!view?.answer);
  const last = guessed.at(-1);
  setText("step", last ? `Guess ${guessed.length}: “${last}” ${view?.wrong.includes(last) ? "missed" : "hit"}` : "No guess yet");
  setPlaying(playing);
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  const over = view !== undefined && !view.answer;
  playing = wanted && !over;
  clearTimeout(timer);
  if (playing && view) timer = setTimeout(advance, PACE);
  setText("pause", over ? "Replay" : playing ? "Pause" : "Play");
}

export function listen() {
  byId("watch-form").addEventListener("submit", (event) => {
    event.preventDefault();
    start("pushState");
  });
  byId("pause").addEventListener("click", () => {
    if (view && !view.answer) {
      playing = true;
      show([]);
    } else {
      setPlaying(!playing);
    }
  });
  byId("back").addEventListener("click", () => {
    setPlaying(false);
    if (guessed.length) show(guessed.slice(0, -1));
  });
  byId("next").addEventListener("click", () => {
    setPlaying(false);
    advance();
  });
}
