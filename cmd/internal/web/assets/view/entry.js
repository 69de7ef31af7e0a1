// Draws what stands above the board: the set-up, the bar that it folds into, and the earlier secrets.

/** @import { Drawer } from "../state/scene.js" */
import { boardOf, earlierSecrets, isEmpty } from "../state/hint.js";
import { languageOf } from "../state/settings.js";
import { summary } from "../state/wording.js";
import { byId, fill, setText, setValue, show } from "./dom.js";

/** The text last written to the box for a category or clue. What is typed there is a draft until it is entered. */
let shownCategory = "";

/** @type {Drawer} */
export function drawEntry(state, scene) {
  const { mode, guess } = state;
  const { settingUp } = scene;
  const board = boardOf(state.hint);
  setValue("typed", board.text);
  setValue("secret", state.watch.draft);
  if (board.category !== shownCategory || document.activeElement !== byId("told")) setValue("told", board.category);
  shownCategory = board.category;
  const { categories } = languageOf(state.hint.settings, state.info);
  fill("categories", categories, () => categories.map(({ name }) => new Option(name, name)));
  show("intro", mode === "hint" ? !board.text.trim() : mode === "watch" && !state.watch.word);

  const playsList = mode === "guess" && guess.list.length > 0;
  const leftList = mode === "guess" && !playsList && Boolean(guess.earlier?.list.length);
  setText("summary", summary(state, scene));
  show("change", !settingUp && mode !== "guess");
  show("share", !settingUp && !playsList && !leftList);
  show("afresh", playsList);
  show("to-list", leftList);
  const isStuck = mode === "hint" && !isEmpty(state.hint) && (!board.text.trim() || scene.failure?.kind === "refused");
  show("clear", !settingUp || isStuck);

  const secrets = mode === "hint" ? earlierSecrets(state) : [];
  show("earlier-part", secrets.length);
  setText("earlier-secrets", secrets.reverse().join(", ")); // the latest first, since a long line is cut
}
