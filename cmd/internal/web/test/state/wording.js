import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readReply } from "../../assets/protocol.js";
import { ECHO_TIME, isEcho } from "../../assets/state/echo.js";
import { worthListing } from "../../assets/state/scene.js";
import { capitals, percent, sayNotes, translator } from "../../assets/state/translation.js";
import { initial } from "../../assets/state/state.js";
import { setup } from "./fixture.js";

test("every language has every text, with the same values in it", () => {
  const valuesOf = (/** @type {object} */ table) =>
    Object.entries(table).map(([name, forms]) => [name, ...new Set([forms?.other ?? forms, ...Object.values(forms?.other ? forms : {})].map((text) => text.match(/\{\w+\}/g)?.sort().join()))]);
  assert.ok(Object.keys(setup.texts).length >= 9);
  for (const [code, table] of Object.entries(setup.texts)) assert.deepEqual(valuesOf(table), valuesOf(setup.texts.en ?? {}), code);
});

test("the page speaks the first of the browser's languages that it has, and plays in it", () => {
  const say = translator(initial(setup, ["sv", "RU-ru", "en"], 1));
  assert.deepEqual([1, 3, 5, 21].map((n) => say("misses", { n })), ["1 ошибка", "3 ошибки", "5 ошибок", "21 ошибка"]);
  assert.equal(say("clueIs", { clue: "{clue} $&" }), "Намёк: {clue} $&");
  assert.deepEqual(initial(setup, ["it"], 1).settings, { lang: "it" });
  assert.deepEqual(initial({ ...setup, ownWords: true }, ["it"], 1).settings, {});
});

test("a chance is rounded as in the terminal", () => {
  const cases = Object.entries(JSON.parse(readFileSync(new URL("../../../../../internal/message/testdata/percents.json", import.meta.url), "utf8")));
  assert.ok(cases.length);
  for (const [want, chances] of cases) for (const chance of chances) assert.equal(percent(chance), want);
});

test("a note is worded by its code, in the page's language", () => {
  const notes = [{ code: "no_miss", args: { word: "Bär", letter: "ä" }, text: "English" }, { code: "unheard_of", text: "Its own text." }];
  assert.equal(sayNotes(initial(setup, ["en"], 1), notes), "“Bär” would fit if Ä were not a miss. Its own text.");
  assert.match(sayNotes(initial(setup, ["de"], 1), notes), /^„Bär“ .* Ä /);
});

test("letters are capitals where that keeps them apart", () => {
  const spell = (/** @type {string} */ alphabet) => [...alphabet].map(capitals(alphabet));
  assert.deepEqual(spell("ilßя"), ["I", "L", "ß", "Я"]);
  assert.deepEqual(spell("iı"), ["İ", "I"]);
});

test("only a click that is both soon and near is an echo", () => {
  const first = { timeStamp: 0, clientX: 100, clientY: 100 };
  assert.ok(isEcho({ timeStamp: 200, clientX: 105, clientY: 95 }, first));
  assert.ok(!isEcho({ ...first, timeStamp: ECHO_TIME }, first));
  assert.ok(!isEcho({ ...first, clientY: 150 }, first));
});

test("a reply says whether to ask again", () => {
  const refusal = JSON.stringify({ error: "bad", field: "board", code: "stray_text", args: { text: "<" } });
  assert.deepEqual(readReply(400, refusal).failure, { text: "refused", cause: { code: "stray_text", args: { text: "<" }, text: "bad" }, kind: "refused" });
  assert.equal(readReply(503, '{"error": "busy"}').failure?.kind, "passing");
  assert.equal(readReply(502, "<html>").failure?.kind, "passing");
  assert.ok(readReply(200, '{"pat').failure);
});

test("an unlikely made-up word is listed only if no known word fits", () => {
  const [likely, unlikely] = [0.01, 0.009].map((chance) => ({ word: "zat", chance, listed: false }));
  assert.ok(likely && unlikely);
  assert.deepEqual(worthListing({ words: [likely, unlikely], fits: 1 }), [likely]);
  assert.deepEqual(worthListing({ words: [likely, unlikely], fits: 0 }), [likely, unlikely]);
});

test("the style sheets use nothing that the oldest supported browsers lack", () => {
  const assets = new URL("../../assets/", import.meta.url);
  const sheets = readdirSync(assets).filter((name) => name.endsWith(".css"));
  assert.ok(sheets.length);
  for (const name of sheets) assert.doesNotMatch(readFileSync(new URL(name, assets), "utf8"), /:has\(|\d[dsl]v[hw]|content: "[^"]*" \/|color-mix|&/, name);
});
