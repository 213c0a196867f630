// What our own methods propose, best first, and what any proposal needs to become an answer.

import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { pow } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, isRadical } from "../../expr/inspect.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, num, type SymbolExpr } from "../../expr/tree.ts";
import { realConditions, Suppositions } from "../../kernel/index.ts";
import { withAbsoluteValues } from "./finish/absolute.ts";
import { conditionsFor } from "./finish/conditions.ts";
import { withRealLogarithms, withSteadyArctangents } from "./finish/real.ts";
import { holdsAt, realWholePoints } from "./finish/real-wholes.ts";
import { Samples } from "./finish/samples.ts";
import { textbookForm } from "./finish/textbook.ts";
import { EFFORTS, type Effort } from "./methods/order.ts";
import { IntegralSearch } from "./search.ts";
import { swap, varies } from "./shapes.ts";

export interface Problem {
  /** As parsed, so that it keeps its own domain. */
  readonly integrand: Expr;
  readonly x: SymbolExpr;
  readonly assume: readonly Expr[];
}

export interface Candidate {
  readonly antiderivative: Expr;
  readonly conditions: readonly Expr[];
}

interface Found {
  readonly formal: Expr;
  readonly presumed: readonly Expr[];
}

export function ownCandidates(
  problem: Problem,
  effort: Effort = EFFORTS.patient,
): Generator<Candidate> {
  return finished(problem, searches(problem, effort));
}

/** Each is given this long to be found; checking it is not counted. */
export function* candidatesWithin(
  milliseconds: number,
  problem: Problem,
  effort?: Effort,
): Generator<Candidate> {
  const candidates = ownCandidates(problem, effort);
  for (;;) {
    const next = attempt(timeSlice(milliseconds), () => candidates.next());
    if (!next || next.done) return;
    yield next.value;
  }
}

/** An engine's proposals, tidied and made real like our own. */
export function engineCandidates(
  problem: Problem,
  proposals: Iterable<Expr>,
): Generator<Candidate> {
  function* all(): Generator<Found> {
    for (const formal of proposals) yield { formal, presumed: [] };
  }
  return finished(problem, all());
}

/** The search that may use the integrand's domain gives the shorter answers; the formal one, wider. */
function* searches({ integrand, x, assume }: Problem, { rounds, steps }: Effort): Generator<Found> {
  const tidied = canonical(integrand);
  const hasCubeRoots = contains(tidied, (part) => isCall(part, "cbrt") && varies(part, x));
  const f = hasCubeRoots ? asThirdPowers(tidied) : tidied;
  const [onX, onParameters] = partition(assume, (statement) => varies(statement, x));
  const known = () => [...onX, ...realConditions(integrand)];

  for (const isFormal of hasCubeRoots ? [true] : [false, true]) {
    const suppositions = new Suppositions(onParameters);
    const found = rounds.reduce<Expr | undefined>(
      (earlier, methods) =>
        earlier ?? IntegralSearch.run(f, x, known, { methods, suppositions, isFormal, steps }),
      undefined,
    );
    if (!found) return;
    yield {
      formal: hasCubeRoots ? asCubeRoots(textbookForm(found, x), x) : found,
      presumed: suppositions.conditions,
    };
  }
}

/** A formal search uses only that the cube of a cube root is its argument, as it is for `cbrt`. */
function asThirdPowers(expr: Expr): Expr {
  return swap(expr, (part) =>
    isCall(part, "cbrt") ? pow(asThirdPowers(part.args[0]), num(1, 3)) : undefined,
  );
}

function asCubeRoots(expr: Expr, x: SymbolExpr): Expr {
  return swap(expr, (part) => {
    if (!isRadical(part) || part.args[1].value.den !== 3n || !varies(part, x)) return undefined;
    return pow(apply("cbrt", asCubeRoots(part.args[0], x)), num(part.args[1].value.num));
  });
}

/**
 * Each in its real form and then as it is. A form that fails where only the whole is real waits till last, and
 * then carries the integrand's domain as its conditions.
 */
function* finished({ integrand, x, assume }: Problem, all: Iterable<Found>): Generator<Candidate> {
  const narrower: Candidate[] = [];
  const seen = new Set<string>();

  for (const { formal, presumed } of all) {
    const given = [...assume, ...presumed];
    const samples = new Samples(integrand, x, given);
    const wholes = realWholePoints(integrand, x, samples);
    const tidied =
      ifSupported(() =>
        withAbsoluteValues(withSteadyArctangents(textbookForm(formal, x), x, samples)),
      ) ?? formal;

    for (const antiderivative of [withRealLogarithms(tidied, integrand, x, given), tidied]) {
      if (seen.has(antiderivative.key)) continue;
      seen.add(antiderivative.key);
      const conditions = conditionsFor(antiderivative, presumed, integrand, x, assume);
      if (holdsAt(wholes, antiderivative, integrand, x)) yield { antiderivative, conditions };
      else
        narrower.push({
          antiderivative,
          conditions: [...conditions, ...realConditions(integrand)],
        });
    }
  }
  yield* narrower;
}
