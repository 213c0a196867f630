// The data of a fit in SI, with what its model is to match.
import { InputError, ifValid } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { mapValues } from "../../base/records.ts";
import { canonical } from "../../expr/canonical.ts";
import { factorsOf, integerValue, isStatement, same } from "../../expr/inspect.ts";
import { contains, dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, ONE, PI, relationNode, sym } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { plainName } from "../../syntax/names.ts";
import { toText } from "../../syntax/print-text.ts";
import { asDifference } from "../physics/givens.ts";
import { type Column, readTable } from "../tables.ts";
import { analyse } from "../units/analysis.ts";
import { choose } from "../units/choices.ts";
import { DIMENSIONLESS, sameDimension } from "../units/dimension.ts";
import { inferDimensions } from "../units/inference.ts";
import { siUnit } from "../units/names.ts";
import { aboveAtmosphere, type Quantity, staysGauge } from "../units/quantity.ts";
import { readQuantity, readUnit } from "../units/read.ts";

export type Data = string | Readonly<Record<string, number | string | readonly (number | null)[]>>;

export interface Observations {
  readonly model: Expr;
  /** The left side, in columns of the data. */
  readonly left: Expr;
  readonly observed: readonly number[];
  /** Of the left side. */
  readonly sigmas: readonly number[] | undefined;
  /** The columns that the model uses. */
  readonly inputs: ReadonlyMap<string, readonly number[]>;
  /** Of the columns and the parameters, where the data have units. */
  readonly units: ReadonlyMap<string, string>;
  readonly remarks: readonly string[];
}

const nameOf = (heading: string): string =>
  plainName(
    heading
      .trim()
      .replace(/^\[(\w+)\]$/, "$1")
      .replace(/\s+/g, "_"),
  );

function tableOf(data: Data) {
  return readTable(
    typeof data === "string"
      ? data
      : mapValues(data, (cells) => (typeof cells === "number" ? [cells] : cells)),
  );
}

export function columnNames(data: Data): string[] {
  return tableOf(data).columns.map(({ name }) => nameOf(name));
}

/** Whether a value in degrees, or on a gauge, is counted from the zero of its own scale. */
type IsRelative = (value: Quantity) => boolean;

/** A scatter is a difference. In R0*(1 + a*T), T may be counted from 0 degC; in 1/T or T - T0 it is not. */
function relativeIn(model: Expr, name: string, isScatter: boolean): IsRelative {
  const isOwn = (part: Expr) => same(part, sym(name));
  const tidy = canonical(model);
  const isRaised = (part: Expr) =>
    part.kind === "pow" &&
    factorsOf(part.args[0]).some(isOwn) &&
    ![2n, 3n].includes(integerValue(part.args[1]) ?? 0n);
  const isShifted = (part: Expr) =>
    part !== tidy &&
    part.kind === "add" &&
    part.args.length === 2 &&
    part.args.some(isOwn) &&
    freeVariables(part).length === 2;
  const isOpen =
    dependsOn(model, name) && !contains(tidy, (part) => isRaised(part) || isShifted(part));
  const question = {
    subject: name,
    meanings: ["an absolute temperature", "counted from the zero of its scale"],
    remedy: `give ${name} in K if it is absolute, or else in delta_degC or delta_degF`,
  };
  return ({ gauge, temperature }) =>
    isScatter ||
    (gauge ? staysGauge() : temperature === "point" && isOpen && choose(question) === 1);
}

function valuesIn(text: string, isRelative: IsRelative): { cells: number[]; unit: string } {
  const { components, si } = readQuantity(text);
  const cells = components.map((one) =>
    isRelative(one)
      ? asDifference("a column", one.gauge ? aboveAtmosphere(one) : one, []).value
      : one.value,
  );
  return { cells, unit: si };
}

function inSi(column: Column, data: Data, isRelative: IsRelative, remarks: string[]): Column {
  const { name, unit, cells } = column;
  if (typeof data !== "string") {
    const written = data[name];
    return typeof written === "string" ? { name, ...valuesIn(written, isRelative) } : column;
  }
  if (!unit) return column;
  if (!ifValid(() => readUnit(unit))) {
    remarks.push(`${name} is as it stands, since ${unit} is no known unit`);
    return { name, unit: "", cells };
  }
  const converted = cells.map((cell) =>
    cell === undefined ? cell : at(valuesIn(`${cell} ${unit}`, isRelative).cells, 0),
  );
  return { name, unit: readQuantity(`1 ${unit}`).si, cells: converted };
}

/** Bare angles that run past a whole turn, with no parameter to scale them, may be degrees. */
function inRadians(column: Column, model: Expr, given: Column): Column {
  const name = nameOf(column.name);
  const isOfAngle = (part: Expr) =>
    part.kind === "call" &&
    /^(?:sin|cos|tan|cot|sec|csc)$/.test(part.name) &&
    isConstant(differentiate(canonical(at(part.args, 0)), name)) &&
    dependsOn(part, name) &&
    !contains(part, (inner) => same(inner, PI));
  const isLarge = given.cells.some(
    (cell = 0, k) => cell === column.cells[k] && Math.abs(cell) > 20,
  );
  if (given.unit || !isLarge || !contains(model, isOfAngle)) return column;
  const remedy = `give ${name} its unit, as in "[0, 30, 60] deg"`;
  if (choose({ subject: name, meanings: ["radians", "degrees"], remedy }) === 0) return column;
  return { ...column, cells: column.cells.map((cell) => cell && (cell * Math.PI) / 180) };
}

