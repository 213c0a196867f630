import { describe, expect, it } from "vitest";
import { at } from "../../../src/base/lists.ts";
import { canonical } from "../../../src/expr/canonical.ts";
import { isExpr } from "../../../src/expr/inspect.ts";
import { Rational } from "../../../src/expr/rational.ts";
import { withArgs } from "../../../src/expr/traverse.ts";
import { type Expr, num } from "../../../src/expr/tree.ts";
import { goalsOf } from "../../../src/procedures/inequalities/goal.ts";
import {
  certified,
  goalsAfter,
  type Proof,
  type Step,
} from "../../../src/procedures/inequalities/rules.ts";
import { BRIEF, byCertificate } from "../../../src/solvers/inequalities/certificate.ts";
import { parseText as parse } from "../../../src/syntax/parse.ts";

const tidy = (text: string): Expr => canonical(parse(text));
const ask = (claim: string, ...assume: string[]) => ({
  claim: parse(claim),
  assume: assume.map((one) => parse(one)),
});
const POSITIVE = ["a > 0", "b > 0", "c > 0"];

function certificateOf(question: ReturnType<typeof ask>): Proof[] {
  const verdict = byCertificate(question, BRIEF)?.verdict;
  if (verdict?.kind !== "holds") throw new Error("no certificate was found");
  return verdict.claim.certificate as Proof[];
}

/** Copies, each with one number a little larger. Exponents are no coefficients. */
function corruptions(value: unknown): unknown[] {
  if (typeof value === "bigint") return [value + 1n];
  if (isExpr(value)) {
    if (value.kind === "number") return [num(value.value.add(Rational.of(1, 1000)))];
    const parts = value.kind === "pow" ? value.args.slice(0, 1) : value.args;
    return corruptions(parts).map((args) =>
      withArgs(value, [...(args as Expr[]), ...value.args.slice(parts.length)]),
    );
  }
  if (Array.isArray(value))
    return value.flatMap((item, k) => corruptions(item).map((bad) => value.with(k, bad)));
  if (value instanceof Map) return corruptions([...value]).map((entries) => new Map(entries as []));
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([name, item]) =>
    corruptions(item).map((bad) => ({ ...value, [name]: bad })),
  );
}

describe("a certificate", () => {
  it.each([
    ["a/(b + c) + b/(c + a) + c/(a + b) >= 3/2", ...POSITIVE],
    ["(a^2 + b^2 + c^2)^2 >= 3*(a^3*b + b^3*c + c^3*a)"],
    ["a*b + b*c + c*a <= 1/3", "a + b + c = 1"],
    ["x + y <= sqrt(2*x^2 + 2*y^2)"],
    ["a*ln(a) + b*ln(b) >= -ln(2)", "a > 0", "b > 0", "a + b = 1"],
  ])("of %s is rejected with any one coefficient changed", (claim, ...assume) => {
    const question = ask(claim, ...assume);
    const changed = corruptions(certificateOf(question)) as Proof[][];
    expect(changed.length).toBeGreaterThan(2);
    expect(changed.filter((bad) => certified(question, bad))).toEqual([]);
  });

  it("of cones is rejected with any one coefficient changed", () => {
    const term = (coefficient: bigint, ...exponents: number[]) => ({ coefficient, exponents });
    const leaves = [
      [
        ask("4*a^2 + 9*b^2 >= 12*a*b", "a > 0", "b > 0"),
        [],
        { means: [[term(4n, 2), term(9n, 0, 2), term(-12n, 1, 1)]] },
      ],
      [ask("3*a^2 + c^2 >= 3*b*c", ...POSITIVE, "a^2 >= b*c"), [3], { multiples: [[term(3n)]] }],
    ] as const;
    for (const [question, using, leaf] of leaves) {
      const proofs: Proof[] = [{ rule: "cones", using, cones: [leaf] }];
      expect(certified(question, proofs)?.kind).toBe("holds");
      expect(corruptions(proofs).filter((bad) => certified(question, bad as Proof[]))).toEqual([]);
    }
  });

  it.each([
    ["a^3 + b^3 + c^3 + 3*a*b*c >= K*(a^2*(b + c) + b^2*(c + a) + c^2*(a + b))", ...POSITIVE],
    ["x^4*y^2 + x^2*y^4 + 1 >= 3*K*x^2*y^2"],
    ["a^2 + b^2 + c^2 >= K*(a + b + c)", ...POSITIVE, "a*b*c = 1"],
    ["a + b + c >= K*(a*b + b*c + c*a)", ...POSITIVE, "a*b + b*c + c*a + a*b*c = 4"],
    ["K*(sqrt(a + b) + sqrt(b + c) + sqrt(c + a)) <= sqrt(6*(a + b + c))", ...POSITIVE],
    ["x*exp(-y) + y*cos(x) + (K - 1)*10^9 <= 1.1", "0 <= x <= 1", "0 <= y <= 1"],
    ["exp(x) >= K + x"],
  ])("of %s with K = 1 does not serve for a larger K", (claim, ...assume) => {
    const withK = (k: string) => ask(claim.replace("K", k), ...assume);
    expect(certified(withK("1.000000001"), certificateOf(withK("1")))).toBeUndefined();
  });

  it("of a claim with equality does not serve for the strict claim", () => {
    for (const left of [
      "a^2 + b^2 + c^2 - a*b - b*c - c*a",
      "a^3 + b^3 + c^3 + 3*a*b*c - a^2*(b + c) - b^2*(c + a) - c^2*(a + b)",
    ]) {
      const proofs = certificateOf(ask(`${left} >= 0`, ...POSITIVE));
      expect(certified(ask(`${left} > 0`, ...POSITIVE), proofs)).toBeUndefined();
    }
  });
});

