// The least-cost assignment, or the reason that there is none, as the kernel confirms it.

import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  type Bottleneck,
  type Costs,
  checkBottleneck,
  checkOptimalAssignment,
  type OptimalAssignment,
} from "../../kernel/index.ts";
import { matchRows } from "./augment.ts";
import { exactDuals, wholeDuals } from "./exact-duals.ts";

export type Outcome = Theorem<OptimalAssignment> | Theorem<Bottleneck>;

/** Far above the rounding error of the prices; failing that, every pair is taken exactly. */
const MARGINS = [2 ** -36, Infinity];

export function solveAssignment(costs: Costs): Outcome {
  const matching = matchRows(costs);
  if ("stuck" in matching) {
    const bottleneck = checkBottleneck(costs, matching.stuck);
    if (!bottleneck) throw new Unsupported("no assignment was found, nor a proof that none exists");
    return bottleneck;
  }

  const attempts = MARGINS.map((margin) => () => exactDuals(costs, matching, margin));
  const isWhole = matching.columnOfRow.every((j, i) => Number.isInteger(at(at(costs, i), j)));
  if (isWhole) attempts.unshift(() => wholeDuals(costs, matching));

  for (const findDuals of attempts) {
    const duals = findDuals();
    const optimum = checkOptimalAssignment(costs, [...matching.columnOfRow], duals);
    if (optimum) return optimum;
  }
  throw new Unsupported("the assignment that was found could not be proved optimal");
}
