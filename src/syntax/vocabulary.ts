// Every name that can be called, and the tree that a call of it stands for.

import { at } from "../base/lists.ts";
import { FUNCTION_NAMES, FUNCTIONS } from "../expr/functions.ts";
import {
  addNode,
  callNode,
  E,
  type Expr,
  HALF,
  type LogicOp,
  logicNode,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  PI,
  piecewiseNode,
  powNode,
  type RelationOp,
  relationNode,
  TWO,
  ZERO,
} from "../expr/tree.ts";
import { fromDegrees, logarithm, negated, quotient, root } from "./raw.ts";
import { betaFunction, STATISTICS } from "./statistics.ts";
import { TRANSFORMS } from "./transforms.ts";

export interface Callable {
  readonly arity: readonly [fewest: number, most: number];
  readonly takesStatements?: true;
  /** Its arguments are the members of one list: `mean([1, 2])`. */
  readonly takesList?: true;
  /** The names of its arguments, for Python's `name=value`, and the values of those left out. */
  readonly keywords?: readonly string[];
  readonly defaults?: Readonly<Record<string, Expr>>;
  build(args: readonly Expr[]): Expr;
}

function unary(build: (x: Expr) => Expr): Callable {
  return { arity: [1, 1], build: (args) => build(at(args, 0)) };
}

function binary(build: (a: Expr, b: Expr) => Expr): Callable {
  return { arity: [2, 2], build: (args) => build(at(args, 0), at(args, 1)) };
}

function relation(op: RelationOp): Callable {
  return binary((left, right) => relationNode(left, op, right));
}

function connective(op: LogicOp, fewest: number, most: number): Callable {
  return { arity: [fewest, most], takesStatements: true, build: (args) => logicNode(op, args) };
}

/** It is 1/2 at 0. */
const UNIT_STEP = unary((x) => quotient(addNode([ONE, callNode("sign", [x])]), TWO));

const SHORTHANDS: Record<string, Callable> = {
  sqrt: unary((x) => powNode(x, HALF)),
  exp: unary((x) => powNode(E, x)),
  log: {
    arity: [1, 2],
    build: (args) => (args[1] ? logarithm(at(args, 0), args[1]) : callNode("ln", args)),
  },
  log2: unary((x) => logarithm(x, TWO)),
  log10: unary((x) => logarithm(x, num(10))),
  log1p: unary((x) => callNode("ln", [addNode([ONE, x])])),
  expm1: unary((x) => addNode([powNode(E, x), MINUS_ONE])),
  round: {
    arity: [1, 2],
    build: ([x = ZERO, places]) => {
      const scale = places && powNode(num(10), places);
      return scale
        ? quotient(callNode("round", [mulNode([x, scale])]), scale)
        : callNode("round", [x]);
    },
  },
  pow: binary(powNode),
  root: binary((x, index) => powNode(x, quotient(ONE, index))),
  real_root: binary(root),
  hypot: binary((a, b) => powNode(addNode([powNode(a, TWO), powNode(b, TWO)]), HALF)),
  heaviside: UNIT_STEP,
  Heaviside: UNIT_STEP,
  radians: unary(fromDegrees),
  sind: unary((angle) => callNode("sin", [fromDegrees(angle)])),
  cosd: unary((angle) => callNode("cos", [fromDegrees(angle)])),
  tand: unary((angle) => callNode("tan", [fromDegrees(angle)])),
  degrees: unary((angle) => quotient(mulNode([num(180), angle]), PI)),
  sigmoid: unary((x) => quotient(ONE, addNode([ONE, powNode(E, negated(x))]))),
  softplus: unary((x) => callNode("ln", [addNode([ONE, powNode(E, x)])])),
  logit: unary((p) => callNode("ln", [quotient(p, addNode([ONE, negated(p)]))])),
  gelu: unary((x) => {
    const scaled = quotient(x, powNode(TWO, HALF));
    return quotient(mulNode([x, addNode([ONE, callNode("erf", [scaled])])]), TWO);
  }),
  relu: unary((x) => callNode("max", [x, ZERO])),
  sinc: unary((x) =>
    piecewiseNode([
      { value: quotient(callNode("sin", [x]), x), condition: relationNode(x, "!=", ZERO) },
      { value: ONE, condition: relationNode(x, "=", ZERO) },
    ]),
  ),
  beta: binary(betaFunction),
  nPr: binary((n, r) => mulNode([callNode("binomial", [n, r]), callNode("factorial", [r])])),
  Rational: binary(quotient),
  Integer: unary((x) => x),
  Eq: relation("="),
  Ne: relation("!="),
  Lt: relation("<"),
  Le: relation("<="),
  Gt: relation(">"),
  Ge: relation(">="),
  And: connective("and", 2, Number.POSITIVE_INFINITY),
  Or: connective("or", 2, Number.POSITIVE_INFINITY),
  Xor: connective("xor", 2, Number.POSITIVE_INFINITY),
  Not: connective("not", 1, 1),
  Implies: connective("implies", 2, 2),
  Equivalent: connective("iff", 2, 2),
};

