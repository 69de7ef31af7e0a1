// Starts the page: joins the state to the solver, the document, the device's storage and the address.

/** @import { Setup } from "./protocol.js" */
import { Saves } from "./state/saves.js";
import { initial, MODES } from "./state/state.js";
import { Store } from "./state/store.js";
import { Trail } from "./state/trail.js";
import { askServer } from "./transport/http.js";
import { LocalSolver } from "./transport/local.js";
import { byId } from "./view/dom.js";
import { draw } from "./view/draw.js";
import { listen } from "./view/listen.js";

/** @param {Setup} setup */
function start(setup) {
  const { info, site } = setup;
  const saves = new Saves(`hangman ${new URL(".", location.href).pathname}`, [() => sessionStorage, () => localStorage]);
  const trail = new Trail(history, location);
  const local = site && new LocalSolver(site, info.defaults.lang, (progress) => store.update((state) => ({ ...state, progress })));
  const saved = saves.load(initial(setup, navigator.languages, Math.floor(Math.random() * 2 ** 48)));
  const store = new Store(trail.arrive(saved), local?.ask ?? askServer, (state, before) => {
    saves.save(state);
    if (MODES.some((mode) => state[mode].moves.length)) keepStorage();
    trail.record(before, state);
    draw(state);
  });
  listen(store);
  addEventListener("popstate", () => trail.travel(store));
  addEventListener("online", () => store.retry());
  store.update((state) => state);
  local?.prepare(store.state[store.state.mode].settings.lang);
}

/** @type {Promise<unknown> | undefined} */
let storageRequest;

/** Asks once. Without this, a browser that is short of space may drop the games, and the site's files with them. */
function keepStorage() {
  storageRequest ??= navigator.storage?.persist?.().catch(() => {});
}

// boot.js has checked the browser, and watches for "running".
const { dataset } = document.documentElement;
if (dataset.stage === "loading") {
  start(JSON.parse(byId("setup").textContent));
  dataset.stage = "running";
}
