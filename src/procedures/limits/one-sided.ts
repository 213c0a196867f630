// The limit from one side. Where something oscillates, the expansion holds uniformly in its phase,
// which is the squeeze theorem. Where that gives no limit, two sequences with different limits
// prove that there is none. Failing both, nothing is claimed.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { add, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import {
  infiniteSign,
  integerValue,
  isCall,
  isExp,
  same,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { contains, freeVariables, hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
import { type Expr, INFINITY, num, ONE, PI, sym, TWO, ZERO } from "../../expr/tree.ts";
import { signOfConstant } from "../../kernel/index.ts";
import type { View } from "../series/index.ts";
import {
  hasValueEventually,
  inTermsOfX,
  oscillates,
  type Parameters,
  SignMatters,
  sortAssumptions,
  Tamer,
  X,
} from "../series/index.ts";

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
    const hasPhases = error instanceof Unsupported && tamer.phases.angles.size > 0;
    if (hasPhases && !(error instanceof SignMatters) && hasTwoLimitPoints(raw, parameters))
      return undefined;
    throw error;
  }
}

function settledLimit(raw: Expr, tamer: Tamer): Expr {
  const { germs, parameters } = tamer;
  const tame = tamer.tame(canonical(raw));
  if (!germs.isBounded(tame)) return scale(germs.sign(tame), INFINITY);

  const limit = germs.finiteLimit(tame);
  if (!oscillates(limit)) return limit;
  const moving = freeVariables(limit).filter((name) => oscillates(sym(name)));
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
  const values = hasImaginaryUnit(raw) ? "complex" : "real";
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

export function limitOfSequence(raw: Expr, parameters: Parameters): Expr | undefined {
  const limits = onEachResidue(parameters, (tamer) => {
    if (hasValueEventually(raw, tamer, "complex") === false) {
      throw new Unsupported("infinitely many terms of the sequence have no value");
    }
    return keepsTurning(raw, tamer) ? undefined : settledLimit(raw, tamer);
  });
  return limits.reduce<Expr | undefined>(
    (common, limit) =>
      common && limit && areSameLimit(common, limit, parameters) ? common : undefined,
    limits[0],
  );
}

/**
 * Since π is irrational, the multiples of a rational angle come near every remainder again and
 * again. So there is no limit if the leading coefficient, as a continuous function of that
 * remainder, takes two values; or both signs, if the size grows.
 */
function keepsTurning(raw: Expr, tamer: Tamer): boolean {
  const lead = tamer.germs.leading(tamer.tame(canonical(raw)));
  if (!lead || !oscillates(lead.coefficient) || lead.growth() < 0) return false;

  const [name = "", another] = freeVariables(lead.coefficient);
  const angle = tamer.phases.angles.get(name);
  if (another || !angle || contains(lead.coefficient, mayJump)) return false;
  const moving = add(...termsOf(angle).filter((term) => !isConstant(term)));
  if (!same(splitCoefficient(moving)[1], X)) return false;

  const values = REMAINDERS.map((remainder) => substitute(lead.coefficient, name, remainder));
  const level = lead.growth() > 0 ? ZERO : mul(num(1, values.length), add(...values));
  const signs = values.map((value) => signOfConstant(sub(value, level)));
  return signs.includes(1) && signs.includes(-1);
}

function mayJump(part: Expr): boolean {
  if (isConstant(part) || isExp(part) || isCall(part, "sin", "cos", "abs")) return false;
  if (part.kind === "pow") return integerValue(part.args[1]) === undefined;
  return part.kind !== "add" && part.kind !== "mul" && part.kind !== "symbol";
}
