import { describe, expect, it } from "vitest";
import { Unsupported } from "../../../src/base/errors.ts";
import { canonical } from "../../../src/expr/canonical.ts";
import { Ball } from "../../../src/kernel/ball/ball.ts";
import { enclose, NO_VARIABLES } from "../../../src/kernel/enclosure/enclose.ts";
import { convergenceOf } from "../../../src/procedures/integrals/convergence.ts";
import { byAntiderivative } from "../../../src/procedures/integrals/fundamental.ts";
import { encloseEnd } from "../../../src/procedures/integrals/growth.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const tidy = (text) => canonical(parseText(text));
const ballOf = (expr) => enclose(expr, NO_VARIABLES, 64).ball.re;
const integral = (integrand, from, to) => ({
  integrand: parseText(integrand),
  variable: "x",
  from: tidy(from),
  to: tidy(to),
  assume: [],
});

describe("the fundamental theorem", () => {
  const using = (antiderivative, ...problem) =>
    byAntiderivative(integral(...problem), () => [
      { antiderivative: tidy(antiderivative), conditions: [] },
    ]);

  it.each([
    ["x^3/3 + x/10^30", "x^2", "0", "1"],
    ["-sin(x)", "cos(x)", "0", "1"],
    ["x^2/2", "abs(x)", "-1", "1"],
  ])("refuses %s as an antiderivative of %s", (...given) => {
    expect(() => using(...given)).toThrow(Unsupported);
  });

  it.each([
    ["2*arctan(3*tan(x/2))", "3/(5 - 4*cos(x))", "0", "2*pi", 2 * Math.PI],
    ["-arctan(1/x)", "1/(1 + x^2)", "-1", "1", Math.PI / 2],
    ["x + 5*floor(x)", "1", "1/2", "3", 2.5],
    ["x + sign(x - 1/3)", "1", "0", "1", 1],
  ])("is not misled by the jumps of %s", (antiderivative, integrand, from, to, value) => {
    const found = using(antiderivative, integrand, from, to);
    expect(ballOf(found.claim.value).toNumber()).toBeCloseTo(value, 12);
  });

  it("does not step over a pole", () => {
    expect(using("-1/x", "1/x^2", "-1", "1").kind).toBe("diverges");
  });
});

it.each([
  ["sin(x)/sqrt(x)", "converges"],
  ["x*sin(x^3)", "converges"],
  ["x^2*sin(x^3)", "diverges"],
  ["cos(x)^2/sqrt(x)", "diverges"],
  ["1/(x*ln(x + 1)^2)", "converges"],
  ["1/(x*ln(x + 1))", "diverges"],
])("the integral of %s up to infinity %s", (integrand, kind) => {
  expect(convergenceOf(integral(integrand, "1", "inf")).kind).toBe(kind);
});

describe("the bound on an improper end", () => {
  it.each([
    ["1/(1 + x^2)", true, "arctan(1/16)"],
    ["x^3*exp(-x)", true, "4966*exp(-16)"],
    ["-ln(x)/x^2", true, "-(1 + ln(16))/16"],
    ["ln(x)", false, "-(1 + ln(16))/16"],
    ["cos(x)/sqrt(sin(x))", false, "2*sqrt(sin(1/16))"],
  ])("holds that of %s", (f, isFar, exact) => {
    const bound = encloseEnd(tidy(f), "x", isFar, 4);
    expect(bound.abs().isBelow(Ball.of(4))).toBe(true);
    expect(bound.overlaps(ballOf(tidy(exact)))).toBe(true);
  });

  it.each([
    ["1/x", true],
    ["1/(x - 100)^2", true],
    ["exp(x/10^9)/x^5", true],
    ["1/sin(x)", false],
  ])("is not given for %s", (f, isFar) => {
    expect(encloseEnd(tidy(f), "x", isFar, 4)).toBeUndefined();
  });
});
