// Sums and integrals are linear. Each is spread over the terms of its body, and what is left
// under it is brought to one form: deltas are summed away, the variable is shifted until an unknown
// is taken at the variable itself, and nested ranges are put in one order.
import { Unsupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { add, addAll, div, mul, mulAll, neg, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  hasMinusSign,
  infiniteSign,
  integerValue,
  isOne,
  same,
} from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { member, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, hasDummy, INFINITY, MINUS_INFINITY, sym, ZERO } from "../../expr/tree.ts";
import { isProper, reducedIntegral } from "./integrals.ts";
import { unknownsIn } from "./laws.ts";
import { closedForm, normal } from "./normal.ts";
import { closed, isEndless, isRanged, lengthOf, liesIn, plain, put, type Range } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { termsAlong } from "./terms.ts";

const MOST_NESTED = 5;

/** Of a sum or an integral whose body is in normal form. */
export function spread(range: Range, body: Expr, scope: Scope, mayShift = true): Expr {
  const terms = termsAlong(canonical(body), range.variable, scope.within(range));
  // The pieces of an improper one may diverge. With any values they still add up, unless one is moved.
  const isFragile = terms.length > 1 && !isProper(range, body, scope);
  if (isFragile && terms.some(({ moving }) => shifted(range, moving, scope)))
    return closed(range, plain(body));
  return addAll(
    terms.map(({ fixed, moving }) => mul(fixed, ofTerm(range, moving, scope, mayShift))),
  );
}

/** How many terms a range has. */
export function countOf(range: Range, scope: Scope): Expr {
  const length = lengthOf(range);
  if (range.kind === "integral" || scope.presume(relate(length, ">=", ZERO))) return length;
  throw new Unsupported(`the range of a ${range.kind} in it may end before it starts`);
}

function ofTerm(range: Range, term: Expr, scope: Scope, mayShift: boolean): Expr {
  if (isOne(term) && !isEndless(range)) return countOf(range, scope);
  const picked = range.kind === "sum" && sifted(range, term, scope);
  if (picked) return canonical(picked);
  if (!hasObjects(term)) return closedForm(closed(range, term), scope);

  if (isProper(range, term, scope)) {
    const [inner, rest] = opened(term, scope.within(range));
    if (inner.length > 0) return inOneOrder([range, ...inner], rest);
    const reduced = range.kind === "integral" && reducedIntegral(range, term, scope);
    if (reduced) return canonical(reduced);
  }
  const moved = mayShift && shifted(range, term, scope);
  return moved ? spread(...moved, scope, false) : closed(range, term);
}

/** The one term that a delta leaves. */
function sifted(range: Range, term: Expr, scope: Scope): Expr | undefined {
  for (const [delta, power] of factorsOf(term).map(asPower)) {
    if (!isOperation(delta, "delta") || (integerValue(power) ?? 0n) <= 0n) continue;
    const line = lineIn(plain(sub(delta.args[0], at(delta.args, 1))), range.variable);
    if (!line || !isUnit(line.slope)) continue;
    const place = plain(neg(div(line.intercept, line.slope)));
    const isOutside = [relate(place, "<", range.from), relate(place, ">", range.to)];
    if (!isEndless(range) && isOutside.some((statement) => scope.holds(statement))) return ZERO;
    if (scope.presume(liesIn(range, place))) return normal(put(term, range.variable, place), scope);
  }
  return undefined;
}

function isUnit(slope: Expr): boolean {
  return isOne(slope) || isOne(neg(slope));
}

/**
 * The same in a variable that is an argument of an unknown. The choice looks only at the unknowns
 * that result, so it does not depend on the variable in which the term was written.
 */
export function shifted(range: Range, term: Expr, scope: Scope): [Range, Expr] | undefined {
  const { kind, variable } = range;
  const unknowns = unknownsIn(term).filter((part) => dependsOn(part, variable));
  const choices = unknowns
    .flatMap(({ args }) => args)
    .flatMap((arg) => {
      const line = hasDummy(arg, "index") ? undefined : lineIn(plain(arg), variable);
      if (!line) return [];
      const { slope, intercept } = line;
      const isAllowed =
        kind === "integral"
          ? slope.kind === "number" || scope.holds(relate(slope, ">", ZERO))
          : isUnit(slope) && scope.holds(member(intercept, "ZZ"));
      if (!isAllowed) return [];
      const old = div(sub(sym(variable), intercept), slope);
      const keys = unknowns.map((part) => plain(put(part, variable, old)).key);
      return { slope, intercept, old, mark: `${keys.sort()}`, isSame: same(old, sym(variable)) };
    });
  const [best] = choices.sort(
    (a, b) =>
      Number(a.mark > b.mark) - Number(a.mark < b.mark) || Number(b.isSame) - Number(a.isSame),
  );
  if (!best || best.isSame) return undefined;

  const { slope, intercept, old } = best;
  const falls = slope.kind === "number" && hasMinusSign(slope);
  const moved = (end: Expr): Expr => {
    if (!infiniteSign(end)) return plain(add(mul(slope, end), intercept));
    return infiniteSign(end) > 0 === falls ? MINUS_INFINITY : INFINITY;
  };
  const [from, to] = falls ? [range.to, range.from] : [range.from, range.to];
  const target = { ...range, from: moved(from), to: moved(to) };
  const body = normal(put(term, variable, old), scope.within(target));
  return [target, kind === "integral" ? div(canonical(body), falls ? neg(slope) : slope) : body];
}

/** A product with proper sums and integrals among its factors, as their ranges and one body. */
export function opened(term: Expr, scope: Scope): [Range[], Expr] {
  const ranges: Range[] = [];
  const open = (factor: Expr): Expr => {
    const [base, exponent] = asPower(factor);
    const count = Number(integerValue(exponent) ?? 0n);
    if (!isRanged(base) || base.name === "product" || count < 1 || count > MOST_NESTED)
      return factor;
    if (!isProper(...scope.open(base), scope)) return factor;
    return mulAll(
      upTo(count).flatMap(() => {
        const [range, body] = scope.open(base);
        ranges.push(range);
        return factorsOf(canonical(body)).map(open);
      }),
    );
  };
  const rest = mulAll(factorsOf(term).map(open));
  if (ranges.length > MOST_NESTED) throw new Unsupported("too many ranges are nested in it");
  return [ranges, rest];
}

/** The least, by its key, of all the orders in which the ranges can be nested. */
function inOneOrder(ranges: readonly Range[], body: Expr): Expr {
  if (ranges.length === 0) return body;
  const isInnermost = ({ variable }: Range): boolean =>
    !ranges.some(({ from, to }) => dependsOn(from, variable) || dependsOn(to, variable));
  return ranges
    .filter(isInnermost)
    .map((last) =>
      inOneOrder(
        ranges.filter((range) => range !== last),
        closed(last, body),
      ),
    )
    .reduce((a, b) => (a.key <= b.key ? a : b));
}
