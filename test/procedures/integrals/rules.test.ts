import { describe, expect, it } from "vitest";
import { binderNode } from "../../../src/expr/tree.ts";
import { Misfit, toItself } from "../../../src/kernel/rules.ts";
import { byTest } from "../../../src/kernel/theorem.ts";
import { checkAntiderivative } from "../../../src/procedures/integrals/antiderivative.ts";
import { byCases } from "../../../src/procedures/integrals/cases.ts";
import { byComplexParts } from "../../../src/procedures/integrals/complex.ts";
import { posed } from "../../../src/procedures/integrals/integral.ts";
import { overManyPeriods } from "../../../src/procedures/integrals/periods.ts";
import { ofNode, withValue } from "../../../src/procedures/integrals/rules.ts";
import { state } from "../../../src/replies/integral.ts";
import { findIntegral } from "../../../src/solvers/definite/integrate.ts";
import { parseText as read } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

const node = (...parts) =>
  binderNode(
    "integral",
    "x",
    parts.map((part) => read(part)),
  );
const find = (integral) => findIntegral(integral, 15);
const other = () => find(posed(node("x", "0", "1"), []));
const checked = (formula, integrand) => checkAntiderivative(read(formula), read(integrand), "x");

it("no rule takes a theorem about another integral", () => {
  const of = (...parts) => posed(node(...parts), []);
  expect(() => overManyPeriods(of("abs(sin(x))", "0", "100*pi"), other)).toThrow(Misfit);
  expect(() => byComplexParts(of("exp(i*x)", "0", "1"), other)).toThrow(Misfit);
  expect(() => byCases(of("abs(a*x)", "0", "1"), read("a"), other, (same) => same)).toThrow(Misfit);
  expect(() => ofNode(node("x", "0", "2"), [], other)).toThrow(Misfit);
  expect(() => withValue(other(), toItself(read("3"), "complex"))).toThrow(Misfit);
});

it("cases keep their own conditions when the tidier's are wrong", () => {
  const found = byCases(posed(node("exp(-a*x)", "0", "inf"), []), read("a"), find, () => [
    read("a >= 0"),
  ]);
  expect(found.provided.map(toText)).toEqual(["a > 0"]);
});

it("an antiderivative leaves out the parameters at which it has no value", () => {
  expect(checked("sin(k*x)/k", "cos(k*x)").provided.map(toText)).toEqual(["k != 0"]);
});

describe("the reply", () => {
  const asked = { expression: read("x"), variable: "x", from: read("0"), to: read("1") };
  const indefinite = { expression: read("x"), variable: "x" };

  it("states a theorem about the question", () => {
    expect(toText(state(asked, other()).fields.definite_value)).toBe("1/2");
    expect(state(indefinite, checked("x^2/2", "x")).level).toBe("proved");
  });

  it.each([
    { expression: read("2*x") },
    { from: read("-1") },
    { to: read("2") },
    { variable: "y" },
  ])("refuses one about another, as in change %#", (change) => {
    expect(() => state({ ...asked, ...change }, other())).toThrow(/does not answer/);
    expect(() =>
      state(
        { ...indefinite, ...("from" in change || "to" in change ? asked : change) },
        checked("x^2/2", "x"),
      ),
    ).toThrow(/does not answer/);
  });

  it("puts a formula back into the integral", () => {
    const of = node("a*x", "0", "1");
    const wrong = byTest({ kind: "value", of, value: read("a/3") }, { over: "real", method: "" });
    expect(state({ ...asked, expression: read("a*x") }, wrong).fields.status).toBe("conflict");
  });

  it("shows an assumption that the caller did not make", () => {
    const found = find(posed(node("exp(-a*x)", "0", "inf"), [read("a > 2")]));
    const question = { ...asked, expression: read("exp(-a*x)"), to: read("inf") };
    expect(state(question, found).fields.conditions.map(toText)).toEqual(["a > 2"]);
  });
});
