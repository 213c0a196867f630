// Random text for the parsers: mostly well formed, so that it gets past them, and sometimes damaged.
import { MEASURES } from "../../src/science/units/table.ts";
import { CALLABLES } from "../../src/syntax/vocabulary.ts";
import type { Chance } from "./chance.ts";

const words = (text: string) => text.trim().split(/\s+/);

export const ODD_NAMES = [
  ...words("constructor __proto__ toString valueOf hasOwnProperty prototype length then"),
  ...words("e i pi inf sin lambda gamma in x t s y u x_1 x' θ 1 -"),
  ...["", " ", "x y"],
];

export const NUMBERS = words(`
  0 0 1 1 -1 2 3 -2 10 0.5 1/3 0.999999999 1000 1e6 1e-9 1e15 1e30 -1e30 1e-30 1e154 1e308 -1e308
  1e-320 1e999 1e-999 9007199254740993`);

const LEAVES = words("x x x x x y t 0 1 2 3 -1 1/2 pi e i inf");
const FUNCTIONS = [...CALLABLES.keys()];
const UNITS = MEASURES.flatMap(({ units }) => units.flatMap(([, symbols]) => words(symbols)));

/** Each `#` stands for a smaller text of the same kind. */
const PLAIN_FORMS = [
  ...["# + #", "# - #", "(#)*(#)", "(#)/(#)", "(#)^(#)", "(#)^2", "-(#)", "sqrt(#)", "exp(#)"],
  ...["ln(#)", "sin(#)", "|#|", "(#)!", "# mod #", "(#)(#)", "√(#)", "(#)²", "(#)°", "log_2(#)"],
];
const RARER_FORMS = [
  ...["sum(#, x, #, #)", "product(#, x, 1, #)", "integral(#, x)", "integral(#, x, #, #)"],
  ...["limit(#, x, #)", "derivative(#, x, #)", "rootof(#, x, 1)", "piecewise(# provided x > #, #)"],
  ...["polylog(#, #)", "binomial(#, #)", "atan2(#, #)", "max(#, #)", "gcd(#, #)"],
];
const SPECIAL_FORMS = [
  ...["laplace(#, x, y)", "inverse_laplace(#, x, t)", "fourier(#, x, y)", "ztransform(#, x, y)"],
  ...["apart(#, x)", "integral(DiracDelta(#)*#, x, -inf, inf)", "besselj(#, #)", "besselk(#, #)"],
  ...["hyp2f1(#, #, #, #)", "betainc(#, #, #)", "legendre(#, #)", "t.ppf(#, #)", "stdev([#, #])"],
];
/** Unknown functions, sequences, matrices, sets and means, which need not fit together. */
const OBJECT_FORMS = [
  ...["# + #", "# - #", "(#)*(#)", "(#)*(#)", "(#)/(#)", "(#)^2", "exp(#)", "f(#)", "f'(#)"],
  ...["u(#, #)", "derivative(#, x)", "integral(#, x, 0, #)", "sum(#, k, 1, n)", "a[#]"],
  ...["product(#, k, 1, n)", "(#)^T", "(#)^-1", "det(#)", "tr(#)", "norm(#)", "dot(#, #)"],
  ...["[#, #]", "[[#, 1], [0, #]]", "grad(#)", "curl(#)", "{#, #}", "(#, #)", "[0, #) ∪ #"],
  ...["E[#]", "Var(#)", "Cov(#, #)", "E[# | Y]", "P(#)"],
];
const OBJECT_LEAVES = words("x x 0 1 2 n k f(x) y' a_k b_{k+1} A A B I X Y [1,2] [[1,2],[3,4]]");
const CODE_FORMS = [
  ...["# + #", "# * #", "# / #", "# % #", "# // #", "(#) ** #", "# >> #", "# ^ #", "-(#)"],
  ...["np.exp(#)", "math.log(#)", "np.round(#)", "Math.max(#, #)", "np.where(# > 0, #, #)"],
  ...["(# if # else #)", "(# < # ? # : #)", "(int)(#)", "sqrtf(#)", "x[#]", "(#).abs()", "0.5f*#"],
  "sum(# for t in range(#))",
];
const PROGRAMS = [
  ...["#", "#", "return #", "y = #\nreturn y + #", "lambda x: #", "const f = (x) => #;"],
  "def f(x, t=#):\n  if x < #:\n    return #\n  return f(#)",
  "def f(x):\n  y = 0\n  for t in range(#):\n    y += #\n  return y",
  "float f(float x) { float y = #; for (int t = 0; t < #; t++) { y *= #; } return y; }",
];
const PASTED_FORMS = [
  ...["# − #", "# × #", "# ÷ #", "#·#", "(#)⁻¹", "∛(#)", "½ #", "#%", "#% of #", "2 1/2 #", "𝑥#"],
  ...["# + # + … + #", "1,000 #", "0.333... #", "52_8 #", "∑ #", "∫ # dx", "#\u00a0#", "#. (3)"],
];
const SENTENCES = [
  ...["So $# = #$.", "That is # = # apples.", "Let $x = #$.", "Let $f(x) = #$.", "$f'(2) = #$"],
  ...["\\[ # = # \\approx # \\]", "\\begin{align} # &= # \\\\ &= # \\end{align}", "⇒ # < #"],
  ...["# is prime.", "The gcd of # and # is #.", "# ÷ # = # remainder #", "$# ≡ # \\pmod{#}$"],
  ...["# hours = # minutes", "Suppose $# > #$.", "The answer is $\\boxed{#}$.", "x = # or x = #"],
  ...["\\newcommand{\\half}{#}", "$\\half = #$", "```\n# = #\n```", "| # | # |", "\\section{#}"],
];
const STATEMENTS = [
  ...["# = #", "# = #", "# < #", "# >= #", "# != #", "# ≤ # ≤ #", "# in ZZ", "x = ±#"],
  ...["# > 0 and # < #", "not # = # or p", "# provided # > 0", "p implies # = #"],
];
const LATEX_FORMS = words(String.raw`
  #+# #-# {#}{#} #\cdot{#} \frac{#}{#} \dfrac{#}{#} {#}^{#} x_{#} \sqrt{#} \sqrt[#]{#} \sin{#}
  \sin^{-1}(#) \cos^{#}# \log_{#}{#} \ln\left(#\right) \left|#\right| \lfloor{#}\rfloor \binom{#}{#}
  \int_{#}^{#}#\,dx \int{#}dx \sum_{x=#}^{#}# \prod_{x=1}^{#}# \lim_{x\to{#}}# \frac{d}{dx}(#) #!
  \frac{\partial^2}{\partial{x}^2}# \begin{cases}#&x>#\\#&\text{otherwise}\end{cases} \boxed{#} #=#
  \begin{pmatrix}#&#\end{pmatrix} \operatorname{erf}(#) \text{#} \mathrm{#} \overline{#} #\leq{#}
  #^\circ #\pm{#} #\in\mathbb{R} \alpha \infty \pi`);
