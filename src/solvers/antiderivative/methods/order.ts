// The methods in the order in which they are tried: those that decide a whole class of integrands
// come before those that only change the question.
import type { Method } from "../search.ts";
import { asAlgebraicFunction } from "./algebraic.ts";
import { byCases } from "./cases.ts";
import { byExponential, byExponentialAndLogarithm } from "./exponential.ts";
import { byInverseFunction } from "./inverses.ts";
import { byMultiplyingOut, termByTerm } from "./linearity.ts";
import { byPartsOnLogarithm, byPartsOnPolynomial } from "./parts.ts";
import { asPolylogarithms } from "./polylogarithms.ts";
import { byAnyRoot, byEuler, byOnlyRoot, bySimplifyingRoots } from "./radicals.ts";
import { asRationalFunction } from "./rational.ts";
import {
  byCancelling,
  bySplittingLogarithms,
  byUndoingInverses,
  byWritingExponentials,
} from "./rewriting.ts";
import { byRischNorman } from "./risch-norman.ts";
import { byStepping } from "./steps.ts";
import {
  byDerivativeDivides,
  byMoebiusArgument,
  byPowerOfX,
  byShiftingHighPower,
} from "./substitution.ts";
import { byRaisingPolylogarithm, byTable } from "./table.ts";
import { byTrigonometry } from "./trigonometric.ts";
import { asWaves } from "./waves.ts";

const USUAL: readonly Method[] = [
  byTable,
  termByTerm,
  byUndoingInverses,
  byCases,
  byStepping,

  byDerivativeDivides,
  byShiftingHighPower,
  byPowerOfX,
  asRationalFunction,
  byTrigonometry,
  asWaves,
  byExponential,
  bySimplifyingRoots,
  byOnlyRoot,
  asAlgebraicFunction,
  byRaisingPolylogarithm,
  asPolylogarithms,

  byPartsOnLogarithm,
  byMultiplyingOut,
  byInverseFunction,
  byPartsOnPolynomial,
  byWritingExponentials,
  byMoebiusArgument,
];

/** These can take long to fail. */
const COSTLY: readonly Method[] = [
  byAnyRoot,
  byEuler,
  byRischNorman,
  byCancelling,
  bySplittingLogarithms,
  byExponentialAndLogarithm,
];

const onWholeIntegrand: Method = (f, search) =>
  search.isAtStart ? byRischNorman(f, search) : undefined;

/** How hard to search. It is counted, not timed, so that a busy machine finds the same. */
export interface Effort {
  /** The first keeps the dead ends of the second from using up the steps. */
  readonly rounds: readonly (readonly Method[])[];
  readonly steps: number;
}

const ROUNDS = [
  [...USUAL, onWholeIntegrand],
  [...USUAL, ...COSTLY],
];

export const EFFORTS = {
  glance: { rounds: [USUAL], steps: 16 },
  brief: { rounds: ROUNDS, steps: 60 },
  patient: { rounds: ROUNDS, steps: 1_500 },
} satisfies Record<string, Effort>;
