// What else a question about matrices may mean by custom. It is refuted only under every reading.
import { withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { mul, neg } from "../../expr/arithmetic.ts";
import { adjoint, commutator, times, transpose } from "../../expr/matrices.ts";
import { isOperation } from "../../expr/operations.ts";
import { collect, mapArgs } from "../../expr/traverse.ts";
import {
  callNode,
  type Expr,
  I,
  MINUS_ONE,
  matrixNode,
  ONE,
  relationNode,
  symbolOf,
  ZERO,
} from "../../expr/tree.ts";
import { gradient, isUnknownCall } from "../../expr/unknowns.ts";
import { withComponents } from "./components.ts";
import { anyPart, isField, isUnknown, listed, nameOf, unknownsIn } from "./names.ts";
import { asInnerProducts, hasPartialSums } from "./summands.ts";
import { AXES } from "./written.ts";

export interface Reading {
  /** The two sides, and then the assumptions. */
  readonly trees: readonly Expr[];
  readonly note?: string;
  /** Set where it may still not be all that is meant, so that a refutation shows nothing. */
  readonly isPartial?: boolean;
}

const UNIT_VECTORS = [
  /^(i|i_hat|x_hat|e_1|e_x)$/,
  /^(j|j_hat|y_hat|e_2|e_y)$/,
  /^(k|k_hat|z_hat|e_3|e_z)$/,
];
const PAULI = [
  [/^sigma(_hat)?_[x1](_hat)?$/, [ZERO, ONE, ONE, ZERO]],
  [/^sigma(_hat)?_[y2](_hat)?$/, [ZERO, neg(I), I, ZERO]],
  [/^sigma(_hat)?_[z3](_hat)?$/, [ONE, ZERO, ZERO, MINUS_ONE]],
] as const;

/** The plain one comes first. */
export function readingsOf(given: readonly Expr[]): Reading[] {
  const summed = hasPartialSums(given)
    ? undefined
    : changed(given, asInnerProducts, "Each sum is taken over all entries.");
  const plain = summed ?? withComponents(given);
  const { trees } = plain;
  const isSlope = (part: Expr, of: string) =>
    (isOperation(part, "grad") ||
      (isOperation(part, "gradient") && part.args[1]?.sort === "vector")) &&
    part.args[0]?.sort === of;
  const transposing = (of: string, note: string) =>
    changed(trees, (part) => (isSlope(part, of) ? transpose(part) : undefined), note);
  return [
    plain,
    transposing("vector", "The derivative of a vector is taken with a row for each variable."),
    transposing("scalar", "The gradient is taken as a row."),
    constants(trees),
    starred(trees),
    byItsVector(trees),
    canonicalPairs(trees),
  ].filter((reading) => reading !== undefined);
}

function changed(trees: readonly Expr[], change: (part: Expr) => Expr | undefined, note: string) {
  const visit = (part: Expr): Expr => {
    const node = mapArgs(part, visit);
    return change(node) ?? node;
  };
  const after = withinLimits(() => trees.map(visit));
  return after?.some(({ key }, k) => key !== at(trees, k).key) ? { trees: after, note } : undefined;
}

function constants(trees: readonly Expr[]): Reading | undefined {
  const meaningOf = (part: Expr): Expr | undefined => {
    const name = isUnknown(part) ? nameOf(part) : "";
    const axis = UNIT_VECTORS.findIndex((pattern) => pattern.test(name));
    if (axis >= 0 && part.sort === "vector")
      return matrixNode(
        AXES.map((_, k) => (k === axis ? ONE : ZERO)),
        1,
      );
    const pauli =
      part.sort === "vector" ? undefined : PAULI.find(([pattern]) => pattern.test(name));
    return pauli && matrixNode(pauli[1], 2);
  };
  const names = unknownsIn(trees).filter(meaningOf).map(nameOf);
  const meant = names.some((name) => name.startsWith("sigma"))
    ? "Pauli's matrices"
    : "the unit vectors along the axes";
  return changed(trees, meaningOf, `It holds with ${meant} for ${listed(names)}.`);
}

function starred(trees: readonly Expr[]): Reading | undefined {
  const symbols = trees.flatMap((tree) => collect(tree, ({ kind }) => kind === "symbol"));
  const meaningOf = (part: Expr): Expr | undefined => {
    const plain = symbols.find(
      (own) => `${nameOf(own)}_star` === nameOf(part) && own.sort === part.sort,
    );
    if (!plain || plain.sort === "vector") return undefined;
    return plain.sort === "scalar" ? callNode("conj", [plain]) : adjoint(plain);
  };
  const hasAdjoint = anyPart(trees, (part) => isOperation(part, "adjoint"));
  return hasAdjoint
    ? changed(trees, meaningOf, "A star is taken for the conjugate transpose.")
    : undefined;
}

/** A bare ∇ among matrices is by the one vector that is a variable. */
function byItsVector(trees: readonly Expr[]): Reading | undefined {
  const bodies = trees.flatMap((tree) => collect(tree, isField));
  const vectors = unknownsIn(bodies)
    .filter(({ sort }) => sort === "vector")
    .map(nameOf);
  if (vectors.length === 0 || !bodies.every((part) => isOperation(part, "grad"))) return undefined;
  const usual = ["w", "theta", "beta", "x"].find((name) => vectors.includes(name));
  const name = usual ?? at(vectors, 0);
  const meaningOf = (part: Expr): Expr | undefined => {
    if (isOperation(part, "grad")) return gradient(part.args[0], symbolOf(name, "vector"));
    const isOfSpace = isUnknownCall(part) && part.args.map(nameOf).join() === AXES.join();
    return isOfSpace && !part.head.orders ? symbolOf(part.head.name, part.sort) : undefined;
  };
  const isClear = usual !== undefined || vectors.length === 1;
  return isClear ? changed(trees, meaningOf, `The gradient is taken by ${name}.`) : undefined;
}

/** The commutation relations of quantum mechanics, where none is assumed. */
function canonicalPairs(trees: readonly Expr[]): Reading | undefined {
  const operators = unknownsIn(trees).filter(({ sort }) => sort === "operator");
  if (unknownsIn(trees.slice(2)).length > 0 || operators.length === 0) return undefined;
  const named = (name: string) => operators.find((own) => nameOf(own).replace("_hat", "") === name);
  const [hbar] = trees.flatMap((tree) => collect(tree, (part) => nameOf(part) === "hbar"));
  const unit = mul(I, hbar ?? ONE);
  const rule = (a?: Expr, b?: Expr, value?: Expr) =>
    a && b && value ? [relationNode(commutator(a, b), "=", value)] : [];

  const hasAdjoint = anyPart(trees, (part) => isOperation(part, "adjoint"));
  const lowering = hasAdjoint ? named("a") : undefined;
  const observables = hasAdjoint ? ["H", "x", "p"].flatMap((name) => named(name) ?? []) : [];
  const rules = [
    ...[["x", "p"], ["q", "p"], ...AXES.map((axis) => [axis, `p_${axis}`])].flatMap((pair) =>
      rule(named(at(pair, 0)), named(at(pair, 1)), unit),
    ),
    ...observables.map((own) => relationNode(adjoint(own), "=", own)),
    ...rule(lowering, lowering && adjoint(lowering), ONE),
    ...["L", "S", "J"].flatMap((stem) =>
      AXES.flatMap((_, k) => {
        const [a, b, c] = [0, 1, 2].map((step) => named(`${stem}_${at(AXES, (k + step) % 3)}`));
        return rule(a, b, c && times([unit, c]));
      }),
    ),
  ];
  const note = "It holds with the usual relations of quantum mechanics between these operators.";
  if (rules.length === 0 && !hbar) return undefined;
  return { trees: [...trees, ...rules], note, isPartial: true };
}
