// Problems about formulas: the intents, in the order in which they are tried.
import { ALGEBRA } from "./algebra.ts";
import { CALCULUS } from "./calculus.ts";
import { DERIVATIVES } from "./derivatives.ts";
import { field } from "./fields.ts";
import { INTEGERS } from "./integers.ts";
import { strategyOf } from "./intent.ts";
import { MATRICES } from "./matrices.ts";
import { ode } from "./odes.ts";
import { OPTIMISATION } from "./optimisation.ts";
import { stability } from "./stability.ts";
import { SUMMARIES } from "./summaries.ts";

export const bySymbols = strategyOf([
  stability,
  ...SUMMARIES,
  field,
  ode,
  ...MATRICES,
  ...INTEGERS,
  ...DERIVATIVES,
  ...CALCULUS,
  ...OPTIMISATION,
  ...ALGEBRA,
]);
