// Whether a minimum that was found in doubles is global: the exact point beside it is guessed, and
// the value there is proved to be a lower bound.
import { at } from "../../base/lists.ts";
import { replaceVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode, ZERO } from "../../expr/tree.ts";
import { BRIEF, byCertificate } from "./certificate.ts";
import { Landscape } from "./landscape.ts";
import { candidatesNear } from "./points.ts";

const NEAR = 1e-9;
/** A point that takes more digits than this to write is no exact guess. */
const LONGEST_KEY = { fraction: 10, other: 40 };

export function isLeastNear(
  cost: Expr,
  constraints: readonly Expr[],
  found: ReadonlyMap<string, number>,
): boolean {
  const land = new Landscape(relationNode(cost, ">=", ZERO), constraints);
  const point = land.names.map((name) => found.get(name) ?? Number.NaN);
  if (!point.every(Number.isFinite)) return false;
  const size = Math.max(...point.map(Math.abs));
  for (const { doubles, exact } of candidatesNear(land, point)) {
    if (doubles.some((x, k) => Math.abs(x - at(point, k)) > NEAR * size)) continue;
    const place = exact();
    const isShort = ({ key, kind }: Expr): boolean =>
      key.length <= LONGEST_KEY[kind === "number" ? "fraction" : "other"];
    if (!place || ![...place.values()].every(isShort)) return false;
    const claim = relationNode(cost, ">=", replaceVariables(cost, place));
    return !!byCertificate({ claim, assume: constraints }, BRIEF);
  }
  return false;
}
