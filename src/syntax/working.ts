// Working as people paste it, as one line a step.
//
// A run is a row with the rows after it that start with a relation sign. Whether its signs belong
// to an equation or are links of a chain is settled thus:
// - If the working is one run, or some run is a bare expression, it is a chain: each side is a
//   line. A name that only labels the chain, as in `y = (x + 1)^2 = ...`, is left out, and a row
//   that only names something, as `u = x^2` does, is a statement beside the chain.
// - Otherwise the runs are statements, and `x = 8/2 = 4` is `x = 8/2` and then `x = 4`.
import { InputError, Unsupported, withinLimits } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { canonical } from "../expr/canonical.ts";
import { isStatement, rationalValue } from "../expr/inspect.ts";
import { contains, dependsOn, freeVariables, isConstant } from "../expr/traverse.ts";
import { type Expr, type RelationOp, setNode } from "../expr/tree.ts";
import { isIndexed, isUnknownCall, ordersOf } from "../expr/unknowns.ts";
import { ARROW, type Clause, clausesOf, continues, type Lead } from "./clauses.ts";
import { isLatex } from "./latex/wrappers.ts";
import { joined } from "./meaning/statements.ts";
import { withoutRemarks } from "./remarks.ts";
import { SI } from "./respell.ts";
import { isTried, type ReadEach, readClauses, related, type Side, type Value } from "./sides.ts";

export type Sign = RelationOp | "≈";

export interface Relation {
  readonly left: Value;
  readonly sign: Sign;
  readonly right: Value;
}

export interface ChainLine {
  readonly kind: "value";
  readonly value: Value;
  /** How the value before it in its chain relates to it. The first has none. */
  readonly sign: Sign | undefined;
  /** Whether its chain opens with a bare expression, and so offers rewritings of that. */
  readonly isRewriting: boolean;
}

export interface StatementLine {
  readonly kind: "statement";
  readonly statement: Expr;
  /** `same` if it carries on the run of the line before. */
  readonly lead: Lead | "same";
  /** Those that it is made of, as they were written. */
  readonly relations: readonly Relation[];
}

export type Line = ChainLine | StatementLine;

/** A run, or a list of clauses that make one statement. */
type Row = readonly Clause<Side>[];

export async function readWorking(blocks: readonly string[], readEach: ReadEach): Promise<Line[]> {
  const written = withoutRemarks(blocks).flatMap((block) => {
    const latex = isLatex(block.replace(new RegExp(ARROW, "g"), "")) || block.includes("&=");
    const text = /^\s*\$[^\d]|\$[\s.,]*$/.test(block) ? block.replace(/(?<!\\)\$/g, " ") : block;
    return clausesOf({ text, start: 0, end: text.length }, latex).map((clause) => {
      if (!clause.signs.includes("≡")) return clause;
      const [start, end] = [at(clause.sides, 0).start, at(clause.sides, -1).end];
      return { ...clause, signs: [], sides: [{ text: text.slice(start, end), start, end }] };
    });
  });
  const rows = apart(rowsOf(await readClauses(written, readEach)));
  for (const [k, row] of rows.entries()) requireRead(row, k + 1);

  const isChain =
    rows.filter((row) => !continues(at(row, 0))).length === 1 || rows.some(opensChain);
  const lines = isChain ? asChain(rows) : asStatements(rows);
  if (lines.length < 2)
    throw new InputError("give at least two lines: a step leads from one to the next");
  const last = at(lines, -1);
  if (last.kind === "value" && !last.sign) {
    throw new InputError(
      `line ${lines.length} is an expression and line 1 is not: give a chain of expressions, or one of equations and inequalities`,
    );
  }
  return lines;
}

/** As `parsed` shows it. */
export function treeOf(line: Line): Expr {
  if (line.kind === "statement") return line.statement;
  const { readings } = line.value;
  return readings.length === 1 ? at(readings, 0) : setNode(readings);
}

function valuesIn(line: Line): Value[] {
  return line.kind === "value"
    ? [line.value]
    : line.relations.flatMap(({ left, right }) => [left, right]);
}

/** `72 km/h` and then `72 m/s`: that the figures agree shows nothing. */
export function changesUnit(...lines: readonly Line[]): boolean {
  const units = lines
    .flatMap(valuesIn)
    .flatMap(({ isNumeral, units = [] }) => (isNumeral ? units : []));
  return (
    new Set(units).size > 1 &&
    lines.every((line) => valuesIn(line).filter(({ units }) => units?.length).length === 1)
  );
}

