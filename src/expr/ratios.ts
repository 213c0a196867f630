// Circular and hyperbolic functions, treated alike: cos² + ε·sin² = 1, with ε = 1 or -1.

import { Unsupported } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { apply } from "./apply.ts";
import { add, addAll, mul, neg, pow, scale, sub } from "./arithmetic.ts";
import type { FunctionName } from "./functions.ts";
import { binomialInt } from "./integers.ts";
import type { CallExpr, Expr } from "./tree.ts";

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
export function namedMonomial(
  family: Family,
  angle: Expr,
  m: number,
  n: number,
  tangents = m * n < 0 ? Math.sign(m) * Math.min(Math.abs(m), Math.abs(n)) : 0,
): Expr {
  const power = (plain: Ratio, inverse: Ratio, k: number) =>
    pow(apply(family[k < 0 ? inverse : plain], angle), Math.abs(k));

  return mul(
    power("tan", "cot", tangents),
    power("sin", "csc", m - tangents),
    power("cos", "sec", n + tangents),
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

/** The addition formulas. */
export function shiftedAngle(
  family: Family,
  { sine, cosine }: SineAndCosine,
  phase: Expr,
): SineAndCosine {
  const by = sineAndCosine(family, phase);
  const sum = pairProduct(family, [cosine, sine], [by.cosine, by.sine]);
  return { cosine: sum[0], sine: sum[1] };
}

/** a + j·b, where j² = -ε. */
export type Pair = readonly [a: Expr, b: Expr];

/** For the cosines and sines of two angles, those of their sum. */
export function pairProduct({ epsilon }: Family, [a, b]: Pair, [c, d]: Pair): Pair {
  return [sub(mul(a, c), scale(epsilon, mul(b, d))), add(mul(a, d), mul(b, c))];
}
