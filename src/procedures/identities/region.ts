// The points at which a formula has to hold. Where a claim is meromorphic in some variables, it is
// enough to prove it on a dense set, so these may be taken to miss every pole that they move.
import { mul, sub } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { integerValue, isCall, termsOf } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, I, type RelationOp, ZERO } from "../../expr/tree.ts";
import { decideConstantZero, expand, Facts, type Values } from "../../kernel/index.ts";

/** Of one argument, with no cut, and real on the real line. */
export const MEROMORPHIC: readonly FunctionName[] = [
  ...(["sin", "cos", "tan", "cot", "sec", "csc"] as const),
  ...(["sinh", "cosh", "tanh", "coth", "sech", "csch"] as const),
  ...(["gamma", "factorial", "digamma", "zeta"] as const),
  ...(["erf", "erfc", "erfi", "Si", "Shi", "fresnels", "fresnelc"] as const),
];

export function isMeromorphicIn(expr: Expr, name: string): boolean {
  if (expr.kind === "symbol" || !dependsOn(expr, name)) return true;
  const [first = ZERO, second = ZERO] = expr.args;
  const allows =
    expr.kind === "add" ||
    expr.kind === "mul" ||
    (expr.kind === "pow" && (integerValue(second) !== undefined || isNonZeroConstant(first))) ||
    isCall(expr, ...MEROMORPHIC) ||
    (isCall(expr, "polygamma") && !dependsOn(first, name)) ||
    (isCall(expr, "binomial") && !dependsOn(second, name));
  return allows && expr.args.every((arg) => isMeromorphicIn(arg, name));
}

const isNonZeroConstant = (expr: Expr): boolean =>
  isConstant(expr) && decideConstantZero(expr) === false;

export class Region {
  /** The premises that say nothing of the moving variables. */
  readonly given: readonly Expr[];
  readonly facts: Facts;
  readonly #moving: readonly string[];

  constructor(premises: readonly Expr[], variables: Values, moving: readonly string[]) {
    this.#moving = moving;
    this.given = premises.filter((premise) =>
      freeVariables(premise).every((name) => !moving.includes(name)),
    );
    this.facts = new Facts({ given: this.given, variables, values: "complex" });
  }

  has(left: Expr, op: RelationOp, right: Expr): boolean {
    return this.facts.decide(relate(left, op, right)) === true;
  }

  /** It takes any one value only on a thin set. */
  moves(expr: Expr): boolean {
    return this.#moving.some((name) => {
      const line = lineIn(expand(expr), name);
      return !!line && isNonZeroConstant(line.slope);
    });
  }

  isNonZero(expr: Expr): boolean {
    if (isConstant(expr)) return isNonZeroConstant(expr);
    const forms = [expr, mul(I, expr)].map((form) => expand(form));
    return this.moves(expr) || forms.some((form) => this.facts.isNonZero(form));
  }

  isNoInteger(expr: Expr): boolean {
    const offset = termsOf(expr).find((term) => term.kind === "number");
    const isOffset = !!offset && !offset.value.isInteger && this.facts.isInteger(sub(expr, offset));
    return isOffset || this.moves(expr);
  }

  /** It is none of 0, −1, −2, ... */
  missesPoles(expr: Expr): boolean {
    return this.isNoInteger(expr) || this.has(expr, ">", ZERO);
  }
}
