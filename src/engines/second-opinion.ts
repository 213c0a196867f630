// Values by mathjs, which shares no arithmetic with the kernel: decimals where a tree is real, and
// complex doubles where it holds i.
import {
  absDependencies,
  addDependencies,
  atanDependencies,
  bignumberDependencies,
  compileDependencies,
  cosDependencies,
  coshDependencies,
  create,
  divideDependencies,
  eDependencies,
  evaluateDependencies,
  expDependencies,
  iDependencies,
  logDependencies,
  multiplyDependencies,
  piDependencies,
  powDependencies,
  sinDependencies,
  sinhDependencies,
  tanDependencies,
  tanhDependencies,
  unaryMinusDependencies,
} from "mathjs";
import { freeVariables, hasImaginaryUnit } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { renamed } from "./task.ts";
import { COMMON_FUNCTIONS, writeFor } from "./text.ts";

const FACTORIES = Object.assign(
  {},
  absDependencies,
  addDependencies,
  multiplyDependencies,
  powDependencies,
  expDependencies,
  logDependencies,
  sinDependencies,
  cosDependencies,
  tanDependencies,
  sinhDependencies,
  coshDependencies,
  tanhDependencies,
  atanDependencies,
  divideDependencies,
  unaryMinusDependencies,
  piDependencies,
  eDependencies,
  iDependencies,
  compileDependencies,
  evaluateDependencies,
  bignumberDependencies,
);

const DIGITS = 120;
const TOLERANCES = { BigNumber: 1e-60, number: 1e-12 };
const SAMPLES = ["0.7", "-1.3", "2.9"];

const FUNCTIONS = { ...COMMON_FUNCTIONS, arctan: "atan" };

/** Whether a tree is next to zero at a few points of both signs. */
export function vanishesByMathjs(tree: Expr): boolean {
  const { expr } = renamed({ operation: "simplify", expr: tree }).task;
  const number = hasImaginaryUnit(expr) ? "number" : "BigNumber";
  const math = create(FACTORIES, { number, precision: DIGITS });
  const size = math.compile(`abs(${writeFor(FUNCTIONS, expr)})`);

  return SAMPLES.every((_, shift) => {
    const point = freeVariables(expr).map(
      (name, k) => [name, math.evaluate(`${SAMPLES[(k + shift) % SAMPLES.length]}`)] as const,
    );
    return Number(size.evaluate(new Map(point))) < TOLERANCES[number];
  });
}