describe("a rule", () => {
  const bound = { rest: tidy("0"), sign: 1, terms: [tidy("sqrt(a)")], degree: 2 } as const;
  const refusals: [string, string[], Step][] = [
    ["a sign that is not known", ["x^3 >= 0"], { rule: "squares", form: parse("x*x^2") }],
    ["a form with a new pole", ["x^2 >= 0"], { rule: "squares", form: parse("x^4/x^2") }],
    [
      "the root of a square for its base",
      ["sqrt(x^2) - x <= 0"],
      { rule: "squares", form: tidy("0") },
    ],
    [
      "a root split into parts that are not real",
      ["sqrt(x*y) >= 0"],
      { rule: "squares", form: parse("sqrt(x)*sqrt(y)") },
    ],
    [
      "a weight that may be negative",
      ["sqrt(a) >= 0", "a > 0"],
      { ...bound, rule: "tangent", weights: [tidy("a - 1")] },
    ],
    [
      "a square for a variable of any sign",
      ["x >= 0"],
      {
        rule: "change",
        where: new Map([["u", tidy("sqrt(x)")]]),
        put: new Map([["x", tidy("u^2")]]),
      },
    ],
    [
      "a name that is taken",
      ["x >= y"],
      { rule: "change", where: new Map([["y", tidy("x^2")]]), put: new Map() },
    ],
    [
      "an equation that is not given",
      ["a >= 1", "a > 0"],
      { rule: "homogenise", left: tidy("a"), right: tidy("1"), degree: 1, names: ["a"] },
    ],
    ["continuity for a strict claim", ["x > 0", "x >= 0"], { rule: "interior" }],
    ["continuity across a jump", ["sign(x) >= 1", "x >= 0"], { rule: "interior" }],
    [
      "a slope across a pole",
      ["-1/x >= -1", "x != 0"],
      { rule: "least", name: "x", at: tidy("1") },
    ],
    ["a slope across a jump", ["floor(x) >= 0"], { rule: "least", name: "x", at: tidy("0") }],
    [
      "a contradiction with what is allowed",
      ["x >= 1", "x^2 >= 1"],
      { rule: "contrary", fact: 0, sign: 1 },
    ],
    [
      "a box with a dip in it",
      ["cos(x) + y >= 0", "0 <= x <= 4", "0 <= y <= 1"],
      { rule: "boxes", boxes: ["x", 0, 0] },
    ],
  ];

  it.each(refusals)("refuses %s", (_, [claim = "", ...assume], step) => {
    expect(goalsAfter(at(goalsOf(ask(claim, ...assume)), 0), step)).toBeUndefined();
  });
});
