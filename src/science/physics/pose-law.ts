// From the name of a law and the caller's values to a problem for the solver.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { constantNamed } from "../knowledge/constants.ts";
import { cite } from "../knowledge/fact.ts";
import { nameKey } from "../knowledge/words.ts";
import { relativeDifference } from "../report.ts";
import { sameDimension } from "../units/dimension.ts";
import {
  aboveAtmosphere,
  asGauge,
  inUnit,
  isBareAngle,
  multiply,
  pureNumber,
  type Quantity,
} from "../units/quantity.ts";
import { cycleFactor, mismatch, readUnit } from "../units/read.ts";
import { asDifference, checkAgainst, requireInRange } from "./givens.ts";
import type { Law, Variable } from "./law.ts";
import { equationOf, parseInLaw } from "./parsed-laws.ts";
import { describeVariable, lawsNamed, searchLaws } from "./search.ts";
import type { Problem } from "./solve.ts";

type Entry = readonly [symbol: string, variable: Variable];

interface Remarks {
  readonly assumptions: string[];
  readonly warnings: string[];
}

const squeezed = (name: string) => name.replace(/[_ ]/g, "");

function takes(law: Law): string {
  const variables = Object.entries(law.variables).map(
    ([symbol, variable]) => `${symbol}: ${describeVariable(variable)}`,
  );
  return `${law.name} is ${law.equation}, with ${variables.join("; ")}`;
}

/** Such as a natural frequency, which the law has in rad/s and people quote in Hz. */
function isAngularFrequency({ unit, words }: Variable): boolean {
  return unit === "rad/s" && words[0].includes("frequency");
}

/** Whether a name asks for cycles: `f` and `natural frequency` do, and `omega` does not. */
function namesCycles(name: string): boolean {
  return /^(f|nu)(_?\w)?$|frequency/i.test(name) && !/angular|circular/i.test(name);
}

/** By its symbol, or by one of its words; in another case only if that leaves no doubt. */
function variableCalled(law: Law, name: string): Entry {
  const entries = Object.entries(law.variables);
  const tests: ((entry: Entry) => boolean)[] = [
    ([symbol]) => squeezed(symbol) === squeezed(name),
    ([, { words, usual }]) =>
      [...words, ...(usual?.symbols ?? [])].some((word) => squeezed(word) === squeezed(name)),
    ([symbol]) => squeezed(symbol).toLowerCase() === squeezed(name).toLowerCase(),
    ([, { words }]) => name.length > 2 && words.some((word) => nameKey(word) === nameKey(name)),
    ([symbol, variable]) =>
      isAngularFrequency(variable) &&
      (/^(f|nu|frequency|angular.frequency)$/.test(name) ||
        squeezed(symbol.replace("omega", "f")) === squeezed(name)),
  ];
  for (const test of tests) {
    const matches = entries.filter(test);
    if (matches.length === 1) return at(matches, 0);
  }
  throw new InputError(`${name} is not a variable of this law: ${takes(law)}`);
}

/** The quantity as the law means it: a difference, a rate in radians, a temperature from its energy. */
function fitted(name: string, quantity: Quantity, variable: Variable, remarks: Remarks): Quantity {
  const unit = readUnit(variable.unit);
  if (variable.unit === "K" && sameDimension(quantity.dimension, readUnit("J").dimension)) {
    const boltzmann = constantNamed("Boltzmann constant");
    remarks.assumptions.push(`${name} was given as the energy k_B*T`);
    return multiply(quantity, inUnit(pureNumber(boltzmann.value), readUnit(boltzmann.unit)), -1);
  }

  if (variable.unit === "rad" && isBareAngle(quantity))
    throw new InputError(`${name} is an angle: add deg or rad`);
  const fault = mismatch(name, quantity, unit);
  if (fault) throw new InputError(fault);

  if (variable.whole && !Number.isInteger(quantity.value)) {
    throw new InputError(`${name} must be a whole number`);
  }
  if (
    quantity.gauge ? variable.datum : quantity.written?.absolute && variable.datum === "atmosphere"
  ) {
    remarks.assumptions.push(`${name} is counted from the atmosphere, 1 atm`);
    return aboveAtmosphere(quantity);
  }
  if (quantity.gauge)
    remarks.assumptions.push(`${name} is absolute: the gauge pressure plus 1 atm`);
  if (unit.interval) return asDifference(name, quantity, remarks.assumptions);
  if (variable.unit === "K" && quantity.temperature === "interval") {
    throw new InputError(`${name} is a temperature, not a difference: write it in K or degC`);
  }
  const isInCycles = isAngularFrequency(variable) && namesCycles(name) && quantity.angle === 0;
  const [turns, warning] = cycleFactor(isInCycles ? readUnit("Hz") : quantity.written, unit);
  if (warning) remarks.warnings.push(warning);
  return { ...quantity, value: quantity.value * turns, uncertainty: quantity.uncertainty * turns };
}

