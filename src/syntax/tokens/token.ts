// What both tokenizers give the one grammar.
import type { Rational } from "../../expr/rational.ts";

export interface Token {
  /** A `constant` is one by its module, as `math.e` is. A `unit` follows a value and is no factor. */
  readonly kind: "number" | "name" | "constant" | "operator" | "unit" | "end";
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Of a number. */
  readonly value?: Rational;
  readonly font?: "bold" | "arrow" | undefined;
  /** The primes of this name were written as dots. */
  readonly isDotted?: boolean;
  /** The name, or its subscript, is a word: it holds no index and calls no known function. */
  readonly isLabel?: boolean;
}

export interface ScanOptions {
  /** The text stands in prose: `12,500` is a number, and money signs and units are passed over. */
  readonly running?: boolean | undefined;
  /** Names that the call gives, which stay whole even in LaTeX. */
  readonly declared?: readonly string[] | undefined;
}

type Span = Pick<Token, "start" | "end">;

export function operators({ start, end }: Span, ...texts: readonly string[]): Token[] {
  return texts.map((text) => ({ kind: "operator", text, start, end }));
}

export function matchAt(pattern: RegExp, text: string, offset: number): string {
  return groupsAt(pattern, text, offset)?.[0] ?? "";
}

export function groupsAt(pattern: RegExp, text: string, offset: number) {
  pattern.lastIndex = offset;
  return pattern.exec(text) ?? undefined;
}

export const [OPEN_BAR, CLOSE_BAR, OPEN_NORM, CLOSE_NORM] = ["|(", ")|", "‖(", ")‖"];

/** TeX's braces, which are never seen, are `⦃` and `⦄`. */
export const CLOSERS: ReadonlyMap<string, string> = new Map([
  ...["()", "[]", "{}", "⦃⦄", "⌊⌋", "⌈⌉", "⟨⟩"].map((pair) => [...pair] as [string, string]),
  [OPEN_BAR, CLOSE_BAR],
  [OPEN_NORM, CLOSE_NORM],
  ["begin matrix", "end matrix"],
  ["begin cases", "end cases"],
]);

const CLOSING = new Set(CLOSERS.values());
const PREFIXES = new Set([..."√∛∜∫∑∏∇∂…", "\\frac", "\\binom", "\\lim", "d/d", "∂/∂"]);
const POSTFIXES = new Set([..."!°'†⊤", "percent"]);

export function isClosing(token: Token): boolean {
  return CLOSING.has(token.text);
}

export function startsOperand(token: Token | undefined): boolean {
  if (!token || token.kind === "end" || token.kind === "unit") return false;
  return token.kind !== "operator" || CLOSERS.has(token.text) || PREFIXES.has(token.text);
}

export function endsOperand(token: Token | undefined): boolean {
  if (!token) return false;
  return token.kind !== "operator" || isClosing(token) || POSTFIXES.has(token.text);
}

/** For the place of each opening bracket, that of the one that closes it. */
export function partnersOf(tokens: readonly Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const [k, token] of tokens.entries()) {
    if (CLOSERS.has(token.text)) open.push(k);
    else if (isClosing(token)) partners.set(open.pop() ?? -1, k);
  }
  return partners;
}
