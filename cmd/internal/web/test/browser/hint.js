import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ECHO_TIME } from "../../assets/state/echo.js";
import { fake, tab } from "./setup.js";
import { blank, key } from "./tab.js";

test("a game by mouse, with Undo", async () => {
  await tab.open(fake);
  await tab.expect("#headline", "No board yet");
  await tab.type("#typed", "? P P ? E");
  await tab.expect("#words", "appae 60% ×");
  assert.doesNotMatch(await tab.text("#words"), /made up/);
  await tab.expect("#letters", "A 50% B 33%");
  await tab.expect("#win", "80%");

  await tab.click(key("a"), key("ñ"), key("p")); // p is revealed, so it cannot be wrong
  await tab.expect("#headline", "Guess B");
  await tab.expect("#lives", "4 lives left");
  assert.equal(await tab.isShown("#typed"), false);
  assert.equal((await tab.page.$$("#gallows .drawn")).length, 6);
  await tab.click("#miss");
  await tab.expect("#headline", "Guess C");
  await tab.click(key("z"));
  await tab.settle();
  await tab.click(blank(3));
  await tab.click("#place");
  await tab.expect("#headline", "Guess D");
  assert.equal(await tab.link(), "pattern=_ppce&wrong=a%C3%B1bz");

  await tab.page.reload();
  await tab.expect("#headline", "Guess D");
  await tab.click("#undo");
  await tab.expect("#headline", "Guess C");
  await tab.click("#undo");
  await tab.expect("#lives", "3 lives left");
  await tab.click("#change");
  await tab.type("#typed", "_ppcee");
  await tab.expect("#caption", "6 letters");
  await tab.click("#undo");
  await tab.expect("#caption", "5 letters");
  assert.equal(await tab.text("#board"), "P P E");

  await tab.click("#clear");
  await tab.expect("#headline", "No board yet");
  assert.equal(await tab.link(), "");
});

test("a game by keyboard, where a doubled or held Enter is one move", async () => {
  await tab.open(fake, "board=__-__");
  await tab.expect("#headline", "Guess A");
  await tab.page.focus("#clear");
  await tab.press("Tab", " ", "ArrowRight", "ArrowRight", " ", "Tab", "Enter");
  await tab.expect("#headline", "Guess B");
  await tab.press("Enter", "Tab");
  await sleep(ECHO_TIME);
  await tab.page.keyboard.down("Enter");
  await tab.expect("#headline", "Guess C");
  await tab.page.keyboard.down("Enter");
  await tab.page.keyboard.up("Enter");
  assert.equal(await tab.link(), "pattern=a_-a_&wrong=b");

  await tab.pressWithControl("z");
  await tab.expect("#headline", "Guess B");
  await tab.press("Tab", "Tab", "B");
  await tab.expect("#headline", "Guess C");
  assert.equal(await tab.focused(), "b");

  await tab.page.focus("#clear");
  await tab.press("Tab", " ", "End", " ");
  await sleep(ECHO_TIME);
  await tab.press("Tab", "Enter", "Enter");
  await tab.expect("#detail", "“ac-ac”, with 1 miss");
  assert.equal(await tab.focused(), "verdict");
  await tab.page.reload();
  await tab.expect("#headline", "Solved"); // the hyphen has not become a blank
});

test("a blank and then a key places that letter, and a doubled tap on a key is one move", async () => {
  await tab.open(fake, "board=___");
  await tab.expect("#headline", "Guess A");
  await tab.click(blank(2));
  await tab.expect("#headline", "Which letter?");
  for (const letter of "lx") await tab.page.click(key(letter), { count: 2 });
  assert.equal(await tab.link(), "pattern=__l&wrong=x");
});

test("Ctrl+Z in a text box undoes the text, and no move", async () => {
  await tab.open(fake, "board=___");
  await tab.click(key("x"), "#change");
  await tab.type("#told", "pets");
  await tab.pressWithControl("z");
  assert.notEqual(await tab.page.$eval("input#told", (field) => field.value), "pets");
  assert.equal(await tab.link(), "board=___&wrong=x");
});

test("a solved word stays in view as an earlier secret, until one tap clears it", async () => {
  await tab.open(fake, "pattern=cat&wrong=x");
  await tab.click("#change");
  await tab.type("#typed", "6\n");
  await tab.expect("#lives", "6 lives left");
  await tab.expect("#earlier-secrets", "cat");
  await tab.click("#forget");
  assert.equal(await tab.isShown("#earlier-part"), false);
});

test("a board is shared as a link", async () => {
  await tab.open(fake, "board=_a_&wrong=x");
  await tab.click("#share");
  await tab.expect("#sent");
  assert.match(await tab.page.$eval("textarea#sent", (field) => field.value), /#board=_a_&wrong=x$/);
});

test("a board can be retyped, and a lost or solved one corrected, and the misses stay", async () => {
  await tab.open(fake, "pattern=ju_e___&wrong=ai");
  await tab.expect("#headline", "Guess B");
  await tab.click("#change");
  await tab.press("End", ...Array(7).fill("Backspace"));
  await tab.page.keyboard.type("juke___");
  assert.equal(await tab.link(), "board=juke___&wrong=ai");

  await tab.open(fake, "board=o_t&wrong=abcdef");
  await tab.expect("#headline", "Out of lives");
  await tab.click("#change");
  await tab.press("End", "ArrowLeft", "Backspace", "u");
  await tab.click(key("z"), key("a"));
  await tab.expect("#detail", "“out”, with 5 misses");
  await tab.click(blank(1));
  await tab.expect("#headline", "Guess A");
  assert.equal(await tab.link(), "pattern=o_t&wrong=bcdef");
  await tab.clickAgain(key("a"));
  await tab.click("#new-game");
  assert.deepEqual([await tab.link(), await tab.focused()], ["", "typed"]);
});

test("a refused board stays, and can be mended", async () => {
  await tab.open(fake, "board=_p&wrong=Pxy");
  await tab.expect("#error", "P is on the board, so it cannot be a wrong letter too.");
  await tab.expect("#board", "P");
  await tab.expect("#lives", "3 lives left");
  await tab.click(key("p"));
  await tab.expect("#headline", "Guess A");
  assert.equal(await tab.text("#failure"), "");
  await tab.click("#change");
  await tab.type("#typed", "q_<");
  await tab.expect("#error", "This board cannot be read");
  assert.deepEqual([await tab.text("#board"), await tab.text("#headline"), await tab.page.$("#words li")], ["Q <", "No hint", null]);
});

test("markup stays text", async () => {
  const markup = "</div><script>alert(1)</script><img>";
  await tab.open(fake, `pattern=${encodeURIComponent(markup)}_`);
  await tab.expect("#words", `${markup}`);
  assert.equal((await tab.page.$$("main script, main img, #strategy b")).length, 0);
});
