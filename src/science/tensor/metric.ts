// A metric from its rows, its line element or its name.

import { InputError, Unsupported } from "../../base/errors.ts";
import { at, range, unique } from "../../base/lists.ts";
import { add, mul, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { same, termsOf } from "../../expr/inspect.ts";
import { isObject } from "../../expr/operations.ts";
import {
  collect,
  dependsOn,
  freeVariables,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  type ApplicationExpr,
  addNode,
  callNode,
  type Expr,
  HALF,
  mulNode,
  powNode,
  sym,
  TWO,
  tupleNode,
} from "../../expr/tree.ts";
import { isUnknownCall, ordersOf, unknownCall, withCallsAs } from "../../expr/unknowns.ts";
import { differentiate, isFormallyZero } from "../../kernel/index.ts";
import type { Metric } from "../../procedures/curvature/index.ts";
import {
  type Grid,
  mapGrid,
  readEntry,
  readSquareMatrix,
} from "../../procedures/matrices/index.ts";
import { gridOf } from "../../syntax/grids.ts";
import { toText } from "../../syntax/print-text.ts";
import { coordinateOf, differentialOf } from "../../syntax/tokens/differentials.ts";
import { metricNamed, NAMED_METRICS, type NamedMetric } from "./named-metrics.ts";

export type Parse = (
  texts: readonly string[],
  options?: { coordinates: readonly string[]; objects: boolean },
) => Promise<Expr[]>;

export interface StatedMetric extends Metric {
  readonly assumptions: readonly string[];
  /** The unknown functions that results call by name alone. */
  readonly functions: readonly string[];
  /** With `a` for a(t), and `a_tt` for its second derivative. */
  shortened(expr: Expr): Expr;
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
  const grid =
    typeof given === "string"
      ? coordinates && /^\s*(?:diag|\\begin|\[.*;)/s.test(given) && gridOf(given)
      : given;
  const metric = named
    ? await fromName(named, coordinates, parse)
    : await (grid
        ? fromRows(grid, coordinates, parse)
        : fromElement(`${given}`, coordinates, parse));

  const calls = namedCallsIn(metric);
  const functions = calls.map(({ head }) => head.name);
  const explained = calls.map(({ head: { name }, args }) => {
    const [first, ...rest] = args.map((arg) => toText(arg));
    return `${name} is a function of ${[first, ...rest].join(", ")}; ${name}_${first} is its derivative by ${first}, and so on`;
  });
  return {
    ...metric,
    assumptions: [...(named ? [`${named.names[0]}: ds^2 = ${named.element}`] : []), ...explained],
    functions,
    shortened: (expr) =>
      withCallsAs(expr, (call) => (functions.includes(call.head.name) ? subscripted(call) : call)),
  };
}

/** The functions whose arguments go without saying, and whose derivatives' names are free. */
function namedCallsIn({ rows, coordinates }: Metric): ApplicationExpr[] {
  const all = collect(tupleNode(rows.flat()), isUnknownCall);
  const calls = unique(all.map(({ head, args }) => unknownCall(head.name, args)));
  const names = [...freeVariables(...rows.flat()), ...calls.map(({ head }) => head.name)];
  return calls.filter(
    ({ head, args }) =>
      args.every((arg) => coordinates.includes(toText(arg))) &&
      names.filter((name) => name === head.name || name.startsWith(`${head.name}_`)).length === 1,
  );
}

function subscripted(call: ApplicationExpr): Expr {
  const by = call.args.flatMap((arg, k) => range(at(ordersOf(call), k)).map(() => toText(arg)));
  const subscript = by.join(by.every(({ length }) => length === 1) ? "" : "_");
  return sym(subscript ? `${call.head.name}_${subscript}` : call.head.name);
}

async function read(texts: readonly string[], coordinates: readonly string[], parse: Parse) {
  const trees = await parse(texts, { coordinates, objects: true });
  const [other] = trees
    .flatMap((tree) => collect(tree, isObject))
    .filter((part) => !isUnknownCall(part));
  if (other) throw new Unsupported(`metric: ${toText(other)} is neither a number nor a function`);
  return trees;
}

async function fromRows(
  texts: Grid<string>,
  coordinates: readonly string[] | undefined,
  parse: Parse,
): Promise<Metric> {
  if (coordinates?.length !== texts.length)
    throw new InputError(`coordinates must name one for each of the metric's ${texts.length} rows`);
  const parsed = await read(texts.flat(), coordinates, parse);

  let next = 0;
  return {
    rows: readSquareMatrix(
      "metric",
      mapGrid(texts, () => at(parsed, next++)),
    ),
    coordinates,
  };
}

async function fromElement(
  element: string,
  given: readonly string[] | undefined,
  parse: Parse,
): Promise<Metric> {
  if (!/[\^²*+]/.test(element)) {
    throw new InputError(
      `metric is neither a line element nor one of these names: ${NAMED_METRICS.map(({ names }) => names[0]).join(", ")}`,
    );
  }
  const written = rightSideOf(at(await read([element], given ?? [], parse), 0));
  const found = collect(written, (part) => part.kind === "symbol").flatMap(
    ({ name }) => coordinateOf(name) ?? [],
  );
  const coordinates = given ?? found;
  if (coordinates.length === 0 || coordinates.length > HIGHEST_DIMENSION) {
    throw new InputError(
      `give from 1 to ${HIGHEST_DIMENSION} coordinates, and write their differentials as dt, dtheta`,
    );
  }

  const names = coordinates.map(differentialOf);
  const notCoordinates = found.filter((name) => !coordinates.includes(name));
  const asNames = new Map(notCoordinates.map((name) => [differentialOf(name), sym(`d${name}`)]));
  const form = readEntry("metric", replaceVariables(written, asNames));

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
  return { rows, coordinates };
}

/** Without its `ds^2 =`, and with dΩ² written out. */
function rightSideOf(element: Expr): Expr {
  const squared = (name: string) => powNode(sym(differentialOf(name)), TWO);
  const isLeft = (side: Expr) => ["s", "l"].some((name) => same(side, squared(name)));
  if (element.kind === "relation" && element.op === "=" && isLeft(element.args[0]))
    return rightSideOf(element.args[1]);
  if (!["Omega", "Omega_2"].some((name) => same(element, squared(name))))
    return mapArgs(element, rightSideOf);
  const sine = callNode("sin", [sym("theta")]);
  return addNode([squared("theta"), mulNode([powNode(sine, TWO), squared("phi")])]);
}

/** Lengths, radii, angles and times. */
const KINDS = [/^[xyz]$/, /^(?:r|R|rho)$/, /^(?:var)?(?:theta|phi)$/, /^(?:t|T|tau)$/];

/** Minkowski's metric in r and theta, or Schwarzschild's in the null v, is no mere renaming. */
function isOfAnotherChart(name: string, own: string): boolean {
  if (/^(?:t [uv]|t eta|r chi)$/.test(`${own} ${name}`)) return true;
  return KINDS.some((kind) => kind.test(name) && !kind.test(own));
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

  const { rows } = await fromElement(element, own, parse);
  const isMoved = (name: string) =>
    given.includes(name) && own.indexOf(name) !== given.indexOf(name);
  const clash =
    freeVariables(...rows.flat()).find(isMoved) ??
    given.find((name, k) => isOfAnotherChart(name, at(own, k)));
  if (clash)
    throw new InputError(
      `${clash} has another meaning in ${names[0]}, whose coordinates are ${own.join(", ")}`,
    );

  const renamed = (name: string): string => at(given, own.indexOf(name));
  const renaming = new Map(own.map((name) => [name, sym(renamed(name))]));
  return {
    rows: mapGrid(rows, (entry) => substitute(entry, renaming)),
    coordinates: given,
  };
}
