// The `convert` and `lookup` operations: a quantity in the unit that was asked for.

import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { roundToDigits } from "../../present/numbers.ts";
import { cite } from "../knowledge/fact.ts";
import { factsNear, findFact } from "../knowledge/lookup.ts";
import { type Check, checkWithin, type Report, relativeDifference, type Value } from "../report.ts";
import { physicalBounds } from "./bounds.ts";
import { choose, lean } from "./choices.ts";
import { isDimensionless, RATE, raise, sameDimension, TEMPERATURE } from "./dimension.ts";
import { digitsDeserved, labelFor, valueIn, valueText } from "./express.ts";
import { clashOfKinds } from "./kinds.ts";
import { MASS, poundIn } from "./meanings.ts";
import { describeDimension, isNamed } from "./names.ts";
import {
  asGauge,
  inUnit,
  isDegreeScale,
  isGaugeScale,
  isMeantAsDifference,
  multiply,
  pureNumber,
  type Quantity,
  type Unit,
} from "./quantity.ts";
import { cycleFactor, mismatch, type Reading, readQuantity, readUnit } from "./read.ts";

const METHOD = "defining factors in double precision; the answer was read back and compared";

/** Reads the answer as a caller would pass it on, and compares it with what went in. */
export function checkReadBack(original: readonly Quantity[], { value, unit }: Value): Check {
  const named = readUnit(unit);
  const { zero = 0 } = named;
  const components = [value].flat().map((figure) => inUnit(pureNumber(Number(figure)), named));
  const errors = original.map((quantity, k) => {
    const read = at(components, k).value - (quantity.temperature === "interval" ? zero : 0);
    return relativeDifference(read, quantity.value, zero);
  });
  return checkWithin(
    "round trip",
    "relative change on reading it back",
    Math.max(...errors),
    1e-11,
  );
}

function requireFit(quantity: Quantity, unit: Unit): void {
  const fault = mismatch("the quantity", quantity, unit);
  if (fault) throw new InputError(`${fault}${hintAt(quantity, unit)}`);
  if (unit.decibels && !(quantity.value > 0))
    throw new InputError("only a positive power has a level");
  if (isGaugeScale(unit) && quantity.value < 0) throw new InputError("that is below vacuum");
  if (!sameDimension(unit.dimension, TEMPERATURE)) return;

  if (unit.interval && quantity.temperature === "point") {
    throw new InputError("a temperature is not a difference: write it in delta_degC if it is one");
  }
  if (quantity.value < -1e-12 && !unit.interval && quantity.temperature !== "interval") {
    throw new InputError("that is below absolute zero; write delta_K for a difference");
  }
}

function hintAt(quantity: Quantity, unit: Unit): string {
  const both = [quantity, unit].map(({ dimension }) => describeDimension(dimension)).join();
  if (sameDimension(raise(quantity.dimension, -1), unit.dimension)) {
    return "; for its reciprocal, convert 1/(the quantity)";
  }
  if (/temperature/.test(both) && /charge|capacitance/.test(both)) {
    return "; C and F are coulombs and farads, so write degC or degF";
  }
  return /mass \(/.test(both) && /force|acceleration/.test(both)
    ? "; lbf and kgf are forces, and g0 is standard gravity"
    : "";
}

/** One thing per another, such as a pace or a fuel economy, which people quote either way up. */
const RATIO = /\p{L}[\d^²³\s)]*(\/|\bper\b)|mpg|[mk]ph|knots?\b/u;

function isUpsideDown({ text, components }: Reading, asked: string, unit: Unit): boolean {
  const { dimension } = at(components, 0);
  const isReciprocal = sameDimension(raise(dimension, -1), unit.dimension);
  return isReciprocal && !isDimensionless(dimension) && RATIO.test(text) && RATIO.test(asked);
}

export function convert(
  reading: Reading,
  target?: string,
  digits = digitsDeserved([reading.text], 7),
): Report {
  const { text, si } = reading;
  const asked = target ?? si;
  const unit = readUnit(asked);
  // With nothing else to go by a pound is a mass, unless that makes no familiar quantity.
  if (target === undefined && !reading.measures.has("force") && isNamed(unit.dimension)) {
    lean(poundIn(text), MASS);
  }

  if (target === undefined && /\p{L}\S* in \p{L}/u.test(text))
    throw new InputError('"in" is the inch: put the unit to convert to in unit');

  const isInverted = isUpsideDown(reading, asked, unit);
  const components = reading.components
    .map((quantity) => (isInverted ? multiply(pureNumber(1), quantity, -1) : quantity))
    .map((quantity) => (isDegreeScale(unit) ? asRiseIfMeant(quantity, text) : quantity))
    .map((quantity) => (isGaugeScale(unit) || unit.absolute ? asGauge(quantity) : quantity));
  for (const quantity of components) requireFit(quantity, unit);
  const clash = target === undefined ? undefined : clashOfKinds(reading, unit);
  if (clash) throw new InputError(clash);
  if (unit.angle === 1 && isDimensionless(unit.dimension) && /^[\d.\s]+%\s*$/.test(text))
    throw new InputError(
      "a percentage is no angle: for a slope, convert atan(it); for a share of a turn, multiply by 360 deg",
    );

  const first = at(components, 0);
  const [turns, warning] = first.written
    ? cycleFactor(first.written, unit)
    : turnsOfResult(reading, unit);
  const quantities = components.map((quantity) => ({
    ...quantity,
    value: quantity.value * turns,
    uncertainty: quantity.uncertainty * turns,
  }));

  const value = valueIn(quantities, unit, labelFor(asked.trim(), unit, first));
  return {
    values: { value },
    summary: valueText(
      value,
      sameDimension(unit.dimension, TEMPERATURE) ? Math.max(5, digits) : Math.max(4, digits),
    ),
    checks: [checkReadBack(quantities, value), ...physicalBounds(quantities)],
    assumptions: [
      ...assumptionsOf(first, unit),
      ...(isInverted ? ["the reciprocal was taken"] : []),
    ],
    evidence: tested(METHOD),
    warnings: [...unit.warnings, ...(warning ? [warning] : angleWarnings(first, si, unit))],
  };
}

