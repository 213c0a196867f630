// Plain-text mathematics as TeX, token by token. It is not parsed and printed again, since the
// page shows what was written: `17*3` and `x - x` stay, and `1/2x` is not given a reading.

interface Item {
  readonly tex: string;
  /** Without the round brackets that a fraction or an exponent makes needless. */
  readonly bare: string;
  readonly kind: "operand" | "operator";
}

const TOKEN =
  /\d+(?:\.\d+)?(?:e[-+]?\d+)?|[A-Za-z]+(?:_[A-Za-z\d]+)?|\*\*|<=>|[<>!=]=|[-=]>|\.{3}|\S/gu;
const OPERATOR = /^(?:[-+*/^=<>,;:%&|×·÷−±≤≥≠≈⇒⇔→√]|\*\*|<=>|[<>!=]=|[-=]>)$/;
const SIGNS = new Map(
  Object.entries({
    "*": "\\cdot ",
    "**": "^",
    "<=": "\\le ",
    ">=": "\\ge ",
    "!=": "\\ne ",
    "==": "=",
    "=>": "\\Rightarrow ",
    "<=>": "\\Leftrightarrow ",
    "->": "\\to ",
    "...": "\\dots ",
    "~": "\\sim ",
    "√": "\\surd ",
    inf: "\\infty ",
    oo: "\\infty ",
  }),
);
const CONNECTIVE = /^(?:and|or|not|in|implies|iff|mod|if)$/;
const GREEK =
  /^(?:alpha|beta|gamma|delta|epsilon|eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|chi|psi|omega|zeta|Gamma|Delta|Theta|Lambda|Sigma|Phi|Psi|Omega)$/;
/** A quotient between two of these means the same as a fraction. */
const LOOSE = /^(?:[-+=<>,;−±≤≥≠≈×·]|\\(?:cdot|le|ge|ne) |\\text\{ \w+ \})$/;

const operand = (tex: string, bare = tex): Item => ({ tex, bare, kind: "operand" });
const operator = (tex: string): Item => ({ tex, bare: tex, kind: "operator" });

export function plainAsTex(text: string): string {
  const tokens = [...text.matchAll(TOKEN)].map(([token]) => token).reverse();
  return sequence(tokens, false);
}

/** Takes tokens from the end of the list, up to a closing bracket if it is inside brackets. */
function sequence(tokens: string[], isInside: boolean): string {
  const items: Item[] = [];
  while (tokens.length > 0 && !(isInside && /^[)\]]$/.test(tokens.at(-1) ?? ""))) {
    items.push(power(tokens));
  }
  return withFractions(items)
    .map(({ tex, kind }, k, all) => {
      const isSpaced = kind === "operand" && all[k - 1]?.kind === "operand";
      const isWord = /^\{?(?:\\mathrm|\d)/.test(tex);
      return isSpaced && (isWord || all[k - 1]?.tex.includes("\\mathrm")) ? `\\,${tex}` : tex;
    })
    .join("");
}

function power(tokens: string[]): Item {
  const base = primary(tokens);
  const isRaised = base.kind === "operand" && /^(?:\^|\*\*)$/.test(tokens.at(-1) ?? "");
  if (!isRaised || tokens.length < 2) return base;
  tokens.pop();
  const sign = /^[-+−]$/.test(tokens.at(-1) ?? "") ? tokens.pop() : "";
  const exponent = power(tokens);
  return operand(`{${base.tex}}^{${sign ? sign + exponent.tex : exponent.bare}}`);
}

function primary(tokens: string[]): Item {
  const token = tokens.pop() ?? "";
  if (token === "(" || token === "[") {
    const inside = sequence(tokens, true);
    const closing = tokens.pop() ?? "";
    const isTall = closing !== "" && /\\(?:frac|sqrt)/.test(inside);
    const tex = isTall
      ? `\\left${token}${inside}\\right${closing}`
      : `{${token}${inside}${closing}}`;
    return operand(tex, token + closing === "()" ? inside : tex);
  }
  if (CONNECTIVE.test(token)) return operator(`\\text{ ${token} }`);
  const sign = SIGNS.get(token) ?? token.replace(/^[%&#$_{}]$/, "\\$&");
  if (OPERATOR.test(token)) return operator(sign === "^" ? "\\text{\\textasciicircum}" : sign);
  if (/^\d.*e/.test(token)) return operand(`\\text{${token}}`);
  if (!/^[A-Za-z]/.test(sign)) return operand(sign);

  const isCall = tokens.at(-1) === "(" && token.length > 1;
  if (!isCall) return operand(nameAsTex(token));
  const { tex, bare } = primary(tokens);
  if (token === "sqrt") return operand(`\\sqrt{${bare}}`);
  return operand(token === "abs" ? `\\left|${bare}\\right|` : nameAsTex(token) + tex);
}

function nameAsTex(name: string): string {
  const [stem = "", subscript] = name.split("_");
  const isWord = stem.length > 2 || stem === "ln";
  const tex = GREEK.test(stem) ? `\\${stem} ` : isWord ? `\\mathrm{${stem}}` : stem;
  return subscript ? `${tex}_{${subscript}}` : tex;
}

function withFractions(items: readonly Item[]): Item[] {
  const isLoose = (item: Item | undefined) => !item || LOOSE.test(item.tex);
  const done: Item[] = [];
  for (const [k, item] of items.entries()) {
    const [above, slash] = [done.at(-2), done.at(-1)];
    const isQuotient = above?.kind === "operand" && slash?.tex === "/" && item.kind === "operand";
    if (isQuotient && isLoose(done.at(-3)) && isLoose(items[k + 1])) {
      done.splice(-2, 2, operand(`\\frac{${above.bare}}{${item.bare}}`));
    } else {
      done.push(item);
    }
  }
  return done;
}
