// A tree entry by entry, once every size is known. What comes out is about numbers alone.
import { InputError, Unsupported } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, rowsOf, same } from "../../expr/inspect.ts";
import { isOperation, type OperationExpr } from "../../expr/operations.ts";
import {
  dependsOn,
  hasImaginaryUnit,
  isConstant,
  mapArgs,
  nodeCount,
  replaceVariables,
  withArgs,
} from "../../expr/traverse.ts";
import {
  type ApplicationExpr,
  applicationNode,
  type BinderExpr,
  binderNode,
  callNode,
  dummy,
  E,
  type Expr,
  HALF,
  logicNode,
  num,
  ONE,
  powNode,
  type RelationExpr,
  relationNode,
  sym,
  TWO,
  ZERO,
} from "../../expr/tree.ts";
import { expectation, gradient } from "../../expr/unknowns.ts";
import { examine } from "../../kernel/index.ts";
import { entryOf, gridOf, mapGrid, type Question, transpose } from "../matrices/index.ts";
import { withValues } from "../operators/index.ts";
import { conjugate } from "./alphabet.ts";
import {
  column,
  crossed,
  difference,
  type Entries,
  kronecker,
  multiplied,
  onlyEntry,
  operated,
  product,
  sum,
  zipped,
} from "./grids.ts";
import { hasArrays, isUnknown, nameOf } from "./names.ts";
import type { Size, Sizes } from "./sizes.ts";

export interface World {
  readonly sizes: Sizes;
  readonly symmetric: ReadonlySet<string>;
  readonly isComplex: boolean;
  /** For the sizes that nothing fixes. */
  readonly chosen?: ReadonlyMap<Size, number>;
  /** By name. Any other unknown has a name for each entry. */
  readonly values?: ReadonlyMap<string, Entries>;
}

export const AXES = ["x", "y", "z"];

const slope = (by: string, of: Expr): Expr => binderNode("derivative", by, [of, ONE]);

export function countOf(size: Size, world: World): number {
  const factors = world.sizes.products.find(([whole]) => whole.is(size));
  const count = size.root.fixed ?? world.chosen?.get(size.root);
  if (count) return count;
  if (!factors || factors.slice(1).some((factor) => factor.is(size)))
    throw new Unsupported("the size of a matrix in it is not known");
  return countOf(factors[1], world) * countOf(factors[2], world);
}

