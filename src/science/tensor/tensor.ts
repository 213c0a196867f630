// Each operation of am_tensor: what it takes, and its theorem.

import { InputError } from "../../base/errors.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  type Components,
  type Contracted,
  componentsOf,
  contract,
  type TensorName,
} from "../../procedures/curvature/index.ts";
import type { Grid } from "../../procedures/matrices/index.ts";
import { readEntry } from "../../procedures/matrices/index.ts";
import { readContraction } from "./contract.ts";
import type { Journey } from "./geodesic.ts";
import { type Parse, readMetric, type StatedMetric } from "./metric.ts";

export interface Question extends Journey {
  readonly operation: TensorName | "geodesic" | "contract";
  readonly metric?: string | Grid<string> | undefined;
  readonly coordinates?: readonly string[] | undefined;
  readonly at?: Bindings | undefined;
  readonly indices?: string | undefined;
  readonly tensors?: readonly unknown[] | undefined;
}

interface Reader {
  readonly parse: Parse;
  echo(name: string, understood: unknown): void;
}

export interface Reading {
  readonly values: Bindings;
  readonly metric?: StatedMetric;
  readonly contraction?: Awaited<ReturnType<typeof readContraction>>;
}

/** Only the call can parse a metric's text, so its reply finds here what was read. */
const readings = new WeakMap<Question, Reading>();

export const readingOf = (question: Question): Reading | undefined => readings.get(question);

export async function tensorOf(
  question: Question,
  { parse, echo }: Reader,
): Promise<Theorem<Components> | Theorem<Contracted>> {
  const { operation } = question;
  const takes =
    operation === "contract"
      ? ["indices", "tensors", "at"]
      : ["metric", "coordinates", "at", ...(operation === "geodesic" ? ["start", "until"] : [])];
  const misuse = (what: string) =>
    new InputError(`${operation} ${what}; it takes ${takes.join(", ")}`);
  const stray = (["metric", "coordinates", "indices", "tensors", "start", "until"] as const).find(
    (name) => question[name] && !takes.includes(name),
  );
  if (stray) throw misuse(`has no use for ${stray}`);
  const values = new Map(
    [...(question.at ?? [])].map(([name, value]) => [name, readEntry(`at.${name}`, value)]),
  );

  if (operation === "contract") {
    if (question.indices === undefined || !question.tensors)
      throw misuse("needs indices and tensors");
    const contraction = await readContraction(question.indices, question.tensors, values, parse);
    echo("tensors", contraction.understood);
    readings.set(question, { values, contraction });
    return contract(contraction);
  }

  if (!question.metric) throw misuse("needs a metric");
  const metric = await readMetric(question.metric, question.coordinates, parse);
  echo("metric", metric.rows);
  echo("coordinates", metric.coordinates);

  const varying = [...metric.coordinates, ...metric.functions];
  const known = [...new Set([...varying, ...freeVariables(...metric.rows.flat())])];
  const isDerivative = (name: string): boolean =>
    metric.functions.some((base) => name.startsWith(`${base}_`));
  const unknown = [...values.keys()].find((name) => !known.includes(name) && !isDerivative(name));
  if (unknown)
    throw new InputError(`at gives ${unknown}, but the metric has only ${known.join(", ")}`);

  const fixed = varying.find((name) => values.has(name));
  if (fixed && operation === "geodesic")
    throw new InputError(
      `for a geodesic, at gives only constants, and ${fixed} varies along it; use start`,
    );

  readings.set(question, { values, metric });
  return componentsOf(metric, operation === "geodesic" ? "christoffel" : operation);
}
