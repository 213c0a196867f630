// Functions given by cases. Between the zeros of its guards, each is one of its branches.
import { ifDefined, Unsupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import { add, div, mul, neg, sub } from "../../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../../expr/canonical.ts";
import { isCall, piecesOf } from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { collect, dependsOn } from "../../../expr/traverse.ts";
import {
  type CallExpr,
  type Expr,
  HALF,
  MINUS_ONE,
  num,
  ONE,
  PI,
  sym,
  ZERO,
} from "../../../expr/tree.ts";
import { Ball } from "../../../kernel/ball/ball.ts";
import { decide, encloseReal } from "../../../kernel/enclosure/enclose.ts";
import { Ring } from "../../../kernel/poly/ring.ts";
import { padded } from "../point.ts";
import { QUARTER_TURN, wholeValuesOf } from "./inverses.ts";
import { type Candidates, FLAT, type Scope, type Search } from "./search.ts";

interface Branch {
  readonly value: Expr;
  /** None of these is negative where the branch applies. */
  readonly where?: readonly Expr[];
}

interface Cases {
  readonly guards: readonly Expr[];
  readonly branches: readonly Branch[];
}

const KINKED = ["abs", "min", "max"] as const;
const JUMPING = ["sign", "floor", "ceil", "round", "mod", "arg", "arccot", "atan2"] as const;

/** The parts that are given by cases in the variable, innermost first. */
export function partsByCases(expr: Expr, variable: string): Expr[] {
  const hasCases = (part: Expr): boolean =>
    part.kind === "piecewise" || isCall(part, ...KINKED, ...JUMPING);
  return collect(expr, (part) => hasCases(part) && dependsOn(part, variable));
}

/** Real in every part, and with no jump, all along an interval. */
export function isContinuousOn(expr: Expr, variable: string, interval: Ball): boolean {
  const point = new Map([[variable, interval]]);
  const over = (part: Expr): Ball => encloseReal(part, point, 64).ball;
  const isUnbroken = (part: Expr): boolean => {
    if (part.kind === "piecewise") {
      return piecesOf(part).every(({ condition }) => decide(condition, point, 64) !== undefined);
    }
    if (isCall(part, "mod")) return !over(div(part.args[0], at(part.args, 1))).hasInteger;
    if (isCall(part, "arccot", "atan2")) return !over(part.args[0]).hasZero;
    return isCall(part, ...KINKED) || over(part).isPoint;
  };
  return (
    encloseReal(expr, point, 64).real === "everywhere" &&
    partsByCases(expr, variable).every(isUnbroken)
  );
}

/** Where a part may change from one branch to another. */
export function switchesOf(part: Expr, search: Search): Candidates {
  if (part.kind === "call")
    return casesOf(part, search).guards.flatMap((guard) => search.zeros(guard));
  return piecesOf(part).flatMap(({ condition }) => search.cuts(condition));
}

export function byCases(expr: Expr, part: Expr, search: Search): Candidates {
  const branches: readonly Branch[] =
    part.kind === "call" ? casesOf(part, search).branches : piecesOf(part);
  const inBranches = branches.flatMap(({ value, where = [] }) => {
    const window = where.reduce<Ball | undefined>(
      (rest, bound) => rest && narrowed(rest, bound, search),
      search.window,
    );
    const chosen = window && ifDefined(() => replacePart(expr, part, canonical(value)));
    return window && chosen ? search.with({ window }).zeros(chosen) : [];
  });
  const needsSwitches = !search.coefficients.parameters || !isCall(part, ...KINKED);
  return needsSwitches
    ? [...inBranches, ...switchesOf(part, search).filter((found) => found !== FLAT)]
    : inBranches;
}

/** Holds the part of a window where a bound is not negative, if there is one. */
export function narrowed(window: Ball, bound: Expr, { variable }: Scope): Ball | undefined {
  if (encloseReal(bound, new Map([[variable, window]]), 64).ball.isNegative) return undefined;
  const { num: line, den } = new Ring([sym(variable)]).toFraction(bound);
  if (!den.isConstant || line.totalDegree !== 1 || line.degrees.length !== 1) return window;

  const slope = line.leadingCoefficient;
  const edge = padded(
    Ball.fromRational(Rational.of(-line.coefficient(0, 0).leadingCoefficient, slope), 64),
    24,
  );
  const side = slope > 0n ? new Ball(edge.lo, Ball.ALL.hi) : new Ball(Ball.ALL.lo, edge.hi);
  return side.overlaps(window) ? window.clamp(side) : undefined;
}

function casesOf({ name, args }: CallExpr, search: Search): Cases {
  const [u] = args;
  const bySign = (below: Expr, above: Expr, ...atZero: Expr[]): Cases => ({
    guards: [u],
    branches: [
      { value: below, where: [neg(u)] },
      { value: above, where: [u] },
      ...atZero.map((value) => ({ value, where: [u, neg(u)] })),
    ],
  });

  switch (name) {
    case "abs":
      return bySign(neg(u), u);
    case "sign":
      return bySign(MINUS_ONE, ONE, ZERO);
    case "arg":
      return bySign(PI, ZERO);
    case "arccot":
      return bySign(
        sub(neg(QUARTER_TURN), apply("arctan", u)),
        sub(QUARTER_TURN, apply("arctan", u)),
      );
    case "min":
    case "max":
      return extremes(args, name === "max" ? sub : (a, b) => sub(b, a));
    case "floor":
      return steps(u, search, (whole) => whole);
    case "ceil":
      return steps(neg(u), search, neg);
    case "round":
      // The branches overlap at the halves, so it does not matter which way those go.
      return steps(add(u, HALF), search, (whole) => whole);
    case "mod":
      return steps(div(u, at(args, 1)), search, (whole) => sub(u, mul(whole, at(args, 1))));
    case "atan2":
      return quadrants(u, at(args, 1));
    default:
      throw new Unsupported(`${name} is not given by cases`);
  }
}

function extremes(args: readonly Expr[], lead: (own: Expr, other: Expr) => Expr): Cases {
  return {
    guards: args.flatMap((own, k) => args.slice(k + 1).map((other) => lead(own, other))),
    branches: args.map((value) => ({ value, where: args.map((other) => lead(value, other)) })),
  };
}

/** A function of the floor of u. */
function steps(u: Expr, search: Search, valueAt: (floor: Expr) => Expr): Cases {
  const wholes = wholeValuesOf(u, search).map((whole) => num(whole));
  return {
    guards: wholes.map((whole) => sub(u, whole)),
    branches: wholes.map((whole) => ({
      value: valueAt(whole),
      where: [sub(u, whole), sub(add(whole, ONE), u)],
    })),
  };
}

function quadrants(y: Expr, x: Expr): Cases {
  const slope = ifDefined(() => apply("arctan", div(y, x)));
  const slanted = slope ? [slope, add(slope, PI), sub(slope, PI)] : [];
  return {
    guards: [y, x],
    branches: [...slanted, QUARTER_TURN, neg(QUARTER_TURN)].map((value) => ({ value })),
  };
}
