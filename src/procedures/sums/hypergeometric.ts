// Sums of a hypergeometric term that is a polynomial times the term of a known family. The ratio
// of successive terms identifies the family, and one term fixes the constant. With parameters the
// terms agree as meromorphic functions, and so wherever both have a value.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { minBy, range as upTo } from "../../base/lists.ts";
import { add, addAll, div, mul, mulAll, neg, pow, sub } from "../../expr/arithmetic.ts";
import { integerValue, isZero, same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, num, ONE } from "../../expr/tree.ts";
import { type Fraction, integerRoots, type Ring } from "../../kernel/index.ts";
import { inLowestTerms } from "../series/index.ts";
import { type Family, familyOf, rising } from "./families.ts";
import { fallingCoefficients } from "./partial-fractions.ts";
import type { Range } from "./range.ts";
import { type Piece, ratioFactors, shifted, withPlainFactors } from "./terms.ts";

/** The piece is a constant times weight(k)·c_j·z^j, where j = k + shift and c_j is the series'. */
export interface Guess extends Pick<Family, "upper" | "lower"> {
  readonly shift: bigint;
  readonly weight: Fraction;
}

/** From the ratio of successive terms. */
export type Guesser = (ratio: Fraction, ring: Ring) => Iterable<Guess>;

type Match = Guess & { readonly family: Family; readonly z: Expr };

const MOST_PAST_END = 8n;

/**
 * Over an infinite range, or a finite one at whose end the family's terms stop. `converges` says
 * that this is known, so that by Abel's theorem the edge of the disc is allowed too.
 */
export function hypergeometricSum(
  piece: Piece,
  range: Range,
  converges: boolean,
  guesser: Guesser,
): Expr {
  const factors = ratioFactors(piece);
  const first = integerValue(range.from);
  if (!factors || first === undefined) throw new Unsupported("it is no known series");

  const ratio = factors.reduce((a, b) => a.mul(b));
  for (const guess of guesser(ratio, piece.ring)) {
    const match = checked(guess, ratio, piece.ring);
    const extra = match && (range.isInfinite ? [] : termsPastEnd(piece, match, range));
    if (!match || !extra) continue;
    const start = firstRegular([...factors, match.weight], [first, -match.shift], range);
    const sum = ifSupported(() => tailFrom(start, piece, match, range));
    if (!sum) continue;

    const { family, z } = match;
    const isEntire = family.upper.length <= family.lower.length;
    // The family's terms stop only if the last of them has an index of 0 or more.
    const least = start - (start + match.shift + BigInt(extra.length) > 0n ? 1n : 0n);
    range.requireGammaForms(piece.tree);
    if (!range.isInfinite) range.parameters.require(relate(range.to, ">=", num(least)));
    else if (!isEntire && !family.onlyAtOne && !converges) range.requireInsideDisc(z);
    const head = range.values(piece.tree, first, start);
    return withPlainFactors(sub(add(sum, ...head), addAll(extra)));
  }
  throw new Unsupported("it is no known series");
}

/** What is left of the ratio must be a constant, which is z. */
function checked(guess: Guess, ratio: Fraction, ring: Ring): Match | undefined {
  const { upper, lower, weight } = guess;
  const family = familyOf(guess);
  const z = ratio.div(ratioOf(guess, ring)).mul(weight).div(shifted(weight, 1n));
  const moves = [...upper, ...lower, ring.toExpr(z), ring.toExpr(weight.den)].some((part) =>
    contains(part, (one) => same(one, ring.atom(0))),
  );
  if (!family || moves || (family.onlyAtOne && !z.isOne)) return undefined;
  return { ...guess, family, z: ring.toExpr(z) };
}

/** c_(j+1)/c_j. */
export function ratioOf({ upper, lower, shift }: Omit<Guess, "weight">, ring: Ring): Fraction {
  const lines = (list: readonly Expr[]) =>
    mulAll(list.map((offset) => add(ring.atom(0), num(shift), offset)));
  return ring.toFraction(div(lines(upper), lines([ONE, ...lower])));
}

/** The few terms after the end of the range and before the family's terms stop, if they do. */
function termsPastEnd({ tree }: Piece, { family, shift }: Match, range: Range): Expr[] | undefined {
  const gaps = family.upper.flatMap(
    (offset) => integerValue(inLowestTerms(neg(add(offset, range.to, num(shift))))) ?? [],
  );
  const gap = gaps.find((steps) => steps >= 0n && steps <= MOST_PAST_END);
  if (gap === undefined) return undefined;
  return upTo(Number(gap)).map((step) => range.at(tree, add(range.to, num(step + 1))));
}

/** The first index that is below no floor, and past each whole zero and pole before the range ends. */
function firstRegular(
  fractions: readonly Fraction[],
  floors: readonly bigint[],
  range: Range,
): bigint {
  const last = integerValue(range.to);
  const pastRoots = fractions
    .flatMap(({ num, den }) => [num, den].flatMap((poly) => integerRoots(poly, 0)))
    .flatMap((root) => (last === undefined || root < last ? root + 1n : []));
  return minBy([...floors, ...pastRoots], (start) => -Number(start)) ?? 0n;
}

function tailFrom(start: bigint, { ring, tree }: Piece, match: Match, range: Range): Expr {
  const { family, shift, weight, z } = match;
  const term = withPlainFactors(range.at(tree, start));
  if (isZero(term)) return term;
  if (start + shift > 200n) throw new Unsupported("too many terms would have to be written out");

  const known = (j: number): Expr => {
    const product = (list: readonly Expr[]) => mulAll(list.map((offset) => rising(offset, j)));
    const weighted = mul(range.at(ring.toExpr(weight), BigInt(j) - shift), product(family.upper));
    return div(weighted, product([ONE, ...family.lower]));
  };
  const skipped = Number(start + shift);
  const constant = inLowestTerms(div(term, known(skipped)));
  range.requireValues(constant);

  const whole = fallingCoefficients(shifted(weight, -shift)).map((coefficient, m) =>
    mul(ring.toExpr(coefficient), pow(z, m), family.derivative(m, z, range.parameters)),
  );
  const head = upTo(skipped).map((j) => mul(known(j), pow(z, j)));
  return mul(constant, pow(z, -skipped), sub(addAll(whole), addAll(head)));
}
