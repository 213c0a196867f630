// The Levi-Civita connection of a metric and its curvature, in the signs of Misner, Thorne and Wheeler.

import { InputError } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import type { Expr } from "../../expr/tree.ts";
import { constantOf, Fraction } from "../../kernel/index.ts";
import { areEqual, entryOf, Field, type Grid, invert, transpose } from "../matrices/index.ts";
import { Derivation } from "./derivation.ts";
import { indexLists, remembered, type Tensor } from "./tensor.ts";

export interface Metric {
  /** Tidy trees. */
  readonly rows: Grid<Expr>;
  readonly coordinates: readonly string[];
}

export interface Geometry {
  readonly field: Field;
  readonly dimension: number;
  /** The sum over one index. */
  sum(term: (index: number) => Fraction): Fraction;
  derivative(value: Fraction, index: number): Fraction;
  readonly metric: Tensor;
  readonly inverse: Tensor;
  /** The first index is up, in this and in `riemann`. */
  readonly christoffel: Tensor;
  readonly riemann: Tensor;
  readonly ricci: Tensor;
  readonly ricciScalar: Tensor;
  readonly einstein: Tensor;
  readonly kretschmann: Tensor;
}

const HALF = constantOf(1, 2);

/** The second factor is not computed if the first is zero. */
export function timesLazily(first: Fraction, second: () => Fraction): Fraction {
  return first.isZero ? first : first.mul(second());
}

export const geometryOf = once(({ rows, coordinates }: Metric): Geometry => {
  const [field, g] = Field.over([rows]);
  if (!areEqual(field, g, transpose(g))) throw new InputError("metric must be symmetric");
  const { solution } = invert(field, g);
  if (!solution) throw new InputError("metric is singular: its determinant is 0 everywhere");

  const dimension = rows.length;
  const derivation = new Derivation(field, coordinates);
  const derivative = (value: Fraction, index: number): Fraction => derivation.of(value, index);
  const sum = (term: (index: number) => Fraction): Fraction =>
    field.tidy(Fraction.sum(range(dimension).map(term)));
  const metric: Tensor = (a, b) => entryOf(g, a, b);
  const inverse: Tensor = (a, b) => entryOf(solution, a, b);

  const slope = remembered((a, b, c) => derivative(metric(a, b), c));
  const christoffel: Tensor = remembered((a, b, c) =>
    b > c
      ? christoffel(a, c, b)
      : sum((d) =>
          timesLazily(inverse(a, d), () =>
            slope(d, b, c)
              .add(slope(d, c, b))
              .sub(slope(b, c, d))
              .mul(HALF),
          ),
        ),
  );

  const half = (a: number, b: number, c: number, d: number): Fraction =>
    derivative(christoffel(a, b, d), c).add(
      sum((e) => christoffel(a, c, e).mul(christoffel(e, b, d))),
    );
  const riemann: Tensor = remembered((a, b, c, d) => {
    if (c >= d) return c === d ? Fraction.ZERO : riemann(a, b, d, c).neg();
    return field.tidy(half(a, b, c, d).sub(half(a, b, d, c)));
  });

  const ricci = remembered((a, b) => sum((c) => riemann(c, a, c, b)));
  const ricciScalar = remembered(() =>
    sum((a) => sum((b) => timesLazily(inverse(a, b), () => ricci(a, b)))),
  );
  const einstein = remembered((a, b) =>
    field.tidy(ricci(a, b).sub(metric(a, b).mul(ricciScalar()).mul(HALF))),
  );

  // As a matrix on pairs of indices, R^ab_cd has a square whose trace is a quarter of the invariant.
  const mixed = remembered((a, b, c, d) =>
    sum((e) => timesLazily(inverse(b, e), () => riemann(a, e, c, d))),
  );
  const pairs = (indexLists([dimension, dimension]) as [number, number][]).filter(
    ([a, b]) => a < b,
  );
  const kretschmann = remembered(() => {
    const terms = pairs.flatMap((up) =>
      pairs.map((down) => timesLazily(mixed(...up, ...down), () => mixed(...down, ...up))),
    );
    return field.mul(Fraction.sum(terms), constantOf(4));
  });

  return {
    field,
    dimension,
    sum,
    derivative,
    metric,
    inverse,
    christoffel,
    riemann,
    ricci,
    ricciScalar,
    einstein,
    kretschmann,
  };
});

/** The entries of the metric and of its inverse: it is singular where one has no value. */
export function entriesBothWays(metric: Metric): Expr[] {
  const { field, dimension, inverse } = geometryOf(metric);
  const inverted = indexLists([dimension, dimension]).map((indices) =>
    field.toExpr(inverse(...indices)),
  );
  return [...metric.rows.flat(), ...inverted];
}
