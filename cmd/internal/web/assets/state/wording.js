// The page's words for numbers, letters and the state of the game.

/** @import { Answer, Review } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { State } from "./state.js" */
import { alphabet } from "./settings.js";

/** Summing the candidates' weights leaves about this much. */
const NOISE = 1e-9;

/**
 * Never rounds a doubt to 100% or a possibility to 0%, like answer.Percent in the terminal.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > NOISE && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1 - NOISE) return ">99%";
  return `${Math.round(100 * chance)}%`;
}

/**
 * @param {number} n
 * @param {string} one
 * @param {string} many
 */
export function count(n, one, many) {
  return `${n} ${n === 1 ? one : many}`;
}

/** @param {string} message The solver's messages start in lower case. */
export function sentence(message) {
  return message.replace(/^./, (first) => first.toUpperCase());
}

/**
 * A lone letter is shown as a capital, since l looks like I. Words stay as they are, and so does a letter
 * without a capital of its own, such as ß.
 * @param {State} state
 * @returns {(move: string) => string}
 */
export function capitals({ settings, info }) {
  const locale = alphabet(settings, info).includes("ı") ? "tr" : "en";
  return (move) => {
    const capital = move.toLocaleUpperCase(locale);
    return [...move].length === 1 && capital.toLocaleLowerCase(locale) === move ? capital : move;
  };
}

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
  const misses = count(state.settings.lives - scene.livesLeft, "miss", "misses");
  if (scene.ending === "solved") {
    return { symbol: "✓", tone: "won", headline: mode === "guess" ? "You got it" : "Solved", detail: `“${scene.pattern}”, with ${misses}.` };
  }
  if (scene.ending === "lost") {
    const detail = scene.secret ? `The secret was “${scene.secret}”.` : "Undo a move, or start a new game.";
    return { symbol: "✗", tone: "lost", headline: "Out of lives", detail };
  }
  const capital = capitals(state);
  const { chosen } = state.hint;
  if (mode === "hint" && chosen && chosen !== scene.answer?.letter) {
    const detail = scene.answer ? `The solver would guess ${capital(scene.answer.letter)}.` : "";
    return { symbol: capital(chosen), tone: "move", headline: `You play ${capital(chosen)}`, detail };
  }
  if (scene.answer) {
    const letter = capital(scene.answer.letter);
    return { symbol: letter, tone: "move", headline: `${mode === "watch" ? "Next:" : "Guess"} ${letter}`, detail: odds(scene.answer) };
  }
  const [headline, detail] = prompt(state, scene);
  return { symbol: "?", tone: "idle", headline, detail };
}

/** @param {Answer} answer */
function odds({ letter, letters, win_chance: win }) {
  const chance = letters.find((ranked) => ranked.letter === letter)?.chance;
  if (chance === undefined) return "This strategy ranks letters by score, not by chance.";
  const likeliest = chance >= (letters[0]?.chance ?? 0) - NOISE;
  const winning = win === undefined ? "" : `, ${percent(win)} of winning`;
  return `${percent(chance)} chance of a hit${winning}.${likeliest ? "" : " Not the likeliest, but it wins more."}`;
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {[headline: string, detail: string]} What to say while there is neither a move nor an ending.
 */
function prompt({ mode, failure, watch }, { pattern }) {
  if (mode === "guess" && pattern) return ["Your move", "Pick a letter, or try the whole word."];
  if (failure) return [mode === "hint" ? "No hint" : "No game", ""];
  if (mode === "guess") return ["Picking a word…", ""];
  if (mode === "hint" && !pattern) return ["No board yet", "Type your board, then pick the letters that were wrong."];
  if (mode === "watch" && !watch.word) return ["No word yet", "Give a word, and see each guess with its reasons."];
  return ["Thinking…", ""];
}

/**
 * @param {string} stage
 * @returns {string} How the move was found, in plain words.
 */
export function method(stage) {
  if (stage === "ngram") return "Found by weighing the words that fit, and the runs of letters that words are made of (“ngram”).";
  if (stage === "lstm") return "Found with the help of a neural network that has learnt how words are spelled (“lstm”).";
  return `Found by counting which letters stand together in the word list (“${stage}”).`;
}

/** @param {Review} review */
export function comparison({ yours, solver }) {
  if (!solver.won) return yours.won ? "You beat the solver: on its own, it loses this word." : "A hard one: the solver loses it too.";
  const misses = count(solver.misses, "miss", "misses");
  if (yours.won && yours.misses < solver.misses) return `You beat the solver, which takes ${misses}.`;
  if (yours.won && yours.misses === solver.misses) return `A tie: the solver also takes ${misses}.`;
  return `On its own, the solver gets it with ${misses}.`;
}

/**
 * @param {State} state
 * @returns {string} Why the solver keeps the person waiting, if it does.
 */
export function delay({ progress, slow, failure }) {
  if (progress) return progress.label;
  return slow && !failure ? "Still waiting for the solver…" : "";
}

/**
 * @param {State} state
 * @returns {string} The settings that are not the usual ones, so that none acts unseen.
 */
export function summary({ settings, info, mode, hint }) {
  const { lang, lives, secret, prefer } = settings;
  const parts = [
    lang !== info.defaults.lang && (info.languages.find(({ code }) => code === lang)?.native_name ?? lang),
    lives !== info.defaults.lives && count(lives, "life", "lives"),
    secret !== info.defaults.secret && (secret === "tricky" ? "a hard one" : `secret: ${secret}`),
    mode === "hint" && hint.board.given && `free letters: ${[...hint.board.given].join(" ")}`,
    prefer && "preferred words",
  ];
  return sentence(parts.filter(Boolean).join(" · "));
}
