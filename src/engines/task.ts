// What an engine is asked, and the renaming that keeps users' names away from it.
import { ifSupported } from "../base/errors.ts";
import { canonical } from "../expr/canonical.ts";
import { freeVariables, replaceVariables } from "../expr/traverse.ts";
import { type Expr, sym } from "../expr/tree.ts";

/** `solve` asks for the zeros of `expr`; each candidate is then one root. */
export type Task =
  | { readonly operation: "simplify" | "factor"; readonly expr: Expr }
  | { readonly operation: "integrate" | "solve"; readonly expr: Expr; readonly variable: string };

/** An engine, loaded. It sees only renamed tasks, and stops at the ambient deadline. */
export type Engine = (task: Task) => readonly Expr[];

interface Renamed<Kind extends Task> {
  readonly task: Kind;
  /** Tidy candidates in the user's names. One with a name that the engine made up is dropped. */
  restore(candidates: readonly Expr[]): Expr[];
}

/** Engines give `N`, `D`, `lambda` or `__proto__` meanings of their own, but not `qa`, `qb`, ... */
export function renamed<Kind extends Task>(task: Kind): Renamed<Kind> {
  const names = freeVariables(task.expr, ...("variable" in task ? [sym(task.variable)] : []));
  const expr = replaceVariables(task.expr, new Map(names.map((name, k) => [name, sym(alias(k))])));
  const originals = new Map(names.map((name, k) => [alias(k), sym(name)]));

  return {
    task:
      "variable" in task
        ? { ...task, expr, variable: alias(names.indexOf(task.variable)) }
        : { ...task, expr },
    restore: (candidates) =>
      candidates
        .filter((candidate) => freeVariables(candidate).every((name) => originals.has(name)))
        .flatMap((one) => ifSupported(() => canonical(replaceVariables(one, originals))) ?? []),
  };
}

/** Letters only, since some engines read a trailing digit as a factor or an index. */
function alias(index: number): string {
  const letters = [...index.toString(10)].map((digit) => "abcdfghjkm".charAt(Number(digit)));
  return `q${letters.join("")}`;
}
