// Draws the keyboard.

/** @import { Drawer } from "../state/scene.js" */
import { byId, fill, make, setText } from "./dom.js";

/** The keys take these rows, or more if a row would pass its most keys. */
const LAYOUTS = [
  { property: "--wide-columns", rows: 2, most: 14 },
  { property: "--narrow-columns", rows: 3, most: 12 },
];

/** @type {Drawer} */
export function drawKeys(state, scene) {
  const { say, capital } = scene;
  const letters = [...scene.alphabet];
  const buildKey = (/** @type {string} */ value, /** @type {number} */ index) =>
    Object.assign(make("button", "", capital(value)), { value, tabIndex: index ? -1 : 0 });
  fill("keys", letters, () => letters.map(buildKey));
  for (const { property, rows, most } of LAYOUTS) {
    byId("keys").style.setProperty(property, String(Math.min(Math.ceil(letters.length / rows), most)));
  }

  const choosing = state.mode === "hint" && state.hint.choosing;
  const titles = /** @type {const} */ ({ hint: choosing ? "whichLetter" : "wrongLetters", watch: "allLetters", guess: "yourGuess" });
  setText("keys-title", say(titles[state.mode]));
  byId("keyboard").classList.toggle("choosing", choosing);
  byId("keyboard").classList.toggle("in-use", state.mode === "hint" || (state.mode === "guess" && !scene.ending));

  for (const key of byId("keys").querySelectorAll("button")) {
    const pressable = scene.canPress(key.value);
    const shown = !pressable && scene.pattern.includes(key.value);
    const pending = scene.log.some(({ move, mark }) => move === key.value && mark === "pending");
    key.ariaPressed = String(scene.wrong.includes(key.value));
    key.ariaDisabled = String(!pressable);
    key.ariaLabel = pending || shown ? `${capital(key.value)} ${say(pending ? "pending" : "hit")}` : null;
    key.classList.toggle("shown", shown);
    key.classList.toggle("pending", pending);
    key.classList.toggle("suggested", key.value === scene.answer?.letter);
  }
}
