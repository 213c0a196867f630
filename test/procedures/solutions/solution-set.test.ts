import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Unsupported } from "../../../src/base/errors.ts";
import { onlyPoint } from "../../../src/procedures/solutions/chart.ts";
import { Point } from "../../../src/procedures/solutions/point.ts";
import { singularPoints } from "../../../src/procedures/solutions/singular.ts";
import { realSolutions } from "../../../src/procedures/solutions/solution-set.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const { PI, E, log, sqrt, asin } = Math;
const numberOf = (point) => point.ball().toNumber();
const partsOf = (text) => realSolutions(parseText(text), "x").claim.parts;
const near = (values) => values.map((value) => expect.closeTo(value, 9));

/** The points of a set from -7 to 7, with families written out. */
function pointsOf(text) {
  return partsOf(text)
    .flatMap((part) => {
      const first = numberOf(onlyPoint(part));
      if (!part.repeat) return first;
      const step = numberOf(Point.exact(part.repeat.step));
      const counts = Array.from({ length: 61 }, (_, k) => k - (part.repeat.bothWays ? 30 : 0));
      return counts.map((k) => first + k * step).filter((x) => Math.abs(x) < 7);
    })
    .sort((a, b) => a - b);
}

function intervalsOf(text) {
  const end = (at, missing) => (at ? Number(numberOf(at.at).toFixed(4)) : missing);
  return partsOf(text)
    .map(
      ({ from, to }) =>
        `${from?.included ? "[" : "("}${end(from, "-inf")}, ${end(to, "inf")}${to?.included ? "]" : ")"}`,
    )
    .join(" ");
}

describe("equations", () => {
  it.each([
    ["(x^2 - 1)/(x - 1) = 2", []],
    ["(x - 1)^2 + 10^(-40) = 0", []],
    ["sqrt(x + 2) = x", [2]],
    ["sqrt(x)^2 = -1", []],
    ["sqrt(2*x + 3) - sqrt(x + 1) = 1", [-1, 3]],
    ["cbrt(x + 1) + cbrt(x - 1) = cbrt(5*x)", [-sqrt(5) / 2, 0, sqrt(5) / 2]],
    ["x^2 - (sqrt(2) + sqrt(3))*x + sqrt(6) = 0", [sqrt(2), sqrt(3)]],
    ["abs(abs(x) - 2) = 1", [-3, -1, 1, 3]],
    ["floor(x) = x/2", [0]],
    ["piecewise(x provided x < 0, x - 3) = -1", [-1, 2]],
    ["9^x - 6^x = 2*4^x", [log(2) / log(1.5)]],
    ["2^x + 3^x = 5", [1]],
    ["cosh(x) + 2*sinh(x) = 1", [0]],
    ["log10(x) + log10(x - 3) = 1", [5]],
    ["ln(x)^2 - ln(x^2) = 3", [1 / E, E ** 3]],
    ["x^x = 1/4", [-2]],
    ["exp(x) = x + 1", [0]],
    ["2^x = x^2", [-0.766664695962123, 2, 4]],
    ["cos(x) = x", [0.739085133215161]],
    ["(cos(x) - x)^2 = 0", [0.739085133215161]],
    ["tan(x) = x and 0 <= x < 5", [0, 4.493409457909064]],
    ["arctan(2*x) + arctan(3*x) = pi/4", [1 / 6]],
    ["arccot(x) = -pi/4", [-1]],
    ["sin(x)/x = 0", [-2 * PI, -PI, PI, 2 * PI]],
    ["(x - 1)*cos(x) = 0 and x > 0", [1, PI / 2, (3 * PI) / 2]],
    ["sin(x) = 1/3 and -4 < x < 1", [-PI - asin(1 / 3), asin(1 / 3)]],
    ["sin(x) + cos(x) = -1 and 0 <= x < 2*pi", [PI, (3 * PI) / 2]],
    ["tan(x)*cos(x) = 1", []],
    ["sin(1/x) = 0 and 0.15 < x < 1", [1 / (2 * PI), 1 / PI]],
    ["x in ZZ and x^2 < 3", [-1, 0, 1]],
    ["x in ZZ and factorial(x) = 120", [5]],
    ["(x^2 - 2)*(2*x - 1) = 0 and x in QQ", [0.5]],
    ["atan2(1, x - 5) = pi/2", [5]],
    ["sqrt(x) = 2*sin(x)", [0, 0.255512327649307, 2.28476139001907]],
    ["x*ln(x)^2 = cos(x)", [1.40644892973497]],
    ["x^(10^9 + 1) = -1", [-1]],
    ["(x + 1)^(10^30) = 1", [-2, 0]],
    ["cos(x)*(sech(x - 3) - 1) = 0 and x > 0", [PI / 2, 3, (3 * PI) / 2]],
  ])("%s", (text, roots) => expect(pointsOf(text)).toEqual(near(roots)));

  it("keeps two roots apart that differ in the 22nd place", () => {
    expect(partsOf("x^20 - 2*(100*x - 1)^2 = 0")).toHaveLength(4);
  });

  it("merges families that interleave", () => {
    const [family, ...others] = partsOf("2*cos(x)^2 - cos(x) - 1 = 0");
    expect(others).toEqual([]);
    expect(numberOf(Point.exact(family.repeat.step))).toBeCloseTo((2 * PI) / 3);
  });

  it("sees a factor end the repeats, though it is never positive", () => {
    expect(intervalsOf("sin(x)*min(x - 50, 0) = 0")).toContain("[50, inf)");
  });

  it("calls a root with no closed form bounded, not proved", () => {
    expect(realSolutions(parseText("cos(x) = x"), "x").level).toBe("bounded");
  });

  it.each(["tan(x) = x", "sin(1/x) = 0", "(-2)^x > 0", "x in QQ", "x > max(1, -inf)"])(
    "does not claim to know all of %s",
    (text) => {
      expect(() => partsOf(text)).toThrow(Unsupported);
    },
  );

  it("gives the roots that an equation was built from, and no others", () => {
    const disguises = [
      (root) => `(x - ${root})`,
      (root) => `(2^x - 2^${root})`,
      (root) => `(ln(x + 10) - ln(${root} + 10))`,
      (root) => `(sqrt(x + 9) - sqrt(${root} + 9))`,
      (root) => `(arctan(x) - arctan(${root}))`,
      (root) => `(abs(x - ${root})*(x^2 + 1))`,
    ];
    const factor = fc.tuple(fc.integer({ min: -16, max: 16 }), fc.constantFrom(...disguises));
    const built = fc.property(
      fc.array(factor, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: -4, max: 4 }),
      (factors, hole) => {
        const product = factors.map(([halves, disguise]) => disguise(`(${halves}/2)`)).join("*");
        const roots = [...new Set(factors.map(([halves]) => halves / 2))].filter(
          (root) => root !== hole,
        );
        expect(pointsOf(`${product}/(x - (${hole})) = 0`)).toEqual(
          near(roots.sort((a, b) => a - b)),
        );
      },
    );
    fc.assert(built, { seed: 4, numRuns: 60 });
  });
});

