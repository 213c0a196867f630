// A table of numbers, given as columns or pasted as CSV, TSV or Markdown.
import Papa from "papaparse";
import { InputError, ifValid } from "../base/errors.ts";
import { at, minBy, range, sum } from "../base/lists.ts";
import type { Unit } from "./units/quantity.ts";
import { readQuantity, readUnit } from "./units/read.ts";

export type TableText = string | Readonly<Record<string, string | readonly (number | null)[]>>;

export interface Column {
  readonly name: string;
  readonly unit: string;
  /** The unit that it was written in, if the cells have been taken from that to SI. */
  readonly written?: Unit | undefined;
  /** A missing cell keeps its place, so that rows stay together. */
  readonly cells: readonly (number | undefined)[];
}

export interface Table {
  readonly columns: readonly Column[];
  /** The columns of words. */
  readonly labels: readonly { readonly name: string; readonly cells: readonly string[] }[];
  /** What was left out. */
  readonly remarks: readonly string[];
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The last is in no text, and so gives one column. */
const DELIMITERS = ["\t", ";", "|", ",", " ", "\u001f"];
const NUMERAL = /^[-+]?(?:\d[\d.,' ]*|[.,]\d+)(?:e[-+]?\d+)?$/i;
const CURRENCY = /(?<=^-?)\p{Sc} ?(?=[\d.])/u;
const MISSING = /^(?:|n\/?a|#n\/a|nan|null|none|-+|\.|\?)$/i;
const NO_DATA = /^(?:#(?!n\/a)|sep=.?$|```)|^[-:|+ ]+$/i;
const WITH_UNIT = /^([-+]?[\d.,]*\d(?:e[-+]?\d+)?) ?([\p{L}%°].*)$/iu;
export const TOTALS = /^(?:(?:grand |sub)?totals?|sum|mean|average|avg)\b/i;
const SURELY_SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum|mean|median|variance|st(?:d|andard)?\.? ?dev\w*|std|sem)(?!\p{L}| \p{L})/iu;
const AFTER_SUMMARY = /^(?:min|max|minimum|maximum|range|count|n|se|s\.?d\.?)$/i;

export function readTable(data: TableText): Table {
  if (typeof data === "string") return readPasted(data);
  const columns = Object.entries(data).map(([name, cells]): Column => {
    if (typeof cells !== "string")
      return { name, unit: "", cells: cells.map((x) => x ?? undefined) };
    const { components, si } = readQuantity(cells);
    return {
      name,
      unit: si,
      written: components[0]?.written,
      cells: components.map(({ value }) => value),
    };
  });
  return { columns, labels: [], remarks: [] };
}

function rowsOf(text: string, delimiter: string): Row[] {
  return Papa.parse<string[]>(text, { delimiter }).data.flatMap((parsed, k) => {
    const all = parsed.map((cell) =>
      cell.normalize("NFKC").trim().replace(/^[−–]/, "-").replace(CURRENCY, ""),
    );
    const cells = delimiter === " " ? all.filter(Boolean) : all;
    const isEmpty = cells.every((cell) => !cell) || NO_DATA.test(cells.join(""));
    return isEmpty ? [] : { line: k + 1, cells };
  });
}

const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;

const isUnit = (text: string): boolean => Boolean(text && ifValid(() => readUnit(text)));

/** `1.25 kg` as its number and its unit. Any other cell has none. */
function splitUnit(cell: string): [figure: string, unit: string] {
  const [, figure = "", unit = ""] = (!NUMERAL.test(cell) && WITH_UNIT.exec(cell)) || [];
  return isUnit(unit) ? [figure, unit] : [cell, ""];
}

/** A row of units under a full row of names joins it. */
function headerOf(last: Row | undefined, before: Row | undefined): Row | undefined {
  if (!last || !before || widthOf(before) < Math.max(2, widthOf(last))) return last;
  const units = last.cells.map((cell) => cell.replace(/^[([](.*)[)\]]$/, "$1"));
  if (!units.every((unit) => !unit || isUnit(unit))) return last;
  const cells = before.cells.map((name, k) =>
    units[k] && !/[)\]]$/.test(name) ? `${name} (${units[k]})` : name,
  );
  return { ...before, cells };
}

/** The row before the first that holds a number names the columns; any above it are titles. */
function layoutBy(text: string, delimiter: string) {
  const rows = rowsOf(text, delimiter);
  const start = rows.findIndex(
    ({ cells }, k) =>
      cells.some((cell) => NUMERAL.test(cell)) ||
      (k > 0 && cells.every((cell) => splitUnit(cell)[1])),
  );
  const [header, body] = [headerOf(rows[start - 1], rows[start - 2]), rows.slice(start)];
  // A first figure that cannot be read, such as <0.5, is no heading.
  if (start < 0 || !header?.cells.some((cell) => /\p{L}/u.test(cell))) return undefined;
  const fits = (row: Row) =>
    delimiter === " " ? widthOf(row) === widthOf(header) : widthOf(row) <= widthOf(header);
  return body.every(fits) ? { header, body, delimiter } : undefined;
}

/** Numbers alone, down a column or along one line, are a column named x. */
function withNameIfBare(text: string): string {
  const list = text.trim().replace(/^\[(.*)\]$/, "$1");
  // A comma with no space after it may be part of a number, but not both of those in 1,2,3.
  const hasBareCommas = /,.*,/.test(list) && !/\s|,\d{3}(?!\d)/.test(list);
  const cells = list.includes("\n")
    ? text.split("\n")
    : list.split(hasBareCommas ? "," : /[,;]?\s+/);
  const isBare = cells.every((cell) => /^\s*(?:[-+]?[\d.]+(?:e[-+]?\d+)?)?\s*$/i.test(cell));
  return isBare ? ["x", ...cells].join("\n") : text;
}

/** Lines such as `Group A: 5.1, 4.9, 5.3` are a column each. */
function withListsUpright(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const lists = lines.flatMap((line) => {
    const [, name = "", list = ""] = /^\s*(\p{L}[^:=\t]*)[:=] *\[?(.*?)\]?\s*$/u.exec(line) ?? [];
    const cells = list.split(/[,;]?\s+/);
    return cells.length > 1 && cells.every((cell) => NUMERAL.test(cell)) ? [[name, ...cells]] : [];
  });
  if (lists.length < lines.length) return text;
  const longest = Math.max(...lists.map(({ length }) => length));
  return range(longest)
    .map((k) => lists.map((list) => list[k] ?? "").join("\t"))
    .join("\n");
}

function readPasted(pasted: string): Table {
  const plain = pasted.replace(/\r\n?/g, "\n");
  const text = withNameIfBare(withListsUpright(plain));
  const layouts = DELIMITERS.flatMap((delimiter) => layoutBy(text, delimiter) ?? []);
  const layout = minBy(layouts, ({ header, delimiter }) =>
    delimiter === " " ? -1.5 : -widthOf(header),
  );
  if (!layout) {
    throw new InputError(
      "data is not a table: give a row of names and then rows of numbers, none longer than the names",
    );
  }

  const { header, delimiter } = layout;
  const point = decimalMark(layout.body, delimiter);
  const summaries = summariesIn(layout.body, point);
  const body = layout.body.filter((row) => !summaries.has(row));
  const remarks = [...summaries].map(
    ({ line }) => `line ${line} sums up the others, and was left out`,
  );

  const [columns, labels]: [Column[], Table["labels"][number][]] = [[], []];
  for (const [k, heading] of header.cells.entries()) {
    const written = body.map(({ cells }) => cells[k] ?? "");
    const parts = written.map(splitUnit);
    const [, name = heading, unit = parts.find(([, own]) => own)?.[1] ?? ""] =
      /^(.+?)\s*[([](.+)[)\]]$/.exec(heading) ?? [];
    // Only a unit that every cell shares is one: 1A and 2B are labels.
    const texts = parts.every(([figure, own]) => own === unit || MISSING.test(figure))
      ? parts.map(([figure]) => figure)
      : written;
    if (texts.every((cell) => MISSING.test(cell))) continue;
    if (!heading) remarks.push(`column ${k + 1} has no name, and was left out`);
    else if (!texts.some((cell) => NUMERAL.test(cell)))
      labels.push({ name: heading, cells: texts });
    else
      columns.push({
        name,
        unit,
        cells: texts.map((cell, j) => numberIn(cell, point, at(body, j).line)),
      });
  }
  return { columns, labels, remarks };
}

/** A row named "Average" or "Total hip" may be a category, so its figures decide. */
function summariesIn(rows: readonly Row[], point: "." | ","): Set<Row> {
  const labelOf = ({ cells }: Row) => cells.find(Boolean) ?? "";
  const data = rows.filter((row) => ![TOTALS, SURELY_SUMMARY].some((is) => is.test(labelOf(row))));
  const figuresAt = (k: number, among: readonly Row[]) =>
    among.flatMap(({ cells, line }) => {
      const [figure] = splitUnit(cells[k] ?? "");
      return NUMERAL.test(figure) ? (numberIn(figure, point, line) ?? []) : [];
    });
  const sumsUp = (row: Row) =>
    row.cells.every((cell, k) => {
      const above = figuresAt(
        k,
        data.filter(({ line }) => line < row.line),
      );
      const total = sum(above);
      const rounding = 0.51 * 10 ** -(/\d*/.exec(cell.split(point)[1] ?? "")?.[0].length ?? 0);
      return figuresAt(k, [row]).every((figure) =>
        [total, total / above.length].some(
          (x) => above.length > 1 && Math.abs(x - figure) <= rounding,
        ),
      );
    });

  const found = new Set<Row>();
  for (const row of rows) {
    const label = labelOf(row);
    const isSummary =
      SURELY_SUMMARY.test(label) ||
      (TOTALS.test(label) && sumsUp(row)) ||
      (AFTER_SUMMARY.test(label) && found.size > 0);
    if (isSummary) found.add(row);
  }
  return found;
}

/** Whichever mark some number shows to be the decimal one. */
function decimalMark(body: readonly Row[], delimiter: string): "." | "," {
  const numerals = body.flatMap(({ line, cells }) =>
    cells
      .map((cell) => splitUnit(cell)[0])
      .filter((cell) => NUMERAL.test(cell))
      .map((cell) => ({ line, cell })),
  );
  const grouped = (mark: string) => new RegExp(`^[-+]?[1-9]\\d{0,2}(?:\\${mark}\\d{3})+$`);
  const shows = (mark: string, other: string): boolean =>
    numerals.some(
      ({ cell }) =>
        cell.split(other).length > 2 ||
        (cell.lastIndexOf(mark) > cell.lastIndexOf(other) && !grouped(mark).test(cell)),
    );
  if (shows(".", ",")) return ".";
  if (shows(",", ".")) return ",";

  const doubtful = numerals.find(({ cell }) => cell.includes(","));
  if (!doubtful || delimiter === ";") return doubtful ? "," : ".";
  throw new InputError(
    `line ${doubtful.line}: the comma of ${doubtful.cell} may mark thousands or decimals; write it with a point, or with no comma`,
  );
}

function numberIn(cell: string, point: "." | ",", line: number): number | undefined {
  if (MISSING.test(cell)) return undefined;
  const separators = new RegExp(`[${point === "." ? "," : "."}' ](?=\\d{3}(?!\\d))`, "g");
  const digits = cell.replace(separators, "");
  const value =
    NUMERAL.test(cell) && !digits.includes(point === "." ? "," : ".")
      ? Number(digits.replace(",", "."))
      : Number.NaN;
  if (Number.isFinite(value)) return value;
  throw new InputError(
    `line ${line}: ${JSON.stringify(cell.slice(0, 40))} is not a number like the others in its column`,
  );
}
