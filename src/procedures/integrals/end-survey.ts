// What the ends of the pieces of a range say of the whole integral.

import { Unsupported } from "../../base/errors.ts";
import { scale } from "../../expr/arithmetic.ts";
import type { Sign } from "../../expr/rational.ts";
import { type Expr, INFINITY } from "../../expr/tree.ts";
import { SignMatters } from "../series/index.ts";
import type { Divergent } from "./claims.ts";

/** An end at which an integral has no limit, and the side to which it runs off, or 0. */
interface Runaway {
  readonly place: Expr;
  readonly sign: Sign;
}

/** One end that diverges settles the matter, so trouble at another waits until all have been seen. */
export class EndSurvey {
  readonly #runaways: Runaway[] = [];
  #trouble: Unsupported | undefined;

  look(atEnd: () => Runaway | undefined): void {
    try {
      const runaway = atEnd();
      if (runaway) this.#runaways.push(runaway);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      if (!(this.#trouble instanceof SignMatters)) this.#trouble = error;
    }
  }

  /** Undefined if every end converges. */
  divergence(direction: Sign): Pick<Divergent, "kind" | "places" | "to"> | undefined {
    const [first] = this.#runaways;
    if (!first && this.#trouble) throw this.#trouble;
    if (!first) return undefined;

    const isOneWay =
      !this.#trouble && first.sign !== 0 && this.#runaways.every(({ sign }) => sign === first.sign);
    return {
      kind: "diverges",
      places: this.#runaways.map(({ place }) => place),
      to: isOneWay ? scale(first.sign * direction, INFINITY) : undefined,
    };
  }
}
