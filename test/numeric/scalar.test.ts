import { describe, expect, it } from "vitest";
import { factorLu } from "../../src/numeric/lu.ts";
import { minimizeScalar } from "../../src/numeric/minimize.ts";
import { brentRoot } from "../../src/numeric/roots.ts";
import { binomial, erf, erfc, gamma, lambertw } from "../../src/numeric/special.ts";

describe("brentRoot", () => {
  it("finds smooth, flat and steep roots", () => {
    expect(brentRoot((x) => x * x - 2, 0, 2)).toBeCloseTo(Math.SQRT2, 14);
    expect(brentRoot((x) => (x - 1) ** 9, -3, 2)).toBeCloseTo(1, 14);
    expect(brentRoot((x) => Math.cbrt(x), 5, -1)).toBeCloseTo(0, 100);
  });

  it("needs few evaluations on a smooth function", () => {
    let calls = 0;
    const counted = (x) => {
      calls++;
      return Math.cos(x) - x;
    };
    expect(brentRoot(counted, 0, 1)).toBeCloseTo(0.7390851332151607, 15);
    expect(calls).toBeLessThan(12);
  });

  it("refuses ends of one sign, and NaN", () => {
    expect(brentRoot((x) => x * x + 1, -1, 1)).toBeUndefined();
    expect(brentRoot(Math.log, -1, 2)).toBeUndefined();
  });
});

it("minimizeScalar finds smooth minima and kinks", () => {
  expect(minimizeScalar(Math.cos, 2, 5).at).toBeCloseTo(Math.PI, 7);
  expect(minimizeScalar((x) => Math.abs(x - 0.3), 0, 1).at).toBeCloseTo(0.3, 14);
});

it("factorLu pivots, and refuses a singular matrix", () => {
  const vector = Float64Array.of(7, 6, 13);
  factorLu(Float64Array.of(0, 2, 1, 1, 1, 1, 2, 1, 3), 3)(vector);
  for (const [k, x] of [1, 2, 3].entries()) expect(vector[k]).toBeCloseTo(x, 13);
  expect(factorLu(Float64Array.of(1, 2, 2, 4), 2)).toBeUndefined();
});

it.each([
  [gamma(0.5), Math.sqrt(Math.PI)],
  [gamma(-1.5), (4 * Math.sqrt(Math.PI)) / 3],
  [gamma(11), 3628800],
  [binomial(50, 25), 126410606437752],
  [binomial(1, 0.5), 4 / Math.PI],
  [erf(1), 0.8427007929497149],
  [erf(-2), -0.9953222650189527],
  [erfc(5), 1.5374597944280349e-12],
  [lambertw(1), 0.5671432904097838],
  [lambertw(5 * Math.exp(5)), 5],
  [lambertw(-0.5 * Math.exp(-0.5)), -0.5],
  [lambertw(-3 * Math.exp(-3), -1), -3],
])("special value %d is %d", (actual, expected) => {
  expect(actual / expected).toBeCloseTo(1, 13);
});
