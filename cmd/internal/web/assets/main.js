// Starts the page: joins the state to the solver, the document and the address.

/** @import { Setup } from "./protocol.js" */
/** @import { State } from "./state/state.js" */
import { follow, isNewEntry, toLink } from "./state/link.js";
import { initial } from "./state/state.js";
import { Store } from "./state/store.js";
import { askServer } from "./transport/http.js";
import { LocalSolver } from "./transport/local.js";
import { byId } from "./view/dom.js";
import { draw } from "./view/draw.js";
import { listen } from "./view/listen.js";

/** @type {Setup} */
const { info, site } = JSON.parse(byId("setup").textContent);
const local = site && new LocalSolver(site, info.defaults.lang, (progress) => store.update((state) => ({ ...state, progress })));
const store = new Store(initial(info), local?.ask ?? askServer, (state, before) => {
  draw(state);
  record(state, !following && isNewEntry(before, state));
});

/** The change under way comes from the address, which so has its entry in the history already. */
let following = false;

/**
 * Writes the address. Its entry keeps the steps for Undo, so that they outlast a reload.
 * @param {State} state
 * @param {boolean} newEntry
 */
function record(state, newEntry) {
  const link = toLink(state);
  if (link === location.hash.slice(1)) return;
  const address = link ? `#${link}` : location.pathname + location.search;
  history[newEntry ? "pushState" : "replaceState"](state.hint.past, "", address);
}

function followAddress() {
  following = true;
  store.update((state) => follow(state, location.hash.slice(1), history.state ?? []));
  following = false;
}

listen(store);
addEventListener("popstate", followAddress);
followAddress();
local?.prepare(store.state.settings.lang);
