// What is given of some parameters, and what a method supposes of them on its way. The answer then
// holds under those conditions.

import { same } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../domain.ts";
import { Facts } from "../signs/facts.ts";
import { decideConstant } from "./constants.ts";

export class Suppositions {
  /** What was supposed, beyond what is given. */
  readonly conditions: Expr[] = [];
  readonly values: Values;
  readonly #given: readonly Expr[];
  #facts: Facts | undefined;

  constructor(given: readonly Expr[], values: Values = "real") {
    this.#given = given;
    this.values = values;
  }

  get premises(): Expr[] {
    return [...this.#given, ...this.conditions];
  }

  get facts(): Facts {
    this.#facts ??= new Facts({
      given: this.premises,
      values: this.values,
      variables: this.values,
    });
    return this.#facts;
  }

  decide(statement: Expr): boolean | undefined {
    return isConstant(statement)
      ? decideConstant(statement, this.values)
      : this.facts.decide(statement);
  }

  /** Takes it to hold from now on. */
  suppose(statement: Expr): void {
    if (this.conditions.some((other) => same(other, statement))) return;
    this.conditions.push(statement);
    this.#facts = undefined;
  }

  /** One way among several: if it finds nothing, what it supposed is forgotten. */
  attempt<Found>(way: () => Found | undefined): Found | undefined {
    const [count, facts] = [this.conditions.length, this.#facts];
    const found = way();
    if (found === undefined && this.conditions.splice(count).length > 0) this.#facts = facts;
    return found;
  }
}
