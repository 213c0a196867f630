// A rate of turning is a count of turns in P = 2*pi*n*T, and an angle in P = omega*T. The dimensions
// cannot tell which a caller's equation means, so its names and its π must.

import { contains, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { choose } from "../units/choices.ts";
import { RATE, sameDimension } from "../units/dimension.ts";
import type { Quantity, Unit } from "../units/quantity.ts";
import { readUnit } from "../units/read.ts";

type Given = ReadonlyMap<string, Quantity>;

const FREQUENCY = /^(f|nu|freq|frequency)(_|\d|$)/;
const SHAFT_SPEED = /^(n|N|Ns|rpm|RPM|rps)(_|\d|$)/;
const ANGULAR_SPEED = /^([oO]mega|w(_|\d|$))/;

function hasPi(expr: Expr): boolean {
  return contains(expr, (part) => part.kind === "constant" && part.name === "pi");
}

function isAngularRate(unit: Pick<Unit, "angle" | "dimension"> | undefined): boolean {
  return unit?.angle === 1 && sameDimension(unit.dimension, RATE);
}

/** `isAngular`: it was given or asked for in rpm or the like. */
function countsTurns(name: string, equation: Expr, isAngular: boolean): boolean {
  if (!SHAFT_SPEED.test(name)) return FREQUENCY.test(name);
  const others = freeVariables(equation).filter((one) => one !== name);
  if (hasPi(equation) || others.some((one) => FREQUENCY.test(one))) return true;
  // A pump's flow n*V counts turns. A power or a radius wants radians, and between two speeds it cancels.
  const isSettled = others.some((one) =>
    [SHAFT_SPEED, ANGULAR_SPEED, /^[PrR]/].some((kind) => kind.test(one)),
  );
  const [meanings, remedy] = [["radians", "turns"], `write ${name} in Hz, or call it omega`];
  return isAngular && !isSettled && choose({ subject: name, meanings, remedy }) === 1;
}

/** The SI unit of an unknown whose dimension is 1/s. */
export function unitOfRate(name: string, equation: Expr, known: Given, asked = ""): string {
  if (countsTurns(name, equation, isAngularRate(readUnit(asked)))) return "Hz";
  const hasAngle = ANGULAR_SPEED.test(name) || [...known.values()].some(({ angle }) => angle === 1);
  return /^omega/i.test(name) || (hasAngle && !hasPi(equation)) ? "rad/s" : "1/s";
}

/** Whether an `omega` in Hz needs its 2π. Beside a π, the equation may supply that itself. */
function needsRadians(name: string, equation: Expr): boolean {
  const meaning = choose({
    subject: `${name} in Hz`,
    meanings: ["2*pi rad/s for each Hz", "a count of cycles"],
    likely: hasPi(equation) ? undefined : 0,
    remedy: `give ${name} in rad/s, or call it f`,
  });
  return meaning === 0;
}

/** A rate in turns or in radians a second, whichever the equation takes. */
export function asEquationTakes(
  name: string,
  quantity: Quantity,
  equation: Expr,
  warnings: string[],
): Quantity {
  if (quantity.written?.cycles && ANGULAR_SPEED.test(name) && needsRadians(name, equation)) {
    warnings.push(`hertz-radian: each cycle of ${name} was taken as 2*pi rad`);
    const [value, uncertainty] = [quantity.value * 2 * Math.PI, quantity.uncertainty * 2 * Math.PI];
    return { value, uncertainty, dimension: RATE, angle: 1, written: readUnit("rad/s") };
  }
  if (!isAngularRate(quantity) || !countsTurns(name, equation, true)) return quantity;

  warnings.push(`hertz-radian: ${name} was taken to count turns, each of 2*pi rad`);
  const [value, uncertainty] = [
    quantity.value / (2 * Math.PI),
    quantity.uncertainty / (2 * Math.PI),
  ];
  return { value, uncertainty, dimension: RATE, angle: 0, written: readUnit("Hz") };
}

/** Where a rate went in as it stood, although the equation may mean the other kind. */
export function cycleWarnings(
  equation: Expr,
  known: Given,
  unknown: string,
  asked?: string,
): string[] {
  const units = [...known].map(([name, { written }]) => ({ name, unit: written }));
  const answer = readUnit(asked ?? "");
  const all = [
    ...units.map(({ unit }) => unit),
    ...(countsTurns(unknown, equation, isAngularRate(answer)) ? [] : [answer]),
  ];
  const isMixed = all.some((unit) => unit?.cycles) && all.some(isAngularRate) && !hasPi(equation);
  if (isMixed) {
    return ["hertz-radian: 1 Hz was taken as 1 rad/s; a cycle is 2*pi rad"];
  }

  // Between one speed and another, as in a gear train, the choice cancels.
  if (isAngularRate(answer)) return [];
  return units
    .filter(({ name, unit }) => isAngularRate(unit) && !ANGULAR_SPEED.test(name))
    .map(
      ({ name }) => `hertz-radian: ${name} was taken in rad/s; give it in Hz if it counts turns`,
    );
}
