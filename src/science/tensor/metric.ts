// A metric from its rows, its line element or its name.

import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { termsOf } from "../../expr/inspect.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, HALF, sym } from "../../expr/tree.ts";
import { differentiate, isFormallyZero } from "../../kernel/index.ts";
import type { Metric } from "../../procedures/curvature/index.ts";
import {
  type Grid,
  mapGrid,
  readEntry,
  readSquareMatrix,
} from "../../procedures/matrices/index.ts";
import { metricNamed, NAMED_METRICS, type NamedMetric } from "./named-metrics.ts";
import {
  coordinatesIn,
  plainElement,
  withNamedDifferentials,
  withoutArguments,
} from "./notation.ts";

export type Parse = (
  texts: readonly string[],
  options?: { declared?: readonly string[] },
) => Promise<Expr[]>;

export interface StatedMetric extends Metric {
  readonly assumptions: readonly string[];
}

const HIGHEST_DIMENSION = 12;

export async function readMetric(
  given: string | Grid<string>,
  coordinates: readonly string[] | undefined,
  parse: Parse,
): Promise<StatedMetric> {
  if (
    coordinates &&
    (new Set(coordinates).size < coordinates.length || coordinates.length > HIGHEST_DIMENSION)
  ) {
    throw new InputError(`coordinates must be distinct, and at most ${HIGHEST_DIMENSION}`);
  }
  const named = typeof given === "string" ? metricNamed(given) : undefined;
  const metric = named
    ? await fromName(named, coordinates, parse)
    : await (typeof given === "string"
        ? fromElement(given, coordinates, parse)
        : fromRows(given, coordinates, parse));

  const functions = [...metric.functions].map(
    ([name, args]) =>
      `${name} is a function of ${args.join(", ")}; ${name}_${args[0]} is its derivative by ${args[0]}, and so on`,
  );
  return {
    ...metric,
    assumptions: [...(named ? [`${named.names[0]}: ds^2 = ${named.element}`] : []), ...functions],
  };
}

async function fromRows(
  texts: Grid<string>,
  coordinates: readonly string[] | undefined,
  parse: Parse,
): Promise<Metric> {
  if (coordinates?.length !== texts.length)
    throw new InputError(`coordinates must name one for each of the metric's ${texts.length} rows`);
  const functions = new Map<string, readonly string[]>();
  const entries = texts.flat().map((text) => withoutArguments(text, coordinates, functions));
  const parsed = await parse(entries, { declared: [...functions.keys()] });

  let next = 0;
  return {
    rows: readSquareMatrix(
      "metric",
      mapGrid(texts, () => at(parsed, next++)),
    ),
    coordinates,
    functions,
  };
}

async function fromElement(
  written: string,
  given: readonly string[] | undefined,
  parse: Parse,
): Promise<Metric> {
  const element = plainElement(written);
  if (!/[\^²*+]/.test(element)) {
    throw new InputError(
      `metric is neither a line element nor one of these names: ${NAMED_METRICS.map(({ names }) => names[0]).join(", ")}`,
    );
  }
  const coordinates = given ?? coordinatesIn(element);
  if (coordinates.length === 0 || coordinates.length > HIGHEST_DIMENSION) {
    throw new InputError(
      `give from 1 to ${HIGHEST_DIMENSION} coordinates, and write their differentials as dt, dtheta`,
    );
  }

  const functions = new Map<string, readonly string[]>();
  const { text, names } = withNamedDifferentials(
    withoutArguments(element, coordinates, functions),
    coordinates,
  );
  const [parsed] = await parse([text], {
    declared: [...coordinates, ...names, ...functions.keys()],
  });
  const form = readEntry("metric", parsed as Expr);

  const halved = (entry: Expr) => add(...termsOf(entry).map((term) => mul(HALF, term)));
  const rows = names.map((first) =>
    names.map((second) => halved(differentiate(differentiate(form, first), second))),
  );
  const rebuilt = add(
    ...mapGrid(rows, (entry, a, b) => mul(entry, sym(at(names, a)), sym(at(names, b)))).flat(),
  );
  if (
    rows.flat().some((entry) => names.some((name) => dependsOn(entry, name))) ||
    !isFormallyZero(sub(form, rebuilt))
  ) {
    throw new InputError(
      `metric: every term of a line element needs two of ${coordinates.map((name) => `d${name}`).join(", ")}`,
    );
  }
  return { rows, coordinates, functions };
}

/** Its own coordinates may come in any order. Other names replace them, place by place. */
async function fromName(
  { names, coordinates: own, element }: NamedMetric,
  given = own,
  parse: Parse,
): Promise<Metric> {
  if (given.length !== own.length)
    throw new InputError(`${names[0]} has the coordinates ${own.join(", ")}`);
  if (given.every((name) => own.includes(name))) return fromElement(element, given, parse);

  const { rows, functions } = await fromElement(element, own, parse);
  const clash = freeVariables(...rows.flat()).find(
    (name) => given.includes(name) && own.indexOf(name) !== given.indexOf(name),
  );
  if (clash)
    throw new InputError(
      `${clash} has another meaning in ${names[0]}, whose coordinates are ${own.join(", ")}`,
    );

  const renamed = (name: string): string => at(given, own.indexOf(name));
  const renaming = new Map(own.map((name) => [name, sym(renamed(name))]));
  return {
    rows: mapGrid(rows, (entry) => substitute(entry, renaming)),
    coordinates: given,
    functions: new Map([...functions].map(([name, args]) => [name, args.map(renamed)])),
  };
}