const QUANTITY_FORMS = ["# + #", "# - #", "# * #", "# / #", "(#)^2", "(#)^0.5", "sqrt(#)", "-#"];

const DEBRIS = [
  ...words(
    String.raw`( ) [ ] { } | , . ; : ' " ^ _ \ \\ $ & % ! = < * / ± ° √ ∞ {{ }} \left \frac`,
  ),
  ...[" ", "\n", "\t", "\0", "\u00a0", "\u200b", "\u202e", "\ud800", "😀", "٣", "e"],
];

function grow(chance: Chance, depth: number, form: () => string, leaf: () => string): string {
  if (depth === 0 || chance.happens(0.2)) return leaf();
  return form().replaceAll("#", () => grow(chance, depth - 1, form, leaf));
}

function leaf({ pick, happens }: Chance): string {
  return pick(happens(0.85) ? LEAVES : happens(0.7) ? NUMBERS : ODD_NAMES);
}

export function expression(chance: Chance): string {
  const { pick, happens, below } = chance;
  const rarer = () => (happens(0.7) ? RARER_FORMS : SPECIAL_FORMS);
  const form = () =>
    happens(0.3) ? `${pick(FUNCTIONS)}(#)` : pick(happens(0.8) ? PLAIN_FORMS : rarer());
  return grow(chance, 1 + below(3), form, () => leaf(chance));
}

