// Identities that the formulas for the connection and the curvature do not build in.
import { range } from "../../base/lists.ts";
import { Fraction } from "../../kernel/index.ts";
import {
  type Geometry,
  indexLists,
  remembered,
  type Tensor,
  timesLazily,
} from "../../procedures/curvature/index.ts";

function vanishes({ field, dimension }: Geometry, rank: number, tensor: Tensor): boolean {
  return indexLists(range(rank).map(() => dimension)).every((indices) =>
    field.isZero(tensor(...indices)),
  );
}

/** The covariant derivative of the metric is zero. With symmetry, this determines the connection. */
export function isMetricConnection(geometry: Geometry): boolean {
  const { sum, derivative, metric, christoffel } = geometry;
  const lowered = remembered((a, b, c) => sum((d) => metric(a, d).mul(christoffel(d, b, c))));
  return vanishes(geometry, 3, (a, b, c) =>
    derivative(metric(a, b), c)
      .sub(lowered(a, b, c))
      .sub(lowered(b, a, c)),
  );
}

/** R_abcd = −R_bacd = R_cdab, and R_abcd + R_acdb + R_adbc = 0. */
export function hasRiemannSymmetries(geometry: Geometry): boolean {
  const { sum, metric, riemann } = geometry;
  const lowered = remembered((a, b, c, d) =>
    sum((e) => timesLazily(metric(a, e), () => riemann(e, b, c, d))),
  );
  const gaps: Tensor[] = [
    (a, b, c, d) => lowered(a, b, c, d).add(lowered(b, a, c, d)),
    (a, b, c, d) => lowered(a, b, c, d).sub(lowered(c, d, a, b)),
    (a, b, c, d) =>
      lowered(a, b, c, d)
        .add(lowered(a, c, d, b))
        .add(lowered(a, d, b, c)),
  ];
  return gaps.every((gap) =>
    vanishes(geometry, 4, (a, b, c, d) => (c < d ? gap(a, b, c, d) : Fraction.ZERO)),
  );
}

export function isRicciSymmetric(geometry: Geometry): boolean {
  return vanishes(geometry, 2, (a, b) => geometry.ricci(a, b).sub(geometry.ricci(b, a)));
}

/** The contracted Bianchi identity: the Einstein tensor has no divergence. */
export function isEinsteinConserved(geometry: Geometry): boolean {
  const { sum, derivative, inverse, christoffel, einstein } = geometry;
  const mixed = remembered((a, b) => sum((c) => inverse(a, c).mul(einstein(c, b))));
  const turning = (a: number, b: number): Fraction =>
    sum((c) =>
      christoffel(a, a, c)
        .mul(mixed(c, b))
        .sub(christoffel(c, a, b).mul(mixed(a, c))),
    );
  return vanishes(geometry, 1, (b) => sum((a) => derivative(mixed(a, b), a).add(turning(a, b))));
}
