// Quantities and their arithmetic. Each `±` in a text is a source of error of its own and occurs
// once, so adding in quadrature at each operation is exact to first order.

import { InputError } from "../../base/errors.ts";
import { choose } from "./choices.ts";
import {
  combine,
  DIMENSIONLESS,
  type Dimension,
  exponentsOf,
  isDimensionless,
  PRESSURE,
  raise,
  sameDimension,
  TEMPERATURE,
} from "./dimension.ts";
import { describeDimension } from "./names.ts";
import { ATMOSPHERE } from "./table.ts";

export interface Unit {
  readonly factor: number;
  readonly dimension: Dimension;
  /** The power of the radian. */
  readonly angle: number;
  /** It is a compound with degC or degF in it. */
  readonly perDegree?: boolean | undefined;
  /** Figures in it are decibels above the factor. */
  readonly decibels?: boolean | undefined;
  /** The rest belong to a unit that stands alone, and are lost in a compound. */
  readonly zero?: number | undefined;
  readonly interval?: boolean | undefined;
  readonly cycles?: boolean | undefined;
  readonly absolute?: boolean | undefined;
}

export interface Quantity {
  /** In SI. */
  readonly value: number;
  /** One standard deviation. */
  readonly uncertainty: number;
  readonly dimension: Dimension;
  readonly angle: number;
  /** A point on a scale with a zero of its own, or a difference. Plain kelvins may be either. */
  readonly temperature?: "point" | "interval" | undefined;
  /** Its kelvins come from differences of temperature, as those of `2 degC/W` do. */
  readonly perDegree?: boolean | undefined;
  /** It was written as a gauge pressure. Its value is counted from vacuum all the same. */
  readonly gauge?: boolean | undefined;
  /** It was worked out from gauge pressures, and so is counted from the atmosphere. */
  readonly excess?: boolean | undefined;
  /** The unit, while the quantity is still just a number with its unit. */
  readonly written?: Unit | undefined;
}

export const NO_UNIT: Unit = { factor: 1, dimension: DIMENSIONLESS, angle: 0 };

export function isDegreeScale(unit: Unit | undefined): boolean {
  return Boolean(unit?.zero && sameDimension(unit.dimension, TEMPERATURE));
}

export function isGaugeScale(unit: Unit | undefined): boolean {
  return unit?.zero === ATMOSPHERE;
}

/** Whether, in this reading, a gauge pressure goes into a formula without the atmosphere. */
export function staysGauge(): boolean {
  const meaning = choose({
    subject: "gauge pressure",
    meanings: ["absolute (plus 1 atm)", "the excess over the atmosphere"],
    remedy: "write psi, bar or kPa, with the atmosphere added if the formula needs it",
  });
  return meaning === 1;
}

export function aboveAtmosphere(pressure: Quantity): Quantity {
  const value = Number((pressure.value - ATMOSPHERE).toFixed(9));
  return { ...pressure, value, gauge: false, written: undefined };
}

/** An excess over the atmosphere, where a pressure is wanted that says what it is counted from. */
export function asGauge(quantity: Quantity): Quantity {
  if (!quantity.excess || !sameDimension(quantity.dimension, PRESSURE)) return quantity;
  return { ...quantity, value: quantity.value + ATMOSPHERE, gauge: true, excess: false };
}

function asFactor(quantity: Quantity): Quantity {
  return quantity.gauge && staysGauge() ? { ...aboveAtmosphere(quantity), excess: true } : quantity;
}

function fromDecibels({ value, uncertainty }: Quantity): Quantity {
  const ratio = 10 ** (value / 10);
  return pureNumber(ratio, (ratio * uncertainty * Math.LN10) / 10);
}

export function combineUnits(a: Unit, b: Unit, power: number): Unit {
  const factor = power < 0 ? a.factor / b.factor ** -power : a.factor * b.factor ** power;
  if (!(factor > 0 && Number.isFinite(factor + power))) {
    throw new InputError("this unit is too large or too small for a double");
  }
  if (b.decibels) throw new InputError("dBm and dBW must come first in a unit, with no power");
  return {
    factor,
    decibels: a.decibels,
    dimension: combine(a.dimension, b.dimension, power),
    angle: a.angle + power * b.angle,
    perDegree: [a, b].some((part) => isDegreeScale(part) || part.interval || part.perDegree),
  };
}

