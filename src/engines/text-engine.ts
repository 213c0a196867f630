// Engines that speak text. They patch `Math`, print and keep state, so each task gets a new `vm`
// context that holds nothing of ours. What comes back is only text, for our own parser to read.
import { createContext, Script } from "node:vm";
import { type ASSETS, readAsset } from "../base/assets.ts";
import { InputError, Unsupported } from "../base/errors.ts";
import type { FunctionName } from "../expr/functions.ts";
import { isExp } from "../expr/inspect.ts";
import { contains, freeVariables } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { parseText } from "../syntax/parse.ts";
import { engineMilliseconds, interruptible } from "./interrupt.ts";
import type { Engine, Task } from "./task.ts";

interface Dialect {
  readonly asset: keyof typeof ASSETS;
  /** A script that works out the text in `input`. */
  readonly run: string;
  /** Its command for each operation. */
  readonly commands: Record<Task["operation"], string>;
  /** It factors only in the variables that it is told. */
  readonly needsFactorVariables?: true;
  /** Its names for the functions that it knows. */
  readonly functions: Partial<Record<FunctionName, string>>;
}

/** Longer answers are not worth reading. */
const LONGEST_ANSWER = 20_000;

const BROWSER = new Script(`
  var window = this, self = this;
  var console = new Proxy({}, { get: () => () => {} });
`);

function asSpelled(...names: readonly FunctionName[]): Dialect["functions"] {
  return Object.fromEntries(names.map((name) => [name, name]));
}

const COMMON = { ...asSpelled("abs", "sin", "cos", "tan", "sinh", "cosh", "tanh"), ln: "log" };

export const nerdamer = textEngine({
  asset: "nerdamer.js",
  run: "String(nerdamer(input))",
  commands: { integrate: "integrate", simplify: "simplify", factor: "factor", solve: "solve" },
  functions: {
    ...COMMON,
    ...asSpelled("cot", "sec", "csc", "coth", "sech", "csch", "erf", "sign", "gamma"),
    arcsin: "asin",
    arccos: "acos",
    arctan: "atan",
    arcsinh: "asinh",
    arccosh: "acosh",
    arctanh: "atanh",
  },
});

export const algebrite = textEngine({
  asset: "algebrite.js",
  run: "String(Algebrite.run(input))",
  commands: { integrate: "integral", simplify: "simplify", factor: "factor", solve: "roots" },
  needsFactorVariables: true,
  functions: {
    ...COMMON,
    ...asSpelled("arcsin", "arccos", "arctan", "arcsinh", "arccosh", "arctanh", "erf", "erfc"),
  },
});

function textEngine(dialect: Dialect): Engine {
  let library: Script | undefined;

  return (task) => {
    const args = [write(task.expr, dialect), ...variablesOf(task, dialect)];
    const input = `${dialect.commands[task.operation]}(${args.join(",")})`;

    library ??= new Script(readAsset(dialect.asset).toString());
    const scripts = [BROWSER, library, new Script(dialect.run)];
    const context = createContext(Object.assign(Object.create(null), { input }));
    const answer = interruptible(engineMilliseconds(), () =>
      String(scripts.map((script) => script.runInContext(context)).at(-1)),
    );
    return answer.length > LONGEST_ANSWER ? [] : itemsOf(answer).flatMap(read);
  };
}

function variablesOf(task: Task, { needsFactorVariables }: Dialect): string[] {
  if ("variable" in task) return [task.variable];
  return task.operation === "factor" && needsFactorVariables ? freeVariables(task.expr) : [];
}

/** With every bracket written, so that no rule of precedence is relied on. */
function write(expr: Expr, dialect: Dialect): string {
  const args = expr.args.map((arg) => write(arg, dialect));
  if (expr.kind === "number") return `(${expr.value})`;
  if (expr.kind === "symbol") return expr.name;
  if (expr.kind === "constant" && expr.name !== "inf") return expr.name;
  if (expr.kind === "add") return `(${args.join("+")})`;
  if (expr.kind === "mul") return `(${args.join("*")})`;
  if (expr.kind === "pow") return isExp(expr) ? `exp(${args[1]})` : `(${args.join("^")})`;

  const name = expr.kind === "call" ? dialect.functions[expr.name] : undefined;
  if (!name) throw new Unsupported("the engine has no word for a part of this expression");
  return `${name}(${args.join(",")})`;
}

/** Roots come as `[a,b]`. No function that these engines return has two arguments. */
function itemsOf(answer: string): string[] {
  return /^\[.*\]$/s.test(answer) ? answer.slice(1, -1).split(",") : [answer];
}

/** An error message or an operation left undone is no candidate. */
function read(text: string): Expr[] {
  if (!/^[\w+\-*/^()]+$/.test(text)) return [];
  try {
    const expr = parseText(text);
    return contains(expr, ({ kind }) => kind === "binder") ? [] : [expr];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