/** After `t = 30 min` and `v = 60 km/h`, the figures are not those that a formula takes. */
export function doubtOfUnits(lines: readonly Line[]): string | undefined {
  const units = [...new Set(lines.flatMap(valuesIn).flatMap(({ units = [] }) => units))];
  return units.length > 1 && !units.every((unit) => SI.test(unit)) ? CHANGE_OF_UNIT : undefined;
}

const CHANGE_OF_UNIT = "it may be a change of unit, which am_units checks";

/** Why a step between these lines may be misread. Capitals side by side are a product here. */
export function doubtAbout(...lines: readonly Line[]): string | undefined {
  const values = lines.flatMap(valuesIn);
  const units = new Set(values.flatMap(({ units = [] }) => units));
  if (units.size > 1) return CHANGE_OF_UNIT;
  if (values.some(({ readings }) => readings.some((one) => contains(one, isOddRootOfNegative))))
    return "the root of a negative number may be the real one; write cbrt for that";
  return values
    .flatMap(({ doubts = [] }) => doubts)
    .find((doubt) => !isTried(doubt) && !doubt.startsWith("capitals "));
}

function isOddRootOfNegative({ kind, args }: Expr): boolean {
  const isFigures =
    kind === "pow" &&
    args.every((arg) => isConstant(arg) && !contains(arg, (part) => part.kind === "call"));
  const [base, power] = isFigures
    ? args.map((arg) => withinLimits(() => rationalValue(canonical(arg))))
    : [];
  return base?.sign === -1 && !!power && !power.isInteger && power.den % 2n === 1n;
}

const JOINS: readonly Lead[] = ["and", "or", "comma", "words"];

function rowsOf(clauses: readonly Clause<Side>[]): Row[] {
  const rows: Clause<Side>[][] = [];
  for (const clause of clauses) {
    if (rows.length > 0 && JOINS.includes(clause.lead) && !continues(clause))
      at(rows, -1).push(clause);
    else if (rows.length === 0 && continues(clause))
      rows.push([{ ...clause, signs: clause.signs.slice(1) }]);
    else rows.push([clause]);
  }
  return rows;
}

/** A system with nothing after it is a line for each of its equations. */
function apart(rows: readonly Row[]): readonly Row[] {
  const [only, second] = rows;
  if (!only || second || only.some(({ lead }) => lead === "or")) return rows;
  return only.map((clause) => [{ ...clause, lead: "listed" }]);
}

function requireRead(row: Row, line: number): void {
  const error = row.flatMap(({ sides }) => sides).find((side) => side.error)?.error;
  if (!error) return;
  const Kind = error instanceof InputError ? InputError : Unsupported;
  throw new Kind(`line ${line}: ${error.message}`);
}

function isBare([first, second]: Row): boolean {
  return !second && first?.signs.length === 0 && !at(first.sides, 0).readings.some(isStatement);
}

function opensChain(row: Row, k: number, rows: readonly Row[]): boolean {
  const [first, next] = [at(row, 0), rows[k + 1]?.[0]];
  if (isBare(row)) return !next || !continues(next) || !isName(at(first.sides, 0)) || k === 0;
  const isOrder = continues(first) && /[<>]/.test(at(first.signs, 0));
  return isOrder || (next !== undefined && continues(next) && k > 0 && isAside(row, next));
}

/** `u = x^2` before `= ∫ cos(u) du`: the chain that goes on is an earlier one. */
function isAside(row: Row, next: Clause<Side>): boolean {
  const names = row.flatMap(({ sides }) => freeVariables(...at(sides, 0).readings));
  const isUsed = (name: string) =>
    name.startsWith("d_") || at(next.sides, 0).readings.some((side) => dependsOn(side, name));
  return row.every(isNaming) && (row.length > 1 || names.some(isUsed));
}

function isName({ readings: [name] }: Value): boolean {
  if (!name || name.kind === "symbol" || isIndexed(name)) return !!name;
  return isUnknownCall(name) && !ordersOf(name).some(Boolean);
}

function isNaming({ sides, signs }: Clause<Side>): boolean {
  return sides.length === 2 && signs.join() === "=" && isName(at(sides, 0));
}

function mentions(side: Value, label: Value): boolean {
  const name = at(label.readings, 0);
  return side.readings.some((reading) => contains(reading, ({ key }) => key === name.key));
}

