// Functions of the sine and cosine of one angle, circular or hyperbolic. By Bioche's rules one of
// t = cos, t = sin and t = tan often leaves nothing but `t`; the tangent of the half angle always does.

import { partition } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import { add, div, mul, pow, reciprocal, scale, sqrt, sub } from "../../../expr/arithmetic.ts";
import { rebuild, substitute } from "../../../expr/canonical.ts";
import { asPower, factorsOf, integerValue, isCall, isZero, same } from "../../../expr/inspect.ts";
import { FAMILIES, type Family, type SineAndCosine } from "../../../expr/ratios.ts";
import { isRationalIn, isWholePower } from "../../../expr/shapes.ts";
import { contains, dependsOn } from "../../../expr/traverse.ts";
import {
  dummy,
  type Expr,
  HALF,
  num,
  ONE,
  type SymbolExpr,
  TWO,
  ZERO,
} from "../../../expr/tree.ts";
import { type BaseAngle, baseAngle, secantSquared } from "../angles.ts";
import { AtomField, pairOf } from "../field/atom-field.ts";
import { factored, sizeOf, together } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { swap, varies } from "../shapes.ts";
import {
  backFromCosine,
  backFromHalfTangent,
  backFromSine,
  backFromTangent,
} from "./angle-forms.ts";

/** The sine or cosine that `t` gives only the square of. */
const OTHER = dummy("wave");

interface Choice {
  readonly pair: SineAndCosine;
  /** What `OTHER` stands for, and its square in `t`. */
  readonly other: Expr;
  readonly square: Expr;
  /** Trees in `t` that are not negative. */
  readonly bounds: readonly Expr[];
  /** dt/dθ. */
  readonly slope: Expr;
  back(found: Expr, family: Family, angle: Expr, search: IntegralSearch): Expr;
}

export const byTrigonometry: Method = (f, search) => {
  if (isBetterAsWaves(f)) return undefined;
  return search.first(FAMILIES, (family) => {
    const base = baseAngle(f, search.x, family);
    if (!base || varies(base.rewrite(f, { sine: search.t, cosine: OTHER }), search.x))
      return undefined;
    const found = inOneAngle(f, family, base, search);
    return found && div(found, base.slope);
  });
};

/** A product of sines and cosines, of several angles or all to even powers. */
function isBetterAsWaves(f: Expr): boolean {
  const powers = factorsOf(f).map(asPower);
  const isProduct = powers.every(
    ([base, exponent]) =>
      isCall(base, "sin", "cos", "sinh", "cosh") && (integerValue(exponent) ?? 0n) > 0n,
  );
  const angles = new Set(powers.map(([base]) => base.args[0]?.key));
  const isEven = powers.every(([, exponent]) => (integerValue(exponent) ?? 0n) % 2n === 0n);
  return isProduct && (angles.size > 1 || isEven);
}

function choicesFor(family: Family, angle: Expr, t: SymbolExpr): Choice[] {
  const { epsilon } = family;
  const [sine, cosine] = [apply(family.sin, angle), apply(family.cos, angle)];
  const secant = secantSquared(family, t);
  const withinOne = [sub(ONE, t), add(ONE, t)];
  return [
    {
      pair: { sine: mul(t, OTHER), cosine: OTHER },
      other: cosine,
      square: reciprocal(secant),
      bounds: epsilon > 0 ? [] : withinOne,
      slope: secant,
      back: backFromTangent,
    },
    {
      pair: { sine: t, cosine: OTHER },
      other: cosine,
      square: sub(ONE, scale(epsilon, pow(t, 2))),
      bounds: epsilon > 0 ? withinOne : [],
      slope: OTHER,
      back: backFromSine,
    },
    {
      pair: { sine: OTHER, cosine: t },
      other: sine,
      square: scale(epsilon, sub(ONE, pow(t, 2))),
      bounds: epsilon > 0 ? withinOne : [sub(t, ONE)],
      slope: scale(-epsilon, OTHER),
      back: backFromCosine,
    },
  ];
}

