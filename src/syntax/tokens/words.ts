// Statements that are put in words, and Dirac's brackets, respelt in signs that the grammar reads.
import { Unsupported } from "../../base/errors.ts";

const PREDICATES = Object.entries({
  "(?:divisible by|a multiple of) (.+?)(?=,? (?:and|or|if|then|for|when) |\\.?$)": "≡ 0 (mod $1)",
  even: "≡ 0 (mod 2)",
  odd: "≡ 1 (mod 2)",
  "(?:an )?integers?": "∈ ℤ",
  "(?:real|free|unrestricted)": "∈ ℝ",
  binary: "∈ {0, 1}",
  "(?:at least|greater than or equal to)": ">=",
  "(?:at most|less than or equal to)": "<=",
  "greater than": ">",
  "less than": "<",
  "equal to": "=",
  positive: "> 0",
  negative: "< 0",
  "non-?negative": ">= 0",
  "non-?zero": "!= 0",
}).flatMap(([words, signs]) => [
  [new RegExp(` (?:is|are) ${words}(?![\\w-])`, "g"), ` ${signs}`] as const,
  ...(signs.startsWith("≡")
    ? [[new RegExp(` is not ${words}\\b`, "g"), ` ≢${signs.slice(1)}`] as const]
    : []),
]);

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/\\text\{([^{}]*\b(?:is|are|divides)\b[^{}]*)\} */g, " $1 "],
  [/ +/g, " "],
  [/^(.+) and (.+) are (?:coprime|relatively prime)\.?$/g, "gcd($1, $2) = 1"],
  [/^([^a-z]+) is a (?:perfect )?square\.?$/g, "floor(sqrt($1))^2 = $1"],
  [/^(\w) and (\w) are /g, "$1, $2 are "],
  ...PREDICATES,
  [/ (?:divides|is a (?:factor|divisor) of) /g, " ∣ "],
  [/ if and only if /g, " ⇔ "],
  [/ only if /g, " ⇒ "],
  [/^ ?[Ii]f (.+?),? then (.+?)\.?$/g, "($1) ⇒ ($2)"],
  [/(?<!\\text\{ ?)\b[Ff]or (?:all|every|any|each) /g, "∀ "],
  [
    /(?<=^[^\\]*[<>=≤≥≠≡∣][^\\]*[\w)!|]),? (?:for|when(?:ever)?|where|with|given|assuming)(?: that)? (?=.*(?:[<>=≤≥≠≡∈]| in [A-Z[({]))/g,
    " provided ",
  ],
  [/^(\w+) choose (\w+)$/g, "binomial($1, $2)"],
];

export function withoutWords(text: string): string {
  if (
    text.length > 500 ||
    !/ (?:is|are|divides|then|only|choose|for|when(?:ever)?|where|with|given|assuming|unless|since|because) |[Ff]or (?:all|every) /.test(
      text,
    )
  )
    return text;
  const signs = PHRASES.reduce((done, [words, sign]) => done.replace(words, sign), text);
  const [rest] =
    / is [a-z]{3,}.*| is an? [a-z]{3,}.*|(?<=^[^\\]*[<>=≤≥][^\\]*[\w)]) (?:unless|since|because|for|when|where) \w.*/.exec(
      signs,
    ) ?? [];
  if (rest && text.includes("\\text")) return text;
  if (rest)
    throw new Unsupported(`"${rest.trim()}" is not read; say it with an equation or an inequality`);
  return signs;
}

const STATE = String.raw`\s*(\\(?:psi|phi|varphi|chi)(?:_\w)?|[ψφχ])\s*`;
const BAR = String.raw`(?:\||\\[lr]?vert|\\mid)`;
const BRA = new RegExp(String.raw`(?:\\langle|⟨)${STATE}${BAR}|\\bra\{${STATE}\}`, "g");
const BRACKET = new RegExp(String.raw`(?:\\langle|⟨)${STATE}${BAR}.*?(?:\\rangle|⟩)`, "g");
const KET = new RegExp(
  String.raw`(?:${BAR}|(?<=\\dagger ))${STATE}(?:\\rangle|⟩)|\\ket\{${STATE}\}`,
  "g",
);

/** A state that is named by a number or a Latin letter is most often one of a basis, and is left unread. */
export function withoutKets(text: string): string {
  if (!/⟩|\\(?:rangle|ket|bra)/.test(text)) return text;
  return text
    .replace(BRACKET, "($&)")
    .replace(BRA, " \\vec{$1$2}^\\dagger ")
    .replace(KET, " \\vec{$1$2} ");
}
