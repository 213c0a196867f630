// Polynomial inequalities are shown to have no solution by eliminating their monomials as if each
// were a variable (Fourier and Motzkin), rounding wherever all that is left is an integer.
import { checkDeadline } from "../../base/deadline.ts";
import { minBy, uniqueBy } from "../../base/lists.ts";
import { floorDiv, gcdInt } from "../../expr/integers.ts";
import { Poly } from "../../kernel/index.ts";

export interface Row {
  readonly poly: Poly;
  /** It is > 0, and otherwise ≥ 0. */
  readonly isStrict: boolean;
}

type IsWhole = (variable: number) => boolean;

const MOST_ROWS = 500;

export function product(a: Row, b: Row): Row {
  return { poly: a.poly.mul(b.poly), isStrict: a.isStrict && b.isStrict };
}

export function tightened({ poly, isStrict }: Row, isWhole: IsWhole): Row {
  if (poly.isConstant) return { poly, isStrict };
  if (!poly.variables.every(isWhole)) {
    const content = poly.content();
    return { poly: poly.mapCoefficients((c) => c / content), isStrict };
  }
  const step = poly.terms.reduce(
    (all, { coefficient, exponents }) => (exponents.some(Boolean) ? gcdInt(all, coefficient) : all),
    0n,
  );
  const weak = isStrict ? poly.sub(Poly.ONE) : poly;
  const terms = weak.terms.map((term) => ({
    ...term,
    coefficient: floorDiv(term.coefficient, step),
  }));
  return { poly: Poly.fromTerms(terms), isStrict: false };
}

/** False says only that no contradiction was found. */
export function contradict(given: readonly Row[], isWhole: IsWhole): boolean {
  let rows = given.map((row) => tightened(row, isWhole));
  while (rows.length > 0) {
    checkDeadline();
    if (rows.some(({ poly, isStrict }) => poly.isConstant && poly.sign < Number(isStrict)))
      return true;
    rows = uniqueBy(rows, ({ poly, isStrict }) => poly.key + isStrict);

    const columns = new Map<
      string,
      { above: [Row, bigint][]; below: [Row, bigint][]; rank: number }
    >();
    for (const row of rows) {
      for (const { coefficient, exponents } of row.poly.terms) {
        if (!exponents.some(Boolean)) continue;
        // Integers that stand alone go last, since rounding tells most about them.
        const isLinear = exponents.reduce((a, b) => a + b) === 1;
        const rank = Number(isLinear && isWhole(exponents.indexOf(1)));
        const column = columns.get(exponents.join()) ?? { above: [], below: [], rank };
        columns.set(exponents.join(), column);
        (coefficient > 0n ? column.above : column.below).push([row, coefficient]);
      }
    }
    const column = minBy(columns.values(), ({ above, below, rank }) => {
      const isExact = [above, below].some((side) => side.every(([, c]) => c * c === 1n));
      const made = above.length * below.length;
      return made && made + MOST_ROWS * rank * (isExact ? 1 : 2);
    });
    if (!column || rows.length + column.above.length * column.below.length > MOST_ROWS)
      return false;

    const gone = new Set([...column.above, ...column.below].map(([row]) => row));
    const sums = column.above.flatMap(([a, p]) =>
      column.below.map(([b, q]) =>
        tightened(
          { poly: a.poly.scale(-q).add(b.poly.scale(p)), isStrict: a.isStrict || b.isStrict },
          isWhole,
        ),
      ),
    );
    rows = [...rows.filter((row) => !gone.has(row)), ...sums];
  }
  return false;
}
