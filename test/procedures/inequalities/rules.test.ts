import { describe, expect, it } from "vitest";
import { at } from "../../../src/base/lists.ts";
import { canonical } from "../../../src/expr/canonical.ts";
import { isExpr } from "../../../src/expr/inspect.ts";
import { Rational } from "../../../src/expr/rational.ts";
import { withArgs } from "../../../src/expr/traverse.ts";
import { type Expr, mulNode, num } from "../../../src/expr/tree.ts";
import type { Boxes } from "../../../src/procedures/inequalities/boxes.ts";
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
const SQUARE = ["-1 <= x <= 1", "-1 <= y <= 1"] as const;
const SADDLE = ["exp(x*y) + x^2 + y^2 >= 1 + sin(x)*sin(y)", ...SQUARE] as const;

function certificateOf(question: ReturnType<typeof ask>): Proof[] {
  const verdict = byCertificate(question, BRIEF)?.verdict;
  if (verdict?.kind !== "holds") throw new Error("no certificate was found");
  return verdict.claim.certificate as Proof[];
}

const MORE = Rational.of(1001, 1000);

function rulesIn(proofs: readonly Proof[] = []): string[] {
  return proofs.flatMap(({ rule, next }) => [rule, ...rulesIn(next)]);
}

/** Copies, each with one coefficient a little larger, be it an unwritten 1. Exponents are none. */
function corruptions(value: unknown): unknown[] {
  if (typeof value === "bigint") return [value + 1n];
  if (isExpr(value)) {
    if (value.kind === "number") return [num(value.value.add(Rational.of(1, 1000)))];
    if (value.kind === "symbol") return [mulNode([num(MORE), value])];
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
    ["squares", "a/(b + c) + b/(c + a) + c/(a + b) >= 3/2", ...POSITIVE],
    ["squares", "(a^2 + b^2 + c^2)^2 >= 3*(a^3*b + b^3*c + c^3*a)"],
    ["squares", "a*b + b*c + c*a <= 1/3", "a + b + c = 1"],
    ["power", "x*y + z <= sqrt((x^2 + 1)*(y^2 + z^2))"],
    ["lemma", "a*ln(a) + b*ln(b) >= -ln(2)", "a > 0", "b > 0", "a + b = 1"],
    ["holder", "sqrt(a + 2*b) + sqrt(b + 2*c) + sqrt(c + 2*a) <= 3*sqrt(a + b + c)", ...POSITIVE],
    ["least", "x - 1 >= ln(x)", "x > 0"],
    ["logarithm", "(1 + x)^r >= 1 + r*x", "x > 0", "r >= 1"],
    ["instances", "ln(x + 1) - ln(x) <= 1/x", "x > 0"],
    ["homogenise", "a*b + b*c + c*a - 2*a*b*c <= 7/27", ...POSITIVE, "a + b + c = 1"],
    ["change", "(a - 1 + 1/b)*(b - 1 + 1/c)*(c - 1 + 1/a) <= 1", ...POSITIVE, "a*b*c = 1"],
    ["cases", "abs(x - 2) + x^2 >= 7/4"],
    ["boxes", ...SADDLE],
  ])("with %s, of %s, is rejected with any one coefficient changed", (rule, claim, ...assume) => {
    const question = ask(claim, ...assume);
    const proofs = certificateOf(question);
    const changed = corruptions(proofs) as Proof[][];
    expect(rulesIn(proofs)).toContain(rule);
    expect(changed.length).toBeGreaterThan(1);
    expect(changed.filter((bad) => certified(question, bad))).toEqual([]);
  });

  it("with tangents is rejected with any one coefficient changed", () => {
    const question = ask("sqrt(2*a + 1) <= a + 1", "a > 0");
    const terms = [tidy("sqrt(2*a + 1)")];
    const bound = {
      rest: tidy("a + 1"),
      sign: -1,
      terms,
      weights: [tidy("1")],
      degree: 2,
    } as const;
    const proofs: Proof[] = [
      { rule: "tangent", ...bound, next: [{ rule: "squares", form: tidy("0") }] },
    ];
    expect(certified(question, proofs)?.kind).toBe("holds");
    expect(corruptions(proofs).filter((bad) => certified(question, bad as Proof[]))).toEqual([]);
  });

  it("of boxes is rejected with any one cut left out", () => {
    const uncut = (boxes: Boxes): Boxes[] =>
      boxes === 0
        ? []
        : [
            0,
            ...uncut(boxes[1]).map((below): Boxes => [boxes[0], below, boxes[2]]),
            ...uncut(boxes[2]).map((above): Boxes => [boxes[0], boxes[1], above]),
          ];
    const question = ask(...SADDLE);
    const proof = at(certificateOf(question), 0);
    const changed = proof.rule === "boxes" ? uncut(proof.boxes) : [];
    expect(changed.length).toBeGreaterThan(1);
    expect(changed.filter((boxes) => certified(question, [{ ...proof, boxes } as Proof]))).toEqual(
      [],
    );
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
    ["exp(x*y) + x^2 + y^2 >= K + sin(x)*sin(y)", ...SQUARE],
    ["exp(x*y) + x^2 + y^2 + (K - 1)*x >= 1 + sin(x)*sin(y)", ...SQUARE],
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
  const ORIGIN = new Map(["x", "y"].map((name) => [name, tidy("0")]));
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
    [
      "a Taylor model that dips along a diagonal",
      ["sin(x)^2 + y^2 >= 2.001*x*y", "-0.01 <= x <= 0.01", "-0.01 <= y <= 0.01"],
      { rule: "boxes", boxes: 0, zeros: [ORIGIN] },
    ],
    [
      "a Taylor model of odd order",
      ["x - sin(x) + y^4 >= 0", "-0.01 <= x <= 0.01", "-0.01 <= y <= 0.01"],
      { rule: "boxes", boxes: 0, zeros: [ORIGIN] },
    ],
    [
      "a Taylor model for a strict claim",
      ["sin(x)^2 + y^2 > x*y", "-0.01 <= x <= 0.01", "-0.01 <= y <= 0.01"],
      { rule: "boxes", boxes: 0, zeros: [ORIGIN] },
    ],
    [
      "the logarithm of what may be negative",
      ["x >= 2^y"],
      { rule: "logarithm", plus: tidy("x"), minus: tidy("2^y") },
    ],
  ];

  it.each(refusals)("refuses %s", (_, [claim = "", ...assume], step) => {
    expect(goalsAfter(at(goalsOf(ask(claim, ...assume)), 0), step)).toBeUndefined();
  });
});
