import { expect, test } from "vitest";
import { FUNCTION_NAMES, FUNCTIONS } from "../../src/expr/functions.ts";
import { isHigher } from "../../src/expr/higher/names.ts";
import { Rational } from "../../src/expr/rational.ts";
import { differentiate } from "../../src/kernel/derivative.ts";
import { realConditions } from "../../src/kernel/domain.ts";
import { decide, enclose } from "../../src/kernel/enclosure/enclose.ts";
import { checkAntiderivative } from "../../src/procedures/integrals/antiderivative.ts";
import { parseText } from "../../src/syntax/parse.ts";

const WITH_MORE_ARGUMENTS = {
  min: "min(x, 1 - x)",
  max: "max(x, 1 - x)",
  mod: "mod(7*x, x + 3)",
  binomial: "binomial(x + 5, x/2)",
  atan2: "atan2(x, 1 - x)",
  polylog: "polylog(3, x)",
  polygamma: "polygamma(2, x)",
  besselj: "besselj(7/3, x)",
  bessely: "bessely(7/3, x)",
  besseli: "besseli(7/3, x)",
  besselk: "besselk(7/3, x)",
  gammainc: "gammainc(7/3, x)",
  gammaincinv: "gammaincinv(7/3, x)",
  hyp1f1: "hyp1f1(1/3, 5/2, x)",
  betainc: "betainc(1/3, 5/2, x)",
  betaincinv: "betaincinv(1/3, 5/2, x)",
  hyp2f1: "hyp2f1(1/3, 2, 7/2, x)",
  legendre: "legendre(5, x)",
  chebyshevt: "chebyshevt(5, x)",
  hermite: "hermite(5, x)",
  laguerre: "laguerre(5, x)",
};
const WITHOUT_DERIVATIVE = ["gcd", "lcm", "zeta", "bernoulli"];
const POINTS = [Rational.of(3, 7), Rational.of(23, 11), Rational.of(-5, 13), Rational.of(-46, 17)];
const STEP = Rational.of(1n, 10n ** 12n);

const callOf = (name) =>
  parseText(
    FUNCTIONS[name].arity[0] === 1 && !WITH_MORE_ARGUMENTS[name]
      ? `${name}(x)`
      : WITH_MORE_ARGUMENTS[name],
  );
const valueAt = (expr, x) => enclose(expr, new Map([["x", x]]), 128);

test.each(FUNCTION_NAMES.filter((name) => !WITHOUT_DERIVATIVE.includes(name)))(
  "the derivative of %s matches a difference quotient, on branch cuts too",
  (name) => {
    const f = callOf(name);
    const slope = differentiate(f, "x");
    // The higher functions are enclosed only where they are real.
    const points = POINTS.filter((x) => !isHigher(name) || valueAt(f, x).real === "everywhere");
    expect(points.length).toBeGreaterThan(0);
    for (const x of points) {
      const [above, below] = [x.add(STEP), x.sub(STEP)].map((near) => valueAt(f, near).ball);
      const rise = above.sub(below, 128);
      const { ball } = valueAt(slope, x);
      for (const part of ["re", "im"]) {
        const quotient = rise[part].toNumber() / (2 * STEP.toNumber());
        expect(Math.abs(quotient - ball[part].toNumber())).toBeLessThan(
          1e-9 * (1 + Math.abs(quotient)),
        );
      }
    }
  },
);

test.each(FUNCTION_NAMES)("the conditions of %s hold exactly where it is real", (name) => {
  const f = callOf(name);
  for (const x of [...POINTS, ...[-2, -1, 0, 1, 2].map((whole) => Rational.of(whole))]) {
    const holds = realConditions(f).every((condition) =>
      decide(condition, new Map([["x", x]]), 128),
    );
    expect(valueAt(f, x).real, `at ${x}`).not.toBe(holds ? "nowhere" : "everywhere");
  }
});

function check(candidate, integrand, ...assume) {
  const verdict = checkAntiderivative(
    parseText(candidate),
    parseText(integrand),
    "x",
    assume.map((text) => parseText(text)),
  );
  return verdict.level ?? verdict;
}

test.each([
  ["ln(abs(x))", "1/x"],
  ["ln(x)", "1/x"],
  ["x*abs(x)/2", "abs(x)"],
  ["ln(abs(sec(x) + tan(x)))", "sec(x)"],
  ["ln(abs(x + sqrt(x^2 - 1)))", "1/sqrt(x^2 - 1)"],
  ["arcsin(x/a)", "1/sqrt(a^2 - x^2)", "a > 0"],
  ["x^(n + 1)/(n + 1)", "x^n"],
  ["arcsec(abs(x))", "1/(x*sqrt(x^2 - 1))"],
  ["-sqrt(2)*cos(x)*sign(sin(x))", "sqrt(1 - cos(2*x))"],
])("%s is proved an antiderivative of %s", (...row) => {
  expect(check(...row)).toBe("proved");
});

test.each([
  ["x^2/2", "abs(x)"],
  ["arccosh(x)", "1/sqrt(x^2 - 1)"],
  ["arcsin(x/a)", "1/sqrt(a^2 - x^2)"],
  ["-sqrt(2)*cos(x)", "sqrt(1 - cos(2*x))"],
  ["sin(x) + x/10^30", "cos(x)"],
  ["1000*x - x^2/2", "abs(x - 1000)"],
  ["x + 1/(sin(x)^2 + cos(x)^2 - 1)", "1"],
])("%s is refuted as an antiderivative of %s", (...row) => {
  expect(check(...row)).toBe("refuted");
});