export function pureNumber(value: number, uncertainty = 0): Quantity {
  return { value, uncertainty, dimension: DIMENSIONLESS, angle: 0 };
}

export function inUnit(number: Quantity, unit: Unit): Quantity {
  if (unit.decibels) requirePure(number, "a level");
  const figure = unit.decibels ? fromDecibels(number) : number;
  const product = multiply(figure, { ...unit, value: unit.factor, uncertainty: 0 }, 1);
  if (!isDimensionless(number.dimension)) return product;

  const temperature = isDegreeScale(unit) ? "point" : unit.interval ? "interval" : undefined;
  return {
    ...product,
    perDegree: unit.perDegree,
    value: product.value + (unit.zero ?? 0),
    temperature,
    gauge: isGaugeScale(unit),
    written: unit,
  };
}

function refuseScalePoints(...quantities: Quantity[]): void {
  if (quantities.every(({ temperature }) => temperature !== "point")) return;
  throw new InputError(
    "a temperature in degC or degF cannot be multiplied or divided: " +
      "write it in K, or in delta_degC if it is a difference",
  );
}

/** a·b, or a/b when `power` is −1. */
export function multiply(left: Quantity, right: Quantity, power: 1 | -1): Quantity {
  const [a, b] = [asFactor(left), asFactor(right)];
  refuseScalePoints(a, b);
  if (power < 0 && b.value === 0) throw new InputError("division by zero");

  const value = power > 0 ? a.value * b.value : a.value / b.value;
  const [slopeA, slopeB] = power > 0 ? [b.value, a.value] : [1 / b.value, value / b.value];
  const dimension = combine(a.dimension, b.dimension, power);
  return {
    value,
    uncertainty: Math.hypot(slopeA * a.uncertainty, slopeB * b.uncertainty),
    dimension,
    angle: a.angle + power * b.angle,
    excess: Boolean(a.excess) !== Boolean(b.excess),
    ...kelvinsOf(dimension, a, b),
  };
}

/** What is made of differences of temperature alone is a difference. */
function kelvinsOf(dimension: Dimension, ...parts: Quantity[]) {
  const warm = parts.filter((part) => exponentsOf(part.dimension).K);
  const perDegree =
    Boolean(exponentsOf(dimension).K) &&
    warm.every((part) => part.perDegree || part.temperature === "interval");
  const isInterval = perDegree && sameDimension(dimension, TEMPERATURE);
  return { perDegree, temperature: isInterval ? ("interval" as const) : undefined };
}

export function isMeantAsDifference(subject: string): boolean {
  const meanings = ["a temperature", "a difference of temperatures"];
  return (
    choose({ subject, meanings, remedy: "write delta_K for a difference, or ask for K" }) === 1
  );
}

function temperatureOfSum(a: Quantity, b: Quantity, sign: number): Quantity["temperature"] {
  if (b.temperature === "point") {
    if (sign > 0 ? a.temperature !== "point" : a.temperature !== "interval") {
      return sign > 0 ? "point" : "interval";
    }
    throw new InputError(
      "a temperature in degC or degF can only be taken from another, or have a difference " +
        "added to it: write the difference in delta_degC, or both in K",
    );
  }
  if (a.temperature === "point" || a.temperature === b.temperature) {
    const isDifference = sign < 0 && !a.temperature && sameDimension(a.dimension, TEMPERATURE);
    return isDifference ? "interval" : a.temperature;
  }
  return a.temperature && (sign < 0 || isMeantAsDifference("the K that is added"))
    ? "interval"
    : undefined;
}

