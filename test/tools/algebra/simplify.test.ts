import { expect, test } from "vitest";
import { provedRewrite } from "../../../src/procedures/equality/rewrite.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { call } from "../../support/call.ts";

const simplify = (expression, more = {}) => call("am_simplify", { expression, ...more });

test.each([
  ["1/(1 + 1/(1 + 1/x))", "(x + 1)/(2*x + 1)"],
  ["(x + 1)^100 - (x + 1)^99", "x*(x + 1)^99"],
  ["cos(x)^4 - sin(x)^4", "cos(2*x)"],
  ["(1 - cos(2*x))/sin(2*x)", "tan(x)"],
  ["(sin(3*x) + sin(x))/(cos(3*x) + cos(x))", "tan(2*x)"],
  ["sin(x)*cos(y) + cos(x)*sin(y)", "sin(x + y)"],
  ["1 + tan(x)^2", "sec(x)^2"],
  ["(exp(x) - exp(-x))/(exp(x) + exp(-x))", "tanh(x)"],
  ["ln(x^2 - 1) - ln(x - 1)", "ln(x + 1)"],
  ["2^(n + 1) - 2^n", "2^n"],
  ["sqrt(x^2 + 2*x + 1)", "abs(x + 1)"],
  ["sqrt(7 - 4*sqrt(3))", "2 - sqrt(3)"],
  ["(3 + 4*i)/(1 - 2*i)", "-1 + 2*i"],
  ["(n + 2)!/n!", "(n + 1)*(n + 2)"],
  ["x^2/sqrt(1 - x^2) + sqrt(1 - x^2)", "1/sqrt(1 - x^2)"],
])("%s is %s", async (expression, result) => {
  expect(await simplify(expression)).toMatchObject({
    status: "solved",
    result,
    evidence: "proved",
  });
});

test.each(["sqrt(x*y)", "ln(x^2)", "arcsin(sin(x))", "x + 1"])(
  "%s is unchanged",
  async (expression) => {
    expect(await simplify(expression)).toMatchObject({ status: "unchanged", result: expression });
  },
);

test("a cancelled factor becomes a condition", async () => {
  expect(await simplify("(x^2 - 1)/(x - 1)")).toMatchObject({
    result: "x + 1",
    conditions: ["x != 1"],
  });
});

test("assumptions open up more forms", async () => {
  expect((await simplify("arctan(x) + arctan(1/x)", { assume: ["x > 0"] })).result).toBe("pi/2");
});

test("alternatives differ from the result and from one another", async () => {
  const { result, alternatives } = await simplify("cos(x)^2 - sin(x)^2", { alternatives: true });
  expect(alternatives.length).toBeGreaterThan(1);
  expect(new Set([result, ...alternatives]).size).toBe(alternatives.length + 1);
});

test.each([
  ["sqrt(x*y)", "sqrt(x)*sqrt(y)"],
  ["ln(x^2)", "2*ln(x)"],
  ["sin(x)", "tan(x)*cos(x)"],
  ["sqrt(x^2)", "x"],
])("the kernel refuses to rewrite %s as %s", (original, form) => {
  expect(provedRewrite(parseText(original), parseText(form), [], "real")).toBeUndefined();
});
