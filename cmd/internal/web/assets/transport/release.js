// The page's part in keeping the static site offline: it installs the service worker, and reloads into a new release
// when the old release's files are gone.

/** @import { Site } from "../../wire.js" */

const SERVICE_WORKER = "offline.js";

/** Milliseconds until an installation that failed is tried again. */
const INSTALL_PAUSE = 10_000;

/**
 * Installs the service worker. Call it once the solver has started, so that it does not delay the solver.
 * @param {Site} site
 * @returns {Promise<boolean>} Whether the page itself is kept for use offline.
 */
export async function keepOffline({ version }) {
  // Browsers offer no service worker over plain HTTP or in some private windows. The page then works only online.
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

/** Whether a check for a new release is under way. */
let isChecking = false;

/**
 * Replaces what the browser has cached of some files, which may be damaged.
 * @param {string[]} urls
 */
export function refetch(urls) {
  for (const url of urls) fetch(url, { cache: "reload" }).then((response) => response.blob(), () => {}).catch(() => {});
}

/**
 * Reloads the page if the site has a new release, which may be why a file is missing. The games are kept.
 * @param {Site} site
 */
export async function takeNewRelease({ version }) {
  if (isChecking) return;
  isChecking = true;
  try {
    const published = /"version":"(\w+)"/.exec(await (await fetch(SERVICE_WORKER, { cache: "reload" })).text())?.[1];
    if (!published || published === version) return;
    const registration = navigator.serviceWorker?.controller && (await navigator.serviceWorker.ready);
    if (registration?.waiting) {
      // Chromium sometimes leaves the new service worker waiting. With none registered, the page comes from the host.
      await registration.unregister();
      return location.reload();
    }
    await registration?.update();
    // The page comes from the service worker, so a reload helps only once the new service worker has taken over.
    const coming = registration?.installing ?? registration?.waiting;
    if (coming) coming.addEventListener("statechange", () => coming.state === "activated" && location.reload());
    else if ((await (await fetch("./", { cache: "reload" })).text()).includes(published)) location.reload();
  } catch (error) {
    console.info("The site cannot be reached:", error);
  } finally {
    isChecking = false;
  }
}
