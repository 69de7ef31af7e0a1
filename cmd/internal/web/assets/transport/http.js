// Asks the solver of `hangman serve`.

/** @import { Transport } from "../protocol.js" */
import { readReply } from "../protocol.js";

/** Milliseconds after which a request is given up, and so asked anew. */
const TIME_LIMIT = 15_000;

/** @type {Transport} */
export async function askServer(route, body, unwanted) {
  // A hint for an earlier board is not worth the server's time. A ruling on earlier moves still shows them.
  // AbortSignal.any would say this in a line, but older phones lack it.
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
