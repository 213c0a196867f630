// A derivative with its obligations. The rules alone are wrong at kinks and jumps, across a branch
// cut, for conj(z), and for an integral that diverges.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { partition, unique, uniqueBy } from "../../base/lists.ts";
import { addAll, mul, mulAll } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { FUNCTIONS } from "../../expr/functions.ts";
import { factorsOf, infiniteSign, isCall, isZero, termsOf } from "../../expr/inspect.ts";
import { and, or } from "../../expr/logic.ts";
import { collect, contains, dependsOn, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import {
  Ball,
  breaksOf,
  conditionsOf,
  decide,
  differentiate,
  entailmentBy,
  mayBeComplex,
  realConditions,
  type Values,
} from "../../kernel/index.ts";
import { type Graph, hasSlopeAt, hasSlopeOnlyByRule, switchesOf } from "./smoothness.ts";

const HIGHEST_LOW_ORDER = 4;

export interface Setting {
  readonly values: Values;
  readonly over: Values;
  /** Where the integrals in a tree converge. Without it, only those that plainly do are taken. */
  readonly converges?: ((expr: Expr, variable: string) => readonly Expr[]) | undefined;
}

export interface Slope {
  /** Tidy. It is the derivative wherever it and the function have a value, and `provided` holds. */
  readonly slope: Expr;
  readonly provided: readonly Expr[];
  /** Those of `provided` without which there may still be a derivative. */
  readonly doubtful: readonly Expr[];
  /** Whether there is certainly none anywhere else. */
  isExact(): boolean;
}

/** By each variable in turn. `shorten` must keep the value and the domain of each step. */
export function slopeOf(
  expr: Expr,
  variables: readonly string[],
  { values, over, converges = plainlyConverges }: Setting,
  shorten = (slope: Expr): Expr => slope,
): Slope {
  if (contains(expr, (part) => part.kind === "binder" && part.name === "derivative"))
    throw new Unsupported("a derivative inside it could not be worked out");
  const [certain, doubtful]: [Expr[], Expr[]] = [[], []];
  const graphs: Graph[] = [];
  const isReal = over === "real" && (values === "real" || realConditions(expr).length === 0);

  let f = canonical(expr);
  for (const [k, variable] of variables.entries()) {
    if (isZero(f)) break;
    if (over === "complex") requireAnalytic(f, variable);
    const slope = formOfStep(differentiate(f, variable), k, variables.length, shorten);
    const graph = { f, variable, slope, real: [expr, f], given: [...certain, ...doubtful] };
    graphs.push(graph);

    // A later step by the same variable meets no integral or cut that this one has not.
    if (variables.indexOf(variable) === k) {
      doubtful.push(...converges(k === 0 ? expr : f, variable));
      if (values === "complex") doubtful.push(...offCuts(f, variable, over));
    }
    const switches = switchesOf(f, variable);
    for (const own of uniqueBy(switches, ({ off }) => off.key)) {
      const hasSlope = isReal ? hasSlopeAt(own, switches, graph) : undefined;
      if (!hasSlope) (hasSlope === false ? certain : doubtful).push(own.off);
    }
    f = slope;
  }
  return {
    slope: f,
    provided: unique([...certain, ...doubtful]),
    doubtful,
    isExact: () => doubtful.length === 0 && graphs.every(hasSlopeOnlyByRule),
  };
}

/** Of many steps only two are shortened: the last, and the first, in which most cancelling is done. */
function formOfStep(slope: Expr, k: number, order: number, shorten: (slope: Expr) => Expr): Expr {
  if (order <= HIGHEST_LOW_ORDER) return shorten(slope);
  if (k === order - 1) return shorten(flattened(slope));
  return flattened(k === 0 ? shorten(slope) : slope);
}

/**
 * Products multiplied out over their sums, with powers left whole. Nested, the product rule doubles
 * a tree at each step; flat, like terms meet, and their number grows only as a power of the order.
 */
function flattened(expr: Expr): Expr {
  if (expr.kind === "add") return addAll(expr.args.map(flattened));
  const [sums, others] = partition(factorsOf(expr), ({ kind }) => kind === "add");
  if (sums.length === 0) return expr;
  return sums.map(flattened).reduce((product, sum) => {
    checkDeadline();
    return addAll(termsOf(product).flatMap((a) => termsOf(sum).map((b) => mul(a, b))));
  }, mulAll(others));
}

function requireAnalytic(f: Expr, variable: string): void {
  const isRealRule = (part: Expr): boolean =>
    part.kind === "piecewise" ||
    isCall(part, "abs", "sign", "re", "im", "conj", "arg") ||
    (part.kind === "call" && !!FUNCTIONS[part.name].realOnly);
  if (contains(f, (part) => isRealRule(part) && dependsOn(part, variable)))
    throw new Unsupported(`it is not analytic in ${variable}, so it has no complex derivative`);
}

/** A quantity that stays real runs along its cut. The rules for `abs` and `sign` need one that does. */
function offCuts(f: Expr, variable: string, over: Values): Expr[] {
  const cuts = breaksOf(f, variable, ["cut"]);
  if (over === "complex") return cuts.map(({ off }) => off);

  const moduli = collect(f, (part) => isCall(part, "abs", "sign") && dependsOn(part, variable));
  const everywhere = new Map(freeVariables(f).map((name) => [name, Ball.ALL]));
  const always = entailmentBy({ given: [] });
  const staysReal = (u: Expr): Expr => and(...realConditions(u).filter((need) => !always(need)));
  return [
    ...cuts.map(({ quantity, off }) => or(staysReal(quantity), off)),
    ...moduli.filter((part) => !mayBeComplex(part)).map(staysReal),
  ].filter((condition) => !decide(condition, everywhere, 64, "complex"));
}

/** Over a finite range, of an integrand that has a value all along the line. */
function plainlyConverges(expr: Expr): Expr[] {
  for (const binder of collect(expr, (part) => part.kind === "binder")) {
    if (binder.name !== "integral" || binder.scope === "open") continue;
    const [integrand, ...ends] = binder.args;
    const isWild = (part: Expr): boolean => part.kind === "binder" || part.kind === "piecewise";
    const needs = [...conditionsOf(integrand, "complex"), ...realConditions(integrand)].filter(
      (need) => dependsOn(need, binder.variable),
    );
    const mayHidePole = (part: Expr): boolean => isWild(part) && hasOwnNeeds(part);
    if (
      ends.some(infiniteSign) ||
      contains(integrand, mayHidePole) ||
      !needs.every(entailmentBy({ given: [] }))
    )
      throw new Unsupported("an integral in it was not shown to converge");
  }
  return [];
}

function hasOwnNeeds(part: Expr): boolean {
  return part.args.some((arg) => infiniteSign(arg) !== 0 || realConditions(arg).length > 0);
}
