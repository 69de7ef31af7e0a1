// The set-up of "You guess": a category from tiles, and then a level.

/** @import { Drawer } from "../state/scene.js" */
/** @import { Store } from "../state/store.js" */
import { deal } from "../state/guess.js";
import { inFull, languageOf } from "../state/settings.js";
import { sentenceCase } from "../state/translation.js";
import { FOLDED, swapGames } from "../state/state.js";
import { fill, make, onClick, setText, show } from "./dom.js";
import { onMove } from "./taps.js";

const ICONS = { any: "🎁", unknown: "🏷️" };

/** @type {Drawer} */
export function drawChooser({ guess: game, settings, info, tile }, { say, pageLang }) {
  const { lang, prefer } = inFull(settings, info);
  // Preferred words replace the deck (the words that the computer picks from), so its categories do not apply.
  const categories = prefer ? [] : languageOf(settings, info).categories.filter(({ picks }) => picks);
  const tiles = [
    { value: "", icon: ICONS.any, name: say("anyCategory"), lang: pageLang },
    ...categories.map(({ name, icon = ICONS.unknown }) => ({ value: name, icon, name: sentenceCase(name), lang })),
  ];
  fill("tiles", tiles, () =>
    tiles.map(({ value, icon, name, lang }) => {
      const emblem = Object.assign(make("span", "emblem", icon), { ariaHidden: "true" });
      return Object.assign(make("button", "", emblem, make("span", "", name)), { value, lang });
    }),
  );
  const chosen = tiles.find(({ value }) => value === tile);
  show("tiles-part", !chosen);
  show("levels-part", chosen);
  setText("tile-name", chosen ? `${chosen.icon} ${chosen.name}` : "");

  show("ways-back", game.order);
  show("earlier", game.earlier);
  setText("resume", say(game.list.length ? "backToList" : "backToGame"));
  setText("earlier", say(!game.list.length && game.earlier?.list.length ? "backToList" : "earlierGame"));
}

/** @param {Store} store */
export function listenToChooser(store) {
  const choose = (/** @type {string | undefined} */ tile) => {
    store.update((state) => ({ ...state, tile }));
    scrollTo(0, 0);
  };
  onMove("tiles", choose);
  onClick("to-tiles", () => choose(undefined));
  onMove("levels", (difficulty) => store.play("guess", (state) => deal(state, { difficulty, category: state.tile ?? "" }), FOLDED));
  onClick("resume", () => store.update((state) => ({ ...state, ...FOLDED })));
  for (const id of ["earlier", "to-list"]) onClick(id, () => store.update(swapGames));
}
