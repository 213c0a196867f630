// Seeded random choices, and the pieces of mathematical text that problems are made of.
import { seededRandom } from "../../src/base/random.ts";

export const forms = (text) => text.trim().split(/\s*[;\n]\s*/);

export const nudged = (text) => `(${text})*(1 + 1/10^6) + 1/10^6`;

export class Draw {
  constructor(seed) {
    this.random = seededRandom(seed);
  }

  /** From `low` to `high`, both included. */
  integer(low, high) {
    return low + Math.floor(this.random() * (high - low + 1));
  }

  pick(items) {
    return items[this.integer(0, items.length - 1)];
  }

  list(count, make) {
    return Array.from({ length: count }, (_, k) => make(k));
  }

  nonZero(most = 5) {
    return this.pick([-1, 1]) * this.integer(1, most);
  }

  digits(count) {
    return this.list(count, (k) => this.integer(k === 0 ? 1 : 0, 9)).join("");
  }

  /** A few terms, each of total degree at most `degree`. */
  polynomial(names, degree) {
    const term = (power) => [this.nonZero(), ...this.list(power, () => this.pick(names))].join("*");
    const lower = this.list(this.integer(1, degree + 1), () => this.integer(0, degree - 1));
    return `(${[degree, ...lower].map(term).join(" + ")})`;
  }

  /**
   * One of the forms, with each capital letter drawn afresh: `A` is a non-zero integer, `N` a small
   * positive one, `Q` a fraction, `L` a line and `P` a quadratic in the variable. `more` adds letters.
   */
  fill(forms, more = {}, variable = "x") {
    const letters = {
      A: () => this.nonZero(),
      N: () => this.integer(1, 4),
      Q: () => `${this.nonZero(12)}/${this.integer(1, 7)}`,
      L: () => `${this.nonZero(3)}*${variable} + ${this.integer(-4, 4)}`,
      P: () => this.polynomial([variable], 2),
      ...more,
    };
    return this.pick(forms).replace(/\b[A-Z]\b/g, (letter) => `(${letters[letter]()})`);
  }

  /** Forms inside forms, down to the leaves. Each `U` is one level in. */
  nest(forms, leaves, depth) {
    if (depth === 0) return this.fill(leaves);
    return this.fill(forms, { U: () => this.nest(forms, leaves, this.integer(0, depth - 1)) });
  }
}
