// Runs before any other script, inline in the HTML. It checks the browser, and recovers from a script or style that
// does not arrive intact. It must parse in old browsers, so that it can show them the "oldBrowser" text.
(function () {
  /** Milliseconds until a start counts as stalled, and until a failed start is retried. Both double with each try. */
  var STALL = 20000;
  var PAUSE = 2000;
  var MOST_DOUBLINGS = 4;
  var TRIES = "hangman tries";

  var root = document.documentElement;
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @type {Record<string, Record<string, string>>} */
  var texts = JSON.parse(script.getAttribute("data-texts") || "{}");
  var pageLang = (navigator.languages || ["en"]).map(function (tag) { return tag.slice(0, 2).toLowerCase(); }).filter(function (code) { return code in texts; })[0] || "en";
  var tries = 0;
  var recovering = false;

  /** @param {string} name */
  function say(name) {
    var status = /** @type {HTMLElement} */ (document.getElementById("boot"));
    status.lang = pageLang;
    status.textContent = (texts[pageLang] || {})[name] || "";
  }

  /**
   * @param {number} count
   * @returns {number} The number of tries that was stored before this count replaced it.
   */
  function keepTries(count) {
    try {
      var before = Number(sessionStorage.getItem(TRIES));
      sessionStorage.setItem(TRIES, String(count));
      return before;
    } catch (error) {
      return 1; // storage is blocked, so every try waits a little longer than a first
    }
  }

  function isSupported() {
    var forPage = window.HTMLDialogElement && window.AbortSignal && "timeout" in AbortSignal && "findLast" in [] && "ariaPressed" in root;
    var forSolver = !script.hasAttribute("data-site") || (window.DecompressionStream && window.WebAssembly);
    return forPage && forSolver && CSS.supports("container-type", "size");
  }

  /**
   * @param {string} url
   * @returns {Promise<boolean>} Whether the file arrived, and so replaced any damaged copy in the browser's cache.
   */
  function refetch(url) {
    return fetch(url, { cache: "reload", signal: AbortSignal.timeout(STALL << Math.min(tries, MOST_DOUBLINGS)) })
      .then(function (response) { return response.blob().then(function () { return response.ok; }); })
      .catch(function () { return false; });
  }

  function isRunning() {
    return root.dataset.stage === "running";
  }

  function recover() {
    if (recovering || isRunning()) return;
    recovering = true;
    say("startFailed");
    setTimeout(function () {
      var links = Array.from(document.querySelectorAll("link"), function (link) { return link.href; });
      Promise.all([location.href].concat(links).map(refetch)).then(function (arrived) {
        if (isRunning()) return; // the start was only slow
        keepTries(++tries);
        // Without the page itself, a reload would leave only the browser's own error.
        if (arrived[0]) return location.reload();
        recovering = false;
        recover();
      });
    }, PAUSE << Math.min(tries, MOST_DOUBLINGS));
  }

  /** @param {Event} event */
  function fail(event) {
    if (isRunning() || event.target instanceof HTMLImageElement) return;
    root.dataset.stage = "failed";
    recover();
  }

  if (!isSupported()) return say("oldBrowser");
  root.dataset.stage = "loading";
  say("loading");
  tries = keepTries(0);
  addEventListener("error", fail, true);
  // Modules have run by now, unless one was missing or the HTML was cut short.
  addEventListener("DOMContentLoaded", recover);
  setTimeout(recover, STALL << Math.min(tries, MOST_DOUBLINGS));
})();
