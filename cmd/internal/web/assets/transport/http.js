// Asks the solver of `hangman serve`.

/** @import { Transport } from "../protocol.js" */
import { readReply } from "../protocol.js";

/** Milliseconds after which a request is abandoned. The store then sends it again. */
const TIME_LIMIT = 15_000;

/** @type {Transport} */
export async function askServer(route, body, unwanted) {
  // Only an unwanted hint is aborted, to save the server's time. A late ruling is still useful: it shows earlier moves.
  // AbortSignal.any would do this in a line, but older phones lack it.
  const request = new AbortController();
  for (const end of [AbortSignal.timeout(TIME_LIMIT), ...(route === "board" ? [unwanted] : [])]) end.addEventListener("abort", () => request.abort());
  try {
    const response = await fetch(`page/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: request.signal,
    });
    return readReply(response.status, await response.text());
  } catch {
    return { failure: { text: "noAnswer", kind: "passing" } };
  }
}
