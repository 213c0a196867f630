// Cuts plain text into numbers, names and operators, each under one spelling.
import { ParseError } from "./errors.ts";
import { NAME_PATTERN, plainName } from "./names.ts";

export interface Token {
  /** A `constant` is one by its module, as `math.e` is, whatever the call declares. */
  readonly kind: "number" | "name" | "constant" | "operator" | "end";
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** Each operator, then its other spellings. */
const SPELLINGS = [
  "+",
  "- − – ‐ ‑",
  "* × · ⋅ ∗ ∙ •",
  "/ ÷ ∕ ⁄",
  "//",
  "^ **",
  "!",
  "%",
  "° º",
  "± +/-",
  "∓ -/+",
  "√",
  "∛",
  "∜",
  "= ==",
  "!= <> ≠ =/=",
  "<",
  ">",
  "<= ≤ ⩽ ≦",
  ">= ≥ ⩾ ≧",
  "and & && ∧ AND",
  "or ∨ OR",
  "not ~ ¬ NOT",
  "xor ⊕ ⊻ XOR",
  "implies => ==> -> → ⇒ ⟹",
  "iff <=> <==> <-> ↔ ⇔ ⟺",
  "in ∈",
  "∉",
  "mod",
  "provided if",
  "else",
  "otherwise",
  "| ∣",
  ...",()[]{}⌊⌋⌈⌉",
].map((line) => line.split(" "));

const OPERATORS = new Map(
  SPELLINGS.flatMap((all) => all.map((spelling) => [spelling, all[0] ?? spelling] as const)),
);

const SYMBOLIC_NAMES = new Map(
  Object.entries({ "∞": "inf", ℝ: "RR", ℤ: "ZZ", ℚ: "QQ", ℂ: "CC", "⊤": "true", "⊥": "false" }),
);

const MODULE_CONSTANTS = new Map(
  Object.entries({ e: "e", E: "e", I: "i", pi: "pi", inf: "inf", oo: "inf" }),
);

const FIXES: readonly (readonly [characters: string, fix: string])[] = [
  [".", "write a decimal as 1.5, a product with *, and a series as sum(f, k, a, b)"],
  ["…", "write a series as sum(f, k, a, b)"],
  ["'′’", "a prime may only end a name; write derivative(f, x)"],
  ["≈≃≅", "write =, and give a tolerance where the tool takes one"],
  [";", "give one expression, or join statements with and"],
  ["∫", "write integral(f, x) or integral(f, x, a, b)"],
  ["∑∏", "write sum(f, k, a, b) or product(f, k, a, b)"],
  ["∂", "write derivative(f, x)"],
];

const MODULE =
  /(?:(?:math|cmath|np|numpy|sp|sym|sympy|scipy|special|mpmath|mp|Math)\.)+(?=[A-Za-z])/y;
const NAME = new RegExp(NAME_PATTERN, "y");
const SPACED_ARC = /arc\s+(?:sin|cos|tan|cot|sec|csc)h?\b/y;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:[eE][-+−]?\d+)?/y;
const SUPERSCRIPT = /[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱˣʸᵏᵐᵗ]+/y;
const FRACTION = /[¼-¾⅐-⅞]/y;
const SPACE = /[\s\u200b\u2060]+/y;
const QUOTED_SIDE = /(?:dir\s*=\s*)?(["'])([-+])\1/y;

/** What may not come straight after a number. */
const AFTER_NUMBER: readonly (readonly [pattern: RegExp, cause: string, fix: string])[] = [
  [/\./y, "a second point in a number", "write one decimal point, and * for a product"],
  [/,0\d|_\d/y, "a separator inside a number", "write 1000 or 1.05, with digits and a point only"],
  [
    /\s+\.?\d/y,
    "a space between two numbers",
    "write 1000 without spaces, or put an operator there",
  ],
  [/\s*[¼-¾⅐-⅞]/y, "a mixed number", "write 1 + 1/2"],
  [/(?<=\b0)(?:x[\da-fA-F]{2}|b[01]{2})/y, "a number in another base", "write it in decimal"],
  [/%(?![\w(])/y, "a percent sign", "write 15/100 for 15%, or a mod b for a remainder"],
];

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? "";
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let offset = matchAt(SPACE, text, 0).length;
  while (offset < text.length) {
    const found =
      numberAt(text, offset) ??
      wordAt(text, offset) ??
      operatorAt(text, offset) ??
      shorthandAt(text, offset) ??
      refuseCharacter(text, offset);
    for (const token of found) {
      tokens.push(token);
      offset = token.end;
    }
    offset += matchAt(SPACE, text, offset).length;
  }
  return tokens;
}

function numberAt(text: string, start: number): Token[] | undefined {
  const digits = matchAt(NUMBER, text, start);
  if (!digits) return undefined;

  const end = start + digits.length;
  for (const [pattern, cause, fix] of AFTER_NUMBER) {
    if (matchAt(pattern, text, end)) throw new ParseError(text, { cause, fix, offset: end });
  }
  return [{ kind: "number", text: digits.replace("−", "-"), start, end }];
}

function wordAt(text: string, start: number): Token[] | undefined {
  const module = matchAt(MODULE, text, start);
  const written = matchAt(SPACED_ARC, text, start) || matchAt(NAME, text, start + module.length);
  if (!written || matchAt(QUOTED_SIDE, text, start)) return undefined;

  const end = start + module.length + written.length;
  const operator = OPERATORS.get(written);
  if (operator) return [{ kind: "operator", text: operator, start, end }];

  const constant = module && MODULE_CONSTANTS.get(written);
  if (constant) return [{ kind: "constant", text: constant, start, end }];
  return [{ kind: "name", text: plainName(written.replace(/\s+/, "")), start, end }];
}

function operatorAt(text: string, start: number): Token[] | undefined {
  for (let end = Math.min(start + 4, text.length); end > start; end--) {
    const written = text.slice(start, end);
    const operator = OPERATORS.get(written);
    // In `n!==6` the mark is a factorial.
    if (operator && !(written === "!=" && text[end] === "=")) {
      return [{ kind: "operator", text: operator, start, end }];
    }
  }
  return undefined;
}

/** Characters that stand for other tokens: `²` for `^(2)`, `½` for `(1/2)`, `∞` for `inf`. */
function shorthandAt(text: string, start: number): Token[] | undefined {
  const standFor = (written: string, plain: string): Token[] =>
    tokenize(plain).map((token) => ({ ...token, start, end: start + written.length }));

  const raised = matchAt(SUPERSCRIPT, text, start);
  if (raised) return standFor(raised, `^(${raised.normalize("NFKC")})`);

  const fraction = matchAt(FRACTION, text, start);
  if (fraction) return standFor(fraction, `(${fraction.normalize("NFKC")})`);

  const side = matchAt(QUOTED_SIDE, text, start);
  if (side) return standFor(side, side.includes("+") ? "right" : "left");

  const name = SYMBOLIC_NAMES.get(text.charAt(start));
  return name ? standFor(text.charAt(start), name) : undefined;
}

function refuseCharacter(text: string, offset: number): never {
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
  const known = FIXES.find(([characters]) => characters.includes(character));
  const fix = known?.[1] ?? "remove it, or see assay://syntax for what can be written";
  throw new ParseError(text, { cause: `unexpected ${JSON.stringify(character)}`, fix, offset });
}
