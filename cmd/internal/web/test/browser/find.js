// Finds the browser that HANGMAN_BROWSER names: chromium, the default, or firefox. Importing it fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @type {Record<string, string[]>} */
const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
  firefox: ["firefox-esr", "firefox"],
};

export const browserName = process.env.HANGMAN_BROWSER || "chromium";

const folders = process.env.PATH?.split(delimiter) ?? [];
const paths = PROGRAMS[browserName]?.flatMap((program) => folders.map((folder) => join(folder, program)));

export const executablePath = paths?.find(existsSync);
if (!executablePath) throw new Error(`${browserName} is not on PATH; HANGMAN_BROWSER may be chromium or firefox`);
