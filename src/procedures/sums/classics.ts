// Sums and products that are read off a known formula. The formulas are trusted code, so an infinite
// sum without parameters also needs a second argument: an enclosure, or a test of convergence.
import { Unsupported } from "../../base/errors.ts";
import { add, addAll, mul, mulAll, pow } from "../../expr/arithmetic.ts";
import { asPower, factorsOf, integerValue, isCall, isOne } from "../../expr/inspect.ts";
import { isRationalIn } from "../../expr/shapes.ts";
import { freeVariables, hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { enclose, Facts, Fraction, NO_VARIABLES, Ring } from "../../kernel/index.ts";
import { inLowestTerms } from "../series/index.ts";
import { converges } from "./convergence.ts";
import { encloseSum } from "./enclosure.ts";
import type { Finding } from "./findings.ts";
import { fourierSeries } from "./fourier.ts";
import { gammaProduct } from "./gamma-sums.ts";
import { type Guesser, hypergeometricSum } from "./hypergeometric.ts";
import { dirichletSeries, rationalSeries } from "./lerch.ts";
import { rootsOf } from "./partial-fractions.ts";
import type { Range } from "./range.ts";
import { type Piece, piecesOfTerm, ratioFactors } from "./terms.ts";

const GUARD_DIGITS = 6;
const GUARD_TERMS = 128;

/** The term has a value all through the range. Throws `Unsupported` if a piece is of no known kind. */
export function classicSum(term: Expr, range: Range, guesser: Guesser): Finding {
  const pieces = piecesOfTerm(term, range.index);
  const sum = addAll(pieces.map((piece) => sumOfPiece(piece, range, guesser)));
  const value = withMergedPowers(sum, range);
  range.requireValues(value);
  if (isConstant(value) && hasImaginaryUnit(value) && !hasImaginaryUnit(term)) {
    throw new Unsupported("its closed form says less than its digits");
  }

  const method = "each part is a known series, identified exactly";
  const second = secondArgument(term, value, range);
  return { kind: "value", value, method: second ? `${method}; ${second}` : method };
}

function sumOfPiece(piece: Piece, range: Range, guesser: Guesser): Expr {
  const { isInfinite } = range;
  if (isInfinite && isOne(piece.rest)) return rationalSeries(piece, range);
  if (isInfinite && isCall(piece.rest, "sin", "cos")) return fourierSeries(piece, range);
  if (isInfinite && !ratioFactors(piece)) return dirichletSeries(piece, range);

  const isPlain = isInfinite && freeVariables(piece.tree).length === 1;
  const isConvergent = isPlain ? converges(piece.tree, range) : undefined;
  if (isConvergent === false) throw new Unsupported("a part of it diverges");
  return hypergeometricSum(piece, range, !!isConvergent, guesser);
}

/** y^n·(1 + x/y)^n is (x + y)^n for a whole n. */
function withMergedPowers(value: Expr, { parameters }: Range): Expr {
  const facts = new Facts({ given: parameters.premises });
  const groups = new Map<string, [Expr, Expr]>();
  for (const [base, exponent] of factorsOf(value).map(asPower)) {
    const merges = exponent.kind !== "number" && facts.isInteger(exponent);
    const key = merges ? exponent.key : base.key + exponent.key;
    const like = groups.get(key);
    groups.set(key, [like ? inLowestTerms(mul(like[0], base)) : base, exponent]);
  }
  return mulAll([...groups.values()].map(([base, exponent]) => pow(base, exponent)));
}

function secondArgument(term: Expr, value: Expr, range: Range): string | undefined {
  const { index, isInfinite } = range;
  const first = integerValue(range.from);
  if (!isInfinite || first === undefined || freeVariables(term).length !== 1) return undefined;

  const ball = encloseSum({ term, index, first }, GUARD_DIGITS, GUARD_TERMS);
  const closed = enclose(value, NO_VARIABLES, 128).ball.re;
  if (ball && closed.isFinite) {
    if (closed.overlaps(ball)) return "an enclosure of the sum agrees";
    throw new Error("the closed form of a series lies outside its enclosure");
  }
  if (
    ball ||
    converges(term, range) ||
    piecesOfTerm(term, index).every((piece) => isWellInside(piece, range))
  )
    return "it converges by another test too";
  throw new Unsupported("its closed form could not be confirmed");
}

/** It converges even with a larger real number in place of its base, which may be complex. */
function isWellInside({ ring, rational, base, rest }: Piece, range: Range): boolean {
  const size = enclose(base, NO_VARIABLES, 64).ball.abs(64);
  const larger = size.isFinite && num(size.hi.add(size.hi.scaled(-20), 24, "up").toRational());
  return !!larger && !!converges(mul(ring.toExpr(rational), pow(larger, range.index), rest), range);
}

/** An infinite product of Π(k + a)/Π(k + b) with Σa = Σb is Π gamma(from + b)/Π gamma(from + a). */
export function classicProduct(term: Expr, range: Range): Finding {
  const ring = new Ring([range.index]);
  const value =
    range.isInfinite && isRationalIn(term, range.index) ? ring.toFraction(term) : undefined;
  const excess = value?.sub(Fraction.ONE);
  if (!value || !excess || excess.num.degree(0) > excess.den.degree(0) - 2) {
    throw new Unsupported("it is no known product");
  }

  const gammas = [value.den, value.num].flatMap((poly, side) =>
    rootsOf(poly, ring).map(({ offset, power }) => ({
      offset: add(range.from, offset),
      power: side === 0 ? power : -power,
    })),
  );
  const result = inLowestTerms(gammaProduct(gammas));
  range.requireValues(result);
  return {
    kind: "value",
    value: result,
    method: "Euler's product for the gamma function, over the roots of the factor",
  };
}
