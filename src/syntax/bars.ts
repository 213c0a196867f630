// A bar looks the same opening and closing. This pass tells them apart, so the grammar need not guess.
import type { Token } from "./tokens.ts";

export const OPEN_BAR = "|(";
export const CLOSE_BAR = ")|";

export const CLOSERS: ReadonlyMap<string, string> = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
  ["⌊", "⌋"],
  ["⌈", "⌉"],
  [OPEN_BAR, CLOSE_BAR],
]);

const CLOSING = new Set(CLOSERS.values());

export function isClosing(token: Token): boolean {
  return CLOSING.has(token.text);
}

export function startsOperand(token: Token | undefined): boolean {
  if (!token || token.kind === "end") return false;
  return token.kind !== "operator" || CLOSERS.has(token.text) || "√∛∜".includes(token.text);
}

function endsOperand(token: Token | undefined): boolean {
  if (!token) return false;
  return token.kind !== "operator" || isClosing(token) || "!°".includes(token.text);
}

export function pairBars(text: string, tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some((token) => token.text === "|")) return tokens;

  const alternatives = asAlternatives(text, tokens);
  if (alternatives) return alternatives;

  const nested = pair(tokens, true);
  return nested.balanced ? nested.tokens : pair(tokens, false).tokens;
}

/** In `p | q` and `p || q` every bar stands between spaces and operands, and means `or`. */
function asAlternatives(text: string, tokens: readonly Token[]): Token[] | undefined {
  const result: Token[] = [];
  for (const [k, token] of tokens.entries()) {
    if (token.text !== "|") {
      result.push(token);
    } else if (text[token.start - 1] !== "|") {
      const next = tokens[text[token.end] === "|" ? k + 2 : k + 1];
      const spaced = /^\s\|\|?\s/.test(text.slice(token.start - 1, token.start + 3));
      const between = endsOperand(tokens[k - 1]) && (startsOperand(next) || next?.text === "not");
      if (!spaced || !between) return undefined;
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
    if (text === "|") {
      const canClose = open.at(-1) === OPEN_BAR && endsOperand(paired.at(-1));
      const nests = preferNesting && startsOperand(tokens[k + 1]);
      text = canClose && !nests ? CLOSE_BAR : OPEN_BAR;
    }
    if (CLOSERS.has(text)) open.push(text);
    if (CLOSING.has(text) && (open.pop() === OPEN_BAR) !== (text === CLOSE_BAR)) balanced = false;
    paired.push({ ...token, text });
  }
  return { tokens: paired, balanced: balanced && open.length === 0 };
}
