import { expect, test } from "vitest";
import { Unsupported } from "../../src/base/errors.ts";
import { replaceVariables } from "../../src/expr/traverse.ts";
import { decideConstantZero, examine, rawDifference } from "../../src/kernel/equality/constants.ts";
import { unfold, unfoldExactly } from "../../src/procedures/derivatives/unfold.ts";
import { parseText as parse } from "../../src/syntax/parse.ts";

const at = (tree, value) => replaceVariables(tree, new Map([["x", parse(value)]]));
const slope = (f, order = 1) => parse(`derivative(${f}, x, ${order})`);

test.each([
  ["abs(x)", 1, "0"],
  ["abs(x^2 - 2)", 1, "sqrt(2)"],
  ["abs(x) + abs(x - 1)", 1, "1"],
  ["x*abs(x)", 2, "0"],
  ["floor(x)", 1, "3"],
  ["mod(x, 2)", 1, "4"],
  ["max(x, x^2)", 1, "1"],
  ["sign(x)", 1, "0"],
  ["piecewise(x provided x < 0, 2*x)", 1, "0"],
  ["piecewise(x provided x != 0, 1)", 1, "0"],
  ["ln(x)", 1, "-1"],
  ["x/x", 1, "0"],
  ["sqrt(x)", 1, "0"],
  ["cbrt(x)", 1, "0"],
  ["arcsin(x)", 1, "1"],
])("%s has no real derivative of order %i at %s", (f, order, point) => {
  expect(examine(at(unfoldExactly(slope(f, order)), point)).real).toBe("nowhere");
});

test.each([
  ["x*abs(x)", 1, "0", "0"],
  ["abs(x)^3", 2, "0", "0"],
  ["abs(x^3)", 1, "0", "0"],
  ["piecewise(x^2 provided x < 1, 2*x - 1)", 1, "1", "2"],
  ["ln(abs(x))", 1, "-2", "-1/2"],
  ["x^x", 1, "1", "1"],
  ["tan(x)*sqrt(1 - x^2)", 1, "0", "1"],
  ["integral(exp(t^2), t, 0, x)", 1, "1", "e"],
])("the derivative of %s of order %i at %s is %s", (f, order, point, value) => {
  const found = at(unfoldExactly(slope(f, order)), point);
  expect(decideConstantZero(rawDifference(found, parse(value)))).toBe(true);
});

// Each has a slope at 0, which the rules do not give.
test.each([
  "floor(x^2)",
  "x*cbrt(x)",
  "sqrt(x^4)",
  "Si(x)",
  "x*sign(x)^2",
  "abs(2*x) - 2*abs(x) + x",
  "piecewise(x^2*sin(1/x) provided x != 0, 0)",
  "piecewise(x provided x != 0, 0)",
])("the derivative of %s is not known exactly, and has no wrong value", (f) => {
  expect(() => unfoldExactly(slope(f))).toThrow(Unsupported);
  expect(examine(at(unfold(slope(f)), "0")).defined).toBe("nowhere");
});

test("a kink in one piece takes no points from another", () => {
  const found = at(unfold(slope("piecewise(abs(ln(x)) provided x > 0, 3*x)")), "-1");
  expect(decideConstantZero(rawDifference(found, parse("3")))).toBe(true);
});

test("two jumps at one point do not excuse each other", () => {
  expect(examine(at(unfold(slope("sign(x)*sign(2*x + x^3)")), "0")).defined).toBe("nowhere");
});

test("a sum over kinks has no value, or stays", () => {
  expect(examine(unfold(parse("sum(derivative(floor(k), k), k, 1, 5)"))).defined).toBe("nowhere");
  const open = parse("sum(derivative(floor(k), k), k, 1, n)");
  expect(unfold(open)).toBe(open);
});

test("a value that crosses a cut has no slope there, and one that runs along it has", () => {
  expect(examine(at(unfold(slope("ln(-1 + i*x)")), "0")).defined).toBe("nowhere");
  expect(examine(at(unfold(slope("ln(-1 + i*x)")), "1")).defined).toBe("everywhere");
  expect(examine(at(unfold(slope("ln(x)"), "complex"), "-1")).defined).toBe("everywhere");
  expect(examine(at(unfold(slope("ln(x)"), "complex", "complex"), "-1")).defined).toBe("nowhere");
  const hidden = unfold(slope("ln(sqrt(x)*(x + 1) - 1)"), "complex");
  expect(examine(at(hidden, "-1")).defined).toBe("nowhere");
  expect(examine(at(unfold(slope("abs(ln(x))"), "complex"), "-2")).defined).toBe("nowhere");
});

test.each(["conj(x)", "abs(x)^2", "re(x)"])("%s has no complex derivative", (f) => {
  expect(unfold(slope(f), "complex", "complex").kind).toBe("binder");
});

test.each(["1/(t - 1)^2", "piecewise(1/t provided t > 0, 0)", "tan(t)"])(
  "an integral of %s is not taken to converge",
  (f) => {
    expect(unfold(slope(`integral(${f}, t, -1, x^2 + 2)`)).kind).toBe("binder");
  },
);
