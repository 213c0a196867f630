// A question about vectors and matrices, made ready: definitions are put in, and sizes are learnt.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import {
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, type SymbolExpr, sym } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import type { Setting } from "../equality/index.ts";
import { anyPart, hasArrays, isArray, isField, nameOf, symmetricIn, unknownsIn } from "./names.ts";
import { Size, Sizes } from "./sizes.ts";
import { AXES, type World } from "./written.ts";

export interface Problem extends World {
  /** One tree, or two that are compared. */
  readonly sides: readonly Expr[];
  /** Whether two sides can have the same shape. */
  readonly fits: boolean;
  readonly assume: readonly Expr[];
  /** Assumptions that have been put in, and so have no more to say. */
  readonly defined: readonly Expr[];
  readonly domain: Values;
  readonly unknowns: readonly Expr[];
}

/** The name that an equation gives a value, and the value. */
export function definitionIn(statement: Expr): readonly [SymbolExpr, Expr] | undefined {
  if (statement.kind !== "relation" || statement.op !== "=") return undefined;
  for (const [name, value] of [statement.args, statement.args.toReversed()]) {
    if (name?.kind !== "symbol" || !value || dependsOn(value, name.name)) continue;
    if (hasArrays(value) && isArray(name) === isArray(value)) return [name, value];
  }
  return undefined;
}

export function problemOf(trees: readonly Expr[], setting: Setting): Problem {
  let [lines, given] = [trees, (setting.assume ?? []).flatMap(conjunctsOf)];
  const symmetric = symmetricIn([...lines, ...given]);
  const definitions: Expr[] = [];
  for (let k = 0; k < given.length; k++) {
    const [name, value] = definitionIn(at(given, k)) ?? [];
    if (!name || !value || symmetric.has(name.name)) continue;
    // `A*x = b` says where to look, and b stays constant under a gradient by x.
    const varied = [name.name, ...(/^[bcd]$/.test(name.name) ? freeVariables(value) : [])];
    const variesIt = (part: Expr) =>
      isOperation(part, "gradient") && varied.some((own) => dependsOn(at(part.args, 1), own));
    if (anyPart([...lines, ...given], variesIt)) continue;
    const put = (tree: Expr) => replaceVariables(tree, new Map([[name.name, value]]));
    definitions.push(...given.splice(k--, 1));
    [lines, given] = [lines.map(put), given.map(put)];
  }

  const sizes = new Sizes();
  const read = (tree: Expr) => sizes.read(tree);
  const [assume, defined, ready] = [given.map(read), definitions.map(read), lines.map(read)];
  const sides = ready.map((side, k) => sizes.beside(side, ready[1 - k] ?? side));
  const fits = sides.every((side) => sizes.match(at(sides, 0), side));
  const all = [...sides, ...assume];
  // Space stays a plane where something has given it two components.
  sizes.space.join(new Size(3));
  const { fixed = 3 } = sizes.space.root;
  if (fixed > 3 || (fixed === 2 && anyPart(all, (part) => isField(part) && dependsOn(part, "z"))))
    throw new Unsupported(`vector calculus is in x, y and z, but a field has ${fixed} components`);

  const { domain = "real" } = setting;
  const unknowns = unknownsIn(all);
  if (anyPart(all, isSpherical))
    throw new Unsupported(
      "vector calculus is Cartesian here: write r and the angles in x, y and z",
    );
  const axis = anyPart(all, isField) && unknowns.map(nameOf).find((name) => AXES.includes(name));
  if (axis)
    throw new Unsupported(`${axis} is both a vector and a coordinate: write \\nabla_${axis}`);
  const isComplex =
    domain === "complex" ||
    all.some(hasImaginaryUnit) ||
    (unknowns.length > 0 && anyPart(all, (part) => isOperation(part, "adjoint")));
  return { sides, fits, assume, defined, domain, unknowns, sizes, symmetric, isComplex };
}

/** An operand with both the distance from the origin and an angle in it. */
function isSpherical(part: Expr): boolean {
  const isAngle = (own: Expr) => own.kind === "symbol" && ["theta", "phi"].includes(own.name);
  const isRadius = (own: Expr) =>
    nameOf(own) === "r" || (own.kind === "pow" && freeVariables(own).join() === AXES.join());
  return isField(part) && contains(part, isAngle) && contains(part, isRadius);
}

/** The name that would be meant for a size, as the n of tr(I) = n is. */
export function nameOfSize(problem: Problem): string | undefined {
  const trees = treesOf(problem);
  if (!anyPart(trees, (part) => isOperation(part, "trace", "det", "norm"))) return undefined;
  return ["n", "d", "N", "D", "m", "p", "k"].find((name) =>
    anyPart(trees, (part) => same(part, sym(name))),
  );
}

export function treesOf({ sides, assume }: Problem): Expr[] {
  return [...sides, ...assume];
}

/** A number or a variable such as `a_1` or `E_x`, which may be an entry of the vector whose name it has. */
export function namesAnEntry(problem: Problem): boolean {
  const stems = [...problem.unknowns, ...unknownsIn(problem.defined)].map(nameOf);
  const isEntry = (name: string) => stems.some((stem) => `${name}_`.startsWith(`${stem}_`));
  return anyPart(treesOf(problem), (part) => {
    if (part.kind === "binder") return isEntry(part.variable);
    if (isOperation(part)) return part.head.name === "entry" && problem.sizes.open.length > 0;
    return !isArray(part) && isEntry(nameOf(part));
  });
}

export const NAMES_AN_ENTRY = "a number is named like an entry of a vector: write the vector out";
