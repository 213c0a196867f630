import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonical } from "../../../src/expr/canonical.ts";
import { differentiate } from "../../../src/kernel/derivative.ts";
import { compileUnary } from "../../../src/numeric/compile.ts";
import { antiderivativeTheorem, jumpsIn } from "../../../src/solvers/antiderivative/find.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

function integrate(text, ...given) {
  const assume = given.map((one) => parseText(one));
  const found = antiderivativeTheorem(parseText(text), "x", assume);
  const conditions = found?.provided.filter((need) => !assume.includes(need));
  return found && { antiderivative: found.claim.is, conditions, evidence: found };
}
const tidy = (text) => toText(canonical(parseText(text)));

/** Simpson's rule, which shares nothing with the methods or with the kernel's check. */
function quadrature(f, from, to, steps = 6000) {
  const width = (to - from) / steps;
  let sum = f(from) + f(to);
  for (let k = 1; k < steps; k++) sum += f(from + k * width) * (k % 2 === 1 ? 4 : 2);
  return (sum * width) / 3;
}

// Each antiderivative must be real and continuous from one end of its interval to the other.
const KINDS = {
  "rational functions": [
    ["(x^4 + 2)/((x - 1)^2*(x^2 + x + 3)^2)", -4, 0],
    ["1/(x^4 + 3)", -3, 3],
    ["x/(x^5 - 7)", -3, 1],
    ["1/(x^7 + 1)", 0, 3],
    ["1/(x^4 - 4*x - 1)", -4, -1],
    ["(x^4 - 3*x^2 + 6)/(x^6 - 5*x^4 + 5*x^2 + 4)", -3, 3],
    ["1/((x^2 - 3)*(x - sqrt(3)))", -1, 1],
    ["x^2*(x - 1)^40", 0, 2],
  ],
  "substitutions and parts": [
    ["x^5*exp(-x^3)", -1, 2],
    ["(x + 1)*cos(x^2 + 2*x)", -2, 1],
    ["ln(x)^3/x^2", 0.5, 3],
    ["x^2*arccos(x)", -0.9, 0.9],
    ["x*exp(x)*sin(3*x)^2", -2, 1],
    ["cos(ln(x))^2", 0.5, 4],
    ["exp(arcsin(x))", -0.9, 0.9],
    ["3^x/(9^x + 2)", -2, 2],
    ["x/cos(x)^2", -1, 1],
    ["ln(x^2 - 1)", -4, -2],
  ],
  "trigonometric and hyperbolic functions": [
    ["sin(x)^4*cos(x)^2", -1, 7],
    ["sec(x)^5", 2, 4],
    ["1/(3 + cos(x))", -7, 7],
    ["1/(4 + sin(x) - 2*cos(x))^2", -7, 7],
    ["1/(1 + 3*cos(2*x)^2)", -4, 4],
    ["tan(x)/(2 + tan(x))", -1, 1.5],
    ["sqrt(cot(x))", 3.5, 4.5],
    ["sin(x)/sqrt(sin(2*x))", 3.3, 4.5],
    ["1/(3 + sinh(x))", -1, 3],
    ["cosh(x)*cos(2*x)", -2, 2],
  ],
  radicals: [
    ["x^2/sqrt(3 + 2*x - x^2)", -0.9, 2.9],
    ["1/(x*sqrt(x^2 - 4))", -5, -2.5],
    ["sqrt(x^2 + 3*x)/(x - 1)", -7, -3.5],
    ["1/((x^2 + 2)*sqrt(x^2 + x + 1))", -4, 4],
    ["1/(sqrt(x) + x^(1/4))", 0.5, 4],
    ["((x - 1)/(x + 2))^(1/3)", -6, -3],
    ["1/(x^2*(x^4 + 2)^(3/4))", -3, -1],
    ["(x^2 - 1)/((x^2 + 1)*sqrt(x^4 + 1))", -3, 3],
    ["sqrt(x + sqrt(x^2 + 4))", -3, 3],
    ["x*cbrt(x - 1)", -3, 0.5],
  ],
  cases: [
    ["sqrt(x^4 + x^2)", -2, 1],
    ["abs(x^2 - 2)", -3, 3],
    ["x*exp(-abs(x - 1))", -2, 4],
    ["abs(abs(x) - 1)", -3, 3],
    ["max(x, 1 - x, x^2)", -3, 3],
    ["piecewise(cos(x) provided x < 0, exp(x))", -2, 2],
  ],
  "special functions": [
    ["x^2*exp(x - 2*x^2)", -2, 2],
    ["exp(3*x)/(x - 1)^2", -2, 0],
    ["cos(2*x)/(x + 1)", -4, -2],
    ["x*sin(x^2 + x)", -2, 2],
    ["x/ln(x)^2", 2, 3],
    ["ln(x)^2/(x + 2)", 0.5, 3],
    ["x/(exp(x) + 1)", -2, 2],
  ],
  "the ansatz": [
    ["x^2/(x*sin(x) + cos(x))^2", -1, 2],
    ["x^x*(ln(x) + 1)", 0.5, 2],
    ["exp(x)*(1 + sin(x))/(1 + cos(x))", -2, 2],
    ["arcsin(x)/x + ln(x)/sqrt(1 - x^2)", 0.2, 0.8],
  ],
};

