// The rules of differentiation by a real variable. They hold along a branch cut, and on either side
// of a step or a kink; `abs` and `sign` take an argument with only real constants to be real.
// `slope.ts` adds the conditions under which their result is the derivative.

import { checkDeadline } from "../base/deadline.ts";
import { Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { apply, cos, ln, sin } from "../expr/apply.ts";
import {
  add,
  addAll,
  div,
  exp,
  mul,
  mulAll,
  neg,
  pow,
  reciprocal,
  scale,
  sqrt,
  sub,
} from "../expr/arithmetic.ts";
import { canonical, substitute } from "../expr/canonical.ts";
import type { FunctionName } from "../expr/functions.ts";
import { FORMULAS, formulaAt } from "../expr/higher/formulas.ts";
import { forEachHigher, type HigherName } from "../expr/higher/names.ts";
import {
  infiniteSign,
  integerValue,
  isCall,
  isStatement,
  isZero,
  piecesOf,
  requireScalar,
  same,
} from "../expr/inspect.ts";
import { and, relate } from "../expr/logic.ts";
import { dependsOn, isConstant } from "../expr/traverse.ts";
import {
  type BinderExpr,
  binderNode,
  type CallExpr,
  type Expr,
  num,
  ONE,
  PI,
  type PowExpr,
  piecewiseNode,
  TWO,
  ZERO,
} from "../expr/tree.ts";
import { isUnknownCall, partialOf } from "../expr/unknowns.ts";
import { enclose, NO_VARIABLES } from "./enclosure/enclose.ts";
import { definitionOf } from "./normal/definitions.ts";

const HIGHEST_ORDER = 1_000_000n;

type Derive = (part: Expr) => Expr;
type Rule = (call: CallExpr, derive: Derive) => Expr;

/** The tidy derivative of any tree. */
export function differentiate(expr: Expr, variable: string): Expr {
  const known = new Map<string, Expr>();
  const derive: Derive = (part) => {
    if (!dependsOn(part, variable)) return ZERO;
    const derivative = known.get(part.key) ?? deriveNode(part, variable, derive);
    known.set(part.key, derivative);
    return derivative;
  };
  return derive(canonical(expr));
}

function deriveNode(expr: Expr, variable: string, derive: Derive): Expr {
  checkDeadline();
  if (isStatement(expr))
    throw new Unsupported("a statement has no derivative; differentiate each side");
  requireScalar(expr);
  switch (expr.kind) {
    case "symbol":
      return ONE;
    case "add":
      return addAll(expr.args.map(derive));
    case "mul":
      return addAll(expr.args.map((factor, k) => mulAll(expr.args.with(k, derive(factor)))));
    case "pow":
      return derivePower(expr, derive);
    case "call":
      return RULES[expr.name](expr, derive);
    case "piecewise":
      return piecewiseNode(
        piecesOf(expr).map(({ value, condition }) => ({ value: derive(value), condition })),
      );
    case "binder":
      return deriveBinder(expr, variable, derive);
    case "number":
    case "constant":
      return ZERO;
    case "application":
      if (!isUnknownCall(expr))
        throw new Unsupported(`the derivative of ${expr.head.name} is not known`);
      return addAll(expr.args.map((arg, k) => mul(partialOf(expr, k), derive(arg))));
  }
}

function derivePower(power: PowExpr, derive: Derive): Expr {
  const [base, exponent] = power.args;
  const [baseSlope, exponentSlope] = [derive(base), derive(exponent)];
  if (isZero(exponentSlope)) return mul(exponent, pow(base, sub(exponent, ONE)), baseSlope);
  return mul(power, add(mul(exponentSlope, ln(base)), div(mul(exponent, baseSlope), base)));
}

function deriveBinder(binder: BinderExpr, variable: string, derive: Derive): Expr {
  const [body, ...limits] = binder.args;
  const bodyVaries = binder.variable !== variable && dependsOn(body, variable);

  if (binder.name === "derivative") return derive(derivativeOf(binder));
  if (binder.name === "integral" && limits.length === 0 && binder.variable === variable)
    return body;
  if (binder.name === "integral" && limits.length === 2 && !bodyVaries) {
    const flux = (end: Expr): Expr =>
      dependsOn(end, variable) ? mul(substitute(body, binder.variable, end), derive(end)) : ZERO;
    return sub(flux(at(limits, 1)), flux(at(limits, 0)));
  }
  if (
    binder.name === "sum" &&
    !limits.some((end) => infiniteSign(end) || dependsOn(end, variable))
  ) {
    return binderNode("sum", binder.variable, [derive(body), ...limits]);
  }
  throw new Unsupported(`cannot differentiate this ${binder.name} by ${variable}`);
}

/** The rules alone, on a `derivative(f, x, n)` node. */
export function derivativeOf(node: BinderExpr): Expr {
  return variablesOf(node).reduce(differentiate, node.args[0]);
}

/** The variable of a `derivative` node, as often as its order says. */
export function variablesOf({ args: [, order = ONE], variable }: BinderExpr): string[] {
  const times = integerValue(canonical(order));
  if (times === undefined || times < 0n || times > HIGHEST_ORDER) {
    throw new Unsupported(
      `the order of a derivative must be a whole number up to ${HIGHEST_ORDER}`,
    );
  }
  return new Array(Number(times)).fill(variable);
}

/** The chain rule for a function of one argument `u`, given its slope. */
function chain(slope: (u: Expr, call: CallExpr) => Expr): Rule {
  return (call, derive) => mul(slope(call.args[0], call), derive(call.args[0]));
}

/** The chain rule on the argument at `index`, where any other must be constant. */
function chainOn(index: number, slope: (call: CallExpr) => Expr): Rule {
  return (call, derive) => {
    const others = call.args.filter((_, k) => k !== index);
    if (!others.every((other) => isZero(derive(other)))) return unsupported(call, derive);
    return mul(slope(call), derive(at(call.args, index)));
  };
}

const unsupported: Rule = ({ name }) => {
  throw new Unsupported(`no derivative of ${name} is known`);
};

const flat: Rule = () => ZERO;

const linear: Rule = ({ name, args: [u] }, derive) => apply(name, derive(u));

/** Has a constant that is not seen to be real. */
export function mayBeComplex(expr: Expr): boolean {
  if (isConstant(expr)) return enclose(expr, NO_VARIABLES, 64).real !== "everywhere";
  return expr.args.some(mayBeComplex);
}

const absolute: Rule = (call, derive) => {
  const [u] = call.args;
  if (!mayBeComplex(u)) return mul(apply("sign", u), derive(u));
  return div(apply("re", mul(apply("conj", u), derive(u))), call);
};

const logarithm: Rule = ({ args: [u] }, derive) => {
  const inner = isCall(u, "abs") && !mayBeComplex(u) ? u.args[0] : u;
  return div(derive(inner), inner);
};

function extreme(op: "<" | ">"): Rule {
  return ({ args }, derive) =>
    piecewiseNode(
      args.map((arg, k) => ({
        value: derive(arg),
        condition: and(...args.toSpliced(k, 1).map((other) => relate(arg, op, other))),
      })),
    );
}

const binomial: Rule = (call, derive) => {
  const product = definitionOf(call);
  if (product) return derive(product);

  const [n, k] = [call.args[0], at(call.args, 1)];
  const logSlope = (u: Expr): Expr => mul(apply("digamma", add(u, ONE)), derive(u));
  const varying = (u: Expr): Expr => (isZero(derive(u)) ? ZERO : logSlope(u));
  return mul(call, sub(varying(n), add(varying(k), varying(sub(n, k)))));
};

const square = (u: Expr): Expr => pow(u, TWO);
const overRoot = (u: Expr): Expr => reciprocal(sqrt(u));
const arcsecSlope = (u: Expr): Expr => div(overRoot(sub(ONE, pow(u, -2))), square(u));
const arccoshSlope = (u: Expr): Expr => mul(overRoot(sub(u, ONE)), overRoot(add(u, ONE)));
const gaussian = (exponent: Expr): Expr => div(scale(2, exp(exponent)), sqrt(PI));
const fresnelPhase = (u: Expr): Expr => mul(num(1, 2), PI, square(u));

/** polylog(1, z) is elementary, so the chain of derivatives ends in a logarithm. */
function lowerPolylog(order: Expr, z: Expr): Expr {
  if (same(order, TWO)) return neg(ln(sub(ONE, z)));
  return apply("polylog", sub(order, ONE), z);
}

function higher(name: HigherName): Rule {
  const { slope } = FORMULAS[name];
  return (call, derive) =>
    slope && call.args.slice(0, -1).every((parameter) => isZero(derive(parameter)))
      ? mul(formulaAt(slope, call.args), derive(at(call.args, -1)))
      : unsupported(call, derive);
}

const RULES: Record<FunctionName, Rule> = {
  ...forEachHigher(higher),
  cbrt: chain((_, root) => reciprocal(scale(3, square(root)))),
  ln: logarithm,
  abs: absolute,
  sign: (call, derive) =>
    mayBeComplex(call) ? derive(div(call.args[0], apply("abs", call.args[0]))) : ZERO,
  floor: flat,
  ceil: flat,
  round: flat,
  min: extreme("<"),
  max: extreme(">"),
  mod: ({ args }, derive) => {
    const [a, b] = [args[0], at(args, 1)];
    return sub(derive(a), mul(derive(b), apply("floor", div(a, b))));
  },
  re: linear,
  im: linear,
  conj: linear,
  arg: ({ args: [u] }, derive) => apply("im", div(derive(u), u)),
  gcd: unsupported,
  lcm: unsupported,
  factorial: chain((u, call) => mul(call, apply("digamma", add(u, ONE)))),
  binomial,
  gamma: chain((u, call) => mul(call, apply("digamma", u))),

  sin: chain(cos),
  cos: chain((u) => neg(sin(u))),
  tan: chain((u) => square(apply("sec", u))),
  cot: chain((u) => neg(square(apply("csc", u)))),
  sec: chain((u, call) => mul(call, apply("tan", u))),
  csc: chain((u, call) => neg(mul(call, apply("cot", u)))),
  sinh: chain((u) => apply("cosh", u)),
  cosh: chain((u) => apply("sinh", u)),
  tanh: chain((u) => square(apply("sech", u))),
  coth: chain((u) => neg(square(apply("csch", u)))),
  sech: chain((u, call) => neg(mul(call, apply("tanh", u)))),
  csch: chain((u, call) => neg(mul(call, apply("coth", u)))),

  arcsin: chain((u) => overRoot(sub(ONE, square(u)))),
  arccos: chain((u) => neg(overRoot(sub(ONE, square(u))))),
  arctan: chain((u) => reciprocal(add(ONE, square(u)))),
  arccot: chain((u) => neg(reciprocal(add(ONE, square(u))))),
  arcsec: chain(arcsecSlope),
  arccsc: chain((u) => neg(arcsecSlope(u))),
  arcsinh: chain((u) => overRoot(add(ONE, square(u)))),
  arccosh: chain(arccoshSlope),
  arctanh: chain((u) => reciprocal(sub(ONE, square(u)))),
  arccoth: chain((u) => reciprocal(sub(ONE, square(u)))),
  arcsech: chain((u) => neg(div(arccoshSlope(reciprocal(u)), square(u)))),
  arccsch: chain((u) => neg(div(overRoot(add(ONE, pow(u, -2))), square(u)))),
  atan2: ({ args }, derive) => {
    const [y, x] = [args[0], at(args, 1)];
    return div(sub(mul(x, derive(y)), mul(y, derive(x))), add(square(x), square(y)));
  },

  erf: chain((u) => gaussian(neg(square(u)))),
  erfc: chain((u) => neg(gaussian(neg(square(u))))),
  erfi: chain((u) => gaussian(square(u))),
  Ei: chain((u) => div(exp(u), u)),
  Si: chain((u) => div(sin(u), u)),
  Ci: chain((u) => div(cos(u), u)),
  Shi: chain((u) => div(apply("sinh", u), u)),
  Chi: chain((u) => div(apply("cosh", u), u)),
  li: chain((u) => reciprocal(ln(u))),
  polylog: chainOn(1, ({ args }) => div(lowerPolylog(args[0], at(args, 1)), at(args, 1))),
  fresnels: chain((u) => sin(fresnelPhase(u))),
  fresnelc: chain((u) => cos(fresnelPhase(u))),
  lambertw: chainOn(0, (w) => div(w, mul(w.args[0], add(w, ONE)))),
  zeta: unsupported,
  digamma: chain((u) => apply("polygamma", ONE, u)),
  polygamma: chainOn(1, ({ args }) => apply("polygamma", add(args[0], ONE), at(args, 1))),
};
