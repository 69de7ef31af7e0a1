// Draws what stands under the board: the verdict and each screen's buttons.

/** @import { Drawer } from "../state/scene.js" */
import * as guess from "../state/guess.js";
import * as hint from "../state/hint.js";
import { clue, delay, verdict } from "../state/wording.js";
import { byId, enable, fill, make, setText, show } from "./dom.js";

/** @type {Drawer} */
export function drawVerdict(state, scene) {
  const { symbol, tone, headline, detail } = verdict(state, scene);
  byId("move").className = tone;
  setText("move", symbol);
  setText("headline", headline);
  setText("detail", (!scene.ending && delay(state, scene)) || detail);
  setText("clue", clue(state));
  show("progress", state.progress);
  byId("progress").setAttribute("value", String(state.progress?.share ?? 0));
}

/** @type {Drawer} */
export function drawActions(state, scene) {
  const { say, capital } = scene;
  ({ hint: drawReply, watch: drawSteps, guess: drawGuessForm })[state.mode](state, scene);

  const { solve = "", words = [] } = scene.answer ?? {};
  show("solution", solve);
  setText("solve", words.find(({ word }) => word === solve)?.spelling ?? solve);
  show("log", scene.log.length);
  fill("log", [scene.log, scene.speech], () =>
    scene.log.map(({ move, mark }) => make("li", mark, move === guess.REVEAL ? "?" : capital(move), make("span", "unseen", ` ${say(mark)}`))),
  );
}

/**
 * Placing and missing are two buttons, so that pressing one twice cannot do the other.
 * @type {Drawer}
 */
function drawReply(state, { pattern, ending, say, capital }) {
  const game = state.hint;
  const letter = capital(hint.letterInPlay(state));
  const canUndo = game.moves.length || (game.earlier && !hint.isEmpty(game.earlier));
  show("reply", pattern || canUndo);
  for (const id of ["place", "miss", "other"]) show(id, pattern && !ending);
  show("new-game", ending);
  setText("place", say("place", { letter: letter || "…" }));
  setText("miss", say("no", { letter: letter || "…" }));
  enable("place", letter && game.marks.length);
  enable("miss", letter && !game.marks.length);
  enable("undo", canUndo);
  byId("other").ariaPressed = String(game.choosing);
}

/** @type {Drawer} */
function drawSteps({ watch: game }, { ending, say }) {
  show("steps", game.word);
  enable("back", game.moves.length || game.owed);
  enable("next", !ending);
  setText("pause", say(ending ? "replay" : game.playing ? "pause" : "play"));
}

/** @type {Drawer} */
function drawGuessForm({ guess: game }, { ending, answer, say }) {
  for (const id of ["whole", "try", "helps"]) show(id, !ending);
  show("again", ending);
  setText("again", say(game.results.length + 1 < game.list.length ? "nextWord" : "playAgain"));
  enable("ask", !answer);
  enable("ask-clue", !game.wantsClue);
}
