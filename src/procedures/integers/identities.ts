// Two expressions with gcd or lcm in them, compared by the methods for claims about integers.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, neg, pow, scale } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { member } from "../../expr/logic.ts";
import { collect, contains, freeVariables } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import {
  conditionsOf,
  Facts,
  prove,
  rawDifference,
  type Theorem,
  type ZeroGoal,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Vanishes } from "../equality/index.ts";
import { hasDivisors } from "./divisors.ts";
import { type Goal, usable, withValue } from "./goal.ts";
import { Reasoner } from "./reasoner.ts";

const { proved } = trust("integers");

const METHOD = "by Euclid's algorithm, and by the power of each prime in both sides";

const hidesParts = ({ kind }: Expr): boolean =>
  ["piecewise", "binder", "application"].includes(kind);

export function byDivisors(goal: ZeroGoal): Theorem<Vanishes> | undefined {
  const applies = hasDivisors(goal.expr) && !contains(goal.expr, hidesParts);
  if (!applies || !ifSupported(() => holds(goal))) return undefined;
  const grounds = { over: goal.variables, provided: goal.given, method: METHOD };
  return proved({ kind: "vanishes", goal }, grounds);
}

function holds(goal: ZeroGoal): boolean {
  const { expr, variables, values } = goal;
  if (expr.kind !== "add" || expr.args.length !== 2) return false;
  const premises = usable([...goal.given, ...conditionsOf(expr, values)]).filter(
    (premise) => !contains(premise, hidesParts),
  );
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
