// Functions of a matrix, from its spectral projectors. If the P sum to I and (A − λ)^m·P = 0 for
// each, then f(A) = Σ f⁽ᵏ⁾(λ)/k! · (A − λ)^k·P over the eigenvalues and k < m. Both facts are checked.

import { Unsupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, exp, mul, mulAll, pow, sub } from "../../expr/arithmetic.ts";
import { integerValue, isOne } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { contains, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, num, powNode } from "../../expr/tree.ts";
import { constantOf, Fraction, signOfConstant } from "../../kernel/index.ts";
import { Field, type Matrix } from "./field.ts";
import { entryOf, type Grid, mapGrid } from "./grid.ts";
import {
  minus,
  plus,
  raised,
  requireProduct,
  scalarMatrix,
  scaled,
  times,
  vanishes,
} from "./products.ts";
import type { Found, Mode } from "./result.ts";
import { Spectrum } from "./spectrum.ts";

interface Component {
  readonly eigenvalue: Fraction;
  readonly tree: Expr;
  /** (A − λ)^k·P/k!, for each k until they vanish. */
  readonly parts: readonly Matrix[];
}

const METHOD = "spectral projectors, checked exactly to sum to I and to be annihilated";
/** An eigenvalue with a longer formula makes a closed form that nobody would read. */
const MOST_NODES = 80;

function decompose(matrix: Grid<Expr>): { field: Field; components: Component[]; nonZero: Expr[] } {
  const { roots } = new Spectrum(matrix).eigenvalues();
  const isLong = (value: Expr) =>
    nodeCount(value) > MOST_NODES || contains(value, ({ kind }) => kind === "binder");
  if (roots.some(({ value }) => isLong(value))) {
    throw new Unsupported("the eigenvalues have no short formula, so neither has this");
  }

  const [field, a, values] = Field.over([matrix, [roots.map(({ value }) => value)]]);
  const identity = scalarMatrix(a.length);
  const shifted = at(values, 0).map((value) => minus(field, a, scalarMatrix(a.length, value)));
  const components = roots.map(({ value: tree, multiplicity }, own) => {
    const eigenvalue = entryOf(values, 0, own);
    // This is 0 on the other generalised eigenspaces, and I plus a nilpotent part on its own.
    const near = roots.reduce((product, other, k) => {
      if (k === own) return product;
      const factor = scaled(field, at(shifted, k), eigenvalue.sub(entryOf(values, 0, k)).inverse());
      return times(field, product, raised(field, factor, BigInt(other.multiplicity)));
    }, identity);

    const parts = [
      minus(field, identity, raised(field, minus(field, identity, near), BigInt(multiplicity))),
    ];
    for (;;) {
      const next = scaled(
        field,
        times(field, at(shifted, own), at(parts, -1)),
        constantOf(1, parts.length),
      );
      if (vanishes(field, next)) return { eigenvalue, tree, parts };
      if (parts.push(next) > multiplicity)
        throw new Error("a spectral projector is not annihilated");
    }
  });

  const projectors = components.map(({ parts }) => at(parts, 0));
  requireProduct(field, [projectors.reduce((sum, part) => plus(field, sum, part))], identity);
  const divisors = projectors.flat(2).map(({ den }) => den);
  return { field, components, nonZero: field.nonZero(...divisors) };
}

/** Eigenvalues a ± ib give cosines and sines, and ±b their hyperbolic kin. */
export function exponential(matrix: Grid<Expr>): Found {
  const { field, components, nonZero } = decompose(matrix);
  const waiting = components.map(({ eigenvalue, tree, parts }) => ({
    eigenvalue,
    tree,
    sum: parts.reduce((sum, part) => plus(field, sum, part)),
  }));
  const take = (eigenvalue: Fraction) => {
    const place = waiting.findIndex((other) => field.tidy(other.eigenvalue.sub(eigenvalue)).isZero);
    return place < 0 ? undefined : waiting.splice(place, 1)[0];
  };

  const modes: Mode[] = [];
  for (let own = waiting.pop(); own; own = waiting.pop()) {
    const conjugate = take(field.mirrored(own.eigenvalue));
    const isCoupled = (other: { sum: Matrix }) => sharesEntry(own.sum, other.sum);
    const other = conjugate ?? (waiting.some(isCoupled) ? take(own.eigenvalue.neg()) : undefined);
    if (!other) {
      modes.push({ factor: exp(own.tree), matrix: field.toExprs(own.sum) });
      continue;
    }

    // C·e^(a + ub) + D·e^(a − ub), for u = i or 1, is e^a·((C + D)·even(b) + u·(C − D)·odd(b)).
    const unit = conjugate ? field.tower.imaginaryUnit : Fraction.ONE;
    const centre = field.mul(own.eigenvalue.add(other.eigenvalue), constantOf(1, 2));
    const offset = field.toExpr(field.div(own.eigenvalue.sub(centre), unit));
    const wave = (name: "cos" | "sin" | "cosh" | "sinh", part: Matrix): Mode => ({
      factor: mul(exp(field.toExpr(centre)), apply(name, offset)),
      matrix: field.toExprs(part),
    });
    modes.push(
      wave(conjugate ? "cos" : "cosh", plus(field, own.sum, other.sum)),
      wave(conjugate ? "sin" : "sinh", scaled(field, minus(field, own.sum, other.sum), unit)),
    );
  }
  return { kind: "modes", modes, nonZero, method: METHOD };
}

function sharesEntry(a: Matrix, b: Matrix): boolean {
  return a.some((row, i) => row.some((entry, j) => !entry.isZero && !entryOf(b, i, j).isZero));
}

/** The principal power. */
export function spectralPower(matrix: Grid<Expr>, exponent: Expr): Found {
  const { field, components, nonZero } = decompose(matrix);
  const [singular, regular] = partition(components, ({ eigenvalue }) => field.isZero(eigenvalue));
  const isHuge = exponent.kind === "number" && exponent.value.isInteger;

  const modes = regular.flatMap(({ eigenvalue, tree, parts }) => {
    const power = isHuge && !isOne(tree) ? powNode(tree, exponent) : pow(tree, exponent);
    const falling = (k: number): Expr => mulAll(range(k).map((j) => sub(exponent, num(j))));
    const total = mapGrid(matrix, (_, row, column) =>
      add(
        ...parts.map((part, k) =>
          mul(falling(k), field.toExpr(field.div(entryOf(part, row, column), eigenvalue.pow(k)))),
        ),
      ),
    );
    return { factor: power, matrix: total };
  });
  const divisors = field.nonZero(...regular.map(({ eigenvalue }) => eigenvalue.num));
  const provided = singular.flatMap(({ parts }) => toAnnihilate(parts.length, exponent));
  return { kind: "modes", modes, nonZero: [...nonZero, ...divisors], provided, method: METHOD };
}

/** What an exponent must be for the eigenvalue 0, with Jordan blocks up to this size, to add nothing. */
function toAnnihilate(size: number, exponent: Expr): Expr[] {
  const exceeds = num(size - 1);
  if (!isConstant(exponent)) {
    return [relate(exponent, ">", exceeds), ...(size > 1 ? [member(exponent, "ZZ")] : [])];
  }
  const isWhole = integerValue(exponent) !== undefined;
  if (signOfConstant(sub(exponent, exceeds)) === 1 && (size === 1 || isWhole)) return [];
  throw new Unsupported("the matrix is singular, and has no principal power with this exponent");
}
