import { at } from "../../base/lists.ts";
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import type { Pole, RootCount } from "../../procedures/stability/index.ts";
import { type Check, check } from "../report.ts";

export function checkPoles(
  poles: readonly Pole[],
  { inside, boundary, outside }: RootCount,
): Check {
  const [stable, doubtful, unstable] = [-1, 0, 1].map(
    (side) => poles.filter((pole) => pole.side === side).length,
  ) as [number, number, number];
  const agrees =
    stable <= inside &&
    unstable <= outside &&
    stable + doubtful + unstable === inside + boundary + outside;
  return check(
    "poles",
    agrees,
    `found one by one, ${stable} are stable, ${unstable} unstable and ${doubtful} not to be told from the boundary`,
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
