import assert from "node:assert/strict";
import { test } from "node:test";
import { readReply } from "../../assets/protocol.js";
import { ECHO_TIME, isEcho } from "../../assets/state/echo.js";
import { capitals, percent, speaker } from "../../assets/state/speech.js";
import { initial } from "../../assets/state/state.js";
import { setup } from "./fixture.js";

test("every language has every text, with the same values in it", () => {
  const valuesOf = (/** @type {object} */ table) =>
    Object.entries(table).map(([name, forms]) => [name, ...new Set([forms?.other ?? forms, ...Object.values(forms?.other ? forms : {})].map((text) => text.match(/\{\w+\}/g)?.sort().join()))]);
  assert.equal(Object.keys(setup.texts).length, 9);
  for (const [code, table] of Object.entries(setup.texts)) assert.deepEqual(valuesOf(table), valuesOf(setup.texts.en ?? {}), code);
});

test("the page speaks the first of the browser's languages that it has, and a site plays in it", () => {
  const say = speaker(initial(setup, ["sv", "RU-ru", "en"], 1));
  assert.deepEqual([1, 3, 5, 21].map((n) => say("misses", { n })), ["1 ошибка", "3 ошибки", "5 ошибок", "21 ошибка"]);
  assert.equal(say("clueIs", { clue: "{clue} $&" }), "Намёк: {clue} $&");
  assert.deepEqual(initial(setup, ["it"], 1).settings, {});
  assert.deepEqual(initial({ ...setup, site: { version: "", data: {}, scripts: [] } }, ["it"], 1).settings, { lang: "it" });
});

test("a doubt is never rounded away", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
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
  const refusal = JSON.stringify({ error: 'in the field "board": bad', field: "board" });
  assert.deepEqual(readReply(400, refusal).failure, { text: "badBoard", detail: "bad", kind: "refused" });
  assert.equal(readReply(503, '{"error": "busy"}').failure?.kind, "passing");
  assert.equal(readReply(502, "<html>").failure?.kind, "passing");
  assert.ok(readReply(200, '{"pat').failure);
});
