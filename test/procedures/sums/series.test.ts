import { expect, it } from "vitest";
import { canonical } from "../../../src/expr/canonical.ts";
import { Fraction, Poly } from "../../../src/kernel/index.ts";
import { classicSum } from "../../../src/procedures/sums/classics.ts";
import { Range } from "../../../src/procedures/sums/range.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

const tree = (text: string) => canonical(parseText(text));
const k = Fraction.of(Poly.variable(0));

/** With a parameter in the term, no enclosure stands behind the check of the guess. */
function sumBy(term: string, guess: object) {
  const whole = { upper: [], lower: [], shift: 0n, weight: Fraction.ONE, ...guess };
  return classicSum(tree(term), new Range("k", tree("0"), tree("inf"), []), () => [whole]);
}

it("takes a right guess at a series", () => {
  expect(toText(sumBy("x^k/k!", {}).value)).toBe("exp(x)");
});

it.each([
  ["a shift", "x^k/k!", { shift: 1n }],
  ["a weight", "x^k/k!", { weight: k.add(Fraction.ONE) }],
  ["a family", "x^k/k!", { lower: [tree("1/2")] }],
  [
    "a weight that is no polynomial",
    "x^k/(k! * (k + 1))",
    { weight: k.add(Fraction.ONE).inverse() },
  ],
  ["a parameter that moves", "x^k*(2*k)!/(2^k*k!^2)", { upper: [tree("k + 1")] }],
  [
    "Gauss's sum away from 1",
    "x^k*k!/(k + 3/2)!",
    { upper: [tree("1"), tree("1")], lower: [tree("5/2")] },
  ],
])("refuses a wrong guess: %s", (_, term, guess) => {
  expect(() => sumBy(term, guess)).toThrow("no known series");
});