export class Writer {
  /** Where these hold, what has been written is what it stands for. */
  readonly needs: Expr[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Of a number or a statement. */
  scalar(expr: Expr): Expr {
    const only = onlyEntry(this.entries(expr));
    if (!only) throw new Unsupported("a vector or a matrix stands where a number is needed");
    return only;
  }

  entries(expr: Expr): Entries {
    if (!hasArrays(expr)) return [[expr]];
    if (isUnknown(expr)) return this.#world.values?.get(nameOf(expr)) ?? this.#components(expr);
    if (expr.kind === "matrix") return mapGrid(rowsOf(expr), (entry) => this.scalar(entry));
    if (expr.kind === "relation") return [[this.#relation(expr)]];
    if (expr.kind === "binder") return this.#binder(expr);
    // With no root in it, it is smooth at zero.
    if (expr.kind === "pow" && isOperation(expr.args[0], "norm") && same(expr.args[1], TWO))
      return [[this.#squaredNorm(expr.args[0].args[0])]];
    return isOperation(expr) ? this.#operation(expr) : this.#overScalars(expr);
  }

  #overScalars(expr: Expr): Entries {
    return [[mapArgs(expr, (arg) => this.scalar(arg))]];
  }

  #grid(expr: Expr, entry: (row: number, column: number) => Expr): Entries {
    const counts = this.#world.sizes.of(expr).map((size) => countOf(size, this.#world));
    return gridOf(at(counts, 0), at(counts, 1), entry);
  }

  #components(expr: Expr): Entries {
    const name = nameOf(expr);
    return this.#grid(expr, (i, j) => {
      const place = expr.sort === "vector" ? [i + 1] : [i + 1, j + 1];
      if (this.#world.symmetric.has(name)) place.sort((a, b) => a - b);
      const own = `${name}_${place.join(place.some((k) => k > 9) ? "_" : "")}`;
      if (expr.kind !== "application") return sym(own);
      const args = expr.args.map((arg) => this.scalar(arg));
      return applicationNode({ ...expr.head, name: own, gives: "scalar" }, args);
    });
  }

  /** A relation is false where a side has no value. */
  #relation({ args: [left, right], op }: RelationExpr): Expr {
    const inner = new Writer(this.#world);
    const [a, b] = [inner.entries(left), inner.entries(right)];
    const parts = zipped(a, b, (x, y) => relationNode(x, op, y)).flat();
    if (parts.length > 1 && op !== "=" && op !== "!=")
      throw new Unsupported("vectors and matrices have no order here: compare their entries");
    const whole = parts.length > 1 ? logicNode(op === "=" ? "and" : "or", parts) : at(parts, 0);
    return inner.needs.length > 0 ? logicNode("and", [whole, ...inner.needs]) : whole;
  }

  #binder(binder: BinderExpr): Entries {
    const [body, ...rest] = binder.args;
    const inner = new Writer(this.#world);
    const entries = inner.entries(body);
    const isLinear = binder.name !== "product" && binder.name !== "rootof";
    const isLost = (need: Expr) => binder.scope === "body" && dependsOn(need, binder.variable);
    if ((!isLinear && !onlyEntry(entries)) || inner.needs.some(isLost))
      throw new Unsupported(`this ${binder.name} of matrices cannot be taken entry by entry`);
    this.needs.push(...inner.needs);
    const others = rest.map((arg) => this.scalar(arg));
    return mapGrid(entries, (entry) => withArgs(binder, [entry, ...others]));
  }

  #operation(expr: OperationExpr): Entries {
    const { args } = expr;
    const of = (k: number): Entries => this.entries(at(args, k));
    const axes = () => AXES.slice(0, countOf(this.#world.sizes.space, this.#world));
    switch (expr.head.name) {
      case "plus":
        return args
          .map((_, k) => of(k))
          .reduce((total, term) => zipped(total, term, (a, b) => sum([a, b])));
      case "times":
        return args.map((_, k) => of(k)).reduce(multiplied);
      case "power":
        return this.#power(expr, of(0), of(1));
      case "identity":
        return this.#grid(expr, (i, j) => (i === j ? ONE : ZERO));
      case "symmetric":
        return of(0);
      case "transpose":
        return transpose(of(0));
      case "adjoint":
        return mapGrid(transpose(of(0)), (entry) => this.#conjugate(entry));
      case "trace":
        return [[sum(of(0).map((row, k) => at(row, k)))]];
      case "det":
        return this.#operated({ operation: "determinant", matrix: of(0) });
      case "norm":
        return [[powNode(this.#squaredNorm(args[0]), HALF)]];
      case "dot": {
        const [a, b] = [of(0).flat(), of(1).flat()];
        if (![...a, ...b].every((entry) => this.#isReal(entry))) throw complexDot();
        return multiplied([a], column(b));
      }
      case "cross":
        return crossed(of(0).flat(), of(1).flat(), product);
      case "commutator": {
        const [a, b] = [of(0), of(1)];
        return zipped(multiplied(a, b), multiplied(b, a), difference);
      }
      case "hadamard":
        return zipped(of(0), of(1), product);
      case "kron":
        return kronecker(of(0), of(1));
      case "entry":
        return [[entryAt(of(0), args.slice(1))]];
      case "grad":
        return slopes(
          of(0),
          axes().map((axis) => [axis]),
        );
      case "div":
        return [
          [
            sum(
              of(0)
                .flat()
                .map((entry, k) => slope(at(axes(), k), entry)),
            ),
          ],
        ];
      case "curl":
        return crossed(AXES, of(0).flat(), slope);
      case "laplacian":
        return mapGrid(of(0), (entry) =>
          sum(AXES.map((axis) => binderNode("derivative", axis, [entry, TWO]))),
        );
      case "gradient":
        return this.#gradient(args[0], at(args, 1));
      case "E":
        return mapGrid(of(0), expectation);
      default:
        return this.#overScalars(expr);
    }
  }

  #conjugate(entry: Expr): Expr {
    if (this.#isReal(entry)) return entry;
    return isConstant(entry) ? conjugate(canonical(entry), "complex") : callNode("conj", [entry]);
  }

  #squaredNorm(of: Expr): Expr {
    const size = (entry: Expr) => (this.#isReal(entry) ? entry : callNode("abs", [entry]));
    return sum(this.entries(of).flatMap((row) => row.map((entry) => powNode(size(entry), TWO))));
  }

  #isReal(entry: Expr): boolean {
    if (isConstant(entry)) return entry.kind === "number" || examine(entry).real === "everywhere";
    return !this.#world.isComplex && !hasImaginaryUnit(entry);
  }

  #operated(question: Question): Entries {
    if (question.matrix.length > LIMITS.matrixOrder)
      throw new InputError(`a matrix has more than ${LIMITS.matrixOrder} rows`);
    const { value, needs } = operated(question);
    this.needs.push(...needs);
    return value;
  }

  #power({ args }: ApplicationExpr, base: Entries, power: Entries): Entries {
    const [number, exponent] = [onlyEntry(base), onlyEntry(power)];
    if (number && exponent) return [[powNode(number, exponent)]];
    if (exponent)
      return this.#operated({ operation: "power", matrix: base, exponent: canonical(exponent) });
    if (same(args[0], E)) return this.#operated({ operation: "exponential", matrix: power });
    throw new Unsupported("only e can be raised to a matrix");
  }

  /** By fresh variables, which are given the entries of `by` afterwards. */
  #gradient(body: Expr, by: Expr): Entries {
    if (!hasArrays(by)) return mapGrid(this.entries(body), (entry) => gradient(entry, by));
    const point = this.entries(by);
    if (this.#world.symmetric.has(nameOf(by))) throw symmetricGradient();
    if (by.kind === "matrix" && by.args.every(({ kind }) => kind === "symbol"))
      return slopes(this.entries(body), mapGrid(point, nameOf));
    if (by.kind !== "symbol") throw new Unsupported("a gradient is by a name, or a list of names");

    // The size of the body keeps the variables of an inner gradient apart from these.
    const fresh = mapGrid(point, (_, i, j) =>
      dummy("entry", `${by.name} ${i} ${j} ${nodeCount(body)}`),
    );
    const there = new Map(fresh.flat().map(({ name }, k) => [name, at(point.flat(), k)]));
    const values = new Map(this.#world.values).set(by.name, fresh);
    const inner = new Writer({ ...this.#world, values });
    const found = slopes(inner.entries(body), mapGrid(fresh, nameOf));
    this.needs.push(...inner.needs.map((need) => replaceVariables(need, there)));
    return mapGrid(found, (entry) => {
      const { claim, provided } = withValues(entry, there);
      this.needs.push(...provided);
      return claim.is;
    });
  }
}

function slopes(body: Entries, by: readonly (readonly string[])[]): Entries {
  const only = onlyEntry(body);
  if (only) return mapGrid(by, (name) => slope(name, only));
  return body.flat().map((entry) => by.flat().map((name) => slope(name, entry)));
}

function entryAt(grid: Entries, indices: readonly Expr[]): Expr {
  const rows = indices.length === 1 ? column(grid.flat()) : grid;
  const [i, j] = [...indices, num(1)].map((index) => Number(integerValue(canonical(index))) - 1);
  const isVector = grid.length === 1 || at(grid, 0).length === 1;
  if (i === undefined || j === undefined || !rows[i]?.[j] || (indices.length === 1 && !isVector))
    throw new Unsupported("an entry needs whole indices within the matrix, counted from 1");
  return entryOf(rows, i, j);
}

export function complexDot(): Unsupported {
  return new Unsupported("dot has two meanings for complex vectors: write a^T*b or adjoint(a)*b");
}

export function symmetricGradient(): Unsupported {
  return new Unsupported(
    "a gradient by a symmetric matrix has two conventions: declare it a plain matrix",
  );
}
