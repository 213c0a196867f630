import { eigenvalues } from "./algebra/eigenvalues.ts";
import { expand } from "./algebra/expand.ts";
import { factor } from "./algebra/factor.ts";
import { matrix } from "./algebra/matrix.ts";
import { simplify } from "./algebra/simplify.ts";
import { solve } from "./algebra/solve.ts";
import { solveSystem } from "./algebra/solve-system.ts";
import { differentiate } from "./calculus/differentiate.ts";
import { integrate } from "./calculus/integrate.ts";
import { limit } from "./calculus/limit.ts";
import { series } from "./calculus/series.ts";
import { checkSteps } from "./checking/check-steps.ts";
import { checkText } from "./checking/check-text.ts";
import { compareNumeric } from "./checking/compare-numeric.ts";
import { domainCheck } from "./checking/domain-check.ts";
import { evaluate } from "./checking/evaluate.ts";
import { parse } from "./checking/parse.ts";
import { prove } from "./checking/prove.ts";
import { verifyEqual } from "./checking/verify-equal.ts";
import type { Tool } from "./define.ts";
import { classify } from "./exact/classify.ts";
import { numberTheory } from "./exact/number-theory.ts";
import { represent } from "./exact/represent.ts";
import { substitute } from "./exact/substitute.ts";
import { toSympy } from "./exact/to-sympy.ts";
import { truthTable } from "./exact/truth-table.ts";
import { assign } from "./science/assign.ts";
import { control } from "./science/control.ts";
import { ode } from "./science/ode.ts";
import { optimize } from "./science/optimize.ts";
import { orbit } from "./science/orbit.ts";
import { physics } from "./science/physics.ts";
import { plot } from "./science/plot.ts";
import { simulate } from "./science/simulate.ts";
import { stability } from "./science/stability.ts";
import { statistics } from "./science/statistics.ts";
import { tensor } from "./science/tensor.ts";
import { units } from "./science/units.ts";

export const CORE_TOOLS: readonly Tool[] = [
  // Checking
  parse,
  evaluate,
  verifyEqual,
  prove,
  checkSteps,
  checkText,
  domainCheck,
  compareNumeric,
  // Algebra
  simplify,
  expand,
  factor,
  solve,
  solveSystem,
  matrix,
  eigenvalues,
  // Calculus
  differentiate,
  integrate,
  limit,
  series,
  // Exact computation
  classify,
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
  orbit,
  // Numerical models
  simulate,
  ode,
  // Structures and pictures
  optimize,
  assign,
  stability,
  control,
  statistics,
  tensor,
  plot,
];

export const TOOLS: readonly Tool[] = [...CORE_TOOLS, ...SCIENCE_TOOLS];
