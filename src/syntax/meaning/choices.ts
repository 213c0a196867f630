// Where text has several meanings, the reader asks here. A call is run again for each other answer.

/**
 * `open`: every meaning is tried, and they must agree. `symbol`: so too, but a claim that holds
 * under just one of them holds. `convention`: the first is taken, unless a claim fails under it.
 * `rarity`: so too, but a claim that holds under another is only put in doubt.
 * `custom`: the first is taken, unless a claim is left open under it and holds under another.
 */
export type Doubt = "open" | "symbol" | "convention" | "rarity" | "custom";

export interface Question {
  /** What is in doubt, as it is written. */
  readonly about: string;
  /** Each completes "<about> as ...". */
  readonly meanings: readonly string[];
  readonly doubt: Doubt;
}

export class Choices {
  /** The questions that have come up. */
  readonly asked = new Map<string, Question>();
  readonly #taken: ReadonlyMap<string, number>;

  constructor(taken: ReadonlyMap<string, number> = new Map()) {
    this.#taken = taken;
  }

  /** The place of the meaning to take. */
  choose(about: string, meanings: readonly string[], doubt: Doubt = "open"): number {
    if (!this.asked.has(about)) this.asked.set(about, { about, meanings, doubt });
    return this.#taken.get(about) ?? 0;
  }

  /** The readings that differ from this one in a question that it left open. None comes twice. */
  others(...doubts: readonly Doubt[]): Choices[] {
    const settled = new Map(this.#taken);
    return [...this.asked.values()].flatMap(({ about, meanings, doubt }) => {
      if (settled.has(about) || !doubts.includes(doubt)) return [];
      const others = meanings
        .slice(1)
        .map((_, k) => new Choices(new Map(settled).set(about, k + 1)));
      settled.set(about, 0);
      return others;
    });
  }

  /** The readings that differ from the first in just one of these questions. */
  varying(...abouts: readonly string[]): Choices[] {
    return abouts.flatMap((about) => {
      const others = this.asked.get(about)?.meanings.slice(1) ?? [];
      return others.map((_, k) => new Choices(new Map([[about, k + 1]])));
    });
  }

  /** In words. */
  describe(...doubts: readonly Doubt[]): string {
    return [...this.asked.values()]
      .filter(({ about, doubt }) => doubts.includes(doubt) || this.#taken.get(about))
      .map(({ about, meanings }) => `${about} as ${meanings[this.#taken.get(about) ?? 0]}`)
      .join(", and ");
  }
}
