// Assumptions that hold for every value of a variable, such as `x_i > 0` and `y'' = -y`.
import { ifSupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isEquation, isOne, same } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { type Bindings, collect, dependsOn, replaceVariables } from "../../expr/traverse.ts";
import type { ApplicationExpr, Expr } from "../../expr/tree.ts";
import { plain } from "./ranges.ts";

export interface Law {
  readonly statement: Expr;
  readonly variables: readonly string[];
  /** The values of the variables for which it is claimed. */
  readonly guard: Expr;
  readonly isEquation: boolean;
}

type Unknown = ApplicationExpr & { readonly head: { readonly written: "f(x)" | "x_i" | "X" } };

/** A call of an unknown function, a member of a sequence, or a random variable. */
export function isUnknown(expr: Expr): expr is Unknown {
  return expr.kind === "application" && expr.head.written !== "operation";
}

export function unknownsIn(...exprs: readonly Expr[]): ApplicationExpr[] {
  return unique(exprs.flatMap((expr) => collect(expr, isUnknown)));
}

/** Whether it is claimed on whole intervals of the variable, as it must be to have a derivative. */
export function holdsOnIntervals({ guard }: Law, variable: string): boolean {
  const isWide = (part: Expr): boolean => {
    if (!dependsOn(part, variable)) return true;
    if (part.kind === "logic") return ["and", "or"].includes(part.op) && part.args.every(isWide);
    return part.kind === "member" ? ["RR", "CC"].includes(part.set) : !isEquation(part);
  };
  return isWide(guard);
}

/** Values for all the variables that turn `pattern` into `target`. The orders of the two are not compared. */
export function match(
  pattern: Expr,
  target: Expr,
  variables: readonly string[],
): Bindings | undefined {
  const found = new Map<string, Expr>();
  const fits = (from: Expr, to: Expr): boolean => {
    const open = variables.filter((name) => !found.has(name) && dependsOn(from, name));
    const [name] = open;
    if (name === undefined) return same(plain(replaceVariables(from, found)), plain(to));
    const line = open.length === 1 ? lineIn(canonical(from), name) : undefined;
    if (line && isOne(line.slope))
      return !!found.set(name, plain(sub(canonical(to), line.intercept)));
    return labelOf(from) === labelOf(to) && argsFit(from, to);
  };
  const argsFit = (from: Expr, to: Expr): boolean =>
    from.args.length === to.args.length && from.args.every((arg, k) => fits(arg, at(to.args, k)));

  const isSameHead =
    isUnknown(pattern) && isUnknown(target)
      ? pattern.head.name === target.head.name && pattern.head.written === target.head.written
      : labelOf(pattern) === labelOf(target);
  const isMatch =
    isSameHead && (pattern.args.length > 0 ? argsFit(pattern, target) : same(pattern, target));
  return isMatch && variables.every((name) => found.has(name)) ? found : undefined;
}

function labelOf({ key }: Expr): string {
  return key.slice(0, key.indexOf("("));
}

/** Each law at each unknown of the trees that one of its own can be made into. */
export function instancesAt(
  laws: readonly Law[],
  exprs: readonly Expr[],
  holds: (guard: Expr) => boolean,
): Expr[] {
  const targets = laws.length > 0 ? unknownsIn(...exprs) : [];
  const instances = laws.flatMap(({ statement, variables, guard }) =>
    unknownsIn(statement).flatMap((pattern) =>
      targets.flatMap((target) => {
        const values = ifSupported(() => match(pattern, target, variables));
        const applies = values && holds(replaceVariables(guard, values));
        return applies ? replaceVariables(statement, values) : [];
      }),
    ),
  );
  return unique(instances);
}
