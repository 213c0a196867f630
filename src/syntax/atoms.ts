// The foot of the grammar: numbers, names, brackets and roots.
import { InputError } from "../base/errors.ts";
import type { FunctionName } from "../expr/functions.ts";
import { Rational } from "../expr/rational.ts";
import {
  binderNode,
  type ConstantName,
  callNode,
  constant,
  type Expr,
  num,
  ONE,
  sym,
  truth,
} from "../expr/tree.ts";
import { CLOSERS, OPEN_BAR, startsOperand } from "./bars.ts";
import { parseCall, seesCall } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { GREEK_NAMES } from "./names.ts";
import { root } from "./raw.ts";
import { parseExpression } from "./statements.ts";
import { parseNestedFactor, parseProduct } from "./terms.ts";
import type { Token } from "./tokens.ts";

const ENCLOSING = new Map<string, FunctionName>([
  [OPEN_BAR, "abs"],
  ["⌊", "floor"],
  ["⌈", "ceil"],
]);

const ROOT_SIGNS = new Map(Object.entries({ "√": 2, "∛": 3, "∜": 4 }));

export function parseAtom(cursor: Cursor): Expr {
  if (CLOSERS.has(cursor.peek().text)) return parseGroup(cursor);
  if (seesCall(cursor)) return parseCall(cursor);
  if (seesLeibniz(cursor)) return parseLeibniz(cursor);

  const before = cursor.peek(-1);
  const token = cursor.next();
  if (token.kind === "number") return numberOf(cursor, token);
  if (token.kind === "name") return nameOf(cursor, token);
  if (token.kind === "constant") return constant(token.text as ConstantName);

  const degree = ROOT_SIGNS.get(token.text);
  if (degree) {
    const first = cursor.peek();
    const radicand = cursor.sees("(") ? parseGroup(cursor) : parseNestedFactor(cursor);
    return root(cursor.asValue(radicand, first), num(degree));
  }

  if (token.kind === "end") {
    cursor.fail(before, `nothing follows "${cursor.written(before)}"`, "finish it, or remove it");
  }
  const cause = `"${cursor.written(token)}" stands where a value is needed`;
  return cursor.fail(token, cause, "put a number or a name before it, or remove it");
}

function parseGroup(cursor: Cursor): Expr {
  const before = cursor.peek(-1);
  const opening = cursor.next();
  const applied = opening.text === "(" && before === cursor.lastVariable;
  cursor.enter();
  const inner = parseExpression(cursor);
  cursor.leave();

  if (applied && cursor.sees(",")) {
    cursor.fail(before, `unknown function ${before.text}`, "see assay://syntax for the functions");
  }
  cursor.close(opening);
  if (applied) cursor.remarks.applied.push({ name: before.text, argument: inner });

  const name = ENCLOSING.get(opening.text);
  return name ? callNode(name, [cursor.asValue(inner, opening)]) : inner;
}

function numberOf(cursor: Cursor, token: Token): Expr {
  try {
    return num(Rational.fromDecimal(token.text) ?? Rational.ZERO);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return cursor.fail(token, "a number past the size limit", error.message);
  }
}

function nameOf(cursor: Cursor, token: Token): Expr {
  const name = token.text;
  if (/^(?:[tT]rue|[fF]alse)$/.test(name)) return truth(name.toLowerCase() === "true");
  if (/^(?:nan|NaN|zoo)$/.test(name)) cursor.fail(token, `${name} is no number`, "give a value");
  if (name.endsWith("_") && cursor.sees("(", "{")) {
    cursor.fail(
      token,
      "a subscript that is not a plain index",
      "write a name such as a_1 or a_next",
    );
  }
  cursor.lastVariable = token;
  if (!cursor.sees("(")) cursor.remarks.names.add(name);
  return sym(name);
}

/** `d/dx f`, which as a product of names would be silently wrong. */
function seesLeibniz(cursor: Cursor): boolean {
  if (!cursor.sees("d") || cursor.peek(1).text !== "/") return false;
  const variable = /^d([A-Za-z]+)$/.exec(cursor.peek(2).text)?.[1] ?? "";
  return (variable.length === 1 || GREEK_NAMES.has(variable)) && startsOperand(cursor.peek(3));
}

function parseLeibniz(cursor: Cursor): Expr {
  cursor.next();
  cursor.next();
  const variable = cursor.next().text.slice(1);

  cursor.enter();
  const first = cursor.peek();
  const bracketed = cursor.sees("(", "[");
  const body = bracketed ? parseNestedFactor(cursor) : parseProduct(cursor);
  cursor.leave();
  if (bracketed && startsOperand(cursor.peek())) {
    cursor.fail(cursor.peek(), "it is unclear where the derivative ends", "write derivative(f, x)");
  }
  return binderNode("derivative", variable, [cursor.asValue(body, first), ONE]);
}
