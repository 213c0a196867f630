// Where an expression has a value. Each node asks something of its arguments, and the expression
// is real in every part exactly where all of these requirements hold. Read them off the parsed
// tree: tidying can lose some.
import { ifSupported } from "../base/errors.ts";
import { at, uniqueBy } from "../base/lists.ts";
import { canonical } from "../expr/canonical.ts";
import type { FunctionName } from "../expr/functions.ts";
import { piecesOf, same } from "../expr/inspect.ts";
import { and, member, not, or, relate } from "../expr/logic.ts";
import { dependsOn, hidesVariable } from "../expr/traverse.ts";
import {
  type CallExpr,
  callNode,
  E,
  type Expr,
  FALSE,
  I,
  MINUS_ONE,
  mulNode,
  ONE,
  PI,
  type PiecewiseExpr,
  type PowExpr,
  powNode,
  type RelationOp,
  TRUE,
  ZERO,
} from "../expr/tree.ts";

export interface Requirement {
  /** The part that asks for it. */
  readonly part: Expr;
  readonly condition: Expr;
  /** What goes wrong where it fails. */
  readonly risk: string;
}

/** `real`: every part is real. `complex`: every part has a value. */
export type Values = "real" | "complex";

interface Need {
  readonly risk: string;
  readonly real: Expr;
  readonly complex: Expr;
}

/** The requirements that are not plainly true, innermost first. */
export function requirementsOf(expr: Expr, values: Values = "real"): Requirement[] {
  const found: Requirement[] = [];
  const visit = (part: Expr): void => {
    if (part.kind === "piecewise") {
      found.push({ part, condition: somePieceApplies(part, values), risk: "no piece applies" });
    } else if (part.kind === "binder" && hidesVariable(part)) {
      part.args.slice(1).forEach(visit);
      const inBody = requirementsOf(part.args[0], values);
      found.push(...inBody.filter(({ condition }) => !dependsOn(condition, part.variable)));
    } else {
      part.args.forEach(visit);
      for (const need of needsOf(part))
        found.push({ part, condition: need[values], risk: need.risk });
    }
  };
  visit(expr);
  const open = found.filter(({ condition }) => !same(condition, TRUE));
  return uniqueBy(open, ({ condition }) => condition.key);
}

/**
 * Statements that all hold exactly where the expression is real in every part. What a sum, an
 * integral or a limit needs along its own variable is not among them.
 */
export function realConditions(expr: Expr): Expr[] {
  return conditionsOf(expr, "real");
}

export function conditionsOf(expr: Expr, values: Values): Expr[] {
  return requirementsOf(expr, values).map(({ condition }) => condition);
}

/** What one node asks of arguments that are real, to be real itself. */
export function ownRealConditions(part: Expr): Expr[] {
  return needsOf(part).map(({ real }) => real);
}

function somePieceApplies(expr: PiecewiseExpr, values: Values): Expr {
  const pieces = piecesOf(expr).map(({ value, condition }) => ({
    condition,
    needs: conditionsOf(value, values),
  }));
  if (pieces.every(({ needs }) => needs.length === 0)) {
    return or(...pieces.map(({ condition }) => condition));
  }
  return or(
    ...pieces.map(({ condition, needs }, k) =>
      and(...pieces.slice(0, k).map((earlier) => not(earlier.condition)), condition, ...needs),
    ),
  );
}

function needsOf(part: Expr): readonly Need[] {
  if (same(part, I)) return [realOnly("not real", FALSE)];
  if (part.kind === "pow") return powerNeeds(part);
  return part.kind === "call" ? NEEDS[part.name](part.args[0], part) : [];
}

function always(risk: string, condition: Expr): Need {
  return { risk, real: condition, complex: condition };
}

function realOnly(risk: string, condition: Expr, complex: Expr = TRUE): Need {
  return { risk, real: condition, complex };
}

const toZero = (u: Expr, op: RelationOp): Expr => relate(u, op, ZERO);
const nonZero = (u: Expr): Expr => toZero(u, "!=");
const notUnit = (u: Expr): Expr => and(relate(u, "!=", MINUS_ONE), relate(u, "!=", ONE));

function powerNeeds({ args: [base, written] }: PowExpr): readonly Need[] {
  if (same(base, E) || same(base, PI)) return [];
  const exponent = ifSupported(() => canonical(written)) ?? written;

  if (exponent.kind !== "number") {
    const atZero = and(toZero(base, "="), toZero(exponent, ">="));
    const below = and(toZero(base, "<"), member(exponent, "ZZ"));
    const risk = "a negative base needs a whole exponent, and 0 one that is not negative";
    const defined = or(
      nonZero(base),
      toZero(callNode("re", [exponent]), ">"),
      toZero(exponent, "="),
    );
    return [realOnly(risk, or(toZero(base, ">"), atZero, below), defined)];
  }

  const divides = exponent.value.sign < 0;
  if (exponent.value.isInteger) return divides ? [always("division by zero", nonZero(base))] : [];
  if (!divides) return [realOnly("a root of a negative number", toZero(base, ">="))];
  return [
    realOnly("division by zero, or a root of a negative number", toZero(base, ">"), nonZero(base)),
  ];
}

type Needs = (u: Expr, call: CallExpr) => readonly Need[];

const none: Needs = () => [];

const allReal: Needs = (_, { args }) => [
  {
    risk: "an argument that is not real",
    real: TRUE,
    complex: and(...args.map((arg) => member(arg, "RR"))),
  },
];

const allWhole: Needs = (_, { args }) => [
  always("an argument that is not whole", and(...args.map((arg) => member(arg, "ZZ")))),
];

