import { describe, expect, it } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import { encloseReal, NO_VARIABLES } from "../../../src/kernel/enclosure/enclose.ts";
import { Curve } from "../../../src/procedures/analysis/curve.ts";
import { certifySolution, hasExactlyOneZero } from "../../../src/procedures/analysis/krawczyk.ts";
import { isUnboundedOn } from "../../../src/procedures/analysis/poles.ts";
import { enclosedIntegral } from "../../../src/procedures/analysis/quadrature.ts";
import { isolatedZeros } from "../../../src/procedures/analysis/zeros.ts";
import { parseText as parse } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

const ballOf = (text) => encloseReal(parse(text), NO_VARIABLES, 256).ball;
const on = (text, from, to) => [parse(text), "x", parse(from), parse(to)];

describe("Taylor coefficients", () => {
  it.each([
    ["tan(x)", 5, 2, 15],
    ["x/sin(x)", 4, 7, 360],
    ["x/(exp(x) - 1)", 4, -1, 720],
    ["1/x - cot(x)", 3, 1, 45],
    ["Si(x)", 5, 1, 600],
    ["(1 + x)^x", 4, 5, 6],
    ["arcsin(x)", 5, 3, 40],
  ])("%s has at 0 for power %i the coefficient %i/%i", (text, k, top, bottom) => {
    const curve = new Curve(...on(text, "-1", "1"));
    const expected = Ball.fromRational(Rational.of(top, bottom), 200);
    const atZero = curve.precise(curve.expr, Ball.ZERO, Ball.ONE, 64).at(k);
    expect(atZero.contains(expected) && atZero.accuracy).toBeGreaterThan(45);

    const nearby = curve
      .rough(curve.expr, Ball.UNIT.scaled(-8), 64)
      .at(k)
      .scaled(8 * k);
    expect(nearby.isFinite && nearby.contains(expected)).toBe(true);
  });

  it("has none where a derivative does not exist", () => {
    const curve = new Curve(...on("x*sqrt(x)", "0", "1"));
    expect(curve.precise(curve.expr, Ball.ZERO, Ball.ONE, 64).at(2).isFinite).toBe(false);
  });
});

describe("quadrature", () => {
  const integral = (text, from, to, options) =>
    enclosedIntegral(...on(text, from, to), { milliseconds: 60_000, ...options })?.claim;

  it.each([
    ["exp(-x^2)", "0", "1", "sqrt(pi)*erf(1)/2"],
    ["3/(5 - 4*cos(x))", "0", "2*pi", "2*pi"],
    ["sin(x)/x", "-10", "pi", "Si(10) + Si(pi)"],
    ["1/x - cot(x)", "0", "1", "-ln(sin(1))"],
    ["sqrt(sin(x))", "0", "pi", "sqrt(pi)*gamma(3/4)/gamma(5/4)"],
    ["x*ln(x)", "0", "1", "-1/4"],
    ["floor(x^2)", "0", "2", "5 - sqrt(2) - sqrt(3)"],
    ["abs(sin(x))", "0", "10", "7 + cos(10)"],
    ["abs(x)/x", "2", "-1", "-1"],
    ["exp(-10^12*(x - 1/3)^2)", "0", "1", "sqrt(pi)/10^6"],
    ["1/(x^2 + 10^-30)", "-1", "1", "2*10^15*arctan(10^15)"],
    ["exp(x)", "0", "1000", "exp(1000) - 1"],
    ["sin(x) + 10^-12", "-1", "1", "2*10^-12"],
  ])("encloses %s from %s to %s", (text, from, to, value) => {
    const { ball, of } = integral(text, from, to);
    expect(ball.overlaps(ballOf(value))).toBe(true);
    expect(ball.accuracy).toBeGreaterThan(50);
    const [integrand, , ...ends] = on(text, from, to);
    expect(of.args).toEqual([integrand, ...ends]);
  });

  // From FLINT's examples/integrals.c.
  it.each([
    ["sech(10*x - 2)^2 + sech(100*x - 40)^4 + sech(1000*x - 600)^6", "1", 0.2108027355],
    ["sin(x + exp(x))", "8", 0.3474001727],
  ])("is not fooled by %s", (text, to, value) => {
    const close = expect.closeTo(value, 10);
    expect(integral(text, "0", to, { digits: 12 }).ball.toDoubles()).toEqual([close, close]);
  });

  it("goes to many digits", () => {
    const { ball } = integral("4/(1 + x^2)", "0", "1", { digits: 60 });
    expect(ball.overlaps(ballOf("pi")) && ball.accuracy).toBeGreaterThan(200);
  });

  it.each(["1/x", "1/x^2", "sqrt(x)", "tan(2*x)", "x*y", "1 provided x < 1/2"])(
    "has no bound for %s",
    (text) => {
      expect(integral(text, "-1", "1")).toBeUndefined();
    },
  );
});

