// What a solution needs in order to be smooth, each condition said once.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { unique } from "../../base/lists.ts";
import { and, conjunctsOf, or, relate } from "../../expr/logic.ts";
import { dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, FALSE } from "../../expr/tree.ts";
import { breaksOf, decideConstant, entailmentBy, realConditions } from "../../kernel/index.ts";

/** Milliseconds for seeing that a condition in several names follows. Past that, it is just kept. */
const PRUNING = 40;

export class Conditions {
  readonly #kept: Expr[] = [];

  /** Returns those that do not follow from the ones before. */
  keep(conditions: readonly Expr[], narrow = (condition: Expr) => condition): Expr[] {
    const before = this.#kept.length;
    for (const written of unique(conditions.flatMap(conjunctsOf))) {
      const condition = narrow(written);
      if (!this.#follows(condition)) this.#kept.push(condition);
    }
    return this.#kept.slice(before);
  }

  #follows(condition: Expr): boolean | undefined {
    if (isConstant(condition)) return decideConstant(condition);
    const entailed = () => entailmentBy({ given: this.#kept })(condition);
    return freeVariables(condition).length > 1 ? attempt(timeSlice(PRUNING), entailed) : entailed();
  }

  /** Undefined if one of them is a false constant. */
  get all(): Expr[] | undefined {
    return this.#kept.some(isConstant) ? undefined : this.#kept;
  }
}

export function smoothness(curve: Expr, variable: string): Expr[] {
  return [
    ...realConditions(curve).map((condition) => interiorOf(condition, variable)),
    ...breaksOf(curve, variable, ["jump", "kink"]).map(({ off }) => off),
  ];
}

/** At the edge of its domain a form has no derivative, or its constants lose their freedom. */
function interiorOf(condition: Expr, variable: string): Expr {
  if (isConstant(condition)) return condition;
  if (condition.kind === "logic" && (condition.op === "and" || condition.op === "or")) {
    const parts = condition.args.map((part) => interiorOf(part, variable));
    return condition.op === "and" ? and(...parts) : or(...parts);
  }
  const isThin =
    condition.kind === "member" || (condition.kind === "relation" && condition.op === "=");
  if (isThin && dependsOn(condition, variable)) return FALSE;
  if (condition.kind !== "relation" || (condition.op !== ">=" && condition.op !== "<="))
    return condition;
  return relate(condition.args[0], condition.op === ">=" ? ">" : "<", condition.args[1]);
}
