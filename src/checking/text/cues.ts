// What the words around a formula say of how it is meant. A cue only ever withholds a finding, or
// lets two formulas be compared: what is false is decided by the kernel.

/** Those `abroad` may stand anywhere, since `\b` knows only Latin letters. */
const words = (list: string, abroad = "(?!)") => new RegExp(`\\b(?:${list})|${abroad}`, "i");

// German, French, Spanish, Portuguese, Italian, Russian, Chinese and Japanese.
const DENIED_ABROAD =
  "widerspr|falsch|unmöglich|\\bfaux|\\bfauss|contradi[cçz]|contradd|\\bfals[oa]|imposs?[ií][bv]|противореч|неверн|невозможн|矛盾|不成立|错误|不可能|誤り";
const SUPPOSED_ABROAD =
  "angenommen|annahme|nehmen wir an|wäre|\\bsupon|\\bsuppo|\\bserait|\\bser[ií]a\\b|предполож|допустим|假设|假如|如果|仮定";
const REJECTED_ABROAD = "verwerf|entfällt|rejet|descart|scart|посторонн|舍去|不適";
const ROUNDED_ABROAD =
  "gerundet|ungefähr|arrond|redonde|arredond|aproxim|\\brest[eo]\\b|остат|округл|примерно|余|约|約";

const DENIED = words(
  "contradict|false|untrue|not (?:true|correct|right|possible|valid|equal|the case|hold|satisf)|(?:n't|not|never) (?:hold|work|true|match)|impossible|absurd|incorrect|wrong|mistake|error|invalid|fails?\\b(?! to reject)|no (?:real )?solution|nonsense|inconsistent|cannot be|no\\)",
  DENIED_ABROAD,
);
const REJECTED = words(
  "reject(?! (?:the null|\\W*H))|discard|extraneous|(?:n't|not) (?:a |an )?(?:solution|root|satisf|valid)",
  REJECTED_ABROAD,
);
const SUPPOSED = words(
  "would|whether|suppos|assum|claim|if\\b|need|must|requir|check|verif|test|false|wrong|incorrect|mistake|error|not\\b|n't|instead of",
  SUPPOSED_ABROAD,
);
const DISCLAIMED = words(
  "would|whether|wrong|incorrect|mistak|false|erroneous|tempting|not true|is it true",
);
const EXOTIC = words(
  "boolean|formally|convention|units (?:with|where|in which)|natural units|permutation group|cycle notation|(?:legendre|jacobi) symbol|quaternion|ordinal|tropical|regulari[sz]|(?:first|second|leading|lowest)[- ]order|lineari[sz]|for small\\W+[a-z\\\\]\\b|xor\\b|bitwise|(?:dropping|ignoring|omitting|up to an?)(?: the| additive)? constant|absorb|neglect|negligibl|modulo \\W*[a-z]\\b|characteristic \\W*(?:\\d|p\\b)|commutator|GF ?\\(|finite field",
);
const OPERATED = words("divid|multipl|subtract|add|solving");
const ROUNDED = words(
  "round|approx|about|rough|nearest|whole|full|complete|integer|remainder|floor|ceil|left over|estimat|quotient|s\\.f\\.|sig(?:nificant|\\.)? fig|at (?:least|most)",
  ROUNDED_ABROAD,
);
const DERIVED = words(
  "so\\b|thus|hence|therefore|then\\b|giv(?:es|ing)|get|obtain|yield|becomes|find|leav|lead|impl|mean(?:s|ing)|i\\.e\\.|result|simplif|divid|subtract|add|multipl|solv(?:ing|e for)|factor|expand|combin|rearrang|distribut|isolat|reduc|collect|mov|solutions? (?:is|are)|roots? (?:is|are)",
);
const REWRITTEN = words(
  "simplif|expand|combin|rearrang|distribut|factor|collect|rewrit|completing the|both sides",
);
const AFRESH = words(
  "if\\b|when|case|let\\b|suppos|assum|try|tri(?:es|al)|check|test|similar|likewise|other|second|third|consider|instead|example|problem|exercise|question|part\\b|however|but\\b|or\\b|and *$|for *$|at *$|with *$|set|substitut|plug|given|since|because|where|also|either|solve *:?$|solve the|new\\b|mod|integer|round|even|odd|shift|reflect|rotat|translat|swap|interchang|perpendicular|parallel",
);
const CASE = words(
  "if\\b|when|case|suppos|assum|try|check|test|similar|other|consider|instead|example|problem|exercise|however|or\\b|for\\W*$|new\\b|next (?!,)",
);
const TO_SOLVE = words(
  "solv|equat|side|substitut|set(?:ting)?\\b|when|if\\b|such that|satisf|condition|given|suppos|assum|need|must|requir|want|where|find",
);

