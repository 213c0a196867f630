// Answers of special forms, respelt so that their values can be compared.
import { splitOutside } from "../../base/brackets.ts";
import { at, range } from "../../base/lists.ts";
import { gcdInt } from "../../expr/integers.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { readEach } from "../../syntax/read.ts";
import { isMoment } from "./moments.ts";

export const MATRIX = /^\\begin\{[pb]matrix\}((?:(?!\\end).)*)\\end\{[pb]matrix\}$/s;
export const AXIS = /\\(?:mathbf|hat|vec)\{([ijk])\}/;
const CONSTANTS = /(?<![\\a-z])(?:[ABCKc](?:_\{?\d\}?)?)(?!os|ot|sc)/g;
export const ARBITRARY_CONSTANT = /\s*\+\s*[CKc]$/;

export function isUnreduced(ratio: string): boolean {
  const [a = "1", b = "1"] = ratio.split(":");
  return isMoment(ratio) && gcdInt(BigInt(a), BigInt(b)) > 1n;
}

/** A matrix as the tuple of its width and its entries. */
export function asRows(matrix: string): string {
  const rows = splitOutside(MATRIX.exec(matrix)?.[1] ?? "", /\\\\/);
  const entries = rows.flatMap((row) => splitOutside(row, /&/));
  return `(${[entries.length / rows.length, ...entries].join(", ")})`;
}

/** A general solution with the reference's names for its constants, in either order. */
export function withConstantsOf(reference: string, solution: string): string[] {
  const [ours = [], theirs = []] = [reference, solution].map((text) => [
    ...new Set(text.match(CONSTANTS)),
  ]);
  if (ours.length !== theirs.length || !/e\^|sin|cos/.test(reference)) return [solution];
  return [ours, ours.toReversed()].map((names) =>
    solution.replace(CONSTANTS, (name) => at(names, theirs.indexOf(name))),
  );
}

/** `2:4:6`, with each term divided by the first. */
export function asShares(ratio: string): string {
  const [first, ...terms] = ratio.split(":");
  return `(${terms.map((term) => `\\frac{${term}}{${first}}`).join(", ")})`;
}

/** What is zero if two antiderivatives agree. With several variables, they must be the same. */
export function slopeOfGap(left: string, right: string): string {
  const gap = [left, right].map((text) => `(${text.replace(ARBITRARY_CONSTANT, "")})`).join(" - ");
  const [read] = readEach([{ text: gap }]).sides;
  const [name = "x", ...others] = read && !(read instanceof Error) ? freeVariables(read.expr) : [];
  return others.length > 0 ? gap : `\\frac{d}{d${name}}(${gap})`;
}

/** A vector in brackets, or in terms of i, j and k. */
export function asColumn(vector: string, size: number): string {
  const column = (entries: readonly unknown[]) =>
    `\\begin{pmatrix}${entries.join("\\\\")}\\end{pmatrix}`;
  return vector
    .replace(/^\((.*,.*)\)$/, (_, inside) => column(splitOutside(inside, /,/)))
    .replace(new RegExp(AXIS, "g"), (_, axis) =>
      column(range(size).map((k) => Number("ijk"[k] === axis))),
    );
}
