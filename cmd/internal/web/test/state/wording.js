import assert from "node:assert/strict";
import { test } from "node:test";
import { readReply } from "../../assets/protocol.js";
import { ECHO_TIME, isEcho } from "../../assets/state/echo.js";
import { initial } from "../../assets/state/state.js";
import { capitals, percent } from "../../assets/state/wording.js";
import { info } from "./fixture.js";

test("a doubt is never rounded away", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
});

test("letters are capitals where that keeps them apart", () => {
  const spell = (/** @type {string} */ alphabet) => [...alphabet].map(capitals(initial({ ...info, defaults: { ...info.defaults, alphabet } })));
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
  assert.deepEqual(readReply(400, refusal).failure, { message: "bad", kind: "refused" });
  assert.equal(readReply(503, '{"error": "busy"}').failure?.kind, "passing");
  assert.match(readReply(502, "<html>").failure?.message ?? "", /502/);
  assert.ok(readReply(200, '{"pat').failure);
});
