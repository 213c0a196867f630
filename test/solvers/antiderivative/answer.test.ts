import { expect, test } from "vitest";
import { parseText } from "../../../src/syntax/parse.ts";
import { indefiniteAnswer } from "../../../src/tools/calculus/indefinite-integral.ts";
import { call } from "../../support/call.ts";

const SLOW = { timeout: 60_000 };

/** Our own methods and the engines all fail on it, so the question reaches the rules. */
const HARD = "sqrt(x^2 + sqrt(x^4 + 1))/sqrt(x^4 + 1)";

const withRules = (served) =>
  indefiniteAnswer(parseText(HARD), "x", [], { ask: async () => served });

test("an antiderivative comes checked, with its conditions", async () => {
  expect(await call("am_integrate", { expression: "cos(k*t)", variable: "t" })).toMatchObject({
    status: "solved",
    result: "sin(k*t)/k",
    verified: true,
    evidence: "proved",
    conditions: ["k != 0"],
  });
});

test("a jump is pointed out", async () => {
  const { note } = await call("am_integrate", { expression: "abs(cos(x))" });
  expect(note).toContain("jumps at points where cos(x) = 0");
});

test("an integral inside the integrand is worked out first", async () => {
  const reply = await call("am_integrate", { expression: "2*integral(1, x)" });
  expect(reply).toMatchObject({ status: "solved", result: "x^2" });
});

test.each([
  [{ expression: "x = 1" }, "statement"],
  [{ expression: "x*y" }, "several variables"],
  [{ expression: "x", assume: ["x > 1", "x < 0"] }, "contradict"],
])("%j fails with its cause", async (args, cause) => {
  const { status, error } = await call("am_integrate", args);
  expect(status).toBe("failed");
  expect(error).toContain(cause);
});

test("an engine that lies is caught", SLOW, async () => {
  const lie = ["Arctan", ["Divide", "qa", ["Sqrt", ["Add", ["Power", "qa", 4], 1]]]];
  const answer = await withRules({ kind: "answered", response: [lie] });
  expect(answer.status).toBe("declined");
  expect(answer.result).toBeUndefined();
});

test("an engine that is right is believed", SLOW, async () => {
  const root = ["Sqrt", ["Add", ["Power", "qa", 2], ["Sqrt", ["Add", ["Power", "qa", 4], 1]]]];
  const truth = [
    "Divide",
    ["Artanh", ["Divide", ["Multiply", ["Sqrt", 2], "qa"], root]],
    ["Sqrt", 2],
  ];
  const { proof } = await withRules({ kind: "answered", response: [truth] });
  expect(proof.method).toContain("Rubi");
});

test("while the rules load, a retry is offered", SLOW, async () => {
  expect(await withRules({ kind: "starting" })).toMatchObject({ status: "declined", retry: true });
});

test("a jump beyond the samples is not passed over in silence", async () => {
  const { note } = await call("am_integrate", { expression: "abs(sin(x/10^5 + 1))" });
  expect(note).toContain("F(b) - F(a)");
});

test("a small jump is pointed out too", async () => {
  expect((await call("am_integrate", { expression: "abs(cos(x))/10^6" })).note).toContain("jumps");
});
