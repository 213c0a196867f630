// A nonlinear y'' = f(x, y, y'), brought down to the first order, or made linear by a new unknown.
import { ifSupported } from "../../base/errors.ts";
import { at, zipMap } from "../../base/lists.ts";
import { add, div, mul, neg, pow, sub } from "../../expr/arithmetic.ts";
import { replacePart, substitute } from "../../expr/canonical.ts";
import { isRadical, isZero } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { familyOf } from "../../expr/ratios.ts";
import { splitConstant } from "../../expr/shapes.ts";
import { contains, dependsOn, freshName } from "../../expr/traverse.ts";
import { type Expr, HALF, ONE, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, expand, Ring } from "../../kernel/index.ts";
import { tidyForm } from "../../present/tidy.ts";
import { simplifiedQuickly } from "./algebra.ts";
import { backThrough, type Curve, elementary } from "./first-order.ts";
import { exponentiate } from "./integral.ts";
import { invert } from "./invert.ts";
import { combine } from "./isolate.ts";
import { coefficientsIn } from "./modes.ts";
import { nearTo } from "./near.ts";
import { firstOrder } from "./substitutions.ts";
import { generalSolutions } from "./varying.ts";

export interface SecondOrder {
  readonly variable: string;
  readonly unknown: string;
  /** The name of the first derivative in `rate`. */
  readonly slope: string;
  readonly rate: Expr;
  readonly start: readonly [point: Expr, value: Expr, slope: Expr] | undefined;
  readonly constants: readonly [Expr, Expr];
}

/** Under the root of a long polynomial, or of a cosine, lie elliptic integrals, on which a search is wasted. */
function isElliptic(slope: Expr, unknown: string): boolean {
  const isWave = (part: Expr) => familyOf(part) !== undefined && dependsOn(part, unknown);
  const degreeOf = (polynomial: Expr) => {
    const coefficients = ifSupported(() => coefficientsIn(polynomial, unknown)) ?? [];
    return coefficients.filter((one) => !isZero(one)).length > 2 ? coefficients.length - 1 : 0;
  };
  return contains(
    slope,
    (part) =>
      isRadical(part) &&
      dependsOn(part, unknown) &&
      (contains(part, isWave) || degreeOf(at(part.args, 0)) > 2),
  );
}

/** The last step, from y' in x and y. */
function fromSlope({ variable, unknown, start, constants }: SecondOrder, rate: Expr) {
  const place = start && ([start[0], start[1]] as const);
  const solve = dependsOn(rate, variable) ? firstOrder : elementary;
  return solve({ variable, unknown, rate, start: place, constant: constants[1] });
}

/** An equation that lacks y, or lacks x, is of first order in y'. */
function* reduced(equation: SecondOrder): Generator<Curve> {
  const { variable, unknown, slope, rate, start, constants } = equation;
  const isAutonomous = dependsOn(rate, unknown);
  if (isAutonomous && dependsOn(rate, variable)) return;

  const inner = firstOrder({
    variable: isAutonomous ? unknown : variable,
    unknown: slope,
    rate: isAutonomous ? tidyForm(div(rate, sym(slope))) : rate,
    start: start && [isAutonomous ? start[1] : start[0], start[2]],
    constant: constants[0],
  });
  const seen = new Set<string>();
  for (const curve of inner) {
    if ("level" in curve || seen.has(curve.form.key) || isElliptic(curve.form, unknown)) continue;
    seen.add(curve.form.key);
    yield* fromSlope(equation, curve.form);
  }
}

function* linear({
  variable,
  unknown,
  slope,
  rate,
  start,
  constants,
}: SecondOrder): Generator<Curve> {
  const parts = linearIn(expand(rate), [unknown, slope]);
  if (!parts || start) return;
  const coefficients = parts.coefficients.map((one) => tidyForm(neg(one)));
  const equation = { variable, coefficients, near: nearTo(undefined) };
  for (const form of generalSolutions(equation, parts.rest, constants))
    yield { form, provided: [] };
}

/** With its denominator cleared, the equation may be the derivative of one that is linear in y'. */
function* exact(equation: SecondOrder): Generator<Curve> {
  const { variable, unknown, slope, rate, start, constants } = equation;
  const first = ifSupported(() => {
    const { integrate } = nearTo(undefined);
    const ring = new Ring();
    const lead = ring.toExpr(ring.toFraction(rate).den);
    const along = add(differentiate(lead, variable), mul(differentiate(lead, unknown), sym(slope)));
    const rest = linearIn(expand(tidyForm(neg(add(mul(lead, rate), mul(along, sym(slope)))))), [
      slope,
    ]);
    if (!rest || dependsOn(lead, slope)) return undefined;

    const inY = integrate(at(rest.coefficients, 0), unknown);
    const left = tidyForm(sub(rest.rest, differentiate(inY, variable)));
    if (dependsOn(left, unknown)) return undefined;
    const potential = add(inY, integrate(left, variable));
    const place = start && zipMap([variable, unknown, slope], start);
    const height = place ? substitute(add(mul(lead, sym(slope)), potential), place) : constants[0];
    return div(sub(height, potential), lead);
  });
  if (first) yield* fromSlope(equation, first);
}

/** Solves for u = `part`, a function of x and y. */
function* through(equation: SecondOrder, part: Expr): Generator<Curve> {
  const { variable, unknown, slope, rate, start } = equation;
  const [u, v] = [sym(freshName("u", rate, part)), sym(freshName("v", rate, part))];
  const changed = ifSupported(() => {
    const along = (of: Expr) =>
      combine(
        [variable, unknown, slope].map((name) => differentiate(of, name)),
        [ONE, sym(slope), rate],
      );
    const [back] = invert(part, unknown, u);
    if (!back) return undefined;
    const backSlope = add(differentiate(back, variable), mul(differentiate(back, u.name), v));
    const inU = substitute(
      replacePart(tidyForm(along(along(part))), part, u),
      zipMap([unknown, slope], [back, backSlope]),
    );
    const place = start && zipMap([variable, unknown, slope], start);
    const moved =
      place && ([start[0], substitute(part, place), substitute(along(part), place)] as const);
    const assume = [relate(u, ">", ZERO)];
    return {
      back,
      next: {
        ...equation,
        unknown: u.name,
        slope: v.name,
        rate: simplifiedQuickly(tidyForm(inU), assume),
        start: moved,
      },
    };
  });
  if (!changed) return;
  for (const method of [linear, reduced]) {
    for (const curve of method(changed.next)) {
      const found = ifSupported(() => backThrough(curve, u.name, part, changed.back));
      if (found) yield found;
    }
  }
}

export function* secondOrder(equation: SecondOrder): Generator<Curve> {
  const { variable, unknown, slope, rate, start } = equation;
  // A term h(y)·y'² is taken away by u = ∫exp(−∫h).
  const flat = ifSupported(() => {
    const { integrate } = nearTo(start && new Map([[unknown, start[1]]]));
    const h = tidyForm(mul(HALF, differentiate(differentiate(rate, slope), slope)));
    if (isZero(h) || dependsOn(h, slope) || dependsOn(h, variable)) return undefined;
    return splitConstant(
      integrate(exponentiate(neg(integrate(h, unknown))), unknown),
      sym(unknown),
    )[1];
  });
  if (flat) yield* through(equation, flat);
  yield* reduced(equation);
  if (!dependsOn(rate, variable) || !dependsOn(rate, unknown)) return;
  yield* exact(equation);
  for (const power of [-1, 1])
    yield* through(equation, mul(sym(unknown), pow(sym(variable), power)));
}
