// Identities with gcd and lcm are for the prover of claims about integers.
import { at } from "../../base/lists.ts";
import { neg } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode, sym } from "../../expr/tree.ts";
import { Facts, prove, rawDifference, type ZeroGoal } from "../../kernel/index.ts";
import { hasDivisors, Reasoner } from "../integers/index.ts";
import { premisesOf } from "./premises.ts";

export function byDivisors(goal: ZeroGoal): boolean {
  const { expr, variables, values } = goal;
  if (!hasDivisors(expr) || expr.kind !== "add" || expr.args.length !== 2) return false;
  const premises = premisesOf(goal);
  const facts = new Facts({ given: premises, variables, values });
  const isReal = (tree: Expr): boolean =>
    values === "real" || (tree.kind === "logic" ? tree.args.every(isReal) : isRealAtom(tree));
  const isRealAtom = ({ args }: Expr): boolean => args.every((arg) => facts.isReal(arg));
  if (!isReal(expr) || !freeVariables(expr).every((name) => facts.isReal(sym(name)))) return false;

  const reasoner = new Reasoner(({ claim, given }) =>
    claim.kind === "relation" &&
    claim.op === "=" &&
    prove({ expr: rawDifference(...claim.args), given, variables: "real", values: "real" })
      ? []
      : undefined,
  );
  const claim = relationNode(at(expr.args, 0), "=", neg(canonical(at(expr.args, 1))));
  return !!reasoner.show({ claim, given: premises.filter(isReal) });
}
