const MOST_KEPT = 300;
const LONGEST_KEY = 400;

/**
 * A pure function that keeps its recent results, because searches and checks ask about the same
 * small things again and again. Large arguments are not kept, so the memory held stays small.
 */
export function keepingRecent<Argument extends { readonly key: string }, Result>(
  compute: (argument: Argument) => Result,
): (argument: Argument) => Result {
  const kept = new Map<string, Result>();
  return (argument) => {
    if (argument.key.length > LONGEST_KEY) return compute(argument);
    const known = kept.get(argument.key);
    if (known !== undefined || kept.has(argument.key)) return known as Result;

    const result = compute(argument);
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(argument.key, result);
    return result;
  };
}
