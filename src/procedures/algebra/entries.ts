// Two sides whose sizes are all known, compared entry by entry.
import { ifSupported, UndefinedValue } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { type Bindings, isConstant } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { conditionsOf, decideConstant, type Theorem, type Values } from "../../kernel/index.ts";
import type { Judge } from "../comparisons/index.ts";
import { unfold } from "../derivatives/index.ts";
import { hiddenConditions } from "../equality/index.ts";
import { mapGrid, widthOf } from "../matrices/index.ts";
import { withValues } from "../operators/index.ts";
import { asTree, type Entries, haveOneShape } from "./grids.ts";
import { asProof, conditionsAdded, type Fails, type Outcome, open } from "./outcome.ts";
import type { Problem } from "./problem.ts";
import { Writer } from "./written.ts";

const METHOD = "both sides are written out, and are equal entry by entry";

/** Throws `UndefinedValue` where an assumption fails or an entry has no value. */
export function compareEntries(problem: Problem, judge: Judge, values: Values): Outcome {
  const writer = new Writer(problem);
  const sideOf = (k: number): Entries =>
    mapGrid(writer.entries(at(problem.sides, k)), (entry) => worked(entry, values));
  const [a, b] = [sideOf(0), sideOf(1)];
  const assume = stillOpen([
    ...problem.assume.map((given) => writer.scalar(given)),
    ...writer.needs,
  ]);
  const fails = (point: Bindings, more: Partial<Fails> = {}): Fails => {
    const [left, right] = [a, b].map((side) => shownAt(side, point));
    return { kind: "fails", at: point, left, right, using: [], ...more };
  };
  if (!haveOneShape(a, b)) {
    const isList = (side: Entries) => side.length === 1 || widthOf(side) === 1;
    const isLying = isList(a) && isList(b) && a.flat().length === b.flat().length;
    if (isLying && problem.unknowns.length === 0)
      return open(
        "one side is a row and the other a column; [1, 2] is a column, and [[1, 2]] a row",
      );
    const [left, right] = [a, b].map((side) => `${side.length}×${widthOf(side)}`);
    return fails(new Map(), { note: `The left side is ${left} and the right is ${right}.` });
  }

  const proofs: Theorem[] = [];
  const needs = stillOpen(writer.needs);
  let doubt: Outcome | undefined;
  const others = b.flat();
  for (const [k, left] of a.flat().entries()) {
    const right = at(others, k);
    if (left.kind === "number" && same(left, right)) continue;
    const judgement = judge({ left, right, assume, domain: problem.domain });
    if (judgement.kind === "disagree") return fails(judgement.claim.at, { using: [judgement] });
    if (judgement.kind === "refuted") {
      const [row, column] = [Math.floor(k / widthOf(a)) + 1, (k % widthOf(a)) + 1];
      const place = widthOf(a) > 1 ? `entry (${row}, ${column})` : `component ${row}`;
      const note = others.length > 1 ? `The values shown are those of ${place}.` : undefined;
      return { ...judgement.claim, kind: "fails", note, using: [judgement] };
    }
    const proof = asProof(judgement);
    if (proof) proofs.push(proof);
    else doubt ??= judgement.kind === "undecided" ? judgement : open("an entry has no value");
    if (judgement.kind !== "agree" || problem.unknowns.length > 0) continue;
    const { sides, values } = judgement.claim;
    needs.push(
      ...hiddenConditions(sides.left, sides.right, assume, values),
      ...hiddenConditions(sides.right, sides.left, assume, values),
    );
  }
  needs.push(...conditionsAdded(proofs, assume));
  return doubt ?? { kind: "holds", method: METHOD, using: proofs, needs };
}

/** A number, if plain arithmetic makes it one. */
function worked(entry: Expr, values: Values): Expr {
  if (entry.args.length === 0 || !isConstant(entry)) return entry;
  const verdicts = conditionsOf(entry, values).map((need) => decideConstant(need, "complex"));
  if (verdicts.includes(false)) throw new UndefinedValue("an entry has no value");
  const tidy = verdicts.every(Boolean) ? canonical(entry) : entry;
  return tidy.kind === "number" ? tidy : entry;
}

/** Those that are not yet true or false. Throws `UndefinedValue` unless the others are true. */
export function stillOpen(statements: readonly Expr[]): Expr[] {
  const [settled, rest] = partition(statements.flatMap(conjunctsOf), isConstant);
  if (settled.every((statement) => decideConstant(statement, "complex"))) return rest;
  throw new UndefinedValue("an assumption does not hold");
}

function shownAt(side: Entries, point: Bindings): Expr | undefined {
  const there = (entry: Expr) =>
    canonical(unfold(point.size > 0 ? withValues(entry, point).claim.is : entry));
  return ifSupported(() => asTree(mapGrid(side, there)));
}
