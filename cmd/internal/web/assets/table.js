// Draws the game: the gallows, the board and the keyboard.

/** @import { View } from "./api.js" */
import { byId, make, setText } from "./dom.js";

const LIVES = Number(document.body.dataset.lives);
/** The last strokes of the gallows are the figure. The frame costs lives only if there are more than these. */
const FIGURE_STROKES = 6;

export const keys = [...byId("keys").querySelectorAll("button")];
const alphabet = new Set(keys.map((key) => key.value));

/** @param {number} livesLeft */
export function drawGallows(livesLeft = LIVES) {
  const strokes = [...byId("gallows").children].reverse();
  const atStake = Math.min(Math.max(LIVES, FIGURE_STROKES), strokes.length);
  const drawn = strokes.length - Math.ceil((atStake * livesLeft) / LIVES);
  strokes.forEach((stroke, i) => stroke.classList.toggle("drawn", i < drawn));
  byId("gallows").classList.toggle("lost", livesLeft === 0);
  setText("lives", `${livesLeft} ${livesLeft === 1 ? "life" : "lives"} left`);
}

/**
 * @param {View | undefined} view
 * @param {object} [options]
 * @param {boolean} [options.markable] Blanks are buttons whose value is their index in the pattern.
 * @param {string} [options.latest] The letter to highlight.
 */
export function drawBoard(view, { markable = false, latest = "" } = {}) {
  const secret = view?.secret && !view.answer ? [...view.secret] : [];
  const words = [make("span", "word")];
  let number = 0;
  [...(view?.pattern ?? "")].forEach((character, index) => {
    if (character === " ") {
      words.push(make("span", "word"));
    } else if (character !== "_" && !alphabet.has(character)) {
      words.at(-1)?.append(make("span", "cell punctuation", character));
    } else {
      const cell = character === "_" ? blankCell(index, markable, secret[index]) : make("span", "cell", character);
      cell.classList.toggle("marked", character === latest);
      if (!(cell instanceof HTMLButtonElement)) cell.role = "img";
      cell.ariaLabel = `Letter ${++number}: ${cell.textContent || "blank"}`;
      words.at(-1)?.append(cell);
    }
  });
  byId("board").hidden = !view;
  byId("board").replaceChildren(...words);
  byId("board").querySelector("button")?.setAttribute("tabindex", "0");
}

/**
 * @param {number} index
 * @param {boolean} markable
 * @param {string | undefined} missed What stood there, once a watched game is lost.
 */
function blankCell(index, markable, missed) {
  if (missed) return make("span", "cell missed", missed);
  if (!markable) return make("span", "cell blank");
  return Object.assign(make("button", "cell blank"), { value: String(index), ariaPressed: "false", tabIndex: -1 });
}

/**
 * @param {string} wrong
 * @param {View | undefined} view
 * @param {boolean} clickable
 */
export function drawKeys(wrong, view, clickable) {
  for (const key of keys) {
    const shown = view?.pattern.includes(key.value) ?? false;
    key.ariaPressed = String(wrong.includes(key.value));
    // Unlike disabled, this keeps a key within reach of the arrow keys.
    key.ariaDisabled = String(shown || !clickable);
    key.classList.toggle("shown", shown);
    key.classList.toggle("suggested", key.value === view?.answer?.letter);
  }
}
