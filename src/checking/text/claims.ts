// Claims about whole numbers that are made in words: `91 is prime`, `7 divides 50`.
import { rootFloor } from "../../expr/integers.ts";
import { primeFactors } from "../../solvers/number-theory/prime-factors.ts";
import { isProbablePrime } from "../../solvers/number-theory/probable-prime.ts";
import { isDenied, lastSentence } from "./cues.ts";
import type { Mark } from "./marks.ts";

/** What is so, in words, and whether that is what a sentence of this form affirms. */
type Fact = readonly [isTrue: boolean, told: string];

const N = "(?:\\\\\\(|\\$|\\*\\*)? ?(\\d{1,3}(?:,\\d{3}){1,4}|\\d{1,15}) ?(?:\\\\\\)|\\$|\\*\\*)?";
const IS = " ?is(?<not> not|n't)? (?:also |indeed |clearly )?";

function primality(n: bigint): Fact {
  if (n < 2n) return [false, `${n} is neither prime nor composite.`];
  // Below 2^64 the test is known to make no mistake.
  if (isProbablePrime(n)) return [true, `${n} is prime.`];
  const [[factor] = [1n]] = primeFactors(n);
  return [false, `${n} is ${factor} × ${n / factor}.`];
}

function division(n: bigint, d: bigint): Fact | undefined {
  return d > 0n
    ? [n % d === 0n, `${n} is ${d} × ${n / d}${n % d ? ` + ${n % d}` : ""}.`]
    : undefined;
}

const FORMS: readonly (readonly [string, (...numbers: bigint[]) => Fact | undefined])[] = [
  [`${N}${IS}(?:a )?prime(?: number)?(?! (?:to|factor|power|divisor))`, primality],
  [`${N}${IS}(?:a )?composite`, (n) => [n > 1n && !primality(n)[0], primality(n)[1]]],
  [
    `${N}${IS}a perfect square`,
    (n) => [rootFloor(n, 2) ** 2n === n, `${rootFloor(n, 2)}² is ${rootFloor(n, 2) ** 2n}.`],
  ],
  [`${N}${IS}(?:divisible by|a multiple of) ${N}`, division],
  [`${N}${IS}a (?:factor|divisor) of ${N}`, (d, n) => division(n, d)],
  [`${N} ?(?:divides|(?<not>does not|doesn't) divide) ${N}`, (d, n) => division(n, d)],
];

/** A number that is part of a larger expression, or of a longer phrase, is no subject. */
const STARTS =
  "(?<![\\w\\\\{$]|(?:[+*×÷/^=_]|\\\\[a-z]+) ?|[\\w)}] ?- ?|\\d[.,]|[\\d)$] (?:and|or) |[\\d)$], |\\\\\\(|\\b(?:of|by|plus|minus|times|to|than|with|in|from|for|after|before|over|mod|modulo|neither|nor) )";
const ENDS = "(?![\\w^!/]|[.,]\\d| ?(?:[-+*×^/=]|\\\\[a-z]|times|or\\b|only|if\\b|when))";
const PATTERNS = FORMS.map(
  ([form, fact]) => [new RegExp(`${STARTS}${form}${ENDS}`, "gi"), fact] as const,
);

export function claimsIn(source: string): Mark[] {
  if (!/prime|composite|square|divi|multiple|factor/i.test(source)) return [];
  return PATTERNS.flatMap(([pattern, decide]) =>
    [...source.matchAll(pattern)].flatMap((match): Mark[] => {
      const numbers = match.slice(1).filter((part) => /^\d/.test(part ?? ""));
      const fact = decide(...numbers.map((part) => BigInt(part.replaceAll(",", ""))));
      if (!fact) return [];
      const [isTrue, why] = fact;
      const place = { start: match.index, end: match.index + match[0].trimEnd().length };
      if (isTrue !== Boolean(match.groups?.not)) return [{ ...place, verdict: "checked" }];

      const before = lastSentence(source.slice(Math.max(0, place.start - 200), place.start + 2));
      const isSupposed =
        /\b(?:if|whether|suppos|assum|would|claim|check|verify|need|must|ensure|false|not\b|think|mod|base)/i.test(
          before,
        );
      if (isSupposed || isDenied(source.slice(place.end, place.end + 200))) return [];
      return [{ ...place, verdict: "wrong", why }];
    }),
  );
}
