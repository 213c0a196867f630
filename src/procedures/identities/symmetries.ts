// Multiplication makes all arguments of a family move at one speed, and reflection in one direction.
import { minBy, range } from "../../base/lists.ts";
import { add, scale, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import { integerValue, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { collect } from "../../expr/traverse.ts";
import { type Expr, num, ONE } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { argumentIn, type Family, fromNeighbour } from "./families.ts";
import type { Region } from "./region.ts";

const LARGEST_MULTIPLE = 12n;
const LONGEST_SHIFT = 60n;

/** An argument that is no number, as speed·direction and a number more. */
function motionOf(u: Expr): { direction: string; speed: Rational } | undefined {
  const terms = termsOf(expand(u)).filter(({ kind }) => kind !== "number");
  const [first] = terms.map(splitCoefficient).sort(([, a], [, b]) => (a.key < b.key ? -1 : 1));
  if (!first) return undefined;
  const [speed] = first;
  return { direction: expand(scale(Rational.ONE.div(speed), add(...terms))).key, speed };
}

function argumentsIn(family: Family, expr: Expr): Expr[] {
  return collect(expr, ({ kind }) => kind === "call").flatMap(
    (call) => argumentIn(family, call) ?? [],
  );
}

export function multiplied(expr: Expr, family: Family): Expr {
  const motions = argumentsIn(family, expr).flatMap((u) => motionOf(u) ?? []);
  return rewrite(expr, (node) => {
    const u = argumentIn(family, node);
    const own = u && motionOf(u);
    if (!own) return undefined;
    const n = motions
      .filter(({ direction }) => direction === own.direction)
      .reduce((all, { speed }) => lcmInt(all, speed.div(own.speed).den), 1n);
    if (n === 1n || n > LARGEST_MULTIPLE) return undefined;
    return family.combine(family.multiplication(Number(n), expand(scale(Rational.of(1n, n), u))));
  });
}

/**
 * If the family has values at u and at v = m − u, then v can be no integer but 1, ..., m − 1. Once
 * those are ruled out, the reflection formula holds.
 */
export function reflected(expr: Expr, family: Family, region: Region): Expr {
  const forwards = argumentsIn(family, expr).filter((v) => motionOf(v)?.speed.sign === 1);
  return rewrite(expr, (node) => {
    const u = argumentIn(family, node);
    if (!u || motionOf(u)?.speed.sign !== -1) return undefined;
    const partners = forwards.flatMap((v) => {
      const m = integerValue(expand(add(u, v)));
      return m === undefined || m > LONGEST_SHIFT ? [] : { v, m: Math.max(Number(m), 1) };
    });
    const partner = minBy(partners, ({ m }) => m);
    if (!partner) return undefined;
    const { v, m } = partner;
    const isClear =
      region.isNoInteger(v) || range(m - 1).every((k) => region.isNonZero(sub(v, num(k + 1))));
    return isClear ? fromNeighbour(family, node, sub(ONE, v), family.reflection(v)) : undefined;
  });
}
