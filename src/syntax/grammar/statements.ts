// The upper part of the grammar: conditions, quantifiers, connectives, relations and sets.

import { at } from "../../base/lists.ts";
import type { Cursor } from "./cursor.ts";
import { asCongruence } from "./scope.ts";
import { joined, nameNode, type Surface, surface } from "./surface.ts";
import { parseSum } from "./terms.ts";

/** From the loosest to the tightest. */
const CONNECTIVES = ["iff", "implies", "or", "xor", "and", "not"];

const RELATIONS = ["=", "!=", "<", "<=", ">", ">=", "in", ..."∉≈≡≢∣∤⊆⊂⊇⊃∼"];

export function parseWhole(cursor: Cursor): Surface {
  const whole = seesSharedBound(cursor) ? parseSharedBound(cursor).range : parseExpression(cursor);
  if (cursor.peek().kind !== "end") cursor.refuseNext();
  return whole;
}

export function parseExpression(cursor: Cursor): Surface {
  const first = cursor.opening?.token ?? cursor.peek();
  const value = parseConnectives(cursor, 0);
  const infix = cursor.take("\\over", "\\choose");
  if (infix) {
    const args = [value, parseConnectives(cursor, 0)];
    return infix.text === "\\over"
      ? surface("fraction", first, args)
      : surface("call", first, args, "binomial");
  }
  if (cursor.peek(cursor.sees(",") ? 1 : 0).text === "∀") {
    cursor.take(",");
    return parseQuantified(cursor, value);
  }

  if (cursor.take("otherwise")) return surface("pieces", first, [value, nameNode(first, "true")]);
  if (cursor.sees(",") && cursor.peek(1).text === "provided") cursor.next();
  if (!cursor.take("provided")) return value;

  const pieces = [value, parseOperand(cursor, 0)];
  if (!cursor.take("else")) return surface("pieces", first, pieces);

  cursor.enter();
  const other = parseExpression(cursor);
  cursor.leave();
  const rest = other.form === "pieces" ? other.args : [other, nameNode(first, "true")];
  return surface("pieces", first, [...pieces, ...rest]);
}

function parseOperand(cursor: Cursor, level: number): Surface {
  cursor.enter();
  const operand = parseConnectives(cursor, level);
  cursor.leave();
  return operand;
}

/** Precedence climbing over the connectives from `lowest` up. */
function parseConnectives(cursor: Cursor, lowest: number): Surface {
  if (!cursor.opening && cursor.sees("∀", "∃")) return parseQuantified(cursor);
  const first = cursor.opening?.token ?? cursor.peek();
  let left =
    !cursor.opening && cursor.take("not", "!")
      ? surface("logic", first, [parseOperand(cursor, CONNECTIVES.indexOf("not"))], "not")
      : parseRelation(cursor);

  for (;;) {
    const op = cursor.peek().text;
    if (CONNECTIVES.indexOf(op) < lowest || op === "not" || !cursor.sees(op)) return left;

    // `implies` and `iff` take all that follows as their second operand.
    const level = CONNECTIVES.indexOf(op) + (op === "implies" || op === "iff" ? 0 : 1);
    const operands = [left];
    while (cursor.take(op)) operands.push(parseOperand(cursor, level));
    left = surface("logic", first, operands, op);
  }
}

/** `∀ x, y > 0: claim`, or the same after its claim. */
function parseQuantified(cursor: Cursor, before?: Surface, token = cursor.next()): Surface {
  if (cursor.peek().kind !== "name")
    cursor.fail(token, "a quantifier without a variable", "write forall x > 0: ...");
  cursor.enter();
  const { names, range: bound } = parseSharedBound(cursor);
  let range = bound;
  const hasMore = cursor.take(",", ":")?.text === "," && seesBound(cursor, names, !!before);
  let claim = hasMore
    ? parseQuantified(cursor, before, token)
    : (before ?? parseExpression(cursor));
  if (!before && cursor.take(":")) {
    range = bound.text === "true" ? claim : surface("logic", token, [bound, claim], "and");
    claim = parseExpression(cursor);
  }
  cursor.leave();

  const always = nameNode(token, "true");
  const own = (k: number) =>
    range === bound && range.form === "logic" ? range.args[k] : k === names.length - 1 && range;
  return names.reduceRight(
    (inner, name, k) => surface("quantifier", token, [inner, name, own(k) || always]),
    claim,
  );
}

