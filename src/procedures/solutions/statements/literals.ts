// Statements with their negations pushed inwards, so that only `and` and `or` join relations.
import { at, unique } from "../../../base/lists.ts";
import { infiniteSign, isRelation } from "../../../expr/inspect.ts";
import { and, member, not, OPPOSITE, or } from "../../../expr/logic.ts";
import { freeVariables } from "../../../expr/traverse.ts";
import { type Expr, type LogicExpr, logicNode, relationNode } from "../../../expr/tree.ts";
import { conditionsOf, type Values } from "../../../kernel/index.ts";

/** What the sides need in order to have values. */
export function sideConditions({ args }: Expr, values: Values): Expr[] {
  return args.flatMap((side) => conditionsOf(side, values));
}

export function affirmed(statement: Expr, values: Values): Expr {
  if (statement.kind === "logic") return ofLogic(statement, true, values);
  const asksForValue =
    statement.kind === "member" &&
    (statement.set === "CC" || (statement.set === "RR" && values === "real"));
  return asksForValue ? affirmed(and(...sideConditions(statement, values)), values) : statement;
}

/** A relation fails where the opposite holds, and also where a side has no value. */
export function denied(statement: Expr, values: Values): Expr {
  if (statement.kind === "logic") return ofLogic(statement, false, values);
  if (statement.kind !== "relation") {
    const plain = affirmed(statement, values);
    return plain === statement ? not(statement) : denied(plain, values);
  }

  const [left, right] = statement.args;
  const needsOrder = values === "complex" && !isRelation(statement, "=", "!=");
  const unordered = needsOrder
    ? [left, right].filter((side) => !infiniteSign(side)).map((side) => not(member(side, "RR")))
    : [];
  return or(
    relationNode(left, OPPOSITE[statement.op], right),
    ...sideConditions(statement, values).map((condition) => denied(condition, values)),
    ...unordered,
  );
}

function ofLogic({ op, args }: LogicExpr, holds: boolean, values: Values): Expr {
  const as = (wanted: boolean) => (part: Expr) => (wanted ? affirmed : denied)(part, values);
  const [first, ...rest] = args;
  switch (op) {
    case "not":
      return as(!holds)(first);
    case "and":
    case "or":
      return ((op === "and") === holds ? and : or)(...args.map(as(holds)));
    case "implies":
      return as(holds)(logicNode("or", [not(first), at(rest, 0)]));
    default: {
      const other = rest.length > 1 ? logicNode(op, rest) : at(rest, 0);
      const agree = (op === "iff") === holds;
      return or(and(as(true)(first), as(agree)(other)), and(as(false)(first), as(!agree)(other)));
    }
  }
}

/** The names that stand for whole statements. */
export function propositionsIn(statement: Expr): string[] {
  if (statement.kind === "symbol") return [statement.name];
  return statement.kind === "logic" ? statement.args.flatMap(propositionsIn) : [];
}

/** Groups of statements that have no variable in common. */
export function independentGroups(statements: readonly Expr[]): Expr[][] {
  let groups: Expr[][] = [];
  for (const statement of unique(statements)) {
    const names = freeVariables(statement);
    const isLinked = (group: Expr[]): boolean =>
      freeVariables(...group).some((name) => names.includes(name));
    groups = [
      ...groups.filter((group) => !isLinked(group)),
      [...groups.filter(isLinked).flat(), statement],
    ];
  }
  return groups;
}
