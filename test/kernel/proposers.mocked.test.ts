// Each proposer is made to lie. That may cost an answer, and must not give a wrong one.
import { describe, expect, it, vi } from "vitest";
import { Rational } from "../../src/expr/rational.ts";
import { factor, gcd, integerRoots, Poly, realRoots, upperRoots } from "../../src/kernel/index.ts";
import { eliminate } from "../../src/procedures/matrices/index.ts";
import { treesOfRoots } from "../../src/procedures/roots/index.ts";
import { toText } from "../../src/syntax/print-text.ts";
import { univariate, x, y, z } from "./poly/random.ts";

const lies = vi.hoisted(() => ({}) as Record<string, ((...args) => unknown) | undefined>);
const lying = vi.hoisted(() => (name: string) => async (load) => {
  const real = await load();
  return { ...real, [name]: (...args) => lies[name]?.(real[name], ...args) ?? real[name](...args) };
});

vi.mock("../../src/proposers/gcd.ts", (load) => lying("commonDivisors")(load));
vi.mock("../../src/proposers/roots.ts", (load) => lying("firstGuess")(load));
vi.mock("../../src/proposers/echelon.ts", (load) => lying("proposeEchelon")(load));
vi.mock("../../src/proposers/factoring/multivariate.ts", (load) =>
  lying("irreducibleFactors")(load),
);
vi.mock("../../src/proposers/factoring/cyclotomic.ts", (load) => lying("cyclotomicOrder")(load));

function under<T>(name: string, lie: (...args) => unknown, work: () => T): T {
  lies[name] = lie;
  try {
    return work();
  } finally {
    lies[name] = undefined;
  }
}

describe("a gcd", () => {
  const [first, second] = [x.add(y), x.mul(y).add(z)];
  const common = first.mul(second);
  const [a, b] = [common.mul(x.add(z)), common.mul(y.sub(z))];

  it.each([
    ["none", []],
    ["1", [Poly.ONE]],
    ["a divisor of one alone", [first.mul(x.add(z)), a]],
    ["one of the right degrees", [common.add(Poly.ONE)]],
    ["too small a divisor", [first]],
    ["the wrong sign", [common.neg()]],
  ])("is right when the guess is %s", (_, guesses) => {
    expect(
      under(
        "commonDivisors",
        () => guesses,
        () => gcd(a, b),
      ).key,
    ).toBe(common.key);
  });
});

it("three points near one root are not taken for three roots", () => {
  const poly = univariate(1, 0, -7, 6);
  const points = [1n, 2n, 3n].map((k) => ({ re: (1n << 64n) + (k << 40n), im: k << 30n }));
  const roots = under(
    "firstGuess",
    () => ({ points, bits: 64, rounds: 0 }),
    () => upperRoots(poly),
  );
  const centres = roots
    .map((root) => root.enclose(40))
    .map(({ re, bits }) => Number(re) / 2 ** bits);
  expect(centres.map(Math.round).sort((a, b) => a - b)).toEqual([-3, 1, 2]);
});

describe("factors", () => {
  const unsplit = <T>(work: () => T) => under("irreducibleFactors", (_, poly) => [poly], work);

  it("that do not multiply back are refused", () => {
    const wrong = () => [univariate(1, -3), univariate(1, 4)];
    expect(() => under("irreducibleFactors", wrong, () => factor(univariate(1, 0, -12)))).toThrow(
      "multiply back",
    );
  });

  it("that split further hide no whole root", () => {
    const poly = univariate(1, -1001).mul(univariate(1, 0, 1));
    expect(() => unsplit(() => integerRoots(poly, 0))).toThrow("rational root");
  });

  it("that split further make no fraction irrational", () => {
    const [third] = unsplit(() => realRoots(univariate(3, -1).mul(univariate(1, 0, 5))));
    expect(third.compare(Rational.HALF)).toBe(-1);
    expect(() => third.isRational).toThrow("rational root");
  });
});

it("the roots of unity of one order are not taken for those of another", () => {
  // The 7th and 14th cyclotomic polynomials both divide x^14 - 1, and have the degree 6.
  const seventh = univariate(1, 1, 1, 1, 1, 1, 1);
  const trees = under(
    "cyclotomicOrder",
    () => 14,
    () => treesOfRoots(seventh),
  );
  expect(trees.map(toText).filter((text) => !text.startsWith("rootof"))).toEqual([]);
});

it("an echelon form that drops a pivot is refused", () => {
  const lower = (real, ...args) => ({ ...real(...args), pivots: [0] });
  const matrix = [
    [x, y],
    [y, z],
  ];
  expect(() => under("proposeEchelon", lower, () => eliminate(matrix))).toThrow("fails its check");
});
