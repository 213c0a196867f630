// A slip leaves a claim about the same things: a term is dropped, a sign or an order is wrong. A
// claim whose sides speak of different things, as S(t) = 1 - F(t) does, is a definition or a law,
// and an instance with arbitrary values says nothing against it.
import { at } from "../../base/lists.ts";
import { same } from "../../expr/inspect.ts";
import { isOperation } from "../../expr/operations.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";

/** These are also tried in their usual meaning, and have no other worth the doubt. */
const STANDARD = /^(?:sigma|Phi|delta)$/;

function nameOf(part: Expr): string | undefined {
  if (part.kind === "application" && part.head.written !== "operation") return part.head.name;
  return part.kind === "symbol" && !part.role ? part.name : undefined;
}

/** Each occurrence of an unknown function, sequence, matrix or random variable. */
function objectsIn(part: Expr): string[] {
  const name = (part.kind === "application" || part.sort !== "scalar") && nameOf(part);
  return [...(name ? [name] : []), ...part.args.flatMap(objectsIn)];
}

export function shareAnObject(left: Expr, right: Expr): boolean {
  const others = objectsIn(right);
  return objectsIn(left).some((name) => others.includes(name));
}

const namesIn = (side: Expr) => [
  ...objectsIn(side),
  ...freeVariables(side).filter((name) => name !== "I"),
];

/** Of a side that is just a name or a call, or a power of one. */
function loneName(side: Expr): string | undefined {
  return nameOf(side.kind === "pow" && side.args[1].kind === "number" ? side.args[0] : side);
}

/** A small letter against arithmetic is a variable, as in x against y + 1. */
function definedAs(side: Expr, other: Expr): string[] {
  const lone = loneName(side);
  const isIdentity = lone === "I" && other.sort !== "scalar";
  if (!lone || isIdentity || freeVariables(other).includes(lone)) return [];
  if (objectsIn(other).includes(lone)) return [];
  const isArithmetic = [side, other].flatMap(objectsIn).length === 0;
  return isArithmetic && /^[a-z]+(?:_?\d)?$/.test(lone) ? [] : [lone];
}

/** The objects of a side that is set equal to other things, or whose one object cannot cancel. */
function strangersIn(side: Expr, other: Expr): string[] {
  const [objects, own, others] = [objectsIn(side), namesIn(side), namesIn(other)];
  if (objects.some((name) => others.includes(name))) return [];
  const isNormalised = objects.length === 1 && same(other, ONE);
  return isNormalised || others.some((name) => !own.includes(name)) ? objects : [];
}

/** No identity makes the divergence, curl or Laplacian of one field zero, so that is a law. */
function fieldIn(side: Expr): string[] {
  const of = isOperation(side, "div", "curl", "laplacian") && nameOf(at(side.args, 0));
  return of && /^(?:[ABDEHJV]|[uv]|phi|psi|Phi)$/.test(of) ? [of] : [];
}

/** The names that a claim seems to define. `isGiven`: the call says something of this one. */
export function namesDefinedBy(
  left: Expr,
  right: Expr,
  isGiven: (name: string) => boolean,
): string[] {
  const sides = [left, right];
  const [field] = same(right, ZERO) ? fieldIn(left) : same(left, ZERO) ? fieldIn(right) : [];
  if (field) return isGiven(field) ? [] : [field];
  // Everything may have been moved to one side.
  if (sides.some((side) => /statement|set/.test(side.sort) || same(side, ZERO))) return [];
  const [first, second] = sides.map(loneName);
  const isWord = (name: string) => /^[A-Z]{2}/.test(name);
  if (first && second && isWord(first) === isWord(second)) return [];
  const eitherWay = (find: typeof definedAs) => [
    ...new Set([...find(left, right), ...find(right, left)]),
  ];
  const lone = eitherWay(definedAs);
  const names = lone.length > 0 ? lone : eitherWay(strangersIn);
  return names.some(isGiven) ? [] : names.filter((name) => !STANDARD.test(name));
}
