const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Enough golden sections to shrink an interval below the resolution of doubles. */
const SECTIONS = 78;

/**
 * A local minimum of `f` between the ends, by golden section. It needs no smoothness, and NaN counts
 * as too high. At a smooth minimum the value is good to full precision and the place to about half.
 */
export function minimizeScalar(
  f: (x: number) => number,
  from: number,
  to: number,
  sections = SECTIONS,
): { readonly at: number; readonly value: number } {
  const probe = (x: number) => {
    const value = f(x);
    return { at: x, value: Number.isNaN(value) ? Number.POSITIVE_INFINITY : value };
  };

  let [low, high] = [from, to];
  let left = probe(high - GOLDEN * (high - low));
  let right = probe(low + GOLDEN * (high - low));
  for (let section = 0; section < sections; section++) {
    if (left.value <= right.value) {
      [high, right] = [right.at, left];
      left = probe(high - GOLDEN * (high - low));
    } else {
      [low, left] = [left.at, right];
      right = probe(low + GOLDEN * (high - low));
    }
  }
  return left.value <= right.value ? left : right;
}
