// Telling LaTeX from plain text, and taking off what it comes wrapped in.
import { functionNamed } from "../vocabulary.ts";

/** `x^{2}` reads the same in both notations, but `ax^{2}` is a product only in LaTeX. */
export function isLatex(text: string): boolean {
  if (/[\\$]/.test(text)) return true;
  if (!text.includes("^{")) return false;
  const words = text.replace(/_\{?\w+/g, "").match(/[A-Za-z]{2,}/g) ?? [];
  return words.some((word) => word !== "pi" && !functionNamed(word));
}

const WRAPPERS = [
  /^(\$\$?)([^$]*)\1[.,]?$/,
  /^(\\\[)(.*)\\\]\.?$/s,
  /^(\\\()(.*)\\\)\.?$/s,
  /^(\\begin\{(?:equation|displaymath)\*?\})(.*)\\end\{(?:equation|displaymath)\*?\}$/s,
];

/** The formula inside `$...$` and the like, and the offset at which it starts. */
export function unwrap(text: string): { body: string; offset: number } {
  const offset = text.length - text.trimStart().length;
  const trimmed = text.trim();
  for (const wrapper of WRAPPERS) {
    const [, opening, body] = wrapper.exec(trimmed) ?? [];
    if (opening && body !== undefined) return { body, offset: offset + opening.length };
  }
  return { body: trimmed, offset };
}
