// A bar looks the same opening, closing and standing alone. This pass tells them apart, so the
// grammar need not guess.
import { at } from "../../base/lists.ts";
import { CLOSERS, endsOperand, isClosing, startsOperand, type Token } from "./token.ts";

export function pairBars(
  text: string,
  given: readonly Token[],
  isLatex: boolean,
): readonly Token[] {
  if (!given.some((token) => token.text === "|" || token.text === "‖")) return given;

  if (isOfDivisors(text))
    return given.map((token) => (token.text === "|" ? { ...token, text: "∣" } : token));

  const tokens = withLoneBars(given, (bar) => !isLatex && isSpaced(text, bar));
  const alternatives = !isLatex && asAlternatives(text, tokens);
  const rest = alternatives || tokens;
  const nested = pair(rest, true);
  return nested.balanced ? nested.tokens : pair(rest, false).tokens;
}

/** In `a | b and b | c implies a | c` each clause has one bar. Logic has its own letters and signs. */
function isOfDivisors(text: string): boolean {
  const clauses = text.replace(/^if /, "").split(/ (?:and|or|implies|iff|then|=>|<=>|[⇒⇔⟹]) /);
  const isDivision = (clause: string) => /^[\w\s*^+-]+\|[\w\s*^+()-]+$/.test(clause);
  return (
    clauses.length > 1 &&
    clauses.every(isDivision) &&
    /[*+^]|\b[\da-dkmn]\b/.test(text) &&
    !/\bnot\b/.test(text)
  );
}

function isSpaced(text: string, bar: Token): boolean {
  return /^\s\|\|?\s/.test(text.slice(bar.start - 1, bar.start + 3));
}

/** The odd bar within a pair of brackets: `F|_a^b`, `{x | x > 0}`, `3|n`. */
function withLoneBars(tokens: readonly Token[], mayBeOr: (bar: Token) => boolean): Token[] {
  const result = [...tokens];
  const scopes = [{ opening: "", bars: [] as number[] }];
  const settle = ({ opening, bars }: (typeof scopes)[number]): void => {
    if (bars.length % 2 === 0) return;
    const evaluates = bars.findLast(
      (k) =>
        /^[_^]$/.test(tokens[k + 1]?.text ?? "") &&
        tokens.slice(k, k + 12).some(({ text }) => text === "_"),
    );
    const k = evaluates ?? at(bars, 0);
    const isBetween =
      endsOperand(tokens[k - 1]) &&
      (startsOperand(tokens[k + 1]) || tokens[k + 1]?.text === "|" || tokens[k + 1]?.text === "-");
    const isLone =
      opening === "{" ||
      (bars.length === 1 &&
        ((tokens[k - 1]?.kind === "number" && !/[<>=]/.test(tokens[k - 2]?.text ?? "")) ||
          !mayBeOr(at(tokens, k))));
    if (evaluates !== undefined) result[k] = { ...at(tokens, k), text: "|at" };
    else if (isBetween && isLone) result[k] = { ...at(tokens, k), text: "∣" };
  };
  for (const [k, token] of tokens.entries()) {
    if (token.text === "|") at(scopes, -1).bars.push(k);
    if (CLOSERS.has(token.text)) scopes.push({ opening: token.text, bars: [] });
    if (isClosing(token) && scopes.length > 1) scopes.splice(-1).forEach(settle);
  }
  scopes.forEach(settle);
  return result;
}

/** In `p | q` and `p || q` every bar stands between spaces and operands, and means `or`. */
function asAlternatives(text: string, tokens: readonly Token[]): Token[] | undefined {
  const result: Token[] = [];
  for (const [k, token] of tokens.entries()) {
    if (token.text !== "|") {
      result.push(token);
    } else if (text[token.start - 1] !== "|") {
      const next = tokens[text[token.end] === "|" ? k + 2 : k + 1];
      const between =
        endsOperand(tokens[k - 1]) && (startsOperand(next) || /^(?:not|!)$/.test(`${next?.text}`));
      if (!isSpaced(text, token) || !between) return undefined;
      result.push({ ...token, text: "or" });
    }
  }
  return result;
}

/** A bar between two operands may open, as in `|2|x| - 1|`, or close, as in `|x|y`. */
function pair(tokens: readonly Token[], preferNesting: boolean) {
  const paired: Token[] = [];
  const open: string[] = [];
  let balanced = true;

  for (const [k, token] of tokens.entries()) {
    let { text } = token;
    if (text === "|" || text === "‖") {
      const canClose = open.at(-1) === `${text}(` && endsOperand(paired.at(-1));
      const nests = preferNesting && text === "|" && startsOperand(tokens[k + 1]);
      text = canClose && !nests ? `)${text}` : `${text}(`;
    }
    if (CLOSERS.has(text)) open.push(text);
    if (isClosing({ ...token, text }) && (open.pop() === "|(") !== (text === ")|"))
      balanced = false;
    paired.push({ ...token, text });
  }
  return { tokens: paired, balanced: balanced && open.length === 0 };
}