function inOneAngle(
  f: Expr,
  family: Family,
  base: BaseAngle,
  search: IntegralSearch,
): Expr | undefined {
  const { t } = search;
  const { angle } = base;
  const options = choicesFor(family, angle, t)
    .flatMap((choice) => {
      const g = div(base.rewrite(f, choice.pair), choice.slope);
      const parts = search.attempt(() =>
        evenAndOdd(withKnownSign(g, choice, search), choice.square, t),
      );
      return parts ? { choice, even: parts[0], odd: parts[1] } : [];
    })
    .sort((a, b) => sizeOf(add(a.even, a.odd)) - sizeOf(add(b.even, b.odd)));

  const follow = ({ choice, even, odd }: (typeof options)[number]) => {
    const back = (g: Expr) => {
      const found = search.integrateInT(g, choice.bounds);
      return found && choice.back(withOther(found, choice, search), family, angle, search);
    };
    const ofEven = back(even);
    if (!ofEven || isZero(odd)) return ofEven;
    const ofOdd = back(mul(odd, sqrt(choice.square)));
    return ofOdd && add(ofEven, mul(signOfOther(choice, search), ofOdd));
  };
  const [clean, signed] = partition(options, ({ odd }) => isZero(odd));
  const direct = search.first(clean, follow);
  if (direct) return direct;

  const shape = base.rewrite(f, { sine: t, cosine: add(t, OTHER) });
  if (isRationalIn(shape, t)) return byHalfAngle(f, family, base, search);
  if (contains(shape, (part) => part.kind === "call" && varies(part, t))) return undefined;
  return search.guess(() => search.first(signed, follow) ?? byHalfAngle(f, family, base, search));
}

function signOfOther({ other }: Choice, { signs }: IntegralSearch): Expr {
  const known = signs.known(other);
  return known === 0 ? apply("sign", other) : scale(known, ONE);
}

/** Under a root, `OTHER` can be done away with only if its sign is known. */
function withKnownSign(g: Expr, choice: Choice, search: IntegralSearch): Expr {
  return swap(g, (part) => {
    if (part.kind !== "pow" || isWholePower(part) || !dependsOn(part.args[0], OTHER.name)) {
      return undefined;
    }
    const known = search.signs.known(choice.other);
    return known === 0 ? part : substitute(part, OTHER.name, scale(known, sqrt(choice.square)));
  });
}

/** Gives the root of `OTHER`'s square, and of its reciprocal, their own names again. */
function withOther(found: Expr, choice: Choice, search: IntegralSearch): Expr {
  const [square, times] = asPower(choice.square);
  return swap(found, (part) => {
    if (part.kind !== "pow" || isWholePower(part) || !same(part.args[0], square)) return undefined;
    const power = scale(2, div(part.args[1], times));
    const size = mul(signOfOther(choice, search), choice.other);
    return integerValue(power) === undefined ? undefined : pow(size, power);
  });
}

/** g = even + OTHER·odd, with neither holding `OTHER`. */
function evenAndOdd(g: Expr, square: Expr, t: SymbolExpr): [even: Expr, odd: Expr] | undefined {
  let isStuck = false;
  const cleared = swap(g, (part) => {
    if (!dependsOn(part, OTHER.name) || same(part, OTHER)) return part;
    if (part.kind === "add" || part.kind === "mul" || isWholePower(part)) return undefined;
    const args = part.args.map((arg) => evenAndOdd(arg, square, t));
    const evens = args.flatMap((pair) => (pair && isZero(pair[1]) ? pair[0] : []));
    isStuck ||= evens.length < args.length;
    return isStuck ? part : rebuild(part, evens);
  });
  if (isStuck) return undefined;

  // A plain power of OTHER, as in every product of sines and cosines, needs no algebra.
  const [, exponent] = factorsOf(cleared)
    .map(asPower)
    .find(([base]) => same(base, OTHER)) ?? [OTHER, ZERO];
  const rest = div(cleared, pow(OTHER, exponent));
  const times = integerValue(exponent);
  if (
    times !== undefined &&
    !dependsOn(rest, OTHER.name) &&
    !contains(rest, ({ kind }) => kind === "add")
  ) {
    const part = mul(rest, pow(square, num(times >> 1n)));
    return times % 2n === 0n ? [part, ZERO] : [ZERO, part];
  }

  const field = new AtomField(t, cleared);
  const other = field.adjoin(OTHER, 2, () => field.read(square));
  const [even, odd] = pairOf(
    field.rationalise(field.read(cleared), (variable) => other.has(variable)),
    other,
  );
  return [factored(field, even), factored(field, odd)];
}

/** Weierstrass's substitution. */
function byHalfAngle(
  f: Expr,
  family: Family,
  base: BaseAngle,
  search: IntegralSearch,
): Expr | undefined {
  const { t } = search;
  const secant = secantSquared(family, t);
  const pair = { sine: div(scale(2, t), secant), cosine: div(sub(TWO, secant), secant) };
  const g = swap(div(base.rewrite(f, pair), mul(HALF, secant)), (part) =>
    part.kind === "add" && isRationalIn(part, t) ? together(part, t) : undefined,
  );
  const found = search.integrateInT(g);
  return found && backFromHalfTangent(found, family, base.angle, search);
}