/** a + b, or a − b when `sign` is −1. */
export function addQuantities(a: Quantity, b: Quantity, sign: 1 | -1): Quantity {
  if (!sameDimension(a.dimension, b.dimension)) {
    const [left, right] = [a, b].map(({ dimension }) => describeDimension(dimension));
    throw new InputError(`${left} and ${right} cannot be added or subtracted`);
  }
  if (a.written?.decibels || b.written?.decibels) {
    throw new InputError("levels in dBm or dBW do not add as powers do: convert each to W first");
  }
  if ([a, b].some(({ written }) => written?.cycles) && a.angle !== b.angle) {
    throw new InputError("cycles and angles do not add: write both rates in rpm, or both in Hz");
  }

  const isAtmospheric = ({ value }: Quantity) => Math.abs(value / ATMOSPHERE - 1) < 0.2;
  if (sign > 0 && (a.gauge ? b.gauge || isAtmospheric(b) : b.gauge && isAtmospheric(a))) {
    throw new InputError("a gauge pressure has 1 atm added already: write this sum in psi or bar");
  }
  const gauge = Boolean(a.gauge) !== Boolean(b.gauge) && (sign > 0 || a.gauge);
  const isOfGauges = (a.gauge && b.gauge) || a.excess || b.excess;
  return {
    gauge,
    excess: !gauge && isOfGauges && ![a, b].some(isAtmospheric),
    value: a.value + sign * b.value,
    uncertainty: Math.hypot(a.uncertainty, b.uncertainty),
    dimension: a.dimension,
    angle: a.angle || b.angle,
    perDegree: a.perDegree && b.perDegree,
    temperature: temperatureOfSum(a, b, sign),
  };
}

function requirePure(quantity: Quantity, role: string): void {
  if (isDimensionless(quantity.dimension)) return;
  const found = describeDimension(quantity.dimension);
  throw new InputError(`${role} must be a pure number, not ${found}`);
}

/** The part of a result's uncertainty that comes through one operand. */
function through(slope: number, { uncertainty }: Quantity): number {
  return uncertainty === 0 ? 0 : Math.abs(slope) * uncertainty;
}

export function toPower(base: Quantity, exponent: Quantity): Quantity {
  refuseScalePoints(base);
  requirePure(exponent, "an exponent");

  const [x, n] = [asFactor(base).value, exponent.value];
  if (!Number.isFinite(n)) throw new InputError("an exponent is past the range of a double");
  return {
    value: x ** n,
    uncertainty: Math.hypot(
      through(n * x ** (n - 1), base),
      through(x ** n * Math.log(x), exponent),
    ),
    dimension: raise(base.dimension, n),
    angle: base.angle * n,
    ...kelvinsOf(raise(base.dimension, n), base),
  };
}

type RealFunction = (x: number) => number;

function ofPureNumber(f: RealFunction, slope: RealFunction, angle = 0) {
  return (x: Quantity): Quantity => {
    requirePure(x, "the argument of a function");
    return { ...pureNumber(f(x.value), through(slope(x.value), x)), angle };
  };
}

const logarithm = ofPureNumber(Math.log, (x) => 1 / x);
const commonLogarithm = ofPureNumber(Math.log10, (x) => Math.LOG10E / x);

function bareLogarithm(x: Quantity): Quantity {
  const meanings = ["the natural logarithm", "the logarithm to base 10"];
  const meaning = choose({ subject: "log", meanings, remedy: "write ln or log10" });
  return meaning === 0 ? logarithm(x) : commonLogarithm(x);
}

const arcsine = ofPureNumber(Math.asin, (x) => (1 - x * x) ** -0.5, 1);
const arccosine = ofPureNumber(Math.acos, (x) => (1 - x * x) ** -0.5, 1);
const arctangent = ofPureNumber(Math.atan, (x) => 1 / (1 + x * x), 1);

export const QUANTITY_FUNCTIONS = new Map<string, (x: Quantity) => Quantity>([
  ["sqrt", (x) => toPower(x, pureNumber(1 / 2))],
  ["cbrt", (x) => toPower(x, pureNumber(1 / 3))],
  ["abs", (x) => multiply(x, pureNumber(x.value < 0 ? -1 : 1), 1)],
  ["exp", ofPureNumber(Math.exp, Math.exp)],
  ["ln", logarithm],
  ["log", bareLogarithm],
  ["log10", commonLogarithm],
  ["sin", ofPureNumber(Math.sin, Math.cos)],
  ["cos", ofPureNumber(Math.cos, Math.sin)],
  ["tan", ofPureNumber(Math.tan, (x) => Math.cos(x) ** -2)],
  ["asin", arcsine],
  ["arcsin", arcsine],
  ["acos", arccosine],
  ["arccos", arccosine],
  ["atan", arctangent],
  ["arctan", arctangent],
]);

/** Where an angle is needed, a bare number might be degrees or radians, unless it is zero. */
export function isBareAngle({ value, written, angle }: Quantity): boolean {
  return value !== 0 && !written && angle === 0;
}
