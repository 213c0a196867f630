// Identities beyond the normal form. Each method rewrites the claim by known formulas, and the kernel
// proves what is left.
import { ifSupported } from "../../base/errors.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { contains } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem, ZeroGoal } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Vanishes } from "../equality/index.ts";
import { byAngleSum } from "./angle-sums.ts";
import { byBranches } from "./branches.ts";
import { byFormulas } from "./formulas.ts";
import { withLogarithmsApart } from "./logarithms.ts";

const { proved } = trust("identities");

const METHODS: readonly [holds: (goal: ZeroGoal) => boolean, method: string][] = [
  [byFormulas, "after the functional equations of its functions, the difference reduces to zero"],
  [withLogarithmsApart, "the logarithms cancel in exact arithmetic, and so do the other terms"],
  [byAngleSum, "the sides agree up to whole turns, and are less than one turn apart"],
  [byBranches, "in moduli and arguments, the difference reduces to zero on every branch"],
];

/** The methods rest on every part having a value wherever the whole has. */
const hidesParts = (part: Expr): boolean =>
  ["piecewise", "binder", "application"].includes(part.kind) || infiniteSign(part) !== 0;

export function byIdentities(goal: ZeroGoal): Theorem<Vanishes> | undefined {
  if (contains(goal.expr, hidesParts)) return undefined;
  const [, method] = METHODS.find(([holds]) => ifSupported(() => holds(goal))) ?? [];
  if (!method) return undefined;
  return proved({ kind: "vanishes", goal }, { over: goal.variables, provided: goal.given, method });
}
