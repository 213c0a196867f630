// Tells a problem's formulas from its prose. What a formula means is left to the tools.
import { markOf, Sheet } from "./sheet.ts";
import { GRAMMAR, stem } from "./words.ts";

const NAMES =
  /^((arc|a)?(sin|cos|tan|cot|sec|csc)h?[xyz]?|ln|log|exp|sqrt|cbrt|abs|erf|pi|inf|oo|mod|alpha|beta|gamma|theta|phi|omega|lambda|mu|sigma|tau|rho|zeta|d[a-z])$/;
const SHORT_WORDS =
  /^(or|not|but|all|any|no|how|why|one|two|its|per|vs|up|far|low|big|top|sum|wrt|gcd|lcm|ode|set|s\.t|do)$/i;
const OPERATOR_AT_END = /[-+*/^=<>≤≥×·÷]$/;
const OPERATOR_AT_START = /^([+*/^=<>≤≥×·÷]|-$)/;

const ATOM = String.raw`(\d+(?:\.\d+)?|[a-z]|pi|\([^()]*\))(?![\w(.^]\w|[\w!°%]| ?[-+*/^]| (?:\d|plus|minus|times|squared|cubed|divided))`;
const OPERAND = String.raw`(?<=\d|\)|(?<![a-z'])[b-z]|\bpi)`;
/** A spoken operator takes a whole fraction or power. Beside any other written operator, its reach is unclear. */
const NUMERAL = String.raw`(?<=^|[a-z] )(?:\d+ (?=\d+/))?[\d.]+[/^]\d+(?=[ ?,]|\.?$)`;
const BASE = String.raw`${OPERAND}(?<![/^][^\s)]*|(?:^|[a-z]{2} )-[\w.]+|(?:sin|cos|tan|ln|log) \w+)`;
const FACTOR = String.raw`${OPERAND}(?<!(?:[\w)](?: [-+] |[-+])|(?<![a-z])[b-z] (?:plus|minus) )[^\s)]+)`;
/** A number that no written operator touches, on either side. */
const ALONE = String.raw`(?<![\w./^)])(\d+(?:\.\d+)?)`;
const ENDED = String.raw`(?![\w^!°%]|\.\d| \d)`;
const BEING = "(?:is |(?:must |should |can |has to )?be |being )?";
/** With no verb, "5 less than 2x is 11" is a subtraction. */
const COMPARED = String.raw`(?:${BEING}(?<=(?:is|be|being) )|(?<=\b[b-z] )(?![^,.?]*=))`;
/** Exact methods, which can only lead to the same answer. */
const METHODS =
  "euclid(?:ean|'s) algorithm|factori[sz]\\w+|factoring|quadratic formula|completing the square|substitution|elimination|l'h[oô]s?pital'?s?|(?:integration by )?parts|partial fractions|(?:chain|product|quotient|power) rule|simplex|lagrange multipliers|separation of variables|an integrating factor";

