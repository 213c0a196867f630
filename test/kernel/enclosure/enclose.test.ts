import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FUNCTION_NAMES, FUNCTIONS } from "../../../src/expr/functions.ts";
import { Rational } from "../../../src/expr/rational.ts";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import { ComplexBall } from "../../../src/kernel/ball/complex.ts";
import { decide, enclose, encloseReal } from "../../../src/kernel/enclosure/enclose.ts";
import { parseText as parse } from "../../../src/syntax/parse.ts";

const RUNS = { seed: 11, numRuns: 20 };

const FORMULAS = [
  ...FUNCTION_NAMES.filter((name) => FUNCTIONS[name].arity[0] === 1).map((name) => `${name}(x)`),
  ...["exp(x)", "x^y", "x^(-3)", "x^(3/2)", "x^(-1/3)", "mod(x, y)", "atan2(y, x)", "min(x, y)"],
  ...["binomial(x, y)", "binomial(x, 3)", "polygamma(2, x)", "lambertw(x, -1)", "x^2*ln(x)*y"],
  ...["polylog(2, x)", "polylog(-1, x)", "piecewise(sqrt(x) provided x < y, 1/x provided x > 1)"],
];

// Round numbers are where the poles, jumps and branch points are.
const place = fc.oneof(
  fc.integer({ min: -6, max: 6 }).map((n) => n / 2),
  fc.integer({ min: -4000, max: 4000 }).map((n) => n / 1001),
  fc.integer({ min: -400, max: 400 }).map((n) => n / 3),
);
const reach = fc.constantFrom(0, 0, 1e-12, 1e-3, 0.5, 1, 7, Number.POSITIVE_INFINITY);
const around = fc.tuple(place, reach, reach).map(([x, below, above]) => ({
  ball: Ball.between(x - below, x + above),
  member: Ball.of(x),
}));
const aroundComplex = fc.tuple(around, around).map(([re, im]) => ({
  ball: new ComplexBall(re.ball, im.ball),
  member: new ComplexBall(re.member, im.member),
}));

const pointOf = (x, y) => new Map(Object.entries({ x, y }));
const agree = (wide, narrow) => wide === "perhaps" || narrow === "perhaps" || wide === narrow;

describe.each(FORMULAS)("%s", (text) => {
  const expr = parse(text);

  it("holds its real values on a wide ball", () => {
    const property = fc.property(around, around, (x, y) => {
      const wide = encloseReal(expr, pointOf(x.ball, y.ball), 40);
      const narrow = encloseReal(expr, pointOf(x.member, y.member), 80);
      const holds = narrow.real !== "everywhere" || wide.ball.overlaps(narrow.ball);
      return holds && agree(wide.real, narrow.real);
    });
    fc.assert(property, RUNS);
  });

  it("holds its complex values on a wide ball", () => {
    const either = fc.oneof(around, aroundComplex);
    const property = fc.property(either, either, (x, y) => {
      const wide = enclose(expr, pointOf(x.ball, y.ball), 40);
      const narrow = enclose(expr, pointOf(x.member, y.member), 80);
      const holds = wide.ball.re.overlaps(narrow.ball.re) && wide.ball.im.overlaps(narrow.ball.im);
      const flagsAgree = agree(wide.defined, narrow.defined) && agree(wide.real, narrow.real);
      return flagsAgree && (narrow.defined !== "everywhere" || holds);
    });
    fc.assert(property, RUNS);
  });
});

it.each([
  ["x^2", -1, 2, "everywhere", 0, 4],
  ["abs(x)", -3, 2, "everywhere", 0, 3],
  ["sqrt(x)", -1, 4, "perhaps", 0, 2],
  ["sin(x)", 0, 3, "everywhere", 0, 1],
  ["cosh(x)", -1, 2, "everywhere", 1, Math.cosh(2)],
  ["gamma(x)", 1, 4, "everywhere", 0.8856031944, 6],
  ["arctan(x)", 0, Number.POSITIVE_INFINITY, "everywhere", 0, Math.PI / 2],
  ["x*ln(x)", 0, 0.25, "perhaps", Math.log(0.25) / 4, 0],
])("keeps %s tight from %d to %d", (text, from, to, real, lo, hi) => {
  const found = encloseReal(parse(text), pointOf(Ball.between(from, to)), 64);
  expect(found.real).toBe(real);
  expect(found.ball.toDoubles()).toEqual([expect.closeTo(lo, 9), expect.closeTo(hi, 9)]);
});

it("tells a real value from one that is real in every part", () => {
  const found = enclose(parse("sqrt(x)^2"), pointOf(Rational.of(-4)), 64);
  expect(found).toMatchObject({ defined: "everywhere", real: "nowhere" });
  expect(found.ball.isReal && found.ball.re.toNumber()).toBe(-4);
});

it.each([
  ["3*x = 1", true],
  ["x < inf and x > -inf", true],
  ["3*x in ZZ xor x in ZZ", true],
  ["sqrt(-x) != 5", false],
  ["not (ln(-x) < 5)", true],
  ["1/(3*x - 1) > 0 or x > 1", false],
  ["sin(x)^2 + cos(x)^2 = 1", undefined],
  ["pi*x in QQ", undefined],
  ["x > 1 implies y > 0", true],
])("decides %s at 1/3", (text, expected) => {
  expect(decide(parse(text), pointOf(Rational.of(1, 3)), 64)).toBe(expected);
});

it("reads equations over the complex numbers when asked", () => {
  expect(decide(parse("sqrt(x) = 2*i"), pointOf(Rational.of(-4)), 64, "complex")).toBe(true);
  expect(decide(parse("sqrt(x) < 3"), pointOf(Rational.of(-4)), 64, "complex")).toBe(false);
});
