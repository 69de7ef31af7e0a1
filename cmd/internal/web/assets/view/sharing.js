// The dialog that makes a link for others: to one word for a friend, or to a list for a class.

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import { listLink } from "../state/guess.js";
import { sharedLink } from "../state/link.js";
import { failureOf, replyTo } from "../state/outcomes.js";
import { sayNotes, speaker } from "../state/speech.js";
import { byId, dialogById, enable, fill, inputById, make, onClick, onSubmit, setFailure, setText, setValue, show } from "./dom.js";

/** Whether the dialog was last opened for a class. */
let forClass = false;

/**
 * @param {State} state
 * @returns {string | undefined} Nothing while there is nothing to send.
 */
function linkOf(state) {
  const { sharing, outcomes, guess: game, settings } = state;
  if (sharing?.route === "class") {
    const tokens = replyTo(outcomes, sharing)?.words.map(({ token }) => token);
    return tokens && sharedLink(state, listLink(tokens), settings);
  }
  const token = sharing ? replyTo(outcomes, sharing)?.token : !forClass && game.token;
  return token ? sharedLink(state, { guess: token }, sharing ? settings : game.settings) : undefined;
}

/** @param {State} state */
export function drawSharing(state) {
  const say = speaker(state);
  const { sharing, outcomes } = state;
  const link = linkOf(state);
  setText("sharing-title", say(forClass ? "classTitle" : "challengeTitle"));
  show("for-friend", !forClass);
  for (const id of ["for-class", "play-list"]) show(id, forClass);
  setValue("shared-link", link ? new URL(`#${link}`, location.href).href : "");
  for (const id of ["copy", "play-list"]) enable(id, link);
  setFailure("sharing-error", failureOf(outcomes, sharing), state);

  const { words = [], notes = [] } = (sharing?.route === "class" && replyTo(outcomes, sharing)) || {};
  show("class-words", words.length);
  fill("class-words", words, () => words.map(({ word, clue }) => make("li", "", make("b", "", word), " ", clue)));
  setText("skipped", sayNotes(state, notes));
}

/** @param {Store} store */
export function listenToSharing(store) {
  const dialog = dialogById("sharing");
  const ask = () => {
    setText("copied", "");
    store.update((state) => {
      const text = dialog.open ? inputById(forClass ? "class-list" : "own-word").value.trim() : "";
      const { lang } = state.settings;
      if (!text) return { ...state, sharing: undefined };
      return { ...state, sharing: forClass ? { route: "class", body: { text, lang } } : { route: "challenge", body: { word: text, lang } } };
    });
  };
  for (const id of ["open-invitation", "open-class"]) {
    onClick(id, () => {
      forClass = id === "open-class";
      dialog.showModal();
      ask();
      byId(forClass ? "class-list" : "own-word").focus();
    });
  }
  for (const id of ["own-word", "class-list"]) byId(id).addEventListener("input", ask);
  onClick("close-sharing", () => dialog.close());
  dialog.addEventListener("close", () => {
    setValue("own-word", ""); // the friend may be the next to hold this device
    ask();
  });
  onClick("play-list", () => {
    location.assign(inputById("shared-link").value);
    dialog.close();
  });
  onSubmit("sharing-form", () => copyLink(store.state));
  byId("shared-link").addEventListener("focus", () => inputById("shared-link").select());
}

/** @param {State} state */
async function copyLink(state) {
  const link = inputById("shared-link");
  if (!link.value) return;
  try {
    await navigator.clipboard.writeText(link.value);
    setText("copied", speaker(state)("copied"));
  } catch {
    // Browsers keep the clipboard from a page that came over plain HTTP.
    link.focus();
    setText("copied", speaker(state)("copyByHand"));
  }
}