const SPOKEN: readonly (readonly [pattern: string, written: string])[] = [
  [String.raw`\b(?:negative|minus) infinity\b`, "-inf"],
  [String.raw`(?:\b(?:positive|plus) |(?<= )\+)?(?:\binfinity\b|∞)`, "inf"],
  [String.raw`\b(to|at|from|around|about|approaches|near|equals?|between|and|time) zero\b`, "$1 0"],
  [String.raw`\b(to|at|from|approaches|equals?) one(?=[.,?]|$| to )`, "$1 1"],
  [String.raw`\b(?:minus|negative) (?<=(?:from|to|at|and|between|equals|is) \w+ )(?=\d|pi\b)`, "-"],
  [
    String.raw`\blim_?[({]? ?([a-z]) ?(?:-+>|→) ?([^\s)}]+)[)}]? (?:of )?`,
    "limit as $1 approaches $2 of ",
  ],
  [String.raw`\b(?:are |is )?(?:both|all|each) (?=at least|at most|greater|less)`, ""],
  [String.raw`\b(\d)[- ]by[- ](\d)(?= matrix)`, "$1x$2"],
  ["∫ ?(?=from)", "integral "],
  ["∫ ?(?!_)(?=.* d[a-z] from)", "integral of "],
  [String.raw`∫ ?_[{(]?([^\s^})]+)[})]?\^[{(]?([^\s})]+)[})]? ?`, "integral from $1 to $2 of "],
  [
    String.raw`\b(?:by|using|with|via|use|apply) (?:the )?(?:${METHODS})(?: rule| method)?\b(?:,| to\b)?`,
    "",
  ],
  [",? if it exists,?", ""],
  [String.raw`${ALONE} x (10\^-?\d+)${ENDED}`, "($1*$2)"],
  [String.raw`\bnon-zero`, "nonzero"],
  [String.raw`\) ?= ?\?`, ") ?"],
  [String.raw`(?<=\bset [^.?]+) (?:equal )?to 0\b`, " = 0"],
  [`${OPERAND} (?:is |be |become |becomes )?zero(?=[.?,]|$)`, " = 0"],
  [
    String.raw`\b(?:(?:is|are) not|(?:cannot|must not|may not) be) negative|\bnon-negative`,
    "nonnegative",
  ],
  [String.raw`\b(t ?= ?[\d.]+|after [\d.]+) (?:s|sec|second)\b`, "$1 seconds"],
  [String.raw`(?<=\b(?:when|if|where|and|that) [b-z]) is (?=-?\d)`, " = "],
  [String.raw`\b(?:w\.r\.t\.?|wrt\b)`, "with respect to"],
  [String.raw`\bs\.t\.`, "subject to"],
  [`${NUMERAL}(?= (?:squared|cubed|to the|raised))|(?<=divided by )${NUMERAL}`, "($&)"],
  [`${BASE} squared\\b`, "^2"],
  [`${BASE} cubed\\b`, "^3"],
  [`${BASE} factorial\\b`, "!"],
  [`${BASE} (?:raised )?to the (?:power (?:of )?)?${ATOM}`, "^$1"],
  [`${BASE} (?:raised )?to the (\\d+)(?:st|nd|rd|th)(?: power)?`, "^$1"],
  [`(?:the )?square root of ${ATOM}`, "sqrt($1)"],
  [`(?:the )?cube root of ${ATOM}`, "cbrt($1)"],
  [`(?:the )?natural log(?:arithm)? of ${ATOM}`, "ln($1)"],
  [`(?:the )?factorial of ${ATOM}`, "factorial($1)"],
  [`(?:the )?\\b(sin|cos|tan)(?:e|ine|gent) of ${ATOM}(?! deg)`, "$1($2)"],
  [String.raw`${ALONE} choose (\d+)${ENDED}(?!/)`, "binomial($1, $2)"],
  [String.raw`${ALONE} ?(?:%|percent|per cent) of (\d(?:[\w./^]*\w)?)${ENDED}`, "($1/100*$2)"],
  [String.raw`(\d) degrees\b`, "$1°"],
  [`${FACTOR} (?:times|multiplied by) (?![^ (]+ ?[-+])`, " * "],
  [`${FACTOR} divided by (?![^ (]+ ?[-+*/])`, " / "],
  [`${OPERAND} plus `, " + "],
  [`${OPERAND} minus `, " - "],
  [String.raw`(\d) x (?=\d)`, "$1 * "],
  [`${OPERAND} (?:(?:must )?equals?|${BEING}equal to) (?=[-\\d(]|[b-z]\\b)`, " = "],
  [`${OPERAND} ${BEING}(?:at least|no less than|greater than or equal to) `, " >= "],
  [`${OPERAND} ${BEING}(?:at most|no (?:more|greater) than|less than or equal to) `, " <= "],
  [`${OPERAND} (?:cannot|(?:must|may|does|should) not) exceed `, " <= "],
  [`${OPERAND} ${COMPARED}greater than `, " > "],
  [`${OPERAND} ${COMPARED}less than `, " < "],
  [" ?(?:-+>|→) ?", " approaches "],
  [String.raw`\bmodulo\b`, "mod"],
];

