// Hands a text to other people: through the device's own sharing, or else by the clipboard.

/** @import { State } from "../state/state.js" */
import { translator } from "../state/translation.js";
import { dialogById, inputById, onClick, setText, setValue } from "./dom.js";

/** @param {string} fragment */
export function addressOf(fragment) {
  return new URL(`#${fragment}`, location.href).href;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the text was copied. Browsers deny the clipboard to a page on plain HTTP.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {State} state
 * @param {string} text
 */
export async function send(state, text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const error = await navigator.share({ text }).catch((/** @type {Error} */ error) => error);
    if (!error || error.name === "AbortError") return;
  }
  const isCopied = await copy(text);
  setText("sent-label", translator(state)(isCopied ? "copied" : "copyThis"));
  setValue("sent", text);
  dialogById("sending").showModal();
  inputById("sent").select();
}

export function listenToSending() {
  onClick("close-sending", () => dialogById("sending").close());
}
