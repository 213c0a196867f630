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

/** By their first numbers, and among equals by the next. */
export function sortedBy<T>(items: readonly T[], numbersOf: (item: T) => readonly number[]): T[] {
  return items
    .map((item) => ({ item, numbers: numbersOf(item) }))
    .sort((a, b) => a.numbers.map((x, k) => x - (b.numbers[k] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

/** Those of the first list that are in all the others. */
export function sharedBy<T extends { readonly key: string }>(
  lists: readonly (readonly T[])[],
): T[] {
  const isInAll = ({ key }: T) => lists.every((list) => list.some((other) => other.key === key));
  return lists[0]?.filter(isInAll) ?? [];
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

/** Every order of the items, their own first. */
export function* permutations<T>(items: readonly T[]): Generator<T[]> {
  if (items.length === 0) yield [];
  for (const [k, first] of items.entries()) {
    for (const rest of permutations(items.toSpliced(k, 1))) yield [first, ...rest];
  }
}

/** Every way to take one item of each list, the last list running fastest. */
export function everyChoice<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>(
    (starts, list) => starts.flatMap((start) => list.map((item) => [...start, item])),
    [[]],
  );
}

/** The items of each key, in order. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
