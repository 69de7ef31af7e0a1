// Draws what stands above the board: the screens, the inputs, and what has gone wrong.

/** @import { Drawer } from "../state/scene.js" */
import { boardOf } from "../state/hint.js";
import { languageOf } from "../state/settings.js";
import { shownSettings } from "../state/state.js";
import { notice, summary } from "../state/wording.js";
import { byId, fill, setFailure, setText, setValue, show } from "./dom.js";

/** The category that the box was last given. What is typed there is a draft until it is entered. */
let shownCategory = "";

/** @type {Drawer} */
export function drawEntry(state, scene) {
  const { mode } = state;
  const board = boardOf(state.hint);
  pressOnly("modes", mode);
  for (const part of document.querySelectorAll("[data-mode]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-mode")?.includes(mode));
  }
  setValue("typed", board.text);
  setValue("secret", state.watch.draft);

  const picks = mode === "guess" && !state.guess.list.length;
  pressOnly("difficulty", state.guess.nextOrder.difficulty);
  show("difficulty", picks);
  show("category-form", picks || mode === "hint");
  show("earlier", mode === "guess" && state.guess.earlier);
  const category = mode === "guess" ? state.guess.nextOrder.category : board.category;
  if (category !== shownCategory || document.activeElement !== byId("category")) setValue("category", category);
  shownCategory = category;
  const { categories } = languageOf(shownSettings(state), state.info);
  const offered = categories.filter((category) => mode !== "guess" || category.picks);
  fill("categories", offered, () => offered.map(({ name }) => new Option(name, name)));

  setText("summary", summary(state, scene));
  setText("notice", notice(state, scene));
  setFailure("error", scene.failure, state);
  show("retry", scene.failure && scene.failure.kind !== "refused");
}

/**
 * @param {string} id Of a group of buttons.
 * @param {string} value
 */
function pressOnly(id, value) {
  for (const button of byId(id).querySelectorAll("button")) button.ariaPressed = String(button.value === value);
}
