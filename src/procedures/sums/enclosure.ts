// A ball for a sum with no closed form: the first terms one by one, and the tail by a bound on its
// size where it falls fast, else by the Euler–Maclaurin formula, or Boole's where signs alternate.
// A tail that is a smooth amplitude times a sine or a cosine is summed by parts.
import { attempt, checkDeadline, timeSlice } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition, range as upTo } from "../../base/lists.ts";
import { apply, ln, sin } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, mulAll, pow, scale } from "../../expr/arithmetic.ts";
import { bernoulli } from "../../expr/bernoulli.ts";
import { asPower, factorsOf, hasMinusSign, integerValue, isZero } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, HALF, MINUS_ONE, num, PI, type SymbolExpr } from "../../expr/tree.ts";
import type { Wave } from "../../expr/waves.ts";
import { Ball, differentiate, enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { hasPieces } from "../analysis/index.ts";
import { type Envelope, envelopeOf } from "./envelope.ts";
import { integralInLogs, integralInRoots } from "./tail-integral.ts";
import { asLinear, summands, wavesInIndex, withPlainFactors } from "./terms.ts";

/** How many terms are taken one by one, and how many derivatives the tail may use. */
const EFFORTS = [
  [32n, 0],
  [128n, 8],
  [1_024n, 12],
  [8_192n, 16],
  [131_072n, 0],
] as const;

const MILLISECONDS = 6_000;
/** In bits. */
const LEAST_GAIN = 2;

export interface Terms {
  /** Tidy and real, with no variable but the index. */
  readonly term: Expr;
  readonly index: SymbolExpr;
  readonly first: bigint;
  /** Undefined if there is no end. */
  readonly last?: bigint | undefined;
}

/** The narrowest ball found with at most so many terms taken one by one. */
export function encloseSum(terms: Terms, digits: number, mostTerms = Infinity): Ball | undefined {
  const { term, index, first, last } = terms;
  const bits = Math.ceil(digits * Math.log2(10)) + 8;
  const series = new Series(withPlainFactors(term, index), index, last, bits + 32);
  let [head, done] = [Ball.of(0), first];
  const headBefore = (end: bigint): Ball => {
    for (; done < end; done++) head = head.add(series.valueAt(series.term, done), series.bits);
    return head;
  };

  let best: Ball | undefined;
  attempt(timeSlice(MILLISECONDS, 1 / 2), () => {
    for (const [count, order] of EFFORTS.filter(([count]) => count <= mostTerms)) {
      const wanted = (first > 0n ? first : 0n) + count;
      const isWhole = last !== undefined && last < wanted;
      const start = isWhole ? last + 1n : wanted;
      const tails = isWhole
        ? [() => Ball.of(0)]
        : [() => series.boundedTail(start), () => series.slowTail(start, order, head.top - bits)];

      for (const find of tails) {
        // Terms are added up only for a tail that is worth it, or to see how large they are.
        if (done === first) headBefore(start);
        const tail = ifSupported(find);
        if (!tail?.isFinite || (best && tail.width.top > best.width.top - LEAST_GAIN)) continue;
        const ball = tail.add(headBefore(start), series.bits);
        if (ball.isFinite && (!best || ball.accuracy > best.accuracy)) best = ball;
        if (best && best.accuracy >= bits) return;
      }
      if (isWhole) return;
    }
  });
  return best;
}

/** The terms that hold a power of a negative number, such as (−1)^k, are kept apart from the others. */
function wavesBySign(term: Expr, index: SymbolExpr): Wave[] {
  const isSigned = (part: Expr): boolean =>
    part.kind === "pow" && hasMinusSign(part.args[0]) && dependsOn(part.args[1], index.name);
  const isMixed = contains(term, (part) => part.kind === "add" && contains(part, isSigned));
  const [signed, plain] = partition(isMixed ? summands(term, index.name) : [term], (part) =>
    contains(part, isSigned),
  );
  return [...signed, addAll(plain)]
    .filter((part) => !isZero(part))
    .flatMap((part) => wavesInIndex(part, index));
}

class Series {
  readonly term: Expr;
  readonly bits: number;

  readonly #index: SymbolExpr;
  /** One past the last index. */
  readonly #end: bigint | undefined;
  readonly #alternates: boolean;
  /** Of the term without its factor (−1)^k. */
  readonly #derivatives: Expr[];

  constructor(term: Expr, index: SymbolExpr, last: bigint | undefined, bits: number) {
    this.#end = last === undefined ? undefined : last + 1n;
    this.term = term;
    this.bits = bits;
    this.#index = index;

    let signs = 0n;
    const factors = factorsOf(term).map((factor) => {
      const [base, exponent] = asPower(factor);
      const line =
        hasMinusSign(base) && !dependsOn(base, index.name)
          ? asLinear(exponent, index.name)
          : undefined;
      const slope = line && integerValue(line.slope);
      if (!line || slope === undefined || integerValue(line.intercept) === undefined) return factor;
      signs += slope;
      return mul(pow(MINUS_ONE, line.intercept), pow(scale(-1, base), exponent));
    });
    this.#alternates = signs % 2n !== 0n;
    this.#derivatives = [mulAll(factors)];
  }

  valueAt(expr: Expr, place: bigint): Ball {
    checkDeadline();
    const { defined, ball } = enclose(
      expr,
      new Map([[this.#index.name, Rational.of(place)]]),
      this.bits,
    );
    if (defined !== "everywhere" || !ball.isReal) throw new Unsupported("a term is not real");
    return ball.re;
  }

  /** The bound on the terms falls, so their sum from `start` is below its integral from one before. */
  boundedTail(start: bigint): Ball {
    return this.#withinIntegral(this.#envelope(0, start - 1n), ln(num(start - 1n)));
  }

  /** An error below 2^negligible does not matter. */
  slowTail(start: bigint, order: number, negligible: number): Ball {
    if (order === 0) throw new Unsupported("no derivative may be used");
    const waves = this.#end === undefined ? wavesBySign(this.term, this.#index) : [];
    if (waves.length < 2 && waves.every(({ phase }) => isZero(phase)))
      return this.#smoothTail(start, order, negligible);

    const tails = waves.map((wave) => {
      const own = new Series(wave.amplitude, this.#index, undefined, this.bits);
      return isZero(wave.phase)
        ? own.#smoothTail(start, order, negligible)
        : own.#wavingTail(wave, start, order);
    });
    return tails.reduce((a, b) => a.add(b, this.bits));
  }

  /**
   * With z = e^(iα), the tail of f(k)·z^k is z^N·f(N)/(1 − z), plus z/(1 − z) times that of Δf(k)·z^k.
   * After p rounds, what is left is at most the integral of |f⁽ᵖ⁾|, over |1 − z|^p.
   */
  #wavingTail({ shape, phase: given }: Wave, start: bigint, order: number): Ball {
    const { name } = this.#index;
    const phase = this.#alternates ? add(given, mul(PI, this.#index)) : given;
    const step = differentiate(phase, name);
    for (const angle of [step, phase]) this.valueAt(angle, start);
    const gap = scale(2, sin(mul(HALF, step)));
    // 1/(1 − z) has the size 1/gap and the angle (π − α)/2, and z/(1 − z) is turned by α more.
    const weightOf = (j: number): Expr => {
      const angle = add(
        phase,
        scale(Rational.of(j + 1, 2), PI),
        scale(Rational.of(j - 1, 2), step),
      );
      return div(apply(shape, angle), pow(gap, j + 1));
    };

    const size = this.#withinIntegral(this.#envelope(order, start), ln(num(start)));
    let sum = this.#vanishing(start).add(size.mul(this.#constant(pow(gap, -order)), 64), 64);
    let differences = upTo(order).map((j) => this.valueAt(this.#derivative(0), start + BigInt(j)));
    for (const j of upTo(order)) {
      sum = sum.add(at(differences, 0).mul(this.valueAt(weightOf(j), start), this.bits), this.bits);
      differences = differences.slice(1).map((next, k) => next.sub(at(differences, k), this.bits));
    }
    return sum;
  }

  #smoothTail(start: bigint, order: number, negligible: number): Ball {
    const { bits } = this;
    const size = this.#withinIntegral(this.#envelope(order, start), ln(num(start)));
    const share = this.#alternates
      ? scale(3, pow(PI, -order))
      : scale(4, pow(scale(2, PI), -order));
    const remainder = size.mul(this.#constant(share), bits);

    const corrections = upTo(order).map((j) => {
      const boole = this.#alternates ? 2n ** BigInt(j + 1) - 1n : 1n;
      const weight = bernoulli(j + 1).mul(Rational.of(-boole, factorialInt(BigInt(j + 1))));
      return scale(weight, this.#derivative(j));
    });
    const correctionAt = (place: bigint): Ball => {
      const value = this.valueAt(addAll(corrections), place);
      return this.#alternates && place % 2n !== 0n ? value.neg() : value;
    };
    const atEnd = this.#end === undefined ? this.#vanishing(start) : correctionAt(this.#end);
    const sum = correctionAt(start).sub(atEnd, bits).add(remainder, bits);
    return this.#alternates ? sum : sum.add(this.#integralFrom(start, negligible), bits);
  }

  /** If the term tends to 0 and a high derivative is integrable, those between tend to 0 as well. */
  #vanishing(start: bigint): Ball {
    const { power, logPower, ball } = this.#envelope(0, start);
    if (ball.isFinite && (power.sign || logPower.sign) < 0) return Ball.of(0);
    throw new Unsupported("the terms could not be shown to tend to 0");
  }

  #integralFrom(start: bigint, negligible: number): Ball {
    const size = this.#end === undefined ? this.boundedTail(start).top : Number.POSITIVE_INFINITY;
    const digits = Math.ceil(
      Math.max(Math.min(size - negligible, this.bits - 32), 8) * Math.log10(2),
    );
    const [term, index] = [this.#derivative(0), this.#index];
    if (this.#end !== undefined)
      return integralInLogs(term, index, start, ln(num(this.#end)), digits);

    const envelope = this.#envelope(0, start);
    const isAlgebraic = envelope.logPower.isZero && envelope.power.den <= 4n;
    const whole =
      isAlgebraic &&
      ifSupported(() => integralInRoots(term, index, start, envelope.power.den, digits));
    if (whole) return whole;

    let end = BigInt(start.toString(2).length);
    const rest = (): Ball => this.#withinIntegral(envelope, num(end));
    while (rest().top > negligible - 2 && end < 2n ** 80n) end += end / 2n;
    return integralInLogs(term, index, start, num(end), digits).add(rest(), this.bits);
  }

  /**
   * A ball about 0 that holds the integral of the envelope's size from k = exp(log) on. There
   * u^q ≤ log^q·exp(q·(u − log)/log) for q ≥ 0, so the integrand in u = ln k falls at a known rate.
   */
  #withinIntegral({ power, logPower, ball }: Envelope, log: Expr): Ball {
    const drop = Rational.MINUS_ONE.sub(power);
    const rate = drop.isZero
      ? div(num(Rational.MINUS_ONE.sub(logPower)), log)
      : addAll([num(drop), div(num(logPower.sign > 0 ? logPower.neg() : 0), log)]);
    if (drop.sign < 0 || !this.#constant(rate).isPositive)
      throw new Unsupported("the bound on the tail is too weak");

    const size = div(mul(exp(scale(drop.neg(), log)), pow(log, num(logPower))), rate);
    return ball.mul(this.#constant(size), 64).mul(Ball.between(-1, 1), 64);
  }

  #envelope(order: number, start: bigint): Envelope {
    return envelopeOf(this.#derivative(order), this.#index, start);
  }

  #derivative(order: number): Expr {
    while (this.#derivatives.length <= order) {
      const next = differentiate(at(this.#derivatives, -1), this.#index.name);
      if (hasPieces(this.term)) throw new Unsupported("the term has steps or kinks");
      this.#derivatives.push(next);
    }
    return at(this.#derivatives, order);
  }

  #constant(expr: Expr): Ball {
    return enclose(expr, NO_VARIABLES, 64).ball.re;
  }
}
