// What is written beside the lines of working, and is no part of them.

const WORD = String.raw`(?!(?:mod|sin|cos|tan|sec|csc|cot|log|exp|abs|sqrt|theta|alpha|beta|omega|lambda)\b)[A-Za-z]`;
const WORDS = String.raw`${WORD}[a-z]+ (?![-+*/^,)=<>]|(?:and|or|in|if) |[a-z]\b[^ ])|(?:expand|simplif|factor|distribut|cancel|given|combin|substitut|rearrang|reject|extraneous)`;
/** `(divide by 2)`, `[expand]`, `# cancel`, `| :2` as in German schools, or `&& \text{given}`. */
const AFTER = new RegExp(
  [
    String.raw`(?<=[\w)}²³]) +(?:\((?:${WORDS})(?:[^()\n]|\([^()]*\))*\)|\[(?:${WORDS})[^[\]\n]*\])$`,
    String.raw`(?<! ) +(?:#|<--?|←) ${WORD}[a-z]{2,}\b(?: .*)?$`,
    String.raw` \|(?<=^[^|]*=[^|]*\|) *[-+*/:·×÷][^|=\n]*$`,
    String.raw`(?:&&|\\q?quad)\s*\\text\{(?! *(?:and|or) *\})(?:[^{}]|\{[^{}]*\})*\}(?=\s*(?:\\\\|\\end|$))`,
    String.raw` [([](?:[÷×] ?[-\d.]+|[a-z] ?[<>≤≥≠]=? ?-?\d+)[)\]]$`,
    "= *[LR]HS$",
    String.raw`\((?:to )?\d ?(?:d\.?p|s\.?f)\.?\)`,
  ].join("|"),
  "gm",
);
/** `Divide by 2:`, `(1) + (2):` or `We have`. */
const BEFORE = new RegExp(
  [
    String.raw`^(?:[A-Za-z][a-z]{2,}|\((?:\d|i+)\))[^:=<>\n\\]*: (?=.*[=<>])`,
    `^(?:[Ss]olve|[Ww]e|[Ww]hich|[Tt]his|[Nn]ow|[Gg]iving|[Ss]implify|[Ee]xpand|[Ee]valuate),?(?: (?:have|get|obtain|gives|means|becomes|us|that))* (?![-+*/^=] )`,
  ].join("|"),
  "gm",
);
/** A line of nothing but words and numbers. */
const PROSE =
  /^(?!No |.*\b(?:is|are|divides)\b)(?:[A-Z][a-z]+|add|subtract|divide|multiply)(?: -?\d*[a-z]*){1,12}(?<= [a-z]{3,}| by -?\d+)[.:]?$/gm;
const BY_HUNDRED = /(?:[×*]|\\times) ?100\s*(?:[a-z]+ *)?[=≈] *[\d.]+ ?\\?%\s*$/;

const REASON =
  /(?<=[\s{])\((?:(?:since|as|because) |(?=[a-z] ?[<>≤≥≠]=? ?-?\d+\)))([^()=]+(?:[<>]=?|[≤≥≠]|!=|\\[lgn]eq?)[^()=]+)\)\}?$/gm;
const POSITIVE = /^(\w+) *[=≈].*[({].*(?:positive|(?:n't|not|reject)[a-z ]* negative)/gm;

/** What the remarks take as known: `x > 0` in `x = 7 (since x > 0)` or `x = 7 (a length is positive)`. */
export function reasonsIn(blocks: readonly string[]): string[] {
  return blocks.flatMap((block) => [
    ...[...block.matchAll(REASON)].map(([, reason = ""]) => reason.replaceAll("$", "")),
    ...[...block.matchAll(POSITIVE)].map(([, name]) => `${name} > 0`),
  ]);
}

export function withoutRemarks(blocks: readonly string[]): string[] {
  const isRecurring = /^\s*[a-z] *= *\d+\.\d*?(\d+)\1\1? ?(?:\.{3}|…)\s*$/m.test(blocks[0] ?? "");
  // `45/60 × 100 = 75%` has made the percentage already.
  const isPercentage = BY_HUNDRED.test(blocks.slice(-2).join("\n"));
  return withoutNumbers(blocks).map((block, k) =>
    (isRecurring ? block.replace(RECURRING, asFraction) : block)
      .replace(/^\*\*(.+)\*\*$/gm, "$1")
      .replace(AFTER, "")
      .replace(PROSE, "")
      .replace(/ ?\\?%\s*$/, (sign) => (isPercentage && k === blocks.length - 1 ? "" : sign))
      .replace(BEFORE, "")
      .replace(/,? (?:so|hence|thus|therefore) (?<=[=<>].*)(?=.*[=<>])/g, " ⇒ ")
      .replace(/^\s*no (?:real )?solutions?\.?\s*$/gim, "false"),
  );
}

const RECURRING = /(\d+)\.(\d*?)(\d+?)\3+ ?(?:\.{3}|…)/g;

/** Working that opens with `x = 0.333...` means all of its digits. */
function asFraction(_: string, whole: string, fixed: string, block: string): string {
  const nines = "9".repeat(block.length) + "0".repeat(fixed.length);
  return `${BigInt(whole + fixed + block) - BigInt(whole + fixed)}/${nines}`;
}

/** Lines that end in `(1)`, `(2)` and so on are numbered, and not multiplied. */
function withoutNumbers(blocks: readonly string[]): readonly string[] {
  const number = /(?<=[\w)}]) \((\d+)\)$/gm;
  const found = blocks.flatMap((block) => [...block.matchAll(number)]);
  const areCounting = found.every(([, digits], k) => Number(digits) === k + 1);
  return areCounting ? blocks.map((block) => block.replace(number, "")) : blocks;
}