/** The last sentence of the words before a formula. */
export function lastSentence(before: string): string {
  return (
    before
      .trimEnd()
      .split(/(?<=[.!?])\s+/)
      .at(-1) ?? ""
  );
}

/** Up to the end of the next sentence that has words in it. */
function nextWords(after: string): string {
  return /^[^a-z]*(?:[^.]|\.(?=\d)){0,160}/i.exec(after)?.[0] ?? "";
}

export const isDenied = (after: string) =>
  DENIED.test(nextWords(after)) || /^[^\w]*(?:\?|✗|❌)/.test(after);
export const isRejected = (after: string) => REJECTED.test(nextWords(after));
/** Whether the sentence speaks of a setting in which the signs do not mean what they do at school. */
export function isExotic(source: string, start: number, end: number): boolean {
  const before = lastSentence(source.slice(Math.max(0, start - 300), start));
  return EXOTIC.test(before + /^[^.\n]*/.exec(source.slice(end, end + 100))?.[0]);
}

/** Whether rows with no words between them were introduced as a list, and not as steps. */
export const isListed = (before: string) =>
  /\b(?:are|both|constraints|conditions|system|region|equations|inequalities|lines):? *\n(?!.*[a-z]{3})/is.test(
    before.replace(/\\[a-z]+(?:\{[a-z*]+\})?/gi, ""),
  );

export const isDisclaimed = (before: string) => DISCLAIMED.test(lastSentence(before));
export const isOperated = (between: string) => OPERATED.test(between) || REWRITTEN.test(between);
export const isSupposed = (before: string) => SUPPOSED.test(lastSentence(before));
export const isRounded = (around: string) => ROUNDED.test(around);
export const isRewritten = (between: string) => REWRITTEN.test(between);
export const isToSolve = (before: string) => TO_SOLVE.test(lastSentence(before));

export const opensCase = (between: string) => CASE.test(between) || /^\s*#/m.test(between);

const SOLVED =
  /^\W*(?:are|(?:which )?(?:has|with|whose)(?: the| two)? (?:roots?|solutions?)(?: are)?)\W*$/;

/** Whether a formula is offered as coming from the one before. */
export function isDerived(between: string): boolean {
  const prose = between.replace(/\\[A-Za-z]+|[$\\()[\]]/g, " ").trimEnd();
  if (SOLVED.test(prose)) return true;
  if (AFRESH.test(prose) || /^\s*(?:#|\*\*|\(?[a-z]\))/m.test(between)) return false;
  return DERIVED.test(prose) || !/[A-Za-z,*-]/.test(prose);
}

/** Whether the words between two bare expressions say only that the second is the first, rewritten. */
export function isRestatement(between: string): boolean {
  const prose = between.replace(/[^A-Za-z ]/g, " ").trim();
  const isPartial =
    /numerator|denominator|inside|first|second|third|each|part|side|left|right|other|and\b|or\b|by\b|\bof\b|\bin\b|with|from|out\b|\bthe (?!like|terms|expression)/i;
  const says =
    /simplif|expand|combin|distribut|factors? (?:as|to|into)|rewritten as|(?:is|are) equal to|equals|evaluates to|reduces to/i;
  return prose.length < 80 && says.test(prose) && !isPartial.test(prose) && !/\d/.test(between);
}

/** The numbers modulo which the text may be working. */
export function moduliIn(text: string): bigint[] {
  const named = [...text.matchAll(/(?:mod(?:ulo)?|\\mathbb\{[ZF]\}_)[\s\\({$]*(\d{1,12})/g)].map(
    ([, m = "0"]) => BigInt(m),
  );
  const digits = /(?:units?|ones|last|final) digit/i.test(text)
    ? [10n]
    : /last two digits/i.test(text)
      ? [100n]
      : [];
  return [...new Set([...named, ...digits])].filter((modulus) => modulus > 1n);
}

export function mentionsBase(text: string): boolean {
  return /\b(?:base[- \\($]*(?!10\b)(?:\d|two|three|eight|b\b)|binary|octal|hexadecimal|ternary)/i.test(
    text,
  );
}
