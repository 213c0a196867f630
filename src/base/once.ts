/** The same result for the same object, so that a reply can tell which reading a theorem is about. */
export function once<Given extends object, Result>(
  work: (given: Given) => Result,
): (given: Given) => Result {
  const known = new WeakMap<Given, Result>();
  return (given) => {
    if (!known.has(given)) known.set(given, work(given));
    return known.get(given) as Result;
  };
}
