// An unknown that occurs once is found by undoing, from the outside in, whatever was done to it.
// Each step keeps every real branch, so the candidates are complete.
import { at, sum } from "../../base/lists.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { compile, compileStatement } from "../../numeric/compile.ts";
import { INVERSES } from "../../procedures/solutions/index.ts";

const LEVEL = sym("y");

/** The preimages of a value; for a periodic function, those in the period around zero. */
function preimagesBy(name: FunctionName) {
  const inverse = INVERSES[name];
  if (!inverse) return undefined;
  const isReached = compileStatement(inverse.range(LEVEL), [LEVEL.name]);
  const period = inverse.period && compile(inverse.period, [])([]);
  const centred = (x: number) => (period && x > period / 2 ? x - period : x);
  const branches = inverse.arguments(LEVEL).map((branch) => compile(branch, [LEVEL.name]));

  return (y: number): number[] => {
    // Rounding may push a sine just past 1.
    const level = !isReached([y]) && Math.abs(Math.abs(y) - 1) < 1e-14 ? Math.sign(y) : y;
    return isReached([level]) ? branches.map((branch) => centred(branch([level]))) : [];
  };
}

function basesOf(power: number, exponent: number): number[] {
  const size = Math.abs(power) ** (1 / exponent);
  if (Math.abs(exponent) % 2 === 1) return [Math.sign(power) * size];
  if (power < 0) return [];
  return exponent % 2 === 0 ? [size, -size] : [size];
}

/** What the one part of `expr` that holds the unknown must be for `expr` to equal a target. */
function undoing(expr: Expr, place: number, others: number[]) {
  if (expr.kind === "add") return (y: number) => [y - sum(others)];
  if (expr.kind === "mul") {
    const factor = others.reduce((a, b) => a * b);
    return factor === 0 ? undefined : (y: number) => [y / factor];
  }
  if (expr.kind === "pow") {
    const other = at(others, 0);
    if (place === 0) return other === 0 ? undefined : (y: number) => basesOf(y, other);
    return other > 0 && other !== 1 ? (y: number) => [Math.log(y) / Math.log(other)] : undefined;
  }
  return expr.kind === "call" && others.length === 0 ? preimagesBy(expr.name) : undefined;
}

/** The zeros of `residual`, or undefined if they cannot be found this way. */
export function invert(residual: Expr, unknown: string, evaluate: (part: Expr) => number) {
  let [expr, targets] = [residual, [0]];

  while (expr.kind !== "symbol") {
    const { args } = expr;
    const places = args.flatMap((arg, k) => (dependsOn(arg, unknown) ? [k] : []));
    if (places.length !== 1) return undefined;

    const place = at(places, 0);
    const undo = undoing(expr, place, args.filter((_, k) => k !== place).map(evaluate));
    if (!undo) return undefined;
    [expr, targets] = [at(args, place), targets.flatMap(undo).filter(Number.isFinite)];
  }
  return targets;
}
