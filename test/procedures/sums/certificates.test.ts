import { expect, it } from "vitest";
import { Unsupported } from "../../../src/base/errors.ts";
import { canonical } from "../../../src/expr/canonical.ts";
import { byInduction } from "../../../src/procedures/sums/certificates.ts";
import { Range } from "../../../src/procedures/sums/range.ts";
import { parseText } from "../../../src/syntax/parse.ts";

const tidy = (text) => canonical(parseText(text));
const check = (operation, term, partial) =>
  byInduction(operation, tidy(term), tidy(partial), new Range("k", tidy("1"), tidy("n"), []));

it("accepts true closed forms", () => {
  expect(check("sum", "k", "k*(k + 1)/2").value.key).toContain("$n;");
  expect(check("product", "k", "factorial(k)").value).toEqual(tidy("factorial(n)"));
});

it.each([
  ["sum", "k", "k*(k + 1)/2 + 1"],
  ["sum", "k", "k^2"],
  ["sum", "k", "k*(k + 1)/2 + (k - 1)*(k - 2)*(k - 3)/10^30"],
  ["sum", "ln(k)", "ln(factorial(k)) + 2*pi*i*(k - 1)"],
  ["sum", "2^k", "2^(k + 1) - 1"],
  ["product", "k", "2*factorial(k)"],
  ["product", "k + 1", "2*factorial(k)"],
])("refuses the %s of %s as %s", (operation, term, partial) => {
  expect(() => check(operation, term, partial)).toThrow(Unsupported);
});