function asChain(rows: readonly Row[]): Line[] {
  const lines: Line[] = [];
  let [isOpen, isRewriting] = [false, false];
  for (const [k, row] of rows.entries()) {
    const { sides, signs } = at(row, 0);
    const next = rows[k + 1]?.[0];
    const goesOn = next !== undefined && continues(next);
    const isLast = sides.some((side) => side.readings.some(isStatement));
    const isBeside = isOpen
      ? isNaming(at(row, 0)) && !mentions(at(sides, 1), at(sides, 0))
      : rows.length > 1 && !goesOn && signs.length === 1;
    if (row.length > 1 || isLast || (!continues(at(row, 0)) && isBeside)) {
      lines.push(statementLine(row));
      continue;
    }

    const isLinked: boolean = continues(at(row, 0)) || isOpen;
    const rest = [...sides.slice(1), ...(goesOn ? next.sides : [])];
    const more = rest.length + (goesOn && rows[k + 2] ? 1 : 0);
    const label = at(sides, 0);
    const isLabel =
      !continues(at(row, 0)) && isName(label) && !rest.some((side) => mentions(side, label));
    if (!isOpen) isRewriting = signs.length === 0 && !(isLabel && goesOn);
    const skips = isLabel && more >= 2 && !/[<>!]/.test(signs[0] ?? next?.signs[0] ?? "");

    const before = continues(at(row, 0)) ? signs : [isLinked ? "=" : undefined, ...signs];
    for (const [place, value] of sides.entries()) {
      if (place === 0 && skips) continue;
      const sign = isOpen ? (before[place] as Sign) : undefined;
      lines.push({ kind: "value", value, sign, isRewriting });
      isOpen = true;
    }
  }
  return lines;
}

function asStatements(rows: readonly Row[]): Line[] {
  const runs: Row[] = [];
  for (const row of rows) {
    const [first, ...others] = row;
    const last = runs.at(-1)?.at(-1);
    if (!first || !last || !continues(first)) runs.push(row);
    else {
      const sides = [...last.sides, ...first.sides];
      const merged = { ...last, sides, signs: [...last.signs, ...first.signs] };
      runs.push([...(runs.pop() ?? []).slice(0, -1), merged, ...others]);
    }
  }
  return runs.flatMap((run) => {
    const { sides, signs, lead } = at(run, 0);
    if (run.length > 1 || signs.length < 2 || !signs.every((sign) => sign === "=" || sign === "≈"))
      return [statementLine(run)];
    return signs.map((_, k): Line => {
      const sign = signs.slice(0, k + 1).includes("≈") ? "≈" : "=";
      const line = statementLine([
        { ...at(run, 0), signs: [sign], sides: [at(sides, 0), at(sides, k + 1)] },
      ]);
      return { ...line, lead: k > 0 ? "same" : lead };
    });
  });
}

function relationsIn({ sides, signs }: Clause<Side>): Relation[] {
  return signs.map((sign, k) => ({
    left: at(sides, k),
    sign: sign as Sign,
    right: at(sides, k + 1),
  }));
}

/** `x = 2, x = 3` lists solutions; any other list of relations is a system. */
export function statementLine(row: Row): StatementLine {
  const name = at(at(row, 0).sides, 0);
  const listsSolutions = row.every(
    ({ sides: [left, right], signs }) =>
      isName(name) &&
      /[=≈]/.test(signs[0] ?? "") &&
      signs[0]?.length === 1 &&
      left?.readings[0]?.key === name.readings[0]?.key &&
      right &&
      !mentions(right, name) &&
      (right.readings.every(isConstant) || row.every(({ lead }, k) => k === 0 || lead !== "and")),
  );
  const cases: Clause<Side>[][] = [];
  for (const clause of row) {
    if (cases.length === 0 || clause.lead === "or" || listsSolutions) cases.push([]);
    at(cases, -1).push(clause);
  }

  const statementOf = (clause: Clause<Side>, choice?: number): Expr => {
    if (clause.signs.length === 0) return at(at(clause.sides, 0).readings, 0);
    const links = (k?: number) =>
      relationsIn(clause).map(({ left, sign, right }) =>
        related(left, sign === "≈" ? "=" : sign, right, k),
      );
    return joined("and", links(choice));
  };
  // A `∓` ties the signs of the whole row together.
  const isTied = row.some(({ sides }) => sides.some(({ text }) => /∓|\\mp\b|-\/\+/.test(text)));
  const alternatives = (isTied ? [0, 1] : [undefined]).flatMap((choice) =>
    cases.map((clauses) =>
      joined(
        "and",
        clauses.map((clause) => statementOf(clause, choice)),
      ),
    ),
  );
  const statement = joined("or", alternatives);
  return {
    kind: "statement",
    statement,
    lead: at(row, 0).lead,
    relations: row.flatMap(relationsIn),
  };
}
