// Sets as statements: a set is what it says of a new variable.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isOperation } from "../../expr/operations.ts";
import { asSet, membership } from "../../expr/sets.ts";
import { collect, contains, isConstant, mapArgs } from "../../expr/traverse.ts";
import {
  type Expr,
  FALSE,
  logicNode,
  relationNode,
  sym,
  TRUE,
  tupleNode,
} from "../../expr/tree.ts";
import { examine } from "../../kernel/index.ts";

export function hasSets(expr: Expr): boolean {
  return contains(expr, (part) => part.sort === "set" || isOperation(part, "in", "subset"));
}

export function isList(expr: Expr): boolean {
  return expr.kind === "tuple" || (expr.kind === "matrix" && expr.columns === 1);
}

/** The names of sets whose members are not given. */
export function setNamesIn(...trees: readonly Expr[]): string[] {
  const symbols = trees.flatMap((tree) => collect(tree, (part) => part.kind === "symbol"));
  return [...new Set(symbols.flatMap(({ name, sort }) => (sort === "set" ? name : [])))].sort();
}

/** How many numbers make one of its members: 2 for a set of pairs. */
export function arityOf(...sets: readonly Expr[]): number {
  const members = sets
    .flatMap((set) => collect(set, ({ kind }) => kind === "set"))
    .flatMap(({ args }) => args);
  if (members.some((member) => member.sort !== "scalar" && !isList(member)))
    throw new Unsupported("the members of a set are numbers or tuples of numbers");
  const [arity = 1, other] = new Set(members.map((own) => (isList(own) ? own.args.length : 1)));
  if (other) throw new Unsupported("the members of these sets are of different lengths");
  return arity;
}

export function elementOf(names: readonly string[]): Expr {
  return names.length > 1 ? tupleNode(names.map(sym)) : sym(at(names, 0));
}

/** That the element is in the set. To be in a set that has only a name is a proposition of that name. */
export function statementOf(element: Expr, set: Expr): Expr {
  const plain = (part: Expr): Expr => {
    if (isOperation(part, "in")) {
      const [member, name = member] = part.args;
      if (name.kind === "symbol" && member.key === element.key) return sym(name.name);
      throw new Unsupported("it is not known what is in one of the sets");
    }
    if (part.kind !== "relation" || !part.args.some(isList))
      return part.kind === "logic" ? mapArgs(part, plain) : part;
    if (part.op !== "=") throw new Unsupported("a tuple is in no interval");
    const [{ args: first }, { args: second }] = part.args;
    if (!part.args.every(isList) || first.length !== second.length) return FALSE;
    return logicNode(
      "and",
      first.map((own, k) => relationNode(own, "=", at(second, k))),
    );
  };
  const statement = plain(membership(element, withIntervals(set)));
  // A name alone would pass for a number.
  return statement.kind === "symbol" ? logicNode("and", [statement, TRUE]) : statement;
}

function withIntervals(set: Expr): Expr {
  const isCombined = isOperation(set, "union", "intersection", "difference");
  return isCombined ? mapArgs(set, withIntervals) : (asSet(set) ?? set);
}

/** What an equation or an inclusion between sets says of every element. */
export function ofEveryElement(statement: Expr, element: Expr): Expr | undefined {
  const isEquation = statement.kind === "relation" && statement.op === "=" && hasSets(statement);
  if (!isEquation && !isOperation(statement, "subset")) return undefined;
  const [a, b] = statement.args.map(asSet);
  const sides = a && b && [statementOf(element, a), statementOf(element, b)];
  return sides && logicNode(isEquation ? "iff" : "implies", sides);
}

/** Whether it has a member such as sqrt(-1), or all of CC, which a real variable would miss. */
export function mayBeComplex(tree: Expr): boolean {
  const isUnreal = (own: Expr) => isConstant(own) && examine(own).real !== "everywhere";
  return contains(
    tree,
    (part) =>
      (part.kind === "member" && part.set === "CC") ||
      (part.kind === "set" &&
        part.args.flatMap((own) => (isList(own) ? own.args : own)).some(isUnreal)),
  );
}
