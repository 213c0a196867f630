// Systems with function atoms: the kernel's reductions and the one-variable solver, in turn, until
// what is left is algebraic. The rows are only candidates until they are put back.
import { checkDeadline } from "../../base/deadline.ts";
import { ifDefined, ifSupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { substitute } from "../../expr/canonical.ts";
import { dependsOn, isConstant } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { isIdenticallyZero, testZero } from "../../procedures/equality/zero.ts";
import {
  byAtoms,
  byFactors,
  bySubstitution,
  type Case,
  nonZero,
} from "../../procedures/systems/reductions.ts";
import type { Row } from "../../procedures/systems/system.ts";
import { solveExactly } from "./exact.ts";
import { byIsolating, byOwnEquations } from "./one-variable.ts";
import { bindingsOf } from "./rows.ts";
import type { Stage, Step } from "./stage.ts";

export interface Candidates {
  readonly rows: readonly Row[];
  readonly provided: readonly Expr[];
  /** No solution is missing from the rows. */
  readonly complete: boolean;
  /** Of the steps that say so. */
  readonly evidence: readonly Evidence[];
}

const STRATEGIES: readonly ((stage: Stage) => Step | undefined)[] = [
  byOwnEquations,
  (stage) => bySubstitution(stage, false),
  byFactors,
  byAtoms,
  (stage) => bySubstitution(stage, true),
  byIsolating,
];

const DEEPEST = 12;

export function solveBySubstitution(stage: Stage, depth = 0): Candidates | undefined {
  checkDeadline();
  const { unknowns } = stage;
  const [zero, fixed] = partition(stage.zero, (equation) =>
    unknowns.some((name) => dependsOn(equation, name)),
  );
  const open = fixed.filter((equation) => isIdenticallyZero(equation) !== true);
  const plain = { provided: [], complete: true, evidence: [] };
  const contradiction = open
    .filter(isConstant)
    .map((equation) => testZero(equation))
    .find(({ kind }) => kind === "nonzero");
  if (contradiction?.kind === "nonzero")
    return { ...plain, rows: [], evidence: [contradiction.evidence] };
  if (open.length > 0 || depth > DEEPEST) return undefined;
  if (zero.length === 0) return { ...plain, rows: [unknowns.map(sym)] };

  const rest = { ...stage, zero };
  const exact = depth > 0 ? ifSupported(() => solveExactly(rest)) : undefined;
  if (exact?.providedZero.length === 0) {
    const provided = exact.providedNonZero.map(nonZero);
    return { rows: exact.rows, provided, complete: true, evidence: [exact.evidence] };
  }

  let partial: Candidates | undefined;
  for (const strategy of STRATEGIES) {
    const found = ifSupported(() => follow(strategy(rest), rest, depth));
    if (found?.complete) return found;
    if (found?.rows.length) partial ??= found;
  }
  return partial;
}

function follow(step: Step | undefined, stage: Stage, depth: number): Candidates | undefined {
  if (!step) return undefined;
  const outcomes = step.cases.map((own) => solveCase(own, stage, depth + 1));
  const found = outcomes.filter((outcome) => outcome !== undefined);
  return {
    rows: found.flatMap(({ rows }) => rows),
    provided: [...step.provided, ...found.flatMap((own) => own.provided)],
    complete: outcomes.every((outcome) => outcome?.complete),
    evidence: [...(step.evidence ? [step.evidence] : []), ...found.flatMap((own) => own.evidence)],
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