/** The kelvins of `10 W * 2 K/W` are a rise, and those of the gas law a temperature. */
function asRiseIfMeant(quantity: Quantity, text: string): Quantity {
  const isOfCoefficient = /K\/|\/[^\d]*K\b|K\^?-1/.test(text) && !/mol/.test(text);
  return !quantity.temperature && isOfCoefficient && isMeantAsDifference("the result")
    ? { ...quantity, temperature: "interval" }
    : quantity;
}

/** As `cycleFactor`, for what was worked out. With a π in it, it may hold its 2π already. */
function turnsOfResult({ text, components, measures }: Reading, unit: Unit): [number, string?] {
  const [{ angle, dimension }, hertz] = [at(components, 0), readUnit("Hz")];
  const hasTurn = /(?<![a-z])pi\b|π|6\.28|3\.14|\b360\b/.test(text);
  const isOfTurns = (subject: string) =>
    choose({
      subject,
      meanings: ["radians", "turns"],
      remedy: "write rad or rev in the quantity",
    }) === 1;
  if (angle === 1) return hasTurn || !unit.cycles ? [1] : cycleFactor(readUnit("rad/s"), unit);
  if (angle === -1 && unit.angle === 0 && !hasTurn && sameDimension(raise(dimension, -1), RATE))
    return [measures.size === 1 && isOfTurns("a period") ? 2 * Math.PI : 1];
  if (angle !== 0 || unit.angle !== 1) return [1];
  const isInRpm = unit.factor !== 1 && sameDimension(dimension, RATE);
  if (isInRpm && measures.has("frequency") && /\b(60|120) ?\*|\* ?(60|120)\b(?! ?Hz)/.test(text))
    throw new InputError("the 60 of a minute is put in for you: leave it out, or write 2 for 120");
  const countsCycles = measures.has("frequency")
    ? !hasTurn
    : isInRpm && (hasTurn || measures.size === 1) && isOfTurns("what is counted");
  return countsCycles ? cycleFactor(hertz, readUnit("rad/s")) : [1];
}

function assumptionsOf(quantity: Quantity, unit: Unit): string[] {
  const assumptions = [];
  if (quantity.uncertainty > 0) assumptions.push("independent errors, carried to first order");
  if (Boolean(quantity.gauge) !== isGaugeScale(unit)) {
    assumptions.push("a gauge reads zero at 1 atm, and the other pressure is absolute");
  }
  if (isDegreeScale(unit) && !quantity.temperature)
    assumptions.push("a temperature, not a difference");
  return assumptions;
}

/** A computed rate may or may not hold its 2π already, so nothing is put in. */
function angleWarnings({ angle, written }: Quantity, si: string, unit: Unit): string[] {
  const isCrossing = (si === "Hz" && unit.angle === 1) || (angle === 1 && unit.cycles);
  if (isCrossing) return ["hertz-radian: 1 Hz was taken as 1 rad/s; a cycle is 2*pi rad"];

  const isRate = si === "1/s" || si === "rad/s";
  const dropsAngle = isRate && written && angle !== unit.angle;
  return dropsAngle ? ["hertz-radian: 1/s was taken as 1 rad/s; a turn is 2*pi rad"] : [];
}

export function lookUp(name: string, asked?: string): Report {
  const fact = findFact(name);
  if (!fact)
    throw new Unsupported(`No figure is tabulated for "${name.slice(0, 80)}". ${factsNear(name)}`);

  const error = fact.uncertainty ? `± ${fact.uncertainty}` : "";
  const report = convert(
    readQuantity(`${fact.value} ${error} ${fact.unit}`),
    asked ?? fact.unit,
    digitsDeserved([String(roundToDigits(fact.value, 10))], 10),
  );
  return {
    ...report,
    name: fact.name,
    summary: `${fact.name}: ${report.summary}`,
    assumptions: [cite(fact)],
    evidence: tested(`a tabulated figure (${fact.source})`),
  };
}