/** The `y > 0` of `∃ x > 0, y > 0: claim`. With no claim after it, it would be the claim. */
function seesBound(cursor: Cursor, names: readonly Surface[], hasClaim: boolean): boolean {
  const { kind, text } = cursor.peek();
  const isNew = kind === "name" && names.every((name) => name.text !== text);
  if (!isNew || !/^(?:[<>]=?|!=|in)$/.test(cursor.peek(1).text)) return false;
  let ahead = 2;
  while (!/^[,:∀∃]?$/.test(cursor.peek(ahead).text)) ahead = cursor.past(ahead);
  return hasClaim || /^[,:]$/.test(cursor.peek(ahead).text);
}

function seesSharedBound(cursor: Cursor): boolean {
  let ahead = 0;
  while (cursor.peek(ahead).kind === "name" && cursor.peek(ahead + 1).text === ",") ahead += 2;
  const relation = cursor.peek(ahead + 1).text;
  return ahead > 0 && cursor.peek(ahead).kind === "name" && /^(?:[<>]=?|!=|in)$/.test(relation);
}

/** `x, y > 0` is `x > 0 and y > 0`. The bound may be missing. */
function parseSharedBound(cursor: Cursor): { names: Surface[]; range: Surface } {
  const first = cursor.opening?.token ?? cursor.peek();
  const names = [surface("name", cursor.next())];
  const isListed = () => {
    const after = cursor.peek(2);
    const isNew = names.every(({ text }) => text !== cursor.peek(1).text);
    return isNew && (after.kind === "end" || /^(?:[,:]|[<>]=?|!=|in)$/.test(after.text));
  };
  while (cursor.sees(",") && cursor.peek(1).kind === "name" && isListed()) {
    cursor.next();
    names.push(surface("name", cursor.next()));
  }

  const relation = cursor.take(...RELATIONS);
  if (!relation) return { names, range: nameNode(first, "true") };
  const bound = parseSets(cursor);
  const each = names.map((name) => joined("chain", first, [name, bound], [relation.text]));
  return { names, range: each.length > 1 ? surface("logic", first, each, "and") : at(each, 0) };
}

function takeRelation(cursor: Cursor): string | undefined {
  if (!cursor.sees("not") || cursor.peek(1).text !== "in") return cursor.take(...RELATIONS)?.text;
  cursor.next();
  cursor.next();
  return "∉";
}

function parseRelation(cursor: Cursor): Surface {
  const first = cursor.opening?.token ?? cursor.peek();
  const sides = [parseSets(cursor)];
  const joins: string[] = [];
  for (let join = takeRelation(cursor); join; join = takeRelation(cursor)) {
    joins.push(join);
    if (join === "≡" || join === "≢") cursor.congruence = cursor.brackets;
    sides.push(parseSets(cursor));
  }
  const whole = joins.length > 0 ? joined("chain", first, sides, joins) : at(sides, 0);
  if (!seesModulus(cursor)) return joins.length > 0 ? asCongruence(cursor, whole) : whole;

  const opening = cursor.take("(");
  cursor.next();
  cursor.congruence = undefined;
  const modulus = parseSum(cursor);
  if (opening) cursor.close(opening);
  return surface("modulo", first, [whole, modulus]);
}

/** `(mod 7)`, or a bare `mod 7` after `≡`: it belongs to the whole statement, and to no one term. */
export function seesModulus(cursor: Cursor): boolean {
  if (cursor.sees("mod")) return cursor.congruence === cursor.brackets;
  return cursor.sees("(") && cursor.peek(1).text === "mod" && cursor.peek(2).text !== "(";
}

export function parseSets(cursor: Cursor): Surface {
  const first = cursor.opening?.token ?? cursor.peek();
  let left = cursor.opening ?? parseSum(cursor);
  cursor.opening = undefined;
  let levels = 0;
  for (let op = cursor.take("∪", "∩", "∖"); op; op = cursor.take("∪", "∩", "∖")) {
    if (levels++ > 0 && op.text !== left.text && (op.text === "∩" || left.text === "∪")) {
      cursor.fail(op, `${left.text} and ${op.text} are mixed`, "bracket the one that comes first");
    }
    cursor.enter();
    left = surface("sets", first, [left, parseSum(cursor)], op.text);
  }
  cursor.leave(levels);
  return left;
}
