// What the LaTeX commands mean. A command that is in none of these tables is refused.

function table(meanings: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(meanings).flatMap(([meaning, spellings]) =>
      spellings.split(" ").map((spelling) => [spelling, meaning] as const),
    ),
  );
}

/** What shapes an expression, under the one spelling that the LaTeX parser is given. */
export const STRUCTURE = table({
  "\\frac": "\\frac \\dfrac \\tfrac \\cfrac",
  "\\binom": "\\binom \\dbinom \\tbinom",
  "\\sqrt": "\\sqrt",
  "\\over": "\\over",
  "\\choose": "\\choose",
  "\\sum": "\\sum ∑",
  "\\prod": "\\prod ∏",
  "\\int": "\\int ∫",
  "\\lim": "\\lim",
  "\\to": "\\to \\rightarrow →",
  "\\cdot": "\\cdot \\times \\ast * × · ⋅",
  "+": "+",
  "-": "- − –",
  "^": "^ **",
  _: "_",
  "!": "!",
  ",": ",",
  "&": "&",
  "\\\\": "\\\\",
  "=": "= ==",
  "<": "< \\lt",
  ">": "> \\gt",
  "\\le": "\\le \\leq \\leqslant <= ≤",
  "\\ge": "\\ge \\geq \\geqslant >= ≥",
  "\\ne": "\\ne \\neq \\not= != ≠",
  "\\in": "\\in ∈",
  "\\notin": "\\notin ∉",
  "\\land": "\\land \\wedge ∧ and",
  "\\lor": "\\lor \\vee ∨ or",
  "\\veebar": "\\veebar \\oplus xor",
  "\\lnot": "\\lnot \\neg ¬ not",
  "\\implies": "\\implies \\Rightarrow \\Longrightarrow ⇒ implies",
  "\\iff": "\\iff \\Leftrightarrow \\Longleftrightarrow \\leftrightarrow ⇔ iff",
  "(": "(",
  ")": ") \\rvert \\rfloor \\rceil",
  "[": "[ \\lbrack",
  "]": "] \\rbrack",
  "\\{": "\\{ \\lbrace",
  "\\}": "\\} \\rbrace",
});

/** What is carried through as a piece of plain text. */
export const PLAIN = table({
  "/": "/ \\div ÷",
  "|": "| \\vert \\mid",
  mod: "\\mod \\bmod mod",
  inf: "\\infty ∞",
  true: "\\top otherwise else",
  false: "\\bot",
  "°": "\\degree °",
  conj: "\\overline",
  log10: "\\lg",
});

/** What opens the argument of a function. */
export const OPENERS = table({ abs: "\\lvert", floor: "\\lfloor", ceil: "\\lceil" });

export const SIGNS = table({ "±": "\\pm ±", "∓": "\\mp ∓" });

/** What only changes the look. */
export const LOOKS =
  /(?:\s|~|\\[,;:! ]|\\(?:q?quad|displaystyle|textstyle|(?:no)?limits|boxed|left|right|[bB]igg?[lr]?)(?![A-Za-z]))/;

/** The inside of a pair of braces, with others nested a few deep. */
export const BRACED = [1, 2, 3, 4].reduce((inner) => `(?:[^{}]|\\{${inner}\\})*`, "[^{}]*");