const logarithmic: Needs = (u, { name }) => [
  realOnly(`${name} of zero or a negative number`, toZero(u, ">"), nonZero(u)),
];

const poleAtZero: Needs = (u) => [always("a pole", nonZero(u))];

function poleWhereZero(divisor: FunctionName): Needs {
  return (u) => [always("a pole", nonZero(callNode(divisor, [u])))];
}

const complexPoles = (condition: Expr): Need => ({
  risk: "a pole",
  real: TRUE,
  complex: condition,
});

const notImaginaryUnit: Needs = (u) => [complexPoles(notUnit(mulNode([I, u])))];

const withinOne: Needs = (u) => [
  realOnly("an argument outside [-1, 1]", and(relate(MINUS_ONE, "<=", u), relate(u, "<=", ONE))),
];

const outsideOne: Needs = (u) => [
  realOnly(
    "an argument inside (-1, 1)",
    or(relate(u, "<=", MINUS_ONE), relate(u, ">=", ONE)),
    nonZero(u),
  ),
];

/** `u` is not a whole number at or below `last`. */
function offPoles(u: Expr, last: Expr): Expr {
  return or(relate(u, ">", last), not(member(u, "ZZ")));
}

const gammaPoles = (u: Expr): Need => always("a pole at 0, -1, -2, ...", offPoles(u, ZERO));

const MINUS_ONE_OVER_E = mulNode([MINUS_ONE, powNode(E, MINUS_ONE)]);

const lambertw: Needs = (z, { args: [, branch = ZERO] }) => {
  const principal = toZero(branch, "=");
  const lower = and(relate(branch, "=", MINUS_ONE), toZero(z, "<"));
  return [
    realOnly(
      "an argument where this branch is not real",
      and(relate(z, ">=", MINUS_ONE_OVER_E), or(principal, lower)),
      and(member(branch, "ZZ"), or(principal, nonZero(z))),
    ),
  ];
};

const polylog: Needs = (order, { args }) => {
  const z = at(args, 1);
  const sumsAtOne = relate(order, ">", ONE);
  const rational = and(member(order, "ZZ"), toZero(order, "<="), relate(z, "!=", ONE));
  const real = or(relate(z, "<", ONE), and(relate(z, "=", ONE), sumsAtOne), rational);
  return [realOnly("an argument past 1", real, or(relate(z, "!=", ONE), sumsAtOne))];
};

const NEEDS: Record<FunctionName, Needs> = {
  cbrt: allReal,
  ln: logarithmic,
  abs: none,
  sign: none,
  floor: allReal,
  ceil: allReal,
  round: allReal,
  min: allReal,
  max: allReal,
  mod: (u, call) => [...allReal(u, call), always("division by zero", nonZero(at(call.args, 1)))],
  re: none,
  im: none,
  conj: none,
  arg: (u) => [always("0 has no angle", nonZero(u))],
  gcd: allWhole,
  lcm: allWhole,
  factorial: (u) => [always("a pole at -1, -2, -3, ...", offPoles(u, MINUS_ONE))],
  binomial: (n, { args }) => [
    always("a pole", or(member(at(args, 1), "ZZ"), offPoles(n, MINUS_ONE))),
  ],
  gamma: (u) => [gammaPoles(u)],

  sin: none,
  cos: none,
  tan: poleWhereZero("cos"),
  cot: poleWhereZero("sin"),
  sec: poleWhereZero("cos"),
  csc: poleWhereZero("sin"),
  sinh: none,
  cosh: none,
  tanh: (u) => [complexPoles(nonZero(callNode("cosh", [u])))],
  coth: (u) => [realOnly("a pole", nonZero(u), nonZero(callNode("sinh", [u])))],
  sech: (u) => [complexPoles(nonZero(callNode("cosh", [u])))],
  csch: (u) => [realOnly("a pole", nonZero(u), nonZero(callNode("sinh", [u])))],

  arcsin: withinOne,
  arccos: withinOne,
  arctan: notImaginaryUnit,
  arccot: notImaginaryUnit,
  arcsec: outsideOne,
  arccsc: outsideOne,
  arcsinh: none,
  arccosh: (u) => [realOnly("an argument below 1", relate(u, ">=", ONE))],
  arctanh: (u) => [
    realOnly(
      "an argument outside (-1, 1)",
      and(relate(MINUS_ONE, "<", u), relate(u, "<", ONE)),
      notUnit(u),
    ),
  ],
  arccoth: (u) => [
    realOnly(
      "an argument inside [-1, 1]",
      or(relate(u, "<", MINUS_ONE), relate(u, ">", ONE)),
      and(notUnit(u), nonZero(u)),
    ),
  ],
  arcsech: (u) => [
    realOnly(
      "an argument outside (0, 1]",
      and(relate(ZERO, "<", u), relate(u, "<=", ONE)),
      nonZero(u),
    ),
  ],
  arccsch: poleAtZero,
  atan2: (y, call) => [
    ...allReal(y, call),
    always("the origin has no angle", or(nonZero(y), nonZero(at(call.args, 1)))),
  ],

  erf: none,
  erfc: none,
  erfi: none,
  Ei: poleAtZero,
  Si: none,
  Ci: logarithmic,
  Shi: none,
  Chi: logarithmic,
  li: (u, call) => [...logarithmic(u, call), always("a pole", relate(u, "!=", ONE))],
  polylog,
  fresnels: none,
  fresnelc: none,
  lambertw,
  zeta: (u) => [always("a pole", relate(u, "!=", ONE))],
  digamma: (u) => [gammaPoles(u)],
  polygamma: (order, { args }) => [
    always("an order that is not 0, 1, 2, ...", and(member(order, "ZZ"), toZero(order, ">="))),
    gammaPoles(at(args, 1)),
  ],
};
