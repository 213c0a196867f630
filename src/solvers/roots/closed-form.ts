// Exact trees for the roots of polynomials: radicals where they are short, else `rootof`.
import type { Expr } from "../../expr/tree.ts";
import type { Poly } from "../../kernel/index.ts";
import { factor, inFirstVariable, RealAlgebraic } from "../../kernel/index.ts";
import { treesOfRoots } from "../../procedures/roots/index.ts";

export interface ExactRoot {
  /** Exactly the root; real in every part if the root is real. */
  readonly value: Expr;
  readonly isReal: boolean;
  readonly multiplicity: number;
  /** Irreducible, in variable 0. The root is `complexRoots(minimal)[index]`. */
  readonly minimal: Poly;
  readonly index: number;
}

/**
 * The distinct roots of a non-zero polynomial in one variable: the real ones upwards, then the
 * others, factor by factor. `name` is the variable inside any `rootof`.
 */
export function exactRoots(poly: Poly, name = "x"): ExactRoot[] {
  const real: (ExactRoot & { place: RealAlgebraic })[] = [];
  const others: ExactRoot[] = [];
  for (const { factor: minimal, power } of factor(inFirstVariable(poly)).factors) {
    const places = RealAlgebraic.rootsOfIrreducible(minimal);
    for (const [index, value] of treesOfRoots(minimal, name).entries()) {
      const place = places[index];
      const root = { value, isReal: !!place, multiplicity: power, minimal, index };
      if (place) real.push({ ...root, place });
      else others.push(root);
    }
  }
  return [...real.sort((a, b) => a.place.compare(b.place)), ...others];
}
