// Quantifiers that can be put in plainer words, and values to try for one that cannot.
import { at, unique } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { lineIn } from "../../expr/linear.ts";
import { and, conjunctsOf, not, OPPOSITE } from "../../expr/logic.ts";
import { hasObjects, isOperation, type OperationExpr, operation } from "../../expr/operations.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, freeVariables, mapArgs, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";
import { integerNames } from "./goal.ts";

export const isQuantified = (part: Expr): part is OperationExpr<"forall" | "exists"> =>
  isOperation(part, "forall", "exists");

/** The range and the claim of an `exists`, with a value for its variable. */
export function instance({ head, args }: OperationExpr, value: Expr): Expr {
  return replaceVariables(and(...args), new Map([[head.bound ?? "", value]]));
}

/** Its opposite, with the denial moved inside the quantifiers. Undefined if a part may lack a value. */
export function denialOf(statement: Expr): Expr | undefined {
  if (isQuantified(statement)) {
    const [range, claim] = [statement.args[0], at(statement.args, 1)];
    const isTotal =
      isQuantified(claim) || (!hasObjects(claim) && realConditions(claim).length === 0);
    const denied = isTotal && !hasObjects(range) && denialOf(claim);
    const name = statement.head.name === "forall" ? "exists" : "forall";
    return denied ? operation(name, "statement", [range, denied], statement.head.bound) : undefined;
  }
  if (hasObjects(statement)) return undefined;
  if (statement.kind === "relation")
    return relationNode(statement.args[0], OPPOSITE[statement.op], statement.args[1]);
  return statement.kind === "logic" && realConditions(statement).length > 0
    ? undefined
    : not(statement);
}

/** Where each relation that is linear in the variable has equal sides. */
function boundaries(relations: readonly Expr[], name: string) {
  return relations.flatMap((part) => {
    if (part.kind !== "relation" || hasObjects(part)) return [];
    const line = lineIn(sub(canonical(part.args[0]), canonical(part.args[1])), name);
    return line
      ? { op: part.op, slope: line.slope, root: neg(div(line.intercept, line.slope)) }
      : [];
  });
}

/** There is a k with 2*k = n and more, just if that holds of n/2. */
export function withoutForced(expr: Expr): Expr {
  if (expr.kind !== "logic" && !isQuantified(expr)) return expr;
  const node = mapArgs(expr, withoutForced);
  if (
    !isOperation(node, "exists") ||
    node.args.some((part) => hasObjects(part) || realConditions(part).length > 0)
  )
    return node;
  const forced = boundaries(node.args.flatMap(conjunctsOf), node.head.bound ?? "").find(
    ({ op, slope }) => op === "=" && slope.kind === "number",
  );
  return forced ? instance(node, forced.root) : node;
}

export function witnessesFor(node: OperationExpr<"exists">): Expr[] {
  const name = node.head.bound ?? "";
  const roots = boundaries(
    collect(at(node.args, 1), ({ kind }) => kind === "relation"),
    name,
  ).map(({ root }) => root);
  const isWhole = integerNames(conjunctsOf(node.args[0])).includes(name);
  const near = roots.flatMap((root) => {
    const [below, above] = isWhole ? [apply("floor", root), apply("ceil", root)] : [root, root];
    return [
      add(below, ONE),
      sub(above, ONE),
      root,
      below,
      above,
      div(root, num(2)),
      add(apply("abs", below), ONE),
    ];
  });
  const between = roots.length > 1 ? [div(add(at(roots, 0), at(roots, 1)), num(2))] : [];
  const names = freeVariables(node).map(sym);
  const free = names.flatMap((one) => [one, add(apply("abs", one), ONE)]);
  const limits = names.flatMap((one) => forTolerance(one, node, isWhole));
  return unique([...between, ...near, ZERO, ONE, ...free, ...limits]);
}

/** What the definition of a limit asks for: a δ that is small beside ε, or an N that is large. */
function forTolerance(epsilon: Expr, node: Expr, isWhole: boolean): Expr[] {
  const sizes = collect(node, ({ kind }) => kind === "number").flatMap((one) =>
    one.kind === "number" && one.value.abs().compare(Rational.ONE) > 0 ? one.value.abs() : [],
  );
  const shares = [ONE, ...[...sizes, Rational.of(100)].map((size) => num(size))].map((size) =>
    div(epsilon, size),
  );
  const large = [...shares, ...shares.map((share) => pow(share, 2))].map((share) =>
    add(isWhole ? apply("ceil", reciprocal(share)) : reciprocal(share), ONE),
  );
  return isWhole
    ? large
    : [...shares, ...shares.map((share) => apply("min", ONE, share)), ...large];
}