/** Split at spaces, except inside dollars and brackets. A bracket of prose is opened up. */
function tokensOf(text: string): string[] {
  const opened = text.replace(/(?<=^| )\(([^()]*)\)(?=$|[ .,?;])/g, (whole, inside: string) =>
    inside.split(" ").some((word) => /^[a-z]{3,}$/i.test(word) && !NAMES.test(word))
      ? `, ${inside} ,`
      : whole,
  );

  const tokens = [""];
  let depth = 0;
  for (const part of opened.match(/\$[^$]*\$|./gu) ?? []) {
    if (part.length === 1) depth += Number("([{".includes(part)) - Number(")]}".includes(part));
    if (part === " " && depth <= 0) tokens.push("");
    else tokens.push(tokens.pop() + part);
  }
  return tokens.flatMap((token) => token.split(/([.,;:?]+$|(?<=[a-z]{3})!$)/)).filter(Boolean);
}

/** A word inside brackets or dollars, with no operator after it, is prose and no variable. */
function holdsProse(token: string): boolean {
  const words = token.match(
    /(?<=[ ([$])[a-z]{3,}(?= [^-+*/^=<> ])|(?<=[\w)] )[a-z]{3,}(?=[ )\],$])/gi,
  );
  return (words ?? []).some((word) => !NAMES.test(word));
}

function isMathematics(token: string, before = "", after = ""): boolean {
  if (holdsProse(token)) return false;
  if (/^[.,;:?!]+$/.test(token) || /^\d+(st|nd|rd|th)\b/.test(token)) return false;
  if (/^\d+[x×]\d+$/.test(token) && /^(matri|system)/.test(after)) return false;

  const isOperand = OPERATOR_AT_END.test(before) || OPERATOR_AT_START.test(after);
  if (token === "A" && /^[a-z]+$/.test(before)) return true;
  if (/^[aAI]$/.test(token)) return isOperand || (token === "a" && /^([.,;:?]?|and)$/.test(after));
  if (!/^[a-zà-ÿ]{2,}([-'][a-z]+)*$/i.test(token)) return true;
  if (GRAMMAR.has(stem(token)) || SHORT_WORDS.test(token)) return false;
  const isStray = /^([b-z]|.*[\d)])$/.test(before);
  return NAMES.test(token) || (isOperand && token.length <= 3 && !isStray);
}

export function sheetOfFormulas(problem: string): Sheet {
  const written = problem
    .split(/(\$[^$]*\$)/)
    .map((part) =>
      part.startsWith("$")
        ? part.replace(/^\$([a-z]) ?\\(?:to|rightarrow) ?(.*)\$$/, "$1 approaches $$$2$$")
        : SPOKEN.reduce((text, [from, to]) => text.replace(new RegExp(from, "gi"), to), part),
    )
    .join("");

  const tokens = tokensOf(written);
  const [formulas, prose]: [string[], string[]] = [[], []];
  let isOpen = false;
  for (const [k, token] of tokens.entries()) {
    const isFormula = isMathematics(token, tokens[k - 1], tokens[k + 1]);
    const bare = token.replaceAll("$", "").trim();
    if (!isFormula) prose.push(token);
    else if (isOpen) formulas.push(`${formulas.pop()} ${bare}`);
    else prose.push(markOf(formulas.push(bare) - 1));
    isOpen = isFormula;
  }
  return new Sheet(prose.join(" "), formulas);
}

export const RELATION = /[=<>≤≥≠]|\\[lg]eq?\b|\\neq?\b/;

/** The two sides of a plain equation. */
export function sidesOf(formula: string): [string, string] | undefined {
  const [, left, right] = /^([^=<>!]+?) ?==? ?([^=<>]+)$/.exec(formula) ?? [];
  return left && right ? [left, right] : undefined;
}

/** The items of `[a, b]` or `(a, b)`, split at its outermost commas. */
export function itemsOf(formula: string): string[] {
  const items = [""];
  let depth = 0;
  for (const character of formula.slice(1, -1)) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth < 0) return [];
    if (character === "," && depth === 0) items.push("");
    else items.push(items.pop() + character);
  }
  return /^[[({].*[\])}]$/.test(formula) ? items.map((item) => item.trim()) : [];
}
