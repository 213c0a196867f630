// A matrix that is given as one text: in MATLAB's, NumPy's or LaTeX's way, or as lines of numbers.

import { splitOutside } from "../base/brackets.ts";
import { range } from "../base/lists.ts";

const LARGEST_IDENTITY = 99;

/** Without commas, a space parts two entries unless it is beside an operator: `1 -2`, but `1 - 2`. */
export function entriesOf(row: string): string[] {
  const separated = splitOutside(row, /[,&]/);
  if (separated.length > 1) return separated;
  return splitOutside(row.replace(/\s+([-+])\s+|\s*([*/^])\s*/g, "$1$2"), /\s/);
}

function diagonal(entries: readonly string[]): string[][] {
  return entries.map((entry, row) => entries.map((_, column) => (row === column ? entry : "0")));
}

/** Undefined unless the text is plainly one. */
export function gridOf(given: string): string[][] | undefined {
  const text = given
    .trim()
    .replace(/^\w+\s*=\s*|^\$+|\$+$/g, "")
    .replace(/^(?:np|sp|sympy)\./, "");
  const [, call, inside = ""] = /^(\w+)\((.*)\)$/s.exec(text) ?? [];
  if (call === "diag") return diagonal(entriesOf(inside.replace(/^\[(.*)\]$/s, "$1")));
  if (call === "eye" || call === "identity")
    return Number(inside) <= LARGEST_IDENTITY
      ? diagonal(range(Number(inside)).map(() => "1"))
      : undefined;
  if (call) return /^(?:array|[Mm]atrix)$/.test(call) ? gridOf(inside) : undefined;

  const [, , table] = /^\\begin\{([pbv]?matrix)\}(.*)\\end\{\1\}$/s.exec(text) ?? [];
  if (table) return splitOutside(table, /\\\\/).map((row) => splitOutside(row, /&/));

  const [, bracketed] = /^[[{](.*)[\]}]$/s.exec(text) ?? [];
  if (bracketed === undefined && !/[;\n]|^-?[\d.]+$/.test(text)) return undefined;
  const body = bracketed ?? text;
  const rows = /^\s*[[{]/.test(body)
    ? splitOutside(body, /[,;\s]/).map((row) => row.replace(/^[[{](.*)[\]}]$/s, "$1"))
    : splitOutside(body, /[;\n]/);
  return rows.map(entriesOf);
}
