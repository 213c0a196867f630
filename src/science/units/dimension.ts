// A dimension is the list of exponents of the seven SI base units.

export const BASE_UNITS = ["m", "kg", "s", "A", "K", "mol", "cd"] as const;

export type Exponents = Partial<Record<(typeof BASE_UNITS)[number], number>>;

export type Dimension = readonly number[];

/** Exponents are small fractions, so this only absorbs the rounding of 1/3. */
const ROUNDING = 1e-9;

export function dimensionFrom(exponents: Exponents): Dimension {
  return BASE_UNITS.map((unit) => exponents[unit] ?? 0);
}

export const DIMENSIONLESS = dimensionFrom({});
export const TEMPERATURE = dimensionFrom({ K: 1 });
export const PRESSURE = dimensionFrom({ kg: 1, m: -1, s: -2 });
export const RATE = dimensionFrom({ s: -1 });

/** The dimension of a·b^power. A list that is shorter than the other ends in zeros. */
export function combine(a: Dimension, b: Dimension, power = 1): Dimension {
  const longer = a.length < b.length ? b : a;
  return longer.map((_, k) => (a[k] ?? 0) + power * (b[k] ?? 0));
}

export function raise(dimension: Dimension, power: number): Dimension {
  return combine(DIMENSIONLESS, dimension, power);
}

export function isDimensionless(dimension: Dimension): boolean {
  return dimension.every((exponent) => Math.abs(exponent) < ROUNDING);
}

export function sameDimension(a: Dimension, b: Dimension): boolean {
  return isDimensionless(combine(a, b, -1));
}

/** The exponents by name, zeros left out. */
export function exponentsOf(dimension: Dimension): Exponents {
  const entries = BASE_UNITS.map((unit, k) => [unit, Number((dimension[k] ?? 0).toFixed(12))]);
  return Object.fromEntries(entries.filter(([, exponent]) => exponent !== 0));
}

/** `kg/(m*s^2)`; empty for a pure number. */
export function inBaseUnits(dimension: Dimension): string {
  const { kg, ...others } = exponentsOf(dimension);
  const powers = Object.entries(kg ? { kg, ...others } : others);
  const side = (sign: number) =>
    powers
      .filter(([, exponent]) => sign * exponent > 0)
      .map(([unit, exponent]) => (sign * exponent === 1 ? unit : `${unit}^${sign * exponent}`));

  const [above, below] = [side(1).join("*"), side(-1)];
  if (below.length === 0) return above;
  return `${above || "1"}/${below.length > 1 ? `(${below.join("*")})` : below.join("")}`;
}
