// Cuts a text into the pieces that the page shows: prose, and formulas to typeset.

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Piece extends Span {
  /** A `row` is one line of a displayed formula, and `plain` is mathematics with no delimiters. */
  readonly kind: "prose" | "plain" | "inline" | "row";
  /** Without delimiters or alignment marks. */
  readonly source: string;
}

const ENVIRONMENTS =
  "equation|align|aligned|alignat|flalign|gather|gathered|multline|eqnarray|split|displaymath";
const LAYOUT = new RegExp(`\\\\(?:begin|end)\\{(?:${ENVIRONMENTS})\\*?\\}(?:\\{\\d\\})?`, "g");
/** Within one paragraph. */
const INSIDE = "(?:\\\\[^]|[^\\\\$\\n]|\\n(?!\\s*\\n))";
const DELIMITED = new RegExp(
  [
    "\\$\\$(?<dollars>[^]+?)\\$\\$",
    "\\\\\\[(?<brackets>[^]+?)\\\\\\]",
    `(?<environment>\\\\begin\\{(?<name>(?:${ENVIRONMENTS})\\*?)\\}[^]+?\\\\end\\{\\k<name>\\})`,
    `\\\\\\((?<parentheses>${INSIDE}+?)\\\\\\)`,
    // Dollars are money unless they hug a formula or stand off from it on both sides.
    `\\$(?<dollar>(?!\\s)${INSIDE}+?(?<!\\s)| ${INSIDE}+? )\\$(?!\\d)`,
    "```[^]*?```|`[^`\\n]*`|\\\\[\\\\$]",
  ].join("|"),
  "dg",
);

/** They cover the text, in order. `formulas` are where Assay found mathematics, delimited or not. */
export function piecesOf(text: string, formulas: readonly Span[]): Piece[] {
  const pieces: Piece[] = [];
  let reached = 0;
  for (const { 0: whole, index: start, groups = {}, indices } of text.matchAll(DELIMITED)) {
    const { dollars, brackets, environment, parentheses, dollar } = indices?.groups ?? {};
    const [display, inline] = [dollars ?? brackets ?? environment, parentheses ?? dollar];
    if (!display && !inline) continue;

    const span = { start, end: start + whole.length };
    const source = groups.parentheses ?? groups.dollar ?? "";
    pieces.push(...undelimited(text, { start: reached, end: start }, formulas));
    pieces.push(
      ...(display ? rowsOf(text, display, span) : [{ ...span, kind: "inline", source } as const]),
    );
    reached = span.end;
  }
  return [...pieces, ...undelimited(text, { start: reached, end: text.length }, formulas)];
}

/** Cuts at each `\\` outside braces and matrices, so that every step can have a mark of its own. */
function rowsOf(text: string, [from, to]: readonly [number, number], whole: Span): Piece[] {
  const body = text.slice(from, to).replace(LAYOUT, (layout) => " ".repeat(layout.length));
  const rows: Piece[] = [];
  let [start, source, depth] = [whole.start, "", 0];
  for (const { 0: token, index } of body.matchAll(/\\\\(?:\[[\w.]+\])?|\\begin|\\end|\\?./gs)) {
    if (token === "{" || token === "\\begin") depth++;
    if (token === "}" || token === "\\end") depth--;
    const rest = from + index + token.length;
    if (depth === 0 && token.startsWith("\\\\")) {
      rows.push({ start, end: rest, kind: "row", source });
      [start, source] = [rest, ""];
    } else if (depth > 0 || token !== "&") {
      source += token;
    }
  }
  return [...rows, { start, end: whole.end, kind: "row", source }];
}

/** No piece goes past the end of a line. Formulas that overlap, as a chain's links do, are joined. */
function undelimited(text: string, { start, end }: Span, formulas: readonly Span[]): Piece[] {
  const isFormula = new Uint8Array(end - start);
  for (const formula of formulas) {
    if (formula.start >= start && formula.end <= end) {
      isFormula.fill(1, formula.start - start, formula.end - start);
    }
  }
  const pieces: Piece[] = [];
  for (let [from, k] = [start, start + 1]; k <= end; k++) {
    const isBreak = text[k] === "\n" || text[k - 1] === "\n";
    if (k < end && !isBreak && isFormula[k - start] === isFormula[from - start]) continue;
    const kind = isFormula[from - start] && text[from] !== "\n" ? "plain" : "prose";
    pieces.push({ start: from, end: k, kind, source: text.slice(from, k) });
    from = k;
  }
  return pieces;
}
