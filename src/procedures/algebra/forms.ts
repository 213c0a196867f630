// Other forms of what has vectors or matrices in it: its entries, its normal form, its solution.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { reciprocal } from "../../expr/arithmetic.ts";
import { isNamed, isStatement, splitCoefficient } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { det, inverse, times } from "../../expr/matrices.ts";
import { isOperation } from "../../expr/operations.ts";
import { contains, dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, num, ONE, ZERO } from "../../expr/tree.ts";
import { realConditions, type Theorem, type Valueless } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { toText } from "../../syntax/print-text.ts";
import type { Setting } from "../equality/index.ts";
import { stillOpen } from "./entries.ts";
import { asTree, Singular } from "./grids.ts";
import { anyPart, hasArrays, invertedIn, isUnknown, nameOf } from "./names.ts";
import { NAMES_AN_ENTRY, namesAnEntry, problemOf, treesOf } from "./problem.ts";
import { Context } from "./proof.ts";
import { isNumber } from "./sizes.ts";
import { numberTree, treeOf } from "./trees.ts";
import { leadOf, lowestTerms, type Polynomial, scaled, sumOf, term } from "./words.ts";
import { Writer } from "./written.ts";

const { proved } = trust("algebra");

const EFFORT = { longestOverlap: 6 };

/** `to` is `from`, and is a number, a statement about numbers or a matrix of numbers. */
export interface WrittenOut {
  readonly kind: "written out";
  readonly from: Expr;
  readonly to: Expr;
  /** What the assumptions say of numbers. */
  readonly assume: readonly Expr[];
  /** For each unknown vector or matrix, the entries that it was given. */
  readonly entries: ReadonlyMap<string, readonly Expr[]>;
}

/** Wherever `from` has a value, `to` has the same, whatever the sizes are. */
export interface MatrixForm {
  readonly kind: "matrix form";
  readonly from: Expr;
  readonly to: Expr;
}

/** This value of the unknown, and no other, satisfies the equation. */
export interface MatrixSolution {
  readonly kind: "matrix solution";
  readonly of: Expr;
  readonly unknown: string;
  readonly value: Expr;
}

/** Undefined if a size is not known. */
export function writtenOut(from: Expr, setting: Setting = {}): Theorem<WrittenOut> | undefined {
  const problem = problemOf([from], setting);
  if (problem.sizes.open.length > 0) return undefined;
  if (namesAnEntry(problem)) throw new Unsupported(NAMES_AN_ENTRY);
  const conjugates = (part: Expr) =>
    isOperation(part, "adjoint", "norm") && contains(part, isUnknown);
  if (problem.isComplex && problem.domain === "real" && anyPart(treesOf(problem), conjugates))
    throw new Unsupported(
      "its unknown entries are complex, and variables are real here: write each as x + i*y",
    );

  const writer = new Writer(problem);
  const to = asTree(writer.entries(at(problem.sides, 0)));
  const assume = problem.assume.map((given) => writer.scalar(given));
  const entries = new Map(problem.unknowns.map((own) => [nameOf(own), writer.entries(own).flat()]));
  return proved(
    { kind: "written out", from, to, assume, entries },
    { over: problem.domain, method: "it is written out", provided: stillOpen(writer.needs) },
  );
}

/** That it has no value, if that is because it inverts a singular matrix. */
export function singularIn(of: Expr, setting: Setting = {}): Theorem<Valueless> | undefined {
  if (
    contains(
      of,
      ({ kind, sort }) => kind === "piecewise" || kind === "binder" || sort === "statement",
    )
  )
    return undefined;
  try {
    writtenOut(of, setting);
    return undefined;
  } catch (error) {
    if (!(error instanceof Singular)) throw error;
    return proved(
      { kind: "valueless", of, why: "undefined" },
      { over: "real", method: error.message },
    );
  }
}

