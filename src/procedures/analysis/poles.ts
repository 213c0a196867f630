// Arguments that a function is unbounded on a cell. An infinite enclosure alone shows nothing.

import { ifSupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isCall, isExp, requireScalar } from "../../expr/inspect.ts";
import {
  addNode,
  type CallExpr,
  callNode,
  type Expr,
  MINUS_ONE,
  mulNode,
  ONE,
  PI,
  type PowExpr,
} from "../../expr/tree.ts";
import type { RealEnclosure } from "../../kernel/index.ts";
import { Ball, signOfConstant } from "../../kernel/index.ts";
import type { Curve } from "./curve.ts";
import { hasPieces } from "./pieces.ts";

/** How a quantity must near zero: through positive values, or through any that are not zero. */
type Approach = "from above" | "from either side";

type Vanishing = (u: Expr, values: Ball) => readonly [Expr, Approach] | undefined;

const BITS = 320;

const plusOne = (u: Expr): Expr => addNode([u, ONE]);
const minusOne = (u: Expr): Expr => addNode([u, MINUS_ONE]);
const either = (u: Expr): readonly [Expr, Approach] => [u, "from either side"];
const atZero: Vanishing = (u) => either(u);
const logarithmic: Vanishing = (u) => [u, "from above"];
const atOne: Vanishing = (u) => either(minusOne(u));
const ofCosine: Vanishing = (u) => either(callNode("cos", [u]));
const ofSine: Vanishing = (u) => either(callNode("sin", [u]));

function atWholeNumbersBelow(limit: number): Vanishing {
  return (u, values) =>
    values.isBelow(Ball.of(limit)) ? ofSine(mulNode([PI, u]), values) : undefined;
}

/** For each function, a quantity that tends to zero only where the function grows without bound. */
const VANISHING: Partial<Record<FunctionName, Vanishing>> = {
  ln: logarithmic,
  Ci: logarithmic,
  Chi: logarithmic,
  Ei: atZero,
  coth: atZero,
  csch: atZero,
  arccsch: atZero,
  tan: ofCosine,
  sec: ofCosine,
  cot: ofSine,
  csc: ofSine,
  zeta: atOne,
  li: (u, values) => (values.isPositive ? atOne(u, values) : undefined),
  arctanh: (u) => [mulNode([MINUS_ONE, minusOne(u), plusOne(u)]), "from above"],
  gamma: atWholeNumbersBelow(0.5),
  digamma: atWholeNumbersBelow(0.5),
  factorial: atWholeNumbersBelow(-0.5),
};

/** True only if the function takes arbitrarily large real values on the cell, within the range. */
export function isUnboundedOn(curve: Curve, cell: Ball): boolean {
  const argument = new PoleArgument(curve, cell);
  const piece = curve.piece(cell, BITS);
  return argument.grows(piece ?? curve.expr) || (piece !== undefined && argument.isPoleOf(piece));
}

class PoleArgument {
  readonly #curve: Curve;
  readonly #cell: Ball;

  constructor(curve: Curve, cell: Ball) {
    this.#curve = curve;
    this.#cell = cell;
  }

