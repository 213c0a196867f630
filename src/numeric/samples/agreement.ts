// When samples that agree may be called a test. They may not if some piece may have been missed, if
// a term was too small to be seen, or if it is only constants whose digits agree.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isCall, termsOf } from "../../expr/inspect.ts";
import {
  type Bindings,
  contains,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { NormalForm, ZeroGoal } from "../../kernel/index.ts";
import { enclose, NO_VARIABLES, Ring } from "../../kernel/index.ts";

const FEWEST_POINTS = 8;
/** A term is seen where it is this many bits above the rounding error of the sum. */
const MARGIN_BITS = 80;

export type Doubt = "constants" | "pieces" | "few points" | "small term";

export function doubtAbout(
  { expr, given }: ZeroGoal,
  form: NormalForm | undefined,
  agreeing: readonly Bindings[],
  bits: number,
): Doubt | undefined {
  if (agreeing.length === 0 || !form) return "few points";
  const { tower, value } = form;
  const atoms = value.num.variables.map((variable) => tower.ring.atom(variable));
  if (atoms.some(isConstant) && atoms.every((atom) => atom.kind === "symbol" || isConstant(atom)))
    return "constants";
  if (agreeing.length < FEWEST_POINTS) return "few points";
  if (mayHideAPiece(expr, form) || given.some(hasEquation)) return "pieces";

  const sum = tower.toExpr(value.num);
  const ballOf = (part: Expr, point: Bindings) => {
    const constant = ifSupported(() => replaceVariables(part, point));
    return constant && enclose(constant, NO_VARIABLES, bits).ball;
  };
  const noise = agreeing.map((point) => ballOf(sum, point));
  const isSeen = (term: Expr): boolean =>
    agreeing.some((point, k) => {
      const [size, error] = [ballOf(term, point), noise[k]];
      return (
        size &&
        error?.isFinite &&
        !size.hasZero &&
        (error.isZero || size.top > error.top + MARGIN_BITS)
      );
    });
  return termsOf(sum).every(isSeen) ? undefined : "small term";
}

/** Samples meet an equation only by luck, and so not on each branch of its solutions. */
function hasEquation(premise: Expr): boolean {
  return contains(premise, (part) => part.kind === "relation" && part.op === "=");
}

/** Sign tables visit every piece only when each is cut out by a rational function of one variable. */
function mayHideAPiece(expr: Expr, { tower }: NormalForm): boolean {
  const jumps = (part: Expr): boolean =>
    !isConstant(part) &&
    (part.kind === "piecewise" || isCall(part, "floor", "ceil", "round", "mod", "gcd", "lcm"));
  if (
    contains(expr, jumps) ||
    tower.ring.atoms.some((atom) => isCall(atom, "abs", "sign") && !tower.undecided.length)
  ) {
    return true;
  }
  const names = freeVariables(...tower.undecided);
  if (names.length === 0) return false;
  const ring = new Ring([sym(at(names, 0))]);
  for (const quantity of tower.undecided) ring.toFraction(quantity);
  return ring.atoms.length > 1;
}