export function statement(chance: Chance): string {
  return chance.pick(STATEMENTS).replaceAll("#", () => expression(chance));
}

function ofForms(chance: Chance, forms: string[], leafOf = () => leaf(chance)): string {
  return grow(chance, 1 + chance.below(2), () => chance.pick(forms), leafOf);
}

export const objects = (chance: Chance) =>
  ofForms(chance, OBJECT_FORMS, () => chance.pick(OBJECT_LEAVES));

export const pasted = (chance: Chance) => ofForms(chance, PASTED_FORMS);

export const code = (chance: Chance) =>
  chance.pick(PROGRAMS).replaceAll("#", () => ofForms(chance, CODE_FORMS));

/** A few lines of working, in words and formulas. */
export function solution(chance: Chance): string {
  const { pick, several } = chance;
  const formula = () => pick([leaf, leaf, leaf, expression, latex, pasted, objects])(chance);
  const sentence = () => pick(SENTENCES).replaceAll("#", formula);
  return [sentence(), ...several(4, sentence)].join(pick(["\n", " ", "\r\n\r\n"]));
}

export function latex(chance: Chance): string {
  const form = () => chance.pick(LATEX_FORMS);
  const body = grow(chance, 1 + chance.below(3), form, () => leaf(chance));
  return chance.pick(["#", "#", "$#$", "\\[#\\]"]).replace("#", () => body);
}

export function unit({ pick }: Chance): string {
  const form = pick([
    "#",
    "#",
    "#",
    "#/#",
    "#*#",
    "#^2",
    "#/(# #)",
    "k#",
    "#^-1",
    "#^(1/2)",
    "#^999",
  ]);
  return form.replaceAll("#", () => pick(UNITS));
}

export function quantity(chance: Chance): string {
  const { pick, below } = chance;
  const shared = unit(chance);
  const measured = () => {
    const figures = pick(["#", "#", "#", "# ± #", "[#, #, #]", "(# +/- #)"]);
    const suffix = chance.happens(0.7) ? shared : unit(chance);
    return `${figures.replaceAll("#", () => pick(NUMBERS))} ${suffix}`;
  };
  return grow(chance, below(3), () => pick(QUANTITY_FORMS), measured);
}

function replaceOne(chance: Chance, text: string, pattern: RegExp, by: string): string {
  const found = chance.pick([...text.matchAll(pattern)]);
  return found ? text.slice(0, found.index) + by + text.slice(found.index + found[0].length) : by;
}

/** The same text with another number or name, which usually still parses. */
export function reworded(chance: Chance, text: string): string {
  const { either, pick } = chance;
  const number = /-?\d+(\.\d+)?(e-?\d+)?/g;
  return either(
    () => replaceOne(chance, text, number, pick(NUMBERS)),
    () => replaceOne(chance, text, number, pick(NUMBERS)),
    () => replaceOne(chance, text, /\b[a-z\d]\b/gi, `(${expression(chance)})`),
    () => replaceOne(chance, text, /[a-z]\w*/gi, pick(ODD_NAMES)),
  );
}

/** The same text cut, stuttered or littered. */
export function damaged({ either, below, pick }: Chance, text: string): string {
  const start = below(text.length + 1);
  const end = start + below(4);
  const [before, part, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  return either(
    () => before,
    () => before + after,
    () => before + pick(DEBRIS) + after,
    () => before + pick(DEBRIS) + part + after,
    () => before + part.repeat(pick([2, 2, 30, 600])) + after,
  );
}
