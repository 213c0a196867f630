// Engines that speak text. They patch `Math`, print and keep state, so each task gets a new `vm`
// context that holds nothing of ours. What comes back is only text, for our own parser to read.

import { createContext, Script } from "node:vm";
import { type ASSETS, readAsset } from "../base/assets.ts";
import { freeVariables } from "../expr/traverse.ts";
import { engineMilliseconds, interruptible } from "./interrupt.ts";
import type { Engine, Task } from "./task.ts";
import { asSpelled, COMMON_FUNCTIONS, readAnswer, type Spellings, writeFor } from "./text.ts";

interface Dialect {
  readonly asset: keyof typeof ASSETS;
  /** A script that works out the text in `input`. */
  readonly run: string;
  /** Its command for each operation. */
  readonly commands: Record<Task["operation"], string>;
  /** It factors only in the variables that it is told. */
  readonly needsFactorVariables?: true;
  readonly functions: Spellings;
}

const BROWSER = new Script(`
  var window = this, self = this;
  var console = new Proxy({}, { get: () => () => {} });
`);

export const nerdamer = textEngine({
  asset: "nerdamer.js",
  run: "String(nerdamer(input))",
  commands: { integrate: "integrate", simplify: "simplify", factor: "factor", solve: "solve" },
  functions: {
    ...COMMON_FUNCTIONS,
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
    ...COMMON_FUNCTIONS,
    ...asSpelled("arcsin", "arccos", "arctan", "arcsinh", "arccosh", "arctanh", "erf", "erfc"),
  },
});

function textEngine(dialect: Dialect): Engine {
  let library: Script | undefined;

  return (task) => {
    const args = [writeFor(dialect.functions, task.expr), ...variablesOf(task, dialect)];
    const input = `${dialect.commands[task.operation]}(${args.join(",")})`;

    library ??= new Script(readAsset(dialect.asset).toString());
    const scripts = [BROWSER, library, new Script(dialect.run)];
    const context = createContext(Object.assign(Object.create(null), { input }));
    const answer = interruptible(engineMilliseconds(), () =>
      String(scripts.map((script) => script.runInContext(context)).at(-1)),
    );
    return readAnswer(answer);
  };
}

function variablesOf(task: Task, { needsFactorVariables }: Dialect): string[] {
  if ("variable" in task) return [task.variable];
  return task.operation === "factor" && needsFactorVariables ? freeVariables(task.expr) : [];
}
