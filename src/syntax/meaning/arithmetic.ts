// Sums, products and powers, of numbers or of anything else.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { factorsOf, integerValue, isOne } from "../../expr/inspect.ts";
import { gcdInt } from "../../expr/integers.ts";
import * as matrices from "../../expr/matrices.ts";
import { isOperation } from "../../expr/operations.ts";
import { combined, membership, setWhere } from "../../expr/sets.ts";
import { isConstant, replaceVariables } from "../../expr/traverse.ts";
import {
  addNode,
  binderNode,
  callNode,
  type Expr,
  logicNode,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  powNode,
  relationNode,
  sym,
  ZERO,
} from "../../expr/tree.ts";
import { bare, baseOf, isBraces, namesIn, type Surface, some } from "../grammar/surface.ts";
import { divideBy, fromDegrees, quotient, withSign } from "../raw.ts";
import { subjectOf } from "./dependence.ts";
import type { Elaborator } from "./elaborate.ts";
import { filledIn } from "./ellipsis.ts";
import { applied, called, named } from "./names.ts";
import { asArray } from "./operations.ts";
import { isColumn } from "./sorts.ts";

const isNumber = ({ sort }: Expr) => sort === "scalar";
const isDots = (node: Surface): boolean =>
  node.form === "dots" || (node.form === "sign" && isDots(at(node.args, 0)));
export const isPercentage = (node: Surface | undefined): boolean =>
  node?.form === "sign" ? isPercentage(node.args[0]) : node?.text === "percent";

export function sum({ args }: Surface, reader: Elaborator): Expr {
  const [first, second] = [at(args, 0), at(args, 1)];
  if (
    args.length === 2 &&
    second.text === "-" &&
    second.args[0]?.text === "{}" &&
    /^(?:([RZQCN])\1|sets)$/.test(first.form === "name" ? first.text : first.form)
  ) {
    return combined("difference", reader.set(first), reader.set(at(second.args, 0)));
  }
  const terms = args.map((arg) => (isDots(arg) ? undefined : asArray(reader.value(arg))));
  const all = terms.includes(undefined) ? filledIn("sum", terms) : (terms as Expr[]);

  const isRaise = args.slice(1).every(isPercentage) && !isPercentage(first) && !isOne(at(all, 0));
  if (
    isRaise &&
    reader.kinds.choose("percent", "the added percentage", [
      "a share of what it is added to",
      "hundredths",
    ]) === 0
  ) {
    return mulNode(all.map((term, k) => (k === 0 ? term : addNode([ONE, term]))));
  }
  return matrices.plus(all);
}

export function signed({ token, args }: Surface, reader: Elaborator): Expr {
  const operand = asArray(reader.value(at(args, 0)));
  if (token.text !== "-") reader.openSigns.push(token);
  return isNumber(operand) || token.text !== "-"
    ? withSign(token.text, operand)
    : matrices.times([MINUS_ONE, ...partsOf(operand)]);
}

function partsOf(expr: Expr): readonly Expr[] {
  return isOperation(expr, "times") && !isNumber(expr) ? expr.args : [expr];
}

/** Whether this is the `(x)` of `(f + g)(x)` or `(fg)'(x)`, which the functions hold already. */
function isArgument(node: Surface, before: Surface, { kinds }: Elaborator): boolean {
  if (node.text !== "()" || !/^(?:group|postfix)$/.test(before.form)) return false;
  const inputs = namesIn(before).map((name) => kinds.functions.get(baseOf(name)));
  // A student's (2y)(x) is a product, though y depends on x.
  const isOfFunctions =
    inputs.length > 0 &&
    !inputs.includes(undefined) &&
    namesIn(before).every((name) => /^[fghFGH]$/.test(baseOf(name)));
  if (!isOfFunctions || some(before, ({ form }) => form === "apply")) return false;
  const given = node.args.map(({ text }) => text).join();
  if (inputs.every((own) => own?.join() === given)) return true;
  if (node.args.length === 1 && !/^(?:name|number|sign)$/.test(bare(node).form)) return false;
  throw new Unsupported("give each function its own argument, as in f(2) + g(2)");
}

/** Whether this is the point of `dy/dx(0)`. Beside an ordinary equation, any constant is one. */
function isPoint(node: Surface | undefined, before: Surface, { kinds }: Elaborator): boolean {
  if (node?.text !== "()" || node.args.length > 1 || !before.text.endsWith(" of")) return false;
  if (before.form !== "derivative" || !subjectOf(before)) return false;
  if (!kinds.options.odes) return bare(node).text === "0";
  const varies = (name: Surface) =>
    kinds.functions.has(baseOf(name)) || name.text === kinds.primeVariable;
  return bare(node).text === kinds.primeVariable || !namesIn(node).some(varies);
}

