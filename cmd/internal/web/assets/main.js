// Starts the page: joins the state to the solver, the document, the device's storage and the address.

/** @import { Setup } from "./protocol.js" */
/** @import { State } from "./state/state.js" */
import { Saves } from "./state/saves.js";
import { initial } from "./state/state.js";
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
  const saves = new Saves(`hangman ${new URL(".", location.href).pathname}`, () => localStorage);
  const trail = new Trail(history, location);
  const local = site && new LocalSolver(site, info.defaults.lang, (news) => store.update((state) => ({ ...state, ...news })));
  const saved = saves.load(initial(setup, navigator.languages, Math.floor(Math.random() * 2 ** 48)));
  const onChange = (/** @type {State} */ state) => {
    saves.save(state);
    trail.record(state);
    draw(state);
  };
  const store = new Store(trail.arrive(saved), local?.ask ?? askServer, onChange, (state) => saves.refresh(state));
  listen(store);
  addEventListener("popstate", () => store.update((state) => trail.travel(state)));
  addEventListener("online", () => store.retry());
  // A tab that was asleep has missed its storage events.
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, () => store.update());
  addEventListener("appinstalled", keepStorage);
  if (matchMedia("(display-mode: standalone)").matches) keepStorage();
  store.update();
  local?.prepare(store.state[store.state.mode].settings.lang);
}

/**
 * Asks the browser not to evict the saved games and the site's files when it is short of space. Firefox shows a
 * permission prompt for this, so only an installed page asks.
 */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

// boot.js has checked the browser, and watches for "running".
const { dataset } = document.documentElement;
if (dataset.stage === "loading") {
  start(JSON.parse(byId("setup").textContent));
  dataset.stage = "running";
}
