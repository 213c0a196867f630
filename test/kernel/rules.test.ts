import { describe, expect, test } from "vitest";
import { breaksOf } from "../../src/kernel/breaks.ts";
import { realConditions } from "../../src/kernel/domain.ts";
import { decideConstant, examine } from "../../src/kernel/equality/constants.ts";
import { entailmentBy } from "../../src/kernel/equality/entailment.ts";
import { chain, commonRange, Misfit, toCanonical, toItself } from "../../src/kernel/rules.ts";
import { byTest } from "../../src/kernel/theorem.ts";
import { provedRewrite, rewrite } from "../../src/procedures/equality/rewrite.ts";
import { provedDerivative } from "../../src/procedures/operators/derivative.ts";
import { state } from "../../src/replies/derivative.ts";
import { parseText as parse } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";

const step = (from, to, assume = [], values = "real", over = "real") =>
  provedRewrite(
    parse(from),
    parse(to),
    assume.map((text) => parse(text)),
    values,
    over,
  );

describe("chain", () => {
  test("refuses rewrites that do not meet", () => {
    expect(() => chain(toItself(parse("x"), "real"), toItself(parse("y"), "real"))).toThrow(Misfit);
  });

  test("keeps every condition, and the narrower range", () => {
    const whole = chain(toItself(parse("abs(x)"), "real"), step("abs(x)", "x", ["x > 0"]));
    expect([whole.provided.map(toText), whole.over]).toEqual([["x > 0"], "real"]);
    expect(commonRange([toCanonical(parse("x + x"), "real")])).toBe("complex");
  });

  test("turns a step that holds only for real values into a condition", () => {
    const from = "sqrt(x)*sqrt(y)";
    const whole = chain(toItself(parse(from), "complex"), step(from, "sqrt(x*y)"));
    expect(whole.provided.map(toText)).toEqual(["x >= 0", "y >= 0"]);
  });

  test("is no surer than its least sure step", () => {
    const claim = { kind: "rewrites", from: parse("x"), to: parse("2"), values: "real" };
    const guess = byTest(claim, { over: "real", method: "a guess" });
    expect(chain(toItself(parse("x"), "real"), guess).level).toBe("tested");
  });
});

describe("a rewrite", () => {
  test.each([
    ["sqrt(x^2)", "x", "real", "real"],
    ["1", "x/x", "real", "real"],
    ["ln(x*y)", "ln(x) + ln(y)", "real", "real"],
    ["sqrt(x)*sqrt(y)", "sqrt(x*y)", "complex", "real"],
    ["sqrt(z^2)", "abs(z)", "complex", "complex"],
    ["1", "(z^2 + 1)/(z^2 + 1) + z - z^2/z", "complex", "complex"],
    ["z", "(z^3 + z)/(z^2 + 1)", "complex", "complex"],
    ["x", "x + sum(1/k, k, 1, inf) - sum(1/k, k, 1, inf)", "real", "real"],
  ])("of %s as %s is refused for %s values of %s variables", (from, to, values, over) => {
    expect(step(from, to, [], values, over)).toBeUndefined();
    const start = toItself(parse(from), values);
    expect(rewrite(start, parse(to), over)).toBe(start);
  });

  test("may factor a complex denominator", () => {
    expect(step("1/(z^2 - 1)", "1/(z - 1)/(z + 1)", [], "complex", "complex").over).toBe("complex");
  });
});

test.each([
  [[], "z^2 + 1 != 0"],
  [[], "z^2 >= 0"],
  [[], "z in RR"],
  [["z != 1", "z != -1"], "z^4 != 1"],
  [["z != 0"], "z*w/w != 0"],
  [["abs(z) < 1"], "z < 1"],
])("for complex variables, %j does not give %s", (given, condition) => {
  const premises = {
    given: given.map((text) => parse(text)),
    variables: "complex",
    values: "complex",
  };
  expect(entailmentBy(premises)(parse(condition))).toBe(false);
});

describe("a derivative", () => {
  test.each(["3*x", "2*x^2/x"])("does not take the form %s for 2*x", (form) => {
    expect(toText(provedDerivative(parse("x^2"), ["x"], () => parse(form)).claim.is)).toBe("2*x");
  });

  test.each([
    { expression: "x^2*y^2", variable: "x" },
    { expression: "x^2*y", variable: "y" },
    { expression: "x^2*y", variable: "x", order: 2 },
    { expression: "x^2*y", variables: ["x", "y"] },
  ])("is not stated as the answer to %j", (asked) => {
    const theorem = provedDerivative(parse("x^2*y"), ["x"], (slope) => slope);
    expect(() => state({ ...asked, expression: parse(asked.expression) }, [[theorem]])).toThrow();
  });
});

test.each([
  ["abs(x - 1)/x", ["kink x - 1 != 0", "edge x != 0"]],
  ["floor(2*x)", ["jump not (2*x in ZZ)"]],
  ["0^(x^2)", ["edge x^2 != 0", "jump x^2 != 0"]],
  ["2^x + x^3 + abs(y)", []],
  ["atan2(x, 3)", []],
  ["piecewise(1 provided x < 2, 0)", ["jump x - 2 != 0"]],
  ["integral(abs(t), t, 0, x + 1)", ["kink x + 1 != 0"]],
])("%s breaks only at %j", (text, expected) => {
  const found = breaksOf(parse(text), "x").map(({ kind, off }) => `${kind} ${toText(off)}`);
  expect(found.filter((one) => !one.includes("ZZ") || one.startsWith("jump"))).toEqual(expected);
});

test("only a real root is real", () => {
  expect(realConditions(parse("rootof(t^3 - 2, t, 1)"))).toEqual([]);
  expect(realConditions(parse("rootof(t^3 - 2, t, 2)")).map(toText)).toEqual(["false"]);
});

test("a piece is chosen by one reading of its condition", () => {
  const onCircle = examine(parse("piecewise(1 provided abs(3/5 + 4/5*i) <= 1, 0)"));
  expect(toText(onCircle.value)).toBe("1");
  expect(decideConstant(parse("piecewise(1 provided sqrt(-1) != 0, 5) = 5"), "complex")).not.toBe(
    true,
  );
});

test("a constant is told from one that no ball separates it from", () => {
  expect(decideConstant(parse("erf(100) = 1"))).toBe(false);
  expect(decideConstant(parse("tanh(10000) < 1"))).toBe(true);
});
