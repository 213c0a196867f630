// Eigenvalues as the roots of det(λ·B − A), and eigenvectors by elimination at each of them.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, minBy } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { freshName, isConstant } from "../../expr/traverse.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";
import {
  enclose,
  Fraction,
  NO_VARIABLES,
  Poly,
  pseudoDivide,
  pseudoRemainder,
  resultant,
} from "../../kernel/index.ts";
import { determinantOf } from "./determinant.ts";
import { Field, isZeroOrGiveUp, type Matrix } from "./field.ts";
import { entryOf, type Grid, mapGrid, transpose } from "./grid.ts";
import { Univariate } from "./polynomial.ts";
import { minus, scaled, times, vanishes, withoutDenominators } from "./products.ts";
import { nullVectors, reduceRows } from "./reduction.ts";
import { type Root, rootsOver } from "./roots.ts";

const BITS = 256;

export interface Eigenspace {
  /** A vector in each row. An entry may be written in the eigenvalue's `name`. */
  readonly basis: Grid<Expr>;
  readonly nonZero: readonly Expr[];
}

export class Spectrum {
  /** The name of the eigenvalue, which no entry uses. */
  readonly name: string;
  /** Of the characteristic polynomial, which is monic; none if every number is an eigenvalue. */
  readonly coefficients: readonly Expr[];

  readonly #a: Grid<Expr>;
  readonly #b: Grid<Expr>;
  readonly #field: Field;
  readonly #variable: number;
  readonly #pencil: Matrix;
  readonly #determinant: Poly;
  readonly #leading: Poly[];
  readonly #isNumeric: boolean;
  readonly #common = new Map<string, { basis: Grid<Expr>; minor: Poly } | undefined>();

