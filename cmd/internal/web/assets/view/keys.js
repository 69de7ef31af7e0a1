// Draws the keyboard.

/** @import { Scene } from "../state/scene.js" */
/** @import { State } from "../state/state.js" */
import { alphabet } from "../state/settings.js";
import { capitals } from "../state/wording.js";
import { byId, fill, make, setText } from "./dom.js";

/** The keys take these rows, or more if a row would pass its most keys. */
const LAYOUTS = [
  { property: "--wide-columns", rows: 2, most: 14 },
  { property: "--narrow-columns", rows: 3, most: 12 },
];

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function drawKeys(state, scene) {
  const letters = [...alphabet(state.settings, state.info)];
  const capital = capitals(state);
  const buildKey = (/** @type {string} */ value, /** @type {number} */ index) =>
    Object.assign(make("button", "", capital(value)), { value, tabIndex: index ? -1 : 0 });
  fill("keys", letters, () => letters.map(buildKey));
  for (const { property, rows, most } of LAYOUTS) {
    byId("keys").style.setProperty(property, String(Math.min(Math.ceil(letters.length / rows), most)));
  }

  const choosing = state.mode === "hint" && state.hint.choosing;
  const titles = { hint: choosing ? "Which letter did you play?" : "Wrong letters", watch: "Letters", guess: "Your guess" };
  setText("keys-title", titles[state.mode]);
  byId("keyboard").classList.toggle("choosing", choosing);
  byId("keyboard").classList.toggle("in-use", state.mode !== "watch" && !scene.ending);

  for (const key of byId("keys").querySelectorAll("button")) {
    const pressable = scene.canPress(key.value);
    key.ariaPressed = String(scene.wrong.includes(key.value));
    key.ariaDisabled = String(!pressable);
    key.classList.toggle("shown", !pressable && scene.pattern.includes(key.value));
    key.classList.toggle("suggested", key.value === scene.answer?.letter);
  }
}
