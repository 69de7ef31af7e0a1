// Talking to the server. The shapes mirror view in api.go and Answer in cmd/internal/answer.

/**
 * @typedef {object} Answer
 * @property {string} letter The move.
 * @property {{letter: string, chance?: number, score?: number}[]} letters
 * @property {{word: string, chance: number, listed: boolean}[]} words
 * @property {string} stage
 * @property {number} [win_chance]
 * @property {string} [note]
 *
 * @typedef {object} View
 * @property {string} pattern The board as it was read, with _ for each blank.
 * @property {string} wrong
 * @property {number} lives_left
 * @property {boolean} solved
 * @property {Answer} [answer] Missing once the game is solved or lost.
 * @property {string} [secret] Of a watched game.
 *
 * @typedef {{typed: string, wrong: string} | {pattern: string, wrong: string}} BoardRequest
 * @typedef {{secret: string, guessed: string}} WatchRequest
 * @typedef {{view: View, error?: undefined} | {view?: undefined, error: string}} Reply
 */

let current = new AbortController();

/** Drops the request under way, if there is one. */
export function cancel() {
  current.abort();
}

/**
 * Asks for a view. Each call cancels the one before, so a slow reply never replaces a newer one.
 * @param {"board" | "watch"} route
 * @param {BoardRequest | WatchRequest} request
 * @returns {Promise<Reply | undefined>} Nothing, if it was cancelled.
 */
export async function ask(route, request) {
  cancel();
  current = new AbortController();
  const { signal } = current;
  try {
    const response = await fetch(`page/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal,
    });
    const body = await response.json();
    if (signal.aborted) return undefined;
    return response.ok ? { view: body } : { error: body.error };
  } catch {
    return signal.aborted ? undefined : { error: "the server does not answer: is hangman serve still running?" };
  }
}