  /** One part grows without bound, and the parts around it are real and cannot hold it back. */
  grows(expr: Expr): boolean {
    if (this.#isBounded(expr)) return false;
    requireScalar(expr);
    switch (expr.kind) {
      case "add":
        return this.#oneOf(
          expr.args,
          (term) => this.grows(term),
          (term) => this.#isBounded(term),
        );
      case "mul":
        return this.#oneOf(
          expr.args,
          (factor) => this.grows(factor),
          (factor) => this.#isBounded(factor) && !this.#value(factor).ball.hasZero,
        );
      case "pow":
        return this.#powerGrows(expr);
      case "call":
        return this.#callGrows(expr);
      case "number":
      case "constant":
      case "symbol":
      case "application":
      case "binder":
      case "piecewise":
        return false;
    }
  }

  /** As a quotient of analytic functions, it has a denominator with a zero of the higher order. */
  isPoleOf(piece: Expr): boolean {
    const { formulas } = this.#curve;
    const [numerator, denominator] = formulas.quotient(piece);
    const [top, bottom] = [numerator, denominator].map((part) => this.#analytic(part));
    // Real at one point, it has no denominator that is zero throughout.
    const middle = Ball.point(this.#cell.midpoint(2 * BITS));
    if (!top || !bottom || this.#curve.direct(middle, BITS, piece).real !== "everywhere")
      return false;

    if (!top.at(0).hasZero) return this.#vanishes(denominator, "from either side");
    return this.#curve
      .landmarks(this.#cell)
      .some((point) =>
        range(formulas.orderOfZero(denominator, point)).some((k) => !top.at(k).hasZero),
      );
  }

  #value(expr: Expr): RealEnclosure {
    return this.#curve.direct(this.#cell, BITS, expr);
  }

  #isBounded(expr: Expr): boolean {
    const { real, ball } = this.#value(expr);
    return real === "everywhere" && ball.isFinite;
  }

  #analytic(expr: Expr) {
    const coefficients = this.#curve.precise(expr, this.#cell, Ball.ONE, BITS);
    return coefficients?.isWhole && coefficients.at(1).isFinite ? coefficients : undefined;
  }

  #oneOf(parts: readonly Expr[], leads: (part: Expr) => boolean, follows: (part: Expr) => boolean) {
    return parts.some((part, k) => parts.toSpliced(k, 1).every(follows) && leads(part));
  }

  #powerGrows(power: PowExpr): boolean {
    const [base, exponent] = power.args;
    if (isExp(power)) return this.#value(exponent).ball.lo.isFinite && this.grows(exponent);
    if (!this.#isBounded(exponent)) return false;

    const times = this.#value(exponent).ball;
    if (times.isNegative) {
      return this.#vanishes(base, times.isInteger ? "from either side" : "from above");
    }
    return (
      times.isPositive &&
      (times.isInteger || this.#value(base).ball.lo.sign >= 0) &&
      this.grows(base)
    );
  }

  #callGrows({ name, args: [u] }: CallExpr): boolean {
    if (name === "abs") return this.grows(u);
    const vanishing = this.#isBounded(u) && VANISHING[name]?.(u, this.#value(u).ball);
    return !!vanishing && this.#vanishes(...vanishing);
  }

  /** Takes values arbitrarily near zero but not zero, at points of the range. */
  #vanishes(expr: Expr, approach: Approach): boolean {
    if (isCall(expr, "abs")) return this.#vanishes(expr.args[0], "from either side");
    if (isCall(expr, "cbrt")) return this.#vanishes(expr.args[0], approach);
    if (this.#crossesZero(expr, approach)) return true;

    if (expr.kind === "mul") {
      const keepsSign = (factor: Expr): boolean => {
        const { ball } = this.#value(factor);
        return (
          this.#isBounded(factor) && (approach === "from above" ? ball.isPositive : !ball.hasZero)
        );
      };
      return this.#oneOf(expr.args, (factor) => this.#vanishes(factor, approach), keepsSign);
    }
    if (expr.kind !== "pow" || !this.#isBounded(expr.args[1])) return false;
    const times = this.#value(expr.args[1]).ball;
    const ofBase = times.scaled(-1).isInteger ? "from either side" : approach;
    return (
      times.isPositive && this.#vanishes(at(expr.args, 0), times.isInteger ? ofBase : "from above")
    );
  }

  /** By the intermediate value theorem, from its signs at the cell's ends and exact points. */
  #crossesZero(expr: Expr, approach: Approach): boolean {
    const curve = this.#curve;
    if (hasPieces(expr) || !this.#analytic(expr)) return false;
    const ends = [this.#cell.lo, this.#cell.hi].map((end) => Ball.point(end));
    const signs = [
      ...ends
        .filter((end) => curve.covers(end))
        .map((end) => curve.direct(end, BITS, expr).ball.sign),
      ...curve
        .landmarks(this.#cell)
        .map((point) => ifSupported(() => signOfConstant(curve.formulas.at(expr, point)))),
    ];
    if (signs.includes(1)) return signs.includes(0) || signs.includes(-1);
    return approach === "from either side" && signs.includes(-1) && signs.includes(0);
  }
}
