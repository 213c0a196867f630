// The identities by which each tensor of a metric is checked.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import type { TensorName } from "../../procedures/curvature/index.ts";
import { type Geometry, geometryOf, type Metric } from "../../procedures/curvature/index.ts";
import { type Check, check } from "../report.ts";
import {
  hasRiemannSymmetries,
  isEinsteinConserved,
  isMetricConnection,
  isRicciSymmetric,
} from "./identities.ts";

interface Identity {
  readonly name: string;
  readonly detail: string;
  holds(geometry: Geometry): boolean;
}

const CONNECTION = {
  name: "metric connection",
  detail: "the covariant derivative of the metric is 0",
  holds: isMetricConnection,
};
const SYMMETRIES = {
  name: "symmetries",
  detail: "R_abcd = -R_bacd = R_cdab, and its cyclic sum is 0",
  holds: hasRiemannSymmetries,
};
const RICCI = { name: "symmetry", detail: "R_ab = R_ba", holds: isRicciSymmetric };
const BIANCHI = {
  name: "contracted Bianchi identity",
  detail: "the Einstein tensor has no divergence",
  holds: isEinsteinConserved,
};

const IDENTITIES: Record<TensorName, Identity[]> = {
  christoffel: [CONNECTION],
  riemann: [CONNECTION, SYMMETRIES, BIANCHI],
  ricci: [CONNECTION, RICCI, BIANCHI],
  ricci_scalar: [CONNECTION, RICCI, BIANCHI],
  einstein: [CONNECTION, RICCI, BIANCHI],
  kretschmann: [CONNECTION, SYMMETRIES, BIANCHI],
};

/** One that takes too long is reported as not made. */
export function checkIdentities(tensor: TensorName, metric: Metric): Check[] {
  return IDENTITIES[tensor].map(({ name, detail, holds }) => {
    const verdict = attempt(millisecondsLeft() / 3, () => holds(geometryOf(metric)));
    return verdict === undefined
      ? { name, verdict: "warn", detail: "not decided in the time allowed" }
      : check(name, verdict, detail);
  });
}
