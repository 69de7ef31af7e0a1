// Says what the static site can do offline: in the settings, and in a brief message when that changes on a first visit.

/** @import { Drawer } from "../state/scene.js" */
import { setText } from "./dom.js";

/** Milliseconds for which the brief message is shown. */
const NEWS_TIME = 6000;

/** A page that came from its service worker was cached on an earlier visit. */
const isFirstVisit = !navigator.serviceWorker?.controller;

/** @type {string | undefined} */
let lastSaid;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @type {Drawer} */
export function drawOffline({ offline }, { say }) {
  setText("offline", offline ? say(offline) : "");
  if (!offline || offline === lastSaid || !isFirstVisit) return;
  lastSaid = offline;
  setText("news", say(offline));
  clearTimeout(timer);
  timer = setTimeout(() => setText("news", ""), NEWS_TIME);
}
