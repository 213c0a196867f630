import { Unsupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { callNode, type Expr } from "../../expr/tree.ts";
import { rawDifference, signOfConstant } from "../../kernel/index.ts";
import { conditionsToConjugate } from "./factorizations.ts";
import { Field } from "./field.ts";
import { type Grid, widthOf } from "./grid.ts";
import { conjugateTranspose, times } from "./products.ts";
import { Spectrum } from "./spectrum.ts";

/** Of a matrix of constants, largest first and with repeats: the eigenvalues of AᴴA or AAᴴ, whichever is smaller. */
export function squaredSingularValues(matrix: Grid<Expr>): Expr[] {
  const [field, a] = Field.over([matrix]);
  conditionsToConjugate(field);
  const mirror = conjugateTranspose(field, a);
  const gram = a.length < widthOf(a) ? times(field, a, mirror) : times(field, mirror, a);

  const { roots } = new Spectrum(field.toExprs(gram)).eigenvalues();
  return roots
    .toSorted((x, y) => compareDistinct(y.value, x.value))
    .flatMap(({ value, multiplicity }) => range(multiplicity).map(() => value));
}

function compareDistinct(first: Expr, second: Expr): number {
  // A real root may be written with complex parts.
  const sign = signOfConstant(callNode("re", [rawDifference(first, second)]));
  if (sign) return sign;
  throw new Unsupported("two singular values could not be told apart");
}
