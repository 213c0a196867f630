// A call to am_physics, under each reading of its quantities and at each setting of its sweep.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { type ScienceAnswer, toAnswer } from "../report.ts";
import { atEachSetting, joinReports, settingsOf } from "../sweep.ts";
import { lean, underEachReading } from "../units/choices.ts";
import { digitsDeserved } from "../units/express.ts";
import { FORCE, leanByName, MASS, poundIn } from "../units/meanings.ts";
import type { Quantity } from "../units/quantity.ts";
import { echoOf, type Reading, readQuantity } from "../units/read.ts";
import { type Problem, solve } from "./solve.ts";

interface Call {
  readonly given: ReadonlyMap<string, Reading>;
  readonly sweep: ReadonlyMap<string, readonly Reading[]> | undefined;
  readonly unit: string | undefined;
  pose(given: ReadonlyMap<string, Quantity>): Problem;
  echo(name: string, understood: unknown): void;
}

const MASSES = /^(m|mass|rho|density|c|cp|cv)(_|\d|dot|$)/;
const FORCES = /^(F|force|load|thrust|tension|torque|tau|sigma)/;

function reread(name: string, text: string): Reading {
  if (MASSES.test(name)) lean(poundIn(text), MASS);
  if (FORCES.test(name)) lean(poundIn(text), FORCE);
  leanByName(name, text);
  return readQuantity(text);
}

/** The settings as one vector, so that they share their dimension and their reading. */
function asList(readings: readonly Reading[]): string {
  const texts = readings.map(({ text }) => text);
  return texts.length === 1 ? at(texts, 0) : `[${texts.join(", ")}]`;
}

function scalarOf(name: string, { components }: Reading): Quantity {
  if (components.length === 1) return at(components, 0);
  throw new InputError(`${name} is a vector; give one number, or put the list in sweep`);
}

export function runCall({ given, sweep, unit, pose, echo }: Call): ScienceAnswer {
  const texts = [...given.values(), ...[...(sweep?.values() ?? [])].flat()].map(({ text }) => text);
  const digits = digitsDeserved(texts, 6);

  return underEachReading(() => {
    const readings = [...given].map(([name, { text }]) => [name, reread(name, text)] as const);
    if (readings.length > 0) {
      echo("given", Object.fromEntries(readings.map(([name, one]) => [name, echoOf(one)])));
    }
    const fixed = readings.map(([name, one]) => [name, scalarOf(name, one)] as const);
    const solveAt = (setting: ReadonlyMap<string, Quantity>) =>
      solve(pose(new Map([...fixed, ...setting])), unit, digits);
    if (!sweep?.size) return toAnswer(solveAt(new Map()));

    const lists = [...sweep].map(([name, list]) => {
      if (list.length === 0) throw new InputError(`the sweep of ${name} is empty`);
      return [name, reread(name, asList(list))] as const;
    });
    echo("sweep", Object.fromEntries(lists.map(([name, one]) => [name, echoOf(one)])));
    const settings = settingsOf(new Map(lists.map(([name, one]) => [name, one.components])));
    return toAnswer(joinReports(atEachSetting(settings, solveAt)));
  });
}
