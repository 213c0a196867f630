import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { FUNCTIONS, type FunctionName } from "../../expr/functions.ts";
import { isCall } from "../../expr/inspect.ts";
import { callNode } from "../../expr/tree.ts";
import { Fraction } from "../poly/fraction.ts";
import { Poly } from "../poly/poly.ts";
import { constantOf, type Tower } from "./tower.ts";

/** A call of which nothing is known but its symmetry. Equal arguments give the same atom. */
export function opaqueCall(tower: Tower, name: FunctionName, args: readonly Fraction[]): Fraction {
  const earlier = findCall(tower, name, args);
  if (earlier) return earlier;

  const { parity } = FUNCTIONS[name];
  const mirrored =
    parity || name === "erfc" ? findCall(tower, name, [at(args, 0).neg()]) : undefined;
  if (mirrored && name === "erfc") return constantOf(2).sub(mirrored);
  if (mirrored) return parity === "odd" ? mirrored.neg() : mirrored;

  const trees = args.map((arg) => tower.toExpr(arg));
  const tidied = args.every((arg) => tower.isAlgebraic(arg)) ? apply(name, ...trees) : undefined;
  if (tidied && !isCall(tidied, name) && !tidied.args.some((part) => isCall(part, name))) {
    return tower.convert(tidied);
  }

  const call = callNode(name, trees);
  const { knowledge } = tower;
  const real =
    args.every((arg) => tower.isReal(arg)) &&
    !!knowledge &&
    (knowledge.allReal || knowledge.isReal(call));
  return tower.atom(call, { real, role: { kind: "call", name, args } });
}

function findCall(
  tower: Tower,
  name: FunctionName,
  args: readonly Fraction[],
): Fraction | undefined {
  const index = tower.atoms.findIndex(
    ({ role }) =>
      role?.kind === "call" &&
      role.name === name &&
      role.args.length === args.length &&
      role.args.every((arg, k) => tower.areEqual(arg, at(args, k))),
  );
  return index < 0 ? undefined : Fraction.of(Poly.variable(index));
}
