import { isConstant } from "../expr/traverse.ts";
import { type Expr, relationNode, ZERO } from "../expr/tree.ts";
import type { Factored, Theorem } from "../kernel/index.ts";
import { hiddenConditions } from "../procedures/equality/index.ts";
import { type Factors, toBeFactored } from "../procedures/factoring/index.ts";
import { toText } from "../syntax/print-text.ts";
import { onlyReordered } from "../syntax/reordering.ts";
import { insistAbout, Stated } from "./stated.ts";

export function state({ expression }: { expression: Expr }, theorem: Theorem<Factors>): Stated {
  const { claim } = theorem;
  insistAbout(claim.of, toBeFactored(expression));
  const result =
    expression.kind === "relation" ? relationNode(claim.result, expression.op, ZERO) : claim.result;

  return new Stated([theorem], {
    status: onlyReordered(expression, result) ? "unchanged" : "solved",
    result,
    factors: claim.factors
      .filter(({ factor }) => !isConstant(factor))
      .map(({ factor, power }) => ({
        factor,
        power: Number.isSafeInteger(Number(power)) ? Number(power) : power,
      })),
    conditions: hiddenConditions(expression, result),
    note: noteOn(claim),
  });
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
