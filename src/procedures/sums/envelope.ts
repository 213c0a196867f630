// Bounds on the far terms of a sum. All that grows fast first becomes an exponential, so that what
// cancels between factors does so exactly.

import { Unsupported } from "../../base/errors.ts";
import { at, minBy } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import { integerValue, isCall, isExp, splitCoefficient } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, dependsOn, freeVariables } from "../../expr/traverse.ts";
import { dummy, type Expr, num, ONE, PI, type SymbolExpr, sym } from "../../expr/tree.ts";
import { Ball, definitionOf, enclose, expand } from "../../kernel/index.ts";
import { type Growth, GrowthBounds } from "../analysis/index.ts";
import { rising } from "./families.ts";
import { asLinear } from "./terms.ts";

/** For u ≥ 1, u! is sqrt(2πu)·(u/e)^u times a factor in this range. */
const STIRLING_RANGE = Ball.between(1, 1.1);

const FARTHEST_OFFSET = 50n;

const STEEPEST = 100_000;

/** The term lies in k^power·ln(k)^logPower·ball. */
export interface Envelope {
  readonly power: Rational;
  readonly logPower: Rational;
  readonly ball: Ball;
}

/** Of a tidy tree with no other variable, for every real index from a start of at least 3. */
export function growthOfTerm(term: Expr, index: SymbolExpr, start: bigint): Growth {
  const merged = withMergedExponentials(term, index, start);
  const factors = freeVariables(merged).filter((name) => sym(name).role === "correction");
  const ranges = new Map(factors.map((name) => [name, STIRLING_RANGE]));
  return new GrowthBounds(index.name, "infinity", start, ranges).of(merged);
}

/** As k/ln k rises, a falling e^(c·k) stays below the power of k that it equals at the start. */
export function envelopeOf(term: Expr, index: SymbolExpr, start: bigint): Envelope {
  const { ball, size } = growthOfTerm(term, index, start);
  const [rate, power, logPower] = size;
  if (rate.isZero) return { power, logPower, ball };
  if (rate.sign > 0) throw new Unsupported("the far terms could not be bounded");

  const drop = (-0.999 * rate.toNumber() * Number(start)) / Math.log(Number(start));
  const sixteenths = Rational.of(Math.floor(16 * Math.min(drop || 0, STEEPEST)), 16);
  return { power: power.sub(sixteenths), logPower, ball: ball.hull(Ball.ZERO) };
}

/** Equal to the term from `start` on, for some values of the Stirling factors in it. */
export function withMergedExponentials(term: Expr, index: SymbolExpr, start: bigint): Expr {
  const grows = (expr: Expr): boolean =>
    contains(expr, (part) => isExp(part) && dependsOn(part, index.name));
  const size = (expr: Expr): number =>
    enclose(expr, new Map([[index.name, Rational.of(start)]]), 32).ball.top;

  const rule = (node: Expr): Expr | undefined => {
    if (!dependsOn(node, index.name)) return undefined;
    if (isCall(node, "factorial")) return factorial(node.args[0], index);
    if (isCall(node, "gamma")) return factorial(sub(node.args[0], ONE), index);
    if (isCall(node, "binomial")) {
      const [n, k] = [node.args[0], at(node.args, 1)];
      return rewrite(
        div(apply("factorial", n), mul(apply("factorial", k), apply("factorial", sub(n, k)))),
        rule,
      );
    }
    const definition = isCall(node, "sinh", "cosh", "sech", "csch") && definitionOf(node);
    if (definition) return rewrite(definition, rule);
    if (node.kind !== "pow" || isExp(node)) return undefined;

    const [base, exponent] = node.args;
    if (dependsOn(exponent, index.name)) return exp(expand(mul(exponent, logOf(base))));
    if (base.kind !== "add" || integerValue(exponent) === undefined || !grows(base))
      return undefined;
    const largest = minBy(base.args, (part) => -size(part)) ?? ONE;
    return mul(
      pow(largest, exponent),
      pow(addAll(base.args.map((part) => div(part, largest))), exponent),
    );
  };
  return rewrite(term, rule);
}

function logOf(base: Expr): Expr {
  const [number, rest] = splitCoefficient(base);
  return number.sign > 0 ? add(ln(num(number)), ln(rest)) : ln(base);
}

function factorial(u: Expr, index: SymbolExpr): Expr {
  const line = asLinear(u, index.name);
  const [slope = 0n, offset] = line ? [integerValue(line.slope), integerValue(line.intercept)] : [];
  if (
    slope <= 0n ||
    offset === undefined ||
    offset > FARTHEST_OFFSET ||
    offset < -FARTHEST_OFFSET
  ) {
    throw new Unsupported("a factorial in it could not be bounded");
  }
  const v = scale(slope, index);
  const steps =
    offset < 0n
      ? pow(rising(add(u, ONE), -Number(offset)), -1)
      : rising(add(v, ONE), Number(offset));
  return mul(
    steps,
    dummy("correction", `${slope}`),
    sqrt(mul(num(2), PI, v)),
    exp(expand(mul(v, sub(logOf(v), ONE)))),
  );
}
