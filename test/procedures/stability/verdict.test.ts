import fc from "fast-check";
import { expect, test } from "vitest";
import { polynomialIn } from "../../../src/procedures/stability/transfer.ts";
import { judge, stableRange } from "../../../src/procedures/stability/verdict.ts";
import { treeOf } from "../../support/matrices.ts";

const verdictOn = (text, discrete = false) =>
  judge({ coefficients: polynomialIn(treeOf(text), "s"), discrete }).claim;

test.each([
  ["s^5 + 2s^4 + 2s^3 + 4s^2 + 11s + 10", "unstable", 2],
  ["s^5 + 7s^4 + 6s^3 + 42s^2 + 8s + 56", "marginal", 0],
  ["s^4 + 1", "unstable", 2],
  ["(s^2 + 1)^2*(s + 1)", "unstable", 0],
  ["s^3 + s^2 + s + 1 + 10^(-40)", "unstable", 2],
  ["s^3 + s^2 + s + 1 - 10^(-40)", "stable", 0],
  ["s^3 + sqrt(2)*s^2 + sqrt(3)*s + sqrt(6)", "marginal", 0],
  ["-s^2 - pi*s - 1", "stable", 0],
])("%s is %s", (text, verdict, outside) => {
  expect(verdictOn(text)).toMatchObject({ verdict, outside });
});

test("a polynomial built from known roots has them counted, about the axis and the circle", () => {
  const part = fc.constantFrom(-5, -4, -3, 0, 0, 3, 4, 5);
  const property = fc.property(
    fc.array(fc.tuple(part, part, fc.boolean()), { minLength: 1, maxLength: 5 }),
    fc.boolean(),
    (picks, discrete) => {
      const roots = picks.flatMap(([re, im, paired]) =>
        paired
          ? [
              [re, im],
              [re, -im],
            ]
          : [[re, im]],
      );
      const sideOf = ([re, im]) => Math.sign(discrete ? re * re + im * im - 25 : re);
      const [inside, boundary, outside] = [-1, 0, 1].map((side) =>
        roots.filter((root) => sideOf(root) === side),
      );
      expect(
        verdictOn(roots.map(([re, im]) => `(5*s - (${re}) - (${im})*i)`).join("*"), discrete),
      ).toMatchObject({
        inside: inside.length,
        boundary: boundary.length,
        outside: outside.length,
        isRepeatedOnBoundary: new Set(boundary.map(String)).size < boundary.length,
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a coefficient that is complex with no i in it has no stable range", () => {
  // arccos(2)^2 is -1.73, so this is stable for every k < 0.
  const coefficients = polynomialIn(treeOf("s^2 + arccos(2)^2*k*s + 1"), "s");
  expect(() => stableRange({ coefficients, discrete: false })).toThrow("real coefficients");
});
