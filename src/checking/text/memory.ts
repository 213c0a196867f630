// What a text has said lately. Its prose may at any time start afresh or open a case, so nothing
// here makes a later line false, save a function that was defined once and for all.
import { at } from "../../base/lists.ts";
import { isRelation } from "../../expr/inspect.ts";
import type { Expr } from "../../expr/tree.ts";
import { Ring } from "../../kernel/index.ts";
import type { Means, Scene } from "../../procedures/comparisons/index.ts";
import {
  type Definition,
  Givens,
  numeratorOf,
  unknownsOf,
} from "../../procedures/comparisons/index.ts";
import type { Setting } from "../../procedures/equality/index.ts";
import type { StatementLine } from "../../syntax/working.ts";

export interface Said {
  readonly line: StatementLine;
  readonly unknowns: readonly string[];
  /** Where it ends in the text. What the problem says ends at 0. */
  readonly end: number;
}

const RECENT = 40;

export class Memory {
  /** Knows the functions that were defined. */
  plain: Scene;
  /** Knows the latest value of each name too. */
  valued: Scene;
  #recent: Said[] = [];

  constructor(setting: Setting, means: Means) {
    this.plain = { setting, means, givens: new Givens() };
    this.valued = { setting, means, givens: new Givens() };
  }

  get recent(): readonly Said[] {
    return this.#recent;
  }

  /** The last statement, unless something that could not be followed has come since. */
  latest: Said | undefined;

  /** The equations since the text last opened a case, or was found to contradict them. */
  inForce = new Givens();

  clear(): void {
    this.plain = { ...this.plain, givens: new Givens() };
    this.valued = { ...this.valued, givens: new Givens() };
    this.inForce = new Givens();
    this.#recent = [];
    this.lapse();
  }

  lapse(): void {
    this.latest = undefined;
  }

  note(line: StatementLine, end: number): void {
    this.#recent = [
      ...this.#recent.slice(1 - RECENT),
      { line, unknowns: unknownsOf(line.statement), end },
    ];
    this.latest = at(this.#recent, -1);
    this.valued.givens.learn(line.statement);
  }

  /** A function that is defined a second time, or only by way of trial, settles nothing. */
  define(definition: Definition, isFirm: boolean): void {
    this.valued.givens.define(definition);
    if (isFirm) this.plain.givens.define(definition);
    else this.plain.givens.forget([definition.name]);
  }

  about(expr: Expr): Expr[] {
    const names = unknownsOf(expr);
    const related = this.#recent.filter(
      ({ unknowns }) =>
        unknowns.every((name) => names.includes(name)) ||
        unknowns.filter((name) => names.includes(name)).length > 1,
    );
    return related.map(({ line }) => line.statement);
  }
}

/** Whether the first equation is the second times a polynomial, or is a factor or a root of it. */
export function comesFrom(equation: Expr, other: Expr, mayBeFactor = true): boolean {
  if (equation.kind === "logic")
    return equation.op === "or" && equation.args.some((part) => comesFrom(part, other));
  if (!isRelation(equation, "=") || !isRelation(other, "=")) return false;
  const ring = new Ring();
  const [a, b] = [equation, other].map((relation) => numeratorOf(relation, ring)?.primitive());
  if (!a || !b || a.isConstant || b.isConstant) return false;
  return !!(a.divide(b) ?? (mayBeFactor && b.divide(a)));
}
