// The normal form: a tree as a quotient of polynomials in atoms, reduced by the atoms' relations.
// A zero numerator proves the tree zero. Any other proves nothing, since atoms may be related in
// ways that the tower does not know.

import { ifDefined, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, mul, reciprocal, scale, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { FORMULAS, formulaAt } from "../../expr/higher/formulas.ts";
import { isHigher } from "../../expr/higher/names.ts";
import { isCall, isExp, requireScalar, termsOf } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type CallExpr, callNode, type Expr, HALF, PI, type PowExpr } from "../../expr/tree.ts";
import { expand } from "../poly/expansion.ts";
import { Fraction } from "../poly/fraction.ts";
import { POSITIVE } from "../signs/sign-set.ts";
import { definitionOf } from "./definitions.ts";
import { angle, exponential } from "./exponential.ts";
import { logarithm } from "./logarithm.ts";
import { opaqueCall } from "./opaque.ts";
import { angleOfPoint, conjugate, modulus, rectangular, sign } from "./parts.ts";
import { cubeRoot, rationalPower } from "./radical.ts";
import { floor, polygamma, reciprocalGamma } from "./recurrences.ts";
import { Steps } from "./steps.ts";
import { type Knowledge, Tower } from "./tower.ts";

export interface NormalForm {
  readonly tower: Tower;
  readonly value: Fraction;
}

const MOST_ROUNDS = 6;
const HIGHEST_POWER = 100_000n;

/** Of a tidy tree. Throws `UndefinedValue` if it turns out to have a value at no point in question. */
export function normalForm(expr: Expr, knowledge?: Knowledge): NormalForm {
  const { tower, values } = normalForms([expr], knowledge);
  return { tower, value: at(values, 0) };
}

/** Several trees over the same atoms. */
export function normalForms(
  exprs: readonly Expr[],
  knowledge?: Knowledge,
): { tower: Tower; values: Fraction[] } {
  const steps = new Steps();
  for (let round = 1; ; round++) {
    steps.unsettled = false;
    const tower = new Tower(convertNode, steps, knowledge);
    const values = exprs.map((expr) => tower.convert(expr));
    const done = !steps.unsettled || round === MOST_ROUNDS || values.every(({ isZero }) => isZero);
    if (done) return { tower, values };
  }
}

function convertNode(tower: Tower, expr: Expr): Fraction {
  requireScalar(expr);
  switch (expr.kind) {
    case "add":
      return Fraction.sum(expr.args.map((term) => tower.convert(term)));
    case "mul":
      return expr.args.reduce(
        (product, factor) => tower.mul(product, tower.convert(factor)),
        Fraction.ONE,
      );
    case "pow":
      return convertPower(tower, expr);
    case "call":
      return convertCall(tower, expr);
    case "constant":
      if (expr.name === "inf") throw new Unsupported("inf is not a number");
      if (expr.name === "i") return tower.imaginaryUnit;
      return expr.name === "e"
        ? exponential(tower, [Fraction.ONE])
        : tower.atom(expr, { real: true });
    case "number":
    case "symbol":
    case "application":
    case "binder":
    case "piecewise":
      return unknownAtom(tower, expr);
  }
}

function unknownAtom(tower: Tower, expr: Expr): Fraction {
  const { knowledge } = tower;
  return tower.atom(expr, {
    real: !!knowledge && (knowledge.allReal || knowledge.isReal(expr)),
    algebraic: expr.kind === "binder" && expr.name === "rootof" && isConstant(expr),
  });
}

const isAllReal = (tower: Tower): boolean => tower.knowledge?.allReal ?? false;

const convertTerms = (tower: Tower, sum: Expr): Fraction[] =>
  termsOf(sum).map((term) => tower.convert(term));

function convertPower(tower: Tower, power: PowExpr): Fraction {
  const [base, exponent] = power.args;
  if (isExp(power)) return exponential(tower, convertTerms(tower, exponent));

  const value = tower.convert(base);
  const rational = tower.convert(exponent).rational;
  if (rational && rational.abs().ceil() > HIGHEST_POWER) return unknownAtom(tower, power);
  if (rational) return rationalPower(tower, value, rational, isAllReal(tower));

  if (value.isZero) {
    const real = tower.knowledge?.allReal || tower.knowledge?.isReal(exponent);
    const vanishes = real && tower.knowledge?.signsOf(exponent) === POSITIVE;
    if (real && !vanishes) tower.undecided.push(exponent);
    return vanishes ? value : unknownAtom(tower, power);
  }
  if (!value.rational) tower.takenNonZero.push(base);
  const log = logarithm(tower, value, false);
  return exponential(
    tower,
    convertTerms(tower, exponent).map((term) => tower.mul(term, log)),
  );
}

