// One spelling for each of the many ways to write a number, a sign or a courtesy.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";

const COURTESY =
  /\b(please|kindly|thanks( a lot| in advance| so much)?|thank you|hello|hi( there)?|hey|quick (question|one)|for me|for my homework|if you (can|could|don't mind)|(can|could|would|will) you( please)?( help me( to)?)?|help me( to)?|out of curiosity|just curious|step by step|show (your|the) (work(ing)?|steps)|any (ideas|help)|cheers|good (morning|afternoon|evening)|sanity check|by the way|one more (thing|question))\b[,:!]?/gi;

const WISH =
  /\b((?:I|we|my \w+)(?: would)? (?:need|want|like|wish)s? to (?:know|find|work out)|I (?:am|was) (?:wondering|curious about|looking for)|I wonder|tell me|do you know|(?:work|figure|find) out)\b/gi;

const SPELLED = new Map(Object.entries({ m: "am", re: "are", ve: "have", d: "would", ll: "will" }));

function translated(text: string, from: string, to: string): string {
  return [...text].map((character) => to[from.indexOf(character)]).join("");
}

export function normalise(problem: string): string {
  return problem
    .replace(/[⟦⟧]/g, "|")
    .replace(/\{(?=\{)/g, "{ ")
    .replace(/[‘’′]/g, "'")
    .replace(/″/g, "''")
    .replace(/["“”`]/g, "")
    .replace(/[−–‑]/g, "-")
    .replace(/—/g, ", ")
    .replace(/\u00b5/g, "μ")
    .replace(/\u2126/g, "Ω")
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, (run) => `^${translated(run, SUPERSCRIPTS, "0123456789-")}`)
    .replace(/[₀-₉]+/g, (run) => `_${translated(run, SUBSCRIPTS, "0123456789")}`)
    .replace(/\\[()[\]]|\$\$/g, "$")
    .replace(/\s*\n\s*/g, "; ")
    .replace(/\s+/g, " ")
    .replace(/\bwhat'?s\b/gi, "what is")
    .replace(/\bcan(?:'t| not)\b/gi, "cannot")
    .replace(/\bwon't\b/gi, "will not")
    .replace(/\b(do|does|did|is|are|must|should|has|have)n't\b(?! mind)/gi, "$1 not")
    .replace(/\b(it|that|there|here|where|how)'s\b/gi, "$1 is")
    .replace(
      /\b(I|we|you|they)'(m|re|ve|d|ll)\b/gi,
      (_, who, verb) => `${who} ${SPELLED.get(verb)}`,
    )
    .replace(
      /(?<=(?:what is|find|compute|determine|give) the )number(?= of (?:\w+ )?(?:root|solution|zero|eigen|assignment|way|point))/gi,
      "count",
    )
    .replace(/,? or not(?= ?[?.]|$)|(?<=whether) or not/gi, "")
    .replace(/\balready (?=at )/g, "")
    .replace(COURTESY, " ")
    .replace(WISH, "find")
    .replace(/\bfind (?=what|how|whether|if|find)/gi, "")
    .replace(/ +/g, " ")
    .replace(/(?<=[.?]) [.?!]+(?= |$)/g, "")
    .replace(/^[ ,.!:]+|[ ,]+$/g, "");
}

/** `35,786` as `35786`. In brackets or a list, a comma may separate, so those are left as they are. */
export function withoutSeparators(text: string): string {
  return text.replace(
    /[[(][^\])a-z]*[\])]|(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\d)/gi,
    (found, place: number) => {
      const [before, after] = [text.slice(0, place), text.slice(place + found.length)];
      const isListed = (/\d, $/.test(before) || /^, \d/.test(after)) && !found.includes(",0");
      return /^\d/.test(found) && !isListed ? found.replaceAll(",", "") : found;
    },
  );
}

const COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const RANKS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export const COUNT = `${COUNTS.join("|")}|\\d+`;
export const RANK = `${RANKS.join("|")}|\\d+(?:st|nd|rd|th)`;

/** The number that `three`, `third`, `3rd` or `3` stands for. */
export function numberNamed(word: string): number {
  const place = Math.max(COUNTS.indexOf(word.toLowerCase()), RANKS.indexOf(word.toLowerCase()));
  return place >= 0 ? place : Number(word.replace(/(st|nd|rd|th)$/, ""));
}
