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
  for (let size = 1; size <= largest && 2 * size <= parts.length; size++) {
    for (const subset of subsets(parts, size)) {
      checkDeadline();
      if (!subset.every((part) => parts.includes(part))) continue;
      // A half and the other half are one split.
      if (2 * size + Number(subset[0] !== parts[0]) > parts.length) break;
      const factor = factorFor(subset, rest);
      if (!factor) continue;
      factors.push(factor);
      rest = rest.divideExactly(factor);
      parts = parts.filter((part) => !subset.includes(part));
    }
  }
  return { factors, rest, parts };
}

function* subsets<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  for (let k = 0; size > 0 && k + size <= items.length; k++) {
    for (const rest of subsets(items.slice(k + 1), size - 1)) yield [items[k] as Item, ...rest];
  }
}
