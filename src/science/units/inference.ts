// The dimensions that several statements force on their names. Any two terms of a sum agree, and such
// a pair with one open name settles that name.
import { at } from "../../base/lists.ts";
import { collect, freeVariables } from "../../expr/traverse.ts";
import { type Expr, ONE, relationNode } from "../../expr/tree.ts";
import { inferDimension, type Known } from "./analysis.ts";
import { DIMENSIONLESS } from "./dimension.ts";

const isSum = ({ kind }: Expr): boolean => kind === "add" || kind === "relation";

function termsIn(part: Expr): Expr[] {
  return isSum(part) ? part.args.flatMap(termsIn) : [part];
}

function cluesIn(part: Expr): Expr[] {
  if (part.kind === "call") return [part];
  if (part.kind === "pow") return [relationNode(part.args[1], "=", ONE)];
  const terms = isSum(part) ? termsIn(part) : [];
  return terms.flatMap((term, k) =>
    terms.slice(0, k).map((other) => relationNode(other, "=", term)),
  );
}

/** Earlier statements are heard first, and a name that nothing settles is a pure number. `analyse` checks. */
export function inferDimensions(
  statements: readonly Expr[],
  given: ReadonlyMap<string, Known>,
): Map<string, Known> {
  const known = new Map(given);
  const clues = statements.flatMap((statement) => collect(statement, () => true).flatMap(cluesIn));
  const openIn = (...trees: Expr[]) => freeVariables(...trees).filter((name) => !known.has(name));
  const settles = (clue: Expr): boolean => {
    const [name, other] = openIn(clue);
    const dimension = name && !other && inferDimension(clue, known, name);
    if (dimension) known.set(name, { dimension });
    return Boolean(dimension);
  };
  for (let open = openIn(...statements); open.length > 0; open = openIn(...statements)) {
    if (!clues.some(settles)) known.set(at(open, 0), { dimension: DIMENSIONLESS });
  }
  return known;
}