/** The `[1, 2]` of `(A*B)[1, 2]`, which a program means as a place. */
function isIndexList(group: Surface, reader: Elaborator): boolean {
  const isIndex = ({ form, text }: Surface) => form === "number" || /^[ijk]$/.test(text);
  return isTouching(group, reader) && group.args.length === 2 && group.args.every(isIndex);
}

export function product({ args, joins = [] }: Surface, reader: Elaborator): Expr {
  const hasPoint = (k: number) => joins[k] === "" && isPoint(args[k + 1], at(args, k), reader);
  const valueAt = (k: number) => {
    const value = reader.value(at(args, k));
    const next = joins[k] === "" ? args[k + 1] : undefined;
    if (value.sort === "matrix" && next?.text === "[]" && isIndexList(next, reader))
      throw new Unsupported(
        "write an entry as (A*B)_{1,2}, counting from 1, or a product with its *",
      );
    if (!hasPoint(k)) return asArray(value);
    const variable = at(at(args, k).args, 1).text;
    return replaceVariables(value, new Map([[variable, reader.value(at(args, k + 1))]]));
  };
  const isFactor = (k: number) =>
    at(args, k).form !== "differential" &&
    !hasPoint(k - 1) &&
    !(joins[k - 1] === "" && isArgument(at(args, k), at(args, k - 1), reader));
  const kept = [...args.keys()].filter((k) => k === 0 || isFactor(k));
  const operands = kept.map((k) => (isDots(at(args, k)) ? undefined : valueAt(k)));
  const between = kept.slice(1).map((k) => at(joins, k - 1));
  if (operands.includes(undefined)) {
    if (between.some((join) => !["", "*", "×", "·"].includes(join)))
      throw new Unsupported("dots among quotients: put each factor in brackets");
    return mulNode(filledIn("product", operands));
  }
  const [first, ...rest] = operands as [Expr, ...Expr[]];
  if (!isNumber(first) || !rest.every(isNumber)) return ofArrays([first, ...rest], between);

  let factors =
    at(args, 0).form === "differential" && between[0] !== "/" ? [] : [...factorsOf(first)];
  let isBelow = false;
  for (const [k, operand] of rest.entries()) {
    const join = at(between, k);
    const [before, own] = [at(args, at(kept, k)), at(args, at(kept, k + 1))];
    isBelow =
      join === "" &&
      (isLetter(own) || isTouching(own, reader)) &&
      (isBelow ||
        (between[k - 1] === "/" &&
          extendsDivisor(factors, [at(args, at(kept, k - 1)), before, own], reader)));
    if (between[k - 1] === "/" && /[×·]/.test(join)) isBelow = isMantissa(before, own, args);
    if (between[k - 1] === "/" && join === "*" && isMantissa(before, own, args))
      isBelow = /^\d\./.test(before.text) && mayBeBelow(reader);
    if (join === "/" || isBelow) divideBy(factors, operand);
    else if (join === "//") factors = [callNode("floor", [quotient(mulNode(factors), operand)])];
    else if (join === "mod") factors = [callNode("mod", [mulNode(factors), operand])];
    else factors.push(operand);
  }
  return mulNode(factors);
}

function isLetter({ form, args }: Surface): boolean {
  return form === "power" ? isLetter(at(args, 0)) : form === "name" || form === "constant";
}

/** `n/6.02 × 10^23` divides by the whole number, but `0.5/2.5 × 10^6` may be parts in a million. */
function isMantissa(divisor: Surface, next: Surface, factors: readonly Surface[]): boolean {
  const isOfTen = ({ form, args }: Surface) => form === "power" && args[0]?.text === "10";
  if (divisor.form !== "number" || !isOfTen(next)) return false;
  const isScale = /^[236]$/.test(bare(at(next.args, 1)).text);
  const hasAnother = factors.some((factor) => factor !== next && some(factor, isOfTen));
  return hasAnother || (/^\d\./.test(divisor.text) && !isScale);
}

function isTouching({ token }: Surface, { text }: Elaborator): boolean {
  return /\S/.test(text.charAt(token.start - 1)) && !token.text.startsWith("\\");
}

/**
 * Scientists write `t/RC` for t/(RC), and `p^2/2m`, `1/2π`, `1/2√x` and `1/n(n + 1)` likewise. But a
 * fraction in lowest terms is a coefficient: `1/2x` is mostly half of x, and `5/9(F - 32)` always.
 */