  constructor(
    matrix: Grid<Expr>,
    weights: Grid<Expr> = mapGrid(matrix, (_, row, column) => (row === column ? ONE : ZERO)),
  ) {
    const [field, a, b] = Field.over([matrix, weights]);
    this.name = freshName("lambda", ...new Set([...matrix, ...weights].flat()));
    this.#a = matrix;
    this.#b = weights;
    this.#field = field;
    this.#isNumeric = [matrix, weights].flat(2).every(isConstant);
    this.#variable = field.variable(this.name);
    this.#pencil = minus(field, scaled(field, b, Fraction.of(Poly.variable(this.#variable))), a);

    const { num, den } = determinantOf(this.#pencil);
    const polynomial = Univariate.of(num, this.#variable, field);
    // The relations may hide factors, as sin² = 1 − cos² does, so they are used only if they clear every atom.
    const reduced = field.tower.reducePoly(num);
    this.#determinant = reduced.variables.length === 1 ? reduced : num;
    this.#leading = polynomial.coefficients
      .slice(-1)
      .map((leading) => field.div(leading, Fraction.of(den)).num);
    this.coefficients = polynomial.monic().coefficients.map((value) => field.toExpr(value));
  }

  /** Throws `Unsupported` where the roots have no formula. */
  eigenvalues(): { roots: Root[]; nonZero: Expr[] } {
    if (this.coefficients.length === 0) return { roots: [], nonZero: [] };
    const { roots, nonZero } = rootsOver(this.#field, this.#determinant, this.#variable);
    return { roots, nonZero: [...this.#field.nonZero(...this.#leading), ...nonZero] };
  }

  /** The roots are distinct wherever none of these is zero. */
  gaps(roots: readonly Root[]): Expr[] {
    const [field, variable] = [this.#field, this.#variable];
    const gapOf = ({ piece, value }: Root, other: Root): Expr => {
      if (!field.isFree(piece) || !field.isFree(other.piece)) return sub(value, other.value);
      const second = piece.equals(other.piece) ? piece.derivative(variable) : other.piece;
      return field.toExpr(resultant(piece, second, variable));
    };
    return roots.flatMap((root, k) => roots.slice(0, k).map((other) => gapOf(root, other)));
  }

  eigenvectors(root: Root): Eigenspace {
    if (root.piece.degree(this.#variable) <= 2) return this.#vectorsAt(root);
    return this.#commonVectors(root) ?? this.#ownVectors(root);
  }

  /** In the field that the eigenvalue joins. */
  #vectorsAt({ value, multiplicity }: Root): Eigenspace {
    const [field, a, b, lambda] = Field.over([this.#a, this.#b, [[value]]]);
    const pencil = minus(field, scaled(field, b, entryOf(lambda, 0, 0)), a);
    const reduced = reduceRows(field, pencil);
    const basis = nullVectors(reduced, a.length).map((vector) =>
      withoutDenominators(vector).entries.map((entry) => field.tidy(Fraction.of(entry))),
    );
    // The field may miss a relation among nested roots, and then cannot confirm its own vectors.
    if (basis.length === 0 || !vanishes(field, times(field, pencil, transpose(basis)))) {
      throw unconfirmed();
    }

    // A simple eigenvalue has one vector, which need only not be zero.
    const entries = at(basis, 0).filter((entry) => !field.isZero(entry));
    const simplest = minBy(entries, ({ num }) => num.totalDegree + num.terms.length) as Fraction;
    const witness = multiplicity === 1 ? simplest.num : reduced.minor;
    return { basis: field.toExprs(basis), nonZero: field.nonZero(witness) };
  }

  /**
   * The same polynomials in the eigenvalue serve each root of the piece at which their minor is not
   * zero. That may not be all: over entries with sqrt(2) in them, the piece can split.
   */
  #commonVectors({ value, piece }: Root): Eigenspace | undefined {
    if (!this.#field.isFree(piece)) return undefined;
    if (!this.#common.has(piece.key)) {
      this.#common.set(
        piece.key,
        ifSupported(() => this.#vectorsModulo(piece, () => false)),
      );
    }
    const { basis, minor } = this.#common.get(piece.key) ?? {};
    if (!basis || !minor) return undefined;
    if (this.#isNumeric)
      return this.#isSeenNonZero(minor, value) ? { basis, nonZero: [] } : undefined;
    const norm = resultant(piece, minor, this.#variable);
    return this.#field.isZero(norm) ? undefined : { basis, nonZero: this.#field.nonZero(norm) };
  }

  #ownVectors({ value, piece }: Root): Eigenspace {
    const atRoot = (poly: Poly): Expr => substitute(this.#field.toExpr(poly), this.name, value);
    const { basis, minor } = this.#vectorsModulo(
      piece,
      (rest) => !this.#isSeenNonZero(rest, value) && isZeroOrGiveUp(atRoot(rest)),
    );
    return { basis, nonZero: this.#isNumeric ? [] : [atRoot(minor)] };
  }

  #isSeenNonZero(poly: Poly, eigenvalue: Expr): boolean {
    if (!this.#isNumeric) return false;
    const place = new Map([[this.name, enclose(eigenvalue, NO_VARIABLES, BITS).ball]]);
    return !enclose(this.#field.toExpr(poly), place, BITS).ball.hasZero;
  }

  /** With the eigenvalue as a variable. `isZeroRest` tests a remainder modulo the piece. */
  #vectorsModulo(piece: Poly, isZeroRest: (rest: Poly) => boolean) {
    const [field, variable] = [this.#field, this.#variable];
    const isZero = (poly: Poly): boolean => {
      const rest = field.tower.reducePoly(pseudoRemainder(poly, piece, variable));
      return rest.isZero || isZeroRest(rest);
    };
    const modulo = (poly: Poly): Fraction => {
      const { remainder, multiplier } = pseudoDivide(poly, piece, variable);
      return field.tidy(Fraction.of(remainder, multiplier));
    };

    const reduced = reduceRows(field, this.#pencil, { isZero });
    const basis = nullVectors(reduced, this.#a.length).map((vector) =>
      withoutDenominators(withoutDenominators(vector).entries.map(modulo)).entries.map((entry) =>
        Fraction.of(entry),
      ),
    );
    if (basis.length === 0) throw unconfirmed();
    const residuals = times(field, this.#pencil, transpose(basis)).flat();
    if (!residuals.every(({ num }) => isZero(num))) throw unconfirmed();
    return { basis: field.toExprs(basis), minor: reduced.minor };
  }
}

function unconfirmed(): Unsupported {
  return new Unsupported("no eigenvector could be confirmed; ask for the eigenvalues alone");
}
