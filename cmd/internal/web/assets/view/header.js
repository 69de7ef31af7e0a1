// The top of the page: the three screens, and the language of the words.

/** @import { Drawer } from "../state/scene.js" */
/** @import { Mode, State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import { inFull } from "../state/settings.js";
import { changeLanguage, showScreen } from "../state/state.js";
import { byId, fill, inputById, onClick, setText, setValue } from "./dom.js";

/** @type {Drawer} */
export function drawHeader(state, scene) {
  const { info, mode } = state;
  const { say } = scene;
  for (const button of byId("modes").querySelectorAll("button")) button.ariaPressed = String(button.value === mode);

  const lang = mode === "guess" && scene.settingUp ? inFull(state.settings, info).lang : scene.lang;
  fill("lang", scene.pageLang, () => [...(info.defaults.lang ? [] : [new Option(say("ownList"), "")]), ...languageOptions(state)]);
  setValue("lang", lang);
  setText("lang-code", lang.slice(0, 2).toUpperCase() || "•••");
  setText("lang-name", info.languages.find(({ code }) => code === lang)?.native_name ?? (lang ? "?" : say("ownList")));
}

/** @param {State} state */
export function languageOptions({ info }) {
  return info.languages.map(({ code, native_name: name }) => Object.assign(new Option(name, code), { lang: code }));
}

/** @param {Store} store */
export function listenToHeader(store) {
  onClick("modes", (mode) => store.update((state) => showScreen(state, /** @type {Mode} */ (mode))));
  byId("lang").addEventListener("change", () => {
    const lang = inputById("lang").value;
    store.update((state) => changeLanguage(state, lang));
  });
}
