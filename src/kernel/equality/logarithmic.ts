// Relations among logarithms and arcs, such as Machin's, which the normal form does not know.
// A real sum L of logarithms is zero if exp(L) is 1. A real sum of arcs is zero if cos(L) is 1 and
// L lies between −2π and 2π. A complex constant is zero if exp(L) is 1 and |L| is below 2π.
import { at, partition } from "../../base/lists.ts";
import { cos } from "../../expr/apply.ts";
import { add, exp, mul, scale, sub } from "../../expr/arithmetic.ts";
import { same } from "../../expr/inspect.ts";
import { gcdInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, I, ONE, PI } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES } from "../enclosure/enclose.ts";
import { coefficientsIn, type Tower } from "../normal/tower.ts";
import { Poly } from "../poly/poly.ts";
import type { Facts } from "../signs/facts.ts";
import { NEGATIVE, POSITIVE } from "../signs/sign-set.ts";

const LARGEST_MULTIPLE = 200n;

/** Whether a polynomial, or each of its coefficients, vanishes as a sum of logarithms and arcs. */
export function vanishesByExponential(
  poly: Poly,
  tower: Tower,
  facts: Facts,
  isZero: (expr: Expr) => boolean,
): boolean {
  const kindOf = (variable: number): "log" | "arc" | "unit" | undefined => {
    const { role } = at(tower.atoms, variable);
    if (role?.kind === "log") return "log";
    if (role?.kind === "call")
      return role.name === "arcsin" || role.name === "arctan" ? "arc" : undefined;
    const tree = tower.ring.atom(variable);
    return same(tree, PI) || same(tree, I) ? "unit" : undefined;
  };

  const sumVanishes = (sum: Poly): boolean => {
    const terms = sum.terms.map((term) => Poly.fromTerms([term]));
    const holds = (term: Poly, ...kinds: string[]): boolean =>
      term.variables.some((variable) => kinds.includes(kindOf(variable) ?? ""));
    const [logs, arcs] = partition(terms, (term) => holds(term, "log")).map(Poly.sum) as [
      Poly,
      Poly,
    ];
    const step = terms
      .filter((term) => holds(term, "log", "arc"))
      .reduce((all, { leadingCoefficient }) => gcdInt(all, leadingCoefficient), 0n);
    if (step === 0n || sum.height > LARGEST_MULTIPLE * step) return false;

    const treeOf = (part: Poly): Expr => scale(Rational.of(1n, step), tower.toExpr(part));
    const isOne = (expr: Expr): boolean => isZero(sub(expr, ONE));
    if (!tower.isReal(sum)) {
      const constant = treeOf(sum);
      return isSmallConstant(constant) && (isOne(exp(constant)) || isOne(exp(mul(I, constant))));
    }
    const angle = treeOf(arcs);
    const withinTurn = (): boolean =>
      facts.signsOf(sub(angle, scale(2, PI))) === NEGATIVE &&
      facts.signsOf(add(angle, scale(2, PI))) === POSITIVE;
    return (
      (logs.isZero || isOne(exp(treeOf(logs)))) &&
      (arcs.isZero || (withinTurn() && isOne(cos(angle))))
    );
  };

  const others = poly.variables.filter((variable) => !kindOf(variable));
  return (
    coefficientsIn(poly, others).every(sumVanishes) || (others.length > 0 && sumVanishes(poly))
  );
}

function isSmallConstant(expr: Expr): boolean {
  if (!isConstant(expr)) return false;
  const { defined, ball } = enclose(expr, NO_VARIABLES, 64);
  return defined === "everywhere" && ball.isFinite && (ball.isZero || ball.top < 1);
}
