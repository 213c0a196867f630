// Eigenvalues exactly where a matrix is small, else in floating point.
import { mul, neg, pow } from "../../expr/arithmetic.ts";
import { isZero, termsOf } from "../../expr/inspect.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { addNode, type Expr, MINUS_ONE, mulNode, sym } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import {
  type Eigenvalues,
  provedEigenvalues,
  type Question,
  readPencil,
} from "../../procedures/matrices/eigenvalues.ts";
import { exactOrFloating, type Outcome, solved, toDoubles } from "./doubles.ts";
import { floatingSpectrum } from "./floating-spectrum.ts";
import { readable } from "./readable.ts";

export { inOrder } from "../../procedures/matrices/roots.ts";

const LARGEST_EXACT = { values: 32, vectors: 16 };

export function eigenvaluesOf(question: Question): Promise<Outcome<Theorem<Eigenvalues>>> {
  const [a, b] = readPencil(question);
  const { vectors = false } = question;
  return exactOrFloating<Outcome<Theorem<Eigenvalues>>>(
    a,
    vectors ? LARGEST_EXACT.vectors : LARGEST_EXACT.values,
    () => ({ proof: provedEigenvalues(question) }),
    (methods, rows) => {
      const weights = b && toDoubles(b);
      const found = b && !weights ? undefined : methods.eigenpairs(rows, weights);
      return solved(found && floatingSpectrum(found, vectors));
    },
  );
}

export function inFallingPowers(coefficients: readonly Expr[], name: string): Expr {
  const terms = coefficients.map((coefficient, k) => {
    const isNegative = k > 0 && coefficient.kind === "add" && leadsWithMinus(coefficient);
    if (!isNegative) return mul(readable(coefficient), pow(sym(name), k));
    return mulNode([MINUS_ONE, readable(neg(coefficient)), pow(sym(name), k)]);
  });
  return addNode(
    terms
      .reverse()
      .flatMap(termsOf)
      .filter((term) => !isZero(term)),
  );
}