type Rule = (tower: Tower, u: Fraction, call: CallExpr) => Fraction | undefined;

function convertCall(tower: Tower, call: CallExpr): Fraction {
  const definition = definitionOf(call);
  if (definition) return tower.convert(definition);
  const { reduced, divides } = isHigher(call.name) ? FORMULAS[call.name] : {};
  const lower = reduced && ifDefined(() => formulaAt(reduced, call.args));
  if (lower && divides && at(call.args, -1).kind !== "number")
    tower.takenNonZero.push(at(call.args, -1));
  if (lower) return tower.convert(lower);

  const args = call.args.map((arg) => tower.convert(arg));
  return RULES[call.name]?.(tower, at(args, 0), call) ?? opaqueCall(tower, call.name, args);
}

const secondOf = (tower: Tower, { args }: CallExpr): Fraction => tower.convert(at(args, 1));

/** The gamma formula fails where n is a negative whole number, so n must be known to be none. */
const binomial: Rule = (tower, n, call) => {
  const above = n.add(Fraction.ONE);
  const { knowledge } = tower;
  if (!knowledge || !tower.isReal(n)) return undefined;
  const tree = tower.toExpr(above);
  const witnesses = [callNode("gamma", [tree]), callNode("factorial", [call.args[0]])];
  if (knowledge.signsOf(tree) !== POSITIVE && !witnesses.some((part) => knowledge.isReal(part))) {
    return undefined;
  }

  const k = secondOf(tower, call);
  const below = reciprocalGamma(tower, k.add(Fraction.ONE)).mul(
    reciprocalGamma(tower, above.sub(k)),
  );
  return below.div(reciprocalGamma(tower, above));
};

/** arcsin(sin θ) and its kin are ±θ less whole half turns, once it is known in which half turn θ lies. */
const unwound: Rule = (tower, _, { name, args: [inner] }) => {
  const { knowledge } = tower;
  if (!isCall(inner, "sin", "cos", "tan") || !knowledge?.isReal(inner.args[0])) return undefined;
  if ((inner.name === "tan") !== (name === "arctan")) return undefined;

  const theta = inner.name === "cos" ? add(inner.args[0], mul(HALF, PI)) : inner.args[0];
  const floors = knowledge.floorsOf(add(expand(div(theta, PI)), HALF));
  if (!floors) return undefined;
  const restAfter = (halfTurns: bigint): Expr => sub(theta, scale(halfTurns, PI));
  if (floors[0] !== floors[1]) {
    tower.undecided.push(add(restAfter(floors[1]), mul(HALF, PI)));
    return undefined;
  }
  const rest = tower.convert(restAfter(floors[0]));
  return name === "arcsin" && floors[0] % 2n !== 0n ? rest.neg() : rest;
};

const RULES: Partial<Record<FunctionName, Rule>> = {
  sin: (tower, _, { args }) => angle(tower, convertTerms(tower, args[0])).sin,
  cos: (tower, _, { args }) => angle(tower, convertTerms(tower, args[0])).cos,
  ln: (tower, u) => logarithm(tower, u, isAllReal(tower)),
  arcsin: unwound,
  arctan: unwound,
  cbrt: cubeRoot,
  abs: modulus,
  sign,
  conj: conjugate,
  floor,
  arg: (tower, u) => {
    const parts = rectangular(tower, u);
    return parts && angleOfPoint(tower, parts[1], parts[0]);
  },
  atan2: (tower, y, call) => angleOfPoint(tower, y, secondOf(tower, call)),
  arccot: (tower, u, { args }) => {
    if (u.isZero) return undefined;
    if (!u.rational) tower.takenNonZero.push(args[0]);
    return tower.convert(apply("arctan", reciprocal(args[0])));
  },
  gamma: (tower, u) => reciprocalGamma(tower, u).inverse(),
  binomial,
  digamma: (tower, u) => polygamma(tower, 0n, u),
  polygamma: (tower, order, call) => {
    const n = order.rational;
    return n?.isInteger && n.sign >= 0 && n.num < 100n
      ? polygamma(tower, n.num, secondOf(tower, call))
      : undefined;
  },
};
