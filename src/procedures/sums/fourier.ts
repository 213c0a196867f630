// Σ (±1)^k·sin(kx)/k^m and the same with the cosine: a Bernoulli polynomial in x/2π where the
// parities match, and a logarithm for the cosine over k (DLMF 24.8). Also Σ z^k·sin(kx).
import { Unsupported } from "../../base/errors.ts";
import { range as upTo } from "../../base/lists.ts";
import { cos, ln, sin } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { bernoulli } from "../../expr/bernoulli.ts";
import { integerValue, isCall, isOne, isZero, same } from "../../expr/inspect.ts";
import { binomialInt, factorialInt } from "../../expr/integers.ts";
import { relate } from "../../expr/logic.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, HALF, I, MINUS_ONE, num, ONE, PI, ZERO } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { nearestInteger } from "../series/index.ts";
import type { Range } from "./range.ts";
import { asLinear, type Piece } from "./terms.ts";

const TURN = scale(2, PI);

export function fourierSeries({ ring, rational, base, rest, tree }: Piece, range: Range): Expr {
  const line = isCall(rest, "sin", "cos") ? asLinear(rest.args[0], range.index.name) : undefined;
  if (line && !rational.has(0)) return dampedWave(tree, base, line.slope, range);

  const power = rational.den.degree(0);
  const weight = rational.mul(ring.variable(range.index).pow(power));
  const first = integerValue(range.from);
  const isSine = isCall(rest, "sin");
  const matches = power % 2 === (isSine ? 1 : 0);

  const isKnown =
    line && isZero(line.intercept) && !weight.has(0) && power > 0 && (matches || power === 1);
  if (!isKnown || !first || !(isOne(base) || same(base, MINUS_ONE)))
    throw new Unsupported("it is no known series");

  const angle = withinOneTurn(line.slope, isOne(base) ? ZERO : PI, range);
  const whole = matches ? bernoulliSeries(power, angle) : neg(ln(scale(2, sin(mul(HALF, angle)))));
  return sub(mul(ring.toExpr(weight), whole), addAll(range.values(tree, 1n, first)));
}

/** Each term t(k) of z^k·sin(αk + β) is 2z·cos α·t(k − 1) − z²·t(k − 2). */
function dampedWave(term: Expr, z: Expr, step: Expr, range: Range): Expr {
  // A wave with a complex step grows: it is made of the powers of z·e^(±iα).
  const isReal = range.parameters.isReal(step);
  for (const turn of isReal ? [ZERO] : [I, neg(I)])
    range.requireInsideDisc(mul(z, exp(mul(turn, step))));
  const [first, second] = [range.at(term, range.from), range.at(term, add(range.from, ONE))];
  const rest = sub(ONE, scale(2, mul(z, cos(step))));
  return div(add(mul(first, rest), second), add(rest, pow(z, 2)));
}

/** x + shift, less whole turns, strictly between 0 and 2π. */
function withinOneTurn(x: Expr, shift: Expr, { parameters }: Range): Expr {
  if (!parameters.isReal(x)) throw new Unsupported("its angle could not be shown to be real");
  const turns = isConstant(x) ? nearestInteger(sub(div(add(x, shift), TURN), HALF)) : ZERO;
  const low = sub(mul(turns, TURN), shift);
  parameters.require(relate(x, ">", low));
  parameters.require(relate(x, "<", add(low, TURN)));
  return sub(x, low);
}

function bernoulliSeries(power: number, angle: Expr): Expr {
  const terms = upTo(power + 1).map((j) =>
    mul(
      num(binomialInt(BigInt(power), BigInt(j))),
      num(bernoulli(j)),
      pow(TURN, j),
      pow(angle, power - j),
    ),
  );
  const sign = Math.floor(power / 2) % 2 === 0 ? -1n : 1n;
  return expand(mul(num(sign, 2n * factorialInt(BigInt(power))), addAll(terms)));
}
