// The middle of the grammar: sums, products, signs and powers.
import { at } from "../base/lists.ts";
import { factorsOf } from "../expr/inspect.ts";
import { addNode, callNode, type Expr, mulNode, powNode } from "../expr/tree.ts";
import { parseAtom } from "./atoms.ts";
import { isClosing, startsOperand } from "./bars.ts";
import type { Cursor } from "./cursor.ts";
import { divideBy, fromDegrees, quotient, withSign } from "./raw.ts";
import type { Token } from "./tokens.ts";

/** A sum that must be no statement. */
export function parseValue(cursor: Cursor): Expr {
  const first = cursor.peek();
  return cursor.asValue(parseSum(cursor), first);
}

function takeSign(cursor: Cursor): Token | undefined {
  if (cursor.sees("±", "∓")) cursor.openSigns.push(cursor.peek());
  return cursor.take("+", "-", "±", "∓");
}

export function parseSum(cursor: Cursor): Expr {
  const first = cursor.peek();
  const terms = [parseProduct(cursor)];
  for (let sign = takeSign(cursor); sign; sign = takeSign(cursor)) {
    cursor.asValue(at(terms, 0), first);
    const start = cursor.peek();
    terms.push(withSign(sign.text, cursor.asValue(parseProduct(cursor), start)));
  }
  return addNode(terms);
}

export function parseProduct(cursor: Cursor): Expr {
  const first = cursor.peek();
  const continues = () => cursor.sees("*", "/", "//", "%", "mod") || startsOperand(cursor.peek());
  const leading = parseSigned(cursor);
  if (!continues()) return leading;

  let factors = [...factorsOf(cursor.asValue(leading, first))];
  let levels = 0;
  while (continues()) {
    const operator = cursor.take("*", "/", "//", "%", "mod")?.text ?? juxtapose(cursor);
    const operand = parseFactor(cursor);
    if (operator === "*") {
      factors.push(operand);
    } else if (operator === "/") {
      divideBy(factors, operand);
    } else {
      cursor.enter();
      levels++;
      factors = [wholeDivision(operator, mulNode(factors), operand)];
    }
    if (operator !== "*" && startsOperand(cursor.peek())) warnOfDivisor(cursor, first);
  }
  cursor.leave(levels);
  return mulNode(factors);
}

function wholeDivision(operator: string, dividend: Expr, divisor: Expr): Expr {
  if (operator === "//") return callNode("floor", [quotient(dividend, divisor)]);
  return callNode("mod", [dividend, divisor]);
}

function warnOfDivisor(cursor: Cursor, first: Token): void {
  const read = cursor.written(first, cursor.peek(-1));
  cursor.warn(
    `implicit-division: what follows ${read} multiplies it and is not part of the divisor; write a/(b*c) or (a/b)*c`,
  );
}

/** Accepts a product written without its operator. */
export function juxtapose(cursor: Cursor): "*" {
  const [before, after] = [cursor.peek(-1), cursor.peek()];
  if (cursor.options.strict) cursor.fail(after, "a product without an operator", "write the *");

  const isWhole = after.kind === "number" && /^\d+$/.test(after.text);
  const isBase = cursor.peek(1).text === "^";
  if (isWhole && !isBase && (before.kind === "name" || isClosing(before))) {
    cursor.warn(
      `implicit-power: the ${after.text} in "${cursor.written(before, after)}" was read as a factor; write ^${after.text} for a power, or *${after.text}`,
    );
  }
  return "*";
}

/** A signed power that must be no statement. */
export function parseFactor(cursor: Cursor): Expr {
  const first = cursor.peek();
  return cursor.asValue(parseSigned(cursor), first);
}

function parseSigned(cursor: Cursor): Expr {
  const sign = takeSign(cursor);
  if (sign) return withSign(sign.text, parseNestedFactor(cursor));

  const first = cursor.peek();
  const atom = parseAtom(cursor);
  if (!cursor.sees("!", "°", "^")) return atom;

  const base = parsePostfix(cursor, cursor.asValue(atom, first));
  if (!cursor.take("^")) return base;

  const power = powNode(base, parseNestedFactor(cursor));
  warnOfExponent(cursor, first);
  return power;
}

export function parseNestedFactor(cursor: Cursor): Expr {
  cursor.enter();
  const factor = parseFactor(cursor);
  cursor.leave();
  return factor;
}

function parsePostfix(cursor: Cursor, operand: Expr): Expr {
  if (cursor.take("°")) return fromDegrees(operand);
  if (!cursor.take("!")) return operand;
  if (cursor.sees("!")) {
    const fix = "write (n!)! for a factorial of a factorial, or a product(...) for a double one";
    cursor.fail(cursor.peek(), "a double factorial", fix);
  }
  return callNode("factorial", [operand]);
}

/** An exponent without brackets ends sooner than the writer of `e^2x` or `x^1/2` meant it to. */
function warnOfExponent(cursor: Cursor, base: Token): void {
  const [last, next] = [cursor.peek(-1), cursor.peek()];
  if (last.kind !== "number" || last.end !== next.start) return;

  const isExponential = base.text === "e" && next.kind === "name";
  const isRoot = last.text === "1" && next.text === "/" && cursor.peek(1).kind === "number";
  if (!isExponential && !isRoot) return;

  const code = isRoot ? "implicit-division" : "implicit-power";
  cursor.warn(
    `${code}: the exponent ends after "${cursor.written(base, last)}"; put a longer one in brackets`,
  );
}
