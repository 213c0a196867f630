// A system with radicals, absolute values and algebraic numbers as a polynomial one over the
// rationals: each such part becomes one more variable, with an equation and a choice of branch.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { pow } from "../../expr/arithmetic.ts";
import { isCall, isRadical, same } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, I, num } from "../../expr/tree.ts";
import type { Fraction, Values } from "../../kernel/index.ts";
import { examine, Poly, readRootof } from "../../kernel/index.ts";
import { SystemRing } from "./system.ts";

export type Branch = "real" | "not negative" | { readonly poly: Poly; readonly index: number };

const HIGHEST_INDEX = 64n;

export class AlgebraicRing extends SystemRing {
  readonly relations: Poly[] = [];
  /** None of these is zero where what has been read has a value. */
  readonly denominators: Poly[] = [];
  readonly branches = new Map<number, Branch>();
  readonly #domain: Values;

  constructor(unknowns: readonly string[], domain: Values) {
    super(unknowns);
    this.#domain = domain;
  }

  /** Throws `Unsupported` at a part that is not algebraic. */
  read(expr: Expr): Fraction {
    const value = this.toFraction(expr, (atom) => this.#readAtom(atom));
    this.denominators.push(value.den);
    return value;
  }

  #readAtom(atom: Expr): Fraction {
    if (atom.kind === "symbol" && this.unknowns.includes(atom.name)) return this.variable(atom);
    if (same(atom, I))
      return this.#number(atom, { poly: Poly.fromCoefficients([1n, 0n, 1n], 0), index: 1 });
    if (atom.kind === "binder" && atom.name === "rootof")
      return this.#number(atom, readRootof(atom));

    if (isRadical(atom) && atom.args[1].value.den <= HIGHEST_INDEX && this.#isReal(atom)) {
      const [base, { value: exponent }] = atom.args;
      const root = pow(base, num(1n, exponent.den));
      return this.#root(root, this.read(base), Number(exponent.den), "not negative").pow(
        Number(exponent.num),
      );
    }
    if (isCall(atom, "abs", "cbrt") && this.#isReal(atom)) {
      const inner = this.read(at(atom.args, 0));
      return atom.name === "abs"
        ? this.#root(atom, inner.pow(2), 2, "not negative")
        : this.#root(atom, inner, 3, "real");
    }
    throw new Unsupported("the system is not algebraic");
  }

  /** Over the reals, a solution makes every part real. */
  #isReal(atom: Expr): boolean {
    return isConstant(atom) ? examine(atom).real === "everywhere" : this.#domain === "real";
  }

  #number(atom: Expr, root: { poly: Poly; index: number }): Fraction {
    return this.#declare(atom, root, (variable) => root.poly.substitute(0, variable));
  }

  #root(atom: Expr, radicand: Fraction, index: number, branch: Branch): Fraction {
    return this.#declare(atom, branch, (root) =>
      root.pow(index).mul(radicand.den).sub(radicand.num),
    );
  }

  #declare(atom: Expr, branch: Branch, relation: (variable: Poly) => Poly): Fraction {
    const variable = this.indexOf(atom);
    if (!this.branches.has(variable)) this.relations.push(relation(Poly.variable(variable)));
    this.branches.set(variable, branch);
    return this.variable(atom);
  }
}
