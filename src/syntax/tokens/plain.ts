// Cuts plain text into numbers, names and operators, each under one spelling.
import { Unsupported } from "../../base/errors.ts";
import { ParseError } from "../errors.ts";
import { isStarredName, NAME_PATTERN, plainName } from "../names.ts";
import { functionNamed } from "../vocabulary.ts";
import { numberAt } from "./numbers.ts";
import { BOLD_MARK } from "./paste.ts";
import { endsOperand, matchAt, operators, type ScanOptions, type Token } from "./token.ts";

/** Each operator, then its other spellings. */
const SPELLINGS = [
  "* ∗",
  "× ✕ ⨯",
  "· ⋅ ∙ •",
  "/ ÷ ∕ ⁄",
  "//",
  "^ **",
  "° º",
  "± +/-",
  "∓ -/+",
  "= == := ≔",
  "!= <> ≠ =/=",
  "<= ≤ ⩽ ≦",
  ">= ≥ ⩾ ≧",
  "≈ ≃ ≅ ~= ≒",
  "and & && ∧ AND",
  "or ∨ OR",
  "not ~ ¬ NOT",
  "xor ⊕ ⊻ XOR",
  "implies => ==> -> → ⇒ ⟹",
  "iff <=> <==> <-> ↔ ⇔ ⟺",
  "in ∈",
  "mod",
  "provided if",
  "else",
  "otherwise",
  "∀ forall",
  "∃ exists",
  "… ... ⋯ ···",
  "' ′ ’",
  "‖ ∥",
  "⟨ 〈",
  "⟩ 〉",
  ..."+-!%√∛∜<>∉|∣∤≡≢,;:()[]{}⌊⌋⌈⌉@⊙⊗∪∩∖⊆⊂⊇⊃∫∑∏∇∂†∘",
].map((line) => line.split(" "));

export const OPERATORS: ReadonlyMap<string, string> = new Map(
  SPELLINGS.flatMap((all) => all.map((spelling) => [spelling, all[0] ?? spelling] as const)),
);

/** Text that stands for other text. */
const SHORTHANDS = new Map(
  Object.entries({
    ...{ "∞": "inf", ℝ: "RR", ℤ: "ZZ", ℚ: "QQ", ℂ: "CC", ℕ: "NN", "∅": "EmptySet" },
    ...{ 𝔼: "Expectation", "⊤": "true", "⊥": "false", "∬": "∫∫", "∭": "∫∫∫" },
  }),
);

const MODULE_CONSTANTS = new Map(
  Object.entries({ e: "e", E: "e", I: "i", pi: "pi", PI: "pi", inf: "inf", oo: "inf" }),
);

/** Words that are operators where a subscript follows, as in `sum_{k=1}^n`. */
const LARGE_OPERATORS = new Map(
  Object.entries({ sum: "∑", Σ: "∑", prod: "∏", Π: "∏", int: "∫", lim: "\\lim" }),
);

const MODULE =
  /(?:(?:math|cmath|np|numpy|sp|sym|sympy|scipy|special|linalg|mpmath|mp|Math)\.)+(?=[A-Za-z])/y;
