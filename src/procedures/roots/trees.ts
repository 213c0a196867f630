import { at, range } from "../../base/lists.ts";
import { nodeCount } from "../../expr/traverse.ts";
import { binderNode, type Expr, num } from "../../expr/tree.ts";
import type { Poly, RealAlgebraic } from "../../kernel/index.ts";
import { rootofNode } from "../../kernel/index.ts";
import { closedForms } from "./radicals.ts";

const MOST_NODES = 60;
/** Placing the formulas' values means finding every complex root, which is slow beyond this degree. */
const HIGHEST_FORMULA_DEGREE = 128;

/**
 * Every root of a primitive irreducible polynomial in variable 0, in the order of `rootof`: by a
 * formula where one is short, else as a `rootof` in the variable named.
 */
export function treesOfRoots(minimal: Poly, name = "x"): Expr[] {
  const forms = minimal.totalDegree <= HIGHEST_FORMULA_DEGREE ? closedForms(minimal) : undefined;
  const [body] = rootofNode(minimal, 0, name).args as [Expr];
  return range(minimal.totalDegree).map((index) => {
    const form = forms?.[index];
    return form && nodeCount(form) <= MOST_NODES
      ? form
      : binderNode("rootof", name, [body, num(index + 1)]);
  });
}

export function realRootToExpr(root: RealAlgebraic, name = "x"): Expr {
  return at(treesOfRoots(root.minimal, name), root.index);
}
