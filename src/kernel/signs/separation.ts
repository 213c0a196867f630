// An exact zero test for algebraic numbers, by the bound of Burnikel, Funke, Mehlhorn, Schirra and
// Schmitt. Write the number as U/L, with U and L algebraic integers whose conjugates are at most u
// and l in size, in a field of degree at most D. The norm of a non-zero U is a non-zero integer, so
// a non-zero number is at least 1/(u^(D − 1)·l) in size. A ball inside that bound holds only zero.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, same, splitCoefficient } from "../../expr/inspect.ts";
import { bitLength, gcdInt, lcmInt } from "../../expr/integers.ts";
import type { Rational } from "../../expr/rational.ts";
import { type BinderExpr, type Expr, I, PI, sym } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../enclosure/enclose.ts";
import { Ring } from "../poly/ring.ts";

const MOST_BITS = 300_000;

/** Upper bounds on log2(u) and log2(l). */
interface Size {
  readonly upper: number;
  readonly lower: number;
  /** L is a multiple of 2 to this power, which the terms of a sum can share. */
  readonly twos?: number;
}

/** True only of zero; false also where the tree is not algebraic or the bound is out of reach. */
export function isAlgebraicZero(expr: Expr): boolean {
  const field = new Field();
  const size = ifSupported(() => field.sizeOf(expr));
  if (!size) return false;

  const gap = Math.ceil((field.degree - 1) * size.upper + size.lower) + 2;
  const enough = Math.ceil(gap + size.upper) + 64;
  for (const bits of [64, enough, 4 * enough, 16 * enough].filter((bits) => bits <= MOST_BITS)) {
    const { defined, ball } = enclose(expr, NO_VARIABLES, bits);
    if (defined !== "everywhere") continue;
    if (!ball.hasZero) return false;
    if (ball.isZero || (ball.isFinite && ball.top < -gap)) return true;
  }
  return false;
}

/** The numbers that have been adjoined to the rationals. */
class Field {
  readonly #degrees = new Map<string, bigint>();
  /** Every angle met is a multiple of π/this. */
  #angleParts = 1n;

  /** The cosines and sines of multiples of π/n lie in the real field of degree φ(4n)/2. */
  get degree(): number {
    const degrees = [...this.#degrees.values()].map(Number);
    return degrees.reduce(
      (product, degree) => product * degree,
      halfTotient(4n * this.#angleParts),
    );
  }

  sizeOf(expr: Expr): Size {
    if (expr.kind === "number") {
      return { upper: bitLength(expr.value.num), lower: bitLength(expr.value.den - 1n) };
    }
    if (same(expr, I)) return this.#root(expr.key, { upper: 0, lower: 0 }, 2n);
    if (expr.kind === "add") return expr.args.map((term) => this.sizeOf(term)).reduce(sizeOfSum);
    if (expr.kind === "mul")
      return expr.args.map((part) => this.sizeOf(part)).reduce(sizeOfProduct);
    if (expr.kind === "pow" && expr.args[1].kind === "number") {
      return this.#power(expr.args[0], expr.args[1].value);
    }
    if (isCall(expr, "cbrt")) return this.#root(expr.key, this.sizeOf(expr.args[0]), 3n);
    if (isCall(expr, "sin", "cos")) return this.#angle(expr.args[0]);
    if (expr.kind === "binder" && expr.name === "rootof") return this.#rootOf(expr);
    throw notAlgebraic();
  }

  /** (U/L)^(1/k) is (U·L^(k − 1))^(1/k) over L. Roots of one key are powers of the highest. */
  #root(key: string, { upper, lower }: Size, index: bigint): Size {
    this.#degrees.set(key, lcmInt(this.#degrees.get(key) ?? 1n, index));
    return { upper: (upper + (Number(index) - 1) * lower) / Number(index), lower };
  }

  #power(base: Expr, exponent: Rational): Size {
    const size = this.sizeOf(base);
    const { upper, lower } = this.#root(`root ${base.key}`, size, exponent.den);
    const times = Number(exponent.abs().num);
    return exponent.sign < 0
      ? { upper: times * lower, lower: times * upper }
      : { upper: times * upper, lower: times * lower, twos: times * (size.twos ?? 0) };
  }

  /** Twice such a cosine or sine is an algebraic integer with conjugates in [−2, 2]. */
  #angle(angle: Expr): Size {
    const [halfTurns, rest] = splitCoefficient(angle);
    if (!same(rest, PI) || halfTurns.den > 10_000n) throw notAlgebraic();
    this.#angleParts = lcmInt(this.#angleParts, halfTurns.den);
    return { upper: 1, lower: 1, twos: 1 };
  }

  /** A root times the leading coefficient is an algebraic integer, within Cauchy's bound. */
  #rootOf(root: BinderExpr): Size {
    const ring = new Ring([sym(root.variable)]);
    const { num: poly } = ring.toFraction(canonical(root.args[0]));
    if (ring.atoms.length > 1 || poly.isConstant) throw notAlgebraic();
    this.#degrees.set(root.key, BigInt(poly.degree(0)));
    return { upper: bitLength(poly.height) + 1, lower: bitLength(poly.leadingCoefficient) };
  }
}

function sizeOfSum(a: Size, b: Size): Size {
  const [first, second] = [a.twos ?? 0, b.twos ?? 0];
  const shared = Math.min(first, second);
  return {
    upper: logOfSum(a.upper + b.lower, b.upper + a.lower) - shared,
    lower: a.lower + b.lower - shared,
    twos: Math.max(first, second),
  };
}

/** A little more than log2(2^a + 2^b). */
function logOfSum(a: number, b: number): number {
  return Math.max(a, b) + Math.log2(1 + 2 ** -Math.abs(a - b)) + 1e-6;
}

function sizeOfProduct(a: Size, b: Size): Size {
  const twos = (a.twos ?? 0) + (b.twos ?? 0);
  return { upper: a.upper + b.upper, lower: a.lower + b.lower, twos };
}

function halfTotient(n: bigint): number {
  if (n > 100_000n) return Number(n);
  let count = 0;
  for (let k = 1n; 2n * k < n; k++) if (gcdInt(k, n) === 1n) count++;
  return count;
}

function notAlgebraic(): Unsupported {
  return new Unsupported("not an algebraic number");
}
