import { expect, test } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import { encloseReal, NO_VARIABLES } from "../../../src/kernel/enclosure/enclose.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { CALLABLES } from "../../../src/syntax/vocabulary.ts";
import { call } from "../../support/call.ts";
import values from "./mpmath-higher.json";

test.each(Object.entries(values))("%s is as mpmath has it", (text, digits) => {
  const size = Ball.fromRational(Rational.fromDecimal(digits.replace(/^-/, "")), 200);
  const truth = (digits.startsWith("-") ? size.neg() : size).widen(size.scaled(-125), 200);
  for (const bits of [24, 64, 800]) {
    const { ball } = encloseReal(parseText(text), NO_VARIABLES, bits);
    expect(ball.overlaps(truth)).toBe(true);
    if (bits === 800) expect(ball.accuracy).toBeGreaterThan(130);
  }
});

test.each([
  ["diff(besselj(0, x), x)", "-besselj(1, x)"],
  ["diff(besselk(0, x), x)", "-besselk(1, x)"],
  ["diff(besseli(0, x), x)", "besseli(1, x)"],
  ["x^2*diff(bessely(n, x), x, 2) + x*diff(bessely(n, x), x)", "(n^2 - x^2)*bessely(n, x)"],
  ["x*(besselk(3, x) - besselk(1, x))", "4*besselk(2, x)"],
  ["x*(besseli(1, x) - besseli(3, x))", "4*besseli(2, x)"],
  ["besselj(3/2, x)", "sqrt(2/(pi*x))*(sin(x)/x - cos(x))"],
  ["besselk(3/2, x)", "sqrt(pi/(2*x))*exp(-x)*(1 + 1/x)"],
  ["bessely(-3/2, x)", "sqrt(2/(pi*x))*(cos(x) - sin(x)/x)"],
  ["diff(airyai(x), x, 2)", "x*airyai(x)"],
  ["gammainc(2, x)", "1 - (1 + x)*exp(-x)"],
  ["betainc(2, 2, x)", "3*x^2 - 2*x^3"],
  ["erf(erfinv(x))", "x"],
  ["harmonic(n + 1)", "harmonic(n) + 1/(n + 1)"],
  ["fibonacci(n + 2)", "fibonacci(n + 1) + fibonacci(n)"],
  ["hermite(3, x) + chebyshevt(4, x)", "8*x^3 - 12*x + 8*x^4 - 8*x^2 + 1"],
  ["legendre(2, x) + laguerre(2, x)", "2*x^2 - 2*x + 1/2"],
  ["limit(besselj(1, x)/x, x, 0)", "1/2"],
  ["d/dx sigmoid(x)", "sigmoid(x)*(1 - sigmoid(x))"],
])("%s is %s, and not twice that", async (left, right) => {
  expect(await call("am_verify_equal", { left, right })).toMatchObject({
    equal: true,
    evidence: "proved",
  });
  expect(await call("am_verify_equal", { left, right: `2*(${right})` })).toMatchObject({
    equal: false,
  });
});

test.each([
  "gammainc(2, -1)",
  "erfinv(1)",
  "bessely(0, 0)",
  "besselj(1/2, -1)",
  "legendre(1/2, 1/3)",
])("%s is given no real value", async (expression) => {
  expect((await call("am_evaluate", { expression })).approximate).toBeUndefined();
});

// From SciPy.
test.each([
  ["norm.pdf", "1.3, 0.1, 2", 0.16661230144589984],
  ["norm.cdf", "1.3, 0.1, 2", 0.7257468822499265],
  ["norm.sf", "30, 0.1, 2", 7.787459338720362e-51],
  ["norm.ppf", "0.05, 0.1, 2", -3.1897072539029456],
  ["norm.isf", "0.01, 0.1, 2", 4.752695748081681],
  ["expon.pdf", "1.3, 0.1, 2", 0.2744058180470132],
  ["expon.cdf", "1.3, 0.1, 2", 0.4511883639059736],
  ["expon.sf", "30, 0.1, 2", 3.2158626785792454e-7],
  ["expon.ppf", "0.05, 0.1, 2", 0.20258658877510108],
  ["expon.isf", "0.01, 0.1, 2", 9.310340371976181],
  ["gamma.pdf", "1.3, 2.5, 0.1, 2", 0.09593652667283196],
  ["gamma.cdf", "1.3, 2.5, 0.1, 2", 0.05512263499787808],
  ["gamma.sf", "30, 2.5, 0.1, 2", 1.5432273059339456e-5],
  ["gamma.ppf", "0.05, 2.5, 0.1, 2", 1.2454762260617693],
  ["gamma.isf", "0.01, 2.5, 0.1, 2", 15.18627246938899],
  ["chi2.pdf", "1.3, 4, 0.1, 2", 0.05556136655112885],
  ["chi2.cdf", "1.3, 4, 0.1, 2", 0.03693631311376678],
  ["chi2.sf", "30, 4, 0.1, 2", 0.004806051880734628],
  ["chi2.ppf", "0.05, 4, 0.1, 2", 1.521446042794648],
  ["chi2.isf", "0.01, 4, 0.1, 2", 26.653408271975252],
  ["beta.pdf", "1.3, 8, 3.5, 0.1, 2", 1.0062314718849108],
  ["beta.cdf", "1.3, 8, 3.5, 0.1, 2", 0.22888713856007156],
  ["beta.sf", "1.9, 8, 3.5, 0.1, 2", 0.03670857690947715],
  ["beta.ppf", "0.05, 8, 3.5, 0.1, 2", 1.0248454355987233],
  ["beta.isf", "0.01, 8, 3.5, 0.1, 2", 1.96964637202792],
  ["t.pdf", "1.3, 14, 0.1, 2", 0.1619695347424981],
  ["t.cdf", "1.3, 14, 0.1, 2", 0.7209532074636217],
  ["t.sf", "30, 14, 0.1, 2", 2.6596418984687313e-10],
  ["t.ppf", "0.05, 14, 0.1, 2", -3.422620271549783],
  ["t.isf", "0.01, 14, 0.1, 2", 5.348988135180103],
  ["f.pdf", "1.3, 3, 16, 0.1, 2", 0.30502460652835517],
  ["f.cdf", "1.3, 3, 16, 0.1, 2", 0.3757166471819565],
  ["f.sf", "30, 3, 16, 0.1, 2", 6.676565111667974e-5],
  ["f.ppf", "0.05, 3, 16, 0.1, 2", 0.33008906269398],
  ["f.isf", "0.01, 3, 16, 0.1, 2", 10.684428091041887],
  ["binom.pmf", "3, 20, 0.25", 0.13389561519943532],
  ["binom.cdf", "3.5, 20, 0.25", 0.22515604766431352],
  ["binom.sf", "15, 20, 0.25", 3.865316102746874e-7],
  ["binom.ppf", "0.05, 20, 0.25", 2.0],
  ["binom.isf", "0.01, 20, 0.25", 10.0],
  ["poisson.pmf", "3, 4.2", 0.1851653825792587],
  ["poisson.cdf", "3.5, 4.2", 0.39540336960235617],
  ["poisson.sf", "15, 4.2", 8.874917575035391e-6],
  ["poisson.ppf", "0.05, 4.2", 1.0],
  ["poisson.isf", "0.01, 4.2", 10.0],
])("%s(%s) is %d", (name, args, expected) => {
  const tree = CALLABLES.get(name).build(args.split(",").map((text) => parseText(text)));
  expect(encloseReal(tree, NO_VARIABLES, 400).ball.toNumber() / expected).toBeCloseTo(1, 9);
});
