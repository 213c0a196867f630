import { expect } from "vitest";

/** Numbers or lists that agree to a tolerance, relative to the largest expected figure. */
export function expectNear(actual, expected, tolerance) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const allowed = tolerance * Math.max(...wanted.map(Math.abs));

  expect(got).toHaveLength(wanted.length);
  for (const [k, value] of wanted.entries()) {
    expect(Math.abs(got[k] - value), `${got} against ${wanted}`).toBeLessThanOrEqual(allowed);
  }
}