describe("zeros", () => {
  const shown = ({ exact, enclose }) => (exact ? toText(exact) : enclose(64).toNumber().toFixed(9));

  it.each([
    ["cos(x) - x", "-10", "10", ["0.739085133"]],
    ["sin(x)", "0", "2*pi", ["0", "pi", "2*pi"]],
    ["sin(x)/x", "-4", "4", ["-pi", "pi"]],
    ["tan(x) - x", "-2", "8", ["0", "4.493409458", "7.725251837"]],
    ["cos(x) - 1", "-1", "7", ["0", "2*pi"]],
    ["ln(x) - x + 2", "-1", "10", ["0.158594340", "3.146193221"]],
    ["x^2 - 2*x + 1 + 10^-40", "0", "2", []],
  ])("finds all of %s from %s to %s", (text, from, to, expected) => {
    const { zeros, undecided } = isolatedZeros(...on(text, from, to)).claim;
    expect(zeros.map(shown)).toEqual(expected);
    expect(undecided).toEqual([]);
  });

  it("parts zeros that are 1e-22 apart, and refines them", () => {
    const { zeros, undecided } = isolatedZeros(...on("x^20 - 2*(100*x - 1)^2", "-2", "2")).claim;
    expect([zeros.length, undecided.length]).toEqual([4, 0]);
    const gap = zeros[2].enclose(300).sub(zeros[1].enclose(300), 300);
    expect(gap.toNumber() * 1e22).toBeCloseTo(Math.SQRT2, 6);
    expect(gap.accuracy).toBeGreaterThan(200);
  });

  it("says where it could not decide", () => {
    const { undecided } = isolatedZeros(...on("sin(1/x)", "0", "1")).claim;
    expect(undecided[0].hasZero).toBe(true);
  });
});

describe("the Krawczyk test", () => {
  const circleAndLine = [parse("x^2 + y^2 - 4"), parse("x - y")];

  it("certifies a simple solution", () => {
    const box = certifySolution(circleAndLine, ["x", "y"], [1.3, 1.5], 100);
    for (const ball of box)
      expect(ball.overlaps(ballOf("sqrt(2)")) && ball.accuracy).toBeGreaterThan(100);
  });

  it.each([
    ["x^2 + 10^-60", 1e-9],
    ["x^2", 1e-9],
    ["x^2/x", 1e-9],
    ["x + sign(x)*10^-60 + 10^-70", 1e-9],
  ])("refuses %s near %d", (text, guess) => {
    expect(certifySolution([parse(text)], ["x"], [guess], 53)).toBeUndefined();
  });

  it("accepts a box with one solution, and not one with two or none", () => {
    const test = (lo, hi) =>
      hasExactlyOneZero(circleAndLine, ["x", "y"], [Ball.between(lo, hi), Ball.between(lo, hi)]);
    expect([test(1.3, 1.5), test(-2, 2.5), test(1.5, 1.6)]).toEqual([true, false, false]);
  });
});

describe("poles", () => {
  const isUnbounded = (text, from, to) => {
    const curve = new Curve(...on(text, from, to));
    return isUnboundedOn(curve, curve.span);
  };

  it.each([
    "1/(3*x - 1)",
    "ln(x)",
    "1/sqrt(x)",
    "sin(x)/x^2",
    "1/(5*x^2 - 1)^2",
    "gamma(x/3)",
    "exp(1/x)",
  ])("shows that %s is unbounded", (text) => expect(isUnbounded(text, "0", "1/2")).toBe(true));

  it.each([
    "x/sin(x)",
    "1/x - cot(x)",
    "x*ln(x)",
    "exp(-1/x)",
    "1/(x^2 + 10^-99)",
    "ln(-x)",
    "1/x + sqrt(x - 1/4)",
    "1/(x - x)",
    "1/(1/x)",
  ])("does not say so of %s", (text) => expect(isUnbounded(text, "0", "1/2")).toBe(false));
});
