// In a caller's equation, 40 degC may be 313.15 K or a difference of 40 K. The equation often says
// which: if moving the zero of the scale leaves it unchanged, the values that move are temperatures.
import { range } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { factorsOf, same } from "../../expr/inspect.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, type RelationExpr, sym } from "../../expr/tree.ts";
import { choose } from "../units/choices.ts";
import { type Dimension, exponentsOf, sameDimension, TEMPERATURE } from "../units/dimension.ts";
import { siUnit } from "../units/names.ts";
import { isDegreeScale, type Quantity, type Unit } from "../units/quantity.ts";
import { Residual } from "./residual.ts";

/** `dT`, `Delta_m`, `T_rise`. */
export const DIFFERENCE = /^(d_?[A-Zmnt]|D_?T|[Dd]elta)|rise|drop|diff|change|excess|LMTD/;
const TEMPERATURE_NAME = /^(T|t(?!heta|au))/;
const MOST_UNDECIDED = 8;

export interface Unknown {
  readonly name: string;
  readonly dimension: Dimension;
  /** The unit that it was asked for in. */
  readonly written: Unit;
}

type Variable = Unknown | (Quantity & { readonly name: string });

/** R, molar or specific, or Boltzmann's constant: not a resistance, a conductivity or a heat capacity. */
function isGasConstant(variable: Variable): boolean {
  const { name, dimension } = variable;
  const isNear = (usual: number) =>
    "value" in variable && Math.abs(variable.value / usual - 1) < 0.01;
  const si = siUnit(dimension);
  if (si === "J/K") return /^k/.test(name) || isNear(1.380649e-23);
  if (si === "J/(mol*K)") return /^R/.test(name) || isNear(8.314);
  return si === "J/(kg*K)" && /^R/.test(name);
}

function hasPart(equation: RelationExpr, test: (part: Expr) => boolean): boolean {
  return equation.args.some((side) => contains(canonical(side), test));
}

/** In a power other than a plain division. */
function isRaised(equation: RelationExpr, name: string): boolean {
  const isPowerOfIt = (part: Expr) =>
    part.kind === "pow" &&
    !same(part.args[1], MINUS_ONE) &&
    factorsOf(part.args[0]).some((factor) => same(factor, sym(name)));
  return hasPart(equation, isPowerOfIt);
}

function multiplies(equation: RelationExpr, name: string, other: string): boolean {
  return hasPart(
    equation,
    (part) => part.kind === "mul" && dependsOn(part, name) && dependsOn(part, other),
  );
}

/** A test of whether the equation is unchanged when some variables rise by one amount, or one factor. */
function invarianceTest(
  equation: RelationExpr,
  known: ReadonlyMap<string, Quantity>,
  unknown: string,
) {
  // Nudged apart, since a slope may vanish where two values happen to be equal.
  const values = [...known].map(
    ([name, { value }], k) => [name, value * (1 + k / 997) || 0.31] as const,
  );
  const point = new Map(values);
  const residual = new Residual(equation, unknown, point);
  return (names: readonly string[], by: "amount" | "factor" = "amount"): boolean => {
    const step = (name: string, x: number) => (by === "amount" ? 1 : (point.get(name) ?? x));
    const slopes = [301.7, 0.37, 5003]
      .map((x) => names.map((name) => residual.slope(name, x) * step(name, x)))
      .find((list) => list.every(Number.isFinite) && list.some((slope) => slope !== 0));
    if (!slopes) return false;
    const sum = slopes.reduce((a, b) => a + b);
    return Math.abs(sum) <= 1e-9 * Math.max(...slopes.map(Math.abs));
  };
}

/** The variables in or asked for in degrees that are differences in this reading. */
export function differencesAmong(
  equation: RelationExpr,
  known: ReadonlyMap<string, Quantity>,
  unknown: Unknown,
): string[] {
  const all: Variable[] = [...[...known].map(([name, one]) => ({ ...one, name })), unknown];
  const temperatures = all.filter(
    ({ name, dimension }) =>
      sameDimension(dimension, TEMPERATURE) &&
      !DIFFERENCE.test(name) &&
      known.get(name)?.temperature !== "interval",
  );
  const inDegrees = temperatures.filter(({ written }) => isDegreeScale(written));
  if (inDegrees.length === 0) return [];

  const isUnmoved = invarianceTest(equation, known, unknown.name);
  const names = temperatures.map(({ name }) => name);
  const points = names.filter((name) => known.get(name)?.temperature === "point");
  const undecided = names.filter((name) => !points.includes(name)).slice(0, MOST_UNDECIDED);
  const moving = range(2 ** undecided.length)
    .map((bits) => [...points, ...undecided.filter((_, k) => (bits >> k) & 1)])
    .filter((set) => isUnmoved(set));
  if (moving.length > 0) {
    const stays = !moving.some((set) => set.includes(unknown.name));
    return stays && names.includes(unknown.name) ? [unknown.name] : [];
  }

  const coefficients = all.filter(
    ({ dimension }) => exponentsOf(dimension).K && !sameDimension(dimension, TEMPERATURE),
  );
  const isAbsolute = (name: string): boolean => {
    const pairs = names.filter((other) => other !== name).map((other) => [name, other]);
    if (
      pairs.some(
        (pair) => isUnmoved(pair) || (TEMPERATURE_NAME.test(name) && isUnmoved(pair, "factor")),
      )
    )
      return true;
    const beside = coefficients.filter((other) => multiplies(equation, name, other.name));
    // In R0*(1 + a*T + b*T^2), with a and b per degree, T is counted from 0 degC.
    if (beside.some(({ written }) => written?.perDegree)) return false;
    if (isRaised(equation, name) || beside.some(isGasConstant)) return true;
    // With no coefficient per kelvin, temperatures can only be in ratios of each other.
    return (
      TEMPERATURE_NAME.test(name) &&
      coefficients.every((one) => isGasConstant(one) || /^(sigma|σ)/.test(one.name))
    );
  };

  return inDegrees
    .map(({ name }) => name)
    .filter((name) => {
      if (isAbsolute(name)) return false;
      const meaning = choose({
        subject: name,
        meanings: ["an absolute temperature", "a difference of temperatures"],
        remedy: `put ${name} in K if it is absolute, or in delta_degC or delta_degF if it is a difference`,
      });
      return meaning === 1;
    });
}
