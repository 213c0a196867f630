import type { Expr } from "../../expr/tree.ts";
import type { Question } from "../../procedures/systems/problem.ts";
import { systemSolutions } from "./methods.ts";

export function solveSystem(question: Question) {
  const evidence = systemSolutions(question);
  const { rows, boxes, complete } = evidence.claim;
  const decimals = boxes.map((box) => box.map((ball) => ball.toNumber().toPrecision(15)));
  const all: (readonly (Expr | string)[])[] = [...rows.map(({ row }) => row), ...decimals];
  return { rows: all, complete, evidence };
}
