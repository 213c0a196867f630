import { expect, test } from "vitest";
import { LIMITS } from "../../src/base/limits.ts";
import { range } from "../../src/base/lists.ts";
import { shortenEcho, shortenReply } from "../../src/replies/shorten.ts";
import { call } from "../support/call.ts";

const long = (length) => "7".repeat(length);
const sizeOf = (value) => JSON.stringify(value).length;
const counterexample = { at: { x: "2" }, left: "2", right: "4" };

function expectToFill(value, room) {
  expect(sizeOf(value)).toBeLessThanOrEqual(room);
  expect(sizeOf(value)).toBeGreaterThan(0.98 * room);
}

test.each([
  ["one text", { result: long(200_001) }],
  ["text that JSON escapes", { result: '\\"\0a'.repeat(60_000) }],
  ["several fields", { result: long(300_000), latex: long(150_000), rank: 1 }],
  ["a list", { solutions: range(100_000).map(String) }],
  ["long rows", { result: range(3).map(() => range(100_000)) }],
  ["a table", { values: Object.fromEntries(range(30_000).map((k) => [`x_${k}`, k])) }],
])("a cut of %s uses the room that there is", (_, fields) => {
  expectToFill(shortenReply({ status: "solved", ...fields }), LIMITS.replyLength);
  expectToFill(shortenEcho(fields), 20_000);
});

test("a long field does not crowd out the counterexample beside it", () => {
  const step = { step: 1, verdict: "broken", should_be: long(500_000), counterexample };
  const { steps } = shortenReply({ status: "solved", steps: [step] });
  expect(steps).toEqual([{ ...step, should_be: expect.stringContaining("[cut: 500000") }]);
});

test("every finding in a text keeps its counterexample", () => {
  const finding = { severity: "error", should_be: long(5_000), counterexample };
  const formulas = range(9_000).map((line) => ({ line, verdict: "checked" }));
  const reply = shortenReply({ status: "solved", findings: Array(200).fill(finding), formulas });
  expect(reply.findings).toMatchObject(Array(200).fill({ counterexample }));
  expectToFill(reply, LIMITS.replyLength);
});

test.each([
  ["x", "x + 0", "x + 1"],
  ["x^2 = 1", "x^2 - 1 = 0", "x = 1"],
])("after thousands of steps from %s to %s, the one to %s is shown whole", async (...lines) => {
  const reply = await call("am_check_steps", { steps: lines });
  const [sound, failed] = reply.steps;
  const cut = shortenReply({ ...reply, steps: [...Array(9_000).fill(sound), failed] });
  expect(cut.steps.slice(-3)).toEqual([sound, failed, "… [cut: 9001 items in all]"]);
  expectToFill(cut, LIMITS.replyLength);
});
