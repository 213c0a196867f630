// What the form of a model says about its parameters: which enter linearly, and so can be solved for
// given the others (variable projection), and which set a centre or the frequency of a wave.
import { at, range, sortedBy, uniqueBy } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { addAll } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isCall, isZero } from "../../expr/inspect.ts";
import { type Linear, linearIn } from "../../expr/linear.ts";
import { collect, dependsOn } from "../../expr/traverse.ts";
import { compile } from "../../numeric/compile.ts";
import { factorLu } from "../../numeric/lu.ts";
import { addScaled, dot } from "../../numeric/vectors.ts";
import type { Observations } from "./observations.ts";
import type { Doubles } from "./smooth.ts";

export interface Trial {
  readonly parameters: Doubles;
  readonly squares: number;
}

/** `project` gives the linear parameters their best values, on at most so many of the data. */
export function projectionOf(data: Observations, names: readonly string[], most: number) {
  const model = canonical(data.model);
  const linear: string[] = [];
  for (const name of names) if (linearIn(model, [...linear, name])) linear.push(name);
  const { coefficients, rest } = linearIn(model, linear) as Linear;
  const parts = [rest, ...coefficients].map((part) =>
    compile(part, [...names, ...data.inputs.keys()]),
  );
  const random = seededRandom(1);
  const rows = sortedBy(range(data.observed.length), () => [random()]).slice(0, most);
  const points = rows.map((row) =>
    Float64Array.from([...names.map(() => 0), ...inputsAt(data, row)]),
  );
  const weights = rows.map((row) => 1 / (data.sigmas?.[row] ?? 1));
  const observed = rows.map((row, k) => at(data.observed, row) * at(weights, k));
  const [misses, ...columns] = parts.map(() => new Float64Array(rows.length)) as [
    Float64Array,
    ...Float64Array[],
  ];
  const values = [misses, ...columns];

  function project(given: Doubles): Trial {
    points.forEach((point, row) => {
      point.set(given);
      parts.forEach((part, k) => {
        at(values, k)[row] = part(point) * at(weights, row);
      });
    });
    addScaled(misses, -1, observed);
    const normal = columns.flatMap((column) => columns.map((other) => dot(column, other)));
    const solution = Float64Array.from(columns, (column) => -dot(column, misses));
    const solve = factorLu(Float64Array.from(normal), linear.length);
    if (!solve) return { parameters: given, squares: Infinity };
    solve(solution);
    for (const [k, column] of columns.entries()) addScaled(misses, at(solution, k), column);
    const squares = dot(misses, misses);
    const parameters = names.map((name, k) => solution[linear.indexOf(name)] ?? at(given, k));
    return { parameters, squares: Number.isNaN(squares) ? Infinity : squares };
  }
  return { free: range(names.length).filter((k) => !linear.includes(at(names, k))), project };
}

const inputsAt = ({ inputs }: Observations, row: number) =>
  [...inputs.values()].map((column) => at(column, row));

export interface Wave {
  /** Of the parameter that sets the frequency, and of one that only shifts the wave. */
  readonly slot: number;
  readonly phaseSlot: number | undefined;
  /** The sweep goes as this power of the parameter: 1 for a frequency, −1 for a period. */
  readonly power: number;
  /** The sweep of half a turn from each datum to the next, past which even data have aliases. */
  readonly nyquist: number;
  readonly isEven: boolean;
  /** The change of the shifting parameter that turns the wave once. */
  period(parameters: Doubles): number;
  /** The angle that it gains from the first datum to the last. */
  sweep(parameters: Doubles): number;
}

export function wavesOf(data: Observations, names: readonly string[]): Wave[] {
  const waves = collect(data.model, (part) => isCall(part, "sin", "cos")).flatMap(({ args }) => {
    const [, column] = [...data.inputs].find(([name]) => dependsOn(at(args, 0), name)) ?? [];
    const places = [...new Set(column)].sort((a, b) => a - b);
    if (!column || places.length < 2) return [];
    const gaps = gapsOf(column);
    const value = compile(at(args, 0), [...names, ...data.inputs.keys()]);
    const angleAt = (place: number) => {
      const inputs = inputsAt(data, column.indexOf(at(places, place)));
      return (parameters: Doubles) => value([...parameters, ...inputs]);
    };
    const [angle, last] = [angleAt(0), angleAt(-1)];
    const sweep = (parameters: Doubles) => Math.abs(last(parameters) - angle(parameters));

    const ones = names.map(() => 1);
    const powers = names.map((_, k) => Math.log2(sweep(ones.with(k, 2)) / sweep(ones)));
    const slot = powers.findIndex((power) => Math.abs(power) > 0.1);
    const phaseSlot = range(names.length).find(
      (k) => Math.abs(at(powers, k)) < 1e-3 && dependsOn(at(args, 0), at(names, k)),
    );
    if (slot < 0) return [];
    const period = (parameters: Doubles, k = phaseSlot ?? 0) =>
      (2 * Math.PI) / (angle(parameters.with(k, 1)) - angle(parameters.with(k, 0)));
    const gap = at(gaps, Math.floor((gaps.length - 1) / 2));
    const nyquist = (Math.PI * (at(places, -1) - at(places, 0))) / gap;
    const isEven = at(gaps, -1) < 1.01 * at(gaps, 0);
    return { slot, phaseSlot, power: at(powers, slot), nyquist, isEven, period, sweep };
  });
  return uniqueBy(waves, ({ slot }) => slot);
}

/** The column in which a parameter is a place, as m is in x − m. */
export function columnCentredOn(
  { model, inputs }: Observations,
  name: string,
): Doubles | undefined {
  const sums = collect(canonical(model), ({ kind }) => kind === "add");
  return [...inputs].find(([input]) =>
    sums.some((part) => {
      const { coefficients } = linearIn(part, [name, input]) ?? {};
      return coefficients && dependsOn(part, name) && isZero(addAll(coefficients));
    }),
  )?.[1];
}

/** Between neighbouring values, the least first. */
export function gapsOf(column: Doubles): number[] {
  const places = [...new Set(column)].sort((a, b) => a - b);
  return places
    .slice(1)
    .map((place, k) => place - at(places, k))
    .sort((a, b) => a - b);
}
