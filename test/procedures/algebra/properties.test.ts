// Pairs that are built by true rules are never refuted. Pairs with a slip in them are never proved.
import { describe, expect, it } from "vitest";
import { range } from "../../../src/base/lists.ts";
import { seededRandom } from "../../../src/base/random.ts";
import {
  adjoint,
  commutator,
  cross,
  det,
  dot,
  fieldOperation,
  inverse,
  norm,
  trace,
  transpose,
} from "../../../src/expr/matrices.ts";
import { combined } from "../../../src/expr/sets.ts";
import { type Expr, I, intervalNode, num, setNode, sym, symbolOf } from "../../../src/expr/tree.ts";
import { gradient, unknownCall } from "../../../src/expr/unknowns.ts";
import { toText } from "../../../src/syntax/print-text.ts";
import { matrix, minus, plus, power, times, vector, verdict } from "../../support/arrays.ts";

type Case = readonly [left: Expr, right: Expr, isEqual: boolean];

function chooser(seed: number) {
  const random = seededRandom(seed);
  return <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
}

function expectDecided(cases: readonly Case[]): void {
  const verdicts = cases.map(([left, right]) => verdict(left, right));
  const wrong = cases.filter(([, , isEqual], k) => verdicts[k] === !isEqual);
  expect(wrong.map(([left, right]) => `${toText(left)} against ${toText(right)}`)).toEqual([]);
  expect(verdicts.filter((own) => own !== undefined).length / cases.length).toBeGreaterThanOrEqual(
    0.9,
  );
  expect(new Set(verdicts)).toContain(true);
  expect(new Set(verdicts)).toContain(false);
}

describe("matrices of unknown size", () => {
  const pick = chooser(7);
  /** Over one name each, so that the parts of a rule never commute or cancel by chance. */
  const part = (name: string): Expr => {
    const own = matrix(name);
    return pick([
      own,
      own,
      transpose(own),
      times(2, own),
      inverse(own),
      plus(own, matrix(`${name}2`)),
      times(own, matrix(`${name}2`)),
    ]);
  };
  const [x, y] = [vector("x"), vector("y")];

  /** A left side, its equal, and a slip. */
  const RULES: ((a: Expr, b: Expr, c: Expr) => readonly [Expr, Expr, Expr])[] = [
    (a, b) => [
      transpose(times(a, b)),
      times(transpose(b), transpose(a)),
      times(transpose(a), transpose(b)),
    ],
    (a, b) => [inverse(times(a, b)), times(inverse(b), inverse(a)), times(inverse(a), inverse(b))],
    (a, b, c) => [
      times(a, plus(b, c)),
      plus(times(a, b), times(a, c)),
      plus(times(a, b), times(c, a)),
    ],
    (a, b) => [
      power(plus(a, b), 2),
      plus(power(a, 2), times(a, b), times(b, a), power(b, 2)),
      plus(power(a, 2), times(2, a, b), power(b, 2)),
    ],
    (a, b, c) => [trace(times(a, b, c)), trace(times(c, a, b)), trace(times(b, a, c))],
    (a, b) => [det(times(a, b)), times(det(a), det(b)), plus(det(a), det(b))],
    (a, b) => [
      minus(inverse(a), inverse(b)),
      times(inverse(a), minus(b, a), inverse(b)),
      times(inverse(a), minus(a, b), inverse(b)),
    ],
    (a, b, c) => [
      commutator(a, times(b, c)),
      plus(times(commutator(a, b), c), times(b, commutator(a, c))),
      plus(times(commutator(a, b), c), times(commutator(a, c), b)),
    ],
    (a) => [
      times(transpose(x), a, y),
      times(transpose(y), transpose(a), x),
      times(transpose(y), a, x),
    ],
    (a) => [
      gradient(times(transpose(x), a, x), x),
      times(plus(a, transpose(a)), x),
      times(2, a, x),
    ],
    (a) => [
      gradient(power(norm(minus(times(a, x), y)), 2), x),
      times(2, transpose(a), minus(times(a, x), y)),
      times(2, a, minus(times(a, x), y)),
    ],
    (a, b) => [
      gradient(trace(times(a, matrix("X"), b)), matrix("X")),
      times(transpose(a), transpose(b)),
      times(b, a),
    ],
  ];

  it("proves what true rules build, and refutes their slips", () => {
    const cases = [...RULES, ...RULES, ...RULES].flatMap((rule): Case[] => {
      const [left, right, slip] = rule(part("A"), part("B"), part("C"));
      const around = pick([(e: Expr) => e, (e: Expr) => times(3, e), (e: Expr) => plus(e, left)]);
      return [
        [around(left), around(right), true],
        [around(left), around(slip), false],
      ];
    });
    expectDecided(cases);
  });

  it("goes beyond 2×2, where [A, B]² commutes with everything", () => {
    const square = power(commutator(matrix("A"), matrix("B")), 2);
    expect(verdict(times(square, matrix("C")), times(matrix("C"), square))).toBe(false);
  });
});