describe("inequalities and identities", () => {
  it.each([
    ["x^2*(x - 3) >= 0", "[0, 0] [3, inf)"],
    ["1/x < 1", "(-inf, 0) (1, inf)"],
    ["not (sqrt(x) < 2)", "(-inf, 0) [4, inf)"],
    ["sqrt(x^2) = -x", "(-inf, 0]"],
    ["sqrt(x + 2*sqrt(x - 1)) + sqrt(x - 2*sqrt(x - 1)) = 2", "[1, 2]"],
    ["ln(x^2) = 2*ln(x)", "(0, inf)"],
    ["arctan(x) + arctan(1/x) = pi/2", "(0, inf)"],
    ["exp(x) > x + 1", "(-inf, 0) (0, inf)"],
    ["cosh(x) > x", "(-inf, inf)"],
    ["(1/2)^x > 8", "(-inf, -3)"],
    ["x^x > 4 and x > 0", "(2, inf)"],
    ["round(x) = -1", "(-1.5, -0.5]"],
    ["sin(x) >= 1/2", "[0.5236, 2.618]"],
    ["x > 0 xor x > 1", "(0, 1]"],
    ["atan2(x^2 + 1, x - 5) > pi/2", "(-inf, 5)"],
    ["arg(x - 3) > 1", "(-inf, 3)"],
    ["sin(x)*min(x - 50, 0) = 0 and x > 48", "[50, inf)"],
  ])("%s", (text, set) => expect(intervalsOf(text)).toBe(set));
});

it("lists the poles, kinks, jumps and branch points in a range", () => {
  const expr = parseText("tan(x) + abs(x - 1/2) + floor(x/2) + sqrt(3 - x)");
  const points = singularPoints(expr, "x", parseText("0"), parseText("3"));
  expect(points.map(numberOf)).toEqual(near([0, 0.5, PI / 2, 2, 3]));
});
