// Beside a vector a, the names a_x and a_y, or a_1 and a_2, are its components.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { isOperation } from "../../expr/operations.ts";
import { collect, mapArgs } from "../../expr/traverse.ts";
import { type Expr, matrixNode, sym } from "../../expr/tree.ts";
import { isUnknownCall, ordersOf, unknownCall } from "../../expr/unknowns.ts";
import { anyPart, isArray, isField, listed, nameOf, unknownsIn } from "./names.ts";
import type { Reading } from "./readings.ts";
import { AXES } from "./written.ts";

const SUFFIXES = [AXES, ["1", "2", "3"]];

/** The trees with such vectors written out. It takes two different suffixes to show that they are meant. */
export function withComponents(trees: readonly Expr[]): Reading {
  const isName = (part: Expr) => !isArray(part) && (part.kind === "symbol" || isUnknownCall(part));
  const names = new Set(trees.flatMap((tree) => collect(tree, isName)).map(nameOf));
  const vectors = unknownsIn(trees).filter(({ sort }) => sort === "vector");
  const isUsed = (suffix: string) => vectors.some((own) => names.has(`${nameOf(own)}_${suffix}`));
  const suffixes = SUFFIXES.find((own) => own.filter(isUsed).length > 1);
  if (!suffixes || ["0", "4"].some(isUsed)) return { trees };

  const isOfSpace = (part: Expr) => isField(part) || isOperation(part, "cross");
  const count = isUsed(at(suffixes, 2)) || anyPart(trees, isOfSpace) ? 3 : 2;
  const written = vectors.filter((own) =>
    suffixes.some((end) => names.has(`${nameOf(own)}_${end}`)),
  );
  /** With the arguments of the vector, by whichever of them the part is differentiated. */
  const component = (name: string, vector: Expr, part: Expr): Expr => {
    if (!isUnknownCall(vector)) return part.args.length === 0 ? sym(name) : part;
    const orders = isUnknownCall(part) ? ordersOf(part) : [];
    const places = part.args.map(({ key }) => vector.args.findIndex((arg) => arg.key === key));
    if (places.includes(-1))
      throw new Unsupported(`${name} is a component of a field with other arguments`);
    return unknownCall(
      name,
      vector.args,
      vector.args.map((_, k) => orders[places.indexOf(k)] ?? 0),
    );
  };
  const visit = (part: Expr): Expr => {
    for (const vector of written) {
      const own = range(count).map((k) => `${nameOf(vector)}_${at(suffixes, k)}`);
      if (isName(part) && own.includes(nameOf(part))) return component(nameOf(part), vector, part);
      if (part.sort === "vector" && nameOf(part) === nameOf(vector))
        return matrixNode(
          own.map((name) => component(name, vector, part)),
          1,
        );
    }
    return mapArgs(part, visit);
  };
  if (written.some((own) => own.kind !== "symbol" && !isUnknownCall(own))) return { trees };
  return {
    trees: trees.map(visit),
    note: `It holds with ${count} components for ${listed(written.map(nameOf))}.`,
  };
}
