// From trees to polynomials in letters.
import { Unsupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import { addAll, mulAll, sqrt } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, same, termsOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { isOperation, type OperationExpr } from "../../expr/operations.ts";
import { dependsOn, freeVariables, mapArgs } from "../../expr/traverse.ts";
import { type BinderExpr, E, type Expr, num, type RelationExpr, ZERO } from "../../expr/tree.ts";
import { isUnknownCall, partialOf } from "../../expr/unknowns.ts";
import { differentiate, variablesOf } from "../../kernel/index.ts";
import { Algebra, type Options } from "./algebra.ts";
import { CONJUGATED, TRANSPOSED } from "./alphabet.ts";
import { bilinear, kroneckerIn, withMixedProducts } from "./bilinear.ts";
import { determinant } from "./determinants.ts";
import { Differential, gradientOf } from "./differentials.ts";
import { hasArrays, isUnknown, nameOf } from "./names.ts";
import { isNumber, type Size } from "./sizes.ts";
import {
  leadOf,
  mapWords,
  minus,
  NOTHING,
  type Polynomial,
  productOf,
  rotationsOf,
  scaled,
  sumOf,
  term,
} from "./words.ts";
import { complexDot, symmetricGradient, type World } from "./written.ts";

const HIGHEST_POWER = 64n;

export class Normaliser {
  readonly algebra: Algebra;
  readonly #world: World;
  /** Names that assumed relations hold to a place, so that nothing can be differentiated by them. */
  readonly #held = new Set<string>();

  constructor(world: World, options: Omit<Options, "isComplex">) {
    this.#world = world;
    this.algebra = new Algebra({ ...options, isComplex: world.isComplex });
  }

  difference({ args: [left, right] }: RelationExpr): Polynomial {
    return minus(this.of(left), this.of(right));
  }

  /** Learns that the difference of an equation's sides is zero. */
  equate(equation: RelationExpr, difference: Polynomial): void {
    const { algebra } = this;
    const zero = algebra.settled(difference);
    for (const name of freeVariables(equation)) this.#held.add(name);
    if (zero.size === 0) return;
    algebra.relate(zero);

    // Between square matrices, AB = cI gives BA = cI.
    const [lead, constant] = [leadOf(zero), zero.get("")];
    if (!algebra.options.isFinite || zero.size !== 2 || constant?.kind !== "number") return;
    const [size] = algebra.alphabet.shape(lead);
    const turned = rotationsOf(lead).filter((word) => algebra.alphabet.shape(word)[0].is(size));
    algebra.relate(
      ...turned.map((word) => sumOf([term(word, zero.get(lead)), term("", constant)])),
    );
  }

  /** Of a number or a statement about numbers. It keeps its domain. */
  number(expr: Expr): Expr {
    if (!hasArrays(expr)) return expr;
    const isBound = expr.kind === "binder" || (expr.kind === "application" && expr.head.bound);
    if (!isNumber(this.#world.sizes.of(expr)))
      throw new Unsupported("a vector or a matrix stands where a number is needed");
    if (isBound || isOperation(expr)) return this.of(expr).get("") ?? ZERO;
    const plain = mapArgs(expr, (arg) => this.number(arg));
    if (plain.kind === "pow" && (integerValue(canonical(plain.args[1])) ?? 0n) < 0n)
      this.algebra.divisors.push(canonical(plain.args[0]));
    return plain;
  }

  of(expr: Expr): Polynomial {
    const { algebra } = this;
    if (isUnknown(expr) && !expr.args.some(hasArrays)) {
      const tree = canonical(expr);
      const shape = this.#world.sizes.of(expr);
      const isSymmetric = this.#world.symmetric.has(nameOf(expr));
      return term(algebra.alphabet.enter(tree.key, { kind: "unknown", tree, shape, isSymmetric }));
    }
    if (!hasArrays(expr)) return term("", canonical(expr));
    if (isOperation(expr))
      return algebra.settled(withMixedProducts(algebra, this.#operation(expr)));
    if (expr.kind === "binder") return this.#binder(expr);
    return term("", canonical(this.number(expr)));
  }

  #operation(expr: OperationExpr): Polynomial {
    const { algebra } = this;
    const { alphabet } = algebra;
    const { args, head } = expr;
    const of = (k: number) => this.of(at(args, k));
    const [rows, columns] = this.#world.sizes.of(args[0]);
    switch (head.name) {
      case "plus":
        return sumOf(args.map((_, k) => of(k)));
      case "times":
        return algebra.times(...args.map((_, k) => of(k)));
      case "power":
        return this.#power(expr);
      case "identity":
        return term("");
      case "symmetric":
        return of(0);
      case "transpose":
        return alphabet.marked(of(0), TRANSPOSED);
      case "adjoint":
        return alphabet.marked(of(0), TRANSPOSED | CONJUGATED);
      case "commutator":
        return minus(productOf(of(0), of(1)), productOf(of(1), of(0)));
      case "trace":
        return mapWords(of(0), (word) => term("", this.#trace(word, rows)));
      case "det":
        return term("", determinant(algebra, of(0), rows));
      case "norm": {
        const square = algebra.times(alphabet.marked(of(0), TRANSPOSED | CONJUGATED), of(0));
        return term("", sqrt(algebra.trace(square, columns)));
      }
      case "dot": {
        if (alphabet.isComplex) throw complexDot();
        const isRow = this.#world.sizes.of(at(args, 1))[0].isOne;
        const [a, b] = [rows.isOne ? 0 : TRANSPOSED, isRow ? TRANSPOSED : 0];
        return productOf(alphabet.marked(of(0), a), alphabet.marked(of(1), b));
      }
      case "hadamard":
      case "kron": {
        const { sizes } = this.#world;
        const product = {
          kind: head.name,
          shape: sizes.of(expr),
          shapes: args.map((arg) => sizes.of(arg)),
        };
        return bilinear(algebra, product, of(0), of(1));
      }
      case "gradient":
        return this.#gradient(args[0], at(args, 1));
      default:
        throw new Unsupported(`there are no rules for ${head.name} on matrices of unknown size`);
    }
  }

  /** tr(A⊗B) = tr(A)·tr(B). */
  #trace(word: string, size: Size): Expr {
    const { algebra } = this;
    const factors = word.length === 1 ? kroneckerIn(algebra, word) : undefined;
    if (!factors?.shapes.every(([rows, columns]) => rows.is(columns)))
      return algebra.trace(term(word), size);
    return mulAll(factors.of.map((own, k) => this.#trace(own, at(factors.shapes, k)[0])));
  }

  #power(expr: OperationExpr): Polynomial {
    const { algebra } = this;
    const [base, power] = [expr.args[0], at(expr.args, 1)];
    const shape = this.#world.sizes.of(expr);
    if (same(base, E)) return algebra.functionOf(this.of(power), shape);

    // A^(n + 1) is A^n·A.
    const terms = termsOf(canonical(this.number(power)));
    const [whole, rest] = partition(terms, (part) => integerValue(part) !== undefined);
    const count = integerValue(addAll(whole)) ?? 0n;
    if (count > HIGHEST_POWER || -count > HIGHEST_POWER)
      throw new Unsupported("a power is too high");
    if (
      count === -1n &&
      rest.length === 0 &&
      isOperation(base, "kron") &&
      algebra.options.isFinite
    ) {
      const { sizes } = this.#world;
      const [a, b] = base.args.map(
        (arg) => sizes.isSquare(arg) && algebra.inverse(this.of(arg), sizes.of(arg)),
      );
      const shapes = base.args.map((arg) => sizes.of(arg));
      if (a && b) return bilinear(algebra, { kind: "kron", shape, shapes }, a, b);
    }
    const of = this.of(base);
    if (count < 0n && rest.length > 0) {
      // A^(n − 1) does not show that A has an inverse. Times A, it is A^n.
      const lower = (by: number) => algebra.functionOf(of, shape, addAll([...rest, num(-by)]));
      const steps = Number(-count);
      algebra.relate(...range(steps).map((k) => minus(productOf(lower(k + 1), of), lower(k))));
      return lower(steps);
    }
    const factor = count < 0n ? algebra.inverse(of, shape) : of;
    const factors = new Array<Polynomial>(Math.abs(Number(count))).fill(factor);
    const start = rest.length > 0 ? algebra.functionOf(of, shape, addAll(rest)) : term("");
    return algebra.times(start, ...factors);
  }

  #gradient(body: Expr, by: Expr): Polynomial {
    if (this.#world.symmetric.has(nameOf(by))) throw symmetricGradient();
    if (by.kind !== "symbol" || !isUnknown(by)) throw new Unsupported("a gradient is by a name");
    this.#requireFree(by.name);
    return gradientOf(this.algebra, this.of(body), by, this.#world.sizes.of(by));
  }

  #binder(binder: BinderExpr): Polynomial {
    if (binder.name !== "derivative")
      throw new Unsupported(`there are no rules for a ${binder.name} of matrices of unknown size`);
    const { variable } = binder;
    this.#requireFree(variable);
    const ofUnknown = (tree: Expr): Polynomial => {
      if (!dependsOn(tree, variable)) return NOTHING;
      if (!isUnknownCall(tree)) throw new Unsupported("an index has no derivative");
      return sumOf(
        tree.args.map((arg, k) =>
          scaled(differentiate(arg, variable), this.of(partialOf(tree, k))),
        ),
      );
    };
    const differential = new Differential(this.algebra, ofUnknown, variable);
    return variablesOf(binder).reduce((of) => differential.of(of), this.of(binder.args[0]));
  }

  #requireFree(name: string): void {
    if (this.#held.has(name))
      throw new Unsupported(`an assumption constrains ${name}, and a derivative is by it`);
  }

  /** What an equation between square matrices says of their determinants. */
  determinantsOf({ args: [left, right] }: RelationExpr): Expr {
    const [size] = this.#world.sizes.of(left);
    const det = (side: Expr) => determinant(this.algebra, this.of(side), size);
    return relate(det(left), "=", det(right));
  }
}
