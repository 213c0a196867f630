// Trees of vectors and matrices, built by hand, and the verdict on two of them.
import { startBudget } from "../../src/base/deadline.ts";
import * as build from "../../src/expr/matrices.ts";
import { type Expr, MINUS_ONE, matrixNode, num, symbolOf } from "../../src/expr/tree.ts";
import { judgeLink } from "../../src/procedures/comparisons/index.ts";
import { finder } from "../../src/solvers/operators/resolve.ts";

type Part = Expr | number;

const tree = (part: Part): Expr => (typeof part === "number" ? num(part) : part);

export const matrix = (name: string): Expr => symbolOf(name, "matrix");
export const vector = (name: string): Expr => symbolOf(name, "vector");
export const times = (...parts: Part[]) => build.times(parts.map(tree));
export const plus = (...parts: Part[]) => build.plus(parts.map(tree));
export const minus = (a: Part, b: Part) => plus(a, times(MINUS_ONE, b));
export const power = (a: Part, b: Part) => build.power(tree(a), tree(b));
export const rows = (...all: Part[][]) => matrixNode(all.flat().map(tree), all[0]?.length ?? 1);

export function judge(left: Expr, right: Expr, ...assume: Expr[]) {
  startBudget(120_000);
  return judgeLink({ left, right, assume }, finder());
}

export function verdict(left: Expr, right: Expr, ...assume: Expr[]): boolean | undefined {
  const judgement = judge(left, right, ...assume);
  if (judgement.kind === "undecided") return undefined;
  const isTrue = ["agree", "identical", "equivalent"].includes(judgement.kind);
  return isTrue && judgement.level === "tested" ? undefined : isTrue;
}
