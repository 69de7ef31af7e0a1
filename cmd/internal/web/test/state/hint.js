import assert from "node:assert/strict";
import { test } from "node:test";
import * as hint from "../../assets/state/hint.js";
import { reply, viewOf } from "./fixture.js";

/** @param {hint.Game} game */
const answer = (game) => reply(game, hint.question(game), viewOf(game.board.text, game.board.wrong));
/** @param {string} link */
const open = (link) => answer(hint.fromLink(new URLSearchParams(link), []));
/** @type {(game: hint.Game, ...texts: string[]) => hint.Game} */
const typeSlowly = (game, ...texts) => texts.reduce((now, text) => (text ? answer(hint.type(now, text)) : hint.type(now, text)), game);

test("placing twice is one move", () => {
  const placed = answer(hint.place(hint.mark(open("board=___"), 1)));
  assert.equal(placed.board.text, "_a_");
  assert.equal(hint.place(placed), placed);
});

test("a miss waits for the next suggestion", () => {
  const missed = hint.miss(open("board=___"));
  assert.equal(hint.miss(missed).board.wrong, "a");
  assert.equal(hint.miss(answer(missed)).board.wrong, "ab");
});

test("marks keep their letter when the suggestion changes", () => {
  const marked = hint.mark(open("board=___&wrong=a"), 0);
  const game = answer(hint.press(marked, "a"));
  assert.equal(game.view?.answer?.letter, "a");
  assert.equal(hint.miss(game), game);
  assert.equal(hint.place(game).board.text, "b__");
});

test("calling the marked letter wrong drops its marks", () => {
  assert.deepEqual(hint.press(hint.mark(open("board=___"), 0), "a").marks, []);
});

test("any open letter can be chosen and placed", () => {
  const choosing = hint.toggleChoosing(open("board=_e_&wrong=x"));
  assert.equal(hint.press(hint.press(choosing, "e"), "x"), choosing);
  const game = hint.place(hint.mark(hint.press(choosing, "z"), 2));
  assert.deepEqual([game.board.text, game.board.wrong], ["_ez", "x"]);
});

test("a finished board takes no letter, even before the solver says so", () => {
  const justFilled = hint.place(hint.mark(open("board=c_t"), 1));
  for (const game of [open("board=cat&wrong=x"), open("board=___&wrong=abcdef"), justFilled]) {
    assert.equal(hint.press(hint.press(game, "x"), "z"), game);
    assert.equal(hint.miss(game), game);
  }
});

test("typing over a finished game starts a fresh one", () => {
  for (const link of ["board=cat&wrong=xy&exclude=bat", "board=___&wrong=abcdef"]) {
    const { board } = hint.type(open(link), "____");
    assert.deepEqual([board.wrong, board.exclude], ["", []]);
  }
  const solvedByTyping = typeSlowly(open("board=ca_&wrong=xy"), "ca", "cat");
  assert.equal(typeSlowly(solvedByTyping, "_").board.wrong, "");
  assert.equal(typeSlowly(solvedByTyping, "ca", "c", "", "_").board.wrong, "");
});

test("an edit keeps the misses, though the board lacks a blank on the way", () => {
  assert.equal(typeSlowly(open("board=ca__&wrong=xy"), "ca_", "ca", "car", "car_").board.wrong, "xy");
  assert.equal(typeSlowly(open("board=c___&wrong=xy"), "c", "ca", "ca_", "ca__").board.wrong, "xy");
});

test("Undo takes back a run of typing, then each move", () => {
  let game = answer(hint.place(hint.mark(open("board=___"), 0)));
  game = hint.undo(typeSlowly(game, "a_", "a_t"));
  assert.equal(game.board.text, "a__");
  game = hint.undo(game);
  assert.equal(game.board.text, "___");
  assert.equal(hint.undo(game), game);
});

test("Undo brings back a cleared game", () => {
  const game = open("board=_a_&wrong=x");
  assert.deepEqual(hint.undo(hint.restart(game)).board, game.board);
});

test("a free letter can be guessed once", () => {
  const game = hint.choose(open("board=b____a&given=AB"), "a");
  const placed = hint.place(hint.mark(hint.mark(game, 1), 3));
  assert.deepEqual([placed.board.text, placed.board.given], ["ba_a_a", "b"]);
  assert.deepEqual([hint.isOpen(placed, "a"), hint.isOpen(placed, "b")], [false, true]);
  assert.equal(hint.isOpen(hint.press(placed, "b"), "b"), false);
});

test("another language keeps the text, and the misses that it has letters for", () => {
  const game = hint.reconsider(open("board=___&wrong=xñ"), "xyz");
  assert.deepEqual(hint.question(game)?.body, { board: "___", wrong: "x", given: "", exclude: [], wrong_words: [] });
});
