// An adaptive method can stride over a brief pulse and never know. So the places where the forcing
// switches or peaks are found beforehand, and steps are made to end on them.
import { ifSupported } from "../base/errors.ts";
import { at, range } from "../base/lists.ts";
import { apply, sin } from "../expr/apply.ts";
import { div, mul, scale, sub } from "../expr/arithmetic.ts";
import { canonical } from "../expr/canonical.ts";
import { isCall } from "../expr/inspect.ts";
import { collect, freeVariables } from "../expr/traverse.ts";
import { type Expr, PI } from "../expr/tree.ts";
import { differentiate } from "../kernel/derivative.ts";
import { compileUnary } from "./compile.ts";
import { brentRoot } from "./roots.ts";
import { evenlySpaced } from "./vectors.ts";

const SCAN = 2000;

/** Expressions that change sign where this node switches, or has a peak or a pole. */
function signalsOf(node: Expr, variable: string): Expr[] {
  if (node.kind === "relation") return [sub(canonical(node.args[0]), canonical(node.args[1]))];
  if (isCall(node, "abs", "sign", "tanh", "sech", "erf", "erfc", "arctan")) return [node.args[0]];
  if (isCall(node, "floor", "ceil", "round")) return [sin(scale(2, mul(PI, node.args[0])))];
  if (isCall(node, "mod")) return [apply("sin", mul(PI, div(node.args[0], at(node.args, 1))))];
  if (isCall(node, "min", "max")) return node.args.slice(1).map((arg) => sub(arg, node.args[0]));
  if (node.kind !== "pow") return [];

  const [base, exponent] = node.args;
  if (exponent.kind === "number" && exponent.value.sign > 0) return [];
  const varying = exponent.kind === "number" ? base : exponent;
  return ifSupported(() => [varying, differentiate(varying, variable)]) ?? [];
}

/** The landmarks of the expressions' parts that depend on the variable alone, in no order. */
export function landmarksOf(
  exprs: readonly Expr[],
  variable: string,
  from: number,
  to: number,
): number[] {
  const isForcing = (part: Expr) => freeVariables(part).join() === variable;
  const signals = exprs
    .flatMap((expr) => collect(expr, isForcing))
    .flatMap((node) => signalsOf(node, variable))
    .filter(isForcing);

  return signals.flatMap((signal) => {
    const f = compileUnary(signal, variable);
    const grid = evenlySpaced(from, to, SCAN);
    const signs = grid.map((t) => Math.sign(f(t)));
    return range(SCAN)
      .filter((k) => signs[k] !== signs[k + 1])
      .flatMap((k) => brentRoot(f, at(grid, k), at(grid, k + 1)) ?? []);
  });
}
