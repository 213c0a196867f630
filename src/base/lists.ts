/** The item at an index that the caller knows to be in range. Negative indices count from the end. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

/** The integers from 0 up to, but without, `count`. */
export function range(count: number): number[] {
  const integers: number[] = [];
  for (let next = 0; next + 1 <= count; next++) integers.push(next);
  return integers;
}

/** The first item of each key, in order. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const firsts = new Map<unknown, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** Trees or polynomials, each once. */
export function unique<T extends { readonly key: string }>(items: Iterable<T>): T[] {
  return uniqueBy(items, ({ key }) => key);
}

/** The items that pass the test, and those that do not. */
export function partition<T>(items: Iterable<T>, test: (item: T) => boolean): [T[], T[]] {
  const passed: T[] = [];
  const failed: T[] = [];
  for (const item of items) (test(item) ? passed : failed).push(item);
  return [passed, failed];
}

/** The first item of least cost. */
export function minBy<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: { item: T; cost: number } | undefined;
  for (const item of items) {
    const cost = costOf(item);
    if (!best || cost < best.cost) best = { item, cost };
  }
  return best?.item;
}

/** Each key with the value at its place. */
export function zipMap<Key, Value>(
  keys: readonly Key[],
  values: ArrayLike<Value>,
): Map<Key, Value> {
  return new Map(keys.map((key, k) => [key, at(values, k)]));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