function contextFor(tree: Expr, setting: Setting) {
  const problem = problemOf([tree], setting);
  if (namesAnEntry(problem)) throw new Unsupported(NAMES_AN_ENTRY);
  const context = new Context(problem, EFFORT);
  return { problem, context, side: at(problem.sides, 0), normaliser: context.normaliser };
}

export function matrixForm(from: Expr, setting: Setting = {}): Theorem<MatrixForm> {
  if (isStatement(from)) throw new Unsupported("it is a statement about matrices: give one side");
  const { problem, context, side, normaliser } = contextFor(from, setting);
  const { algebra } = normaliser;
  const before = normaliser.of(side);
  context.assume();
  const after = algebra.settled(ifSupported(() => normaliser.of(side)) ?? before);
  const to = isNumber(problem.sizes.of(side))
    ? numberTree(algebra, lowestTerms(after.get("") ?? ZERO))
    : treeOf(algebra, after);

  const shown = new Set(realConditions(to).map(({ key }) => key));
  const kept = new Set(invertedIn(to).map(toText));
  const needs = [
    ...invertedIn(from)
      .filter((own) => !kept.has(toText(own)))
      .map((own) => relate(det(own), "!=", ZERO)),
    ...algebra.needs.map((need) => numberTree(algebra, need)),
    ...realConditions(from).filter((need) => !shown.has(need.key) && !hasArrays(need)),
  ];
  const method = "the normal form of a polynomial in matrices that do not commute";
  return proved(
    { kind: "matrix form", from, to },
    { over: problem.domain, method, provided: needs },
  );
}

/** For M·X + C = 0, or X·M + C = 0, with a square M. */
export function solvedFor(of: Expr, unknown: string): Theorem<MatrixSolution> {
  const { problem, side, normaliser } = contextFor(of, {});
  const { algebra } = normaliser;
  const symbol = problem.unknowns.find((own) => isNamed(own, unknown));
  const unsolvable = new Unsupported(
    `only M*${unknown} = C and ${unknown}*M = C are solved for matrices of unknown size, with a square M`,
  );
  const isEquation = side.kind === "relation" && side.op === "=";
  if (!symbol || !isEquation || problem.symmetric.has(unknown)) throw unsolvable;

  const letter = at([...normaliser.of(symbol).keys()], 0);
  const zero = algebra.settled(normaliser.difference(side));
  const has = (part: Polynomial) => dependsOn(treeOf(algebra, part), unknown);
  const [own, others] = partition(zero, ([word, coefficient]) => has(term(word, coefficient)));
  const [shape, whole] = [problem.sizes.of(symbol), problem.sizes.of(side.args[0])];
  const isLeft = own.every(([word]) => word.endsWith(letter));
  const isRight = own.every(([word]) => word.startsWith(letter));
  const factor = sumOf(own.map(([word, c]) => term(isLeft ? word.slice(0, -1) : word.slice(1), c)));
  if (own.length === 0 || !(isLeft || isRight) || has(factor)) throw unsolvable;
  if (!shape[isLeft ? 0 : 1].fits(whole[isLeft ? 0 : 1])) throw unsolvable;

  const number = factor.size === 1 ? factor.get("") : undefined;
  const rest = scaled(MINUS_ONE, new Map(others));
  const scale = reciprocal(num(splitCoefficient(factor.get(leadOf(factor)) ?? ONE)[0]));
  const matrix = treeOf(algebra, scaled(scale, factor));
  const parts = [inverse(matrix), treeOf(algebra, scaled(scale, rest))];
  const value =
    number || rest.size === 0
      ? treeOf(algebra, scaled(reciprocal(number ?? ONE), rest))
      : times(isLeft ? parts : parts.reverse());
  const divisor = number ? numberTree(algebra, number) : det(matrix);
  const provided = freeVariables(divisor).length > 0 ? [relate(divisor, "!=", ZERO)] : [];
  return proved(
    { kind: "matrix solution", of, unknown, value },
    { over: "real", method: "both sides are multiplied by an inverse", provided },
  );
}
