// The scene is the current game, in one shape for all three screens. The views draw it, and decide nothing about the
// game.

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
 * @property {string} [secret] The secret and its spelling are set only once the game has ended.
 * @property {string} [spelling]
 * @property {Answer} [answer] The solver's advice. While new advice is awaited, it holds what is still valid of the
 *   last advice, and its letter may be empty.
 * @property {Note[]} [notes]
 * @property {{move: string, mark: Mark}[]} log The moves so far, if their order is known. A pending move is "" until
 *   the solver names its letter.
 * @property {Move} [slip] The last move, if it did not count.
 * @property {boolean} [touchable] The board's cells can be tapped.
 * @property {(letter: string) => boolean} canPress
 *
 * @typedef {{pageLang: string, say: Say, capital: (move: string) => string}} Translation The page's language, a
 *   function that translates a text into it, and a function that writes a move as it is shown.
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
  // If the solver refused this board, advice for an earlier board would be mistaken for advice on it.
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
 * Returns the candidates to show. While a known word fits, it drops unlikely made-up words, which are only noise.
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
  return pending.length ? position : { ...position, answer: latest?.reply.answer, notes: withoutTypoNotes(latest?.reply) };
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
    notes: withoutTypoNotes(advice),
    slip: last?.outcome === "repeat" || last?.outcome === "ignored" ? last : undefined,
    canPress: (letter) => !position.ending && !(position.pattern + position.wrong).includes(letter),
  };
}

/**
 * Returns the solver's notes, except those that suspect a typo. The referee keeps this board, so it has no typos.
 * @param {View | undefined} view
 */
function withoutTypoNotes(view) {
  return view?.answer?.notes?.filter(({ code }) => code === "nothing_known" || code === "only_listed");
}

/** @type {Partial<Record<Move["outcome"], Mark>>} The moves that count. */
const MARKS = { hit: "hit", right_word: "hit", miss: "miss", wrong_word: "miss", revealed: "revealed" };

/**
 * Returns the position of a game in which the referee knows the secret, and therefore keeps the board.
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
