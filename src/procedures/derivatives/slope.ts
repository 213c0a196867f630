// A derivative with its obligations. The rules alone are wrong at kinks and jumps, across a branch
// cut, for conj(z), and for an integral that diverges.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { partition, unique, uniqueBy } from "../../base/lists.ts";
import { add, addAll, div, mul, mulAll, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { FUNCTIONS } from "../../expr/functions.ts";
import { factorsOf, infiniteSign, isCall, isZero, termsOf } from "../../expr/inspect.ts";
import { and, or, relate } from "../../expr/logic.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
} from "../../expr/traverse.ts";
import { type BinderExpr, dummy, type Expr, FALSE, I, ONE, sym, ZERO } from "../../expr/tree.ts";
import {
  Ball,
  breaksOf,
  conditionsOf,
  decide,
  decideConstantZero,
  differentiate,
  entailmentBy,
  expand,
  hasCases,
  mayBeComplex,
  realConditions,
  type Values,
} from "../../kernel/index.ts";
import { type Graph, hasSlopeAt, switchesOf, whereOnlyByRule } from "./smoothness.ts";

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
  /** Statements under which there is certainly none anywhere else. One may be `false`. */
  exactIf(): Expr[];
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
    if (over === "complex" && unanalyticParts(f, variable).length > 0)
      throw new Unsupported(`it is not analytic in ${variable}, so it has no complex derivative`);
    const slope = formOfStep(differentiate(f, variable), k, variables.length, shorten);
    const graph = { f, variable, slope, real: [expr, f], given: [...certain, ...doubtful] };
    graphs.push(graph);

    // A later step by the same variable meets no integral or cut that this one has not.
    if (variables.indexOf(variable) === k) {
      doubtful.push(...converges(k === 0 ? expr : f, variable));
      if (values === "complex") doubtful.push(...offCuts(f, variable, over));
    }
    doubtful.push(...offZeroPowers(f, variable));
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
    exactIf: () =>
      doubtful.length > 0 ? [FALSE] : graphs.flatMap((graph) => whereOnlyByRule(graph, values)),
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

function unanalyticParts(f: Expr, variable: string): Expr[] {
  const isRealRule = (part: Expr): boolean =>
    part.kind === "piecewise" ||
    isCall(part, "abs", "sign", "re", "im", "conj", "arg") ||
    (part.kind === "call" && !!FUNCTIONS[part.name].realOnly);
  return collect(f, (part) => isRealRule(part) && dependsOn(part, variable));
}

/** Whether it misses the Cauchy–Riemann equations by a constant, and so has a complex derivative nowhere. */
export function isNowhereAnalytic(f: Expr, variable: string): boolean {
  if (!unanalyticParts(f, variable).every((part) => isCall(part, "re", "im", "conj"))) return false;
  const step = dummy("step");
  const along = (direction: Expr): Expr => {
    const moved = substitute(f, variable, add(sym(variable), mul(direction, step)));
    return substitute(div(differentiate(moved, step.name), direction), step.name, ZERO);
  };
  const miss = ifSupported(() => expand(sub(along(ONE), along(I))));
  return !!miss && isConstant(miss) && decideConstantZero(miss) === false;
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

/** In a sum of powers x^k, the rule for the term x^0 has no value at 0. */
function offZeroPowers(f: Expr, variable: string): Expr[] {
  const hasIndex = (part: Expr) => freeVariables(part).some((name) => !dependsOn(f, name));
  return collect(f, (part) => part.kind === "pow")
    .filter(
      ({ args: [base, power] }) => dependsOn(base, variable) && !hasIndex(base) && hasIndex(power),
    )
    .map(({ args }) => relate(args[0], "!=", ZERO));
}

function plainlyConverges(expr: Expr): Expr[] {
  const integrals = collect(expr, (part) => part.kind === "binder").filter(
    (binder) => binder.name === "integral" && binder.scope !== "open",
  );
  if (integrals.every((integral) => isProper(integral, []))) return [];
  throw new Unsupported("an integral in it was not shown to converge");
}

/** Its range is finite, every part of its integrand has a value all along the line, and no jump hides a pole. */
export function isProper(integral: BinderExpr, assume: readonly Expr[]): boolean {
  const isWild = (part: Expr): boolean =>
    part.kind === "binder" &&
    (part.name === "limit" || part.name === "derivative" || part.args.some(infiniteSign));
  if (contains(integral, isWild)) return false;

  const [f] = integral.args;
  const isBound = (name: string): boolean => name === integral.variable || !dependsOn(f, name);
  const needs = collect(f, ({ sort }) => sort === "scalar")
    .flatMap((part) => conditionsOf(part, hasImaginaryUnit(f) ? "complex" : "real"))
    .filter((need) => freeVariables(need).some(isBound));
  const jumps = (part: Expr) => hasCases(part, "jump");
  return (
    needs.every(entailmentBy({ given: assume })) && !needs.some((need) => contains(need, jumps))
  );
}
