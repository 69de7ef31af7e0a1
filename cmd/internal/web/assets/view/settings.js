// The settings dialog. Its fields are a draft, which reaches the state on Save.

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import * as hint from "../state/hint.js";
import { inFull, kindOfSecret } from "../state/settings.js";
import { translator } from "../state/translation.js";
import { configure, shownSettings } from "../state/state.js";
import { byId, dialogById, inputById, onClick, onSubmit, setValue } from "./dom.js";
import { languageOptions } from "./header.js";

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
function fillIn(state) {
  const say = translator(state);
  const { info } = state;
  const settings = inFull(shownSettings(state), info);
  byId("page-lang").replaceChildren(new Option(say("asBrowser"), ""), ...languageOptions(state));
  setValue("page-lang", state.pageLang);
  setValue("picture", state.picture);
  setValue("lives-setting", String(settings.lives));
  inputById("lives-setting").max = String(info.limits.lives);
  inputById("tricky").checked = settings.secret === "tricky";
  setValue("given", hint.boardOf(state.hint).given);
  setValue("prefer", settings.prefer);
}

/**
 * @param {State} state
 * @returns {State}
 */
function save(state) {
  const wanted = {
    lives: inputById("lives-setting").valueAsNumber,
    secret: kindOfSecret(shownSettings(state), state.info, inputById("tricky").checked),
    prefer: inputById("prefer").value.trim(),
  };
  // Only changed fields are saved, so that the settings of a friend's link do not become the person's own.
  const shown = new Map(Object.entries(inFull(shownSettings(state), state.info)));
  const configured = configure(state, Object.fromEntries(Object.entries(wanted).filter(([name, value]) => value !== shown.get(name))));
  const picture = inputById("picture").value === "balloons" ? "balloons" : "gallows";
  return { ...configured, hint: hint.give(configured, inputById("given").value), pageLang: inputById("page-lang").value, picture };
}
