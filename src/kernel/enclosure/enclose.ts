// Expressions on balls. Nothing here raises the precision: a caller that wants more asks again.

import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isScalar, piecesOf, same } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains } from "../../expr/traverse.ts";
import {
  addNode,
  type BinderExpr,
  type ConstantName,
  type Expr,
  I,
  type MulExpr,
  mulNode,
  type PiecewiseExpr,
} from "../../expr/tree.ts";
import { Ball } from "../ball/ball.ts";
import { ComplexBall } from "../ball/complex.ts";
import { pi } from "../ball/constants.ts";
import { eulerNumber } from "../ball/exponential.ts";
import type { Values } from "../domain.ts";
import { rootNamedBy } from "../roots/complex.ts";
import { ballOfDisc } from "../roots/locate.ts";
import type { Enclosure, Point, RealEnclosure } from "./enclosure.ts";
import { both, type Extent } from "./extent.ts";
import {
  fromBall,
  fromFraction,
  NO_VALUE,
  type Operation,
  operate,
  UNKNOWN,
} from "./operations.ts";
import { whereTrue } from "./statements.ts";
import { withTamedLogarithm } from "./tamed-logarithm.ts";

export const NO_VARIABLES: Point = new Map();

/** The most terms of sums and products that one evaluation works through. */
const MOST_TERMS = 20_000;

/** The principal value of an expression. A variable that the point leaves out may be anything. */
export function enclose(expr: Expr, point: Point, bits: number): Enclosure {
  return new Evaluation(point, bits, "complex").value(expr);
}

/** The value wherever every part is real: on [−1, 4], sqrt(x) is `perhaps` real, and in [0, 2]. */
export function encloseReal(expr: Expr, point: Point, bits: number): RealEnclosure {
  return new Evaluation(point, bits, "real").realValue(expr);
}

/** Whether a statement holds on all of the input (true) or none of it (false), if that is certain. */
export function decide(
  statement: Expr,
  point: Point,
  bits: number,
  values: Values = "real",
): boolean | undefined {
  const holds = new Evaluation(point, bits, values).holds(statement);
  return holds === "perhaps" ? undefined : holds === "everywhere";
}

/** Any number of expressions at one point, each shared part being worked out once. */
export class Evaluation {
  readonly #point: Point;
  readonly #bits: number;
  readonly #values: Values;
  readonly #terms: { left: number };
  readonly #known = new Map<string, Enclosure>();

  constructor(point: Point, bits: number, values: Values, terms = { left: MOST_TERMS }) {
    this.#point = point;
    this.#bits = bits;
    this.#values = values;
    this.#terms = terms;
  }

  value(expr: Expr): Enclosure {
    let value = this.#known.get(expr.key);
    if (!value) {
      if (this.#bits > 1024 || this.#known.size % 64 === 63) checkDeadline();
      value = this.#evaluate(expr);
      this.#known.set(expr.key, value);
    }
    return value;
  }

  realValue(expr: Expr): RealEnclosure {
    const { real, ball, exact } = this.value(expr);
    return { real, ball: ball.re, exact };
  }

  holds(statement: Expr): Extent {
    return whereTrue(statement, (side) => this.value(side));
  }

  #evaluate(expr: Expr): Enclosure {
    if (!isScalar(expr)) return UNKNOWN;
    switch (expr.kind) {
      case "number":
        return fromFraction(expr.value, this.#bits);
      case "symbol":
        return this.#given(this.#point.get(expr.name));
      case "constant":
        return this.#given(constantBall(expr.name, this.#bits));
      case "mul":
        return this.#product(expr);
      case "add":
      case "pow":
      case "call":
        return this.#operate(expr);
      case "piecewise":
        return this.#piecewise(expr);
      case "binder":
        if (expr.name === "rootof") return this.#given(rootBall(expr, this.#bits));
        return expr.name === "sum" || expr.name === "product" ? this.#repeated(expr) : UNKNOWN;
      case "application":
        return UNKNOWN;
    }
  }

  #operate(expr: Operation): Enclosure {
    const args = expr.args.map((arg) => this.value(arg));
    return operate(expr, args, this.#bits, this.#values);
  }

  #product(expr: MulExpr): Enclosure {
    const value = this.#operate(expr);
    if (value.ball.isFinite || !value.ball.isReal) return value;
    const realBall = (part: Expr): Ball => {
      const { ball } = this.value(part);
      return ball.isReal ? ball.re : Ball.ALL;
    };
    const tamed = withTamedLogarithm(expr, realBall, this.#bits);
    return tamed ? { ...value, ball: new ComplexBall(tamed) } : value;
  }

  #given(value: Rational | Ball | ComplexBall | undefined): Enclosure {
    if (!value) return UNKNOWN;
    if (value instanceof Rational) return fromFraction(value, this.#bits);
    return fromBall(value instanceof Ball ? new ComplexBall(value) : value, this.#values);
  }

  /** Joins the pieces that may be chosen. Past the last condition there is no value. */
  #piecewise(expr: PiecewiseExpr): Enclosure {
    const candidates: Enclosure[] = [];
    let isComplex = false;
    for (const { value, condition } of piecesOf(expr)) {
      isComplex ||= this.#bringsComplex(condition);
      const holds = isComplex && this.#values === "real" ? "everywhere" : this.#chooses(condition);
      if (holds !== "nowhere") {
        const piece = isComplex && this.#values === "real" ? NO_VALUE : this.value(value);
        candidates.push(isComplex ? { ...piece, real: "nowhere" } : piece);
      }
      if (holds === "everywhere") return candidates.reduce(eitherValue);
    }
    return candidates.reduce(eitherValue, NO_VALUE);
  }

  #bringsComplex(condition: Expr): boolean {
    return contains(condition, (part) => {
      const value = part.kind === "symbol" && this.#point.get(part.name);
      return same(part, I) || (value instanceof ComplexBall && !value.isReal);
    });
  }

