// Equalities that are said in words: `the mean of 4 and 8 is 6`, `expanding … gives …`. The text is
// matched with a mark in the place of each expression, and the subject is respelt as a formula.
import { at } from "../../base/lists.ts";
import { type Clause, RELATION } from "../../syntax/clauses.ts";
import type { Formula } from "./find.ts";

export interface Sentence {
  readonly clause: Clause;
  /** The last is what the subject is said to be. */
  readonly formulas: readonly Formula[];
  /** Whether the words may mean something other than equality. */
  readonly isImplied: boolean;
}

type Call = (name: string, ...args: string[]) => string;
/** Nothing, if the words do not claim an equality of these. */
type Subject = (operands: string[], call: Call, object: string) => string | undefined;

const lettersIn = (text: string) =>
  new Set(
    text
      .replace(/\\[a-zA-Z]+|sqrt|a?(?:rc)?(?:sin|cos|tan)h?|sec|csc|cot|ln|log|exp|pi|e/g, "")
      .match(/[A-Za-z']/g),
  );

/** By the variable that is named, or else the only one in sight. */
const calculus =
  (name: string): Subject =>
  ([body = "", named], call, object) => {
    const [only, other] = lettersIn(body + object.replace(/\+\s*[Cc]$/, ""));
    const variable = named ?? (other ? undefined : only);
    return variable && body.includes(variable) && !/\\int|∫|d[a-z]\b/.test(body)
      ? call(name, body, variable)
      : undefined;
  };

const joinedBy = (sign: string) => (operands: string[]) => `(${operands.join(`) ${sign} (`)})`;
const called =
  (name: string): Subject =>
  (operands, call) =>
    call(name, ...operands);
const itself: Subject = ([only]) => only;
const raised =
  (power: number): Subject =>
  ([base]) =>
    `(${base})^${power}`;

const LIST = "#(?:, #)*,? and #|#(?:, #){2,}";
const BY = "(?: with respect to #)?";
const IS = " (?:is|equals|is equal to)";
const GIVES = "(?: gives(?: us)?| yields|,? we (?:get|obtain))";

/** `#` is an expression. Each form is followed by one more. */
const FORMS: readonly (readonly [string, Subject])[] = [
  [`the (?:mean|average) of (?:${LIST})${IS}`, (all) => `(${joinedBy("+")(all)})/${all.length}`],
  [`the median of (?:${LIST})${IS}`, (all, call) => call("median", `[${all.join(", ")}]`)],
  [`the sum of (?:${LIST})${IS}|adding (?:${LIST})${GIVES}`, joinedBy("+")],
  [`the product of (?:${LIST})${IS}|multiplying # (?:by|and) #${GIVES}`, joinedBy("*")],
  [`subtracting # from #${GIVES}`, (all) => joinedBy("-")(all.toReversed())],
  [
    `(?:the )?(?:gc[df]|hcf|(?:greatest|highest) common (?:divisor|factor))(?: \\(\\w+\\))? of (?:${LIST})${IS}`,
    called("gcd"),
  ],
  [
    `(?:the )?(?:lcm|(?:least|lowest) common multiple)(?: \\(\\w+\\))? of (?:${LIST})${IS}`,
    called("lcm"),
  ],
  [
    `the remainder (?:when|of) # (?:is )?divided by #${IS}`,
    (all, call) => (lettersIn(all.join()).size > 0 ? undefined : call("mod", ...all)),
  ],
  [`the square root of #${IS}`, called("sqrt")],
  [`the cube root of #${IS}`, called("cbrt")],
  [`the square of #${IS}|# squared${IS}`, raised(2)],
  [`the cube of #${IS}|# cubed${IS}`, raised(3)],
  [`half of #${IS}`, ([whole]) => `(${whole})/2`],
  [`the determinant of #${IS}`, called("det")],
  [`the derivative of #${BY}${IS}|differentiating #${BY}${GIVES}`, calculus("derivative")],
  [`(?:the|an) (?:(?:indefinite )?integral|antiderivative) of #${BY}${IS}`, calculus("integral")],
  [
    `the prime factori[sz]ation of #${IS}`,
    ([n], _, object) => (/[*×·]|times|cdot/.test(object) ? n : undefined),
  ],
  // `3/4 is 6 slices` and `2-3 is the score` are no sums.
  [
    `#(?:${IS}| gives)`,
    ([sum = ""]) =>
      /\d\W*(?:[+*×÷·^!]| - |\\(?:times|cdot|div))|sqrt|√|binom/.test(sum) &&
      lettersIn(sum).size === 0
        ? sum
        : undefined,
  ],
  [
    `(?:the (?:expression|fraction|polynomial|quadratic) )?# (?:(?:simplifies|reduces|expands|evaluates) to|factors (?:as|into|to))`,
    itself,
  ],
  [`(?:expanding|simplifying|factoring|evaluating|calculating|computing) #${GIVES}`, itself],
];

/** A subject that is part of a longer phrase, as in `twice the sum of …`, is none. */
const STARTS = String.raw`(?<=(?:^|[.:;!?] |(?<![\x01\x02]), |\b(?:so|since|because|then|thus|hence|therefore|now|but|(?:note|know|recall|see|find) that),? |, and )[-*\s]{0,6})`;
const ENDS = String.raw`(?<noun> (?!more|less|fewer|times|off\b)[a-z]+)?\**(?=[.;!]|$|,(?! \x01| (?:and|or) \x01)| (?:and|so|but|while)\b(?! \x01))`;
const PATTERNS = FORMS.map(([form, subject]) => {
  const marked = `(?:${form})(?<nearly> (?:approximately|about|roughly))?:?\\s+\\**#`.replaceAll(
    "#",
    "\\x01\\x02*",
  );
  return [new RegExp(`(?=[a-z\\x01])${STARTS}${marked}${ENDS}`, "gim"), subject] as const;
});

const RELATES = new RegExp(`${RELATION}|±|\\\\pm|mod|\\\\boxed`);
const textOf = ({ text }: Formula) =>
  text
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/\s*[.,]?\s*$/, "")
    .trim();

/** By the place of their first formula. */
export function sentencesIn(source: string, formulas: readonly Formula[]): Map<Formula, Sentence> {
  const expressions = formulas.filter(({ text }) => !RELATES.test(text));
  const byStart = new Map(expressions.map((formula) => [formula.start, formula]));
  const marked =
    expressions
      .map(
        ({ start, end }, k) =>
          source.slice(expressions[k - 1]?.end ?? 0, start) + "\x01".padEnd(end - start, "\x02"),
      )
      .join("") + source.slice(expressions.at(-1)?.end ?? 0);

  const found = new Map<Formula, Sentence>();
  for (const [pattern, subject] of PATTERNS) {
    for (const { 0: words, index, groups = {} } of marked.matchAll(pattern)) {
      const own = words
        .split("")
        .flatMap((mark, k) => (mark === "\x01" && byStart.get(index + k)) || []);
      const [object, latex] = [at(own, -1), own.some((one) => one.latex)];
      const isMixed =
        latex && own.some((one) => !one.latex && !/^(?:[-\d.,]+|[a-z])$/.test(textOf(one)));
      const call: Call = (name, ...args) =>
        `${latex ? `\\operatorname{${name}}` : name}(${args.join(", ")})`;
      const said = textOf(object);
      const text = subject(own.slice(0, -1).map(textOf), call, said);
      // `Subtracting 20% from 50` takes a share of the 50.
      const isShare = new Set(own.slice(0, -1).map((one) => one.text.includes("%"))).size > 1;
      if (!text || isMixed || isShare || object.isOpen[1]) continue;

      const lacksConstant = /^\S*integral/.test(text) && !/\+\s*[Cc]$/.test(said);
      const sides = [
        { text, start: index, end: at(own, -2).end },
        { text: lacksConstant ? `${said} + C` : said, start: object.start, end: object.end },
      ];
      const clause: Clause = { lead: "row", latex, signs: [groups.nearly ? "≈" : "="], sides };
      const isImplied = !!groups.noun || (subject === itself && lettersIn(text).size > 0);
      found.set(at(own, 0), { clause, formulas: own, isImplied });
    }
  }
  return found;
}
