// Drives one page as a person would, in Chromium or Firefox.

/** @import { Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { ECHO_TIME } from "../../assets/state/echo.js";
import { browserName, executablePath } from "./find.js";

/** Milliseconds for one step. It is long because only a failing test waits it out. */
export const PATIENCE = Number(process.env.HANGMAN_PATIENCE ?? 120_000);

export const LANGUAGES = ["en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"];

export const DESKTOP = { width: 1100, height: 800 };
export const PHONE = { width: 390, height: 720 };

/** Starts a headless browser that reaches only this computer. */
export function launch() {
  const common = { executablePath, timeout: PATIENCE, defaultViewport: DESKTOP };
  if (browserName === "firefox") {
    const extraPrefsFirefox = { "network.dns.disabled": true, "dom.ipc.processPrelaunch.enabled": false };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const args = ["--disable-gpu", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  if (process.getuid?.() === 0) args.push("--no-sandbox"); // as root it does not start otherwise
  return puppeteer.launch({ ...common, args });
}

export class Tab {
  /** @type {string[]} Uncaught exceptions, and breaches of the content security policy. */
  faults = [];
  #visits = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => {
      if (/Content.Security.Policy|Trusted/i.test(message.text())) this.faults.push(message.text());
    });
  }

  /**
   * Loads the page anew, which an address that differed only in its fragment would not, and with no saved game.
   * @param {string} site
   * @param {string} [link]
   * @param {{width: number, height: number}} [size]
   */
  async open(site, link = "", size = DESKTOP) {
    if (JSON.stringify(this.page.viewport()) !== JSON.stringify(size)) await this.page.setViewport(size);
    await this.page.goto(`${site}/licenses.txt`);
    await this.page.evaluate(() => localStorage.clear());
    await this.revisit(site, link);
  }

  /**
   * @param {string} site
   * @param {string} [link]
   */
  async revisit(site, link = "") {
    await this.page.goto(`${site}/?visit=${++this.#visits}#${link}`);
  }

  /**
   * Taps where each element is now, without scrolling, so that whatever covers it takes the tap.
   * @param {...string} selectors
   */
  async tap(...selectors) {
    for (const selector of selectors) {
      const { x, y, width, height } = await this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
      await this.page.mouse.click(x + width / 2, y + height / 2);
    }
  }

  /** Presses the browser's Back, and waits for the page to hear of it. */
  async back() {
    await this.page.evaluate(() => new Promise((heard) => {
      addEventListener("popstate", () => heard(undefined), { once: true });
      history.back();
    }));
  }

  /** @param {...string} selectors */
  async click(...selectors) {
    for (const selector of selectors) await this.page.click(selector);
  }

  /**
   * Clicks late enough not to be taken for the second half of a double click.
   * @param {string} selector
   */
  async clickAgain(selector) {
    await sleep(ECHO_TIME);
    await this.click(selector);
  }

  /**
   * Types over what a field holds.
   * @param {string} selector
   * @param {string} text
   */
  async type(selector, text) {
    await this.expect(selector);
    await this.page.$eval(selector, (field) => {
      /** @type {HTMLInputElement} */ (field).focus();
      /** @type {HTMLInputElement} */ (field).select();
    });
    await this.page.keyboard.type(text);
  }

  /** @param {...import("puppeteer-core").KeyInput} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Waits until an element is visible and its text, with white space collapsed, holds what is wanted.
   * @param {string} selector
   * @param {string} [wanted]
   */
  async expect(selector, wanted = "") {
    const shows = (/** @type {string} */ selector, /** @type {string} */ wanted) => {
      const element = /** @type {HTMLElement | null} */ (document.querySelector(selector));
      return element?.checkVisibility() && element.innerText.replace(/\s+/g, " ").includes(wanted);
    };
    try {
      await this.page.waitForFunction(shows, { polling: "mutation" }, selector, wanted);
    } catch (error) {
      assert.fail(`${selector} never showed “${wanted}”: ${error}\n${this.faults.join("\n")}\n${await this.text("body")}`);
    }
  }

  /** @param {string} code Of the page's language. */
  async setPageLang(code) {
    await this.click("#open-settings");
    await this.page.select("#page-lang", code);
    await this.click("#save-settings");
  }

  /** @param {import("puppeteer-core").KeyInput} key */
  async pressWithControl(key) {
    await this.page.keyboard.down("Control");
    await this.press(key);
    await this.page.keyboard.up("Control");
  }

  /**
   * Has the computer deal a game, and returns the fragment of a link to a game with a chosen secret.
   * @param {string} site
   * @param {string} secret
   */
  async challenge(site, secret) {
    await this.open(site, "guess=");
    await this.expect("#headline", "Your move");
    await this.click("#share");
    await this.type("#own-word", secret);
    return this.sharedLink();
  }

  /** The fragment of the link in the open dialog. */
  async sharedLink() {
    await this.settle();
    return this.page.$eval("input#shared-link", (field) => new URL(field.value).hash.slice(1));
  }

  /** Waits until the page asks the solver nothing. */
  async settle() {
    await this.expect("body:not(.waiting)");
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (element) => /** @type {HTMLElement} */ (element).innerText.replace(/\s+/g, " ").trim());
  }

  /** @param {string} selector */
  isShown(selector) {
    return this.page.$eval(selector, (element) => element.checkVisibility());
  }

  /** The address's fragment, without its #. */
  link() {
    return this.page.evaluate(() => location.hash.slice(1));
  }

  focused() {
    return this.page.evaluate(() => document.activeElement?.id || document.activeElement?.getAttribute("value"));
  }
}

/** @param {string} letter */
export const key = (letter) => `#keys [value="${letter}"]`;
/** @param {number} index */
export const blank = (index) => `#board [value="${index}"]`;

/**
 * Serves on a free port of this computer.
 * @param {import("node:http").Server} server
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function listen(server) {
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
