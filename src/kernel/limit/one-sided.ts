// The limit from one side. Where something oscillates, the expansion holds uniformly in its phase,
// which is the squeeze theorem. Where that gives no limit, two sequences with different limits
// prove that there is none. Failing both, nothing is claimed.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { infiniteSign, same } from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import { type Expr, I, INFINITY, num, ONE, PI, sym, TWO, ZERO } from "../../expr/tree.ts";
import { inTermsOfX, sortAssumptions } from "../series/approach.ts";
import { hasValueEventually } from "../series/eventually.ts";
import { type Parameters, SignMatters } from "../series/parameters.ts";
import type { View } from "../series/sides.ts";
import { wobbles } from "../series/symbols.ts";
import { Tamer } from "../series/tame.ts";

const REMAINDERS = [
  ZERO,
  ...[num(1, 2), ONE, num(3, 2), TWO, num(1, 4)].map((turn) => mul(turn, PI)),
  ONE,
  TWO,
];

/** A value, `inf` or `-inf`; undefined if it is proved that there is no limit. */
export function limitFrom(expr: Expr, { approach, tamer }: View): Expr | undefined {
  const raw = inTermsOfX(expr, approach);
  const { parameters } = tamer;
  if (sortAssumptions(approach).isWhole) return limitOfSequence(raw, parameters);

  try {
    return settledLimit(raw, tamer);
  } catch (error) {
    const oscillates = error instanceof Unsupported && tamer.phases.angles.size > 0;
    if (oscillates && !(error instanceof SignMatters) && hasTwoLimitPoints(raw, parameters))
      return undefined;
    throw error;
  }
}

function settledLimit(raw: Expr, tamer: Tamer): Expr {
  const { germs, parameters } = tamer;
  const tame = tamer.tame(canonical(raw));
  if (!germs.isBounded(tame)) return scale(germs.sign(tame), INFINITY);

  const limit = germs.finiteLimit(tame);
  if (!wobbles(limit)) return limit;
  const moving = freeVariables(limit).filter((name) => wobbles(sym(name)));
  const still = substitute(limit, new Map(moving.map((name) => [name, ZERO])));
  if (parameters.isZero(sub(limit, still))) return still;
  throw new Unsupported("it oscillates, and neither a limit nor the lack of one could be shown");
}

/** Whether two limits are the same. Where that hangs on parameters, differing is made a condition. */
export function areSameLimit(a: Expr, b: Expr, parameters: Parameters): boolean {
  if (infiniteSign(a) || infiniteSign(b)) return same(a, b);
  const difference = sub(a, b);
  if (parameters.isZero(difference)) return true;
  parameters.requireNonZero(difference);
  return false;
}

function hasTwoLimitPoints(raw: Expr, parameters: Parameters): boolean {
  const values = contains(raw, (part) => same(part, I)) ? "complex" : "real";
  let first: Expr | undefined;

  return REMAINDERS.some((remainder) =>
    ifSupported(() => {
      const tamer = new Tamer(parameters, { kind: "pinned", remainder });
      if (!hasValueEventually(raw, tamer, values)) return false;
      const limit = settledLimit(raw, tamer);
      first ??= limit;
      return !areSameLimit(first, limit, parameters);
    }),
  );
}

/** Runs a job on each residue class of X that the signs and floors in it tell apart. */
export function onEachResidue<T>(parameters: Parameters, job: (tamer: Tamer) => T): T[] {
  const results: T[] = [];
  for (let residue = 0n, period = 1n; residue < period; residue++) {
    const tamer = new Tamer(parameters, { kind: "whole", residue: num(residue) });
    results.push(job(tamer));
    period = lcmInt(period, tamer.phases.period);
  }
  return results;
}

function limitOfSequence(raw: Expr, parameters: Parameters): Expr | undefined {
  const limits = onEachResidue(parameters, (tamer) => {
    if (hasValueEventually(raw, tamer, "complex") === false) {
      throw new Unsupported("infinitely many terms of the sequence have no value");
    }
    return settledLimit(raw, tamer);
  });
  return limits.reduce<Expr | undefined>(
    (common, limit) => (common && areSameLimit(common, limit, parameters) ? common : undefined),
    limits[0],
  );
}
