// Undoes what substituting back leaves behind: ln(e^x), cos(arcsin(x)), (e^x)^(1/2), sign(x)^2.
// Every rule keeps the value where the tree is real.
import { apply, ln } from "../../../expr/apply.ts";
import { add, div, mul, pow, reciprocal, sqrt, sub } from "../../../expr/arithmetic.ts";
import { rebuild } from "../../../expr/canonical.ts";
import { FUNCTIONS, type FunctionName } from "../../../expr/functions.ts";
import {
  factorsOf,
  integerValue,
  isCall,
  isExp,
  splitCoefficient,
  termsOf,
} from "../../../expr/inspect.ts";
import {
  CIRCULAR,
  type Family,
  familyOf,
  HYPERBOLIC,
  multipleAngle,
  ratioFrom,
  type SineAndCosine,
} from "../../../expr/ratios.ts";
import { splitConstant } from "../../../expr/shapes.ts";
import { hasImaginaryUnit } from "../../../expr/traverse.ts";
import {
  type CallExpr,
  type Expr,
  num,
  ONE,
  type PowExpr,
  type SymbolExpr,
} from "../../../expr/tree.ts";
import { varies } from "../shapes.ts";

const belowOne = (u: Expr) => sqrt(sub(ONE, pow(u, 2)));
const aboveOne = (u: Expr) => sqrt(add(ONE, pow(u, 2)));
const overRoot = (u: Expr, root: Expr) => ({ sine: div(u, root), cosine: reciprocal(root) });

/** The sine and cosine of each inverse function. */
const TRIANGLES: Partial<Record<FunctionName, [Family, (u: Expr) => SineAndCosine]>> = {
  arcsin: [CIRCULAR, (u) => ({ sine: u, cosine: belowOne(u) })],
  arccos: [CIRCULAR, (u) => ({ sine: belowOne(u), cosine: u })],
  arctan: [CIRCULAR, (u) => overRoot(u, aboveOne(u))],
  arccot: [CIRCULAR, (u) => overRoot(reciprocal(u), aboveOne(reciprocal(u)))],
  arcsec: [CIRCULAR, (u) => ({ sine: belowOne(reciprocal(u)), cosine: reciprocal(u) })],
  arccsc: [CIRCULAR, (u) => ({ sine: reciprocal(u), cosine: belowOne(reciprocal(u)) })],
  arcsinh: [HYPERBOLIC, (u) => ({ sine: u, cosine: aboveOne(u) })],
  arccosh: [HYPERBOLIC, (u) => ({ sine: sqrt(sub(pow(u, 2), ONE)), cosine: u })],
  arctanh: [HYPERBOLIC, (u) => overRoot(u, belowOne(u))],
};

export function plainParts(expr: Expr, x: SymbolExpr): Expr {
  if (expr.args.length === 0 || expr.kind === "relation" || !varies(expr, x)) return expr;
  const args = expr.args.map((arg) => plainParts(arg, x));
  const node = args.every((arg, k) => arg === expr.args[k]) ? expr : rebuild(expr, args);

  if (node.kind === "pow") return plainPower(node, x) ?? node;
  return (node.kind === "call" ? plainCall(node, x) : undefined) ?? node;
}

/** b^u, with b constant and u real. */
function isRealExponential(expr: Expr, x: SymbolExpr): expr is PowExpr {
  return expr.kind === "pow" && !varies(expr.args[0], x) && !hasImaginaryUnit(expr);
}

function plainPower(power: PowExpr, x: SymbolExpr): Expr | undefined {
  const [base, exponent] = power.args;
  const times = integerValue(exponent);
  if (times !== undefined) {
    if (isCall(base, "sign")) return times % 2n === 0n ? ONE : base;
    return isCall(base, "abs") && times % 2n === 0n ? pow(base.args[0], exponent) : undefined;
  }
  if (isRealExponential(base, x) && varies(base, x))
    return pow(base.args[0], mul(base.args[1], exponent));
  if (varies(base, x)) return undefined;

  const [k, inner] = splitCoefficient(exponent);
  if (isExp(power) && isCall(inner, "lambertw")) return pow(div(inner.args[0], inner), num(k));

  // b^(k·ln(u)) is u^(k·ln(b)).
  const logarithmic = termsOf(exponent).find((term) => isCall(splitConstant(term, x)[1], "ln"));
  if (!logarithmic) return undefined;
  const [weight, logarithm] = splitConstant(logarithmic, x);
  return mul(
    pow(logarithm.args[0] ?? ONE, mul(weight, ln(base))),
    pow(base, sub(exponent, logarithmic)),
  );
}

function plainCall(call: CallExpr, x: SymbolExpr): Expr | undefined {
  const [u] = call.args;
  if (call.name === "ln" && isRealExponential(u, x)) return mul(u.args[1], ln(u.args[0]));
  if (call.name === "Ei" && isCall(u, "ln")) return apply("li", u.args[0]);
  if (call.name === "sign" && (isExp(u) || isCall(u, "cosh"))) return ONE;
  if (call.name === "abs" && isRealExponential(u, x)) return u;

  const { parity } = FUNCTIONS[call.name];
  const sign = factorsOf(u).find((factor) => isCall(factor, "sign"));
  if (sign && parity) {
    const rest = apply(call.name, div(u, sign));
    return parity === "odd" ? mul(sign, rest) : rest;
  }

  const [times, inner] = splitCoefficient(u);
  const [family, triangle] = (inner.kind === "call" && TRIANGLES[inner.name]) || [];
  if (!triangle || !family || family !== familyOf(call) || !times.isInteger) return undefined;
  return ratioFrom(call, multipleAngle(family, triangle(inner.args[0] ?? ONE), times.toNumber()));
}
