// Draws what stands around the board: the inputs, the verdict and each mode's buttons.

/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/state.js" */
import * as hint from "../state/hint.js";
import * as watch from "../state/watch.js";
import { capitals, delay, sentence, summary, verdict } from "../state/wording.js";
import { byId, enable, fill, make, setText, setValue, show } from "./dom.js";

/** @param {State} state */
export function drawEntry(state) {
  for (const tab of byId("modes").querySelectorAll("button")) tab.ariaPressed = String(tab.value === state.mode);
  for (const part of document.querySelectorAll("[data-mode]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-mode") !== state.mode);
  }
  setValue("typed", state.hint.board.text);
  setValue("secret", state.watch.draft);
  setValue("difficulty", state.guess.difficulty);
  setText("summary", summary(state));
  show("summary", summary(state));
  setText("error", sentence(state.failure?.message ?? (state.mode === "guess" ? state.guess.slip : "")));
  show("retry", state.failure);
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function drawVerdict(state, scene) {
  const { symbol, tone, headline, detail } = verdict(state, scene);
  byId("move").className = tone;
  setText("move", symbol);
  setText("headline", headline);
  setText("detail", delay(state) || detail);
  show("progress", state.progress);
  byId("progress").setAttribute("value", String(state.progress?.share ?? 0));
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function drawActions(state, scene) {
  const capital = capitals(state);
  if (state.mode === "hint") drawReply(state.hint, scene, capital);
  if (state.mode === "watch") drawSteps(state.watch);
  if (state.mode === "guess") drawGuessForm(scene);

  show("solution", scene.answer?.solve);
  setText("solve", scene.answer?.solve ? (scene.answer.words[0]?.spelling ?? scene.answer.solve) : "");
  show("log", scene.log.length);
  fill("log", scene.log, () =>
    scene.log.map(({ move, hit }) => make("li", hit ? "hit" : "miss", capital(move), make("span", "unseen", hit ? " hit" : " missed"))),
  );
}

/**
 * Placing and missing are two buttons, so that pressing one twice cannot do the other.
 * @param {hint.Game} game
 * @param {Scene} scene
 * @param {(letter: string) => string} capital
 */
function drawReply(game, scene, capital) {
  const letter = capital(game.chosen || scene.answer?.letter || "");
  const finished = hint.isFinished(game);
  show("reply", scene.pattern || game.past.length);
  for (const id of ["place", "miss", "other"]) show(id, scene.pattern && !finished);
  show("new-game", finished);
  setText("place", `Place ${letter}`);
  setText("miss", letter ? `No ${letter}` : "Miss");
  enable("place", game.marks.length);
  enable("miss", hint.letterInPlay(game) && !game.marks.length);
  enable("undo", game.past.length);
  enable("right", game.answered);
  enable("wrong", game.answered);
  byId("other").ariaPressed = String(game.choosing);
}

/** @param {watch.Game} game */
function drawSteps(game) {
  const finished = watch.isFinished(game);
  show("steps", game.word);
  enable("back", game.guessed.length || game.queued);
  enable("next", !finished);
  setText("pause", finished ? "Replay" : game.playing ? "Pause" : "Play");
}

/** @param {Scene} scene */
function drawGuessForm({ pattern, ending, answer }) {
  show("guess-form", pattern);
  for (const id of ["whole", "try", "ask"]) show(id, !ending);
  show("again", ending);
  enable("ask", !answer);
}
