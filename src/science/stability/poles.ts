// Poles as numbers: for the reply, the picture, and a check of the exact count by another route.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { type Expr, num } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { enclose, encloseReal, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { decimalOf } from "../../procedures/matrices/decimals.ts";
import type { RootCount } from "../../procedures/stability/root-count.ts";
import { type LinearSystem, polesOf } from "../../procedures/stability/verdict.ts";
import { inOrder } from "../../solvers/matrices/eigenvalues.ts";
import { type Check, check } from "../report.ts";

export interface Pole {
  readonly text: string;
  readonly re: number;
  readonly im: number;
  /** −1 inside the stable region, 1 outside it, and 0 where its digits cannot tell. */
  readonly side: number;
}

const BITS = 256;

/** Exact if it is rational, else within 2^-256 of its size. Throws `Unsupported` if it is not real. */
export function nearestRational(constant: Expr): Rational {
  if (constant.kind === "number") return constant.value;
  const { real, ball } = encloseReal(constant, NO_VARIABLES, BITS);
  if (real !== "everywhere") throw new Unsupported("this needs real coefficients");
  return ball.hasZero ? Rational.ZERO : ball.lo.toRational();
}

/** With repeats. Undefined if they have no formula and the coefficients are not real. */
export function numericPoles(system: LinearSystem): Pole[] | undefined {
  const exact = ifSupported(() => polesOf(system));
  const roots =
    exact ??
    ifSupported(() =>
      polesOf({
        ...system,
        coefficients: system.coefficients.map((value) => num(nearestRational(value))),
      }),
    );

  return (
    roots &&
    inOrder(roots).flatMap(({ value, multiplicity }) => {
      const { ball } = enclose(value, NO_VARIABLES, BITS);
      const excess = system.discrete ? ball.norm(BITS).sub(Ball.of(1), BITS) : ball.re;
      const isTold = !excess.hasZero && (exact || Math.abs(excess.toNumber()) > 1e-20);
      const pole = {
        text: decimalOf(value),
        re: ball.re.toNumber(),
        im: ball.im.toNumber(),
        side: isTold ? (excess.sign ?? 0) : 0,
      };
      return range(multiplicity).map(() => pole);
    })
  );
}

export function checkPoles(
  poles: readonly Pole[],
  { inside, boundary, outside }: RootCount,
): Check {
  const [within, doubtful, beyond] = [-1, 0, 1].map(
    (side) => poles.filter((pole) => pole.side === side).length,
  ) as [number, number, number];
  const agrees =
    within <= inside &&
    beyond <= outside &&
    within + doubtful + beyond === inside + boundary + outside;
  return check(
    "poles",
    agrees,
    `found one by one, ${within} are stable, ${beyond} unstable and ${doubtful} not to be told from the boundary`,
  );
}

export function poleChart(poles: readonly Pole[], discrete: boolean): Chart {
  const reach =
    1.2 * (Math.max(discrete ? 1 : 0, ...poles.map(({ re, im }) => Math.hypot(re, im))) || 1);
  const angles = evenlySpaced(0, 2 * Math.PI, 180);
  const edge = discrete
    ? { x: angles.map(Math.cos), y: angles.map(Math.sin) }
    : { x: [0, 0], y: [-reach, reach] };
  const groups = ["stable", "on the boundary", "unstable"].flatMap((label, k) => {
    const own = poles.filter(({ side }) => side === k - 1);
    return own.length === 0
      ? []
      : {
          x: own.map(({ re }) => re),
          y: own.map(({ im }) => im),
          label,
          style: "points" as const,
          color: at([0, 2, 1], k),
        };
  });
  const bounds = [-reach, reach] as const;
  const series = [{ ...edge, style: "dashed" as const, color: 7 }, ...groups];
  return {
    title: "Poles",
    panels: [
      {
        x: { label: "real part", range: bounds },
        y: { label: "imaginary part", range: bounds },
        series,
        equalAspect: true,
      },
    ],
  };
}
