// The exact solutions of a system, as theorems about what the caller wrote.

import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { isRelation } from "../../expr/inspect.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, mulNode, sym } from "../../expr/tree.ts";
import { type Ball, Facts, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { decideIdenticallyZero, nonZeroConditions, zeroCondition } from "../equality/index.ts";
import { CASES, isAnalytic } from "../matrices/index.ts";
import { boundedMembers } from "./one-variable.ts";
import { differenceOf, type Problem } from "./problem.ts";
import { type Admitted, admit, checkEquations, integerFacts, openConditions } from "./put-back.ts";
import { distinctRows, integersIn, type Tidier, tidied } from "./rows.ts";
import { solveAlgebraically, solveBySubstitution } from "./substitution.ts";
import { holdsUnknown, type Row } from "./system.ts";

const { proved } = trust("systems");

/** Each row is a solution wherever its own conditions hold. The parameters are real. */
export interface SystemSolutions {
  readonly kind: "system solutions";
  readonly of: Problem;
  readonly rows: readonly Admitted[];
  /** Points with no closed form: each box holds exactly one solution. */
  readonly boxes: readonly (readonly Ball[])[];
  /** No solution is missing. */
  readonly complete: boolean;
}

/** Rows that solve the equations, where the parameters meet `provided`. */
interface Findings {
  readonly rows: readonly Row[];
  /** For each row, what else it needs. */
  readonly where?: readonly (readonly Expr[])[];
  readonly provided: readonly Expr[];
  readonly complete: boolean;
  readonly lemmas: readonly Theorem[];
  readonly method: string;
}

/** Undefined if the system is not algebraic. */
export function byElimination(
  problem: Problem,
  tidy: Tidier,
): Theorem<SystemSolutions> | undefined {
  const solutions = solveAlgebraically(problem, tidy);
  if (!solutions) return undefined;

  const { rows, method } = solutions;
  const members = rows.flatMap((row) => boundedMembers(row, problem));
  const isSame = members.length === rows.length && members.every((row, k) => row === rows[k]);
  const general = solutions.providedNonZero.flatMap(nonZeroConditions);
  const needed = openConditions(solutions.providedZero.map((expr) => zeroCondition(expr, "=")));
  const premises = { given: [...general, ...needed], values: "complex" } as const;
  const found =
    needed.length > 0 && new Facts(premises).isEmpty
      ? { rows: [], provided: general }
      : { rows: isSame ? rows : distinctRows(members, problem), provided: premises.given };
  return concluded({ ...found, complete: true, lemmas: [], method }, problem);
}

export function bySubstitution(
  problem: Problem,
  tidy: Tidier,
): Theorem<SystemSolutions> | undefined {
  const taken = [...problem.equations, ...problem.requirements, ...problem.unknowns.map(sym)];
  const found = solveBySubstitution({ ...problem, taken, tidy });
  if (!found) return undefined;

  const candidates = distinctRows(
    found.rows
      .flatMap((row) => boundedMembers(row, problem))
      .map((row) => row.map((value) => tidied(value, tidy, problem.domain))),
    problem,
  );
  const checks = candidates.map((row) => checkEquations(row, problem));

  // What a step took for granted of an integer must be true of every integer.
  const [onIntegers, provided] = partition(
    found.provided,
    (own) => integersIn([own], problem).length > 0,
  );
  const unshown = openConditions(onIntegers, { given: integerFacts(onIntegers, problem) });
  const findings = {
    rows: candidates.filter((_, k) => checks[k]?.holds),
    where: checks.flatMap((check) => (check?.holds ? [check.where] : [])),
    provided,
    complete: found.complete && checks.every(Boolean) && unshown.length === 0,
    lemmas: [...checks.flatMap((check) => check?.lemmas ?? []), ...found.lemmas],
    method: "substitution; each solution was put back into the equations",
  };
  return concluded(findings, problem);
}

/** Undefined if no solution is left and that is not known to be the truth. */
function concluded(findings: Findings, problem: Problem): Theorem<SystemSolutions> | undefined {
  const verdicts = findings.rows.map((row, k) => admit(row, problem, findings.where?.[k]));
  const rows = verdicts.filter((verdict) => typeof verdict !== "string");
  const complete = findings.complete && !verdicts.includes("undecided");
  if (!complete && rows.length === 0) return undefined;

  const varying = [...problem.unknowns, ...rows.flatMap(({ row }) => integersIn(row, problem))];
  const divisors = rows
    .flatMap(({ evident }) => evident)
    .filter((own) => isRelation(own, "!=") && !holdsUnknown(own, varying));
  const provided = openConditions([...findings.provided, ...divisors]);
  if (provided.some(isConstant)) throw new Unsupported("a constant could not be told from zero");
  if (areNeverAllMet(provided)) throw new Unsupported(CASES);
  return proved(
    { kind: "system solutions", of: problem, rows, boxes: [], complete },
    { over: "real", method: findings.method, provided, using: findings.lemmas },
  );
}

/** As max(a, 0) != 0 and min(a, 0) != 0 are, under which anything could be claimed. */
function areNeverAllMet(conditions: readonly Expr[]): boolean {
  const divisors = conditions.flatMap((own) => (isRelation(own, "!=") ? differenceOf(own) : []));
  return !divisors.every(isAnalytic) && decideIdenticallyZero(mulNode(divisors)) === true;
}
