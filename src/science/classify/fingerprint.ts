// Recognises a formula up to the names of its variables, whatever its algebraic arrangement. Two
// formulas are taken for the same when some order of one's variables gives the other's values, up to
// a common factor, at three fixed points.
import { ifSupported } from "../../base/errors.ts";
import { at, permutations, range } from "../../base/lists.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { compile } from "../../numeric/compile.ts";
import { roundToDigits } from "../../present/numbers.ts";
import { relativeDifference } from "../report.ts";

/** The coordinates are unrelated, and in the same order of size at each point. */
const POINTS = [
  [0.8317, 0.1129, 1.9373, 0.5741, 1.3187, 0.3559, 2.6113],
  [0.8923, 0.1303, 1.8119, 0.5297, 1.4341, 0.3137, 2.8753],
  [0.7789, 0.0971, 2.1061, 0.6211, 1.2433, 0.3877, 2.4419],
];

export interface Fingerprint {
  /** The variable that each coordinate went to. */
  readonly names: readonly string[];
  readonly values: readonly number[];
}

/** One for each order of the variables in which the formula is real and not constant. */
export function* fingerprints(expr: Expr): Generator<Fingerprint> {
  const names = freeVariables(expr);
  if (names.length === 0 || names.length > at(POINTS, 0).length) return;
  const f = ifSupported(() => compile(expr, names));
  if (!f) return;

  for (const order of permutations(range(names.length))) {
    const values = POINTS.map((point) => f(order.map((k) => at(point, k))));
    const varies = relativeDifference(at(values, 0), at(values, 1)) > 1e-6;
    if (varies && values.every((value) => Number.isFinite(value) && value !== 0)) {
      yield { names: names.map((_, k) => at(names, order.indexOf(k))), values };
    }
  }
}

/** Equal for formulas that differ by a constant factor. */
export function shapeOf({ names, values }: Fingerprint): string {
  const ratios = values.slice(1).map((value) => roundToDigits(value / at(values, 0), 7));
  return `${names.length} ${ratios.join(" ")}`;
}
