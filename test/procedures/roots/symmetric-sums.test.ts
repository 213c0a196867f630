import { expect, test } from "vitest";
import { canonical } from "../../../src/expr/canonical.ts";
import { withConjugatesSummed } from "../../../src/procedures/roots/symmetric-sums.ts";
import { parseText } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

/** The summand, at the given roots of 2z³ + 3z + 5. */
function over(summand, indices) {
  const terms = indices.map((k) => summand.replaceAll("R", `rootof(2*z^3 + 3*z + 5, z, ${k})`));
  return canonical(parseText(terms.join(" + ")));
}

test.each([
  ["R^2", "-3"],
  ["R^3", "-15/2"],
  ["1/R", "-3/5"],
  ["1/(x - R)", "(6*x^2 + 3)/(2*x^3 + 3*x + 5)"],
])("%s sums, by Newton's identities, to %s", (summand, expected) => {
  expect(toText(withConjugatesSummed(over(summand, [1, 2, 3])))).toBe(expected);
});

test.each([
  ["R^2", [1, 2]],
  ["R^2", [1, 2, 2]],
  ["R^2", [1, 2, 4]],
  ["R*sin(R)", [1, 2, 3]],
])("%s over the roots %j is left alone", (summand, indices) => {
  const sum = over(summand, indices);
  expect(toText(withConjugatesSummed(sum))).toBe(toText(sum));
});
