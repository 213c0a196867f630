import { at } from "../../base/lists.ts";
import { cos, sin } from "../../expr/apply.ts";
import { exp, mul, pow, scale } from "../../expr/arithmetic.ts";
import { isCall, same, splitCoefficient } from "../../expr/inspect.ts";
import { Rational } from "../../expr/rational.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, I, MINUS_ONE, num, PI } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import { dividesMonomial } from "../poly/monomial.ts";
import { Poly } from "../poly/poly.ts";
import { rationalPower } from "./radical.ts";
import { MOST_ANGLE_STEPS } from "./steps.ts";
import { splitContent, type Tower } from "./tower.ts";

/** The most steps in one multiple: past these, a part gets an atom of its own. */
const MOST_EXPONENTIAL_STEPS = 600;
const MOST_DIVISION_STEPS = 20;
/** Each part of an angle doubles the terms of its sine, so past this the angle stays whole. */
const MOST_ANGLE_PARTS = 12;

interface Part {
  readonly multiple: Rational;
  readonly unit: Fraction;
}

interface Angle {
  readonly cos: Fraction;
  readonly sin: Fraction;
}

const NO_ANGLE: Angle = { cos: Fraction.ONE, sin: Fraction.ZERO };

/** exp of the sum of the terms. */
export function exponential(tower: Tower, terms: readonly Fraction[]): Fraction {
  return partsOf(tower, terms).reduce(
    (product, part) => tower.mul(product, exponentialOfPart(tower, part)),
    Fraction.ONE,
  );
}

/** cos and sin of the sum of the terms. */
export function angle(tower: Tower, terms: readonly Fraction[]): Angle {
  const parts = partsOf(tower, terms);
  if (parts.length > MOST_ANGLE_PARTS) {
    const [multiple, unit] = splitContent(Fraction.sum(terms));
    return ownAngle(tower, { multiple, unit });
  }
  return parts.reduce((total, part) => addAngles(tower, total, angleOfPart(tower, part)), NO_ANGLE);
}

function partsOf(tower: Tower, terms: readonly Fraction[]): Part[] {
  const parts = new Map<string, Part>();
  for (const term of terms.flatMap((whole) => summands(withoutRootsBelow(tower, whole)))) {
    const [multiple, unit] = splitContent(term);
    parts.set(unit.key, {
      multiple: multiple.add(parts.get(unit.key)?.multiple ?? Rational.ZERO),
      unit,
    });
  }
  return [...parts.values()].filter(({ multiple }) => !multiple.isZero);
}

/** So that x/sqrt(2) and sqrt(2)*x/2 have the same unit. */
function withoutRootsBelow(tower: Tower, value: Fraction): Fraction {
  if (value.den.terms.length > 1) return value;
  const missing = Poly.product(
    value.den.variables.map((variable) => {
      const { relation, role } = at(tower.atoms, variable);
      const power =
        relation && role?.kind !== "sin" ? relation.degree - value.den.degree(variable) : 0;
      return Poly.variable(variable, Math.max(power, 0));
    }),
  );
  if (missing.isOne) return value;
  return Fraction.of(
    tower.reducePoly(value.num.mul(missing)),
    tower.reducePoly(value.den.mul(missing)),
  );
}

/** The terms of the quotient, then each term of the remainder over the denominator. */
function summands(value: Fraction): Fraction[] {
  const quotient: Fraction[] = [];
  let rest = value;
  while (rest.den.terms.length > 1 && quotient.length < MOST_DIVISION_STEPS) {
    const leading = at(rest.den.terms, 0);
    const term = rest.num.terms.find(({ exponents }) =>
      dividesMonomial(leading.exponents, exponents),
    );
    if (!term) break;
    quotient.push(Fraction.of(Poly.fromTerms([term]), Poly.fromTerms([leading])));
    rest = rest.sub(at(quotient, -1));
  }
  return [
    ...quotient,
    ...rest.num.terms.map((term) => Fraction.of(Poly.fromTerms([term]), rest.den)),
  ];
}

function withoutImaginaryUnit(tower: Tower, unit: Fraction): Fraction | undefined {
  const variable = tower.find(I);
  return variable !== undefined && unit.num.has(variable)
    ? unit.div(tower.imaginaryUnit)
    : undefined;
}

function exponentialOfPart(tower: Tower, { multiple, unit }: Part): Fraction {
  const turned = withoutImaginaryUnit(tower, unit);
  if (turned) {
    const { cos, sin } = angleOfPart(tower, { multiple, unit: turned });
    return cos.add(tower.mul(sin, tower.imaginaryUnit));
  }

  const role = tower.roleOf(unit);
  const modest = multiple.abs().num <= MOST_EXPONENTIAL_STEPS;
  if (role?.kind === "log" && modest) return rationalPower(tower, role.argument(), multiple);
  if (role?.kind === "call" && role.name === "lambertw" && modest && multiple.isInteger) {
    const z = at(role.args, 0);
    tower.takenNonZero.push(tower.toExpr(z));
    return tower.pow(z.div(unit), Number(multiple.num));
  }

  const unitTree = tower.toExpr(unit);
  const step = tower.steps.stepFor(`exp ${unitTree.key}`, multiple, MOST_EXPONENTIAL_STEPS);
  const generator = tower.atom(exp(scale(step, unitTree)), {
    real: tower.isReal(unit),
    role: { kind: "exp", exponent: unit.mul(Fraction.fromRational(step)) },
  });
  return generator.pow(Number(multiple.div(step).num));
}

