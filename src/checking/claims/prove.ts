// Decides a claim by the first prover that can, the cheapest first.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, ifSupported } from "../../base/errors.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Theorem } from "../../kernel/index.ts";
import {
  type Question as Comparison,
  judgeQuantified,
} from "../../procedures/comparisons/index.ts";
import { requireSomePoint } from "../../procedures/equality/index.ts";
import type { HasPoint, Question, Verdict } from "../../procedures/inequalities/index.ts";
import { byComparing, bySolving, plainly, somePoint } from "../../procedures/inequalities/index.ts";
import {
  AT_SIGHT,
  BRIEF,
  byCertificate,
  THOROUGH,
} from "../../solvers/inequalities/certificate.ts";
import { Explorer } from "../../solvers/inequalities/explore.ts";
import { overIntegers } from "../../solvers/integers/prove.ts";
import { finder } from "../../solvers/operators/resolve.ts";

export interface Finding {
  readonly verdict: Verdict;
  /** The proof in words. Without it, the verdict's method is shown. */
  readonly lines?: readonly string[] | undefined;
}

export interface Decision extends Finding {
  /** Points that the claim is about. */
  readonly points: readonly Theorem<HasPoint>[];
}

/** Undefined, or `Unsupported`, passes the claim on to the next. */
type Prover = (question: Question, explorer: Explorer) => Finding | undefined;

const bare = (verdict: Verdict | undefined): Finding | undefined => verdict && { verdict };

const within = (share: number, work: () => Finding | undefined) =>
  attempt(millisecondsLeft() * share, work);

function sidesOf(question: Question) {
  const { claim } = plainly(question);
  return claim.kind === "relation" ? claim.args : undefined;
}

function isOnLine(question: Question): boolean {
  const { claim, given } = plainly(question);
  return freeVariables(claim, ...given).length < 2;
}

function atSight(question: Question, explorer: Explorer): Finding | undefined {
  const { claim } = plainly(question);
  if (claim.kind !== "relation" || claim.op === "=") return undefined;
  const found = within(1 / 8, () => byCertificate(question, AT_SIGHT));
  // The descent is now only for a point, and for cases of equality.
  if (found && explorer.points.length === 0) explorer.amongSimplePoints();
  if (found && claim.op.length > 1) explorer.atMinima(2);
  return found;
}

const PROVERS: readonly Prover[] = [
  (question, explorer) => overIntegers(question, explorer, decideClaim),
  // A claim that is tight at a simple point is likely true, so its proof comes before the long hunts.
  (_, explorer) => bare(explorer.atFirstPoints()),
  (question, explorer) => (explorer.hasEquality ? undefined : atSight(question, explorer)),
  (_, explorer) => (explorer.hasEquality ? undefined : bare(explorer.amongSimplePoints())),
  (question) => bare(byComparing(question, finder(undefined, sidesOf(question)))),
  (_, explorer) => (explorer.hasEquality ? undefined : bare(explorer.atMinima())),
  (question) => within(1 / 2, () => byCertificate(question, BRIEF)),
  (_, explorer) => bare(explorer.amongSimplePoints() ?? explorer.atMinima()),
  (question) => (isOnLine(question) ? bare(bySolving(question)) : undefined),
  (question) => within(0.9, () => byCertificate(question, THOROUGH)),
  (question) => (isOnLine(question) ? undefined : bare(bySolving(question))),
];

/** A claim that holds may do so for want of any point: `points` is then empty. */
export function decideClaim(question: Question): Decision | undefined {
  const explorer = new Explorer(question);
  for (const prover of PROVERS) {
    const found = ifSupported(() => prover(question, explorer));
    if (found) return { ...found, points: explorer.points };
  }
  return undefined;
}

/** For am_verify_equal, with a quantified statement on one side and `true` or `false` on the other. */
export function againstTruth(question: Comparison) {
  return judgeQuantified(question, (claim, setting) => decideClaim({ ...setting, claim })?.verdict);
}

export function prove(question: Question) {
  requireSomePoint(question);
  const found = decideClaim(question);
  const { verdict, points = [] } = found ?? {};
  const hasPoint = verdict?.kind === "fails" || verdict?.claim.hasPoint || points.length > 0;
  const point = hasPoint ? [] : (ifSupported(() => somePoint(question)) ?? []);
  if (point === "none") {
    throw new InputError(
      "the claim is left with no point: nowhere do its assumptions hold and its parts have a value",
    );
  }
  const all = [points, point].flat();
  if (found && (hasPoint || all.length > 0)) return { proof: { ...found, points: all } };

  const note = found
    ? "No point breaks the claim, but none was found that meets its assumptions either."
    : "Neither a proof nor a counterexample was found.";
  return { status: "declined", holds: null, note } as const;
}
