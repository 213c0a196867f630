// The upper half of the grammar: conditions, connectives, relations and sets.
import { LIMITS } from "../base/limits.ts";
import { at } from "../base/lists.ts";
import { isStatement, piecesOf } from "../expr/inspect.ts";
import {
  type Expr,
  type LogicOp,
  logicNode,
  memberNode,
  type NumberSet,
  piecewiseNode,
  type RelationOp,
  relationNode,
  TRUE,
} from "../expr/tree.ts";
import type { Cursor } from "./cursor.ts";
import { bothReadings } from "./raw.ts";
import { parseSum, parseValue } from "./terms.ts";

/** From the loosest to the tightest. */
const CONNECTIVES: readonly LogicOp[] = ["iff", "implies", "or", "xor", "and", "not"];

const RELATIONS: readonly RelationOp[] = ["=", "!=", "<", "<=", ">", ">="];

const SETS = new Map<string, NumberSet>(
  Object.entries({
    ...{ RR: "RR", R: "RR", Reals: "RR", ZZ: "ZZ", Z: "ZZ", Integers: "ZZ" },
    ...{ QQ: "QQ", Q: "QQ", Rationals: "QQ", CC: "CC", C: "CC", Complexes: "CC" },
  } as const),
);

/** Chains and `±` repeat their parts, so nesting them could double a tree at every level. */
const LONGEST_REPEATED_KEY = 40 * LIMITS.expressionLength;

export function parseExpression(cursor: Cursor): Expr {
  const first = cursor.peek();
  const value = parseConnectives(cursor, 0);
  if (cursor.take("otherwise")) {
    return piecewiseNode([{ value: cursor.asValue(value, first), condition: TRUE }]);
  }
  if (!cursor.take("provided")) return value;

  const condition = parseOperand(cursor, 0);
  if (isStatement(value)) return logicNode("and", [value, condition]);
  if (!cursor.take("else")) return piecewiseNode([{ value, condition }]);

  cursor.enter();
  const start = cursor.peek();
  const other = cursor.asValue(parseExpression(cursor), start);
  cursor.leave();
  const rest = other.kind === "piecewise" ? piecesOf(other) : [{ value: other, condition: TRUE }];
  return piecewiseNode([{ value, condition }, ...rest]);
}

function parseOperand(cursor: Cursor, level: number): Expr {
  cursor.enter();
  const first = cursor.peek();
  const operand = cursor.asStatement(parseConnectives(cursor, level), first);
  cursor.leave();
  return operand;
}

/** Precedence climbing over the connectives from `lowest` up. */
function parseConnectives(cursor: Cursor, lowest: number): Expr {
  const first = cursor.peek();
  let left: Expr = cursor.take("not", "!")
    ? logicNode("not", [parseOperand(cursor, CONNECTIVES.indexOf("not"))])
    : parseRelation(cursor);

  for (;;) {
    const op = CONNECTIVES.slice(lowest, -1).find((connective) => cursor.sees(connective));
    if (!op) return left;

    // `implies` and `iff` take all that follows as their second operand.
    const level = CONNECTIVES.indexOf(op) + (op === "implies" || op === "iff" ? 0 : 1);
    const operands = [cursor.asStatement(left, first)];
    while (cursor.take(op)) operands.push(parseOperand(cursor, level));
    left = logicNode(op, operands);
  }
}

function parseRelation(cursor: Cursor): Expr {
  const first = cursor.peek();
  const signsBefore = cursor.openSigns.length;
  const left = parseSum(cursor);
  if (!cursor.sees(...RELATIONS, "in", "∉") && !seesNotIn(cursor)) return left;

  cursor.asValue(left, first);
  let statement = cursor.sees(...RELATIONS) ? parseChain(cursor, left) : parseIn(cursor, left);

  // A `∓` ties the signs of the whole text together, so they are chosen at the end.
  if (cursor.openSigns.length > signsBefore && !/∓|-\/\+/.test(cursor.text)) {
    cursor.openSigns.length = signsBefore;
    statement = eitherReading(statement);
  }
  if (statement.kind === "logic" && statement.key.length > LONGEST_REPEATED_KEY) {
    cursor.fail(first, "too large once its chains and ± are written out", "nest fewer of them");
  }
  return statement;
}

/** `x = ±2` allows either sign, and `x != ±2` forbids both. */
export function eitherReading(statement: Expr): Expr {
  const forbids = statement.kind === "relation" && statement.op === "!=";
  return logicNode(forbids ? "and" : "or", bothReadings(statement));
}

function joined(op: LogicOp, parts: readonly Expr[]): Expr {
  return parts.length === 1 ? at(parts, 0) : logicNode(op, parts);
}

function parseChain(cursor: Cursor, first: Expr): Expr {
  const links: Expr[] = [];
  for (let left = first; cursor.sees(...RELATIONS); ) {
    const op = cursor.next().text as RelationOp;
    const right = parseValue(cursor);
    links.push(relationNode(left, op, right));
    left = right;
  }
  return joined("and", links);
}

function seesNotIn(cursor: Cursor): boolean {
  return cursor.sees("not") && cursor.peek(1).text === "in";
}

function parseIn(cursor: Cursor, element: Expr): Expr {
  const denied = cursor.take("not", "∉");
  if (denied?.text !== "∉") cursor.next();

  cursor.enter();
  const statement = parseSet(cursor, element);
  cursor.leave();
  return denied ? logicNode("not", [statement]) : statement;
}

/** A named set, an interval or a list, as the statement that the element is in it. */
function parseSet(cursor: Cursor, element: Expr): Expr {
  const opening = cursor.next();
  const named = SETS.get(opening.text);
  if (named) return memberNode(element, named);

  const fix = "write RR, ZZ, QQ, CC, an interval such as [0, 1), or a list such as {1, 2}";
  if (!["(", "[", "{"].includes(opening.text)) cursor.fail(opening, "an unknown set", fix);

  const items = [parseValue(cursor)];
  while (cursor.take(",")) items.push(parseValue(cursor));
  if (opening.text === "{") {
    cursor.close(opening);
    const equations = items.map((item) => relationNode(element, "=", item));
    return joined("or", equations);
  }

  const closing = cursor.take(")", "]");
  if (!closing || items.length !== 2) cursor.fail(opening, "an interval needs two ends", fix);
  return logicNode("and", [
    relationNode(at(items, 0), opening.text === "[" ? "<=" : "<", element),
    relationNode(element, closing.text === "]" ? "<=" : "<", at(items, 1)),
  ]);
}
