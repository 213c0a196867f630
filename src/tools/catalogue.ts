import { expand } from "./algebra/expand.ts";
import { factor } from "./algebra/factor.ts";
import { parse } from "./checking/parse.ts";
import { solveSystem } from "./algebra/solve-system.ts";
import type { Tool } from "./define.ts";
import { numberTheory } from "./exact/number-theory.ts";
import { represent } from "./exact/represent.ts";
import { substitute } from "./exact/substitute.ts";
import { toSympy } from "./exact/to-sympy.ts";
import { truthTable } from "./exact/truth-table.ts";
import { assign } from "./science/assign.ts";
import { physics } from "./science/physics.ts";
import { plot } from "./science/plot.ts";
import { units } from "./science/units.ts";

export const CORE_TOOLS: readonly Tool[] = [
  // Checking
  parse,
  // Algebra
  expand,
  factor,
  solveSystem,
  // Calculus
  // Exact computation
  substitute,
  numberTheory,
  represent,
  truthTable,
  toSympy,
];

export const SCIENCE_TOOLS: readonly Tool[] = [
  // Quantities
  units,
  physics,
  // Numerical models
  // Structures and pictures
  assign,
  plot,
];

export const TOOLS: readonly Tool[] = [...CORE_TOOLS, ...SCIENCE_TOOLS];
