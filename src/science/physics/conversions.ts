// A handbook's formula often converts units itself: the 9550 of P = T*n/9550, the 360 of theta/360.
// Values go in as SI, so that would convert twice. A number does so if it is the very factor by
// which some of the quantities that it multiplies were written in other units than SI.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { asPower, isEquation, rationalValue, splitCoefficient } from "../../expr/inspect.ts";
import { collect } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { formatNumber } from "../../present/numbers.ts";
import { relativeDifference } from "../report.ts";
import { isDimensionless } from "../units/dimension.ts";
import type { Unit } from "../units/quantity.ts";
import { readUnit } from "../units/read.ts";

interface Factor {
  readonly base: Expr;
  readonly power: number;
}

/** Handbooks round to four digits. */
const ROUNDING = 1e-3;
const MOST_UNITS = 8;

/** With an angle, the number may hold part of a turn too. */
const TURNS = [1, 2, 4, 1 / 2, 1 / 4].flatMap((k) => [k, k * Math.PI, k / Math.PI]);
/** What a power is meant to come out in, where no unit was asked for. */
const SHAFT_POWERS = ["kW", "hp"].map((unit) => 1 / readUnit(unit).factor);

/** `units` has the one that each variable was written or asked for in. */
export function refuseConvertingTwice(
  equations: Expr,
  units: ReadonlyMap<string, Unit | undefined>,
): void {
  refuseBareTerms(equations, units);
  const sides = collect(equations, isEquation).map(({ args }) => args);
  const within = collect(equations, (part) => part.kind === "mul" && !sides.flat().includes(part));
  const products = [
    ...sides.map((both) => [...factorsIn(at(both, 1), 1), ...factorsIn(at(both, 0), -1)]),
    ...within.map((part) => factorsIn(part, 1)),
  ];
  for (const product of products) {
    const scales = scalesOf(product, units);
    const converting = numbersIn(product).find((number) =>
      scales.some((scale) => relativeDifference(number, scale) < ROUNDING),
    );
    if (converting === undefined) continue;
    const shown = formatNumber(Math.max(converting, 1 / converting), 6);
    throw new InputError(
      `the ${shown} in the equation converts units, which is done for you: leave it out. If it is meant, write the values and the unit in SI`,
    );
  }
}

/** The 180 of `A + B + C = 180` is in degrees, and the 100 of `100 - loss` in percent. */
function refuseBareTerms(equations: Expr, units: ReadonlyMap<string, Unit | undefined>): void {
  const isSum = (part: Expr) => part.kind === "add" || isEquation(part);
  const termsIn = (part: Expr): Expr[] =>
    isSum(part)
      ? part.args.flatMap(termsIn)
      : [splitCoefficient(part)[1].kind === "symbol" ? splitCoefficient(part)[1] : part];
  for (const terms of collect(equations, isSum).map(termsIn)) {
    const size = terms
      .map((term) => Math.abs(rationalValue(term)?.toNumber() ?? 0))
      .find((x) => x > 2 * Math.PI);
    const isScaled = (unit: Unit | undefined) =>
      unit && unit.factor !== 1 && isDimensionless(unit.dimension);
    if (size && terms.some((term) => term.kind === "symbol" && isScaled(units.get(term.name))))
      throw new InputError(
        `the ${size} in the equation needs its unit: write ${size}° or ${size}%`,
      );
  }
}

/** The terms of a sum are of one kind, so the first stands for them all. */
function factorsIn(expr: Expr, power: number): Factor[] {
  if (expr.kind === "mul") return expr.args.flatMap((factor) => factorsIn(factor, power));
  const [base, exponent] = asPower(expr);
  const times = rationalValue(exponent)?.toNumber();
  if (base !== expr && times !== undefined) return factorsIn(base, power * times);
  const named = expr.kind === "add" ? expr.args.find(({ kind }) => kind === "symbol") : undefined;
  return [{ base: named ?? expr, power }];
}

/** Each alone and all together, but for those such as 1/2 that any formula has. */
function numbersIn(product: readonly Factor[]): number[] {
  const numbers = product.flatMap(({ base, power }) => {
    const value = rationalValue(base)?.toNumber();
    return value ? Math.abs(value) ** power : [];
  });
  const isSmall = (x: number) => x < 9 && x > 1 / 9 && [x, 1 / x].some((y) => (y * 12) % 1 < 1e-9);
  return [...numbers, numbers.reduce((a, b) => a * b, 1)].filter((x) => !isSmall(x));
}

/** What would take each choice of the units to SI. Those that cancel, as in dL/L, need nothing. */
function scalesOf(
  product: readonly Factor[],
  units: ReadonlyMap<string, Unit | undefined>,
): number[] {
  const powers = new Map<number, number>();
  let hasAngle = false;
  for (const { base, power } of product) {
    const unit = base.kind === "symbol" ? units.get(base.name) : undefined;
    if (!unit || unit.factor === 1) continue;
    powers.set(unit.factor, (powers.get(unit.factor) ?? 0) + power);
    hasAngle ||= unit.angle !== 0;
  }

  let scales: number[] = [];
  for (const [factor, power] of [...powers].slice(0, MOST_UNITS)) {
    if (power !== 0) scales = [...scales, ...[1, ...scales].map((one) => one * factor ** power)];
  }
  const allowed = hasAngle ? [...TURNS, ...SHAFT_POWERS] : [1];
  return scales.flatMap((scale) => allowed.map((k) => k * scale));
}
