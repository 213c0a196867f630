// Units of measure, as the tools that know them hand them in.

export interface Unit {
  readonly dimension: readonly number[];
  readonly factor: number;
  readonly zero?: number | undefined;
}

/** Undefined for words that are no unit. */
export type UnitReader = (words: string) => Unit | undefined;

/** `\mu\text{F}` and `\mathrm{kJ\,mol^{-1}}`, in plain text. */
export function unitsInPlain(latex: string): string {
  return latex
    .replace(/\^\s*\{?\\circ\}?\s*/g, "°")
    .replace(/\\mu\s*/g, "μ")
    .replaceAll("\\Omega", "Ω")
    .replace(/\s*\\cdot\s*/g, "*")
    .replace(/\\(?:text\w*|mathrm|mbox)|[{}]/g, "")
    .replace(/(?:\\[ ,;!)]|\\[a-z]+|[\s~$])+/g, " ")
    .trim();
}
