// How far an approximation is from its reference on a range. Samples only steer, or estimate.
import { attempt, checkDeadline, timeSlice } from "../base/deadline.ts";
import { range } from "../base/lists.ts";
import type { Expr } from "../expr/tree.ts";
import { Ball, ballToDecimal, encloseReal } from "../kernel/index.ts";
import {
  type Comparison,
  type ErrorTheorems,
  enclosedIntegral,
  largestSize,
  measuresOf,
} from "../procedures/analysis/index.ts";
import { proveEqual } from "../procedures/equality/index.ts";

const PRECISIONS = [160, 640, 2560];
/** Steps of this size round a circle fall into no pattern, so no regular grid is aliased. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** An integral with these many good bits gives the digits that are shown. */
const LEAST_ACCURACY = 14;
const MOST_CELLS = 2_000;

const slice = (milliseconds: number): number => timeSlice(milliseconds, 1 / 3);

export function measureError(comparison: Comparison, samples: number) {
  const { reference, approximation, from, to } = comparison;
  const { variable, span, inRange, error, ratio, square } = measuresOf(comparison);
  const across = (expr: Expr, count: number, bits = 160, width = 0) =>
    range(count).map((k) => {
      checkDeadline();
      const start = (k + (((k + 1) * GOLDEN) % 1) * (1 - width)) / count;
      const share = Ball.between(start, start + width / count);
      const x = share.mul(Ball.point(span.width), 64).add(Ball.point(span.lo), 320);
      return encloseReal(expr, new Map([[variable, width > 0 ? x : Ball.point(x.lo)]]), bits);
    });
  const sizes = (expr: Expr, count: number, bits?: number): Ball[] =>
    across(expr, count, bits).flatMap(({ real, ball }) =>
      real === "everywhere" && ball.isFinite ? ball.abs() : [],
    );

  // An error far below the size of its parts shows only at a high precision.
  const shows = (bits: number) =>
    sizes(error, 7, bits).some((size) => !size.hasZero && size.accuracy > 64);
  const bits = PRECISIONS.find(shows) ?? 160;
  const negligible = shows(bits) ? Ball.ZERO.hi : greatest(sizes(reference, 7)).scaled(-60).hi;
  const effort = { milliseconds: slice(3000), agreement: 36, negligible, bits };
  const absolute = largestSize(error, variable, from, to, effort);
  const found = (proof: Partial<ErrorTheorems> = {}, rms?: number | string) => ({
    proof: { absolute, ...proof },
    beside: { rms_error: rms },
    note: [
      across(error, 64, 160, 0.01).some(({ real }) => real === "nowhere") &&
        "Compared only where both are real, which is not all of the range.",
      rms && `rms_error is only estimated, from ${samples} samples.`,
    ]
      .filter(Boolean)
      .join(" "),
  });

  const worst = absolute.claim;
  if (worst.kind !== "bounds" || !worst.size.isFinite) return found();
  if (worst.size.hasZero)
    return found({ none: proveEqual(reference, approximation, { assume: inRange }, "real") });

  const relative = largestSize(ratio, variable, from, to, {
    milliseconds: slice(1000),
    agreement: 24,
    bits,
  });
  const squares = enclosedIntegral(square, variable, from, to, {
    digits: 7,
    milliseconds: slice(1000),
    cells: MOST_CELLS,
  });
  if (squares && squares.claim.ball.accuracy >= LEAST_ACCURACY) return found({ relative, squares });

  // Samples that come nowhere near the worst error have stepped over something.
  const errors = attempt(slice(2000), () => sizes(error, samples, bits)) ?? [];
  if (greatest(errors).isBelow(Ball.point(worst.size.lo).scaled(-2))) return found({ relative });
  const total = errors.reduce((sum, size) => sum.add(size.pow(2, 64), 64), Ball.ZERO);
  const text = ballToDecimal(Ball.point(total.div(Ball.of(errors.length), 64).sqrt(64).hi), 3);
  return found({ relative }, Number(text) > 1e-300 && Number(text) < 1e300 ? Number(text) : text);
}

function greatest(sizes: readonly Ball[]): Ball {
  return sizes.reduce((a, b) => a.max(b), Ball.ZERO);
}
