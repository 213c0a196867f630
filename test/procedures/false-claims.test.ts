// Procedures that take no proposal, each asked something to which the tempting answer is false.
import { describe, expect, it } from "vitest";
import { Unsupported } from "../../src/base/errors.ts";
import { canonical } from "../../src/expr/canonical.ts";
import {
  hasIsolatedZeros,
  isFormallyZero,
  prove,
  provedExpansion,
  rawDifference,
} from "../../src/kernel/index.ts";
import { provedFactors } from "../../src/procedures/factoring/index.ts";
import { atPoint } from "../../src/procedures/inequalities/index.ts";
import { truthTable } from "../../src/procedures/logic/index.ts";
import { fallAlongARay, readProblem } from "../../src/procedures/optimum/index.ts";
import { setForm } from "../../src/procedures/sets/index.ts";
import { linearise } from "../../src/procedures/stability/index.ts";
import { transformed } from "../../src/procedures/transforms/index.ts";
import { parseText as parse } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";

const point = (values: Record<string, string>) =>
  new Map(Object.entries(values).map(([name, text]) => [name, canonical(parse(text))]));

describe("the kernel", () => {
  it("multiplies out no root", () => {
    expect(toText(provedExpansion(parse("sqrt(x*y)*(1 + z)")).claim.to)).toContain("sqrt(x*y)");
  });

  it.each(["abs(x) - x", "floor(x)", "sqrt(x^2) + x", "sin(x)^2 + cos(x)^2 - 1"])(
    "does not take the zeros of %s for isolated",
    (text) => expect(hasIsolatedZeros(parse(text), "x")).toBe(false),
  );

  it.each(["8*arctan(1/2) + 8*arctan(1/3)", "ln(-2) + ln(-3) - ln(6)"])(
    "does not take a whole turn for zero: %s",
    (text) => {
      expect(
        prove({ expr: parse(text), given: [], variables: "real", values: "complex" }),
      ).toBeUndefined();
    },
  );
});

it.each([
  ["x^4 + 4", 2],
  ["x^4 + 1", 1],
  ["x^4 - 10*x^2 + 1", 1],
  ["x^5 + x + 1", 2],
  ["x^3 + y^3 + z^3 - 3*x*y*z", 2],
])("%s has %i irreducible factors", (text, count) => {
  expect(provedFactors(parse(text)).claim.factors).toHaveLength(count);
});

it("an implication is not its converse", () => {
  const { values } = truthTable(parse("(p implies q) implies (q implies p)"), ["p", "q"]).claim;
  expect(values).toEqual([true, false, true, true]);
});

it("open intervals that meet at an end have no common member, and closed ones have", () => {
  const formOf = (text: string) => toText(setForm(parse(text)).claim.to);
  expect(formOf("[0, 1) ∩ (1, 2]")).toBe("{}");
  expect(formOf("[0, 1] ∩ [1, 2]")).toBe("{1}");
});

it("a repeated pole is not transformed as a simple one", () => {
  const { to } = transformed(parse("inverse_laplace(1/(s + 1)^2, s, t)")).claim;
  expect(isFormallyZero(rawDifference(to, parse("t*exp(-t)")))).toBe(true);
});

it("a point outside the assumptions, or with no value, refutes no inequality", () => {
  const question = { claim: parse("1/x >= 1"), assume: [parse("0 <= x <= 1")] };
  for (const x of ["2", "0", "i"]) expect(atPoint(question, point({ x }))).toBeUndefined();
  expect(atPoint({ claim: question.claim }, point({ x: "2" }))?.kind).toBe("fails");
});

it.each([
  ["x + y^2", ["x >= -10^9"]],
  ["sqrt(x)^2 + y^2", []],
  ["x + y^2", ["sqrt(x)^2 <= 5"]],
])("no ray shows %s to be unbounded under %j", (objective, constraints) => {
  const problem = readProblem({
    operation: "minimize",
    objective: parse(objective),
    constraints: constraints.map((text) => parse(text)),
  });
  expect(fallAlongARay(problem, [parse("1"), parse("1")])).toBeUndefined();
});

it.each(["-abs(x)", "-cbrt(x)", "-x + floor(x)"])("x' = %s has no linearisation at 0", (text) => {
  const equilibrium = {
    system: [parse(text)],
    variables: ["x"],
    point: point({ x: "0" }),
    discrete: false,
  };
  expect(() => linearise(equilibrium)).toThrow(Unsupported);
});
