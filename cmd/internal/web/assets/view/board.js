// Draws the board and the gallows.

/** @import { Game } from "../state/hint.js" */
/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/state.js" */
import { alphabet } from "../state/settings.js";
import { capitals, count } from "../state/wording.js";
import { byId, fill, make, setText } from "./dom.js";

/** The last strokes of the gallows are the figure. The frame costs lives only if there are more than these. */
const FIGURE_STROKES = 6;

/**
 * @param {number} livesLeft
 * @param {number} lives
 */
export function drawGallows(livesLeft, lives) {
  const strokes = [...byId("gallows").children].reverse();
  const atStake = Math.min(Math.max(lives, FIGURE_STROKES), strokes.length);
  const drawn = strokes.length - Math.ceil((atStake * livesLeft) / lives);
  strokes.forEach((stroke, i) => stroke.classList.toggle("drawn", i < drawn));
  byId("gallows").classList.toggle("lost", livesLeft === 0);
  setText("lives", `${count(livesLeft, "life", "lives")} left`);
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function drawBoard(state, scene) {
  const letters = alphabet(state.settings, state.info);
  const capital = capitals(state);
  const markable = state.mode === "hint" && !scene.ending;
  const { pattern, secret, latest } = scene;
  fill("board", [pattern, secret, latest, markable, letters], () => buildWords(scene, letters, capital, markable));

  const words = pattern.split(" ").map((word) => [...word]);
  byId("board").style.setProperty("--longest", String(Math.max(...words.map((word) => word.length), 1)));
  byId("board").classList.toggle("phrase", words.length > 1);

  const letter = markable && scene.answer ? capital(state.hint.chosen || scene.answer.letter) : "";
  const lengths = words.map((word) => word.filter((cell) => cell === "_" || letters.includes(cell)).length);
  const size = `${lengths.join(" + ")} ${lengths.join() === "1" ? "letter" : "letters"}`;
  setText("caption", pattern && (letter ? `${size} · If ${letter} is there, pick its blanks` : size));
  if (markable) drawMarks(state.hint, capital);
}

/**
 * @param {Game} game
 * @param {(letter: string) => string} capital
 */
function drawMarks({ marks, chosen }, capital) {
  for (const blank of byId("board").querySelectorAll("button")) {
    const marked = marks.includes(Number(blank.value));
    blank.ariaPressed = String(marked);
    blank.classList.toggle("marked", marked);
    blank.textContent = marked ? capital(chosen) : "";
  }
}

/**
 * @param {Scene} scene
 * @param {string} letters The alphabet.
 * @param {(letter: string) => string} capital
 * @param {boolean} markable Blanks are buttons, whose value is their index in the pattern.
 */
function buildWords({ pattern, secret = "", latest }, letters, capital, markable) {
  const hidden = [...secret];
  const words = pattern ? [make("span", "word")] : [];
  let number = 0;
  [...pattern].forEach((character, index) => {
    if (character === " ") {
      words.push(make("span", "word"));
    } else if (character !== "_" && !letters.includes(character)) {
      words.at(-1)?.append(make("span", "cell punctuation", character));
    } else {
      const cell = character === "_" ? blankCell(index, markable, capital(hidden[index] ?? "")) : make("span", "cell", capital(character));
      cell.classList.toggle("marked", character === latest);
      if (!(cell instanceof HTMLButtonElement)) cell.role = "img";
      cell.ariaLabel = `Letter ${++number}: ${cell.textContent || "blank"}`;
      words.at(-1)?.append(cell);
    }
  });
  words.map((word) => word.querySelector("button")).find(Boolean)?.setAttribute("tabindex", "0");
  return words;
}

/**
 * @param {number} index
 * @param {boolean} markable
 * @param {string} missed What stood there, once a game is lost.
 */
function blankCell(index, markable, missed) {
  if (missed) return make("span", "cell missed", missed);
  if (!markable) return make("span", "cell blank");
  return Object.assign(make("button", "cell blank"), { value: String(index), tabIndex: -1 });
}
