import { expect, it } from "vitest";
import { Rational } from "../../../src/expr/rational.ts";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import { approximate } from "../../../src/kernel/enclosure/approximate.ts";
import { enclose, NO_VARIABLES } from "../../../src/kernel/enclosure/enclose.ts";
import { parseText as parse } from "../../../src/syntax/parse.ts";
import MPMATH_VALUES from "./mpmath-values.json" with { type: "json" };

const ballOf = (text) => Ball.fromRational(Rational.fromDecimal(text), 200);

// Real and imaginary parts to 32 digits, from mpmath at 80.
it.each(Object.entries(MPMATH_VALUES))("encloses %s tightly", (text, parts) => {
  const { defined, ball } = enclose(parse(text), NO_VARIABLES, 96);
  const [re, im] = parts.map(ballOf);
  const size = re.abs().max(im.abs());

  expect(defined).toBe("everywhere");
  expect(re.widen(size.scaled(-100), 200).overlaps(ball.re)).toBe(true);
  expect(im.widen(size.scaled(-100), 200).overlaps(ball.im)).toBe(true);
  expect(Math.max(ball.re.width.top, ball.im.width.top)).toBeLessThan(size.top - 72);
});

it.each([
  ["exp(-10^9)", 15, "1.24953427192101e-434294482"],
  ["exp(pi*sqrt(163)) - 640320^3 - 744", 5, "-7.4993e-13"],
  ["(1 + exp(-1000)) - 1", 4, "5.076e-435"],
  ["(-8)^(1/3)", 4, "1.000 + 1.732*i"],
  ["sqrt(-4)", 4, "2*i"],
  ["ln(-1)", 4, "3.142*i"],
  ["1/3 + 1/6", 15, "0.5"],
  ["sqrt(2)^2/16", 2, "0.125"],
  ["floor(3*(1/3))", 5, "1"],
])("gives %s to %i digits", (text, digits, expected) => {
  const found = approximate(parse(text), digits);
  expect(found).toMatchObject({ kind: "digits", text: expected });
  expect(found.evidence.level).toBe("bounded");
});

it("reaches the Feynman point of pi", () => {
  expect(approximate(parse("pi"), 770).text).toMatch(/113499999984$/);
});

it("says what cannot be told from zero, without calling it zero", () => {
  expect(approximate(parse("sin(pi)"), 15).kind).toBe("tiny");
  expect(approximate(parse("exp(i*pi)"), 3)).toMatchObject({
    text: "-1.00",
    negligible: { part: "imaginary" },
  });
});

it.each([
  "1/(3*(1/3) - 1)",
  "ln(0)",
  "gamma(-2)",
  "zeta(1)",
  "arctan(i)",
  "floor(i)",
  "gcd(1/2, 2)",
  "0^(-1/2)",
])("finds that %s has no value", (text) =>
  expect(approximate(parse(text), 5).kind).toBe("undefined"),
);

it.each([
  "tan(pi/2)",
  "floor(sqrt(2)^2)",
  "exp(exp(exp(10)))",
  "sin(exp(10^9))",
  "x",
  "sum(1/k^2, k, 1, inf)",
  "polylog(1/2, 3)",
])("claims nothing of %s", (text) => expect(approximate(parse(text), 5).kind).toBe("unknown"));

// The last 20 of 1,200 digits, from Arb. At this length the series take their other paths.
it.each([
  ["zeta(3)", "09027138634689374168"],
  ["zeta(5/2)", "97333125915247740150"],
  ["gamma(1/3)", "26187108315116566095"],
  ["gamma(sqrt(2))", "45002875789159509246"],
  ["digamma(2/7)", "33190511656939348730"],
  ["lambertw(-1/3)", "38179772217237943285"],
  ["erfinv(1/2)", "90260721442933886110"],
  ["polylog(2,1/3)", "05658421650049357806"],
  ["besselj(1/2,1/3)", "60213724892877049964"],
])("gives %s to 1,200 digits", (text, ending) => {
  expect(approximate(parse(text), 1200).text.slice(-20)).toBe(ending);
});