function extendsDivisor(
  above: readonly Expr[],
  written: readonly Surface[],
  reader: Elaborator,
): boolean {
  const { kinds, text } = reader;
  const [dividend, divisor, next] = written as [Surface, Surface, Surface];
  const isTight = isTouching(next, reader);
  const isClosed = divisor.form === "group" && (isLetter(next) || bare(divisor).form !== "sum");
  const isCall = ({ form, token }: Surface) => form === "call" && token.text !== "√";
  if (isClosed || isCall(divisor) || !(isTight || isLetter(divisor) || divisor.form === "number"))
    return false;

  if (divisor.form === "number" && above.every(isConstant)) {
    const [top, bottom] = [dividend, divisor].map(
      (part) => part.form === "number" && part.token.value,
    );
    const isReducible =
      top && bottom && top.isInteger && bottom.isInteger && gcdInt(top.num, bottom.num) > 1n;
    const isObelus = text.slice(0, divisor.token.start).trimEnd().endsWith("÷");
    const isTurn = /^[24]$/.test(divisor.text) && next.text === "pi";
    const isOpen = isObelus || (isTight && (isReducible || isTurn || next.token.text === "√"));
    reader.hasTriedDivisor = true;
    if (!isOpen) return kinds.choose("1/2x", "1/2x", ["(1/2)*x", "1/(2*x)"], "rarity") > 0;
  }
  reader.hasTriedDivisor = true;
  const bothHave = (mark: string) =>
    [divisor, next].every((part) => some(part, ({ text }) => text === mark));
  if (bothHave("s") || bothHave("!")) return true;
  return mayBeBelow(reader);
}

const mayBeBelow = ({ kinds }: Elaborator) =>
  kinds.choose("a/bc", "a/bc", ["(a/b)*c", "a/(b*c)"], "symbol") > 0;

/** A dot is looser than a cross, and that than the rest: `a·b×c` is the triple product. */
function ofArrays(operands: readonly Expr[], joins: readonly string[]): Expr {
  for (const marks of ["·", "×", "⊙⊗@"]) {
    const k = joins.findLastIndex((join) => join !== "" && marks.includes(join));
    if (k < 0) continue;
    const left = ofArrays(operands.slice(0, k + 1), joins.slice(0, k));
    const right = ofArrays(operands.slice(k + 1), joins.slice(k + 1));
    const join = at(joins, k);
    if (join === "⊙") return matrices.hadamard(left, right);
    if (join === "⊗") return matrices.kron(left, right);
    if (left.sort === "vector" && right.sort === "vector")
      return (join === "×" ? matrices.cross : matrices.dot)(left, right);
    // As in NumPy, a vector before a matrix is a row, and so is their product.
    const isRow = join === "@" && left.sort === "vector" && matrices.shapeOf(right) === "matrix";
    return isRow
      ? matrices.times([matrices.transpose(right), left])
      : matrices.times([...partsOf(left), ...partsOf(right)]);
  }

  const factors = operands.flatMap((operand, k) => {
    if (joins[k - 1] === "//" || joins[k - 1] === "mod")
      throw new Unsupported("only numbers have remainders");
    return joins[k - 1] === "/" ? reciprocal(operand) : k === 0 ? partsOf(operand) : operand;
  });
  return matrices.times(factors);
}

function reciprocal(divisor: Expr): Expr {
  if (!isNumber(divisor))
    throw new Unsupported(
      `nothing is divided by a ${divisor.sort}; write A^-1 on the side that is meant`,
    );
  return powNode(divisor, MINUS_ONE);
}

export function fraction({ args }: Surface, reader: Elaborator): Expr {
  const [above, below] = args.map(reader.value).map(asArray) as [Expr, Expr];
  return isNumber(above) && isNumber(below)
    ? quotient(above, below)
    : matrices.times([...partsOf(above), reciprocal(below)]);
}

export function power(node: Surface, reader: Elaborator): Expr {
  const [base, raised] = node.args as [Surface, Surface];
  const { kinds } = reader;
  const exponent = bare(raised);
  if (exponent.text === "T" && kinds.transposes && !reader.isLocal("T")) {
    const of = asArray(reader.value(base));
    if (isNumber(of) && !isOperation(of))
      reader.fail(
        node,
        "^T is a transpose elsewhere, but here is of a number",
        "declare the kinds of the names",
      );
    return isColumn(node) ? of : matrices.transpose(of);
  }
  if (exponent.text === "-" && exponent.args[0]?.text === "T" && !kinds.variables.has("T")) {
    const of = reader.value(base);
    if (of.sort === "matrix") return matrices.transpose(matrices.inverse(of));
  }
  const orders = ordersIn(raised, reader);
  if (node.text === "early" && orders) return applied(base, reader, orders);
  const isInverse = node.text === "early" && exponent.text === "-";
  if (
    isInverse &&
    base.token.text === "Phi" &&
    exponent.args[0]?.text === "1" &&
    !kinds.isDeclared("Phi")
  )
    return called("norminv", base, base.args.slice(1), reader);
  if (isInverse)
    throw new Unsupported(
      `the inverse of ${base.token.text} cannot be worked with; write 1/${base.token.text}(x) for a reciprocal`,
    );
  const composed = node.text === "early" && iterated(base, exponent, reader);
  if (composed) return reader.value(composed);
  const isOrder = base.form === "name" && isBraces(raised) && raised.args[0]?.text === "()";
  if (isOrder && kinds.functions.get(baseOf(base))?.length === 1) {
    return named(
      { ...base, text: base.text + "'".repeat(Math.min(orders?.[0] ?? 0, 1000)) },
      reader,
    );
  }

  const value = asArray(reader.value(base));
  if (value.sort === "set") return partOfSet(value, exponent, reader);
  const by = reader.value(raised);
  return value.sort === "vector" && integerValue(by) === 2n
    ? matrices.dot(value, value)
    : matrices.power(value, by);
}

