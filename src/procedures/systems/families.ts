// Systems with parameters or free unknowns: each triangular set is solved by formulas, from its
// last link to its first.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { type Bindings, isConstant } from "../../expr/traverse.ts";
import { sym } from "../../expr/tree.ts";
import { decideConstantZero, isFormallyZero, type Poly, type Values } from "../../kernel/index.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { formulasFor } from "./formulas.ts";
import { solveForPoints } from "./points.ts";
import { withGradients } from "./real-zeros.ts";
import { type Row, type Solutions, type System, SystemRing, solved } from "./system.ts";
import { type Triangular, triangularize } from "./triangular.ts";

/** Undefined unless the equations are rational in the unknowns. */
export function solveForFamilies(system: System): Solutions | undefined {
  const { zero, unknowns, domain } = system;
  const ring = new SystemRing(unknowns);
  const fractions = zero.map((equation) => ring.toFraction(equation));
  if (ring.functionAtoms.length > 0) return undefined;

  const polys = fractions.map((fraction) => fraction.num);
  const { sets, assumed } = triangularize(
    domain === "real" ? withGradients(polys, unknowns.length) : polys,
    fractions.map((fraction) => fraction.den),
    ring,
  );
  const confirmed = (values: Bindings): Row => {
    for (const poly of polys) {
      const residual = substitute(ring.toExpr(poly), values);
      if (isFormallyZero(residual) || decideIdenticallyZero(residual)) continue;
      throw new Unsupported("a family of solutions could not be confirmed");
    }
    return unknowns.map((name) => values.get(name) ?? sym(name));
  };
  const rows = sets.flatMap(
    (set) => pointsOf(set, ring, domain) ?? rowsOf(set, ring, domain).map(confirmed),
  );
  return solved(
    { rows, providedNonZero: assumed.map((poly) => ring.toExpr(poly)) },
    "exact decomposition into triangular systems; each row was put back into the equations",
  );
}

function pointsOf(
  { chain, nonZero }: Triangular,
  ring: SystemRing,
  domain: Values,
): readonly Row[] | undefined {
  if (chain.length < ring.unknowns.length) return undefined;
  return solveForPoints({
    zero: chain.map(({ poly }) => ring.toExpr(poly)),
    nonZero: nonZero.map((poly) => ring.toExpr(poly)),
    unknowns: ring.unknowns,
    domain,
  })?.rows;
}

function rowsOf({ chain, nonZero }: Triangular, ring: SystemRing, domain: Values): Bindings[] {
  const vanishesAt = (poly: Poly, values: Bindings): boolean => {
    const value = substitute(ring.toExpr(poly), values);
    return isConstant(value) ? decideConstantZero(value) === true : isFormallyZero(value);
  };

  let partial: Bindings[] = [new Map()];
  for (const link of chain.toReversed()) {
    const formulas = formulasFor(link, ring, domain);
    partial = partial
      .filter((values) => !vanishesAt(link.poly.coefficient(link.variable), values))
      .flatMap((values) =>
        formulas.map((formula) =>
          new Map(values).set(at(ring.unknowns, link.variable), substitute(formula, values)),
        ),
      );
  }
  return partial.filter((values) => !nonZero.some((poly) => vanishesAt(poly, values)));
}