describe.each(Object.entries(KINDS))("%s", { timeout: 30_000 }, (_, cases) => {
  test.each(cases)("%s from %d to %d", (text, from, to) => {
    const found = integrate(text);
    const value = compileUnary(found.antiderivative, "x");
    const expected = quadrature(compileUnary(parseText(text), "x"), from, to);
    expect(Math.abs(value(to) - value(from) - expected)).toBeLessThan(
      1e-5 * (1 + Math.abs(expected)),
    );
    expect(found.conditions).toEqual([]);
  });
});

test.each([
  ["1/x", "ln(abs(x))"],
  ["x*exp(x)", "(x - 1)*exp(x)"],
  ["tan(x)^2", "tan(x) - x"],
  ["sec(x)^3", "sec(x)*tan(x)/2 + ln(abs(sec(x) + tan(x)))/2"],
  ["1/(1 - sin(x))", "sec(x) + tan(x)"],
  ["1/sqrt(4 - x^2)", "arcsin(x/2)"],
  ["1/sqrt(x^2 + 1)", "ln(x + sqrt(x^2 + 1))"],
  ["x/(x^2 + 1)", "ln(x^2 + 1)/2"],
  ["1/(x^99 + x)", "ln(abs(x)) - ln(x^98 + 1)/98"],
  ["abs(x)", "x*abs(x)/2"],
  ["ln(abs(x))", "x*ln(abs(x)) - x"],
  ["exp(-x^2)", "sqrt(pi)*erf(x)/2"],
  ["1/ln(x)", "li(x)"],
])("%s is written as a textbook writes it", (text, expected) => {
  const found = integrate(text);
  expect(toText(found.antiderivative)).toBe(tidy(expected));
  expect(found.evidence.level).toBe("proved");
});

test.each([
  ["x^n", [], "x^(n + 1)/(n + 1)", ["n != -1"]],
  ["x^n", ["n > 0"], "x^(n + 1)/(n + 1)", []],
  ["x^n", ["n = -1"], "ln(abs(x))", []],
  ["a^x", [], "a^x/ln(a)", ["a > 0", "a != 1"]],
  ["1/(x^2 + a^2)", [], "arctan(x/a)/a", ["a != 0"]],
  ["1/sqrt(a^2 - x^2)", [], "arcsin(x/a)", ["a > 0"]],
  ["1/sqrt(a^2 - x^2)", ["a < 0"], "-arcsin(x/a)", []],
  ["exp(a*x^2)", ["a < 0"], "sqrt(pi)*erf(sqrt(-a)*x)/(2*sqrt(-a))", []],
  ["1/x", ["x < 0"], "ln(-x)", []],
  ["abs(x)", ["x > 0"], "x^2/2", []],
])("%s, assuming %j", (text, assume, expected, conditions) => {
  const found = integrate(text, ...assume);
  expect(toText(found.antiderivative)).toBe(tidy(expected));
  expect(found.conditions.map(toText)).toEqual(conditions);
});

test("where only the whole integrand is real, the answer holds or says that it does not", () => {
  expect(integrate("sqrt(x)*sqrt(x + 1)").conditions).toEqual([]);
  expect(integrate("abs(ln(x))").conditions.map(toText)).toEqual(["x > 0"]);
});

test("the steps of a floor are joined", () => {
  const value = compileUnary(integrate("x*floor(x)").antiderivative, "x");
  expect(value(3.5) - value(-1)).toBeCloseTo(0.5 + 1.5 + 5 + 4.875);
});

test("a root that has no closed form is named", () => {
  expect(toText(integrate("1/(x^3 + x + 1)").antiderivative)).toContain("rootof");
});

test.each([
  ["abs(sin(x))", ["sin(x) = 0"]],
  ["sqrt(1 - cos(x))", ["1 - cos(x) = 0"]],
  ["1/(a + b*cos(x))", ["cos(x/2) = 0"]],
  ["1/(2 + cos(x))", []],
  ["sec(x)^2", []],
  ["abs(x^2 - 1)", []],
])("the jumps of the integral of %s are %j", (text, expected) => {
  expect(jumpsIn(antiderivativeTheorem(parseText(text), "x")).map(toText)).toEqual(expected);
});

test.each(["x^x", "sqrt(1 + x^3)", "tan(x)/x"])("%s has none to find", (text) => {
  expect(integrate(text)).toBeUndefined();
});

test("the derivative of a product of two everyday functions is integrated back", () => {
  const factors = [
    "x^2 - 3",
    "1/(x + 2)",
    "exp(2*x)",
    "sin(x)",
    "ln(x)",
    "sqrt(x + 1)",
    "arctan(x)",
  ];
  const factor = fc.constantFrom(...factors);
  fc.assert(
    fc.property(factor, factor, (first, second) => {
      const original = parseText(`(${first})*(${second})`);
      const antiderivative = antiderivativeTheorem(differentiate(original, "x"), "x").claim.is;
      const [ours, theirs] = [antiderivative, original].map((one) => compileUnary(one, "x"));
      expect(ours(2) - ours(0.5)).toBeCloseTo(theirs(2) - theirs(0.5), 8);
    }),
    { seed: 5, numRuns: 25 },
  );
}, 30_000);
