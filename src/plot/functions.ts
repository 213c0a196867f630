import { InputError, ifSupported } from "../base/errors.ts";
import { at, uniqueBy } from "../base/lists.ts";
import { factorsOf, isStatement, same } from "../expr/inspect.ts";
import { dependsOn, freeVariables, mapArgs } from "../expr/traverse.ts";
import { type Expr, HALF, MINUS_ONE, mulNode, powNode, sym } from "../expr/tree.ts";
import { compileUnary, toDouble } from "../numeric/compile.ts";
import { cutsOf, landmarksOf } from "../numeric/landmarks.ts";
import { roundToDigits } from "../present/numbers.ts";
import { toText } from "../syntax/print-text.ts";
import type { Axis, Chart, Panel } from "./chart.ts";
import { type Graph, graphOf } from "./graph.ts";
import { fitRange, type Range } from "./scale.ts";
import { type Extent, surfaceOf } from "./surface.ts";

const MOST_BREAKS_NAMED = 12;

type Ends = readonly [from: Expr, to: Expr];

export interface Look {
  readonly title?: string | undefined;
  readonly x?: { readonly label?: string | undefined; readonly log?: boolean | undefined };
  readonly y?: Look["x"] & { readonly ends?: Ends | undefined };
}

interface Drawing {
  readonly panels: readonly Panel[];
  readonly remarks: readonly string[];
}

/** Graphs on common axes, or contours, and a sentence on what the eye might miss in them. */
export function chartFunctions(
  expressions: readonly Expr[],
  named: string | undefined,
  ends: Ends,
  { title, x, y }: Look = {},
): { readonly chart: Chart; readonly summary: string } {
  const parts = expressions.map(graphedPart);
  const names = freeVariables(...parts);
  const isSurface = names.length === 2 && parts.some((part) => freeVariables(part).length === 2);
  const variable = named ?? (isSurface ? names.toSorted() : names)[0] ?? "x";
  const upright = expressions.find(
    (expr) => isStatement(expr) && same(at(expr.args, 0), sym(variable)),
  );
  if (upright) throw new InputError(`${toText(upright)} is no function of ${variable}`);
  const across = { label: variable, range: readEnds(ends, x?.log), log: x?.log };
  const [other = "", third] = names.filter((name) => name !== variable);

  // Beside a variable that was named, another letter is more likely a forgotten parameter.
  const { panels, remarks } =
    isSurface && !third && (named === undefined || other === "y" || y?.ends)
      ? surfaces(expressions, across, {
          label: other,
          range: readEnds(y?.ends ?? ends, y?.log),
          log: y?.log,
        })
      : curves(expressions, across, { log: y?.log, range: y?.ends && readEnds(y.ends, y.log) });
  const labelled = panels.map((panel) => ({
    ...panel,
    x: { ...panel.x, label: x?.label ?? panel.x.label },
    y: { ...panel.y, label: y?.label ?? panel.y.label },
  }));
  return { chart: { title, panels: labelled }, summary: remarks.join("; ") };
}

function surfaces(expressions: readonly Expr[], across: Extent, up: Extent): Drawing {
  const each = expressions.map((expr) => surfaceOf(graphedPart(expr), labelOf(expr), across, up));
  return { panels: each.map(({ panel }) => panel), remarks: each.map(({ remark }) => remark) };
}

function curves(expressions: readonly Expr[], across: Extent, up: Omit<Axis, "label">): Drawing {
  const graphs = expressions.map((expr) => ({
    ...graphOn(graphedPart(expr), across, up.log),
    label: labelOf(expr),
  }));
  const kind = up.log ? "positive" : "real";
  const drawn = graphs.filter(({ y }) => y.some(Number.isFinite));
  if (drawn.length === 0)
    throw new InputError(`nothing to draw: no value is ${kind} in this range`);

  const label = graphs.length === 1 ? at(graphs, 0).label : "value";
  const range =
    up.range ??
    fitRange(
      drawn.flatMap((graph) => graph.range),
      0.05,
      up.log,
    );
  const remarks = graphs.map((graph) => {
    if (!drawn.includes(graph)) return `${graph.label} is nowhere ${kind}`;
    const gaps = up.log && graph.y.some(Number.isNaN) ? ", and is drawn only where positive" : "";
    return `${graph.label} ${describeBreaks(graph, across)}${gaps}`;
  });
  return { panels: [{ x: across, y: { label, range, log: up.log }, series: graphs }], remarks };
}

