import { InputError } from "../base/errors.ts";
import { at, uniqueBy } from "../base/lists.ts";
import { isStatement } from "../expr/inspect.ts";
import { dependsOn, freeVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { compileUnary, toDouble } from "../numeric/compile.ts";
import { toText } from "../syntax/print-text.ts";
import type { Chart } from "./chart.ts";
import { graphOf } from "./graph.ts";
import { fitRange } from "./scale.ts";

const MOST_BREAKS_NAMED = 12;

/** Graphs on common axes, and a sentence on what the eye might miss in them. */
export function chartFunctions(
  expressions: readonly Expr[],
  named: string | undefined,
  ends: readonly [from: Expr, to: Expr],
): { readonly chart: Chart; readonly summary: string } {
  const [from, to] = readEnds(ends);
  const variable = named ?? freeVariables(...expressions.map(graphedPart))[0] ?? "x";
  const graphs = expressions.map((expr) => ({
    ...graphOf(functionOf(graphedPart(expr), variable), from, to),
    label: toText(expr),
  }));

  const drawn = graphs.filter(({ y }) => y.some(Number.isFinite));
  if (drawn.length === 0) throw new InputError("nothing to draw: no value is real in this range");

  const heights = drawn.flatMap(({ range }) => range);
  const label = graphs.length === 1 ? at(graphs, 0).label : "value";
  const panel = {
    x: { label: variable, range: [from, to] as const },
    y: { label, range: fitRange(heights, 0.05) },
    series: graphs,
  };

  const remarks = graphs.map((graph) => {
    if (!drawn.includes(graph)) return `${graph.label} is nowhere real`;
    const resolution = 10 ** Math.floor(Math.log10(to - from) - 4);
    const rounded = (x: number) =>
      Number((Math.round(x / resolution) * resolution).toPrecision(14));
    const places = uniqueBy(graph.breaks.map(rounded), String);
    if (places.length === 0) return `${graph.label} shows no pole or jump`;
    if (places.length > MOST_BREAKS_NAMED) return `${graph.label} is broken in many places`;
    return `${graph.label} is broken near ${variable} = ${places.join(", ")}`;
  });
  return { chart: { panels: [panel] }, summary: remarks.join("; ") };
}

function readEnds(ends: readonly [Expr, Expr]): [number, number] {
  const values = freeVariables(...ends).length === 0 ? ends.map(toDouble) : [Number.NaN];
  const [from, to] = [Math.min(...values), Math.max(...values)];
  if (!Number.isFinite(to - from)) throw new InputError("from and to must be finite real numbers");
  if (to - from <= 1e-11 * Math.abs(to) + 1e-290) {
    throw new InputError("from and to are too close together to draw between");
  }
  return [from, to];
}

/** The expression itself, or the right side of `y = ...`. */
function graphedPart(expr: Expr): Expr {
  if (!isStatement(expr)) return expr;
  if (expr.kind === "relation" && expr.op === "=") {
    const [left, right] = expr.args;
    if (left.kind === "symbol" && !dependsOn(right, left.name)) return right;
  }
  throw new InputError(`${toText(expr)} is a statement, and has no graph`);
}

function functionOf(expr: Expr, variable: string): (x: number) => number {
  const others = freeVariables(expr).filter((name) => name !== variable);
  if (others.length === 0) return compileUnary(expr, variable);
  throw new InputError(`the variable is ${variable}, so put numbers for ${others.join(", ")}`);
}
