// What a picture shows. `render.ts` turns it into a PNG.

export interface Axis {
  readonly label: string;
  readonly log?: boolean | undefined;
  /** Its values are milliseconds since 1970. */
  readonly dates?: boolean;
  /** Fitted to the data unless told. */
  readonly range?: readonly [low: number, high: number] | undefined;
}

/** A line through points, broken at each that is not finite; or the points alone. */
export interface Series {
  readonly x: readonly number[];
  readonly y: readonly number[];
  /** Its entry in the legend; it has none without. */
  readonly label?: string | undefined;
  readonly style?: "line" | "dashed" | "points";
  /** An index into the palette; the place of the series in its panel unless told. */
  readonly color?: number;
}

/** Values on a grid, as a heat map. What is not finite is left blank. */
export interface Field {
  readonly x: readonly number[];
  readonly y: readonly number[];
  /** `values[j][i]` belongs to `y[j]` and `x[i]`. */
  readonly values: readonly ArrayLike<number>[];
  readonly label: string;
  /** The values at the ends of the colour scale; those beyond are clamped. */
  readonly range?: readonly [low: number, high: number];
  /** Adds a labelled contour at each tick of the colour scale. */
  readonly contours?: boolean;
}

export interface Panel {
  readonly x: Axis;
  readonly y: Axis;
  readonly series?: readonly Series[];
  readonly field?: Field;
  /** A unit is as long on both axes, so that circles are round. */
  readonly equalAspect?: boolean;
}

export interface Chart {
  readonly title?: string | undefined;
  /** From top to bottom. */
  readonly panels: readonly Panel[];
}

/** `t (s)`, or the bare name of what has no unit. */
export function withUnit(name: string, unit: string): string {
  return unit ? `${name} (${unit})` : name;
}