function describeBreaks({ breaks }: Graph, { label, log, range: [from, to] }: Extent): string {
  const rounded = (x: number) => {
    const resolution = 10 ** Math.floor(Math.log10(log ? x : to - from) - 4);
    return roundToDigits(Math.round(x / resolution) * resolution, 14);
  };
  const places = uniqueBy(breaks.map(rounded), String);
  if (places.length === 0) return "shows no pole or jump";
  if (places.length > MOST_BREAKS_NAMED) return "is broken in many places";
  return `is broken near ${label} = ${places.join(", ")}`;
}

/** To the place on an axis, and back. */
function placing(log: boolean | undefined) {
  const identity = (x: number) => x;
  if (!log) return [identity, identity] as const;
  return [(x: number) => (x > 0 ? Math.log10(x) : Number.NaN), (x: number) => 10 ** x] as const;
}

/** It is sampled as it will be seen: in the logarithm, on a logarithmic axis. */
function graphOn(expr: Expr, { label, log, range: [from, to] }: Extent, logY?: boolean): Graph {
  const f = functionOf(expr, label);
  const [[toX, fromX], [toY, fromY]] = [placing(log), placing(logY)];
  const cuts = [cutsOf, landmarksOf]
    .flatMap((find) => ifSupported(() => find([expr], label, from, to)) ?? [])
    .sort((a, b) => a - b);
  const { x, y, breaks, range } = graphOf(
    (t) => toY(f(fromX(t))),
    toX(from),
    toX(to),
    cuts.map(toX),
  );
  return {
    x: x.map(fromX),
    y: y.map(fromY),
    breaks: breaks.map(fromX),
    range: [fromY(range[0]), fromY(range[1])],
  };
}

/** With its decimals as decimals. As parsed, only a decimal is a number that is not whole. */
function labelOf(expr: Expr): string {
  const respell = (part: Expr): Expr => {
    if (part.kind === "pow" && same(part.args[1], HALF))
      return powNode(respell(part.args[0]), HALF);
    if (part.kind === "mul") {
      // The sign of a coefficient stays in the product, where it prints as a minus.
      return mulNode(
        part.args.flatMap((arg) =>
          arg.kind === "number" ? factorsOf(respell(arg)) : respell(arg),
        ),
      );
    }
    if (part.kind !== "number") return mapArgs(part, respell);
    const value = toDouble(part);
    if (!Number.isFinite(value) || (Number.isInteger(value) && Math.abs(value) < 1e7)) return part;
    const size = Math.abs(value);
    const figure = sym(
      size < 1e-4 || size >= 1e7 ? size.toExponential().replace("+", "") : String(size),
    );
    const isShort = figure.name.length < 15;
    return !isShort ? part : value < 0 ? mulNode([MINUS_ONE, figure]) : figure;
  };
  return toText(respell(expr));
}

function readEnds(ends: Ends, log?: boolean): Range {
  const values = freeVariables(...ends).length === 0 ? ends.map(toDouble) : [Number.NaN];
  const [from, to] = [Math.min(...values), Math.max(...values)];
  if (!Number.isFinite(to - from)) throw new InputError("from and to must be finite real numbers");
  if (to - from <= 1e-11 * Math.abs(to) + 1e-290) {
    throw new InputError("from and to are too close together to draw between");
  }
  if (log && from <= 0) throw new InputError("a logarithmic axis needs a range above zero");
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
