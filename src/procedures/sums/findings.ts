// What can be said of a sum or a product without a closed form: that it is empty, that it
// diverges, or where its value lies.

import { Unsupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { add, exp, reciprocal, sub } from "../../expr/arithmetic.ts";
import { infiniteSign, integerValue } from "../../expr/inspect.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { dummy, type Expr, mulNode, ONE, ZERO } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/index.ts";
import { encloseReal } from "../../kernel/index.ts";
import { inLowestTerms } from "../series/index.ts";
import { convergenceOfSeries } from "./convergence.ts";
import { encloseSum, type Terms } from "./enclosure.ts";
import type { Range } from "./range.ts";

export type Operation = "sum" | "product";

export type Finding = { readonly method: string } & (
  | { readonly kind: "value"; readonly value: Expr }
  | { readonly kind: "enclosed"; readonly ball: Ball }
  | { readonly kind: "diverges" | "undefined"; readonly to?: Expr | undefined }
);

/** Factors before these may be negative. */
const FIRST_FACTORS = 32n;
/** A ball with fewer good bits says too little. */
const LEAST_ACCURACY = 5;

/** Of an infinite range in which every term has a value. Undefined if it converges. */
export function divergenceOf(operation: Operation, term: Expr, range: Range): Finding | undefined {
  const { index, parameters } = range;
  const series = operation === "sum" ? term : ln(term);
  const { converges, to, method } = convergenceOfSeries(series, index.name, parameters);
  if (converges) return undefined;
  if (operation === "sum") return { kind: "diverges", to, method };

  if (!to) throw new Unsupported("the sum of its logarithms could not be followed");
  if (infiniteSign(to) < 0) {
    return { kind: "value", value: ZERO, method: "the sum of its logarithms diverges to -inf" };
  }
  range.requireValues(reciprocal(term));
  return { kind: "diverges", method: "the sum of its logarithms diverges to inf" };
}

/** A finite bound on the tail is itself the proof that it converges. */
export function enclosureOf(
  operation: Operation,
  term: Expr,
  range: Range,
  digits: number,
): Finding | undefined {
  const [first, last] = [integerValue(range.from), integerValue(range.to)];
  if (first === undefined || (last === undefined && !range.isInfinite)) return undefined;
  if (freeVariables(term).some((name) => name !== range.index.name)) return undefined;
  const terms = { term, index: range.index, first, last };

  const ball =
    operation === "sum" ? encloseSum(terms, digits) : encloseProduct(terms, range, digits);
  if (!ball || ball.accuracy < LEAST_ACCURACY) return undefined;
  const method = "the first terms in ball arithmetic, and a rigorous bound on the rest";
  return { kind: "enclosed", ball, method };
}

function encloseProduct(factors: Terms, range: Range, digits: number): Ball | undefined {
  const { term, first, last } = factors;
  const start =
    last !== undefined && last < first + FIRST_FACTORS ? last + 1n : first + FIRST_FACTORS;
  const log = ln(add(ONE, inLowestTerms(sub(term, ONE))));
  const tail = encloseSum({ ...factors, term: log, first: start }, digits);
  if (!tail) return undefined;

  const product = mulNode([...range.values(term, first, start), exp(dummy("tail"))]);
  const { real, ball } = encloseReal(
    product,
    new Map([[dummy("tail").name, tail]]),
    4 * digits + 64,
  );
  return real === "everywhere" ? ball : undefined;
}
