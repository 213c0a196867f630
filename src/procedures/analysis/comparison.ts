// What is measured when an approximation is compared with its reference on a range.

import { InputError } from "../../base/errors.ts";
import { isStatement } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { freeVariables, hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, mulNode, ONE, powNode, sym, TWO } from "../../expr/tree.ts";
import { chooseVariable } from "../../expr/variable.ts";
import type { Encloses, Equal, Theorem } from "../../kernel/index.ts";
import { rawDifference } from "../../kernel/index.ts";
import { landmarkAt } from "./landmarks.ts";
import type { LargestSize } from "./largest-size.ts";
import { realForm } from "./real-form.ts";

export interface Comparison {
  readonly reference: Expr;
  readonly approximation: Expr;
  readonly variable?: string | undefined;
  readonly from: Expr;
  readonly to: Expr;
}

export interface ErrorTheorems {
  readonly absolute: Theorem<LargestSize>;
  readonly relative?: Theorem<LargestSize> | undefined;
  /** Of the integral of the square. */
  readonly squares?: Theorem<Encloses> | undefined;
  readonly none?: Theorem<Equal> | undefined;
}

export function measuresOf({ reference, approximation, variable: named, from, to }: Comparison) {
  const variable = chooseVariable(named, reference, approximation);
  if ([reference, approximation].some(isStatement)) {
    throw new InputError("reference and approximation must be expressions, not statements");
  }
  const others = freeVariables(reference, approximation).filter((name) => name !== variable);
  if (others.length > 0) {
    throw new InputError(`the variable is ${variable}, so put numbers for ${others.join(", ")}`);
  }
  const [first, last] = [landmarkAt(from), landmarkAt(to)];
  if (!first || !last) throw new InputError("from and to must be finite real numbers");
  if (![first, last].every(({ ball }) => Number.isFinite(ball.toNumber()))) {
    throw new InputError("from and to must be below 1e308 in size");
  }
  if (first.ball.overlaps(last.ball)) throw new InputError("from and to must differ");

  const [low, high] = first.ball.isBelow(last.ball) ? [from, to] : [to, from];
  const inRealTerms = (side: Expr) => (hasImaginaryUnit(side) ? realForm(side) : side);
  const [exact, rough] = [inRealTerms(reference), inRealTerms(approximation)];
  const error = rawDifference(exact, rough);
  return {
    variable,
    span: first.ball.hull(last.ball),
    length: last.ball.sub(first.ball, 192).abs(),
    inRange: [relate(sym(variable), ">=", low), relate(sym(variable), "<=", high)],
    error,
    ratio: rawDifference(ONE, mulNode([rough, powNode(exact, MINUS_ONE)])),
    square: powNode(error, TWO),
  };
}
