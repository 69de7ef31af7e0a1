// The settings dialog. Its fields are a draft, which reaches the state on Save.

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import * as hint from "../state/hint.js";
import { kindOfSecret } from "../state/settings.js";
import { configure } from "../state/state.js";
import { dialogById, fill, inputById, onClick, onSubmit, setValue } from "./dom.js";

/** @param {Store} store */
export function listenToSettings(store) {
  const dialog = dialogById("settings");
  onClick("open-settings", () => {
    fillIn(store.state);
    dialog.showModal();
  });
  onClick("cancel-settings", () => dialog.close());
  onSubmit("settings-form", () => {
    dialog.close();
    store.update(save);
  });
}

/** @param {State} state */
function fillIn({ info, settings, hint: game }) {
  const ownList = info.defaults.lang ? [] : [{ code: "", native_name: "The server’s own list" }];
  fill("lang", info.languages, () => [...ownList, ...info.languages].map((language) => new Option(language.native_name, language.code)));
  setValue("lang", settings.lang);
  setValue("lives-setting", String(settings.lives));
  inputById("lives-setting").max = String(info.limits.lives);
  inputById("tricky").checked = settings.secret === "tricky";
  setValue("given", game.board.given);
  setValue("prefer", settings.prefer);
}

/**
 * @param {State} state
 * @returns {State}
 */
function save(state) {
  const configured = configure(state, {
    lang: inputById("lang").value || state.info.defaults.lang,
    lives: inputById("lives-setting").valueAsNumber,
    secret: kindOfSecret(state.settings, state.info, inputById("tricky").checked),
    prefer: inputById("prefer").value.trim(),
  });
  return { ...configured, hint: hint.give(configured.hint, inputById("given").value) };
}