function pose(law: Law, given: ReadonlyMap<string, Quantity>, find?: string): Problem {
  const remarks: Remarks = { assumptions: [`${law.titles[0]}: ${law.validity}`], warnings: [] };
  const known = new Map<string, Quantity>();
  const checks = [];

  for (const [name, quantity] of given) {
    const [symbol, variable] = variableCalled(law, name);
    if (known.has(symbol)) throw new InputError(`${symbol} is given twice`);

    const value = fitted(name, variable.datum ? quantity : asGauge(quantity), variable, remarks);
    requireInRange(name, value, variable.range, variable.unit);
    known.set(symbol, value);
    if (variable.usual?.source.startsWith("CODATA"))
      checks.push(checkAgainst(name, value, variable.usual));
  }

  const open = Object.entries(law.variables).filter(([symbol]) => !known.has(symbol));
  const needed = open.filter(([, { usual }]) => !usual);
  const [name, unknown] = find ? variableCalled(law, find) : (needed[0] ?? []);
  if (!name || !unknown || known.has(name))
    throw new InputError("find must name a variable that is not given");

  const missing = needed.map(([symbol]) => symbol).filter((symbol) => symbol !== name);
  if (missing.length > 0) throw new InputError(`given lacks ${missing.join(", ")}: ${takes(law)}`);

  for (const [symbol, { usual }] of open) {
    if (!usual || symbol === name) continue;
    known.set(symbol, inUnit(pureNumber(usual.value), readUnit(usual.unit)));
    remarks.assumptions.push(`${symbol}: ${cite(usual)}`);
  }

  const [first = 0, ...others] = [...known.values()].map(({ value }) => value);
  const limit = others.every((value) => relativeDifference(value, first) < 1e-9)
    ? law.whenAllEqual
    : undefined;
  const cycles = !isAngularFrequency(unknown)
    ? undefined
    : find
      ? namesCycles(find)
        ? "instead"
        : undefined
      : "beside";
  return {
    equation: equationOf({ ...law, equation: limit ?? law.equation }),
    known,
    unknown: {
      name,
      label: find ?? name,
      si: unknown.unit,
      range: unknown.range,
      whole: unknown.whole,
      datum: unknown.datum,
      cycles,
    },
    requires: law.requires ? parseInLaw(law, law.requires) : undefined,
    holdsFor: law.holdsFor ? parseInLaw(law, law.holdsFor) : undefined,
    checks,
    ...remarks,
  };
}

/** Where a name fits several laws, the values that were given choose among them. */
export function poseLaw(name: string, given: ReadonlyMap<string, Quantity>, find?: string) {
  const { exact, partial } = lawsNamed(name);
  const refusals: InputError[] = [];

  for (const laws of [exact, partial]) {
    const posed = laws.flatMap((law) => {
      try {
        return [{ law, problem: pose(law, given, find) }];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals.push(error);
        return [];
      }
    });
    if (posed.length === 1) return at(posed, 0);
    if (posed.length > 1) break;
  }
  if (exact.length === 1 || exact.length + partial.length === 1) throw at(refusals, 0);

  const near = searchLaws(name).map((law) => `${law.name} (${law.equation})`);
  const advice = near.length > 0 ? `the nearest are ${near.join(", ")}` : "pass it as equation";
  throw new InputError(
    `"${name.slice(0, 80)}" names no single law that takes these values; ${advice}`,
  );
}
