// Systems with function atoms: reductions and the one-variable solver, in turn, until
// what is left is algebraic. The rows are only candidates until they are put back.

import { checkDeadline } from "../../base/deadline.ts";
import { ifDefined, ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { compareExpressions, decideIdenticallyZero } from "../equality/index.ts";
import { solveForFamilies } from "./families.ts";
import { solveLinear } from "./linear.ts";
import { byIsolating, byOwnEquations, type Stage } from "./one-variable.ts";
import { solveForPoints } from "./points.ts";
import {
  byAtoms,
  byFactors,
  bySubstitution,
  type Case,
  nonZero,
  type Reduction,
} from "./reductions.ts";
import { bindingsOf, distinctRows, type Tidier, tidied } from "./rows.ts";
import { holdsUnknown, type Row, type Solutions, type System } from "./system.ts";

export interface Candidates {
  readonly rows: readonly Row[];
  readonly provided: readonly Expr[];
  /** No solution is missing from the rows. */
  readonly complete: boolean;
  /** Of the steps that say so. */
  readonly lemmas: readonly Theorem[];
}

const STRATEGIES: readonly ((stage: Stage) => Reduction | undefined)[] = [
  byOwnEquations,
  (stage) => bySubstitution(stage, false),
  byFactors,
  byAtoms,
  (stage) => bySubstitution(stage, true),
  byIsolating,
];

const DEEPEST = 12;

/** By the methods that find every solution; undefined if the system is not algebraic. */
export function solveAlgebraically(system: System, tidy: Tidier): Solutions | undefined {
  const linear = solveLinear(system);
  const points = linear ? undefined : solveForPoints(system);
  const found = linear ?? points ?? solveForFamilies(system);
  if (!found || points) return found;

  const short = (values: Row): Row => values.map((value) => tidied(value, tidy, system.domain));
  return {
    ...found,
    rows: distinctRows(found.rows.map(short), system),
    providedNonZero: short(found.providedNonZero),
    providedZero: short(found.providedZero),
  };
}

export function solveBySubstitution(stage: Stage, depth = 0): Candidates | undefined {
  checkDeadline();
  const { unknowns } = stage;
  const [zero, fixed] = partition(stage.zero, (equation) => holdsUnknown(equation, unknowns));
  const open = fixed.filter((equation) => decideIdenticallyZero(equation) !== true);
  const plain = { provided: [], complete: true, lemmas: [] };
  const contradiction = open
    .filter(isConstant)
    .map((equation) => compareExpressions(equation, ZERO))
    .find(({ kind }) => kind === "different");
  if (contradiction?.kind === "different")
    return { ...plain, rows: [], lemmas: [contradiction.evidence] };
  if (open.length > 0 || depth > DEEPEST) return undefined;
  if (zero.length === 0) return { ...plain, rows: [unknowns.map(sym)] };

  const rest = { ...stage, zero };
  const exact = depth > 0 ? ifSupported(() => solveAlgebraically(rest, stage.tidy)) : undefined;
  if (exact?.providedZero.length === 0) {
    const provided = exact.providedNonZero.map(nonZero);
    return { ...plain, rows: exact.rows, provided };
  }

  let partial: Candidates | undefined;
  for (const strategy of STRATEGIES) {
    const found = ifSupported(() => follow(strategy(rest), rest, depth));
    if (found?.complete) return found;
    if (found?.rows.length) partial ??= found;
  }
  return partial;
}

function follow(step: Reduction | undefined, stage: Stage, depth: number): Candidates | undefined {
  if (!step) return undefined;
  const outcomes = step.cases.map((own) => solveCase(own, stage, depth + 1));
  const found = outcomes.filter((outcome) => outcome !== undefined);
  return {
    rows: found.flatMap(({ rows }) => rows),
    provided: [...step.provided, ...found.flatMap((own) => own.provided)],
    complete: outcomes.every((outcome) => outcome?.complete),
    lemmas: [...(step.lemma ? [step.lemma] : []), ...found.flatMap((own) => own.lemmas)],
  };
}

function solveCase({ zero, solved }: Case, stage: Stage, depth: number): Candidates | undefined {
  if (!solved) return solveBySubstitution({ ...stage, zero }, depth);
  const unknowns = stage.unknowns.filter((name) => name !== solved.name);
  const found = solveBySubstitution(
    { ...stage, zero, unknowns, taken: [...stage.taken, solved.value] },
    depth,
  );
  const place = stage.unknowns.indexOf(solved.name);
  return (
    found && {
      ...found,
      rows: found.rows.flatMap((row) => {
        const value = ifDefined(() => substitute(solved.value, bindingsOf(row, unknowns)));
        return value ? [row.toSpliced(place, 0, value)] : [];
      }),
    }
  );
}
