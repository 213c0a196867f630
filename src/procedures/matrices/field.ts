// Exact arithmetic on a set of trees, as fractions over shared atoms, with a zero test that either
// knows or gives up. No pivot is ever taken on trust.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { integerValue, isCall, isExp, same, splitCoefficient } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { collect, hasImaginaryUnit, isConstant, mapArgs } from "../../expr/traverse.ts";
import { dummy, type Expr, I, mulNode, PI, sym } from "../../expr/tree.ts";
import { isUnknownCall, unknownCall, withCallsAs } from "../../expr/unknowns.ts";
import type { Tower } from "../../kernel/index.ts";
import {
  commonTerm,
  Fraction,
  inverseModulo,
  normalForms,
  Poly,
  signOfConstant,
} from "../../kernel/index.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { type Grid, mapGrid } from "./grid.ts";

export type Matrix = Grid<Fraction>;

type FieldWith<Grids extends readonly unknown[]> = [Field, ...{ [K in keyof Grids]: Matrix }];

export const CASES =
  "the answer differs from one range of the symbols to another: split it into cases";

export class Field {
  readonly tower: Tower;
  /** The trees that are kept as written, by the names that stand for them. */
  readonly #kept: ReadonlyMap<string, Expr>;

  private constructor(tower: Tower, kept: ReadonlyMap<string, Expr>) {
    this.tower = tower;
    this.#kept = kept;
  }

  /** The field of matrices of tidy trees, and each matrix in it. */
  static over<const Grids extends readonly Grid<Expr>[]>(
    grids: Grids,
    kept = new Map<string, Expr>(),
  ) {
    const trees = grids.flatMap((grid) =>
      grid.flatMap((row) => row.filter(({ kind }) => kind !== "number")),
    );
    const { tower, values } = normalForms(trees);
    let next = 0;
    const read = (entry: Expr): Fraction =>
      entry.kind === "number" ? Fraction.fromRational(entry.value) : at(values, next++);
    const matrices = grids.map((grid) => mapGrid(grid, read));
    return [new Field(tower, kept), ...matrices] as unknown as FieldWith<Grids>;
  }

  /** As `over`, but functions that the normal form would write through others stay as they are. */
  static asWritten<const Grids extends readonly Grid<Expr>[]>(grids: Grids) {
    const kept = new Map<string, Expr>();
    const names = new Map<string, string>();
    const hide = (part: Expr): Expr => {
      if (part.kind === "number") return part;
      if (survivesNormalForm(part)) return mapArgs(part, hide);
      const name = names.get(part.key) ?? `#${names.size}`;
      names.set(part.key, name);
      kept.set(name, part);
      return sym(name);
    };
    return Field.over(grids.map((grid) => mapGrid(grid, hide)) as unknown as Grids, kept);
  }

  /** The variable for a name, which may be new. */
  variable(name: string): number {
    return at(this.tower.convert(sym(name)).variables, 0);
  }

  toExpr(value: Poly | Fraction): Expr {
    const tree = this.tower.toExpr(value);
    return this.#kept.size === 0 ? tree : substitute(tree, this.#kept);
  }

  toExprs(matrix: Matrix): Expr[][] {
    return mapGrid(matrix, (entry) => this.toExpr(entry));
  }

  /** Whether it is built from atoms between which there is no algebraic relation at all. */
  isFree({ variables }: Poly): boolean {
    return variables.every((variable) => this.#isFreeAtom(variable));
  }

  #isFreeAtom(variable: number): boolean {
    const atom = this.tower.ring.atom(variable);
    return atom.kind === "symbol" ? !this.#kept.has(atom.name) : same(atom, PI);
  }

