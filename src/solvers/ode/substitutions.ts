// An equation of the first order, brought by a substitution to one that `elementary` solves.
import { ifSupported } from "../../base/errors.ts";
import { at, unique, zipMap } from "../../base/lists.ts";
import { add, div, mul, neg, pow, sub } from "../../expr/arithmetic.ts";
import { replacePart, substitute } from "../../expr/canonical.ts";
import { isExp, isZero, termsOf } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { groupTerms, splitConstant } from "../../expr/shapes.ts";
import { collect, dependsOn, freeVariables, freshName } from "../../expr/traverse.ts";
import { type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, expand, Ring } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { tidyForm } from "../../present/tidy.ts";
import {
  backThrough,
  byFactors,
  type Curve,
  elementary,
  type FirstOrder,
  startOf,
} from "./first-order.ts";
import { invert } from "./invert.ts";
import { combine, isolate } from "./isolate.ts";
import { nearTo } from "./near.ts";
import { basesOf } from "./varying.ts";

const MOST_SUBSTITUTIONS = 8;

/** Whether the rate is a function of y/x, by a trial at one point. */
function isHomogeneous({ variable, unknown, rate }: FirstOrder): boolean {
  const others = freeVariables(rate).filter((name) => name !== variable && name !== unknown);
  const value = compile(rate, [variable, unknown, ...others]);
  const scaled = (size: number, ratio: number) =>
    value([size, size * ratio, ...others.map((_, k) => 0.7 + k / 3)]);
  return [0.31, 2.3].some((ratio) => Math.abs(scaled(1, ratio) / scaled(1.7, ratio) - 1) < 1e-10);
}

/** Solves for u = `part`, whose own rate `rateOf` writes in x and u, given y in them. */
function* through(equation: FirstOrder, part: Expr, rateOf?: (u: Expr) => Expr): Generator<Curve> {
  const { variable, unknown, rate, start } = equation;
  const u = sym(freshName("u", rate, sym(variable), sym(unknown)));
  const changed = ifSupported(() => {
    const inverses = invert(part, unknown, u);
    const [inverse] = inverses;
    if (!inverse) return undefined;
    const slope = add(differentiate(part, variable), mul(differentiate(part, unknown), rate));
    const inU = tidyForm(
      rateOf?.(u) ?? substitute(replacePart(tidyForm(slope), part, u), unknown, inverse),
    );
    const moved = start && ([start[0], substitute(part, startOf(equation) ?? new Map())] as const);
    return {
      inverses,
      next: { variable, unknown: u.name, rate: inU, start: moved, constant: equation.constant },
    };
  });
  if (!changed) return;
  for (const curve of elementary(changed.next)) {
    for (const inverse of changed.inverses) {
      const found = ifSupported(() => backThrough(curve, u.name, part, inverse));
      if (found) yield found;
    }
  }
}

/** y' = a·y² + b·y + c is linear of second order in the w for which y = −w'/(a·w). */
function* asRiccati(equation: FirstOrder): Generator<Curve> {
  const { variable, unknown, rate, start, constant } = equation;
  const groups = groupTerms(termsOf(expand(rate)), (term) => splitConstant(term, sym(unknown)));
  const powers = [0, 1, 2].map((k) => pow(sym(unknown), k).key);
  const [c = ZERO, b = ZERO, a] = powers.map(
    (key) => groups.find(([, power]) => power.key === key)?.[0],
  );
  if (!a || isZero(c) || groups.some(([, power]) => !powers.includes(power.key))) return;

  const coefficients = [mul(a, c), neg(add(b, div(differentiate(a, variable), a)))].map((one) =>
    tidyForm(one),
  );
  for (const basis of basesOf({ variable, coefficients, near: nearTo(startOf(equation)) })) {
    const form = ifSupported(() => {
      const miss = (w: Expr, [x, y]: readonly [Expr, Expr]) =>
        substitute(add(differentiate(w, variable), mul(a, y, w)), variable, x);
      const multiples = start
        ? [miss(at(basis, 1), start), neg(miss(at(basis, 0), start))]
        : [constant, ONE];
      const w = combine(multiples, basis);
      return tidyForm(neg(div(differentiate(w, variable), mul(a, w))));
    });
    if (form) yield { form, provided: [] };
  }
}

/** A quotient of two lines is homogeneous about the point where they cross. */
function slopeFromCrossing({ variable, unknown, rate }: FirstOrder): Expr | undefined {
  const ring = new Ring();
  const { num, den } = ring.toFraction(rate);
  const lines = [num, den].map((side) => ring.toExpr(side));
  const isPair = lines.every((line) => linearIn(line, [variable, unknown]));
  const crossing = isPair ? isolate(lines, [variable, unknown]) : undefined;
  const [across, up] = [variable, unknown].map((name) =>
    sub(sym(name), crossing?.get(name) ?? ZERO),
  );
  return crossing && across && up && div(up, across);
}

export function* firstOrder(equation: FirstOrder): Generator<Curve> {
  const { variable, unknown, rate } = equation;
  const [x, y] = [sym(variable), sym(unknown)];
  yield* elementary(equation);
  if (!dependsOn(rate, variable) || linearIn(rate, [unknown])) return;

  if (ifSupported(() => isHomogeneous(equation))) {
    const side = div(nearTo(startOf(equation)).positive(x), x);
    const onRay = (u: Expr) => substitute(rate, zipMap([variable, unknown], [side, mul(side, u)]));
    for (const curve of through(equation, div(y, x), (u) => div(sub(onRay(u), u), x))) {
      yield curve;
      if ("form" in curve)
        yield { ...curve, provided: [...curve.provided, relate(mul(side, x), ">", ZERO)] };
    }
  }
  const slope = ifSupported(() => slopeFromCrossing(equation));
  if (slope) yield* through(equation, slope);
  const inner = collect(rate, ({ kind }) => kind === "pow" || kind === "call").flatMap(
    ({ args }) => args,
  );
  const mixed = inner.filter(
    (part) => dependsOn(part, variable) && dependsOn(part, unknown) && linearIn(part, [unknown]),
  );
  for (const part of mixed.slice(0, MOST_SUBSTITUTIONS / 2)) yield* through(equation, part);
  yield* asRiccati(equation);

  const own = collect(
    rate,
    (part) => (part.kind === "call" || isExp(part)) && freeVariables(part).join() === unknown,
  );
  const usual = own.length > 0 ? own : [mul(x, y), div(y, x), pow(y, 2), div(y, pow(x, 2))];
  for (const part of unique(usual).slice(0, MOST_SUBSTITUTIONS / 2)) yield* through(equation, part);
  yield* byFactors(equation);
}
