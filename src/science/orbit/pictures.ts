// Orbits as curves in their own plane.
import { evenlySpaced } from "../../numeric/vectors.ts";
import type { Chart, Series } from "../../plot/chart.ts";
import { ASTRONOMICAL_UNIT } from "../knowledge/constants.ts";
import type { Centre } from "./centre.ts";
import type { State } from "./flight.ts";
import { cross, dot, norm, TURN, unit, type Vector } from "./vector.ts";

export interface Curve {
  readonly label: string;
  readonly points: readonly Vector[];
  readonly style?: Series["style"];
}

export function circle(label: string, radius: number, style?: Curve["style"]): Curve {
  const points = evenlySpaced(0, TURN, 180).map(
    (angle): Vector => [radius * Math.cos(angle), radius * Math.sin(angle), 0],
  );
  return { label, points, style };
}

export function marker(label: string, ...points: Vector[]): Curve {
  return { label, points, style: "points" };
}

/** The curves in the plane of an orbit, with x towards its position. */
export function inPlaneOf({ r, v }: State, curves: readonly Curve[]): Curve[] {
  const along = unit(r);
  const sideways = cross(cross(r, v), r);
  const across = norm(sideways) > 0 ? unit(sideways) : sideways;
  return curves.map((curve) => ({
    ...curve,
    points: curve.points.map((point): Vector => [dot(point, along), dot(point, across), 0]),
  }));
}

/** The central body is drawn to scale where that can be seen, and as a dot otherwise. */
export function orbitChart(title: string, curves: readonly Curve[], centre?: Centre): Chart {
  const extent = curves
    .flatMap(({ points }) => points)
    .reduce((most, point) => Math.max(most, norm(point)), 0);
  const [size, name] = extent > ASTRONOMICAL_UNIT / 5 ? [ASTRONOMICAL_UNIT, "au"] : [1000, "km"];

  const all = [...curves];
  if (centre) {
    const { radius = 0 } = centre;
    all.push(radius > extent / 60 ? circle(centre.name, radius) : marker(centre.name, [0, 0, 0]));
  }
  const series = all.map(({ label, points, style }) => ({
    label,
    style,
    x: points.map(([x]) => x / size),
    y: points.map(([, y]) => y / size),
  }));
  return {
    title,
    panels: [
      { x: { label: `x (${name})` }, y: { label: `y (${name})` }, series, equalAspect: true },
    ],
  };
}
