import { ifValid, Unsupported } from "../base/errors.ts";
import type { FunctionName } from "../expr/functions.ts";
import { isExp } from "../expr/inspect.ts";
import { contains } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { parseText } from "../syntax/parse.ts";

/** An engine's names for the functions that it knows. */
export type Spellings = Partial<Record<FunctionName, string>>;

/** Longer answers are not worth reading. */
const LONGEST_ANSWER = 20_000;

export function asSpelled(...names: readonly FunctionName[]): Spellings {
  return Object.fromEntries(names.map((name) => [name, name]));
}

export const COMMON_FUNCTIONS = {
  ...asSpelled("abs", "sin", "cos", "tan", "sinh", "cosh", "tanh"),
  ln: "log",
};

/** With every bracket written, so that no rule of precedence is relied on. */
export function writeFor(functions: Spellings, expr: Expr): string {
  const args = expr.args.map((arg) => writeFor(functions, arg));
  if (expr.kind === "number") return `(${expr.value})`;
  if (expr.kind === "symbol") return expr.name;
  if (expr.kind === "constant" && expr.name !== "inf") return expr.name;
  if (expr.kind === "add") return `(${args.join("+")})`;
  if (expr.kind === "mul") return `(${args.join("*")})`;
  if (expr.kind === "pow") return isExp(expr) ? `exp(${args[1]})` : `(${args.join("^")})`;

  const name = expr.kind === "call" ? functions[expr.name] : undefined;
  if (!name) throw new Unsupported("the engine has no word for a part of this expression");
  return `${name}(${args.join(",")})`;
}

export function readAnswer(answer: string): Expr[] {
  return answer.length > LONGEST_ANSWER ? [] : itemsOf(answer).flatMap(read);
}

/** Roots come as `[a,b]`. No function that these engines return has two arguments. */
function itemsOf(answer: string): string[] {
  return /^\[.*\]$/s.test(answer) ? answer.slice(1, -1).split(",") : [answer];
}

/** An error message or an operation left undone is no candidate. */
function read(text: string): Expr[] {
  if (!/^[\w+\-*/^()]+$/.test(text)) return [];
  const expr = ifValid(() => parseText(text));
  return expr && !contains(expr, ({ kind }) => kind === "binder") ? [expr] : [];
}
