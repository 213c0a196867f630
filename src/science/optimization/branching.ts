// Branch and bound in exact arithmetic. With a good point to beat, its tree is the proof.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import {
  type BranchTree,
  branches,
  dotProduct,
  type Programme,
  type Vector,
} from "../../kernel/index.ts";
import { solveExactly } from "./pivoting.ts";

const DEEPEST = 200;

/** The best point, if any is feasible. Throws `Unsupported` if a relaxation is unbounded. */
export function branchAndBound(programme: Programme, toBeat: Vector | undefined) {
  let best = toBeat;
  const costOf = (point: Vector) => dotProduct(programme.cost, point);

  const explore = (node: Programme, tight: readonly number[], depth: number): BranchTree => {
    const solution = solveExactly(node, tight);
    if (solution.kind === "ray" || depth > DEEPEST)
      throw new Unsupported("the search for whole values does not end");
    const { multipliers } = solution;
    if (
      solution.kind === "infeasible" ||
      (best && costOf(solution.point).compare(costOf(best)) >= 0)
    ) {
      return { multipliers };
    }

    const variable = node.integers.find((k) => !at(solution.point, k).isInteger);
    if (variable === undefined) {
      best = solution.point;
      return { multipliers };
    }
    const floor = at(solution.point, variable).floor();
    const [below, above] = branches(node, variable, floor).map((branch) =>
      explore(branch, solution.tight, depth + 1),
    );
    return { variable, floor, below, above } as BranchTree;
  };

  const tree = explore(programme, [], 0);
  return { point: best, tree };
}
