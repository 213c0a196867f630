// The only way to `proved` or `bounded` in a reply. Each file here states one kind of answer: it
// takes the call's parsed arguments and the theorems that were found, sees that the theorems are
// about those arguments, and writes the reply's fields from their claims.
import { type Level, weakestLevel } from "../base/evidence.ts";
import type { Expr } from "../expr/tree.ts";
import type { Procedure, Theorem } from "../kernel/index.ts";
import type { Status } from "./reply.ts";

export interface Fields {
  /** `solved` unless given. */
  readonly status?: Status;
  /** That of the least sure theorem, the first among equals, unless given. */
  readonly method?: string | undefined;
  readonly conditions?: readonly Expr[] | undefined;
  readonly note?: string | undefined;
  readonly [field: string]: unknown;
}

export class Stated {
  readonly #level: Level;
  readonly fields: Fields;
  readonly theorems: readonly Theorem[];
  readonly restsOn: readonly Procedure[];

  constructor(theorems: readonly Theorem[], fields: Fields, atBest: Level = "proved") {
    insist(theorems.length > 0, "nothing was proved");
    this.#level = weakestLevel([atBest, ...theorems.map(({ level }) => level)]);
    const weakest = theorems.find(({ level }) => level === this.#level);
    this.fields = { ...fields, method: fields.method ?? weakest?.method };
    this.theorems = theorems;
    this.restsOn = [...new Set(theorems.flatMap(({ restsOn }) => restsOn))].sort();
  }

  /** For a reply whose main figure is not among the theorems. */
  asTested(method: string): Stated {
    return new Stated(this.theorems, { ...this.fields, method }, "tested");
  }

  get level(): Level {
    return this.#level;
  }
}

/** A theorem that does not answer the question is a bug, and the call is declined. */
export function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(`the theorem does not answer the question: ${otherwise}`);
}

export function insistAbout(subject: Expr, asked: Expr): void {
  insist(subject.key === asked.key, "it is about another expression");
}
