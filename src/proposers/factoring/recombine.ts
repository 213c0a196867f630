import { checkDeadline } from "../../base/deadline.ts";
import type { Poly } from "../../kernel/poly/poly.ts";

/** A polynomial each of whose factors stands for a subset of the parts. */
export interface Unsplit<Part> {
  readonly rest: Poly;
  readonly parts: readonly Part[];
}

/**
 * Splits off the factors that stand for at most `largest` parts; with no limit, the rest is
 * irreducible too. `factorFor` gives the factor of what is left that a subset stands for, if there
 * is one. Small subsets go first, so what is found is irreducible.
 */
export function recombine<Part>(
  start: Unsplit<Part>,
  factorFor: (subset: readonly Part[], rest: Poly) => Poly | undefined,
  largest = Number.POSITIVE_INFINITY,
): Unsplit<Part> & { factors: Poly[] } {
  const factors: Poly[] = [];
  let { rest, parts } = start;
  for (let size = 1; size <= largest && 2 * size <= parts.length; ) {
    const found = firstFactor(parts, size, (subset) => factorFor(subset, rest));
    if (!found) {
      size++;
      continue;
    }
    factors.push(found.factor);
    rest = rest.divideExactly(found.factor);
    parts = parts.filter((part) => !found.subset.includes(part));
  }
  return { factors, rest, parts };
}

function firstFactor<Part>(
  parts: readonly Part[],
  size: number,
  factorFor: (subset: readonly Part[]) => Poly | undefined,
): { factor: Poly; subset: readonly Part[] } | undefined {
  for (const subset of subsets(parts, size)) {
    checkDeadline();
    // A half and the other half are one split.
    if (2 * size === parts.length && subset[0] !== parts[0]) break;
    const factor = factorFor(subset);
    if (factor) return { factor, subset };
  }
  return undefined;
}

function* subsets<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  for (let k = 0; size > 0 && k + size <= items.length; k++) {
    for (const rest of subsets(items.slice(k + 1), size - 1)) yield [items[k] as Item, ...rest];
  }
}
