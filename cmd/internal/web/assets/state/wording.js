// Chooses what to say about the state of the game.

/** @import { Answer, Review, Turn } from "../../wire.js" */
/** @import { TextName } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Say } from "./speech.js" */
/** @import { State } from "./state.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import { replyTo } from "./outcomes.js";
import { inFull } from "./settings.js";
import { percent, sayNotes, speaker } from "./speech.js";

/**
 * @typedef {object} Verdict
 * @property {string} symbol
 * @property {"move" | "won" | "lost" | "idle"} tone
 * @property {string} headline
 * @property {string} detail
 */

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {Verdict}
 */
export function verdict(state, scene) {
  const { mode } = state;
  const { ending, answer, spelling, say, capital } = scene;
  if (ending === "solved") {
    const detail = say("solvedWith", { word: spelling ?? scene.pattern, misses: say("misses", { n: scene.lives - scene.livesLeft }) });
    return { symbol: "✓", tone: "won", headline: say(mode === "guess" ? "youGotIt" : "solved"), detail };
  }
  if (ending === "lost") {
    return { symbol: "✗", tone: "lost", headline: say("outOfLives"), detail: spelling ? say("secretWas", { word: spelling }) : say("undoOrNew") };
  }
  const letter = capital(answer?.letter ?? "");
  const chosen = mode === "hint" ? capital(state.hint.chosen) : "";
  if (chosen && chosen !== letter) {
    return { symbol: chosen, tone: "move", headline: say("youPlay", { letter: chosen }), detail: letter && say("solverWould", { letter }) };
  }
  if (answer && letter) return { symbol: letter, tone: "move", headline: say(mode === "watch" ? "nextIs" : "guessIt", { letter }), detail: odds(answer, say) };
  const [headline, detail] = prompt(state, scene);
  return { symbol: "?", tone: "idle", headline: say(headline), detail: detail ? say(detail) : "" };
}

/**
 * The chance of winning a board that no known word fits rests on a word that nobody may have picked.
 * @param {Answer} answer
 * @param {Say} say
 */
function odds({ letter, letters, win_chance: win, fits }, say) {
  const chance = letters.find((ranked) => ranked.letter === letter)?.chance;
  if (chance === undefined) return say("byScore");
  if (fits === 0) return say("nothing_known");
  return win === undefined ? say("chanceOfHit", { hit: percent(chance) }) : say("chances", { hit: percent(chance), win: percent(win) });
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {[headline: TextName, detail?: TextName]} What to say while there is neither a move nor an ending.
 */
function prompt({ mode, watch, guess: game }, { pattern, failure }) {
  if (mode === "guess" && pattern) return ["yourMove", "yourMoveHelp"];
  if (failure) return [mode === "hint" ? "noHint" : "waitingForSolver"];
  if (mode === "guess" && !game.token) return ["picking"];
  if (mode === "hint" && !pattern) return ["noBoard", "noBoardHelp"];
  if (mode === "watch" && !watch.word) return ["noWord", "noWordHelp"];
  return ["thinking"];
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {string} Why the move is not the likeliest letter, and what is odd about the board.
 */
export function notes(state, { answer, notes = [], alphabet }) {
  return sayNotes(state, answer?.reason ? [...notes, answer.reason] : notes, alphabet);
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {string} Why the last move did not count, or what else the person should know at once.
 */
export function notice(state, { slip, log, failure, say, capital }) {
  if (slip?.outcome === "repeat") return say("triedBefore", { move: capital(slip.played ?? "") });
  if (slip) return say(slip.guess ? "notAGuess" : "lastLetter");
  if (failure && log.some(({ mark }) => mark === "pending")) return say("movesWait");
  const { order, nextOrder } = state.guess;
  const isReordered = JSON.stringify(order) !== JSON.stringify(nextOrder);
  return state.mode === "guess" && (state.deferred || isReordered) ? say("fromNextWord") : "";
}

/**
 * @param {State} state
 * @returns {string} The clue, once it has been asked for and has come.
 */
export function clue(state) {
  const reply = state.mode === "guess" ? replyTo(state.outcomes, guess.questions(state).clue) : undefined;
  return reply ? speaker(state)(reply.clue ? "clueIs" : "noClue", reply) : "";
}

/**
 * @param {Review} review
 * @param {Say} say
 */
export function comparison({ yours, solver }, say) {
  if (!solver.won) return say(yours.won ? "solverLoses" : "bothLose");
  const misses = say("misses", { n: solver.misses });
  if (yours.won && yours.misses < solver.misses) return say("youBeatSolver", { misses });
  return say(yours.won && yours.misses === solver.misses ? "tie" : "solverAlone", { misses });
}

/**
 * @param {Turn} turn
 * @param {Scene} scene
 * @returns {string} The reason for a move's verdict.
 */
export function reasonFor({ yours, solver }, { say, capital }) {
  if (solver.chance === undefined) return "";
  const values = { hit: yours.chance === undefined ? percent(0.001) : percent(yours.chance), rival: capital(solver.guess), rivalHit: percent(solver.chance) };
  return say(yours.guess === solver.guess ? "sameAsSolver" : "besideSolver", values);
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {string} Why the solver keeps the person waiting, if it does.
 */
export function delay({ progress, slow }, { failure, say }) {
  if (progress) return say(progress.text, { megabytes: progress.megabytes ?? 0 });
  return slow && !failure ? say("stillWaiting") : "";
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {string} A list's score, and the settings that are not the usual ones, so that none acts unseen.
 */
export function summary(state, { say, capital }) {
  const { info, mode } = state;
  const { settings } = state[mode];
  const { lang, lives, secret, prefer } = inFull(settings, info);
  const position = mode === "hint" ? hint.positionOf(state) : undefined;
  const spaced = (/** @type {string} */ letters) => [...letters].map(capital).join(" ");
  const parts = [
    mode === "guess" && state.guess.list.length && score(state, say),
    settings.lang && (info.languages.find(({ code }) => code === lang)?.native_name ?? lang),
    settings.lives !== undefined && say("lives", { n: lives }),
    settings.secret && (secret === "tricky" ? say("tricky") : `secret=${secret}`),
    position?.board.given && `${say("freeLetters")}: ${spaced(position.board.given)}`,
    position?.setAside && say("setAside", { letters: spaced(position.setAside) }),
    prefer && say("preferred"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {State} state
 * @param {Say} say
 */
function score(state, say) {
  const { list, results } = state.guess;
  const finished = guess.resultsOf(state);
  const won = finished.filter((result) => result.won).length;
  const misses = say("misses", { n: finished.reduce((sum, result) => sum + result.misses, 0) });
  const place = finished.length === list.length ? say("listDone") : say("wordOf", { at: results.length + 1, all: list.length });
  return `${place} · ${say("score", { won, played: finished.length })} · ${misses}`;
}
