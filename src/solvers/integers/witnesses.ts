// Values to try for the variable of an `exists`.

import { at, unique } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, div, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import type { OperationExpr } from "../../expr/operations.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, freeVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import { boundaries, integerNames } from "../../procedures/integers/index.ts";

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
