// Small DOM helpers. Text reaches the page only through textContent and attributes, never as markup.

/** @import { Failure, TextName } from "../protocol.js" */
/** @import { Say } from "../state/translation.js" */
/** @import { State } from "../state/state.js" */
import { sayNotes, translator } from "../state/translation.js";

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Sets an element's text only if it differs, so that a screen reader does not announce it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Translates each element that names a text in a data attribute: its content, label, placeholder or tooltip.
 * @param {Say} say
 */
export function translate(say) {
  const name = (/** @type {Element} */ element, /** @type {string} */ attribute) => /** @type {TextName} */ (element.getAttribute(attribute));
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(name(element, "data-text"));
  for (const attribute of ["aria-label", "placeholder", "title"]) {
    for (const element of document.querySelectorAll(`[data-${attribute}]`)) element.setAttribute(attribute, say(name(element, `data-${attribute}`)));
  }
}

/**
 * Shows a failure in the page's language.
 * @param {string} id
 * @param {Failure | undefined} failure
 * @param {State} state
 */
export function setFailure(id, failure, state) {
  if (!failure) return fill(id, undefined, () => []);
  const text = failure.cause ? sayNotes(state, [failure.cause]) : translator(state)(failure.text);
  const detail = failure.detail ? [" ", Object.assign(make("span", "", `(${failure.detail})`), { lang: "en" })] : [];
  fill(id, [text, failure.detail], () => [text, ...detail]);
}

/**
 * Sets an input's value only if it differs, so that the caret stays where it is.
 * @param {string} id
 * @param {string} value
 */
export function setValue(id, value) {
  const input = inputById(id);
  if (input.value !== value) input.value = value;
}

/**
 * @param {string} id
 * @param {unknown} wanted
 */
export function show(id, wanted) {
  byId(id).hidden = !wanted;
}

/**
 * Enables or disables a button through aria-disabled, which unlike "disabled" lets the button keep the focus.
 * @param {string} id
 * @param {unknown} wanted
 */
export function enable(id, wanted) {
  byId(id).ariaDisabled = String(!wanted);
}

/**
 * Starts a class's animation, even if it has run before.
 * @param {string} id
 * @param {string} className
 */
export function replay(id, className) {
  const element = byId(id);
  element.classList.remove(className);
  element.getAnimations(); // makes the browser notice that the class has gone
  element.classList.add(className);
  element.onanimationend = ({ target }) => target === element && element.classList.remove(className);
}

/** @type {Map<string, string>} What each element was last filled from, as JSON. */
const sources = new Map();

/**
 * Replaces an element's children, unless their source is unchanged: a replaced button loses a click
 * that has begun on it. The focus passes to the button of the same value.
 * @param {string} id
 * @param {unknown} source
 * @param {() => (Node | string)[]} build
 */
export function fill(id, source, build) {
  const json = JSON.stringify(source ?? null);
  if (sources.get(id) === json) return;
  sources.set(id, json);
  const element = byId(id);
  const { activeElement } = document;
  const focused = activeElement instanceof HTMLButtonElement && element.contains(activeElement) ? activeElement.value : undefined;
  element.replaceChildren(...build());
  [...element.querySelectorAll("button")].find(({ value }) => value === focused)?.focus({ preventScroll: true });
}

/**
 * Listens for clicks on a button, or on any button of a group.
 * @param {string} id
 * @param {(value: string, event: MouseEvent) => void} handle Gets the button's value.
 */
export function onClick(id, handle) {
  byId(id).addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button && button.ariaDisabled !== "true") handle(button.value, event);
  });
}

/**
 * @param {string} id
 * @param {() => void} handle
 */
export function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/**
 * Makes a group of buttons one stop for the Tab key, with the arrow keys moving inside it.
 * @param {HTMLElement} group
 */
export function useArrowKeys(group) {
  const buttons = () => [...group.querySelectorAll("button")];
  group.addEventListener("focusin", (event) => {
    for (const button of buttons()) button.tabIndex = button === event.target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = buttons();
    const at = all.findIndex((button) => button === event.target);
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to % all.length)?.focus();
  });
}
