// The only source of `proved` and `bounded`. The linter lets nothing outside the kernel import
// this file, and the private field keeps a look-alike object from passing for evidence.

export type EvidenceLevel = "proved" | "bounded" | "tested";

export class Evidence {
  readonly #level: EvidenceLevel;
  /** One line on how the claim was checked. */
  readonly method: string;

  constructor(level: EvidenceLevel, method: string) {
    this.#level = level;
    this.method = method;
  }

  get level(): EvidenceLevel {
    return this.#level;
  }
}

/** An exact argument, a checked certificate, or a certified counterexample. */
export function proved(method: string): Evidence {
  return new Evidence("proved", method);
}

/** A rigorous enclosure. */
export function bounded(method: string): Evidence {
  return new Evidence("bounded", method);
}
