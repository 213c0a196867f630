// Identities with gcd and lcm are for the prover of claims about integers.
import { at } from "../../base/lists.ts";
import { add, neg, pow, scale } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { member } from "../../expr/logic.ts";
import { collect, freeVariables } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { Facts, prove, rawDifference, type ZeroGoal } from "../../kernel/index.ts";
import { type Goal, hasDivisors, Reasoner, withValue } from "../integers/index.ts";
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
  return byParity({ claim, given: premises.filter(isReal) }, facts).every((part) =>
    reasoner.show(part),
  );
}

/** With (−1)^n in it, the claim for even n and for odd n. */
function byParity(goal: Goal, facts: Facts): Goal[] {
  const [n] = collect(goal.claim, (part) => part.kind === "pow").flatMap(({ args }) =>
    same(canonical(args[0]), MINUS_ONE) && args[1].kind === "symbol" ? args[1] : [],
  );
  if (!n || !facts.isInteger(n)) return [goal];
  return [ZERO, ONE].map((rest) => {
    const signed = replacePart(canonical(goal.claim), pow(MINUS_ONE, n), pow(MINUS_ONE, rest));
    const { claim, given } = withValue({ ...goal, claim: signed }, n.name, add(scale(2, n), rest));
    return { claim, given: [...given, member(n, "ZZ")] };
  });
}
