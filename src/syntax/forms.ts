// The calls that bind a variable, and `piecewise`. Each is read in SymPy's spelling too.
import { at } from "../base/lists.ts";
import { isStatement, piecesOf } from "../expr/inspect.ts";
import { freeVariables } from "../expr/traverse.ts";
import {
  type BinderName,
  binderNode,
  type Expr,
  MINUS_ONE,
  ONE,
  type Piece,
  piecewiseNode,
  sym,
  TRUE,
} from "../expr/tree.ts";
import { CLOSERS, isClosing } from "./bars.ts";
import type { Cursor } from "./cursor.ts";
import { parseExpression } from "./statements.ts";
import type { Token } from "./tokens.ts";
import type { Form } from "./vocabulary.ts";

const USAGE: Record<Form, string> = {
  derivative: "derivative(f, x), or derivative(f, x, 2) with a whole number for the order",
  integral: "integral(f, x) or integral(f, x, a, b)",
  limit: "limit(f, x, to), with left or right last for one side",
  sum: "sum(f, k, from, to)",
  product: "product(f, k, from, to)",
  rootof: "rootof(p, x, k), with k counted from 1",
  piecewise: "piecewise(a provided p, b provided q, otherwise)",
};

const SIDES = new Map(Object.entries({ left: [MINUS_ONE], right: [ONE], both: [] }));

/** One argument: a tuple, or a list of one. */
type Argument = readonly Expr[];

export function parseForm(cursor: Cursor, token: Token, name: Form): Expr {
  const misuse = () => cursor.fail(token, `wrong arguments for ${name}`, `write ${USAGE[name]}`);
  const opening = cursor.take("(") ?? misuse();

  const args: Argument[] = [];
  do {
    args.push(seesTuple(cursor) ? parseTuple(cursor) : [parseExpression(cursor)]);
  } while (cursor.take(","));
  cursor.close(opening);

  return (name === "piecewise" ? piecewiseOf(args) : binderOf(name, args)) ?? misuse();
}

function seesTuple(cursor: Cursor): boolean {
  if (!cursor.sees("(")) return false;
  for (let ahead = 1, depth = 1; depth > 0 && cursor.peek(ahead).kind !== "end"; ahead++) {
    const token = cursor.peek(ahead);
    if (token.text === "," && depth === 1) return true;
    if (CLOSERS.has(token.text)) depth++;
    if (isClosing(token)) depth--;
  }
  return false;
}

function parseTuple(cursor: Cursor): Expr[] {
  const opening = cursor.next();
  const items = [parseExpression(cursor)];
  while (cursor.take(",")) items.push(parseExpression(cursor));
  cursor.close(opening);
  return items;
}

function piecewiseOf(args: readonly Argument[]): Expr | undefined {
  const pieces: Piece[] = [];
  for (const [k, [value, condition, extra]] of args.entries()) {
    const isLast = k === args.length - 1;
    if (!value || extra || isStatement(value)) return undefined;

    if (condition) {
      if (!isStatement(condition) && condition.kind !== "symbol") return undefined;
      pieces.push({ value, condition });
    } else if (value.kind === "piecewise" && value.args.length === 2) {
      pieces.push(...piecesOf(value));
    } else if (isLast) {
      pieces.push({ value, condition: TRUE });
    } else {
      return undefined;
    }
  }
  return piecewiseNode(pieces);
}

/** Several variables nest, the first innermost: `integral(f, (x, 0, 1), (y, 0, 2))`. */
function binderOf(name: BinderName, [first = [], ...rest]: readonly Argument[]): Expr | undefined {
  if (first.length !== 1 || [first, ...rest].flat().some(isStatement)) return undefined;

  let body: Expr | undefined = at(first, 0);
  const ranges = rest.length > 0 ? rangesOf(name, rest) : soleVariable(body);
  if (ranges.length === 0 || ranges.length > MOST_VARIABLES) return undefined;

  for (const [variable, ...given] of ranges) {
    const bounds = boundsOf(name, given);
    if (variable?.kind !== "symbol" || !bounds) return undefined;
    body = binderNode(name, variable.name, [body, ...bounds]);
  }
  return body;
}

const MOST_VARIABLES = 12;

function soleVariable(body: Expr): Argument[] {
  const names = freeVariables(body).filter((name) => !["e", "i", "pi"].includes(name));
  return names.length === 1 ? [names.map(sym)] : [];
}

/** Each variable with what follows it. */
function rangesOf(name: BinderName, args: readonly Argument[]): readonly Argument[] {
  if (args.some((arg) => arg.length > 1)) return args;

  const items = args.flat();
  // The n of derivative(f, x, n) is meant as an order, so it is refused; a y there is a variable.
  const isOrder = (item: Expr, k: number) =>
    item.kind !== "symbol" || (k === 1 && items.length === 2 && /^[kmn]$/.test(item.name));
  if (name !== "derivative") return [items];

  const ranges: Expr[][] = [];
  for (const [k, item] of items.entries()) {
    if (k > 0 && isOrder(item, k)) at(ranges, -1).push(item);
    else ranges.push([item]);
  }
  return ranges;
}

function boundsOf(name: BinderName, given: readonly Expr[]): readonly Expr[] | undefined {
  const [first, second] = given;
  const isWhole = (least: bigint) =>
    given.length === 1 &&
    first?.kind === "number" &&
    first.value.isInteger &&
    first.value.num >= least;

  switch (name) {
    case "derivative":
      if (!first) return [ONE];
      return isWhole(0n) ? given : undefined;
    case "rootof":
      return isWhole(1n) ? given : undefined;
    case "integral":
      return given.length === 0 || given.length === 2 ? given : undefined;
    case "limit": {
      if (!first || given.length > 2) return undefined;
      const side = second ? second.kind === "symbol" && SIDES.get(second.name) : [];
      return side ? [first, ...side] : undefined;
    }
    default:
      return given.length === 2 ? given : undefined;
  }
}