/** A bare model is of y, and so is one whose left side is a name that the data lack. */
function sidesOf(written: Expr, names: readonly string[]): readonly [left: Expr, model: Expr] {
  const [given, model] =
    written.kind === "relation" && written.op === "=" ? written.args : [sym("y"), written];
  const left =
    given.kind === "symbol" && !names.includes(given.name) && !dependsOn(model, given.name)
      ? sym("y")
      : given;
  const used = freeVariables(left);
  if (left.key === sym("y").key && !names.includes("y"))
    throw new InputError(
      `data needs a list named "y", or the model a left side among ${names.join(", ")}`,
    );
  if (
    isStatement(model) ||
    used.every((name) => dependsOn(model, name)) ||
    used.some((name) => !names.includes(name))
  ) {
    throw new InputError(
      "the model is an expression for y in the other data; its left side may hold data, and no parameter",
    );
  }
  return [left, model];
}

/** A parameter has a unit only if every term of the model can have the dimension of the left side. */
function unitsOf(left: Expr, model: Expr, columns: readonly Column[]): Map<string, string> {
  const own = new Map(columns.map(({ name, unit }) => [name, unit]));
  if (columns.every(({ unit }) => !unit)) return own;
  const given = new Map(columns.map(({ name, unit }) => [name, readUnit(unit)]));
  const equation = relationNode(
    left.kind === "call" && !analyse(left, given).consistent ? ONE : left,
    "=",
    model,
  );
  const known = inferDimensions([equation], given);
  if (!analyse(equation, known).consistent) return own;
  return new Map([
    ...[...known].map(([name, { dimension }]) => [name, siUnit(dimension)] as const),
    ...own,
  ]);
}

export function observationsOf(written: Expr, data: Data): Observations {
  const table = tableOf(data);
  const remarks = [...table.remarks];
  const [left, model] = sidesOf(
    written,
    table.columns.map(({ name }) => nameOf(name)),
  );
  const needed = freeVariables(left, model);
  const columns = table.columns.flatMap((column) => {
    const name = nameOf(column.name);
    if (needed.includes(name) || name === "sigma")
      return {
        ...inRadians(
          inSi(column, data, relativeIn(model, name, !needed.includes(name)), remarks),
          written,
          column,
        ),
        name,
      };
    if (typeof data !== "string") throw new InputError(`the model does not use the data ${name}`);
    remarks.push(`the model does not use the column ${name}`);
    return [];
  });
  const names = columns.map(({ name }) => name);
  const twice = names.find((name, k) => names.indexOf(name) < k);
  if (twice) throw new InputError(`${twice} is given twice`);
  const worded = table.labels.find(({ name }) => needed.includes(nameOf(name)));
  if (worded) throw new InputError(`the column ${worded.name} holds no numbers`);

  const [response = "y", otherResponse] = freeVariables(left).filter(
    (name) => !dependsOn(model, name),
  );
  const measured = at(columns, names.indexOf(response));
  const count = measured.cells.length;
  for (const { name, cells } of columns) {
    if (cells.length !== count && !(name === "sigma" && cells.length === 1))
      throw new InputError(`${name} has ${cells.length} numbers and ${response} has ${count}`);
  }
  const all = range(count).map((k) =>
    columns.map(({ cells }) => cells[cells.length === 1 ? 0 : k] ?? Number.NaN),
  );
  const rows = all.filter((row) => !row.some(Number.isNaN));
  if (rows.length < count) remarks.push(`rows left out for a missing cell: ${count - rows.length}`);
  if (columns.some(({ unit }) => unit))
    remarks.push("the data, and so the parameters and start, are in SI, with temperatures in K");

  const valuesOf = (tree: Expr) => {
    const value = compile(tree, names);
    return rows.map((row) => value(row));
  };
  const observed = valuesOf(left);
  if (!observed.every(Number.isFinite))
    throw new InputError(`${toText(left)} has no real value at some datum`);

  const sigma = needed.includes("sigma") ? undefined : columns.find(({ name }) => name === "sigma");
  const dimensionOf = ({ unit }: Column) => (unit ? readUnit(unit).dimension : DIMENSIONLESS);
  if (sigma && otherResponse)
    throw new InputError(`sigma could be that of ${response} or of ${otherResponse}`);
  if (sigma && !sameDimension(dimensionOf(sigma), dimensionOf(measured)))
    throw new InputError(`sigma and ${response} must have units of one kind`);
  if (sigma && left.kind !== "symbol")
    remarks.push(`sigma is that of ${response}, carried into ${toText(left)} to first order`);
  const slopes = sigma ? valuesOf(differentiate(canonical(left), response)) : [];
  return {
    model,
    left,
    observed,
    sigmas: sigma && valuesOf(sym("sigma")).map((one, k) => one * Math.abs(at(slopes, k))),
    inputs: new Map(
      names.filter((name) => dependsOn(model, name)).map((name) => [name, valuesOf(sym(name))]),
    ),
    units: unitsOf(left, model, columns),
    remarks,
  };
}
