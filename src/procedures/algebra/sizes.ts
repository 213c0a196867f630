// The sizes of all parts of some trees, by unification. A size that nothing fixes stays unknown, so
// a matrix is square only where an operation needs it to be. A number is 1×1.
import { InputError, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { isNamed, isStatement, isZero } from "../../expr/inspect.ts";
import { shapeOf, times } from "../../expr/matrices.ts";
import { isOperation, type OperationExpr, operation } from "../../expr/operations.ts";
import { mapArgs, withArgs } from "../../expr/traverse.ts";
import { type Expr, matrixNode, num, ZERO } from "../../expr/tree.ts";
import { toText } from "../../syntax/print-text.ts";
import { isArray, isUnknown, nameOf } from "./names.ts";

export class Size {
  readonly fixed: number | undefined;
  #same: Size | undefined;

  constructor(fixed?: number) {
    this.fixed = fixed;
  }

  get root(): Size {
    return this.#same?.root ?? this;
  }

  get isOne(): boolean {
    return this.root.fixed === 1;
  }

  is(other: Size): boolean {
    const [a, b] = [this.root, other.root];
    return a === b || (a.fixed !== undefined && a.fixed === b.fixed);
  }

  /** An unknown size is never made 1, or a row would pass for a column. */
  fits(other: Size): boolean {
    const isOpen = this.root.fixed === undefined || other.root.fixed === undefined;
    return this.is(other) || (isOpen && !this.isOne && !other.isOne);
  }

  join(other: Size): boolean {
    if (!this.fits(other)) return false;
    const [a, b] = [this.root, other.root];
    if (a === b) return true;
    if (a.fixed === undefined) a.#same = b;
    else b.#same = a;
    return true;
  }
}

export type Shape = readonly [rows: Size, columns: Size];

const one = () => new Size(1);
const number = (): Shape => [one(), one()];

export function isNumber([rows, columns]: Shape): boolean {
  return rows.isOne && columns.isOne;
}

export function described(shape: Shape): string {
  const [rows, columns] = shape.map(({ root }) => root.fixed);
  if (isNumber(shape)) return "a number";
  if (rows && columns) return `${rows}×${columns}`;
  return columns === 1 ? "a column" : rows === 1 ? "a row" : "a matrix";
}

export class Sizes {
  /** That of space, for vector calculus. */
  readonly space = new Size();
  /** Each first size is the product of the other two. */
  readonly products: (readonly [Size, Size, Size])[] = [];
  readonly #shapes = new Map<string, Shape>();
  #identities = 0;

  /** The tree with a label on each identity, as each has a size of its own, and its sizes learnt. */
  read(tree: Expr): Expr {
    const ready = this.#prepared(tree);
    this.of(ready);
    return ready;
  }

  /** Beside a matrix 0 and I are matrices, and beside an operator a number is a multiple of I. */
  beside(term: Expr, other: Expr): Expr {
    if (isArray(term) || !isArray(other)) return term;
    if (isNamed(term, "I")) return this.#identity();
    if (isZero(term)) return times([ZERO, other]);
    return other.sort === "operator" ? times([term, this.#identity()]) : term;
  }

  /** Gives two trees one shape, if they can have one. */
  match(first: Expr, second: Expr): boolean {
    const [a, b] = [this.of(first), this.of(second)];
    return a[0].fits(b[0]) && a[1].fits(b[1]) && a[0].join(b[0]) && a[1].join(b[1]);
  }

  of(expr: Expr): Shape {
    const key = isUnknown(expr) ? nameOf(expr) : expr.key;
    const shape = this.#shapes.get(key) ?? this.#find(expr);
    this.#shapes.set(key, shape);
    return shape;
  }

  /** The sizes that nothing fixes, or derives from others. */
  get open(): Size[] {
    const roots = new Set([...this.#shapes.values()].flat().map(({ root }) => root));
    const isDerived = (size: Size) => this.products.some(([product]) => product.is(size));
    return [...roots].filter((size) => size.fixed === undefined && !isDerived(size));
  }

  isSquare(expr: Expr): boolean {
    const [rows, columns] = this.of(expr);
    return rows.is(columns);
  }

  #identity(): Expr {
    return operation("identity", "matrix", [num(++this.#identities)]);
  }

  #prepared(tree: Expr): Expr {
    if (isOperation(tree, "identity")) return this.#identity();
    const node = mapArgs(tree, (arg) => this.#prepared(arg));
    if (node.kind === "tuple") return matrixNode(node.args, 1);
    if (isOperation(node, "times")) return times(withInnerProducts(node.args));
    if (node.kind !== "relation" && !isOperation(node, "plus")) return node;
    const other = node.args.find(({ sort }) => sort === "operator") ?? node.args.find(isArray);
    return withArgs(
      node,
      node.args.map((term) => this.beside(term, other ?? term)),
    );
  }

  #find(expr: Expr): Shape {
    if (isUnknown(expr)) {
      const rows = new Size();
      return [rows, expr.sort === "vector" ? one() : expr.sort === "operator" ? rows : new Size()];
    }
    const shapes = expr.args.map((arg) => this.of(arg));
    if (expr.kind === "matrix")
      return [new Size(expr.args.length / expr.columns), new Size(expr.columns)];
    if (expr.kind === "relation") this.#alike("compared", expr.args);
    if (isStatement(expr)) return number();
    if (expr.kind === "binder") return at(shapes, 0);
    return isOperation(expr) ? this.#ofOperation(expr, shapes) : number();
  }

  #ofOperation(expr: OperationExpr, shapes: readonly Shape[]): Shape {
    const { args, head } = expr;
    const [first, second = first] = args;
    const [a, b] = [this.of(first), this.of(second)];
    const column = (part: Expr, length: Size) => {
      const [rows, columns] = this.of(part);
      const fits = columns.isOne ? rows.join(length) : rows.isOne && columns.join(length);
      if (fits && !isNumber(this.of(part))) return;
      const needed = length.root.fixed ? `of length ${length.root.fixed}` : "of one length";
      throw new InputError(`${head.name} needs vectors ${needed}, but ${this.#told(part)}`);
    };
    switch (head.name) {
      case "plus":
        return this.#alike("added", args);
      case "hadamard":
        return this.#alike("multiplied entry by entry", args);
      case "times":
        return shapes.reduce((left, right, k) => {
          if (isNumber(left) || isNumber(right)) return isNumber(left) ? right : left;
          if (left[1].join(right[0])) return [left[0], right[1]];
          throw new InputError(
            `a product needs as many columns on the left as rows on the right, but ${this.#told(at(args, k))} and what it multiplies is ${described(left)}`,
          );
        });
      case "commutator":
        if (isNumber(a) || isNumber(b)) return isNumber(a) ? b : a;
        this.#square(first, "a commutator");
        return this.#alike("commuted", args);
      case "power":
        return this.#square(isNumber(b) ? first : second, "an inverse or a power");
      case "symmetric":
        return this.#square(first, "symmetry");
      case "identity": {
        const size = new Size();
        return [size, size];
      }
      case "transpose":
      case "adjoint":
        return [a[1], a[0]];
      case "trace":
      case "det":
        this.#square(first, head.name);
        return number();
      case "dot": {
        const length = new Size();
        const isFrobenius = ![...a, ...b].some(({ isOne }) => isOne);
        if (isFrobenius) throw new Unsupported("dot is of vectors: write A*B, or tr(A^T*B)");
        for (const arg of args) column(arg, length);
        return number();
      }
      case "cross":
      case "curl":
        for (const arg of args) column(arg, new Size(3));
        if (head.name === "curl") this.space.join(new Size(3));
        return [new Size(3), one()];
      case "div":
        column(first, this.space);
        return number();
      case "grad":
        return this.#slope(first, [this.space, one()]);
      case "gradient":
        return this.#slope(first, b);
      case "kron":
        return [this.#product(a[0], b[0]), this.#product(a[1], b[1])];
      case "laplacian":
      case "E":
        return a;
      default:
        return number();
    }
  }

  /** A gradient has the shape of its variable, and a Jacobian a row for each function. */
  #slope(body: Expr, by: Shape): Shape {
    const shape = this.of(body);
    if (isNumber(shape) || isNumber(by)) return isNumber(by) ? shape : by;
    if (shape[1].isOne && by[1].isOne) return [shape[0], by[0]];
    throw new Unsupported("this derivative is no matrix: differentiate a number or a column");
  }

  #product(a: Size, b: Size): Size {
    if (a.isOne || b.isOne) return a.isOne ? b : a;
    if (a.root.fixed && b.root.fixed) return new Size(a.root.fixed * b.root.fixed);
    const size = new Size();
    this.products.push([size, a, b]);
    return size;
  }

  #square(expr: Expr, needer: string): Shape {
    const shape = this.of(expr);
    if (shape[0].join(shape[1])) return shape;
    throw new InputError(`${needer} needs a square matrix, but ${this.#told(expr)}`);
  }

  #alike(done: string, parts: readonly Expr[]): Shape {
    const first = at(parts, 0);
    const odd = parts.find((part) => !this.match(first, part));
    if (!odd) return this.of(first);
    const why = `${this.#told(first)} and ${this.#told(odd)}`;
    if ([first, odd].some((part) => isNumber(this.of(part))))
      throw new Unsupported(`${why}: write c*I for a multiple of the identity`);
    throw new InputError(`only equal shapes can be ${done}, but ${why}`);
  }

  #told(expr: Expr): string {
    return `${toText(expr).slice(0, 80)} is ${described(this.of(expr))}`;
  }
}

/** A row, some matrices and a column make a number, which fits beside any shape. */
function withInnerProducts(factors: readonly Expr[]): Expr[] {
  const grouped: Expr[] = [];
  for (const factor of factors) {
    const start =
      factor.sort === "vector" ? grouped.findLastIndex((part) => shapeOf(part) === "row") : -1;
    grouped.push(start < 0 ? factor : times([...grouped.splice(start), factor]));
  }
  return grouped;
}
