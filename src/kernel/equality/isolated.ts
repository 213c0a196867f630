// A function that is meromorphic on a connected set has isolated zeros there, or is zero throughout.
import { canonical } from "../../expr/canonical.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { integerValue, isExp } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../derivative.ts";
import { encloseReal } from "../enclosure/enclose.ts";
import { Ring } from "../poly/ring.ts";
import { Facts } from "../signs/facts.ts";
import { POSITIVE } from "../signs/sign-set.ts";

const MEROMORPHIC: ReadonlySet<FunctionName> = new Set([
  ...([
    "sin",
    "cos",
    "tan",
    "cot",
    "sec",
    "csc",
    "sinh",
    "cosh",
    "tanh",
    "coth",
    "sech",
    "csch",
  ] as const),
  ...(["erf", "erfc", "erfi", "Si", "Shi", "arctan", "arcsinh"] as const),
]);

/** Analytic inside the one interval on which each is real. */
const ANALYTIC_ON_AN_INTERVAL: ReadonlySet<FunctionName> = new Set([
  "ln",
  "arcsin",
  "arccos",
  "arccosh",
  "arctanh",
]);

const TRIAL_VALUES = [
  Rational.of(3, 7),
  Rational.of(31, 11),
  Rational.of(-5, 13),
  Rational.of(-97, 9),
  Rational.of(1009, 7),
];

/** Whether the real zeros in a variable are isolated, for all but special values of the others. */
export function hasIsolatedZeros(expr: Expr, variable: string): boolean {
  const tidy = canonical(expr);
  if (!dependsOn(tidy, variable) || !isAnalytic(tidy, variable, true)) return false;

  if (isPolynomial(tidy)) return !new Ring().toFraction(tidy).isZero;

  const others = freeVariables(tidy).map((name, k) => [name, Rational.of(17 + 6 * k, 13)] as const);
  return TRIAL_VALUES.some((value) => {
    const { real, ball } = encloseReal(tidy, new Map([...others, [variable, value]]), 64);
    return real === "everywhere" && !ball.hasZero;
  });
}

function isPolynomial(expr: Expr): boolean {
  if (expr.kind === "pow")
    return (integerValue(expr.args[1]) ?? 0n) > 0n && expr.args[0].kind === "symbol";
  if (expr.kind === "add" || expr.kind === "mul") return expr.args.every(isPolynomial);
  return expr.kind === "symbol" || expr.kind === "number";
}

/** Poles are allowed only outside every function, where they cannot part the domain's pieces. */
function isAnalytic(expr: Expr, variable: string, outermost: boolean): boolean {
  if (expr.kind === "symbol" || !dependsOn(expr, variable)) return true;
  const inner = (part: Expr): boolean => isAnalytic(part, variable, false);
  const alike = (part: Expr): boolean => isAnalytic(part, variable, outermost);
  const keepsOneInterval = (u: Expr): boolean =>
    inner(u) && !dependsOn(differentiate(u, variable), variable);
  const isPositive = (u: Expr): boolean => {
    const facts = new Facts({ given: [] });
    return inner(u) && facts.isReal(u) && facts.signsOf(u) === POSITIVE;
  };

  if (expr.kind === "add" || expr.kind === "mul") return expr.args.every(alike);
  if (isExp(expr)) return inner(expr.args[1]);
  if (expr.kind === "pow") {
    const [base, exponent] = expr.args;
    if (
      exponent.kind === "number" &&
      exponent.value.isInteger &&
      (outermost || exponent.value.sign > 0)
    ) {
      return alike(base);
    }
    const isRoot = exponent.kind === "number" && !exponent.value.isInteger;
    return inner(exponent) && (isPositive(base) || (isRoot && keepsOneInterval(base)));
  }
  if (expr.kind !== "call") return false;

  const [u] = expr.args;
  if (ANALYTIC_ON_AN_INTERVAL.has(expr.name))
    return keepsOneInterval(u) || (expr.name === "ln" && isPositive(u));
  const hasPoles = /^(tan|cot|sec|csc|coth|csch)$/.test(expr.name);
  return MEROMORPHIC.has(expr.name) && (outermost || !hasPoles) && inner(u);
}