describe("operators", () => {
  const pick = chooser(5);
  const part = (name: string): Expr => {
    const [own, other] = [symbolOf(name, "operator"), symbolOf(`${name}2`, "operator")];
    return pick([own, own, times(2, own), plus(own, other), times(own, other), adjoint(own)]);
  };

  it("proves the rules of commutators and adjoints, and refutes their slips", () => {
    const cases = [1, 2, 3].flatMap((): Case[] => {
      const [a, b, c] = [part("A"), part("B"), part("C")];
      const nested = (x: Expr, y: Expr, z: Expr) => commutator(x, commutator(y, z));
      const rules = [
        [commutator(a, b), times(-1, commutator(b, a)), commutator(b, a)],
        [nested(a, b, c), minus(nested(b, a, c), nested(c, a, b)), nested(b, a, c)],
        [
          commutator(times(a, b), c),
          plus(times(a, commutator(b, c)), times(commutator(a, c), b)),
          plus(times(a, commutator(b, c)), times(b, commutator(a, c))),
        ],
        [adjoint(times(a, b)), times(adjoint(b), adjoint(a)), times(adjoint(a), adjoint(b))],
        [adjoint(times(I, a)), times(-1, I, adjoint(a)), times(I, adjoint(a))],
      ] as const;
      return rules.flatMap(([left, right, slip]): Case[] => [
        [left, right, true],
        [left, slip, false],
      ]);
    });
    expectDecided(cases);
  });
});

describe("vectors and fields in space", () => {
  const pick = chooser(11);
  const axes = ["x", "y", "z"].map(sym);
  const [grad, div, curl, laplacian] = (["grad", "div", "curl", "laplacian"] as const).map(
    (name) => (of: Expr) => fieldOperation(name, of),
  ) as [Field, Field, Field, Field];
  type Field = (of: Expr) => Expr;
  const scalar = (name: string) => {
    const own = unknownCall(name, axes);
    return pick([own, power(own, 2), times(sym("x"), own)]);
  };
  const field = (name: string) => {
    const own = unknownCall(name, axes, [], "vector");
    return pick([own, times(2, own), times(sym("y"), own)]);
  };
  const constant = (name: string) => pick([vector(name), plus(vector(name), vector("w"))]);

  it("proves the usual identities, and refutes a wrong sign or a lost term", () => {
    const cases = [1, 2].flatMap((): Case[] => {
      const [f, g, F, G] = [scalar("f"), scalar("g"), field("F"), field("G")];
      const [a, b, c] = [constant("a"), constant("b"), constant("c")];
      const identities = [
        [div(times(f, F)), dot(grad(f), F), times(f, div(F))],
        [curl(times(f, F)), cross(grad(f), F), times(f, curl(F))],
        [div(cross(F, G)), dot(G, curl(F)), times(-1, dot(F, curl(G)))],
        [curl(curl(F)), grad(div(F)), times(-1, laplacian(F))],
        [grad(times(f, g)), times(f, grad(g)), times(g, grad(f))],
        [cross(a, cross(b, c)), times(dot(a, c), b), times(-1, dot(a, b), c)],
      ] as const;
      return identities.flatMap(([left, first, second]): Case[] => [
        [left, plus(first, second), true],
        [left, pick([first, minus(first, second)]), false],
      ]);
    });
    expectDecided(cases);
  });
});

describe("sets of numbers", () => {
  const pick = chooser(3);
  /** Whole ends are told apart by the halves from -1 to 5. */
  const POINTS = Array.from({ length: 13 }, (_, k) => k / 2 - 1);
  const random = (depth: number): { tree: Expr; has: (x: number) => boolean } => {
    if (depth > 0) {
      const [a, b] = [random(depth - 1), random(pick([0, depth - 1]))];
      const name = pick(["union", "intersection", "difference"] as const);
      const has = (x: number) =>
        name === "union"
          ? a.has(x) || b.has(x)
          : a.has(x) && b.has(x) === (name === "intersection");
      return { tree: combined(name, a.tree, b.tree), has };
    }
    const [from, to] = [pick([0, 1, 2]), pick([2, 3, 4])];
    const [left, right] = [pick([true, false]), pick([true, false])];
    if (pick([true, false, false]))
      return { tree: setNode([num(from), num(to)]), has: (x) => x === from || x === to };
    const has = (x: number) => (left ? from <= x : from < x) && (right ? x <= to : x < to);
    return { tree: intervalNode(num(from), num(to), [left, right]), has };
  };

  it("decides the laws of sets that have only names, as membership in each does", () => {
    type Named = { tree: Expr; has: (place: number) => boolean };
    const join = (name: "union" | "intersection" | "difference", a: Named, b: Named): Named => ({
      tree: combined(name, a.tree, b.tree),
      has: (k) =>
        name === "union"
          ? a.has(k) || b.has(k)
          : a.has(k) && b.has(k) === (name === "intersection"),
    });
    const named = [..."ABC"].map((name, bit) => ({
      tree: symbolOf(name, "set"),
      has: (k: number) => (k >> bit) % 2 === 1,
    }));
    const some = () =>
      join(pick(["union", "intersection", "difference"] as const), pick(named), pick(named));
    const cases = Array.from({ length: 10 }).flatMap(() => {
      const [a, b, c] = [some(), some(), some()];
      const left = join("difference", a, join("union", b, c));
      return (["intersection", "union"] as const).map((name): Case => {
        const right = join(name, join("difference", a, b), join("difference", a, c));
        return [left.tree, right.tree, range(8).every((k) => left.has(k) === right.has(k))];
      });
    });
    expectDecided(cases);
  });

  it("agrees with membership tested point by point", () => {
    const cases = Array.from({ length: 20 }).flatMap((): Case[] => {
      const [a, b, c] = [random(1), random(1), random(2)];
      const apart = combined("difference", c.tree, combined("union", a.tree, b.tree));
      const inTurn = combined("difference", combined("difference", c.tree, b.tree), a.tree);
      return [
        [apart, inTurn, true],
        [a.tree, c.tree, POINTS.every((x) => a.has(x) === c.has(x))],
      ];
    });
    expectDecided(cases);
  });
});
