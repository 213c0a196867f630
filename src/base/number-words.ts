const COUNTING = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = "thirty forty fifty sixty seventy eighty ninety hundred".split(" ");

/** The English words that are a number by themselves. */
export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...COUNTING.map((word, k) => [word, k] as const),
  ...TENS.map((word, k) => [word, 30 + 10 * k] as const),
  ["half", 0.5],
  ["twice", 2],
  ["thousand", 1e3],
  ["million", 1e6],
  ["billion", 1e9],
]);
