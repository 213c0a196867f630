// Other ways to write some real relations, with a solution exactly when they have one.
import { withinLimits } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { isCall, isRelation, same } from "../../../expr/inspect.ts";
import { and, relate } from "../../../expr/logic.ts";
import { freeVariables, isConstant, mapArgs } from "../../../expr/traverse.ts";
import { addNode, type Expr, relationNode, ZERO } from "../../../expr/tree.ts";
import { differenceOf, factorExpression, rawDifference } from "../../../kernel/index.ts";

/** That each factor may be zero, if there is more than one or it is repeated. */
export function zerosOfFactors(difference: Expr): Expr[] | undefined {
  const factors = (withinLimits(() => factorExpression(difference).factors) ?? []).filter(
    ({ power }) => power > 0n,
  );
  const splits = factors.length > 1 || factors.some(({ power }) => power > 1n);
  return splits ? factors.map(({ factor }) => relate(factor, "=", ZERO)) : undefined;
}

/** One absolute value, as its two cases. */
export function withBarsOpened(statements: readonly Expr[]): Expr[] | undefined {
  const bars = certainParts(statements).find((part) => isCall(part, "abs"));
  if (!bars) return undefined;
  const u = at(bars.args, 0);
  const where = (op: ">=" | "<", value: Expr): Expr =>
    and(
      relationNode(u, op, ZERO),
      ...statements.map((statement) => swapped(statement, bars, value)),
    );
  return [where(">=", u), where("<", rawDifference(ZERO, u))];
}

/**
 * An inequality a > b is the equation a = b + s for some s > 0, and that can be solved. There is one
 * such form for each inequality; those that bound a lone variable come first.
 */
export function withSlack(statements: readonly Expr[], slack: Expr): Expr[] {
  const bounds = ({ args }: Expr): number => Number(args.some(({ kind }) => kind === "symbol"));
  return statements
    .filter((statement) => isRelation(statement, "<", "<=", ">", ">="))
    .filter((inequality) => freeVariables(inequality).length > 1 && differenceOf(inequality))
    .sort((a, b) => bounds(b) - bounds(a))
    .map((inequality) => {
      const [left, right] = inequality.args;
      const equation =
        right.kind === "symbol" && left.kind !== "symbol"
          ? relationNode(rawDifference(left, slack), "=", right)
          : relationNode(left, "=", addNode([right, slack]));
      const rest = statements.filter((statement) => statement !== inequality);
      return and(...rest, equation, relationNode(slack, inequality.op, ZERO));
    });
}

/** The varying parts that are real wherever the relations hold: none from inside a piece or a binder. */
function certainParts(statements: readonly Expr[]): Expr[] {
  const partsOf = (expr: Expr): Expr[] =>
    expr.kind === "piecewise" || expr.kind === "binder" || isConstant(expr)
      ? []
      : [...expr.args.flatMap(partsOf), expr];
  return statements.filter(({ kind }) => kind === "relation").flatMap(partsOf);
}

/** Without tidying, and not inside a binder, whose variable may be another. */
function swapped(expr: Expr, part: Expr, value: Expr): Expr {
  if (same(expr, part)) return value;
  return expr.kind === "binder" ? expr : mapArgs(expr, (arg) => swapped(arg, part, value));
}
