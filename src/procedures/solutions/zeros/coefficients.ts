// Questions about what is free of the unknown. A constant is decided exactly. With parameters, the
// usual case is taken, and what that assumes is written down.
import { Unsupported } from "../../../base/errors.ts";
import { member, relate } from "../../../expr/logic.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { type Expr, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import {
  decideConstantZero,
  isFormallyZero,
  Suppositions,
  type Values,
} from "../../../kernel/index.ts";

export class Coefficients extends Suppositions {
  /** Set where there are some. `turns` stands for any integer, in the angles that share a sine. */
  readonly parameters: { readonly turns: SymbolExpr } | undefined;

  constructor(given: readonly Expr[] = [], values: Values = "real", turns?: SymbolExpr) {
    super(turns ? [...given, member(turns, "ZZ")] : given, values);
    this.parameters = turns && { turns };
  }

  /** Of a tidy tree. */
  isZero(expr: Expr): boolean {
    if (expr.kind === "number") return expr.value.isZero;
    if (isConstant(expr)) return settled(decideConstantZero(expr));
    if (isFormallyZero(expr)) return true;
    return !this.assume(relate(expr, "!=", ZERO));
  }

  /** Undefined where it depends on the parameters. */
  override decide(statement: Expr): boolean | undefined {
    return isConstant(statement)
      ? settled(super.decide(statement))
      : this.parameters && super.decide(statement);
  }

  mayHold(statement: Expr): boolean {
    return this.decide(statement) !== false;
  }

  /** Whether the statement holds in the usual case, which from now on it is taken to. */
  assume(statement: Expr): boolean {
    const known = this.decide(statement);
    if (known === undefined) this.suppose(statement);
    return known !== false;
  }
}

function settled(verdict: boolean | undefined): boolean {
  if (verdict === undefined) throw new Unsupported("the sign of a constant could not be decided");
  return verdict;
}
