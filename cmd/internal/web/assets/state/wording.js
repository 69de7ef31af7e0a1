// Chooses what to say about the state of the game.

/** @import { Answer, Review, Turn } from "../../wire.js" */
/** @import { TextName } from "../protocol.js" */
/** @import { Mark, Scene } from "./scene.js" */
/** @import { Say } from "./translation.js" */
/** @import { State } from "./state.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import { replyTo } from "./outcomes.js";
import { inFull } from "./settings.js";
import { percent, sayNotes, sentenceCase, translator } from "./translation.js";

/**
 * @typedef {object} Verdict
 * @property {string} symbol
 * @property {"move" | "won" | "lost" | "idle"} tone
 * @property {string} headline
 * @property {string} detail
 * @property {boolean} [isMinor] A low screen may leave the detail out.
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
    return { symbol: "★", tone: "won", headline: say(mode === "guess" ? "youGotIt" : "solved"), detail };
  }
  if (ending === "lost") {
    return { symbol: "✗", tone: "lost", headline: say("outOfLives"), detail: spelling ? say("secretWas", { word: spelling }) : say("undoOrNew") };
  }
  const letter = capital(answer?.letter ?? "");
  if (mode === "hint" && state.hint.marks.length) {
    return { symbol: capital(hint.letterInPlay(state)) || "?", tone: "move", headline: say("whichLetter"), detail: say("whichLetterHelp") };
  }
  if (answer && letter) {
    const headline = say(mode === "watch" ? "nextIs" : "guessIt", { letter });
    return { symbol: letter, tone: "move", headline, detail: odds(answer, say), isMinor: answer.fits !== 0 };
  }
  const [headline, detail] = prompt(state, scene);
  return { symbol: "?", tone: "idle", headline: say(headline), detail: detail ? say(detail) : "", isMinor: mode === "guess" };
}

/**
 * Describes the move's chances. If no known word fits, it says that instead, since the chance of winning then rests on
 * made-up words that nobody may have picked.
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
  if (mode === "guess" && !game.token && !game.shared) return ["picking"];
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
  if (state.deferred) return say(guess.isClass(state.guess) ? "listKeepsRules" : "fromNextWord");
  const last = log.at(-1);
  return last?.mark === "miss" && [...last.move].length > 1 ? say("notTheWord", { word: last.move }) : "";
}

/**
 * @param {State} state
 * @returns {string} The clue, once it has been asked for or the game is over.
 */
export function clue(state) {
  const reply = state.mode === "guess" ? replyTo(state.outcomes, guess.questions(state).clue) : undefined;
  if (reply?.clue) return translator(state)("clueIs", reply);
  return reply && !state.guess.result ? translator(state)("noClue") : "";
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
  if (progress && !failure) return say(progress.text, { megabytes: progress.megabytes ?? 0 });
  return slow && !failure ? say("stillWaiting") : "";
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {string} What is being played, and any unusual settings, so that no setting takes effect unseen.
 */
export function summary(state, { say, capital, settingUp }) {
  const { info, mode } = state;
  const { settings } = state[mode];
  const { lives, secret, prefer } = inFull(settings, info);
  const position = mode === "hint" ? hint.positionOf(state) : undefined;
  const spaced = (/** @type {string} */ letters) => [...letters].map(capital).join(" ");
  const kind = KINDS[secret];
  const parts = [
    mode === "guess" && heading(state.guess, say),
    !settingUp && position?.board.category,
    settings.lives !== undefined && say("lives", { n: lives }),
    settings.secret && kind && say(kind),
    position?.board.given && `${say("freeLetters")}: ${spaced(position.board.given)}`,
    position?.setAside && say("setAside", { letters: spaced(position.setAside) }),
    prefer && say("preferred"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {Partial<Record<string, TextName>>} */
const KINDS = { tricky: "tricky", listed: "secretListed", unlisted: "secretUnlisted" };

/**
 * @param {guess.Game} game
 * @param {Say} say
 * @returns {string} The place in a class list, or else the category and the level.
 */
function heading({ list, results, order, shared }, say) {
  if (list.length) return say("wordOf", { at: results.length + 1, all: list.length });
  const level = !shared && order && say(/** @type {TextName} */ (order.difficulty));
  return [order?.category && sentenceCase(order.category), level].filter(Boolean).join(" · ");
}

/**
 * @param {guess.Game} game
 * @param {Say} say
 * @returns {string} The score of a class list, or else the streak.
 */
export function score(game, say) {
  if (!game.list.length) return guess.streakOf(game) ? say("streak", { n: guess.streakOf(game) }) : "";
  const finished = guess.resultsOf(game);
  const total = (/** @type {"won" | "misses" | "help"} */ field) => finished.reduce((sum, result) => sum + Number(result[field] ?? 0), 0);
  return [say("score", { won: total("won"), played: finished.length }), say("misses", { n: total("misses") }), say("helpTaken", { n: total("help") })].join(" · ");
}

/** @type {Record<Mark, string>} */
const SQUARES = { hit: "🟩", miss: "🟥", revealed: "🟨", pending: "" };

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {string} How a finished game went. It holds no letter of the secret, so others can still play it.
 */
export function resultToShare(state, { log, lives, livesLeft, ending, say }) {
  const game = state.guess;
  const title = [say("title"), heading(game, say)].filter(Boolean).join(" · ");
  const outcome = ending === "solved" ? say("misses", { n: lives - livesLeft }) : say("outOfLives");
  const help = game.result?.help && say("helpTaken", { n: game.result.help });
  const counts = game.list.length ? [score(game, say)] : [outcome, help, score(game, say)];
  return [title, log.map(({ mark }) => SQUARES[mark]).join(""), counts.filter(Boolean).join(" · ")].join("\n");
}
