// One sum, product, power or function call, applied to the enclosures of its arguments.
import { at } from "../../base/lists.ts";
import { isExp } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import type { AddExpr, CallExpr, MulExpr, PowExpr } from "../../expr/tree.ts";
import { Ball } from "../ball/ball.ts";
import { ComplexBall } from "../ball/complex.ts";
import { complexExp } from "../ball/complex-elementary.ts";
import { exp } from "../ball/exponential.ts";
import type { Values } from "../domain.ts";
import { type ComplexValue, complexCall, complexPowerOf } from "./complex-rules.ts";
import type { Enclosure, RealEnclosure } from "./enclosure.ts";
import { exactResult } from "./exact.ts";
import { both, type Extent, extent } from "./extent.ts";
import { realCall, realPower } from "./real-rules.ts";

export type Operation = AddExpr | MulExpr | PowExpr | CallExpr;

export const NO_VALUE: Enclosure = { defined: "nowhere", real: "nowhere", ball: ComplexBall.ALL };
export const UNKNOWN: Enclosure = { defined: "perhaps", real: "perhaps", ball: ComplexBall.ALL };

export function fromFraction(exact: Rational, bits: number): Enclosure {
  const ball = new ComplexBall(Ball.fromRational(exact, bits));
  return { defined: "everywhere", real: "everywhere", ball, exact };
}

/** Over the reals, what is not real has no value. */
export function fromBall(ball: ComplexBall, values: Values): Enclosure {
  const real = extent(ball.isReal, !ball.im.hasZero);
  if (values === "complex") return { defined: "everywhere", real, ball, exact: undefined };
  return { defined: real, real, ball: new ComplexBall(ball.re), exact: undefined };
}

export function operate(
  expr: Operation,
  args: readonly Enclosure[],
  bits: number,
  values: Values,
): Enclosure {
  let defined: Extent = "everywhere";
  let real: Extent = "everywhere";
  for (const arg of args) {
    defined = both(defined, arg.defined);
    real = both(real, arg.real);
  }
  if (defined === "nowhere") return NO_VALUE;

  const exact = exactResult(expr, args);
  if (exact) return { defined, real, ball: fromFraction(exact, bits).ball, exact };

  if (values === "real" || args.every(({ ball }) => ball.isReal)) {
    const parts = args.map(({ ball }) => ball.re);
    const own = realOperation(expr, parts, bits);
    real = both(real, own.real);
    if (values === "real" || own.real === "everywhere") {
      const ball = new ComplexBall(own.ball);
      return { defined: both(defined, own.real), real, ball, exact: shortInteger(own.ball) };
    }
  }

  const balls = args.map(({ ball }) => ball);
  const own = complexOperation(expr, balls, bits);
  real = both(real, extent(false, own.defined === "nowhere" || !own.ball.im.hasZero));
  return { defined: both(defined, own.defined), real, ball: own.ball, exact: undefined };
}

/** So that what follows floor(x) or cos(0) is exact again. */
function shortInteger(ball: Ball): Rational | undefined {
  return ball.top <= 64 && ball.isInteger ? Rational.of(ball.lo.toBigInt("down")) : undefined;
}

export function realOperation(expr: Operation, args: readonly Ball[], bits: number): RealEnclosure {
  switch (expr.kind) {
    case "add":
      return { real: "everywhere", ball: args.reduce((a, b) => a.add(b, bits)) };
    case "mul":
      return { real: "everywhere", ball: args.reduce((a, b) => a.mul(b, bits)) };
    case "call":
      return realCall(expr.name, args, bits);
    case "pow":
      if (isExp(expr)) return { real: "everywhere", ball: exp(at(args, 1), bits) };
      return realPower(at(args, 0), at(args, 1), bits);
  }
}

function complexOperation(
  expr: Operation,
  args: readonly ComplexBall[],
  bits: number,
): ComplexValue {
  switch (expr.kind) {
    case "add":
      return { defined: "everywhere", ball: args.reduce((a, b) => a.add(b, bits)) };
    case "mul":
      return { defined: "everywhere", ball: args.reduce((a, b) => a.mul(b, bits)) };
    case "call":
      return complexCall(expr.name, args, bits);
    case "pow":
      if (isExp(expr)) return { defined: "everywhere", ball: complexExp(at(args, 1), bits) };
      return complexPowerOf(at(args, 0), at(args, 1), bits);
  }
}
