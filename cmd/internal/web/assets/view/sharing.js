// The dialog that makes a link for others: to one word for a friend, or to a list for a class.

/** @import { Drawer } from "../state/scene.js" */
/** @import { Say } from "../state/translation.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
import { failureOf } from "../state/outcomes.js";
import { classReply, editRows, linkOf, question, rowsOf } from "../state/sharing.js";
import { sayNotes, translator } from "../state/translation.js";
import { byId, dialogById, enable, fill, inputById, make, onClick, onSubmit, setFailure, setText, setValue, show } from "./dom.js";
import { addressOf, copy } from "./sending.js";

/** The most characters in a message on Discord, which has the lowest limit of the usual chat services. */
const CHAT_LIMIT = 2000;

const COLUMNS = /** @type {const} */ (["word", "clue"]);

/** @type {Drawer} */
export function drawSharing(state, { say, pageLang }) {
  const { dialog, classDraft, outcomes } = state;
  if (!dialog) return;
  const forClass = dialog === "class";
  const fragment = linkOf(state);
  const link = fragment ? addressOf(fragment) : "";
  setText("sharing-title", say(forClass ? "classTitle" : "challengeTitle"));
  show("for-friend", !forClass);
  show("own-word-help", state.guess.token);
  setValue("own-word", state.ownWord ?? "");
  show("for-class", forClass && !classDraft?.rows);
  setValue("class-list", classDraft?.text ?? "");
  show("play-list", forClass);
  setValue("shared-link", link);
  for (const id of ["copy", "play-list"]) enable(id, link);
  setFailure("sharing-error", failureOf(outcomes, question(state)), state);
  setText("skipped", sayNotes(state, classReply(state)?.notes ?? []));
  setText("too-long", link.length > CHAT_LIMIT ? say("linkTooLong", { count: link.length, limit: CHAT_LIMIT }) : "");

  const rows = forClass ? rowsOf(state) : [];
  show("class-table", forClass && (rows.length || classDraft?.rows));
  show("paste-another", classDraft?.rows);
  fill("class-words", [rows.length, pageLang], () => rows.map((_, index) => buildRow(index, say)));
  rows.forEach((row, index) => COLUMNS.forEach((column) => setValue(`${column}-${index}`, row[column])));
}

/**
 * @param {number} index
 * @param {Say} say
 */
function buildRow(index, say) {
  const inputs = COLUMNS.map((column) =>
    Object.assign(make("input", ""), { id: `${column}-${index}`, ariaLabel: `${say(column)} ${index + 1}`, autocomplete: "off", autocapitalize: "none" }),
  );
  const remove = Object.assign(make("button", "", "×"), { type: "button", value: String(index), ariaLabel: `${say("removeWord")} ${index + 1}` });
  return make("tr", "", ...[...inputs, remove].map((control) => make("td", "", control)));
}

/**
 * @param {Store} store
 * @param {"friend" | "class"} dialog
 */
export function openSharing(store, dialog) {
  setText("copied", "");
  store.update((state) => ({ ...state, dialog }));
  dialogById("sharing").showModal();
}

/** @param {Store} store */
export function listenToSharing(store) {
  const dialog = dialogById("sharing");
  const edit = (/** @type {(state: State) => State} */ change) => {
    setText("copied", "");
    store.update(change);
  };
  onClick("open-invitation", () => openSharing(store, "friend"));
  onClick("open-class", () => openSharing(store, "class"));
  byId("own-word").addEventListener("input", () => edit((state) => ({ ...state, ownWord: inputById("own-word").value })));
  byId("class-list").addEventListener("input", () => edit((state) => ({ ...state, classDraft: { text: inputById("class-list").value } })));
  listenToTable(store, edit);

  onClick("close-sharing", () => dialog.close());
  // The friend may be the next to hold this device, so the word for them is erased.
  dialog.addEventListener("close", () => dialog.open || edit((state) => ({ ...state, dialog: undefined, ownWord: "" })));
  onClick("play-list", () => {
    location.assign(inputById("shared-link").value);
    dialog.close();
  });
  onSubmit("sharing-form", () => copyLink(store.state));
  byId("shared-link").addEventListener("focus", () => inputById("shared-link").select());
}

/**
 * @param {Store} store
 * @param {(change: (state: State) => State) => void} edit
 */
function listenToTable(store, edit) {
  const typedRow = (/** @type {number} */ index) => ({ word: inputById(`word-${index}`).value, clue: inputById(`clue-${index}`).value });
  byId("class-words").addEventListener("input", () => edit((state) => editRows(state, (rows) => rows.map((_, index) => typedRow(index)))));
  onClick("class-words", (removed) => edit((state) => editRows(state, (rows) => rows.filter((_, index) => index !== Number(removed)))));
  onClick("add-word", () => {
    edit((state) => editRows(state, (rows) => [...rows, { word: "", clue: "" }]));
    byId(`word-${rowsOf(store.state).length - 1}`).focus();
  });
  onClick("paste-another", () => {
    edit((state) => ({ ...state, classDraft: undefined }));
    byId("class-list").focus();
  });
}

/** @param {State} state */
async function copyLink(state) {
  const link = inputById("shared-link");
  if (!link.value) return;
  const isCopied = await copy(link.value);
  if (!isCopied) link.focus();
  setText("copied", translator(state)(isCopied ? "copied" : "copyByHand"));
}
