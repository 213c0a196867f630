// Sums of a hypergeometric term that is a polynomial times the term of a known family. The ratio
// of successive terms identifies the family, and one term fixes the constant. With parameters the
// terms agree as meromorphic functions, and so wherever both have a value.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { minBy, range as upTo } from "../../base/lists.ts";
import { add, addAll, div, mul, mulAll, neg, pow, sub } from "../../expr/arithmetic.ts";
import { integerValue, isZero } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { type Expr, num, ONE } from "../../expr/tree.ts";
import { type Fraction, integerRoots } from "../../kernel/index.ts";
import { inLowestTerms } from "../series/index.ts";
import { binomialFamily, type Family, FIXED_FAMILIES, gaussFamily, rising } from "./families.ts";
import { fallingCoefficients } from "./partial-fractions.ts";
import type { Range } from "./range.ts";
import { gosperForm, movingFactors, offsetOf } from "./shifts.ts";
import { type Piece, ratioFactors, shifted, withPlainFactors } from "./terms.ts";

/** The piece is a constant times weight(k)·c_j·z^j, where j = k + shift. */
interface Match {
  readonly family: Family;
  readonly shift: bigint;
  readonly weight: Fraction;
  readonly z: Expr;
}

const MOST_BEYOND = 8n;
const SHIFTS = [0n, 1n, -1n, 2n, -2n, 3n, -3n, 4n, 5n, 6n];

/**
 * Over an infinite range, or a finite one at whose end the family's terms stop. `converges` says
 * that this is known, so that by Abel's theorem the edge of the disc is allowed too.
 */
export function hypergeometricSum(piece: Piece, range: Range, converges: boolean): Expr {
  const factors = ratioFactors(piece);
  const first = integerValue(range.from);
  if (!factors || first === undefined) throw new Unsupported("it is no known series");

  for (const match of matches(
    piece,
    factors.reduce((a, b) => a.mul(b)),
  )) {
    const beyond = range.isInfinite ? [] : termsBeyond(piece, match, range);
    if (!beyond) continue;
    const start = firstRegular([...factors, match.weight], [first, -match.shift], range);
    const sum = ifSupported(() => tailFrom(start, piece, match, range));
    if (!sum) continue;

    const { family, z } = match;
    const isEntire = family.upper.length <= family.lower.length;
    // The family's terms stop only if the last of them has an index of 0 or more.
    const least = start - (start + match.shift + BigInt(beyond.length) > 0n ? 1n : 0n);
    range.requireGammaForms(piece.tree);
    if (!range.isInfinite) range.parameters.require(relate(range.to, ">=", num(least)));
    else if (!isEntire && !family.onlyAtOne && !converges) range.requireInsideDisc(z);
    const head = range.values(piece.tree, first, start);
    return withPlainFactors(sub(add(sum, ...head), addAll(beyond)));
  }
  throw new Unsupported("it is no known series");
}

function* matches({ ring }: Piece, ratio: Fraction): Generator<Match> {
  const { rest } = gosperForm(ratio);
  const [uppers, lowers] = [rest.num, rest.den].map((poly) =>
    movingFactors(poly).flatMap((line) =>
      line.degree(0) === 1 ? [ring.toExpr(offsetOf(line))] : [],
    ),
  ) as [Expr[], Expr[]];
  const excess = ratio.den.degree(0) - ratio.num.degree(0);
  const own = lowers.flatMap((lower) => integerValue(sub(lower, ONE)) ?? []);

  for (const shift of new Set([...own, ...SHIFTS])) {
    const moved = (list: readonly Expr[]) => list.map((offset) => sub(offset, num(shift)));
    const families = [
      ...moved(uppers.length === 1 ? uppers : []).map(binomialFamily),
      ...FIXED_FAMILIES,
      ...moved(uppers.length === 2 ? lowers : []).map((c) => gaussFamily(moved(uppers), c)),
    ];
    for (const family of families.filter(
      ({ upper, lower }) => lower.length + 1 - upper.length === excess,
    )) {
      checkDeadline();
      const lines = (list: readonly Expr[]) =>
        mulAll(list.map((offset) => add(ring.atom(0), num(shift), offset)));
      const known = ring.toFraction(div(lines(family.upper), lines([ONE, ...family.lower])));
      const { weight, rest } = gosperForm(ratio.div(known));
      if (rest.has(0) || (family.onlyAtOne && !rest.isOne)) continue;
      yield { family, shift, weight, z: ring.toExpr(rest) };
    }
  }
}

/** The few terms after the end of the range and before the family's terms stop, if they do. */
function termsBeyond({ tree }: Piece, { family, shift }: Match, range: Range): Expr[] | undefined {
  const gaps = family.upper.flatMap(
    (offset) => integerValue(inLowestTerms(neg(add(offset, range.to, num(shift))))) ?? [],
  );
  const gap = gaps.find((steps) => steps >= 0n && steps <= MOST_BEYOND);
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