function angleOfPart(tower: Tower, { multiple, unit }: Part): Angle {
  const turned = withoutImaginaryUnit(tower, unit);
  if (turned) {
    const growth = exponentialOfPart(tower, { multiple, unit: turned });
    const half = Fraction.fromRational(Rational.HALF);
    const sinh = growth.sub(growth.inverse()).mul(half);
    return { cos: tower.reduce(growth.sub(sinh)), sin: tower.mul(sinh, tower.imaginaryUnit) };
  }

  const unitTree = tower.toExpr(unit);
  if (same(unitTree, PI)) return rationalAngle(tower, multiple);
  const known = wholeHalfTurns(tower, multiple, unitTree) ?? multipleOfArc(tower, multiple, unit);
  return known ?? ownAngle(tower, { multiple, unit });
}

/** From the cosine and sine that the unit has for its atoms. */
function ownAngle(tower: Tower, { multiple, unit }: Part): Angle {
  const unitTree = tower.toExpr(unit);

  const key = `angle ${unitTree.key}`;
  const step = tower.steps.stepFor(key, multiple, MOST_ANGLE_STEPS);
  const [theta, real] = [scale(step, unitTree), tower.isReal(unit)];
  const cosine = tower.declare(cos(theta), { real });
  const sine = tower.atom(sin(theta), {
    real,
    relation: { degree: 2, value: Poly.ONE.sub(Poly.variable(cosine, 2)) },
    role: { kind: "sin", cos: cosine, key, step },
  });
  const generator = { cos: Fraction.of(Poly.variable(cosine)), sin: sine };
  return multiplyAngle(tower, generator, Number(multiple.div(step).num));
}

function rationalAngle(tower: Tower, halfTurns: Rational): Angle {
  const convert = (tree: Expr): Fraction =>
    contains(tree, (part) => isCall(part, "sin", "cos"))
      ? tower.atom(tree, { real: true, algebraic: true })
      : tower.convert(tree);
  const theta = scale(halfTurns, PI);
  return { cos: convert(cos(theta)), sin: convert(sin(theta)) };
}

/** cos(nπ) is (−1)^n and sin(nπ) is 0. */
function wholeHalfTurns(tower: Tower, multiple: Rational, unit: Expr): Angle | undefined {
  const { knowledge } = tower;
  if (!knowledge || !contains(unit, (part) => same(part, PI))) return undefined;
  const count = mul(num(multiple.abs()), unit, pow(PI, -1));
  if (!knowledge.isInteger(count)) return undefined;

  const [, rest] = splitCoefficient(count);
  const whole = multiple.isInteger && knowledge.isInteger(rest);
  if (whole && multiple.num % 2n === 0n) return NO_ANGLE;
  const parity = tower.atom(pow(MINUS_ONE, whole ? rest : count), {
    real: knowledge.isReal(count),
    relation: { degree: 2, value: Poly.ONE },
  });
  return { cos: parity, sin: Fraction.ZERO };
}

function multipleOfArc(tower: Tower, multiple: Rational, unit: Fraction): Angle | undefined {
  const role = tower.roleOf(unit);
  if (role?.kind !== "call" || !multiple.isInteger || multiple.abs().num > MOST_ANGLE_STEPS) {
    return undefined;
  }
  const u = at(role.args, 0);
  const root = (radicand: Fraction): Fraction =>
    rationalPower(tower, tower.reduce(radicand), Rational.HALF, tower.isReal(unit));

  if (role.name === "arcsin") {
    const arc = { cos: root(Fraction.ONE.sub(u.pow(2))), sin: u };
    return multiplyAngle(tower, arc, Number(multiple.num));
  }
  if (role.name !== "arctan") return undefined;
  const cosine = root(Fraction.ONE.add(u.pow(2))).inverse();
  return multiplyAngle(tower, { cos: cosine, sin: tower.mul(u, cosine) }, Number(multiple.num));
}

function addAngles(tower: Tower, a: Angle, b: Angle): Angle {
  if (a === NO_ANGLE) return b;
  return {
    cos: tower.reduce(a.cos.mul(b.cos).sub(a.sin.mul(b.sin))),
    sin: tower.reduce(a.sin.mul(b.cos).add(a.cos.mul(b.sin))),
  };
}

function multiplyAngle(tower: Tower, base: Angle, times: number): Angle {
  if (times < 0) return multiplyAngle(tower, { cos: base.cos, sin: base.sin.neg() }, -times);
  if (times === 1) return base;
  const half = multiplyAngle(tower, base, times >> 1);
  const doubled = addAngles(tower, half, half);
  return times % 2 === 0 ? doubled : addAngles(tower, doubled, base);
}
