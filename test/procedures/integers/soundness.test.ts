import { describe, expect, it } from "vitest";
import { ifSupported } from "../../../src/base/errors.ts";
import { at, range } from "../../../src/base/lists.ts";
import { seededRandom } from "../../../src/base/random.ts";
import { realConditions } from "../../../src/kernel/index.ts";
import { usable } from "../../../src/procedures/integers/goal.ts";
import { Reasoner } from "../../../src/procedures/integers/reasoner.ts";
import { checkClosedForms } from "../../../src/procedures/integers/recurrence.ts";
import { integerSolutions } from "../../../src/procedures/integers/solutions.ts";
import { toText } from "../../../src/syntax/print-text.ts";
import { readTogether } from "../../../src/syntax/read.ts";

const read = (...texts: string[]) => readTogether(texts).exprs;
const random = seededRandom(14);
const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1));
const pick = <T>(items: readonly T[]): T => at(items, between(0, items.length - 1));

/** With no search for a counterexample before it, which would hide a faulty rule. */
function isProved(claim: string, ...assume: string[]): boolean {
  const [tree, ...given] = read(claim, ...assume);
  if (!tree) throw new Error("no claim");
  return Boolean(
    new Reasoner(() => undefined).show({
      claim: tree,
      given: usable([...given, ...realConditions(tree)]),
    }),
  );
}

describe("the rules for integers", () => {
  it.each([
    ["mod(2^n, 7) != 1/2^3000", "n in ZZ"],
    ["2^n > n^2", "n >= 4"],
    ["2^n >= n^2", "n >= 0"],
    ["n! > 2^n", "n >= 3"],
    ["1.01^n < n^2", "n >= 2"],
    ["(-2)^n > 0", "n >= 2"],
    ["(1 + x)^n >= 1 + n*x", "n >= 0"],
    ["sum(k, k, 1, n) = n*(n + 1)/2 + 1", "n >= 1"],
    ["sum(1/(k - 200)^2, k, 1, n) >= 0", "n >= 1"],
    ["mod(2^n, 8) = 0", "n >= 2"],
    ["mod(2^n - 1, 3) = 0", "n >= 0"],
    ["mod(n^5 - n, 60) = 0"],
    ["mod(a^n + b^n, a + b) = 0", "n >= 1"],
    ["(a + b - 1) // b == ceil(a/b)"],
    ["gcd(a, b)*lcm(a, b) = a*b"],
    ["gcd(n, n + 2) = 1"],
    ["mod(n, a*b) = 0", "mod(n, a) = 0", "mod(n, b) = 0"],
    ["floor((n + 1)^200) != (n + 1)^200"],
    ["a^2 - 61*b^2 != 1", "b > 0"],
  ])("do not prove %s", (claim, ...assume) => {
    expect(isProved(claim, "n in ZZ", "a in ZZ", "b in ZZ", ...assume)).toBe(false);
  });

  it("prove no random claim about rounding that fails at a small point", () => {
    type Term = readonly [text: string, value: (a: number, b: number) => number];
    const term = (depth: number): Term => {
      const [c, m] = [between(-3, 3), pick([2, 3, -2, 4])];
      if (depth === 0)
        return pick<Term>([
          ["a", (a) => a],
          ["b", (_, b) => b],
          [`(${c})`, () => c],
        ]);
      const [[s, f], [t, g]] = [term(depth - 1), term(between(0, depth - 1))];
      return pick<Term>([
        [`(${s} + ${t})`, (a, b) => f(a, b) + g(a, b)],
        [`(${s}*${t})`, (a, b) => f(a, b) * g(a, b)],
        [`floor(${s}/(${m}))`, (a, b) => Math.floor(f(a, b) / m)],
        [`ceil(${s}/b)`, (a, b) => Math.ceil(f(a, b) / b)],
        [`mod(${s}, ${m})`, (a, b) => f(a, b) - m * Math.floor(f(a, b) / m)],
        [`max(${s}, ${t})`, (a, b) => Math.max(f(a, b), g(a, b))],
        [`abs(${s})`, (a, b) => Math.abs(f(a, b))],
      ]);
    };
    let proved = 0;
    for (const _ of range(150)) {
      const [[left, f], [right, g]] = [term(2), term(1)];
      if (!isProved(`${left} <= ${right}`, "a in ZZ", "b in ZZ", "b > 0")) continue;
      proved++;
      for (const a of range(25))
        for (const b of range(12))
          expect(f(a - 12, b + 1) <= g(a - 12, b + 1), `${left} <= ${right}`).toBe(true);
    }
    expect(proved).toBeGreaterThan(5);
  });

  it("find the points of random conics that trying every pair finds", () => {
    const REACH = 400;
    for (const k of range(60)) {
      const [a = 0, b = 0, c = 0, d = 0, e = 0] =
        k % 3 ? range(5).map(() => between(-3, 3)) : [1, 0, -between(2, 13), 0, 0];
      const f = between(-30, 30);
      const text = `(${a})*x^2 + (${b})*x*y + (${c})*y^2 + (${d})*x + (${e})*y + (${f}) = 0`;
      const statements = read(
        text,
        "x in ZZ",
        "y in ZZ",
        `${-REACH} <= x <= ${REACH}`,
        `${-REACH} <= y <= ${REACH}`,
      );
      const found = ifSupported(() => integerSolutions(statements, ["x", "y"]));
      const wanted: string[] = [];
      for (let x = -REACH; x <= REACH; x++)
        for (let y = -REACH; y <= REACH; y++)
          if (a * x * x + b * x * y + c * y * y + d * x + e * y + f === 0) wanted.push(`${x},${y}`);
      const points = found?.claim.solutions.map(({ row }) => row.map(toText).join());
      if (wanted.length < 500) expect(points?.sort(), text).toEqual(wanted.sort());
    }
  });

  it.each([
    ["2*3^n - 2^n", true],
    ["2*3^n - 2^n + n*(n - 1)", false],
    ["3*3^n - 2*2^n", false],
    ["(2*3^n - 2^n)*(n - 7)/(n - 7)", false],
  ])("check the closed form %s", (form, isRight) => {
    const of = read("a(n) = 5*a(n-1) - 6*a(n-2)", "a(0) = 1", "a(1) = 4");
    expect(Boolean(checkClosedForms(of, new Map([["a", at(read(form), 0)]])))).toBe(isRight);
  });
});
