// The page's side of keeping a site: it installs the service worker, and moves on to a new release when it must.

/** @import { Site } from "../../wire.js" */

const SERVICE_WORKER = "offline.js";

/** Milliseconds until an installation that failed is tried again. */
const INSTALL_PAUSE = 10_000;

/**
 * Installs the service worker. Call it once the solver has started, so as not to delay that.
 * @param {Site} site
 * @returns {Promise<boolean>} Whether the page itself is kept for use offline.
 */
export async function keepOffline({ version }) {
  // Browsers offer none over plain HTTP or in some private windows. The page then needs the network, and no more.
  const workers = navigator.serviceWorker;
  if (!workers) return false;
  workers.controller?.postMessage({ showing: version });
  const install = () => workers.register(SERVICE_WORKER).catch((error) => console.warn("The page does not work offline yet:", error));
  const retry = setInterval(install, INSTALL_PAUSE);
  install();
  await workers.ready;
  clearInterval(retry);
  return true;
}

/** Whether the site is being asked for its release. */
let isChecking = false;

/**
 * Replaces what the browser has cached of some files, which may be damaged.
 * @param {string[]} urls
 */
export function refetch(urls) {
  for (const url of urls) fetch(url, { cache: "reload" }).then((response) => response.blob(), () => {}).catch(() => {});
}

/**
 * A file may be missing because the site has a new release. Then the page starts again, and its games are as they were.
 * @param {Site} site
 */
export async function takeNewRelease({ version }) {
  if (isChecking) return;
  isChecking = true;
  try {
    const published = /"version":"(\w+)"/.exec(await (await fetch(SERVICE_WORKER, { cache: "reload" })).text())?.[1];
    if (!published || published === version) return;
    const registration = navigator.serviceWorker?.controller && (await navigator.serviceWorker.ready);
    await registration?.update();
    // The page comes from the service worker, so it is the new one only once that has taken over.
    const coming = registration?.installing ?? registration?.waiting;
    if (coming) coming.addEventListener("statechange", () => coming.state === "activated" && location.reload());
    else if ((await (await fetch("./", { cache: "reload" })).text()).includes(published)) location.reload();
  } catch (error) {
    console.info("The site cannot be reached:", error);
  } finally {
    isChecking = false;
  }
}
