// Series and limits are trusted code, so they are compared here with ball arithmetic, which
// shares none of it, very close to the point.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ifSupported } from "../../../src/base/errors.ts";
import { infiniteSign } from "../../../src/expr/inspect.ts";
import { Rational } from "../../../src/expr/rational.ts";
import { enclose } from "../../../src/kernel/enclosure/enclose.ts";
import { rawDifference } from "../../../src/kernel/equality/constants.ts";
import { convergenceOfIntegral } from "../../../src/procedures/limits/behaviour.ts";
import { provedLimit } from "../../../src/procedures/limits/limit.ts";
import { provedSeries } from "../../../src/procedures/series/series.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

const FUNCTIONS = `sin cos tan sec sinh tanh coth arcsin arccos arctan arccot arcsec arcsinh arccosh
  arctanh erf erfc Ei Si Ci Shi Chi li fresnels fresnelc lambertw digamma gamma abs floor cbrt sqrt
  exp ln`.split(/\s+/);

const leaf = fc.constantFrom("x", "1/x", "2*x", "x^2", "1 + x", "1 - x", "-x", "x + 1/2", "x - 2");
const applied = (inner) =>
  fc.tuple(fc.constantFrom(...FUNCTIONS), inner).map(([f, u]) => `${f}(${u})`);
const joined = fc
  .tuple(applied(leaf), fc.constantFrom("+", "-", "*", "/"), fc.oneof(leaf, applied(leaf)))
  .map(([a, op, b]) => `${a} ${op} (${b})`);
const cases = fc.sample(
  fc.tuple(fc.oneof(applied(applied(leaf)), joined), fc.constantFrom("0", "1", "inf")),
  {
    seed: 7,
    numRuns: 200,
  },
);

/** The ball at a distance of about 2^−closeness, unless it is of no use. */
function near(expr, to, side, closeness) {
  const far = Rational.of(2).pow(closeness).add(Rational.of(1, 7));
  const x = to === "inf" ? far : Rational.of(Number(to)).add(Rational.of(side).div(far));
  const { defined, ball } = enclose(expr, new Map([["x", x]]), 8 * closeness);
  return defined === "everywhere" && ball.isFinite ? ball : undefined;
}

it("leaves a remainder of higher order than the degree", () => {
  let compared = 0;
  for (const [text, to] of cases) {
    const expr = parseText(text);
    const series = ifSupported(
      () => provedSeries(expr, { variable: "x", to: parseText(to) }, Rational.of(3)).claim,
    );
    if (!series || (to === "inf" && toText(series.result).includes("exp("))) continue;

    const error = near(
      rawDifference(expr, series.result),
      to,
      series.onlyWhere?.op === ">" ? 1 : -1,
      60,
    );
    if (!error) continue;
    expect(error.top, `${text} at ${to}`).toBeLessThan(-3 * 60);
    compared++;
  }
  expect(compared).toBeGreaterThan(100);
});

it("finds limits that the values approach", () => {
  let compared = 0;
  for (const [text, to] of cases) {
    const expr = parseText(text);
    for (const { side, value } of ifSupported(
      () => provedLimit(expr, { variable: "x", to: parseText(to) }).claim,
    )?.sides ?? []) {
      if (!value) continue;
      const direction = infiniteSign(value);
      const watched = direction ? expr : rawDifference(expr, value);
      const [early, late] = [near(watched, to, side, 16), near(watched, to, side, 100)];
      const isBlurred = late?.hasZero && late.top >= -20;
      if (!early || !late || isBlurred) continue;

      const approaches = direction
        ? direction > 0
          ? early.re.isBelow(late.re)
          : late.re.isBelow(early.re)
        : late.top < Math.max(-20, early.top, near(watched, to, side, 15)?.top ?? -20);
      expect(approaches, `${text} at ${to}`).toBe(true);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(150);
});

describe("comparison", () => {
  const approach = (to) => ({ variable: "x", to: parseText(to), side: 1 });

  it.each([
    ["1/sqrt(x)", "0", true],
    ["1/sin(x)", "0", false],
    ["sin(x)/x^2", "inf", true],
    ["(2 + sin(x))/x", "inf", false],
    ["1/(x*ln(x)*ln(ln(x)))", "inf", false],
    ["1/(x*ln(x)*ln(ln(x))^2)", "inf", true],
  ])("the integral of %s at %s converges: %s", (text, to, converges) => {
    expect(convergenceOfIntegral(parseText(text), approach(to)).converges).toBe(converges);
  });

  it("does not call a conditionally convergent integral divergent", () => {
    expect(
      ifSupported(() => convergenceOfIntegral(parseText("sin(x)/x"), approach("inf"))),
    ).toBeUndefined();
  });
});
