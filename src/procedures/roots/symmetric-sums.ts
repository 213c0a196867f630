// A rational function N/D summed over all the roots of p holds no root any more. With
// R(ε) = Res(p, D + εN), which is a constant times the product of D(α) + εN(α), the sum is R'(0)/R(0).
import { addAll } from "../../expr/arithmetic.ts";
import { replacePart } from "../../expr/canonical.ts";
import { termsOf } from "../../expr/inspect.ts";
import { collect, dependsOn, freshName } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, sym } from "../../expr/tree.ts";
import { Fraction, Poly, Ring, readRootof, resultant, squareFreePart } from "../../kernel/index.ts";

/** Terms that differ only in which root of one polynomial they hold. The root is variable 0. */
interface Conjugates {
  readonly poly: Poly;
  readonly summand: Fraction;
  /** By the index of the root. */
  readonly terms: Map<number, Expr>;
}

/** A tidy sum, with each complete set of conjugate terms added up. Equal wherever it had a value. */
export function withConjugatesSummed(sum: Expr): Expr {
  if (rootsIn(sum).length === 0) return sum;
  const root = sym(freshName("root", sum));
  const ring = new Ring([root]);
  const sets = new Map<string, Conjugates>();
  const others: Expr[] = [];

  for (const term of termsOf(sum)) {
    const [only, ...more] = rootsIn(term);
    if (!only || more.length > 0) {
      others.push(term);
      continue;
    }
    const { poly, index } = readRootof(only);
    const summand = ring.toFraction(replacePart(term, only, root));
    const label = `${poly.key}|${summand.key}`;
    const set = sets.get(label) ?? { poly: squareFreePart(poly), summand, terms: new Map() };
    sets.set(label, set);
    if (set.terms.has(index)) others.push(term);
    else set.terms.set(index, term);
  }

  const isComplete = ({ poly, summand, terms }: Conjugates): boolean =>
    terms.size === poly.degree(0) &&
    [...terms.keys()].every((index) => index >= 0 && index < terms.size) &&
    summand.variables.every(
      (variable) => variable === 0 || !dependsOn(ring.atom(variable), root.name),
    );

  const summed = [...sets.values()].flatMap((set) =>
    isComplete(set) ? ring.toExpr(sumOverRoots(set, ring.atoms.length)) : [...set.terms.values()],
  );
  return addAll([...others, ...summed]);
}

function rootsIn(expr: Expr): BinderExpr[] {
  return collect(
    expr,
    (part): part is BinderExpr => part.kind === "binder" && part.name === "rootof",
  );
}

function sumOverRoots({ poly, summand }: Conjugates, epsilon: number): Fraction {
  const perturbed = summand.den.add(summand.num.mul(Poly.variable(epsilon)));
  const product = resultant(poly, perturbed, 0);
  return Fraction.of(product.coefficient(epsilon, 1), product.coefficient(epsilon, 0));
}