  /** Zero at every real point where it has a value, or else not zero at one. */
  isZero(value: Poly | Fraction): boolean {
    const poly = value instanceof Poly ? value : value.num;
    if (poly.isConstant) return poly.isZero;

    const reduced = this.tower.reducePoly(poly);
    const unit = this.tower.find(I);
    if (reduced.variables.every((k) => k === unit || this.#isFreeAtom(k))) return reduced.isZero;

    return isZeroOrGiveUp(withFreeValues(this.toExpr(reduced)));
  }

  get hasZeroDivisors(): boolean {
    return !this.atomsBesideI.every(isAnalytic);
  }

  /** Of a real constant. */
  sign(value: Fraction): Sign {
    const sign = value.rational?.sign ?? signOfConstant(this.toExpr(value));
    if (sign !== undefined) return sign;
    throw new Unsupported("the sign of a quantity on which the answer depends could not be found");
  }

  mul(a: Fraction, b: Fraction): Fraction {
    return this.tidy(a.mul(b));
  }

  div(a: Fraction, b: Fraction): Fraction {
    return this.tidy(a.div(b));
  }

  /** Reduced by the relations, and with no surd or i below the line where that is easy. */
  tidy(value: Fraction): Fraction {
    let result = this.tower.reduce(value);
    for (let variable = result.den.degrees.length - 1; variable >= 0; variable--) {
      const cofactor = this.#rationaliser(result.den, variable);
      if (!cofactor) continue;
      const times = (poly: Poly): Poly => this.tower.reducePoly(poly.mul(cofactor));
      result = Fraction.of(times(result.num), times(result.den));
    }
    return result;
  }

  /** A non-zero number by which a denominator loses an algebraic atom. */
  #rationaliser(den: Poly, variable: number): Poly | undefined {
    const { algebraic, relation } = at(this.tower.atoms, variable);
    if (!algebraic || !relation || !den.has(variable)) return undefined;

    const target = this.tower.isAlgebraic(den)
      ? den
      : Poly.variable(variable, commonTerm(den).degree(variable));
    if (!target.has(variable)) return undefined;
    const minimal = Poly.variable(variable, relation.degree).sub(relation.value);
    const inverse = inverseModulo(target, minimal, variable);
    return inverse && !this.isZero(inverse.scale) ? inverse.cofactor : undefined;
  }

  /** With −i for i: the conjugate, where every other atom is real. */
  mirrored(value: Fraction): Fraction {
    const unit = this.tower.find(I);
    return unit === undefined ? value : value.substitute(unit, this.tower.imaginaryUnit.neg());
  }

  /** The atoms other than i, which must be real for `mirrored` to conjugate. */
  get atomsBesideI(): Expr[] {
    return this.tower.ring.atoms.flatMap((atom, k) =>
      same(atom, I) ? [] : this.toExpr(Poly.variable(k)),
    );
  }

  #isSeenZero(factors: readonly Poly[]): boolean {
    return decideIdenticallyZero(mulNode(factors.map((poly) => this.toExpr(poly)))) === true;
  }

  /** What must not vanish for the fractions to be the trees, and for these divisors to divide. */
  nonZero(...divisors: readonly Poly[]): Expr[] {
    const open = new Map(
      divisors.filter((poly) => !poly.isConstant).map((poly) => [poly.key, poly]),
    );
    if (open.size > 1 && this.hasZeroDivisors && this.#isSeenZero([...open.values()])) {
      throw new Unsupported(CASES);
    }
    return [
      ...this.tower.takenNonZero,
      ...[...open.values()].map((poly) => this.toExpr(this.tower.reducePoly(poly))),
    ];
  }
}

/** At one place, the values of an unknown function and of its derivatives may be any numbers. */
function withFreeValues(expr: Expr): Expr {
  const calls = collect(expr, isUnknownCall);
  const places = new Set(calls.map(({ head, args }) => unknownCall(head.name, args).key));
  if (places.size > new Set(calls.map(({ head }) => head.name)).size) return expr;
  const nameOf = (call: Expr) =>
    dummy(
      "value",
      calls.findIndex((each) => same(each, call)),
    );
  return withCallsAs(expr, nameOf);
}

export function isZeroOrGiveUp(expr: Expr): boolean {
  const verdict = decideIdenticallyZero(expr);
  if (verdict !== undefined) return verdict;
  throw new Unsupported("a quantity on which the answer depends could not be told from zero");
}

/** One analytic function of its variables, and so not zero on any stretch unless it is on all. */
export function isAnalytic(expr: Expr): boolean {
  if (expr.kind === "symbol" || isConstant(expr)) return true;
  const isSingleValued =
    expr.kind === "pow"
      ? isExp(expr) || integerValue(expr.args[1]) !== undefined
      : expr.kind === "add" ||
        expr.kind === "mul" ||
        isCall(expr, "sin", "cos", "tan", "sinh", "cosh", "tanh");
  return isSingleValued && expr.args.every(isAnalytic);
}

function survivesNormalForm(part: Expr): boolean {
  if (isCall(part, "sin", "cos")) {
    const [multiple, angle] = splitCoefficient(part.args[0]);
    return multiple.isOne && (angle.kind === "symbol" || angle.kind === "mul");
  }
  if (isExp(part)) return isConstant(part) || !hasImaginaryUnit(part);
  if (part.kind === "pow") return part.args[1].kind === "number";
  return part.kind !== "call" && part.kind !== "binder" && part.kind !== "piecewise";
}
