// The page's side of keeping a site: it installs the service worker, and moves on to a new release when it must.

/** @import { Site } from "../../wire.js" */

const SERVICE_WORKER = "offline.js";

/**
 * Call it once the solver is idle, so as not to delay a hint.
 * @param {Site} site
 */
export function keepOffline({ version }) {
  // Browsers offer none over plain HTTP or in some private windows. The page then needs the network, and no more.
  navigator.serviceWorker?.register(SERVICE_WORKER).catch((error) => console.warn("The page will not work offline:", error));
  navigator.serviceWorker?.controller?.postMessage({ showing: version });
}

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
  }
}
