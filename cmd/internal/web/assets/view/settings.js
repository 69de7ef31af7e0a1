// The settings dialog. Its fields are a draft, which reaches the state on Save.

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import * as hint from "../state/hint.js";
import { inFull, kindOfSecret } from "../state/settings.js";
import { speaker } from "../state/speech.js";
import { configure, shownSettings } from "../state/state.js";
import { byId, dialogById, inputById, onClick, onSubmit, setValue } from "./dom.js";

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
  const say = speaker(state);
  const { info } = state;
  const settings = inFull(shownSettings(state), info);
  const options = () => info.languages.map(({ code, native_name: name }) => Object.assign(new Option(name, code), { lang: code }));
  byId("lang").replaceChildren(...(info.defaults.lang ? [] : [new Option(say("ownList"), "")]), ...options());
  byId("speech").replaceChildren(new Option(say("asBrowser"), ""), ...options());
  setValue("lang", settings.lang);
  setValue("speech", state.speech);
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
  const configured = configure(state, {
    lang: inputById("lang").value || state.info.defaults.lang,
    lives: inputById("lives-setting").valueAsNumber,
    secret: kindOfSecret(shownSettings(state), state.info, inputById("tricky").checked),
    prefer: inputById("prefer").value.trim(),
  });
  const picture = inputById("picture").value === "balloons" ? "balloons" : "gallows";
  return { ...configured, hint: hint.give(configured, inputById("given").value), speech: inputById("speech").value, picture };
}
