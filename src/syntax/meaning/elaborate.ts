// From a surface tree to the tree that it means, once the kinds of the call's names are known.
// Nothing is cancelled or reordered, so `x/x` keeps its hole at 0.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { commutator, det, dot, norm, plus, times } from "../../expr/matrices.ts";
import { combined } from "../../expr/sets.ts";
import {
  type ConstantName,
  callNode,
  constant,
  type Expr,
  intervalNode,
  matrixNode,
  num,
  ONE,
  setNode,
  tupleNode,
} from "../../expr/tree.ts";
import { ParseError } from "../errors.ts";
import { bare, type Surface } from "../grammar/surface.ts";
import { asDecimal } from "../raw.ts";
import type { Token } from "../tokens/token.ts";
import { fraction, postfix, power, product, signed, sum } from "./arithmetic.ts";
import { binder, derivative, scripts } from "./calculus.ts";
import type { Kinds } from "./kinds.ts";
import { applied, called, named } from "./names.ts";
import { asArray, requireSet } from "./operations.ts";
import { isDoubleBar } from "./sorts.ts";
import { chain, logic, modulo, pieces, quantifier } from "./statements.ts";

export class Elaborator {
  readonly text: string;
  readonly kinds: Kinds;
  /** The `±` and `∓` that no statement has yet taken up. */
  readonly openSigns: Token[] = [];
  /** Whether a divisor such as that of `t/RC` was met, which is read both ways. */
  hasTriedDivisor = false;
  /** The names that are bound here, or whose definitions are not to be put in. */
  readonly #local: string[] = [];

  constructor(text: string, kinds: Kinds) {
    this.text = text;
    this.kinds = kinds;
  }

  fail({ token }: Pick<Surface, "token">, cause: string, fix: string): never {
    throw new ParseError(this.text, { cause, fix, offset: token.start });
  }

  isLocal(name: string): boolean {
    return this.#local.includes(name);
  }

  within<Result>(names: readonly string[], read: () => Result): Result {
    this.#local.push(...names);
    const result = read();
    this.#local.length -= names.length;
    return result;
  }

  /** Anything but a statement. */
  value = (node: Surface): Expr => {
    const expr = this.read(node);
    if (expr.sort !== "statement") return expr;
    const fix = "join statements with and / or, or write piecewise(1 provided p, 0)";
    return this.fail(node, "a statement where a number is needed", fix);
  };

  /** What can be true or false, as a bare name can. */
  statement = (node: Surface): Expr => {
    const expr = this.read(node);
    if (expr.sort === "statement" || expr.kind === "symbol") return expr;
    const fix = "write each statement in full, as in x = 1 or x = 2";
    return this.fail(node, "a number where a statement is needed", fix);
  };

  /** Where a set is needed, `{1}` is one. */
  set = (node: Surface): Expr => {
    const [only] = node.args;
    if (node.form !== "group" || !only || node.args.length > 1) return requireSet(this.value(node));
    return node.text === "{}" ? setNode([this.value(only)]) : this.set(only);
  };

  read = (node: Surface): Expr => {
    const { token, args } = node;
    switch (node.form) {
      case "number":
        return asDecimal(num(token.value ?? 0), token.text);
      case "constant":
        if (token.kind === "constant") return constant(token.text as ConstantName);
        return this.fail(
          node,
          `"${token.text}" stands where a value is needed`,
          "finish it, or remove it",
        );
      case "name":
        return named(node, this);
      case "apply":
        return applied(node, this);
      case "call":
        return called(node.text, node, args, this);
      case "sum":
        return sum(node, this);
      case "sign":
        return signed(node, this);
      case "product":
        return product(node, this);
      case "fraction":
        return fraction(node, this);
      case "power":
        return power(node, this);
      case "postfix":
        return postfix(node, this);
      case "scripts":
        return scripts(node, this);
      case "group":
        return this.#group(node);
      case "matrix":
      case "row":
        return this.#matrix(
          node,
          args.map((row) => row.args.map(this.value)),
        );
      case "pieces":
        return pieces(node, this);
      case "binder":
        return binder(node, this);
      case "derivative":
        return derivative(node, this);
      case "differential":
        return ONE;
      case "dots":
        throw new Unsupported(
          "the dots stand for nothing that can be worked out; write sum(f, k, a, b)",
        );
      case "chain":
        return chain(node, this);
      case "modulo":
        return modulo(node, this);
      case "logic":
        return logic(node, this);
      case "sets": {
        const name =
          node.text === "∪" ? "union" : node.text === "∩" ? "intersection" : "difference";
        return combined(name, this.set(at(args, 0)), this.set(at(args, 1)));
      }
      case "quantifier":
        return quantifier(node, this);
    }
  };

  #group(node: Surface): Expr {
    const { text, args } = node;
    if (args.length === 1) return this.#enclosed(node, at(args, 0));
    const isRows = text === "[]" && args.every((arg) => arg.form === "group" && arg.text === "[]");
    const isOfSingles = isRows && args.every((row) => row.args.length === 1);
    const items = isOfSingles
      ? args.map((row) => this.value(at(row.args, 0)))
      : args.map(this.value);
    const [first, second] = items;

    if (text === "{}" && first?.sort === "operator" && second && items.length === 2)
      return plus([times([first, second]), times([second, first])]);
    if (text === "{}") return setNode(items);
    if (first && second && items.length === 2) {
      const isSquare = ({ sort }: Expr) => sort === "matrix" || sort === "operator";
      if (text === "[]" && items.some(isSquare)) return commutator(first, second);
      if (text === "⟨⟩" && first.sort === "vector") return dot(first, second);
      const isInterval =
        text === "[)" || text === "(]" || (/^[([]/.test(text) && items.some(infiniteSign));
      if (isInterval)
        return intervalNode(first, second, [text.startsWith("["), text.endsWith("]")]);
    }
    if (text === "()") return tupleNode(items);
    if (isRows && !isOfSingles)
      return this.#matrix(
        node,
        items.map((row) => (row.kind === "matrix" ? row.args : [row])),
      );
    if (text === "[]" || text === "⟨⟩") return matrixNode(items, 1);
    return this.fail(
      node,
      "a list where one expression is needed",
      "write a set as \\{1, 2\\} and a tuple as (1, 2)",
    );
  }

  #enclosed(node: Surface, inner: Surface): Expr {
    const isRow = node.text === "[]" && inner.text === "[]" && inner.args.length > 1;
    if (isRow) return matrixNode(inner.args.map(this.value), inner.args.length);
    if (bare(node) !== node) return this.read(inner);
    if (node.text === "⟨⟩")
      throw new Unsupported("⟨…⟩ about one thing has many meanings; write E[X] for a mean");

    const isDouble = isDoubleBar(node);
    const value = this.value(isDouble ? at(inner.args, 0) : inner);
    if (node.text === "⌊⌋" || node.text === "⌈⌉")
      return callNode(node.text === "⌊⌋" ? "floor" : "ceil", [value]);
    if (value.sort === "scalar")
      return callNode("abs", [isDouble ? callNode("abs", [value]) : value]);
    return value.sort === "matrix" && node.text === "||" && !isDouble
      ? det(value)
      : norm(asArray(value));
  }

  #matrix(node: Surface, rows: readonly (readonly Expr[])[]): Expr {
    const columns = at(rows, 0).length;
    if (rows.some(({ length }) => length !== columns)) {
      this.fail(
        node,
        "the rows of a matrix differ in length",
        "give each the same number of entries",
      );
    }
    return matrixNode(rows.flat(), columns);
  }
}
