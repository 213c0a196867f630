import { expect, test } from "vitest";
import { ifSupported } from "../../src/base/errors.ts";
import { canonical, substitute } from "../../src/expr/canonical.ts";
import { Rational } from "../../src/expr/rational.ts";
import { freeVariables, replaceVariables } from "../../src/expr/traverse.ts";
import { enclose } from "../../src/kernel/enclosure/enclose.ts";
import { parseText } from "../../src/syntax/parse.ts";
import { toText } from "../../src/syntax/print-text.ts";
import { BRANCHING_FORMS, randomExpressions, toSource } from "../support/random-expressions.ts";

const tidy = (text) => toText(canonical(parseText(text)));

test.each([
  ["1 + y*x + x^2", "x^2 + x*y + 1"],
  ["-x^2 + 1", "1 - x^2"],
  ["x - (x + 1)", "-1"],
  ["sqrt(2)*sqrt(6)", "2*sqrt(3)"],
  ["sqrt(-12)", "2*sqrt(3)*i"],
  ["sqrt(x^2)", "sqrt(x^2)"],
  ["exp(x)*exp(2*x)", "exp(3*x)"],
  ["sin(y - x) + sin(x - y)", "0"],
  ["cos(7*pi/6)", "-sqrt(3)/2"],
  ["arccos(-1/2)", "2*pi/3"],
  ["gamma(-1/2)", "-2*sqrt(pi)"],
  ["zeta(4)", "pi^4/90"],
  ["zeta(-1)", "-1/12"],
])("%s tidies to %s", (text, expected) => {
  expect(tidy(text)).toBe(expected);
});

test.each(["0*(1/0)", "ln(0)", "tan(pi/2)", "gamma(-3)", "inf - inf"])(
  "%s has no value",
  (text) => {
    expect(() => tidy(text)).toThrow(expect.objectContaining({ name: "UndefinedValue" }));
  },
);

test("tidying keeps the principal value, and keeps real parts real", () => {
  const { grow } = randomExpressions(3, BRANCHING_FORMS);
  const points = [-2, -1, 0, 3].map(
    (x) =>
      new Map([
        ["x", Rational.of(x)],
        ["y", Rational.of(1 - 2 * x, 2)],
      ]),
  );
  for (let run = 0; run < 300; run++) {
    const source = toSource(grow(3));
    const raw = parseText(source);
    const tidied = ifSupported(() => canonical(raw));
    for (const point of points) {
      const before = enclose(raw, point, 64);
      if (before.defined !== "everywhere") continue;
      const after = enclose(tidied, point, 64);
      expect(after.defined !== "nowhere" && before.ball.sub(after.ball, 64).hasZero, source).toBe(
        true,
      );
      if (before.real === "everywhere") expect(after.real, source).not.toBe("nowhere");
    }
  }
});

test("a piece that is not chosen need have no value", () => {
  const sinc = parseText("piecewise(sin(x)/x provided x != 0, 1)");
  expect(toText(substitute(sinc, "x", parseText("0")))).toBe("1");
});

test("substitution does not capture a bound variable", () => {
  const sum = replaceVariables(parseText("sum(k*a, k, 1, n)"), new Map([["a", parseText("k")]]));
  expect(freeVariables(sum)).toEqual(["k", "n"]);
});
