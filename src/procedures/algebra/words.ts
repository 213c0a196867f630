// Polynomials in letters that do not commute, and rewriting by relations between them. A word is a
// string with one character for each letter, and the empty word is the identity.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { add, mul, neg, reciprocal } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import { type Expr, MINUS_ONE, ONE } from "../../expr/tree.ts";
import { Ring } from "../../kernel/index.ts";

/** The coefficient of each word: a tidy tree that is not plainly zero. */
export type Polynomial = ReadonlyMap<string, Expr>;

const MOST_TERMS = 5_000;
const MOST_RULES = 120;
const MOST_PAIRS = 2_500;

export const NOTHING: Polynomial = new Map();

export function term(word: string, coefficient: Expr = ONE): Polynomial {
  return isZero(coefficient) ? NOTHING : new Map([[word, coefficient]]);
}

export function lowestTerms(coefficient: Expr): Expr {
  if (coefficient.args.length === 0) return coefficient;
  const ring = new Ring();
  return ring.toExpr(ring.toFraction(coefficient));
}

function addTo(total: Map<string, Expr>, word: string, coefficient: Expr): void {
  const before = total.get(word);
  const after = before ? lowestTerms(add(before, coefficient)) : coefficient;
  if (isZero(after)) total.delete(word);
  else total.set(word, after);
  if (total.size > MOST_TERMS) throw new Unsupported("it has too many terms when multiplied out");
}

export function sumOf(parts: readonly Polynomial[]): Polynomial {
  const total = new Map<string, Expr>();
  for (const part of parts) for (const [word, coefficient] of part) addTo(total, word, coefficient);
  return total;
}

export function productOf(...factors: readonly Polynomial[]): Polynomial {
  return factors.reduce((left, right) => {
    checkDeadline();
    const total = new Map<string, Expr>();
    for (const [u, a] of left) for (const [v, b] of right) addTo(total, u + v, mul(a, b));
    return total;
  });
}

export function scaled(factor: Expr, polynomial: Polynomial): Polynomial {
  return productOf(term("", factor), polynomial);
}

export function minus(a: Polynomial, b: Polynomial): Polynomial {
  return sumOf([a, scaled(MINUS_ONE, b)]);
}

/** The linear map that does this to each word. */
export function mapWords(of: Polynomial, change: (word: string) => Polynomial): Polynomial {
  return sumOf([...of].map(([word, coefficient]) => scaled(coefficient, change(word))));
}

/** By length and then by letters: an order that products respect, with no endless descent. */
export function compareWords(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

export function leadOf(polynomial: Polynomial): string {
  return [...polynomial.keys()].reduce((a, b) => (compareWords(a, b) < 0 ? b : a), "");
}

export function keyOf(polynomial: Polynomial): string {
  return [...polynomial]
    .map(([word, coefficient]) => `${word}:${lowestTerms(coefficient).key}`)
    .sort()
    .join();
}

export function rotationsOf(word: string): string[] {
  return [...word].map((_, k) => word.slice(k) + word.slice(0, k));
}

/**
 * Each relation rewrites its leading word. Where two leading words overlap, the two ways to rewrite
 * the overlap give a further relation (Bergman, Mora). That need not end, so it is cut short: what
 * reduces to zero is zero, and nothing is known of the rest.
 */
export class Rules {
  /** Numbers that the relations make zero. */
  readonly zeros: Expr[] = [];
  readonly #rules = new Map<string, Polynomial>();
  readonly #longestOverlap: number;
  readonly #mayDivideBy: (coefficient: Expr) => boolean;
  #pairs = 0;
  #wasTold = false;

  constructor(longestOverlap: number, mayDivideBy: (coefficient: Expr) => boolean) {
    this.#longestOverlap = longestOverlap;
    this.#mayDivideBy = mayDivideBy;
  }

  /** Whether it was never given a relation. */
  get isEmpty(): boolean {
    return !this.#wasTold;
  }

  reduce(polynomial: Polynomial): Polynomial {
    if (this.#rules.size === 0) return polynomial;
    const [left, done] = [new Map(polynomial), new Map<string, Expr>()];
    while (left.size > 0) {
      checkDeadline();
      const word = leadOf(left);
      const coefficient = left.get(word) ?? ONE;
      left.delete(word);
      const rewritten = this.#step(word);
      if (!rewritten) done.set(word, coefficient);
      for (const [next, factor] of rewritten ?? []) addTo(left, next, mul(coefficient, factor));
    }
    return done;
  }

  #step(word: string): [string, Expr][] | undefined {
    for (const [lead, rest] of this.#rules) {
      const start = word.indexOf(lead);
      if (start < 0) continue;
      const [before, after] = [word.slice(0, start), word.slice(start + lead.length)];
      return [...rest].map(([inner, factor]) => [before + inner + after, factor]);
    }
    return undefined;
  }

  /** Learns that these are zero. */
  add(relations: readonly Polynomial[]): void {
    this.#wasTold = true;
    const waiting = relations.map((relation) => ({ relation, length: 0 }));
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      if (next.length > 0 && (this.#rules.size >= MOST_RULES || ++this.#pairs > MOST_PAIRS)) return;
      const relation = this.reduce(next.relation);
      const lead = leadOf(relation);
      const coefficient = relation.get(lead);
      if (coefficient && lead === "") this.zeros.push(coefficient);
      if (!coefficient || lead === "" || !this.#mayDivideBy(coefficient)) continue;

      for (const [other, rest] of this.#rules) {
        if (!other.includes(lead)) continue;
        this.#rules.delete(other);
        waiting.push({ relation: minus(term(other), rest), length: 0 });
      }
      const others = new Map([...relation].filter(([word]) => word !== lead));
      this.#rules.set(lead, scaled(neg(reciprocal(coefficient)), others));
      for (const other of this.#rules.keys()) {
        waiting.push(...this.#overlaps(lead, other));
        if (other !== lead) waiting.push(...this.#overlaps(other, lead));
      }
      waiting.sort((a, b) => a.length - b.length);
    }
  }

  *#overlaps(first: string, second: string) {
    const [a = NOTHING, b = NOTHING] = [this.#rules.get(first), this.#rules.get(second)];
    for (let shared = 1; shared < Math.min(first.length, second.length); shared++) {
      const length = first.length + second.length - shared;
      if (length > this.#longestOverlap || !first.endsWith(second.slice(0, shared))) continue;
      const [head, tail] = [term(first.slice(0, -shared)), term(second.slice(shared))];
      yield { relation: minus(productOf(a, tail), productOf(head, b)), length };
    }
  }
}
