// Functions given by cases. Between the zeros of its guards, each is one of its branches.
import { ifDefined, Unsupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { apply } from "../../../expr/apply.ts";
import { add, div, mul, neg, sub } from "../../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../../expr/canonical.ts";
import { isCall, isZero, piecesOf } from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { collect, dependsOn } from "../../../expr/traverse.ts";
import { type Expr, FALSE, HALF, MINUS_ONE, num, ONE, PI, sym, ZERO } from "../../../expr/tree.ts";
import {
  Ball,
  decide,
  encloseReal,
  ownBreaksOf,
  Ring,
  type Switch,
} from "../../../kernel/index.ts";
import { QUARTER_TURN } from "../inverse-functions.ts";
import { type Point, padded } from "../point.ts";
import { wholeValuesOf } from "./inverses.ts";
import { type Candidates, pointsOf, type Scope, type ZeroFinder } from "./search.ts";

interface Branch {
  readonly value: Expr;
  /** None of these is negative where the branch applies. */
  readonly where?: readonly Expr[];
}

/** Where a part may change from one branch to another, by the kernel's table. */
function switchesIn(part: Expr, variable: string): Switch[] {
  // A power jumps only if its base is zero along an interval.
  const isSmooth =
    part.kind === "pow" &&
    !isZero(part.args[0]) &&
    partsByCases(part.args[0], variable).length === 0;
  return isSmooth ? [] : ownBreaksOf(part).filter((own) => own.kind !== "cut");
}

/** The parts that are given by cases in the variable, innermost first. */
export function partsByCases(expr: Expr, variable: string): Expr[] {
  const hasCases = (part: Expr): boolean =>
    part.kind === "piecewise" || switchesIn(part, variable).length > 0;
  return collect(expr, (part) => hasCases(part) && dependsOn(part, variable));
}

/** Real in every part, and with no jump, all along an interval. */
export function isContinuousOn(expr: Expr, variable: string, interval: Ball): boolean {
  const point = new Map([[variable, interval]]);
  const over = (part: Expr): Ball => encloseReal(part, point, 64).ball;
  const isAvoided = ({ kind, quantity, at: place, unless = FALSE }: Switch): boolean =>
    kind === "kink" ||
    !(place === "zero" ? over(quantity).hasZero : over(quantity).hasInteger) ||
    !!decide(unless, point, 64);
  const isUnbroken = (part: Expr): boolean =>
    part.kind === "piecewise"
      ? piecesOf(part).every(({ condition }) => decide(condition, point, 64) !== undefined)
      : switchesIn(part, variable).every(isAvoided) || over(part).isPoint;
  return (
    encloseReal(expr, point, 64).real === "everywhere" &&
    partsByCases(expr, variable).every(isUnbroken)
  );
}

/** The points at which a part may change from one branch to another. */
export function switchesOf(part: Expr, search: ZeroFinder): Point[] {
  if (part.kind === "piecewise")
    return piecesOf(part).flatMap(({ condition }) => search.cuts(condition));
  return switchesIn(part, search.variable).flatMap(({ quantity, at: place }) => {
    const tidy = canonical(quantity);
    const levels = place === "zero" ? [0n] : wholeValuesOf(tidy, search);
    return levels.flatMap((level) => pointsOf(search.zeros(sub(tidy, num(level)))));
  });
}

export function byCases(expr: Expr, part: Expr, search: ZeroFinder): Candidates {
  const branches = branchesOf(part, search);
  const inBranches = branches.flatMap(({ value, where = [] }) => {
    const window = where.reduce<Ball | undefined>(
      (rest, bound) => rest && narrowed(rest, bound, search),
      search.window,
    );
    const chosen = window && ifDefined(() => replacePart(expr, part, canonical(value)));
    return window && chosen ? search.with({ window }).zeros(chosen) : [];
  });
  // The quadrants of atan2 meet on the vertical axis too, where it is smooth.
  if (isCall(part, "atan2")) inBranches.push(...search.zeros(at(part.args, 1)));
  const needsSwitches = !search.coefficients.parameters || !isCall(part, "abs", "min", "max");
  return needsSwitches ? [...inBranches, ...switchesOf(part, search)] : inBranches;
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

function branchesOf(part: Expr, search: ZeroFinder): readonly Branch[] {
  if (part.kind === "piecewise") return piecesOf(part);
  if (part.kind === "pow" && isZero(part.args[0])) return [{ value: ZERO }, { value: ONE }];
  if (part.kind !== "call") throw new Unsupported("this part is not given by cases");

  const { name, args } = part;
  const [u] = args;
  const bySign = (below: Expr, above: Expr, ...atZero: Expr[]): Branch[] => [
    { value: below, where: [neg(u)] },
    { value: above, where: [u] },
    ...atZero.map((value) => ({ value, where: [u, neg(u)] })),
  ];

  switch (name) {
    case "abs":
      return bySign(neg(u), u);
    case "sign":
      return bySign(MINUS_ONE, ONE, ZERO);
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

function extremes(args: readonly Expr[], lead: (own: Expr, other: Expr) => Expr): Branch[] {
  return args.map((value) => ({ value, where: args.map((other) => lead(value, other)) }));
}

/** A function of the floor of u. */
function steps(u: Expr, search: ZeroFinder, valueAt: (floor: Expr) => Expr): Branch[] {
  return wholeValuesOf(u, search).map((whole) => ({
    value: valueAt(num(whole)),
    where: [sub(u, num(whole)), sub(num(whole + 1n), u)],
  }));
}

function quadrants(y: Expr, x: Expr): Branch[] {
  const slope = ifDefined(() => apply("arctan", div(y, x)));
  const slanted = slope ? [slope, add(slope, PI), sub(slope, PI)] : [];
  return [...slanted, QUARTER_TURN, neg(QUARTER_TURN)].map((value) => ({ value }));
}
