// Questions about what is free of the unknown. A constant is decided exactly. With parameters, the
// usual case is taken, and what that assumes is written down.
import { Unsupported } from "../../../base/errors.ts";
import { relate } from "../../../expr/logic.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { type Expr, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import type { Facts, Values } from "../../../kernel/index.ts";
import { decideConstant, decideConstantZero, isFormallyZero } from "../../../kernel/index.ts";

export interface Parameters {
  readonly facts: Facts;
  /** Stands for any integer, in the angles that share a sine. */
  readonly turns: SymbolExpr;
}

export class Coefficients {
  /** What the candidates found so far rest on. */
  readonly assumed: Expr[] = [];
  readonly values: Values;
  readonly parameters: Parameters | undefined;

  constructor(values: Values = "real", parameters?: Parameters) {
    this.values = values;
    this.parameters = parameters;
  }

  /** Of a tidy tree. */
  isZero(expr: Expr): boolean {
    if (expr.kind === "number") return expr.value.isZero;
    if (isConstant(expr)) return settled(decideConstantZero(expr));
    if (isFormallyZero(expr)) return true;
    return !this.assume(relate(expr, "!=", ZERO));
  }

  /** Undefined where it depends on the parameters. */
  decide(statement: Expr): boolean | undefined {
    if (isConstant(statement)) return settled(decideConstant(statement, this.values));
    return this.parameters?.facts.decide(statement);
  }

  mayHold(statement: Expr): boolean {
    return this.decide(statement) !== false;
  }

  /** Whether the statement holds in the usual case, which from now on it is taken to. */
  assume(statement: Expr): boolean {
    const known = this.decide(statement);
    if (known === undefined) this.assumed.push(statement);
    return known !== false;
  }
}

function settled(verdict: boolean | undefined): boolean {
  if (verdict === undefined) throw new Unsupported("the sign of a constant could not be decided");
  return verdict;
}