/** The `(3)` of `f^(3)(x)`. */
function ordersIn(raised: Surface, { kinds }: Elaborator): number[] | undefined {
  const group = isBraces(raised) ? at(raised.args, 0) : raised;
  if (group.form !== "group" || group.text !== "()") return undefined;
  const orders = group.args.map(({ form, text }) =>
    form === "number" ? Number(text) : Number.NaN,
  );
  if (orders.every(Number.isSafeInteger)) return orders;
  if (kinds.functions.size > 0 && raised !== group)
    throw new Unsupported("the order of a derivative must be a whole number");
  return undefined;
}

/** `RR^+`, `ZZ_{>= 0}`, `RR^*`. */
export function partOfSet(set: Expr, script: Surface, reader: Elaborator): Expr {
  const op = (
    { "+": ">", "-": "<", "*": "!=", ">": ">", ">=": ">=", "<": "<", "<=": "<=" } as const
  )[script.text];
  if (script.form !== "constant" || !op)
    throw new Unsupported("a power or a complement of a set cannot be worked with");
  const [x, bound] = [sym("x"), script.args[0] ? reader.value(script.args[0]) : ZERO];
  return setWhere("x", logicNode("and", [membership(x, set), relationNode(x, op, bound)]));
}

/** A physicist's star conjugates each entry, and transposes nothing. */
function isEntrywise({ text, kinds }: Elaborator): boolean {
  const meanings = ["the conjugate transpose", "the conjugate of each entry"];
  return !/†|dagger|H\}/.test(text) && kinds.choose("*", "a star", meanings, "rarity") > 0;
}

/** `f^2(x)` may be `f(f(x))`. */
function iterated(call: Surface, exponent: Surface, { kinds }: Elaborator): Surface | undefined {
  const name = call.token.text;
  if (call.args.length !== 2 || !/^[2-5]$/.test(exponent.text) || !/^[fgh]$/.test(name))
    return undefined;
  const doubt = kinds.definitions.has(name) ? "symbol" : "convention";
  if (
    !kinds.choose(name, "a power of a function", ["a power of its value", "a composition"], doubt)
  )
    return undefined;
  const around = (inner: Surface) => ({ ...call, args: [at(call.args, 0), inner] });
  return range(Number(exponent.text) - 1).reduce(around, call);
}

export function postfix(node: Surface, reader: Elaborator): Expr {
  const inner = at(node.args, 0);
  // The degrees of `sin(30)°` are the angle's.
  if (
    node.text === "°" &&
    inner.form === "call" &&
    /^(?:sin|cos|tan|cot|sec|csc)$/.test(inner.text)
  )
    return reader.value({ ...inner, args: [{ ...node, args: inner.args }] });
  const operand = asArray(reader.value(inner));
  switch (node.text) {
    case "!":
      return callNode("factorial", [operand]);
    case "°":
      return fromDegrees(operand);
    case "percent":
      return quotient(operand, num(100));
    case "⊤":
      return isColumn(node) ? operand : matrices.transpose(operand);
    case "†":
      if (operand.sort === "set")
        return partOfSet(operand, { ...node, form: "constant", text: "*", args: [] }, reader);
      if (isNumber(operand)) return callNode("conj", [operand]);
      return isEntrywise(reader)
        ? matrices.transpose(matrices.adjoint(operand))
        : matrices.adjoint(operand);
    default: {
      const variable = reader.kinds.primeVariable;
      if (operand.sort === "matrix" || (!isNumber(operand) && reader.kinds.functions.size === 0))
        return matrices.transpose(operand);
      if (!variable || at(node.args, 0).form === "number")
        reader.fail(node, "a prime that ends no name", "write derivative(f, x)");
      return binderNode("derivative", variable, [operand, ONE]);
    }
  }
}
