// Each operation of am_tensor: what it takes, and its report.

import { InputError } from "../../base/errors.ts";
import { type Bindings, freeVariables } from "../../expr/traverse.ts";
import { geometryOf } from "../../procedures/curvature/geometry.ts";
import type { Grid } from "../../procedures/matrices/grid.ts";
import { readEntry } from "../../solvers/matrices/input.ts";
import type { Report } from "../report.ts";
import { contractionReport } from "./contract.ts";
import { type CURVATURES, curvatureReport } from "./curvature.ts";
import { geodesicReport, type Journey } from "./geodesic.ts";
import { type Parse, readMetric } from "./metric.ts";

interface Question extends Journey {
  readonly operation: keyof typeof CURVATURES | "geodesic" | "contract";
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

const CONVENTIONS =
  "the signs of Misner, Thorne and Wheeler: R_ab = R^c_acb, and a sphere has positive curvature";

export async function tensorReport(
  { operation, ...question }: Question,
  { parse, echo }: Reader,
): Promise<Report> {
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
    const { report, understood } = await contractionReport(
      question.indices,
      question.tensors,
      values,
      parse,
    );
    echo("tensors", understood);
    return report;
  }

  if (!question.metric) throw misuse("needs a metric");
  const metric = await readMetric(question.metric, question.coordinates, parse);
  echo("metric", metric.rows);
  echo("coordinates", metric.coordinates);

  const known = [...new Set([...metric.coordinates, ...freeVariables(...metric.rows.flat())])];
  const isDerivative = (name: string): boolean =>
    [...metric.functions.keys()].some((base) => name.startsWith(`${base}_`));
  const unknown = [...values.keys()].find((name) => !known.includes(name) && !isDerivative(name));
  if (unknown)
    throw new InputError(`at gives ${unknown}, but the metric has only ${known.join(", ")}`);

  const geometry = geometryOf(metric);
  const report =
    operation === "geodesic"
      ? geodesicReport(geometry, metric, values, question)
      : curvatureReport(operation, geometry, metric, values);
  const isCurvature = operation !== "geodesic" && operation !== "christoffel";
  return { ...report, assumptions: [...metric.assumptions, ...(isCurvature ? [CONVENTIONS] : [])] };
}
