// Circular and hyperbolic functions, treated alike: cos² + ε·sin² = 1, with ε = 1 or -1.

import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, addAll, div, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isZero, rationalValue, same } from "../../expr/inspect.ts";
import { binomialInt } from "../../expr/integers.ts";
import { lineIn } from "../../expr/linear.ts";
import { type CallExpr, type Expr, ONE, type SymbolExpr } from "../../expr/tree.ts";
import { commonMeasure, swap, varies, varyingParts } from "./shapes.ts";

type Ratio = "sin" | "cos" | "tan" | "cot" | "sec" | "csc";

export interface Family extends Readonly<Record<Ratio, FunctionName>> {
  readonly epsilon: 1 | -1;
}

export interface SineAndCosine {
  readonly sine: Expr;
  readonly cosine: Expr;
}

export const CIRCULAR: Family = {
  epsilon: 1,
  sin: "sin",
  cos: "cos",
  tan: "tan",
  cot: "cot",
  sec: "sec",
  csc: "csc",
};

export const HYPERBOLIC: Family = {
  epsilon: -1,
  sin: "sinh",
  cos: "cosh",
  tan: "tanh",
  cot: "coth",
  sec: "sech",
  csc: "csch",
};

export const FAMILIES = [CIRCULAR, HYPERBOLIC];

/** The powers of the sine and the cosine in each ratio. */
const POWERS: Record<Ratio, readonly [number, number]> = {
  sin: [1, 0],
  cos: [0, 1],
  tan: [1, -1],
  cot: [-1, 1],
  sec: [0, -1],
  csc: [-1, 0],
};

const MEMBERS = new Map(
  FAMILIES.flatMap((family) =>
    (Object.keys(POWERS) as Ratio[]).map((ratio) => [family[ratio], { family, ratio }] as const),
  ),
);

const HIGHEST_MULTIPLE = 32;

export function familyOf(expr: Expr): Family | undefined {
  return expr.kind === "call" ? MEMBERS.get(expr.name)?.family : undefined;
}

export function ratiosIn(expr: Expr, x: SymbolExpr, family: Family): CallExpr[] {
  return varyingParts(expr, x, (part): part is CallExpr => familyOf(part) === family);
}

export function sineAndCosine(family: Family, angle: Expr): SineAndCosine {
  return { sine: apply(family.sin, angle), cosine: apply(family.cos, angle) };
}

/** The powers of the sine and the cosine that make up a ratio. */
export function powersIn({ name }: CallExpr): readonly [sine: number, cosine: number] {
  return POWERS[MEMBERS.get(name)?.ratio ?? "sin"];
}

/** The value of a ratio, given the sine and cosine of its angle. */
export function ratioFrom(call: CallExpr, { sine, cosine }: SineAndCosine): Expr {
  const [m, n] = powersIn(call);
  return mul(pow(sine, m), pow(cosine, n));
}

export function inSineAndCosine(call: CallExpr): Expr | undefined {
  const family = familyOf(call);
  return family && ratioFrom(call, sineAndCosine(family, call.args[0]));
}

/** sin^m·cos^n with no negative power: sin/cos² is sec·tan. */
export function namedMonomial(family: Family, angle: Expr, m: number, n: number): Expr {
  const power = (plain: Ratio, inverse: Ratio, k: number) =>
    pow(apply(family[k < 0 ? inverse : plain], angle), Math.abs(k));
  const paired = m * n < 0 ? Math.sign(m) * Math.min(Math.abs(m), Math.abs(n)) : 0;
  return mul(
    power("tan", "cot", paired),
    power("sin", "csc", m - paired),
    power("cos", "sec", n + paired),
  );
}

/** The sine and cosine of `times` an angle, by de Moivre. */
export function multipleAngle(family: Family, pair: SineAndCosine, times: number): SineAndCosine {
  if (times === 1) return pair;
  if (times < 0) return multipleAngle(family, { ...pair, sine: neg(pair.sine) }, -times);
  if (times > HIGHEST_MULTIPLE) throw new Unsupported("the multiple of the angle is too high");

  const terms = range(times + 1).map((k) => {
    const weight = binomialInt(BigInt(times), BigInt(k)) * BigInt((-family.epsilon) ** (k >> 1));
    return scale(weight, mul(pow(pair.sine, k), pow(pair.cosine, times - k)));
  });
  return {
    sine: addAll(terms.filter((_, k) => k % 2 === 1)),
    cosine: addAll(terms.filter((_, k) => k % 2 === 0)),
  };
}

export interface BaseAngle {
  readonly angle: Expr;
  readonly slope: Expr;
  /** The tree with each of the family's ratios written in a sine and cosine of the base angle. */
  rewrite(expr: Expr, pair: SineAndCosine): Expr;
}

/** The largest angle of which every angle in the tree is a multiple, give or take a constant. */
export function baseAngle(expr: Expr, x: SymbolExpr, family: Family): BaseAngle | undefined {
  const calls = ratiosIn(expr, x, family);
  const lines = calls.flatMap(({ args }) => lineIn(args[0], x.name) ?? []);
  const [first] = lines;
  if (!first || lines.length < calls.length) return undefined;
  const ratios = lines.flatMap(({ slope }) => rationalValue(div(slope, first.slope)) ?? []);
  if (ratios.length < lines.length) return undefined;

  const measure = commonMeasure(ratios);
  const slope = scale(measure, first.slope);
  const isShared = lines.every(({ intercept }, k) =>
    isZero(sub(intercept, scale(at(ratios, k), first.intercept))),
  );
  const angle = isShared ? add(mul(slope, x), scale(measure, first.intercept)) : mul(slope, x);

  const ratioOf = (call: CallExpr, pair: SineAndCosine): Expr => {
    const k = calls.findIndex((other) => same(other, call));
    const whole = multipleAngle(family, pair, at(ratios, k).div(measure).toNumber());
    return ratioFrom(call, isShared ? whole : shifted(family, whole, at(lines, k).intercept));
  };
  return {
    angle,
    slope,
    rewrite: (tree, pair) =>
      swap(tree, (part) =>
        part.kind === "call" && familyOf(part) === family && varies(part, x)
          ? ratioOf(part, pair)
          : undefined,
      ),
  };
}

function shifted(family: Family, { sine, cosine }: SineAndCosine, phase: Expr): SineAndCosine {
  const by = sineAndCosine(family, phase);
  return {
    sine: add(mul(sine, by.cosine), mul(cosine, by.sine)),
    cosine: sub(mul(cosine, by.cosine), scale(family.epsilon, mul(sine, by.sine))),
  };
}

/** The tree with each family's ratios written in one sine and cosine, where they have a base angle. */
export function inBaseAngles(expr: Expr, x: SymbolExpr): Expr {
  return FAMILIES.reduce((tree, family) => {
    const base = baseAngle(tree, x, family);
    return base ? base.rewrite(tree, sineAndCosine(family, base.angle)) : tree;
  }, expr);
}

/** 1 + ε·t², which is sec² where t is the tangent. */
export function secantSquared(family: Family, tangent: Expr): Expr {
  return add(ONE, scale(family.epsilon, pow(tangent, 2)));
}
