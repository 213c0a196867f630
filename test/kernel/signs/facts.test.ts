import { expect, test } from "vitest";
import { canonical } from "../../../src/expr/canonical.ts";
import { Facts } from "../../../src/kernel/signs/facts.ts";
import { isAlgebraicZero } from "../../../src/kernel/signs/separation.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const factsOf = (given) => new Facts({ given: given.map((text) => parseText(text)) });

test.each([
  ["x > 0", "x > y", "y > 0"],
  ["x^2 + x*y + y^2 >= 0"],
  ["x + sqrt(x^2 + 1) > 0"],
  ["2 + sin(x) > 0"],
  ["sin(x) > 0", "0 < x < pi"],
  ["exp(x) > 1", "x > 0"],
  ["x > 1", "ln(x) > 0"],
  ["x^3 - 2 > 0", "x^2 > 2", "x > 0"],
  ["y < 0", "x*y > 0", "x < 0"],
  ["n >= 1", "n > 0", "n in ZZ"],
  ["x > 1", "x < -1 or x > 1", "x > 0"],
])("%s follows", (claim, ...given) => {
  expect(factsOf(given).decide(parseText(claim))).toBe(true);
});

test.each([
  ["x > 0", "x^2 > 0"],
  ["x^2 + x*y + y^2 > 0"],
  ["sin(x) > 0", "0 < x < 4"],
  ["n >= 1", "n > 0"],
  ["y > 0", "x*y >= 0", "x >= 0"],
  ["sqrt(x) >= 0"],
  ["x >= 0", "not (sqrt(x) < 0)"],
])("%s does not follow", (claim, ...given) => {
  expect(factsOf(given).decide(parseText(claim))).not.toBe(true);
});

test.each([
  ["sqrt(2) + sqrt(3) - sqrt(5 + 2*sqrt(6))", true],
  ["8*cos(pi/9)^3 - 6*cos(pi/9) - 1", true],
  ["rootof(x^3 - 2, x, 1) - 2^(1/3)", true],
  ["sqrt(10^40 + 1) - 10^20 - 1/(2*10^20)", false],
  ["sqrt(2) + sqrt(3) - sqrt(5 + 2*sqrt(6) + 10^(-300))", false],
])("as an algebraic number, %s is zero: %s", (text, zero) => {
  expect(isAlgebraicZero(canonical(parseText(text)))).toBe(zero);
});
