// What the LaTeX commands mean. A command that is in none of these tables is refused.

function table(meanings: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(meanings).flatMap(([meaning, spellings]) =>
      spellings.split(" ").map((spelling) => [spelling, meaning] as const),
    ),
  );
}

/** The commands that are one operator of the grammar. */
export const OPERATOR_COMMANDS = table({
  "·": "cdot cdotp bullet centerdot",
  "×": "times",
  "*": "ast",
  "/": "div slash",
  "+": "plus",
  "-": "minus",
  "±": "pm",
  "∓": "mp",
  "=": "coloneqq triangleq eqqcolon equal",
  "<": "lt",
  ">": "gt",
  "<=": "le leq leqslant leqq",
  ">=": "ge geq geqslant geqq",
  "!=": "ne neq",
  "≈": "approx simeq approxeq doteq",
  "≡": "equiv",
  "∼": "sim",
  "∣": "mid",
  "∤": "nmid",
  in: "in",
  "∉": "notin",
  and: "land wedge &",
  or: "lor vee",
  xor: "veebar oplus",
  not: "lnot neg",
  implies: "implies Rightarrow Longrightarrow to rightarrow longrightarrow",
  iff: "iff Leftrightarrow Longleftrightarrow leftrightarrow",
  "∀": "forall",
  "∃": "exists",
  "∪": "cup",
  "∩": "cap",
  "∖": "setminus backslash smallsetminus",
  "⊆": "subseteq",
  "⊂": "subset",
  "⊇": "supseteq",
  "⊃": "supset",
  "∘": "circ",
  "⊙": "odot",
  "⊗": "otimes",
  "∑": "sum",
  "∏": "prod",
  "∫": "int",
  "\\lim": "lim",
  "∇": "nabla",
  "∂": "partial",
  "…": "dots ldots cdots dotsb dotsc dotsm",
  "\\over": "over",
  "\\choose": "choose",
  mod: "mod bmod",
  percent: "%",
  "°": "degree",
  ":": "colon",
  "[": "lbrack",
  "]": "rbrack",
  "{": "{ lbrace",
  "}": "} rbrace",
  "|": "vert",
  "|(": "lvert",
  ")|": "rvert",
  "‖": "| Vert",
  "‖(": "lVert",
  ")‖": "rVert",
  "⌊": "lfloor",
  "⌋": "rfloor",
  "⌈": "lceil",
  "⌉": "rceil",
  "⟨": "langle",
  "⟩": "rangle",
  "\\\\": "\\ cr",
});

/** The commands that are a name. */
export const NAME_COMMANDS = table({
  inf: "infty",
  true: "top",
  false: "bot",
  log10: "lg",
  i: "imath",
  j: "jmath",
  P: "Pr",
  EmptySet: "emptyset varnothing",
  RR: "R",
  ZZ: "Z",
  QQ: "Q",
  NN: "N",
  CC: "C",
  Expectation: "E",
});

/** What the words in `\text` mean between two parts of a formula. */
export const WORDS = table({
  and: "and",
  or: "or",
  xor: "xor",
  not: "not",
  implies: "implies then",
  iff: "iff",
  mod: "mod",
  provided: "if for when where provided",
  otherwise: "otherwise else",
  "∀": "for_all for_every",
  ":": "such_that s.t.",
  "*": "of",
});

export const ACCENTS = table({
  hat: "hat widehat",
  tilde: "tilde widetilde",
  bar: "bar",
  check: "check",
  "'": "dot",
  "''": "ddot",
  "'''": "dddot",
  bold: "mathbf boldsymbol bm bold pmb vb",
  arrow: "vec overrightarrow",
});

export const UPRIGHT =
  /^(?:text(?:rm|it|bf|sf|tt|normal)?|[mh]box|math(?:rm|it|sf|tt)|operatorname)$/;

/** Commands with an argument that is the formula, and those with one that is only for the eye. */
export const TRANSPARENT =
  /^(?:boxed|fbox|[bx]?cancel|(?:under|over)brace|underline|mathop|smash|ensuremath)$/;
export const SKIPPED =
  /^(?:[hv]?phantom|[hv]space|color|textcolor|cancelto|overset|underset|stackrel)$/;

/** What only changes the look. */
export const LOOKS =
  /(?:[\s~$]|\\[,;:!> \n]|\\(?:q?quad|(?:display|text|script)style|(?:no)?limits|middle|rm|it|(?:thin|en)space|hline|[bB]igg?[lrm]?(?:\.(?!\d))?)(?![A-Za-z]))+/y;

/** Real commands that stand for something which has no meaning here. */
export const WITHOUT_MEANING =
  /^(?:oint|propto|perp|parallel|ll|gg|star|cong|sup|inf|lim(?:sup|inf)|arg(?:max|min)|big(?:cup|cap|oplus|otimes)|mapsto|[vd]dots|dim|ker|deg|succ(?:eq)?|prec(?:eq)?|aleph|bra|ket|braket|square|Box|substack|lesssim|gtrsim|asymp|(?:Long)?[Ll]eftarrow|gets)$/;

export const UNIT =
  /^(?:[kcmμn]?(?:m|g|s|L|l)|[kM]?(?:N|J|W|Pa|Hz|eV)|V|K|mol|rad|ft|in|yd|mi|mph|lbs?|oz|h|hr|min|sec|units?|degrees?|cents?|dollars?)(?:\/\w+)?$/;
