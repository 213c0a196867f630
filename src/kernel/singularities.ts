// The one table of where each function has no value, has a kink, jumps, or has its branch cut.
// `domain.ts` and `breaks.ts` read it over whole trees.

import { ifSupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { canonical } from "../expr/canonical.ts";
import type { FunctionName } from "../expr/functions.ts";
import { FORMULAS, formulaAt } from "../expr/higher/formulas.ts";
import { forEachHigher, type HigherName } from "../expr/higher/names.ts";
import { same } from "../expr/inspect.ts";
import { and, member, not, or, relate } from "../expr/logic.ts";
import {
  addNode,
  type CallExpr,
  callNode,
  E,
  type Expr,
  FALSE,
  HALF,
  I,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  PI,
  type PowExpr,
  powNode,
  type RelationOp,
  TRUE,
  ZERO,
} from "../expr/tree.ts";
import { rootNamedBy } from "./roots/complex.ts";

/** What a node asks of its arguments: of real ones, to be real; of any, to have a value. */
export interface Need {
  readonly kind: "need";
  readonly risk: string;
  readonly real: Expr;
  readonly complex: Expr;
}

/** With real arguments, the node may change its formula where the quantity is zero, or whole. */
export interface Switch {
  readonly kind: "kink" | "jump";
  readonly quantity: Expr;
  readonly at: "zero" | "integers";
  /** It does not where this holds. */
  readonly unless?: Expr;
}

/** The node jumps when the quantity crosses the negative real axis. */
export interface Cut {
  readonly kind: "cut";
  readonly quantity: Expr;
}

type Needs = (u: Expr, call: CallExpr) => readonly Need[];
type Breaks = (u: Expr, call: CallExpr) => readonly (Switch | Cut)[];

export function needsOf(part: Expr): readonly Need[] {
  if (part.kind === "call") return TABLE[part.name].needs?.(part.args[0], part) ?? [];
  if (part.kind === "pow") return powerNeeds(part);
  const isImaginary =
    part.kind === "binder" && part.name === "rootof"
      ? ifSupported(() => !rootNamedBy(part).isReal)
      : same(part, I);
  return isImaginary ? [realOnly("not real", FALSE)] : [];
}

export function ownBreaksOf(part: Expr): readonly (Switch | Cut)[] {
  if (part.kind === "call") return TABLE[part.name].breaks?.(part.args[0], part) ?? [];
  return part.kind === "pow" ? powerBreaks(part) : [];
}

function always(risk: string, condition: Expr): Need {
  return { kind: "need", risk, real: condition, complex: condition };
}

function realOnly(risk: string, condition: Expr, complex: Expr = TRUE): Need {
  return { kind: "need", risk, real: condition, complex };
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

const allReal: Needs = (_, { args }) => [
  realOnly("an argument that is not real", TRUE, and(...args.map((arg) => member(arg, "RR")))),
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

const complexPoles = (condition: Expr): Need => realOnly("a pole", TRUE, condition);

const coshPoles: Needs = (u) => [complexPoles(nonZero(callNode("cosh", [u])))];

const sinhPoles: Needs = (u) => [realOnly("a pole", nonZero(u), nonZero(callNode("sinh", [u])))];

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

const minus = (a: Expr, b: Expr): Expr => addNode([a, mulNode([MINUS_ONE, b])]);
const over = (a: Expr, b: Expr): Expr => mulNode([a, powNode(b, MINUS_ONE)]);
const kink = (quantity: Expr): Switch => ({ kind: "kink", quantity, at: "zero" });
const jump = (quantity: Expr): Switch => ({ kind: "jump", quantity, at: "zero" });
const steps = (quantity: Expr): Switch => ({ kind: "jump", quantity, at: "integers" });
const cut = (quantity: Expr): Cut => ({ kind: "cut", quantity });

/** 0^u is 1 at u = 0, and 0 above it. */
function powerBreaks({ args: [base, written] }: PowExpr): readonly (Switch | Cut)[] {
  if (same(base, E) || same(base, PI)) return [];
  const exponent = ifSupported(() => canonical(written)) ?? written;
  if (exponent.kind === "number") return exponent.value.isInteger ? [] : [cut(base)];
  return [cut(base), { ...jump(exponent), unless: nonZero(base) }];
}

const ties: Breaks = (_, { args }) =>
  args.flatMap((a, k) => args.slice(k + 1).map((b) => kink(minus(a, b))));

const cutBelowZero: Breaks = (u) => [cut(u)];

/** Along the real or the imaginary axis, outside the unit disc or inside it. */
function cutOn(axis: "real" | "imaginary", side: "outside" | "inside"): Breaks {
  const sign = axis === "real" ? MINUS_ONE : ONE;
  const power = num(side === "outside" ? 2 : -2);
  return (u) => [cut(addNode([ONE, mulNode([sign, powNode(u, power)])]))];
}

/** One with no `complex` domain is defined for real arguments alone. */
function higher(name: HigherName): { needs: Needs; breaks: Breaks } {
  const { real, complex, cut: across } = FORMULAS[name];
  return {
    needs: (_, { args }) => {
      const condition = real ? formulaAt(real, args) : TRUE;
      return [
        realOnly(
          `an argument outside the domain of ${name}`,
          condition,
          complex ? formulaAt(complex, args) : condition,
        ),
      ];
    },
    breaks: (_, { args }) => (across ? [cut(formulaAt(across, args))] : []),
  };
}

const TABLE: Record<FunctionName, { readonly needs?: Needs; readonly breaks?: Breaks }> = {
  ...forEachHigher(higher),
  cbrt: { needs: allReal },
  ln: { needs: logarithmic, breaks: cutBelowZero },
  abs: { breaks: (u) => [kink(u)] },
  sign: { breaks: (u) => [jump(u)] },
  floor: { needs: allReal, breaks: (u) => [steps(u)] },
  ceil: { needs: allReal, breaks: (u) => [steps(u)] },
  round: { needs: allReal, breaks: (u) => [steps(addNode([u, HALF]))] },
  min: { needs: allReal, breaks: ties },
  max: { needs: allReal, breaks: ties },
  mod: {
    needs: (u, call) => [
      ...allReal(u, call),
      always("division by zero", nonZero(at(call.args, 1))),
    ],
    breaks: (u, { args }) => [steps(over(u, at(args, 1)))],
  },
  re: {},
  im: {},
  conj: {},
  arg: { needs: (u) => [always("0 has no angle", nonZero(u))], breaks: cutBelowZero },
  gcd: { needs: allWhole },
  lcm: { needs: allWhole },
  factorial: { needs: (u) => [always("a pole at -1, -2, -3, ...", offPoles(u, MINUS_ONE))] },
  binomial: {
    needs: (n, { args }) => [
      always("a pole", or(member(at(args, 1), "ZZ"), offPoles(n, MINUS_ONE))),
    ],
  },
  gamma: { needs: (u) => [gammaPoles(u)] },

  sin: {},
  cos: {},
  tan: { needs: poleWhereZero("cos") },
  cot: { needs: poleWhereZero("sin") },
  sec: { needs: poleWhereZero("cos") },
  csc: { needs: poleWhereZero("sin") },
  sinh: {},
  cosh: {},
  tanh: { needs: coshPoles },
  coth: { needs: sinhPoles },
  sech: { needs: coshPoles },
  csch: { needs: sinhPoles },

  arcsin: { needs: withinOne, breaks: cutOn("real", "outside") },
  arccos: { needs: withinOne, breaks: cutOn("real", "outside") },
  arctan: { needs: notImaginaryUnit, breaks: cutOn("imaginary", "outside") },
  arccot: {
    needs: notImaginaryUnit,
    breaks: (u, call) => [jump(u), ...cutOn("imaginary", "inside")(u, call)],
  },
  arcsec: { needs: outsideOne, breaks: cutOn("real", "inside") },
  arccsc: { needs: outsideOne, breaks: cutOn("real", "inside") },
  arcsinh: { breaks: cutOn("imaginary", "outside") },
  arccosh: {
    needs: (u) => [realOnly("an argument below 1", relate(u, ">=", ONE))],
    breaks: (u) => [cut(minus(u, ONE))],
  },
  arctanh: {
    needs: (u) => [
      realOnly(
        "an argument outside (-1, 1)",
        and(relate(MINUS_ONE, "<", u), relate(u, "<", ONE)),
        notUnit(u),
      ),
    ],
    breaks: cutOn("real", "outside"),
  },
  arccoth: {
    needs: (u) => [
      realOnly(
        "an argument inside [-1, 1]",
        or(relate(u, "<", MINUS_ONE), relate(u, ">", ONE)),
        and(notUnit(u), nonZero(u)),
      ),
    ],
    breaks: cutOn("real", "inside"),
  },
  arcsech: {
    needs: (u) => [
      realOnly(
        "an argument outside (0, 1]",
        and(relate(ZERO, "<", u), relate(u, "<=", ONE)),
        nonZero(u),
      ),
    ],
    breaks: (u) => [cut(minus(over(ONE, u), ONE))],
  },
  arccsch: { needs: poleAtZero, breaks: cutOn("imaginary", "inside") },
  atan2: {
    needs: (y, call) => [
      ...allReal(y, call),
      always("the origin has no angle", or(nonZero(y), nonZero(at(call.args, 1)))),
    ],
    breaks: (y, { args }) => [{ ...jump(y), unless: toZero(at(args, 1), ">") }],
  },

  erf: {},
  erfc: {},
  erfi: {},
  Ei: { needs: poleAtZero, breaks: cutBelowZero },
  Si: {},
  Ci: { needs: logarithmic, breaks: cutBelowZero },
  Shi: {},
  Chi: { needs: logarithmic, breaks: cutBelowZero },
  li: {
    needs: (u, call) => [...logarithmic(u, call), always("a pole", relate(u, "!=", ONE))],
    breaks: (u) => [cut(minus(u, ONE))],
  },
  polylog: { needs: polylog, breaks: (_, { args }) => [cut(minus(ONE, at(args, 1)))] },
  fresnels: {},
  fresnelc: {},
  lambertw: {
    needs: lambertw,
    breaks: (z, { args: [, branch] }) => [cut(branch ? z : minus(z, MINUS_ONE_OVER_E))],
  },
  zeta: { needs: (u) => [always("a pole", relate(u, "!=", ONE))] },
  digamma: { needs: (u) => [gammaPoles(u)] },
  polygamma: {
    needs: (order, { args }) => [
      always("an order that is not 0, 1, 2, ...", and(member(order, "ZZ"), toZero(order, ">="))),
      gammaPoles(at(args, 1)),
    ],
  },
};
