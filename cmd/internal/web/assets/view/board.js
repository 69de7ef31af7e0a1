// Draws the board.

/** @import { Drawer, Scene } from "../state/scene.js" */
import { letterInPlay } from "../state/hint.js";
import { byId, fill, make, setText } from "./dom.js";

/** A phrase is made small enough to take about this many lines. */
const PHRASE_LINES = 2.4;

/** The pattern when it was last drawn. A letter that is new since then flips into view. */
let drawn = "";

/** @type {Drawer} */
export function drawBoard(state, scene) {
  const { pattern, secret, alphabet, touchable, ending, say, capital } = scene;
  const latest = scene.log.findLast(({ mark }) => mark !== "pending")?.move;
  fill("board", [pattern, secret, latest, touchable, alphabet, scene.pageLang], () => buildWords(scene, latest));
  drawn = pattern;

  const words = pattern.split(" ").map((word) => [...word]);
  const across = Math.max(...words.map((word) => word.length), pattern.length / PHRASE_LINES, 1);
  byId("board").style.setProperty("--across", String(across));
  byId("board").classList.toggle("phrase", words.length > 1);

  const letter = touchable && !ending ? capital(letterInPlay(state)) : "";
  const lengths = words.map((word) => word.filter((cell) => cell === "_" || alphabet.includes(cell)).length);
  const size = [...lengths.slice(0, -1), say("letters", { n: lengths.at(-1) ?? 0 })].join(" + ");
  setText("caption", pattern && (letter && !state.hint.marks.length ? `${size} · ${say("pickBlanks", { letter })}` : size));
  const isCrowded = words.length > 1 || scene.settingUp || scene.failure !== undefined || scene.answer?.solve !== undefined;
  byId("caption").classList.toggle("minor", !letter || isCrowded);
  // A screen reader hears the board after each move, without leaving the keys.
  const spoken = [...pattern].map((cell) => (cell === "_" ? say("blank") : cell === " " ? "/" : cell)).join(", ");
  setText("spoken-board", pattern && `${spoken}. ${say("livesLeft", { n: scene.livesLeft })}`);

  for (const blank of byId("board").querySelectorAll("button.blank")) {
    const marked = state.hint.marks.includes(Number(blank.getAttribute("value")));
    blank.ariaPressed = String(marked);
    blank.classList.toggle("marked", marked);
    blank.textContent = marked ? letter || "•" : "";
  }
}

/**
 * A cell that can be tapped is a button, whose value is its index in the pattern.
 * @param {Scene} scene
 * @param {string | undefined} latest The letter last played.
 */
function buildWords({ pattern, secret = "", alphabet, touchable, say, capital }, latest) {
  const hidden = [...secret];
  const words = pattern ? [make("span", "word")] : [];
  let number = 0;
  [...pattern].forEach((character, index) => {
    if (character === " ") {
      words.push(make("span", "word"));
    } else if (character !== "_" && !alphabet.includes(character)) {
      words.at(-1)?.append(make("span", "cell punctuation", character));
    } else {
      const letter = capital(character === "_" ? (hidden[index] ?? "") : character);
      const kind = character !== "_" ? "" : letter ? "missed" : "blank";
      const cell = touchable ? Object.assign(make("button", "", letter), { value: String(index), tabIndex: -1 }) : Object.assign(make("span", "", letter), { role: "img" });
      cell.className = `cell ${kind} ${character === latest ? "marked" : ""}`;
      cell.classList.toggle("turned", letter !== "" && drawn.length === pattern.length && [...drawn][index] === "_");
      cell.style.setProperty("--index", String(index));
      cell.ariaLabel = say(touchable && letter ? "liftCell" : "cell", { at: ++number, letter: letter || say("blank") });
      words.at(-1)?.append(cell);
    }
  });
  const buttons = words.flatMap((word) => [...word.querySelectorAll("button")]);
  (buttons.find((button) => button.matches(".blank")) ?? buttons[0])?.setAttribute("tabindex", "0");
  return words;
}
