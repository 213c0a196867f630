// The parser of plain text, Python and Unicode: recursive descent, in time linear in the text.
// Its trees are raw, so `x/x` keeps its hole at 0. What it does not understand, it refuses.
import { LIMITS } from "../base/limits.ts";
import { isStatement } from "../expr/inspect.ts";
import { mapArgs, withArgs } from "../expr/traverse.ts";
import { E, type Expr, I, INFINITY, PI } from "../expr/tree.ts";
import { Cursor, type ParseOptions, type Remarks } from "./cursor.ts";
import { ParseError } from "./errors.ts";
import { eitherReading, parseExpression } from "./statements.ts";

export interface Parsed {
  readonly expr: Expr;
  readonly remarks: Remarks;
}

export const CONSTANTS: ReadonlyMap<string, Expr> = new Map([
  ["pi", PI],
  ["e", E],
  ["i", I],
  ...["inf", "oo", "Inf", "infinity", "Infinity"].map((name) => [name, INFINITY] as const),
]);

/** Plain text only, with no warnings. A caller's text goes through `readTogether`. */
export function parseText(text: string, options: ParseOptions = {}): Expr {
  return parseWithRemarks(text, options).expr;
}

export function parseWithRemarks(text: string, options: ParseOptions): Parsed {
  requireReadableLength(text);
  const cursor = new Cursor(text, options);
  let expr = parseExpression(cursor);
  if (cursor.peek().kind !== "end") cursor.refuseNext();

  const [sign] = cursor.openSigns;
  if (sign && !isStatement(expr)) {
    const fix = "write a statement such as x = 1 ± 2, or ask once for each sign";
    cursor.fail(sign, `${sign.text} outside a statement gives two values`, fix);
  }
  if (sign) expr = eitherReading(expr);

  return { expr: withConstants(expr, options.declared ?? []), remarks: cursor.remarks };
}

export function requireReadableLength(text: string): void {
  if (text.length > LIMITS.expressionLength) {
    const cause = `${text.length} characters is past the limit of ${LIMITS.expressionLength}`;
    throw new ParseError(text, { cause, fix: "send the expression in parts" });
  }
  if (text.trim() === "") {
    throw new ParseError(text, { cause: "the text is empty", fix: "write something like x^2 + 1" });
  }
}

/** Constants come last, since the `i` of `sum(i^2, i, 1, n)` is declared after its use. */
function withConstants(expr: Expr, variables: readonly string[]): Expr {
  if (expr.kind === "symbol") {
    const constant = CONSTANTS.get(expr.name);
    return constant && !variables.includes(expr.name) ? constant : expr;
  }
  if (expr.kind !== "binder") return mapArgs(expr, (arg) => withConstants(arg, variables));

  const inside = [...variables, expr.variable];
  const args = expr.args.map((arg, k) => withConstants(arg, k === 0 ? inside : variables));
  return withArgs(expr, args);
}
