import { solveForFamilies } from "../../procedures/systems/families.ts";
import { solveLinear } from "../../procedures/systems/linear.ts";
import { solveForPoints } from "../../procedures/systems/points.ts";
import type { Solutions, System } from "../../procedures/systems/system.ts";
import { distinctRows, tidied } from "./rows.ts";

/** By the kernel's methods, which find every solution; undefined if the system is not algebraic. */
export function solveExactly(system: System): Solutions | undefined {
  const linear = solveLinear(system);
  if (linear) return inShortForms(linear);
  const points = solveForPoints(system);
  if (points) return points;

  const families = solveForFamilies(system);
  if (!families) return undefined;
  const short = inShortForms(families);
  return { ...short, rows: distinctRows(short.rows, system.unknowns) };
}

function inShortForms({ rows, providedNonZero, providedZero, evidence }: Solutions): Solutions {
  return {
    rows: rows.map((row) => row.map(tidied)),
    providedNonZero: providedNonZero.map(tidied),
    providedZero: providedZero.map(tidied),
    evidence,
  };
}