export const CALLABLES: ReadonlyMap<string, Callable> = new Map([
  ...FUNCTION_NAMES.map((name): [string, Callable] => [
    name,
    { arity: FUNCTIONS[name].arity, build: (args) => callNode(name, args) },
  ]),
  ...Object.entries(SHORTHANDS),
  ...Object.entries(TRANSFORMS),
  ...STATISTICS,
]);

/** Constants that are values of functions. */
export const NAMED_VALUES: ReadonlyMap<string, Expr> = new Map([
  ["EulerGamma", negated(callNode("digamma", [ONE]))],
  [
    "Catalan",
    quotient(addNode([callNode("polygamma", [ONE, num(1, 4)]), negated(powNode(PI, TWO))]), num(8)),
  ],
]);

/** The circular and hyperbolic functions, which have inverses named `arc...`. */
export const INVERTIBLE: readonly string[] = FUNCTION_NAMES.flatMap((name) =>
  name.startsWith("arc") ? name.slice(3) : [],
);

/** Functions that can do without brackets, as in `sin x`. They never name a variable. */
export const PREFIX_FUNCTIONS: ReadonlySet<string> = new Set([
  ...INVERTIBLE.flatMap((name) => [name, `arc${name}`]),
  ...["sqrt", "cbrt", "exp", "ln", "log", "log2", "log10", "abs"],
]);

/** The calls whose arguments are not simply values. */
export const FORMS = [
  "derivative",
  "integral",
  "limit",
  "sum",
  "product",
  "rootof",
  "piecewise",
] as const;

export type Form = (typeof FORMS)[number];

const CAPITALISED = [...PREFIX_FUNCTIONS, ...FORMS].concat(
  ...["min", "max", "mod", "pow", "floor", "sign", "arg", "gamma", "erf", "binomial"],
  ...["sigmoid", "softplus", "relu", "logit"],
);

const ALIASES: ReadonlyMap<string, string> = new Map([
  ...CAPITALISED.map((name) => [name.charAt(0).toUpperCase() + name.slice(1), name] as const),
  ...[...PREFIX_FUNCTIONS].flatMap((name) =>
    name === "log" ? [] : [[name.toUpperCase(), name] as const],
  ),
  ...INVERTIBLE.map((name) => [`a${name}`, `arc${name}`] as const),
  ...INVERTIBLE.filter((name) => name.endsWith("h")).map((h) => [`ar${h}`, `arc${h}`] as const),
  ...Object.entries({
    fabs: "abs",
    expit: "sigmoid",
    ReLU: "relu",
    GELU: "gelu",
    pnorm: "normcdf",
    dnorm: "normpdf",
    qnorm: "norminv",
    invNorm: "norminv",
    qt: "t.ppf",
    invT: "t.ppf",
    pchisq: "chi2.cdf",
    qchisq: "chi2.ppf",
    dbinom: "binom.pmf",
    pbinom: "binom.cdf",
    dpois: "poisson.pmf",
    ppois: "poisson.cdf",
    "statistics.stdev": "stdev",
    "statistics.pstdev": "pstdev",
    "statistics.variance": "variance",
    "statistics.pvariance": "pvariance",
    "statistics.mean": "mean",
    "statistics.median": "median",
    "np.std": "pstdev",
    "np.var": "pvariance",
    ellipk: "elliptic_k",
    ellipe: "elliptic_e",
    ndtr: "normcdf",
    ndtri: "norminv",
    absolute: "abs",
    sgn: "sign",
    signum: "sign",
    ceiling: "ceil",
    minimum: "min",
    maximum: "max",
    Re: "re",
    real: "re",
    Im: "im",
    imag: "im",
    conjugate: "conj",
    cosec: "csc",
    arctg: "arctan",
    loge: "ln",
    arctan2: "atan2",
    comb: "binomial",
    choose: "binomial",
    nCr: "binomial",
    perm: "nPr",
    power: "pow",
    LambertW: "lambertw",
    deg2rad: "radians",
    rad2deg: "degrees",
    Fraction: "Rational",
    diff: "derivative",
    integrate: "integral",
    lim: "limit",
    summation: "sum",
    prod: "product",
  }),
]);

/** The name under which a function is listed here, if the word names one. */
export function functionNamed(word: string): string | undefined {
  const name = ALIASES.get(word) ?? word;
  return CALLABLES.has(name) || isForm(name) ? name : undefined;
}

export function isForm(name: string): name is Form {
  return (FORMS as readonly string[]).includes(name);
}
