// The real roots of an equation in one unknown. Doubles propose them; each is then substituted in ball
// arithmetic, and moved if cancellation had displaced it.

import { brentRoot } from "../../numeric/roots.ts";
import { relativeDifference } from "../report.ts";
import { invert } from "./invert.ts";
import { isolateZeros } from "./isolate.ts";
import type { Range } from "./law.ts";
import type { Residual } from "./residual.ts";
import { scanSide } from "./scan.ts";

export interface Root {
  readonly value: number;
  /** How many significant digits the inputs determine. */
  readonly digits: number;
}

export interface Roots {
  readonly roots: readonly Root[];
  /** Whether the equation was inverted, so that there can be no other root in a period. */
  readonly inverted: boolean;
  /** Whether inversion, or ranges over every stretch, left no room for another root. */
  readonly complete: boolean;
}

const DIGITS = 12;
/** A root that only touches zero is located to half the precision. */
const TOUCHING_DIGITS = 7;
const BRACKETS = [1e-10, 1e-7, 1e-4, 0.1];
/** On each side of zero. */
const MOST_ROOTS = 6;
const MOST_CANDIDATES = 60;

function changesSign(residual: Residual, from: number, to: number): boolean {
  return Math.sign(residual.precise(from)) * Math.sign(residual.precise(to)) < 0;
}

/** The residual changes sign within the last digit of `x`, and there is no pole between. */
function crossesAt(residual: Residual, x: number, digits: number): boolean {
  const [from, to] = [x * (1 - 10 ** -digits), x * (1 + 10 ** -digits)];
  if (!changesSign(residual, from, to) || !residual.over(from, to)) return false;
  // A jump changes sign too, but is no smaller near by than farther off.
  const farther = Math.abs(residual.precise(x * (1 + 10 ** (2 - digits))));
  return !(Math.abs(residual.precise(to)) > farther / 2);
}

/** The residual is within rounding of zero at `x`, and not merely because it is flat there. */
function touchesAt(residual: Residual, x: number): boolean {
  const size = Math.abs(residual.precise(x));
  if (!(size <= 10 * residual.noise(x))) return false;
  if (x === 0) return residual.precise(1) !== 0 || residual.precise(Math.PI) !== 0;
  return [1 - 1e-4, 1 + 1e-4].every((step) => !(Math.abs(residual.precise(x * step)) <= 10 * size));
}

/** The check by substitution, for a root as it will be shown. */
export function satisfies(residual: Residual, { value, digits }: Root): boolean {
  return crossesAt(residual, value, digits - 1) || touchesAt(residual, value);
}

/** A simple root, less the digits that the rounding of the inputs leaves open. */
function withDigits(residual: Residual, x: number): Root {
  const error = residual.noise(x) / Math.abs(residual.slope(residual.unknown, x));
  if (Math.abs(x) <= error && touchesAt(residual, 0)) return { value: 0, digits: DIGITS };

  const digits = Math.floor(-Math.log10(error / Math.abs(x)));
  return {
    value: x,
    digits: Number.isFinite(digits) ? Math.max(2, Math.min(DIGITS, digits)) : DIGITS,
  };
}

function confirm(residual: Residual, x: number, touchingDigits: number): Root | undefined {
  if (x !== 0 && crossesAt(residual, x, DIGITS + 1)) return withDigits(residual, x);
  if (touchesAt(residual, x)) return { value: x, digits: touchingDigits };

  for (const width of x === 0 ? [] : BRACKETS) {
    const moved = brentRoot(residual.precise, x * (1 - width), x * (1 + width));
    if (moved && crossesAt(residual, moved, DIGITS)) return withDigits(residual, moved);
  }
  return undefined;
}

function scanned(residual: Residual, f: (x: number) => number, within: Range, perDecade: number) {
  return [1, -1].flatMap((side) => {
    const roots: Root[] = [];
    let tried = 0;
    for (const x of scanSide(f, side, within, perDecade)) {
      const root = confirm(residual, x, TOUCHING_DIGITS);
      if (root) roots.push(root);
      if (roots.length >= MOST_ROOTS || ++tried >= MOST_CANDIDATES) break;
    }
    return roots;
  });
}

function distinct(roots: readonly Root[]): Root[] {
  return roots
    .toSorted((a, b) => a.value - b.value)
    .filter(({ value }, k, sorted) => {
      const previous = sorted[k - 1];
      return !previous || relativeDifference(value, previous.value) > 10 ** -TOUCHING_DIGITS;
    });
}

/** Roots outside `within` may be among them, so that a refusal can name them. */
export function findRoots(residual: Residual, within: Range): Roots {
  const candidates = invert(residual.expr, residual.unknown, residual.evaluate);
  const confirmed = candidates?.flatMap((x) => confirm(residual, x, DIGITS) ?? []);
  if (confirmed?.length && confirmed.length === candidates?.length) {
    return { roots: distinct(confirmed), inverted: true, complete: true };
  }

  const zero = confirm(residual, 0, DIGITS) ?? [];
  let roots = scanned(residual, residual.fast, within, 24);
  if (roots.length === 0) roots = scanned(residual, residual.precise, within, 1);
  const { zeros, isSettled } = isolateZeros(residual, within);
  const isolated = zeros.flatMap((x) => confirm(residual, x, TOUCHING_DIGITS) ?? []);
  roots = distinct([roots, zero, confirmed ?? [], isolated].flat());
  return { roots, inverted: candidates?.length === 0 && roots.length === 0, complete: isSettled };
}
