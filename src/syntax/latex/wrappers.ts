// Telling LaTeX from plain text.
import { functionNamed } from "../vocabulary.ts";

/** `x^{2}` reads the same in both notations, but `ax^{2}` is a product only in LaTeX. */
export function isLatex(text: string): boolean {
  if (/[\\$]/.test(text)) return true;
  if (!text.includes("^{")) return false;
  const words = text.replace(/_\{?\w+/g, "").match(/[A-Za-z]{2,}/g) ?? [];
  return words.some((word) => word !== "pi" && !functionNamed(word));
}
