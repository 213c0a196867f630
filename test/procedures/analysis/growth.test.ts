import { expect, it } from "vitest";
import { Unsupported } from "../../../src/base/errors.ts";
import { canonical } from "../../../src/expr/canonical.ts";
import { Rational } from "../../../src/expr/rational.ts";
import { sym } from "../../../src/expr/tree.ts";
import { encloseReal } from "../../../src/kernel/enclosure/enclose.ts";
import { GrowthBounds } from "../../../src/procedures/analysis/growth.ts";
import { envelopeOf } from "../../../src/procedures/sums/envelope.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const tidy = (text) => canonical(parseText(text));
const valueAt = (text, x) => encloseReal(parseText(text), new Map([["x", x]]), 600).ball;
const STEPS = [1, 1.5, 2, 7, 30, 500].map((times) => Rational.of(2 * times, 2));

it.each([
  ["infinity", "x^2 - 3*x + 1"],
  ["infinity", "(x + 1)/(x^3 - 2)"],
  ["infinity", "ln(x)^9/x"],
  ["infinity", "x/ln(x)^9"],
  ["infinity", "x^3*exp(-x) + sin(x)/x"],
  ["infinity", "ln(1 + 1/x) - 1/x"],
  ["infinity", "arctan(1/sqrt(x))*tan(1/x)"],
  ["infinity", "ln(x^2 + exp(x))"],
  ["infinity", "x^(-sqrt(2))*exp(-sqrt(x))"],
  ["infinity", "2^x - x"],
  ["zero", "(sin(x) - x)/x^(7/2)"],
  ["zero", "ln(x)*gamma(x)"],
  ["zero", "exp(-1/x)/x^3"],
  ["zero", "ln(1 + sqrt(x))*cot(x)"],
])("at %s, %s stays within its bounds", (end, text) => {
  const bounds = new GrowthBounds("x", end, 8n);
  const growth = bounds.of(tidy(text));
  const [c, p, q] = growth.size;
  const s = end === "zero" ? "(1/x)" : "x";
  for (const step of STEPS) {
    const far = step.mul(Rational.of(8));
    const x = end === "zero" ? Rational.ONE.div(far) : far;
    const share = valueAt(`(${text})/(exp((${c})*${s})*${s}^(${p})*ln(${s})^(${q}))`, x);
    expect(growth.ball.overlaps(share)).toBe(true);
    expect(bounds.valuesOf(growth).overlaps(valueAt(text, x))).toBe(true);
  }
});

it.each(["x^5/2^x", "3^x/x!", "binomial(2*x, x)/5^x", "1/x^x", "1/(2^x - 1)"])(
  "%s falls at least as its envelope says",
  (text) => {
    const { power, logPower, ball } = envelopeOf(tidy(text), sym("x"), 32n);
    expect(power.toNumber()).toBeLessThan(-1);
    for (const step of STEPS) {
      const share = `(${text})/(x^(${power})*ln(x)^(${logPower}))`;
      expect(ball.overlaps(valueAt(share, step.mul(Rational.of(32))))).toBe(true);
    }
  },
);

it.each(["sqrt(100 - x)", "1/(x - 100)", "tan(x)", "ln(sin(x))"])("refuses %s", (text) => {
  expect(() => new GrowthBounds("x", "infinity", 8n).of(tidy(text))).toThrow(Unsupported);
});