const DOTTED = /[A-Za-z]\w*(?:\.[A-Za-z]\w*)+/y;
const NAME = new RegExp(NAME_PATTERN, "y");
const LARGE = /(?:sum|Σ|prod|Π|lim)(?=_[{(]\s*\w+\s*(?:=|->|→))|int(?=_\S+\^)|Σ(?= ?\(?[a-z][_ᵢ])/y;
const SPACED_ARC = /arc\s+(?:sin|cos|tan|cot|sec|csc)h?\b/y;
const SUPERSCRIPT = /[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱˣʸᵏᵐᵗᵃᵇ]+/y;
const SUBSCRIPT = /[₀-₎ₐ-ₜᵢ-ᵥⱼ]+/y;
const FRACTION = /[¼-¾⅐-⅞]/y;
const SPACE = /\s+/y;
const SPACE_OR_MONEY = /[\s$€£]+/y;
const QUOTED_SIDE = /(?:dir\s*=\s*)?(["'])([-+])\1/y;
const ACCENTS = new RegExp(`(?:[\\u0302-\\u0305]|\\u0307|\\u0308|\\u20d7|${BOLD_MARK})+`, "y");

/** Operators that are known by what is around them. Each follows a value. */
const AFTER_A_VALUE: readonly (readonly [RegExp, ...string[]])[] = [
  [/(?<=\d)%(?!\s*[\d(]|\w)|(?<=\d )%(?=\s*(?:$|[*/=)]|of\b))/y, "percent"],
  [/(?<=%\s*)of\b/y, "*"],
  [/(?<=[\d%)]\s+)[xX](?=\s+\$?\.?\d)|(?<=\d\s*)[xX](?=\s*10\s*(?:\^|\*\*|[⁰¹²³⁴-⁹⁻]))/y, "×"],
  [/\.T\b|ᵀ|\^⊤/y, "⊤"],
  [/\^(?:†|\*(?!\*)|\{\*\})/y, "†"],
  [/(?<=[)\]}|‖])_/y, "_"],
];

export function plainTokens(text: string, options: ScanOptions = {}): Token[] {
  const tokens: Token[] = [];
  const space = options.running ? SPACE_OR_MONEY : SPACE;
  let offset = matchAt(space, text, 0).length;
  while (offset < text.length) {
    const found =
      plainOperatorAt(text, offset) ??
      contextualAt(text, offset, tokens.at(-1)) ??
      numberAt(text, offset, options) ??
      wordAt(text, offset) ??
      shorthandAt(text, offset) ??
      operatorAt(text, offset) ??
      refuseCharacter(text, offset);
    for (const token of found) {
      tokens.push(token);
      offset = token.end;
    }
    offset += matchAt(space, text, offset).length;
  }
  return tokens;
}

/** The commonest marks, with which no number, word or shorthand begins. */
function plainOperatorAt(text: string, start: number): Token[] | undefined {
  return "+-*/()=,".includes(text.charAt(start)) ? operatorAt(text, start) : undefined;
}

function contextualAt(text: string, start: number, before: Token | undefined): Token[] | undefined {
  if (!before || !"%oxX.ᵀ^_".includes(text.charAt(start))) return undefined;
  if (
    text[start] === "_" &&
    before.kind === "operator" &&
    /^(?:[∫∑∏∇∂|‖]|\\lim)$/.test(before.text)
  ) {
    return operators({ start, end: start + 1 }, "_");
  }
  if (!endsOperand(before)) return undefined;
  for (const [pattern, ...texts] of AFTER_A_VALUE) {
    const { length } = matchAt(pattern, text, start);
    if (length > 0) return operators({ start, end: start + length }, ...texts);
  }
  return undefined;
}

function wordAt(text: string, start: number): Token[] | undefined {
  const large = matchAt(LARGE, text, start);
  if (large)
    return operators({ start, end: start + large.length }, `${LARGE_OPERATORS.get(large)}`);

  const dotted = matchAt(DOTTED, text, start);
  const known =
    dotted && [dotted, dotted.replace(/^(?:scipy\.)?(?:stats\.)?/, "")].find(functionNamed);
  if (known) return [{ kind: "name", text: known, start, end: start + dotted.length }];

  const module = matchAt(MODULE, text, start);
  const written = matchAt(SPACED_ARC, text, start) || matchAt(NAME, text, start + module.length);
  if (!written || matchAt(QUOTED_SIDE, text, start)) return undefined;

  const end = start + module.length + written.length;
  const operator = OPERATORS.get(written);
  if (operator) return [{ kind: "operator", text: operator, start, end }];

  if (module && written === "round") throw new Unsupported("languages round halves differently");
  const constant = module && MODULE_CONSTANTS.get(written);
  if (constant) return [{ kind: "constant", text: constant, start, end }];

  const name = withAccents(text, {
    kind: "name",
    text: plainName(written.replace(/\s+/, "")),
    start,
    end,
  });
  const star = isStarredName(name.text) && matchAt(/\^(?:\*|\{\*\})/y, text, name.end);
  if (star) return [{ ...name, text: `${name.text}_star`, end: name.end + star.length }];
  // A subscript that is more than a word, as in `a_{n+1}` or `aₙ₊₁`, is left to the grammar.
  if (/[^_]_$/.test(name.text) && /[({]/.test(text.charAt(name.end))) {
    return [{ ...name, text: name.text.slice(0, -1) }, ...operators(name, "_")];
  }
  const stem = /[₊₋]/.test(text.charAt(end)) && written.replace(/[₀-₉ₐ-ₜᵢ-ᵥⱼ]+$/, "");
  return [stem ? { ...name, text: plainName(stem), end: start + stem.length } : name];
}

/** `x̄` is `x_bar`, and `ẋ` is `x'`. */
export function withAccents(text: string, name: Token): Token {
  const accents = matchAt(ACCENTS, text, name.end);
  if (!accents) return name;
  const has = (marks: string) => [...marks].some((mark) => accents.includes(mark));
  const suffix = has("\u0302")
    ? "_hat"
    : has("\u0303")
      ? "_tilde"
      : has("\u0304\u0305")
        ? "_bar"
        : "";
  const dots = has("\u0307") ? "'" : has("\u0308") ? "''" : "";
  const index = matchAt(/_(?:\{\w+\}|\w*)|[₀-₉ₐ-ₜᵢ-ᵥⱼ]+/y, text, name.end + accents.length);
  return {
    ...name,
    text: plainName(name.text + suffix + index) + dots,
    end: name.end + accents.length + index.length,
    isDotted: dots !== "",
    font: has("\u20d7") ? "arrow" : has(BOLD_MARK) ? "bold" : undefined,
  };
}

export function operatorAt(text: string, start: number): Token[] | undefined {
  for (let end = Math.min(start + 4, text.length); end > start; end--) {
    const written = text.slice(start, end);
    const operator = OPERATORS.get(written);
    // In `n!==6` the mark is a factorial.
    if (operator && !/\w/.test(written) && !(written === "!=" && text[end] === "=")) {
      return operators({ start, end }, operator);
    }
  }
  return undefined;
}

/** Characters that stand for other tokens: `²` for `^2`, `½` for `1/2`, `∞` for `inf`. */
export function shorthandAt(text: string, start: number): Token[] | undefined {
  const standFor = (written: string, plain: string, ...before: string[]): Token[] => {
    const span = { start, end: start + written.length };
    const inner = plainTokens(plain.replace(/[−⁻]/g, "-")).map((token) => ({ ...token, ...span }));
    const after = before.length > 0 ? operators(span, "⦄") : [];
    return [...operators(span, ...before), ...inner, ...after];
  };
  const scripts = [
    [SUPERSCRIPT, "^", "⦃"],
    [SUBSCRIPT, "_", "⦃"],
    [FRACTION, "⦃"],
  ] as const;
  for (const [pattern, ...before] of scripts) {
    const found = matchAt(pattern, text, start);
    if (found) return standFor(found, found.normalize("NFKC"), ...before);
  }

  const side = matchAt(QUOTED_SIDE, text, start);
  if (side) return standFor(side, side.includes("+") ? "right" : "left");

  const character = String.fromCodePoint(text.codePointAt(start) ?? 0);
  const plain = SHORTHANDS.get(character);
  return plain ? standFor(character, plain) : undefined;
}

export function refuseCharacter(text: string, offset: number): never {
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
  const fix =
    character === "."
      ? "write a decimal as 1.5, and a product with *"
      : "remove it, or see assay://syntax for what can be written";
  throw new ParseError(text, { cause: `unexpected ${JSON.stringify(character)}`, fix, offset });
}
