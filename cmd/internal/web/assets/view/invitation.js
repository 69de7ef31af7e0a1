// The dialog that makes a link with which to challenge a friend.

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import * as guess from "../state/guess.js";
import { challengeLink } from "../state/link.js";
import { sentence } from "../state/wording.js";
import { byId, dialogById, enable, inputById, onClick, onSubmit, setText, setValue } from "./dom.js";

/** @param {State} state */
export function drawInvitation(state) {
  const link = challengeLink(state);
  setValue("challenge-link", link ? new URL(`#${link}`, location.href).href : "");
  enable("copy", link);
  setText("invitation-status", sentence(state.guess.invitation?.refusal ?? state.failure?.message ?? ""));
}

/** @param {Store} store */
export function listenToInvitation(store) {
  const dialog = dialogById("invitation");
  const word = inputById("own-word");
  const invite = () => store.play("guess", (game) => guess.invite(game, word.value.trim()));
  onClick("open-invitation", () => dialog.showModal());
  onClick("close-invitation", () => dialog.close());
  word.addEventListener("input", invite);
  dialog.addEventListener("close", () => {
    word.value = "";
    invite();
  });
  onSubmit("invitation-form", copyLink);
  byId("challenge-link").addEventListener("focus", () => inputById("challenge-link").select());
}

async function copyLink() {
  const link = inputById("challenge-link");
  if (!link.value) return;
  try {
    await navigator.clipboard.writeText(link.value);
    setText("invitation-status", "Copied.");
  } catch {
    // Browsers keep the clipboard from a page that came over plain HTTP.
    link.focus();
    setText("invitation-status", "The link is selected: copy it from there.");
  }
}
