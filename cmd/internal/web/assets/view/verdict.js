// Draws what stands under the board: the verdict, any message, and each screen's buttons.

/** @import { Drawer } from "../state/scene.js" */
import * as hint from "../state/hint.js";
import { clue, delay, notice, verdict } from "../state/wording.js";
import { byId, enable, setFailure, setText, show } from "./dom.js";

/** A phone names the answers that have at least this chance, beside the move. */
const LIKELY = 0.1;

/** @type {Drawer} */
export function drawVerdict(state, scene) {
  const { symbol, tone, headline, detail, isMinor } = verdict(state, scene);
  byId("move").className = tone;
  setText("move", symbol);
  setText("headline", headline);
  const wait = scene.ending ? "" : delay(state, scene);
  setText("detail", wait || detail);
  byId("detail").classList.toggle("minor", isMinor === true && !wait);
  setText("clue", clue(state));
  show("progress", state.progress && !scene.failure);
  byId("progress").setAttribute("value", String(state.progress?.share ?? 0));

  const { solve = "", words = [] } = scene.answer ?? {};
  const likely = solve || state.mode === "guess" ? [] : words.filter(({ chance }) => chance >= LIKELY).map(({ word, spelling = word }) => spelling);
  setText("likely", likely.length ? scene.say("likely", { words: likely.join(", ") }) : "");
  show("solution", solve);
  setText("solve", words.find(({ word }) => word === solve)?.spelling ?? solve);

  setText("notice", notice(state, scene));
  setFailure("error", scene.failure, state);
  byId("failure").classList.toggle("failed", scene.failure !== undefined);
  show("retry", scene.failure && scene.failure.kind !== "refused");
}

/** @type {Drawer} */
export function drawActions(state, scene) {
  const isGuessing = state.mode === "guess";
  ({ hint: drawReply, watch: drawSteps, guess: drawGuessing })[state.mode](state, scene);
  show("why", isGuessing ? scene.answer || scene.ending : scene.pattern && scene.ending !== "solved");
  setText("why", scene.say(isGuessing && scene.ending ? "yourMoves" : "why"));
  byId("why").ariaExpanded = String(Boolean(state.showsReasons));
}

/**
 * Draws the buttons of "Get a hint". Place and No are separate buttons, so that a second press of either cannot make
 * the opposite move.
 * @type {Drawer}
 */
function drawReply(state, { pattern, ending, say, capital }) {
  const game = state.hint;
  const letter = capital(hint.letterInPlay(state));
  const canUndo = game.moves.length || (game.earlier && !hint.isEmpty(game.earlier));
  show("reply", pattern || canUndo);
  for (const id of ["place", "miss"]) show(id, pattern && !ending);
  show("new-game", ending);
  setText("place", say("place", { letter: letter || "…" }));
  setText("miss", say("no", { letter: letter || "…" }));
  enable("place", letter && game.marks.length);
  enable("miss", letter && !game.marks.length);
  enable("undo", canUndo);
}

/** @type {Drawer} */
function drawSteps({ watch: game }, { ending, say }) {
  show("steps", game.word);
  enable("back", game.moves.length || game.owed);
  enable("next", !ending);
  setText("pause", say(ending ? "replay" : game.playing ? "pause" : "play"));
}

/** @type {Drawer} */
function drawGuessing({ guess: game }, { ending, answer, say }) {
  for (const id of ["guess-form", "reveal"]) show(id, !ending);
  for (const id of ["again", "share-result"]) show(id, ending);
  show("ask", !ending && !answer);
  show("ask-clue", !ending && !game.wantsClue);
  const isLastOfList = game.results.length + 1 === game.list.length;
  setText("again", say(!game.list.length ? "playAgain" : isLastOfList ? "afresh" : "nextWord"));
}
