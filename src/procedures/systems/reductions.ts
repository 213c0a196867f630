// Steps that turn a system with function atoms into simpler ones. None loses a solution; any may
// gain some, so what is found in the end must be put back into the original.

import { ifSupported } from "../../base/errors.ts";
import { at, minBy, partition, range } from "../../base/lists.ts";
import { cos, sin } from "../../expr/apply.ts";
import { add, pow, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isCall, isExp, isPositiveNumber, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { dependsOn, freshName, nodeCount } from "../../expr/traverse.ts";
import { type Expr, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Fraction, factorExpression, Ring } from "../../kernel/index.ts";
import { solveLinear } from "./linear.ts";
import { solveForPoints } from "./points.ts";
import { holdsUnknown, type System, SystemRing } from "./system.ts";

export interface Case {
  readonly zero: readonly Expr[];
  /** An unknown that the equations no longer hold, with its value in terms of the others. */
  readonly solved?: { readonly name: string; readonly value: Expr };
}

/** Where the parameters meet `provided`, each solution is one of some case. */
export interface Reduction {
  readonly cases: readonly Case[];
  readonly provided: readonly Expr[];
  readonly lemma?: Theorem;
}

export function nonZero(expr: Expr): Expr {
  return relationNode(expr, "!=", ZERO);
}

export function withValue(zero: readonly Expr[], name: string, value: Expr): Case {
  return {
    zero: zero.map((equation) => substitute(equation, name, value)),
    solved: { name, value },
  };
}

/** Solves one equation for an unknown in which it is linear. `general` allows a coefficient with unknowns. */
export function bySubstitution(
  { zero, unknowns }: System,
  general: boolean,
): Reduction | undefined {
  const ring = new SystemRing(unknowns);
  const choices = zero.flatMap((equation) => {
    const { num: poly } = ring.toFraction(equation);
    return ring.unknownsOf(poly).flatMap((variable) => {
      const name = at(unknowns, variable);
      const isHidden = poly.variables.some(
        (other) => other !== variable && dependsOn(ring.atom(other), name),
      );
      if (isHidden || poly.degree(variable) > 1) return [];
      const [rest, slope] = [poly.coefficient(variable, 0), poly.coefficient(variable, 1)];
      if (holdsUnknown(ring.toExpr(slope), unknowns) ? !general : ring.vanishes(slope)) return [];
      return { equation, name, rest, slope, value: ring.toExpr(Fraction.of(rest.neg(), slope)) };
    });
  });
  const best = minBy(choices, ({ value }) => nodeCount(value));
  if (!best) return undefined;

  const others = zero.filter((equation) => equation !== best.equation);
  const regular = withValue(others, best.name, best.value);
  const slope = ring.toExpr(best.slope);
  if (!holdsUnknown(slope, unknowns)) return { cases: [regular], provided: [nonZero(slope)] };
  return {
    cases: [regular, { zero: [slope, ring.toExpr(best.rest), ...others] }],
    provided: [],
  };
}

/** A product is zero where one of its factors is. */
export function byFactors({ zero, unknowns }: System): Reduction | undefined {
  for (const [k, equation] of zero.entries()) {
    const factors = factorExpression(equation).factors.flatMap(({ factor, power }) =>
      power > 0n ? factor : [],
    );
    const [varying, fixed] = partition(factors, (factor) => holdsUnknown(factor, unknowns));
    if (varying.length < 2) continue;
    const ring = new SystemRing(unknowns);
    if (fixed.some((factor) => ring.vanishes(ring.toFraction(factor).num))) continue;
    return {
      cases: varying.map((factor) => ({ zero: zero.with(k, factor) })),
      provided: fixed.map(nonZero),
    };
  }
  return undefined;
}

/** Takes the function atoms for the unknowns, where that leaves each of them finitely many values. */
export function byAtoms({ zero, unknowns, domain }: System): Reduction | undefined {
  const ring = new Ring();
  const read = (equation: Expr) =>
    ring.toFraction(equation, (atom) => splitExponential(atom, ring)).num;
  const polys = zero.map(read);
  const isUnknown = (atom: Expr): boolean => holdsUnknown(atom, unknowns);
  const atoms = ring.atoms.filter(isUnknown);
  if (polys.every(({ variables }) => variables.filter((k) => isUnknown(ring.atom(k))).length < 2))
    return undefined;

  const names = range(atoms.length).map((k) => freshName(`atom_${k}`, ...zero));
  const renamed = new Ring(
    ring.atoms.map((atom) => (isUnknown(atom) ? sym(at(names, atoms.indexOf(atom))) : atom)),
  );
  const circles = atoms.flatMap((atom) => {
    if (!isCall(atom, "sin") || !atoms.some(({ key }) => key === cos(atom.args[0]).key)) return [];
    return read(sub(add(pow(sin(atom.args[0]), 2), pow(cos(atom.args[0]), 2)), ONE));
  });
  const system = {
    zero: [...polys, ...circles].map((poly) => renamed.toExpr(poly)),
    nonZero: [],
    unknowns: names,
    domain,
  };

  const found = ifSupported(() => solveLinear(system) ?? solveForPoints(system));
  const isOpen = (value: Expr): boolean => holdsUnknown(value, names);
  if (!found || found.providedZero.length > 0 || found.rows.flat().some(isOpen)) return undefined;
  return {
    cases: found.rows.map((row) => ({ zero: atoms.map((atom, k) => sub(atom, at(row, k))) })),
    provided: found.providedNonZero.map(nonZero),
  };
}

/** Reads b^(2x + y), for a positive b, as (b^x)²·b^y. */
function splitExponential(atom: Expr, ring: Ring): Fraction {
  if (atom.kind !== "pow") return ring.variable(atom);
  const [base, exponent] = atom.args;
  if (!isExp(atom) && !isPositiveNumber(base)) return ring.variable(atom);
  return termsOf(exponent).reduce((product, term) => {
    const [multiple, rest] = splitCoefficient(term);
    const times =
      multiple.isInteger && Math.abs(Number(multiple.num)) <= 20 ? Number(multiple.num) : 1;
    return product.mul(ring.toFraction(pow(base, times === 1 ? term : rest)).pow(times));
  }, Fraction.ONE);
}
