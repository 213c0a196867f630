// Prepares a term for its envelope: all that grows fast becomes an exponential, so that what
// cancels between factors does so exactly.

import { Unsupported } from "../../base/errors.ts";
import { at, minBy } from "../../base/lists.ts";
import { apply, ln } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { rewrite } from "../../expr/canonical.ts";
import { integerValue, isCall, isExp, splitCoefficient } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { dummy, type Expr, num, ONE, PI, type SymbolExpr } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { enclose } from "../../kernel/enclosure/enclose.ts";
import { definitionOf } from "../../kernel/normal/definitions.ts";
import { expand } from "../../kernel/poly/expansion.ts";
import { rising } from "./families.ts";
import { asLinear } from "./terms.ts";

/** For u ≥ 1, u! is sqrt(2πu)·(u/e)^u times a factor in this range. */
export const STIRLING_RANGE = Ball.between(1, 1.1);

const FARTHEST_OFFSET = 50n;

export const isStirlingFactor = (expr: Expr): boolean =>
  expr.kind === "symbol" && expr.role === "correction";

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
  const [slope = 0n, offset] = line ? [integerValue(line.slope), integerValue(line.start)] : [];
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
