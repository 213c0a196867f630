import { InputError } from "../../base/errors.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, relationNode, ZERO } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { type Factored, factorExpression } from "../../kernel/factor/expression.ts";
import { hiddenConditions } from "../../procedures/equality/conditions.ts";
import { toText } from "../../syntax/print-text.ts";
import { onlyReordered } from "../../syntax/reordering.ts";

export interface Factoring {
  readonly result: Expr;
  readonly factors: readonly { readonly factor: Expr; readonly power: number | bigint }[];
  readonly changed: boolean;
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
  readonly note: string | undefined;
}

/** Of a relation, the difference of the sides is factored. */
export function factorize(parsed: Expr): Factoring {
  const isRelation = parsed.kind === "relation";
  if (isStatement(parsed) && !isRelation) {
    throw new InputError("only an expression, or one equation or inequality, can be factored");
  }
  const factored = factorExpression(
    isRelation ? sub(canonical(parsed.args[0]), canonical(parsed.args[1])) : parsed,
  );
  const result = isRelation ? relationNode(factored.result, parsed.op, ZERO) : factored.result;
  const factors = factored.factors
    .filter(({ factor }) => !isConstant(factor))
    .map(({ factor, power }) => ({
      factor,
      power: Number.isSafeInteger(Number(power)) ? Number(power) : power,
    }));

  return {
    result,
    factors,
    changed: !onlyReordered(parsed, result),
    conditions: hiddenConditions(parsed, result),
    evidence: factored.evidence,
    note: noteOn(factored),
  };
}

function noteOn({ result, factors, atoms }: Factored): string | undefined {
  if (result.kind === "number") return "a number; am_number_theory factors integers into primes";
  const opaque = atoms.filter((atom) => atom.kind !== "symbol").map(toText);
  if (opaque.length > 0) {
    return `irreducible here means over the rationals, with each of these as an independent variable: ${opaque.join(", ")}`;
  }
  const [only, second] = factors;
  return only?.power === 1n && !second && only.factor.key === result.key
    ? "irreducible over the rationals"
    : undefined;
}
