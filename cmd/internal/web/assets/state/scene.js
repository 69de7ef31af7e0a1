// The game on show, in one shape for all three screens. The views draw this, and decide nothing about the game.

/** @import { Answer, Move, Note, View, Word } from "../../wire.js" */
/** @import { Failure } from "../protocol.js" */
/** @import { Say } from "./translation.js" */
/** @import { State } from "./state.js" */
import * as guess from "./guess.js";
import * as hint from "./hint.js";
import { latestReply, replyTo } from "./outcomes.js";
import { inFull, languageOf, localeOf } from "./settings.js";
import { capitals, translator, pageLangOf } from "./translation.js";
import { isSettingUp, openQuestions, screenFailure } from "./state.js";
import * as watch from "./watch.js";

/**
 * @typedef {"hit" | "miss" | "revealed" | "pending"} Mark
 *
 * @typedef {object} Position
 * @property {string} pattern Empty while there is no board.
 * @property {string} alphabet
 * @property {string} wrong
 * @property {number} livesLeft
 * @property {"solved" | "lost"} [ending]
 * @property {string} [secret] Set only with the ending, and so is its spelling.
 * @property {string} [spelling]
 * @property {Answer} [answer] While the next is awaited, what still holds of the last one. Its letter may be empty.
 * @property {Note[]} [notes]
 * @property {{move: string, mark: Mark}[]} log The moves so far, where their order is known. A pending one may be empty.
 * @property {Move} [slip] The last move, if it did not count.
 * @property {boolean} [touchable] The board's cells can be tapped.
 * @property {(letter: string) => boolean} canPress
 *
 * @typedef {{pageLang: string, say: Say, capital: (move: string) => string}} Translation The page's language, a text in it, and a move as it is shown.
 * @typedef {Position & Translation & {lives: number, lang: string, failure?: Failure, waiting: boolean, settingUp: boolean}} Scene
 * @typedef {(state: State, scene: Scene) => void} Drawer Brings one part of the page up to date.
 */

/**
 * @param {State} state
 * @returns {Scene}
 */
export function sceneOf(state) {
  const position = { hint: hintPosition, watch: watchPosition, guess: guessPosition }[state.mode](state);
  const { lives, lang } = inFull(state[state.mode].settings, state.info);
  const failure = screenFailure(state);
  const waiting = openQuestions(state).length > 0 && !failure;
  const translation = { pageLang: pageLangOf(state), say: translator(state), capital: capitals(position.alphabet) };
  // An earlier board's advice would pass for that of a refused one.
  const advice = failure?.kind === "refused" ? { answer: undefined, notes: undefined } : { answer: position.answer && tidied(position.answer) };
  return { ...position, ...translation, ...advice, lives, lang, failure, waiting, settingUp: isSettingUp(state) };
}

/**
 * @param {Answer} answer
 * @returns {Answer}
 */
function tidied(answer) {
  const parts = answer.parts?.map((part) => ({ ...part, words: worthListing(part) }));
  return { ...answer, words: worthListing(answer), parts };
}

/**
 * While a known word fits, an unlikely made-up one is only noise.
 * @param {{words: Word[], fits?: number}} candidates
 */
export function worthListing({ words, fits }) {
  const leastChance = 0.01;
  return fits || words.some(({ listed }) => listed) ? words.filter(({ listed, chance }) => listed || chance >= leastChance) : words;
}

/**
 * The board and its lives are the person's own, so they show whether or not the solver answers.
 * @param {State} state
 * @returns {Position}
 */
function hintPosition(state) {
  const position = hint.positionOf(state);
  const { board, alphabet, pattern, livesLeft, ending, view, answer } = position;
  return {
    pattern: pattern ?? board.text.trim().toLocaleLowerCase(localeOf(alphabet)),
    alphabet,
    wrong: board.wrong,
    livesLeft,
    ending,
    spelling: view?.pattern === pattern ? view?.spelling : undefined,
    answer,
    notes: answer && view?.answer?.notes,
    log: [],
    touchable: pattern !== undefined,
    canPress: (letter) => state.hint.marks.length > 0 || board.wrong.includes(letter) || (ending !== "lost" && hint.isOpen(position, letter)),
  };
}

/**
 * @param {State} state
 * @returns {Position}
 */
function watchPosition(state) {
  const { moves, owed } = state.watch;
  const latest = latestReply(state.outcomes, moves.length, (made) => watch.question(state, made));
  const pending = [...moves.slice(latest?.moves ?? 0), ...Array(owed).fill("")];
  const position = refereedPosition(state, latest?.reply, pending);
  return pending.length ? position : { ...position, answer: latest?.reply.answer, notes: withoutSlips(latest?.reply) };
}

/**
 * @param {State} state
 * @returns {Position}
 */
function guessPosition(state) {
  const { view, pending } = guess.positionOf(state);
  const position = refereedPosition(state, view, pending);
  const advice = replyTo(state.outcomes, guess.questions(state).hint);
  const last = pending.length ? undefined : view?.moves?.at(-1);
  return {
    ...position,
    answer: advice?.answer,
    notes: withoutSlips(advice),
    slip: last?.outcome === "repeat" || last?.outcome === "ignored" ? last : undefined,
    canPress: (letter) => !position.ending && !(position.pattern + position.wrong).includes(letter),
  };
}

/**
 * The referee keeps this board, so no note on how it was typed can be right.
 * @param {View | undefined} view
 */
function withoutSlips(view) {
  return view?.answer?.notes?.filter(({ code }) => code === "nothing_known" || code === "only_listed");
}

/** @type {Partial<Record<Move["outcome"], Mark>>} The moves that count. */
const MARKS = { hit: "hit", right_word: "hit", miss: "miss", wrong_word: "miss", revealed: "revealed" };

/**
 * A game whose secret the referee knows, and whose board it therefore keeps.
 * @param {State} state
 * @param {View | undefined} view
 * @param {string[]} pending
 * @returns {Position}
 */
function refereedPosition(state, view, pending) {
  const { settings } = state[state.mode];
  /** @type {Position["log"]} */
  const log = [];
  for (const { outcome, played = "" } of view?.moves ?? []) {
    const mark = MARKS[outcome];
    if (mark) log.push({ move: played, mark });
  }
  log.push(...pending.map((move) => ({ move, mark: /** @type {Mark} */ ("pending") })));
  return {
    pattern: view?.pattern ?? "",
    alphabet: (view ?? languageOf(settings, state.info)).alphabet,
    wrong: view?.wrong ?? "",
    livesLeft: view?.lives_left ?? inFull(settings, state.info).lives,
    ...(view?.over && { ending: view.solved ? "solved" : "lost", secret: view.secret, spelling: view.spelling }),
    log,
    canPress: () => false,
  };
}
