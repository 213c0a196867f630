// Each reply is given true theorems that answer some other question.
import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/checking/evaluate.ts";
import { checkSteps } from "../../src/checking/steps.ts";
import { verifyEqual } from "../../src/checking/verify.ts";
import * as equality from "../../src/replies/equality.ts";
import * as evaluation from "../../src/replies/evaluation.ts";
import * as steps from "../../src/replies/steps.ts";
import { parseText } from "../../src/syntax/parse.ts";

const read = (text) => parseText(text);

const chainOf = (...texts) =>
  texts.map((text, k) => ({
    kind: "value",
    value: { readings: [read(text)], decimals: [], isNumeral: false },
    sign: k > 0 ? "=" : undefined,
    isRewriting: true,
  }));

const REFUSAL = /does not answer the question/;

describe("a verdict on two lines", () => {
  const asked = { left: read("sqrt(x^2)"), right: read("x") };

  it.each([
    ["left side", { left: read("x") }],
    ["right side", { right: read("abs(x)") }],
    ["assumption", { assume: [read("x > 0")] }],
    ["domain", { domain: "complex" }],
    ["tolerance", { tolerance: 3 }],
  ])("is refused for another %s", (_, change) => {
    const { proof } = verifyEqual({ ...asked, ...change });
    expect(() => equality.state(asked, proof)).toThrow(REFUSAL);
  });

  it("shows no explanation of another pair", () => {
    const pair = { left: read("x + 1"), right: read("x") };
    const { verdict } = verifyEqual(pair).proof;
    const { fields } = equality.state(pair, { ...verifyEqual(asked).proof, verdict });
    expect(fields).toMatchObject({
      equal: false,
      difference: undefined,
      equal_only_on_positive_reals: undefined,
    });
  });
});

describe("a derivation", () => {
  const lines = chainOf("sqrt(x^2)", "x");

  it("is refused for other lines", () => {
    const proof = { lines, assume: [], ...checkSteps(chainOf("x", "x"), {}) };
    expect(() => steps.state({}, proof)).toThrow(REFUSAL);
  });

  it("is refused under other assumptions", () => {
    const proof = { lines, assume: [], ...checkSteps(lines, { assume: [read("x > 0")] }) };
    expect(() => steps.state({}, proof)).toThrow(REFUSAL);
  });
});

describe("a value", () => {
  const at = (value) => new Map([["x", read(value)]]);
  const asked = { expression: read("sqrt(x) + sqrt(2)"), substitutions: at("8") };
  const { proof } = evaluate(asked.expression, asked.substitutions, 15);
  const other = evaluate(asked.expression, at("3"), 15).proof;

  it("is stated from its own theorems", () => {
    expect(evaluation.state(asked, proof).fields.approximate).toBe("4.24264068711929");
  });

  it.each(["put", "worked", "exact", "short", "last"])("is refused with another's `%s`", (name) => {
    expect(() => evaluation.state(asked, { ...proof, [name]: other[name] })).toThrow(REFUSAL);
  });

  it.each(["put", "exact"])("is refused without its `%s`", (name) => {
    expect(() => evaluation.state(asked, { ...proof, [name]: undefined })).toThrow(REFUSAL);
  });
});
