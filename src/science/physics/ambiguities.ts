// Values that would give a plausible number in a caller's equation, and not the one that was meant.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { factorsOf, rationalValue, same } from "../../expr/inspect.ts";
import { collect, contains } from "../../expr/traverse.ts";
import { type Expr, PI, sym } from "../../expr/tree.ts";
import { CONSTANTS } from "../knowledge/constants.ts";
import { relativeDifference } from "../report.ts";
import { isDimensionless } from "../units/dimension.ts";
import { isBareAngle, type Quantity } from "../units/quantity.ts";
import { readUnit } from "../units/read.ts";
import { isCircular } from "./solve.ts";

type Given = ReadonlyMap<string, Quantity>;

const ANGLE = /^(theta|phi|angle)/;

/** `G: 6.674e-11` among quantities that have units. */
export function refuseBareConstants(known: Given): void {
  if ([...known.values()].every(({ dimension }) => isDimensionless(dimension))) return;

  for (const [name, { value, dimension }] of known) {
    const constant = CONSTANTS.find(
      ({ symbols, value: usual }) =>
        symbols.includes(name) && relativeDifference(value, usual) < 0.02,
    );
    if (
      constant &&
      isDimensionless(dimension) &&
      !isDimensionless(readUnit(constant.unit).dimension)
    ) {
      throw new InputError(
        `${name} is a bare number, and needs its unit: ${value} ${constant.unit}`,
      );
    }
  }
}

/** In `G = P_out - P_in` levels subtract, and the powers that they stand for would divide. */
export function refuseAddedLevels(equation: Expr, known: Given): void {
  for (const [name, { written }] of known) {
    const isTerm = (term: Expr) => factorsOf(term).some((factor) => same(factor, sym(name)));
    if (
      written?.decibels &&
      contains(equation, (part) => part.kind === "add" && part.args.some(isTerm))
    ) {
      throw new InputError(
        `${name} is a level in a sum: give it in W to add powers, or as a bare number to add decibels`,
      );
    }
  }
}

/** The 30 of `sin(30)`. */
export function refuseBareDegrees(equation: Expr): void {
  for (const call of collect(equation, isCircular)) {
    const angle = rationalValue(at(call.args, 0))?.toNumber() ?? 0;
    if (Math.abs(angle) > 2 * Math.PI) {
      throw new InputError(`${angle} is an angle: write ${angle}° if it is in degrees`);
    }
  }
}

/** A bare angle is in radians, unless it is too large for that to be likely. */
export function bareAngleWarnings(equation: Expr, known: Given): string[] {
  const hasPart = (expr: Expr, wanted: Expr) => contains(expr, (part) => same(part, wanted));
  // With a π beside it, as in sin(theta*pi/180), the equation has seen to the unit.
  const standsFor = (name: string, angle: Expr) =>
    same(angle, sym(name)) ||
    (ANGLE.test(name) && hasPart(angle, sym(name)) && !hasPart(angle, PI));
  const isAngle = (name: string) =>
    contains(equation, (part) => isCircular(part) && standsFor(name, at(part.args, 0)));

  return [...known]
    .filter(([name, quantity]) => isBareAngle(quantity) && isAngle(name))
    .map(([name, { value }]) => {
      if (Math.abs(value) > 2 * Math.PI)
        throw new InputError(`${name} is an angle: add deg or rad`);
      return `ambiguous-unit: ${name} was read in radians`;
    });
}