  /** See `choosesPiece`, which follows the same rule. */
  #chooses(condition: Expr): Extent {
    const holds = this.holds(condition);
    if (this.#values === "real" || this.#bringsComplex(condition)) return holds;
    const overReals = new Evaluation(this.#point, this.#bits, "real", this.#terms);
    return overReals.holds(condition) === holds ? holds : "perhaps";
  }

  #repeated({ name, variable, args }: BinderExpr): Enclosure {
    const [from, to] = [this.value(at(args, 1)), this.value(at(args, 2))];
    const [first, last] = [wholeValue(from), wholeValue(to)];
    if (first === undefined || last === undefined) return UNKNOWN;
    const count = Number(last - first + 1n);
    if (count < 0 || count > this.#terms.left) return UNKNOWN;
    this.#terms.left -= count;

    const join = (name === "sum" ? addNode : mulNode)([I, I]) as Operation;
    const bits = this.#bits + 16;
    let total = fromFraction(name === "sum" ? Rational.ZERO : Rational.ONE, bits);
    for (let k = first; k <= last; k++) {
      checkDeadline();
      const point = new Map(this.#point).set(variable, Rational.of(k));
      const term = new Evaluation(point, bits, this.#values, this.#terms).value(args[0]);
      total = operate(join, [total, term], bits, this.#values);
    }
    return { ...total, real: both(total.real, both(from.real, to.real)) };
  }
}

function constantBall(name: ConstantName, bits: number): Ball | ComplexBall | undefined {
  if (name === "inf") return undefined;
  if (name === "i") return ComplexBall.I;
  return name === "pi" ? pi(bits) : eulerNumber(bits);
}

function rootBall(expr: BinderExpr, bits: number): ComplexBall | undefined {
  return ifSupported(() => {
    const root = rootNamedBy(expr);
    const ball = ballOfDisc(root.enclose(bits));
    return root.isImaginary ? new ComplexBall(Ball.ZERO, ball.im) : ball;
  });
}

function wholeValue({ defined, ball }: Enclosure): bigint | undefined {
  return defined === "everywhere" && ball.isReal ? ball.re.toBigInt() : undefined;
}

/** What is known of a value that is one or the other. */
function eitherValue(a: Enclosure, b: Enclosure): Enclosure {
  const agreed = (x: Extent, y: Extent): Extent => (x === y ? x : "perhaps");
  const withValues = [a, b].filter(({ defined }) => defined !== "nowhere");
  if (withValues.length === 0) return NO_VALUE;
  const ball = withValues.map(({ ball }) => ball).reduce((x, y) => x.hull(y));
  return { defined: agreed(a.defined, b.defined), real: agreed(a.real, b.real), ball };
}
