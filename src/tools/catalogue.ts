import { parse } from "./checking/parse.ts";
import type { Tool } from "./define.ts";
import { plot } from "./science/plot.ts";

export const CORE_TOOLS: readonly Tool[] = [
  // Checking
  parse,
  // Algebra
  // Calculus
  // Exact computation
];

export const SCIENCE_TOOLS: readonly Tool[] = [
  // Quantities
  // Numerical models
  // Structures and pictures
  plot,
];

export const TOOLS: readonly Tool[] = [...CORE_TOOLS, ...SCIENCE_TOOLS];
