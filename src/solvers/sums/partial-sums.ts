// Proposes a closed form for the sum up to the index. The kernel checks it.
import { ifSupported } from "../../base/errors.ts";
import { at, minBy, range as upTo } from "../../base/lists.ts";
import { cos, ln } from "../../expr/apply.ts";
import { add, addAll, div, mul, mulAll, neg, pow, sub } from "../../expr/arithmetic.ts";
import {
  asPower,
  factorsOf,
  isCall,
  isOne,
  isRadical,
  isZero,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { contains, dependsOn, nodeCount } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, ONE, ZERO } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { inLowestTerms, withKnownValues } from "../../procedures/series/index.ts";
import type { Range } from "../../procedures/sums/index.ts";
import {
  asLinear,
  hurwitzSum,
  type Piece,
  piecesOfTerm,
  polesOf,
  polynomialPart,
  ratioFactors,
} from "../../procedures/sums/index.ts";
import { gosper } from "./gosper.ts";
import { partialProduct } from "./partial-products.ts";

const FARTHEST_SHIFT = 8;

export function partialSum(term: Expr, range: Range): Expr | undefined {
  const running = runningSum(term, range);
  if (!running) return undefined;

  // One step before the start gives the shorter form, where it has a value.
  const starts = [
    () => range.at(sub(term, running), range.from),
    () => neg(range.at(running, sub(range.from, ONE))),
  ].flatMap((start) => ifSupported(() => inLowestTerms(withKnownValues(start()))) ?? []);
  const start = minBy(starts, nodeCount);
  return start && add(running, start);
}

/** Some S with S(k) − S(k − 1) = term(k). */
function runningSum(term: Expr, range: Range): Expr | undefined {
  const found: Expr[] = [];
  const others: Expr[] = [];
  for (const piece of piecesOfTerm(rationalized(term), range.index)) {
    const sum = ifSupported(() => byGosper(piece) ?? byPolygamma(piece) ?? ofWave(piece, range));
    if (sum) found.push(sum);
    else others.push(...termsOf(expand(piece.tree)));
  }
  const rest = byCancelling(others, range) ?? ofLogarithms(others, range);
  return rest && add(rest, ...found);
}

function byGosper(piece: Piece): Expr | undefined {
  const { ring, rational, base, rest } = piece;
  const ratio = ratioFactors(piece)?.reduce((a, b) => a.mul(b));
  const factor = ratio && gosper(ratio);
  return factor && mul(ring.toExpr(factor.mul(rational)), pow(base, ring.atom(0)), rest);
}

/** A rational term, by its partial fractions. */
function byPolygamma(piece: Piece): Expr | undefined {
  const { ring, rational, base, rest } = piece;
  if (!isOne(rest) || !isOne(base)) return undefined;

  const polynomial = polynomialPart(rational);
  const whole = polynomial.isZero ? ZERO : byGosper({ ...piece, rational: polynomial });
  const poles = polesOf(rational, ring).map((pole) => ({
    ...pole,
    offset: add(ring.atom(0), ONE, pole.offset),
  }));
  return whole && sub(whole, hurwitzSum(poles));
}

/** z^k·g(k), where g is a sine or cosine of step α, so that g(k + 1) + g(k − 1) = 2·cos(α)·g(k). */
function ofWave({ ring, rational, base: z, rest: g }: Piece, range: Range): Expr | undefined {
  const { index } = range;
  const line = isCall(g, "sin", "cos") ? asLinear(g.args[0], index.name) : undefined;
  if (!line || rational.has(0)) return undefined;

  const above = sub(mul(z, g), expand(range.at(g, add(index, ONE))));
  const below = add(pow(z, 2), mul(num(-2), z, cos(line.slope)), ONE);
  return mul(ring.toExpr(rational), pow(z, add(index, ONE)), div(above, below));
}

/** Terms that are shifts of one another, with weights that add up to 0. */
function byCancelling(terms: readonly Expr[], range: Range): Expr | undefined {
  const { index } = range;
  const moved = (expr: Expr, steps: number): Expr => expand(range.at(expr, add(index, num(steps))));
  const sums: Expr[] = [];

  for (let left = [...terms]; left.length > 0; ) {
    const shape = at(left, 0);
    const weights: Expr[] = [];
    left = left.filter((term) => {
      for (let steps = -FARTHEST_SHIFT; steps <= FARTHEST_SHIFT; steps++) {
        const weight = inLowestTerms(div(term, moved(shape, steps)));
        if (dependsOn(weight, index.name)) continue;
        const between = upTo(Math.abs(steps)).map((j) => moved(shape, steps > 0 ? j + 1 : -j));
        sums.push(mul(weight, num(Math.sign(steps)), addAll(between)));
        weights.push(weight);
        return false;
      }
      return true;
    });
    if (weights.length === 0 || !isZero(inLowestTerms(addAll(weights)))) return undefined;
  }
  return addAll(sums);
}

function ofLogarithms(terms: readonly Expr[], range: Range): Expr | undefined {
  const factors: Expr[] = [];
  for (const term of terms) {
    const [weight, log] = splitCoefficient(term);
    if (!isCall(log, "ln") || !weight.isInteger) return undefined;
    factors.push(pow(log.args[0], num(weight)));
  }
  const product = partialProduct(mulAll(factors), range);
  return product && ln(product);
}

/** 1/(a + b) as (a − b)/(a² − b²), where a and b hold square roots. */
function rationalized(term: Expr): Expr {
  const factors = factorsOf(term).map((factor) => {
    const [base, exponent] = asPower(factor);
    const isPair = base.kind === "add" && base.args.length === 2 && contains(base, isRadical);
    if (!isPair || exponent.key !== MINUS_ONE.key) return factor;
    const [a, b] = [at(base.args, 0), at(base.args, 1)];
    const norm = expand(sub(pow(a, 2), pow(b, 2)));
    return isZero(norm) || contains(norm, isRadical) ? factor : div(sub(a, b), norm);
  });
  return mulAll(factors);
}
