// Doubles as people read them.

/** The digits of a double that survive a few operations. */
export const DOUBLE_DIGITS = 15;

export function roundToDigits(x: number, digits: number): number {
  return Number(x.toPrecision(Math.max(1, Math.min(DOUBLE_DIGITS, digits))));
}

/** A number for a sentence: `3.854`, `1.2e-9`. */
export function formatNumber(x: number, digits = 4): string {
  if (!Number.isFinite(x)) return Number.isNaN(x) ? "undefined" : x > 0 ? "inf" : "-inf";

  const rounded = roundToDigits(x, digits);
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e9);
  return isPlain ? String(rounded) : rounded.toExponential().replace("e+", "e");
}
