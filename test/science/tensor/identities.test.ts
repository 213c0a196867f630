import { expect, test } from "vitest";
import { geometryOf } from "../../../src/procedures/curvature/geometry.ts";
import {
  hasRiemannSymmetries,
  isEinsteinConserved,
  isMetricConnection,
  isRicciSymmetric,
} from "../../../src/science/tensor/identities.ts";
import { treesOf } from "../../support/matrices.ts";

const geometry = geometryOf({
  rows: treesOf("1, x*y, 0; x*y, 2, 0; 0, 0, 1 + x^2"),
  coordinates: ["x", "y", "z"],
});

test.each([
  ["christoffel", "0,0,0", isMetricConnection],
  ["riemann", "0,1,0,1", hasRiemannSymmetries],
  ["ricci", "0,1", isRicciSymmetric],
  ["einstein", "0,0", isEinsteinConserved],
])("a wrong sign in %s fails its identity", (name, place, holds) => {
  const corrupted = (...indices) =>
    String(indices) === place ? geometry[name](...indices).neg() : geometry[name](...indices);
  expect(holds(geometry)).toBe(true);
  expect(holds({ ...geometry, [name]: corrupted })).toBe(false);
});
