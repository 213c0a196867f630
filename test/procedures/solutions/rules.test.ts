import { describe, expect, it } from "vitest";
import { Unsupported } from "../../../src/base/errors.ts";
import { FALSE } from "../../../src/expr/tree.ts";
import { Misfit } from "../../../src/kernel/rules.ts";
import { conflictIn } from "../../../src/numeric/samples/conflict.ts";
import { rootsByFormulas } from "../../../src/procedures/solutions/conditional.ts";
import { domainOf } from "../../../src/procedures/solutions/domain.ts";
import { withoutOperators } from "../../../src/procedures/solutions/operators.ts";
import { problemOf } from "../../../src/procedures/solutions/problem.ts";
import { provedByRegimes } from "../../../src/procedures/solutions/regimes.ts";
import { joined, rootAt, tidiedRoots } from "../../../src/procedures/solutions/roots.ts";
import { realSolutions } from "../../../src/procedures/solutions/solution-set.ts";
import {
  compareSolutions,
  implication,
} from "../../../src/procedures/solutions/statements/compare.ts";
import { state as stateDomain } from "../../../src/replies/domain.ts";
import { state } from "../../../src/replies/solutions.ts";
import { workedOut } from "../../../src/solvers/operators/resolve.ts";
import { parseText as read } from "../../../src/syntax/parse.ts";
import { toText } from "../../../src/syntax/print-text.ts";

const problem = (text, values = "real") => problemOf([read(text)], "x", values);
const asItIs = (conditions) => [...conditions];

describe("rules, given false proposals", () => {
  it("takes a root only if it is one", () => {
    expect(rootAt(problem("x^2 = a"), read("sqrt(a)"))?.claim.complete).toBe(false);
    expect(rootAt(problem("x^2 = a"), read("a"))).toBeUndefined();
    expect(rootAt(problem("x^2 = -1"), read("sqrt(-1)"))).toBeUndefined();
  });

  it("does not join the roots of two problems", () => {
    const [one, two] = ["1", "2"].map((value) => rootAt(problem(`x = ${value}`), read(value)));
    expect(() => joined(one, two)).toThrow(Misfit);
  });

  it.each([
    ["drops them", () => []],
    ["denies them", () => [FALSE]],
    ["makes them strict", () => [read("b > 0")]],
  ])("keeps a root and its conditions from a tidier that %s", (_, tidy) => {
    const found = rootsByFormulas(problem("sqrt(x) = b"));
    const { claim, provided } = tidiedRoots(found, () => read("b^3"), tidy);
    expect(claim.roots.map(({ value }) => toText(value))).toEqual(["b^2"]);
    const shown = read(provided.map(toText).join(" and "));
    expect(compareSolutions(shown, read("b >= 0")).kind).toBe("equal");
  });

  it("needs a guess to be right in every regime", () => {
    const prove = (guess) => provedByRegimes(problem("a*x >= 0"), [read("a")], () => read(guess));
    const signed = "(a > 0 and x >= 0) or (a < 0 and x <= 0)";
    expect(prove(`${signed} or a = 0`).level).toBe("proved");
    expect(() => prove(signed)).toThrow(Unsupported);
  });

  it("tells an implication from its converse", () => {
    expect(implication(read("x > 1"), read("x^2 > 1"))?.kind).toBe("implies");
    expect(implication(read("x^2 > 1"), read("x > 1"))?.kind).toBe("counterexample");
  });

  it("refuses the closed form of another operator", () => {
    const other = (_, setting) => workedOut(read("integral(t, t, 0, x) = 2"), setting);
    expect(() => withoutOperators(problem("integral(t, t, 0, x) = 1"), other)).toThrow(Misfit);
  });

  it("keeps a domain from a tidier that drops its conditions", () => {
    expect(toText(domainOf(read("ln(x*y)"), () => []).claim.domain)).toBe("x*y > 0");
  });
});

describe("replies", () => {
  const stated = (texts, found, domain = "real") =>
    state({ constraints: texts.map((text) => read(text)), variable: "x", domain }, { found });
  const onLine = (text) => realSolutions(read(text), "x");

  it("refuses a theorem about something else", () => {
    expect(() => stated(["x^2 < 4"], onLine("x^2 <= 4"))).toThrow(/constraint/);
    expect(() => stated(["x^2 = 4", "x > 0"], onLine("x^2 = 4"))).toThrow(/constraint/);
    expect(() => stated(["x^2 = -1"], rootsByFormulas(problem("x^2 = -1", "complex")))).toThrow(
      /numbers/,
    );
    const forA = rootsByFormulas({ ...problem("x = 2*a"), variable: "a" });
    expect(() => stated(["x = 2*a"], forA)).toThrow(/unknown/);
    expect(() => stateDomain({ expression: read("1/x") }, domainOf(read("x"), asItIs))).toThrow();
  });

  it("calls nothing complete that was sought in less than the whole", () => {
    expect(stated(["x^2 = 4"], onLine("x^2 = 4 and x > 0")).fields.complete).toBe(false);
    expect(stated(["x^3 = 1"], onLine("x^3 = 1"), "complex").fields.complete).toBe(false);
    expect(() => stated(["x^2 = -1"], onLine("x^2 = -1"), "complex")).toThrow(/no solution/);
  });
});

describe("the last gate", () => {
  const conflict = (constraints, answer, conditions = [], more = {}) =>
    conflictIn({
      constraints: read(constraints),
      answer: read(answer),
      conditions: conditions.map((text) => read(text)),
      unknowns: ["x"],
      integers: [],
      complete: true,
      values: "real",
      ...more,
    });

  it.each([
    ["a*x = b", "x = a/b", ["a != 0"]],
    ["x^2 = a^2", "x = a", []],
    ["(x - a)^2/(x - a) = 0", "x = a", []],
    ["x < a", "x <= a", []],
    ["x/(a - 7) = 0", "x = 0", ["a >= 7"]],
    ["sqrt(x) = b", "x = b^2", []],
  ])("sees that %s is not %s", (constraints, answer, conditions) => {
    expect(conflict(constraints, answer, conditions)).toMatch(/^At /);
  });

  it("passes right answers, partial ones and families", () => {
    expect(conflict("sqrt(x) = b", "x = b^2", ["b >= 0"])).toBeUndefined();
    expect(conflict("x^2 = a^2", "x = a", [], { complete: false })).toBeUndefined();
    expect(conflict("sin(x) = 0", "x = pi*k", [], { integers: ["k"] })).toBeUndefined();
    expect(conflict("sin(x) = 0", "x = pi*k/2", [], { integers: ["k"] })).toMatch(/^At /);
  });
});
