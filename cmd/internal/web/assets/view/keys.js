// Draws the keyboard.

/** @import { Drawer } from "../state/scene.js" */
import { byId, fill, make, setText, show } from "./dom.js";

/** The style sheet picks the layout that fits the screen. "fewest" and "most" limit the number of keys in a row. */
const LAYOUTS = [
  { property: "--in-two-rows", rows: 2, fewest: 13, most: 14 },
  { property: "--in-three-rows", rows: 3, fewest: 9, most: 12 },
  { property: "--in-four-rows", rows: 4, fewest: 7, most: 10 },
];

/** @type {Drawer} */
export function drawKeys(state, scene) {
  const { say, capital } = scene;
  const letters = [...scene.alphabet];
  const buildKey = (/** @type {string} */ value, /** @type {number} */ index) =>
    Object.assign(make("button", "", capital(value)), { value, tabIndex: index ? -1 : 0 });
  fill("keys", letters, () => letters.map(buildKey));
  for (const { property, rows, fewest, most } of LAYOUTS) {
    byId("keys").style.setProperty(property, String(Math.min(Math.max(Math.ceil(letters.length / rows), fewest), most)));
  }

  const isPlacing = state.mode === "hint" && state.hint.marks.length > 0;
  const titles = /** @type {const} */ ({ hint: isPlacing ? "whichLetter" : "wrongLetters", watch: "allLetters", guess: "yourGuess" });
  setText("keys-title", say(titles[state.mode]));
  byId("keyboard").classList.toggle("placing", isPlacing);
  show("keyboard", state.mode === "guess" ? !scene.ending : scene.pattern);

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
