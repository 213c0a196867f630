import { solveForFamilies } from "../../kernel/systems/families.ts";
import { solveLinear } from "../../kernel/systems/linear.ts";
import { solveForPoints } from "../../kernel/systems/points.ts";
import type { Solutions, System } from "../../kernel/systems/system.ts";
import { distinctRows, tidied } from "./rows.ts";

/** By the kernel's methods, which find every solution; undefined if the system is not algebraic. */
export function solveExactly(system: System): Solutions | undefined {
  const single = solveLinear(system) ?? solveForPoints(system);
  if (single) return single;
  const families = solveForFamilies(system);
  if (!families) return undefined;
  const rows = families.rows.map((row) => row.map(tidied));
  return { ...families, rows: distinctRows(rows, system.unknowns) };
}
