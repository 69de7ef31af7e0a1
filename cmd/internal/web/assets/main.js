// Starts the page and switches between its two modes. The URL's fragment holds the state to share.

import { byId, useArrowKeys } from "./dom.js";
import * as hint from "./hint.js";
import { keys } from "./table.js";
import * as watch from "./watch.js";

/**
 * @param {typeof hint | typeof watch} mode
 * @param {URLSearchParams} [link]
 */
function open(mode, link) {
  hint.leave();
  watch.leave();
  byId("hint-mode").ariaPressed = String(mode === hint);
  byId("watch-mode").ariaPressed = String(mode === watch);
  byId("hint-form").hidden = mode !== hint;
  byId("watch-form").hidden = mode !== watch;
  byId(mode === hint ? "steps" : "reply").hidden = true;
  mode.enter(link);
}

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  open(link.has("watch") ? watch : hint, link);
}

hint.listen();
watch.listen();
useArrowKeys(byId("board"));
useArrowKeys(byId("keys"));
for (const key of keys.slice(1)) key.tabIndex = -1;
byId("hint-mode").addEventListener("click", () => open(hint));
byId("watch-mode").addEventListener("click", () => open(watch));
addEventListener("popstate", followLink);
followLink();
