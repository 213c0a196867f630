// At the fractions with one denominator, the formulas of a family are linear equations among its
// values, or for gamma among their logarithms. Elimination leaves the fewest, at the simplest points.
import { checkDeadline } from "../../base/deadline.ts";
import { minBy, range } from "../../base/lists.ts";
import { rewrite } from "../../expr/canonical.ts";
import { rationalValue } from "../../expr/inspect.ts";
import { commonDenominator, splitSmallPrimes } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { collect } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { withKnownValues } from "../series/index.ts";
import { argumentIn, type Combination, type Family, fromNeighbour } from "./families.ts";

const LARGEST_DENOMINATOR = 60n;

export function atRationalPoints(expr: Expr, family: Family): Expr {
  const pointOf = (node: Expr): Rational | undefined => {
    const u = argumentIn(family, node);
    return u && rationalValue(u);
  };
  const points = collect(expr, ({ kind }) => kind === "call").flatMap(
    (call) => pointOf(call) ?? [],
  );
  const denominator = commonDenominator(points);
  if (denominator === 1n || denominator > LARGEST_DENOMINATOR) return withKnownValues(expr);

  const solved = new Map<string, Combination>();
  const reduce = (parts: Combination): Combination =>
    gathered(
      parts.flatMap(([term, weight]) => {
        const value = solved.get(term.key);
        return value ? scaled(reduce(value), weight) : [[term, weight] as const];
      }),
    );
  for (const relation of relationsAmong(family, Number(denominator))) {
    checkDeadline();
    const parts = reduce(relation);
    const unknowns = parts.filter(([term]) => (pointOf(term)?.den ?? 0n) > 2n);
    const pivot = minBy(unknowns, ([term]) => -complexity(pointOf(term) ?? Rational.ZERO));
    if (!pivot) continue;
    const others = parts.filter((part) => part !== pivot);
    solved.set(pivot[0].key, scaled(others, Rational.MINUS_ONE.div(pivot[1])));
  }

  const fewest = rewrite(expr, (node) => {
    const point = pointOf(node);
    if (!point || point.isInteger) return undefined;
    const inside = num(point.sub(Rational.of(point.floor())));
    return fromNeighbour(family, node, inside, reduce([[family.at(inside), Rational.ONE]]));
  });
  return withKnownValues(fewest);
}

const complexity = ({ num: above, den }: Rational): number => Number(den * den + above);

/** Combinations that come to nothing. All their points are in (0, 1], where gamma is positive. */
function* relationsAmong(family: Family, denominator: number): Generator<Combination> {
  const less = (point: number): Combination => [
    [family.at(num(point, denominator)), Rational.MINUS_ONE],
  ];
  for (let k = 1; 2 * k < denominator; k++)
    yield [...family.reflection(num(k, denominator)), ...less(denominator - k)];
  for (const [prime] of splitSmallPrimes(BigInt(denominator))) {
    const n = Number(prime);
    for (const k of range(denominator / n))
      yield [...family.multiplication(n, num(k + 1, denominator)), ...less(n * (k + 1))];
  }
}

function scaled(parts: Combination, factor: Rational): Combination {
  return parts.map(([term, weight]) => [term, weight.mul(factor)]);
}

function gathered(parts: Combination): Combination {
  const totals = new Map<string, readonly [Expr, Rational]>();
  for (const [term, weight] of parts)
    totals.set(term.key, [term, weight.add(totals.get(term.key)?.[1] ?? Rational.ZERO)]);
  return [...totals.values()].filter(([, weight]) => !weight.isZero);
}
