// Steps for a target with logarithms, exponentials or other functions in it.

import { at, minBy, partition } from "../../base/lists.ts";
import { cos, ln, sin } from "../../expr/apply.ts";
import { add, div, exp, mul, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { isCall, isExp, isZero, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { collect, contains, freeVariables, isConstant, nodeCount } from "../../expr/traverse.ts";
import { addNode, type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import { NON_NEGATIVE, POSITIVE, Poly } from "../../kernel/index.ts";
import { hasPieces } from "../../procedures/analysis/index.ts";
import type { Goal, Step } from "../../procedures/inequalities/index.ts";
import {
  algebraOf,
  type Box,
  type Boxes,
  boxOf,
  goalsAfter,
  halvesOf,
  Surface,
} from "../../procedures/inequalities/index.ts";
import { freshNames, withoutExponentials } from "./changes.ts";
import { surveyOf } from "./survey.ts";

const DEEPEST = 60;

/** Has only radicals, absolute values and extremes, besides arithmetic. */
export function isAlgebraicGoal({ target }: Goal): boolean {
  const isOther = (part: Expr): boolean =>
    part.kind === "pow"
      ? part.args[1].kind !== "number"
      : part.kind === "piecewise" ||
        (part.kind === "call" && !isCall(part, "abs", "min", "max", "cbrt"));
  return !contains(target, (part) => isOther(part) && !isConstant(part));
}

/** One variable: a derivative whose sign is evident reads best, and exact solving does the rest. */
export function* onLine(goal: Goal, isEvident: (goal: Goal) => boolean): Generator<Step | Step[]> {
  for (const step of descents(goal)) {
    const [slope, there] = goalsAfter(goal, step) ?? [];
    const sides = slope && goalsAfter(slope, { rule: "cases", expr: sub(sym(step.name), step.at) });
    if (there && isEvident(there) && sides?.every(isEvident)) yield step;
  }
  for (const step of logarithmOfRatio(goal)) {
    const [, knowing] = goalsAfter(goal, step) ?? [];
    for (const next of knowing ? usingFacts(knowing, 1) : []) yield [step, next];
  }
  const [term, other] = algebraOf(goal).read(goal.target);
  const product = term && !other && algebraOf(goal).write([algebraOf(goal).factored(term)]);
  if (product && product.kind === "mul") yield { rule: "squares", form: product };
  if (!isEvident(goal) && !isMixed(goal)) yield { rule: "solving" };
}

/** The tangent at 1 bounds ln(b) − ln(a) on both sides, however far out a and b lie. */
function* logarithmOfRatio(goal: Goal): Generator<Step> {
  const [a, b, third] = collect(goal.target, (part) => isCall(part, "ln") && !isConstant(part));
  if (!a || !b || third) return;
  const name = at(freshNames(goal, 1, "t"), 0);
  const ratio = div(at(a.args, 0), at(b.args, 0));
  const expr = sub(sub(sym(name), ONE), ln(sym(name)));
  for (const value of [ratio, reciprocal(ratio)])
    yield { rule: "instances", expr, name, at: [value] };
}

/** Where a variable is in an exponent, and each side is a product. */
export function byLogarithms(goal: Goal): Step | undefined {
  const isTower = (part: Expr): boolean =>
    part.kind === "pow" && !isExp(part) && part.args.every((arg) => !isConstant(arg));
  if (!contains(goal.target, isTower)) return undefined;
  const algebra = algebraOf(goal);
  const [term, other] = algebra.read(goal.target);
  if (!term || other) return undefined;
  const [large, small] = partition(
    term.poly.terms,
    ({ coefficient }) => coefficient > 0n === term.scale.sign > 0,
  );
  const sideOf = (poly: Poly): Expr => algebra.write([algebra.factored({ ...term, poly })]);
  if (large.length === 0 || small.length === 0) return undefined;
  const [plus, minus] = [sideOf(Poly.fromTerms(large)), sideOf(Poly.fromTerms(small).neg())];
  const isProduct = (side: Expr): boolean =>
    !contains(side, (part) => part.kind === "add" && contains(part, isTower));
  return isProduct(plus) && isProduct(minus) ? { rule: "logarithm", plus, minus } : undefined;
}

/** Has an exponential inside a logarithm, which may well cancel. */
function isMixed({ target }: Goal): boolean {
  return contains(target, (part) => isCall(part, "ln") && contains(part, isExp));
}

/** A variable may be at its best where it equals another, or 0 or 1. */
function* descents({ target }: Goal): Generator<Step & { rule: "least" }> {
  const names = freeVariables(target);
  for (const name of names.length > 4 ? [] : names) {
    const others = names.filter((other) => other !== name).map(sym);
    for (const end of [...others, ZERO, ONE]) yield { rule: "least", name, at: end };
  }
}

export function* analyticSteps(goal: Goal, path: readonly Step[]): Generator<Step> {
  const last = path.at(-1);
  const names = freeVariables(goal.target);
  if (names.length < 2 && !isMixed(goal)) return;
  const smooth = algebraOf(goal).write(algebraOf(goal).read(goal.target));
  const isSimpler = last?.rule === "change" && nodeCount(smooth) < nodeCount(goal.target);
  if (isSimpler || (hasPieces(goal.target) && !hasPieces(smooth)))
    return yield { rule: "squares", form: ZERO, rest: smooth };
  const isNew = (rule: Step["rule"]): boolean => path.every((step) => step.rule !== rule);

  const isAlgebraic = (step: Step): boolean =>
    !!goalsAfter(goal, step)?.some((one, k) => k === 0 && isAlgebraicGoal(one));
  const [direct, indirect] = partition(
    path.filter(({ rule }) => rule === "least").length < 2 ? descents(goal) : [],
    isAlgebraic,
  );
  yield* direct;
  if (last?.rule === "least" && names.includes(last.name))
    yield { rule: "cases", expr: sub(sym(last.name), last.at) };
  const change = isNew("change") && withoutExponentials(goal);
  if (change) yield change;
  const isLogarithm = (term: Expr): boolean => isCall(splitCoefficient(term)[1], "ln");
  if (isNew("exponential") && termsOf(goal.target).some(isLogarithm)) yield { rule: "exponential" };
  if (path.filter(({ rule }) => rule === "instances").length < 2) yield* tangents(goal);

  if (names.length === 2 && isNew("change")) yield* byRatio(goal, names);
  yield* indirect;
}

/** The tangents at 1 to the logarithm, and at 0 to the exponential and the sine. */
function* tangents(goal: Goal): Generator<Step> {
  const name = at(freshNames(goal, 1, "t"), 0);
  const t = sym(name);
  const argumentsOf = (test: (part: Expr) => boolean): Expr[] =>
    collect(goal.target, (part) => test(part) && !isConstant(part)).map(({ args }) => at(args, -1));
  const logarithms = argumentsOf((part) => isCall(part, "ln"));
  const options: [Expr, Expr[]][] = [
    [sub(sub(t, ONE), ln(t)), logarithms],
    [add(sub(ln(t), ONE), reciprocal(t)), logarithms],
    [sub(sub(exp(t), ONE), t), argumentsOf(isExp)],
    [sub(ONE, add(pow(sin(t), 2), pow(cos(t), 2))), argumentsOf((part) => isCall(part, "cos"))],
    [
      sub(t, sin(t)),
      argumentsOf((part) => isCall(part, "sin") && algebraOf(goal).has(part.args[0], NON_NEGATIVE)),
    ],
  ];
  for (const [expr, values] of options)
    if (values.length > 0) yield { rule: "instances", expr, name, at: values };
}

/** Takes away multiples of the last facts, so that the functions in them cancel. */
export function* usingFacts(goal: Goal, count: number): Generator<Step> {
  const algebra = algebraOf(goal);
  const slopeOf = (expr: Expr, k: number): Expr =>
    algebra.write(
      algebra.read(expr).map((term) => ({ ...term, poly: term.poly.coefficient(k, 1) })),
    );
  const parts = goal.given.slice(-count).flatMap(({ expr }) => {
    const own = algebra
      .read(expr)
      .flatMap(({ poly }) => poly.variables)
      .findLast((k) => algebra.ring.atom(k).kind !== "symbol");
    const factor =
      own === undefined ? undefined : div(slopeOf(goal.target, own), slopeOf(expr, own));
    const tidy = factor && algebra.isReal(factor) ? algebra.write(algebra.read(factor)) : undefined;
    return tidy && !isZero(tidy) && algebra.has(tidy, NON_NEGATIVE) ? mul(tidy, expr) : [];
  });
  if (parts.length === 0) return;
  const form = addNode(parts);
  yield {
    rule: "squares",
    form,
    rest: algebra.write(algebra.read(sub(goal.target, add(...parts)))),
  };
}

/** Two variables may matter only by their ratio or their difference. */
function* byRatio(goal: Goal, names: readonly string[]): Generator<Step> {
  const [x, y] = names.map(sym) as [Expr, Expr];
  const name = at(freshNames(goal, 1, "t"), 0);
  const changes: [Expr, Expr][] = [[sub(x, y), add(sym(name), y)]];
  if (algebraOf(goal).has(y, POSITIVE)) changes.unshift([div(x, y), mul(sym(name), y)]);
  for (const [meaning, value] of changes)
    yield {
      rule: "change",
      where: new Map([[name, meaning]]),
      put: new Map([[at(names, 0), value]]),
    };
}

/** Branch and bound, halving the widest side. */
export function byBoxes(goal: Goal, most: number): Step | undefined {
  const whole = boxOf(goal);
  if (!whole) return undefined;
  const zeros = surveyOf(goal).zeros();
  const surface = new Surface(goal, zeros);
  const widthOf = (box: Box, name: string): number => {
    const [low, high] = box.get(name) ?? [];
    return low && high ? high.sub(low).toNumber() : 0;
  };
  let count = 0;
  const cut = (box: Box, depth: number): Boxes | undefined => {
    const left = surface.unsettled(box);
    if (!left) return 0;
    const open = [...left.keys()].filter((name) => widthOf(left, name) > 0);
    const name = minBy(open, (one) => -widthOf(left, one) / widthOf(whole, one));
    if (!name || ++count > most || depth > DEEPEST) return undefined;
    const [first, second] = halvesOf(left, name) as [Box, Box];
    const below = cut(first, depth + 1);
    const above = below === undefined ? undefined : cut(second, depth + 1);
    return below === undefined || above === undefined ? undefined : [name, below, above];
  };
  const boxes = cut(whole, 0);
  if (boxes === undefined) return undefined;
  return { rule: "boxes", boxes, ...(zeros.length > 0 && { zeros }) };
}
