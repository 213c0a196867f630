// Exact trees for the roots of polynomials: radicals where they are short, else `rootof`.
import { at, range } from "../../base/lists.ts";
import { nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { factor } from "../../kernel/factor/factor.ts";
import type { Poly } from "../../kernel/poly/poly.ts";
import { closedForms } from "../../kernel/roots/radicals.ts";
import { RealAlgebraic } from "../../kernel/roots/real.ts";
import { inFirstVariable, rootofNode } from "../../kernel/roots/rootof.ts";

export interface ExactRoot {
  /** Exactly the root; real in every part if the root is real. */
  readonly value: Expr;
  readonly isReal: boolean;
  readonly multiplicity: number;
  /** Irreducible, in variable 0. The root is `complexRoots(minimal)[index]`. */
  readonly minimal: Poly;
  readonly index: number;
}

const MOST_NODES = 60;
/** Placing the formulas' values means finding every complex root, which is slow beyond this degree. */
const HIGHEST_DEGREE = 128;

/**
 * The distinct roots of a non-zero polynomial in one variable: the real ones upwards, then the
 * others, factor by factor. `name` is the variable inside any `rootof`.
 */
export function exactRoots(poly: Poly, name = "x"): ExactRoot[] {
  const real: (ExactRoot & { place: RealAlgebraic })[] = [];
  const others: ExactRoot[] = [];
  for (const { factor: minimal, power } of factor(inFirstVariable(poly)).factors) {
    const places = RealAlgebraic.rootsOfIrreducible(minimal);
    for (const [index, value] of rootsOfIrreducible(minimal, name).entries()) {
      const place = places[index];
      const root = { value, isReal: !!place, multiplicity: power, minimal, index };
      if (place) real.push({ ...root, place });
      else others.push(root);
    }
  }
  return [...real.sort((a, b) => a.place.compare(b.place)), ...others];
}

/** Every root of a primitive irreducible polynomial in variable 0, in the order of `rootof`. */
export function rootsOfIrreducible(minimal: Poly, name = "x"): Expr[] {
  const forms = minimal.totalDegree <= HIGHEST_DEGREE ? closedForms(minimal) : undefined;
  return range(minimal.totalDegree).map((index) => {
    const form = forms?.[index];
    return form && nodeCount(form) <= MOST_NODES ? form : rootofNode(minimal, index, name);
  });
}

export function realRootToExpr(root: RealAlgebraic, name = "x"): Expr {
  if (root.minimal.totalDegree <= HIGHEST_DEGREE)
    return at(rootsOfIrreducible(root.minimal, name), root.index);
  return root.toExpr(name);
}
