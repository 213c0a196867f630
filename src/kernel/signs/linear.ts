// Fourier–Motzkin elimination. Adding each lower bound on an unknown to each upper bound removes it
// and keeps the system solvable exactly if it was. A false statement on numbers alone refutes it.
import { minBy, partition, uniqueBy } from "../../base/lists.ts";
import { absInt, gcdInt } from "../../expr/integers.ts";

/** constant + Σ coefficient·unknown ≥ 0, or > 0 if strict. */
export interface Inequality {
  readonly coefficients: ReadonlyMap<string, bigint>;
  readonly constant: bigint;
  readonly strict: boolean;
}

/** Elimination can square the count at each step; past this, give up. */
const MOST_INEQUALITIES = 300;

/** True only when no real values satisfy them all. */
export function isInfeasible(system: readonly Inequality[]): boolean {
  const [trivial, open] = partition(system, ({ coefficients }) => coefficients.size === 0);
  if (trivial.some(({ constant, strict }) => constant < 0n || (strict && constant === 0n))) {
    return true;
  }
  const unknown = open.length > MOST_INEQUALITIES ? undefined : cheapestUnknown(open);
  if (unknown === undefined) return false;

  const weight = ({ coefficients }: Inequality): bigint => coefficients.get(unknown) ?? 0n;
  const [kept, bounds] = partition(open, (row) => weight(row) === 0n);
  const [lower, upper] = partition(bounds, (row) => weight(row) > 0n);
  const combined = lower.flatMap((low) =>
    upper.map((high) => weightedSum(low, -weight(high), high, weight(low))),
  );
  return isInfeasible(uniqueBy([...kept, ...combined], keyOf));
}

function cheapestUnknown(system: readonly Inequality[]): string | undefined {
  const counts = new Map<string, { lower: number; upper: number }>();
  for (const { coefficients } of system) {
    for (const [unknown, coefficient] of coefficients) {
      const count = counts.get(unknown) ?? { lower: 0, upper: 0 };
      count[coefficient > 0n ? "lower" : "upper"]++;
      counts.set(unknown, count);
    }
  }
  return minBy(counts, ([, { lower, upper }]) => lower * upper - lower - upper)?.[0];
}

function weightedSum(a: Inequality, weightA: bigint, b: Inequality, weightB: bigint): Inequality {
  const sums = new Map<string, bigint>();
  for (const [unknown, coefficient] of a.coefficients) sums.set(unknown, weightA * coefficient);
  for (const [unknown, coefficient] of b.coefficients) {
    sums.set(unknown, (sums.get(unknown) ?? 0n) + weightB * coefficient);
  }
  const constant = weightA * a.constant + weightB * b.constant;
  const divisor = [...sums.values()].reduce(gcdInt, absInt(constant)) || 1n;
  const kept = [...sums].filter(([, sum]) => sum !== 0n);
  return {
    coefficients: new Map(kept.map(([unknown, sum]) => [unknown, sum / divisor])),
    constant: constant / divisor,
    strict: a.strict || b.strict,
  };
}

function keyOf({ coefficients, constant, strict }: Inequality): string {
  return `${[...coefficients].sort().join(" ")}|${constant}|${strict}`;
}
