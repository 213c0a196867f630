// Certificates for: minimise cost·x, subject to row·x ≥ bound for every row, with x free. By weak
// duality, multipliers y ≥ 0 with Σ y·row = cost show that no feasible x costs less than Σ y·bound.
import { at } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import { proved } from "../mint.ts";
import type { Theorem } from "../theorem.ts";

export type Vector = readonly Rational[];

export interface Row {
  readonly coefficients: Vector;
  readonly bound: Rational;
}

export interface Programme {
  readonly cost: Vector;
  readonly rows: readonly Row[];
  /** The indices of the variables that must be whole. */
  readonly integers: readonly number[];
}

/** A leaf's multipliers are for the programme's rows and then those of the splits above it. */
export type BranchTree =
  | { readonly multipliers: Vector }
  | {
      readonly variable: number;
      readonly floor: bigint;
      readonly below: BranchTree;
      readonly above: BranchTree;
    };

/** The point is optimal; or, with no point, none is feasible. */
export interface Least {
  readonly kind: "least";
  readonly of: Programme;
  readonly point: Vector | undefined;
  /** One for each row, if the proof needed no branching. */
  readonly multipliers: Vector | undefined;
}

/** Some point is feasible, and from every such point the cost falls without bound. */
export interface Unbounded {
  readonly kind: "unbounded";
  readonly of: Programme;
}

export function dotProduct(a: Vector, b: Vector): Rational {
  return a.reduce(
    (sum, entry, k) => (entry.isZero ? sum : sum.add(entry.mul(at(b, k)))),
    Rational.ZERO,
  );
}

/** The two programmes with x ≤ floor and with x ≥ floor + 1. */
export function branches(
  programme: Programme,
  variable: number,
  floor: bigint,
): [Programme, Programme] {
  const withRow = (slope: Rational, bound: bigint): Programme => {
    const coefficients = programme.cost.map((_, k) => (k === variable ? slope : Rational.ZERO));
    return { ...programme, rows: [...programme.rows, { coefficients, bound: Rational.of(bound) }] };
  };
  return [withRow(Rational.MINUS_ONE, -floor), withRow(Rational.ONE, floor + 1n)];
}

export function isFeasible({ rows, integers }: Programme, point: Vector): boolean {
  return (
    integers.every((variable) => at(point, variable).isInteger) &&
    rows.every(({ coefficients, bound }) => dotProduct(coefficients, point).compare(bound) >= 0)
  );
}

export function checkOptimum(
  programme: Programme,
  point: Vector | undefined,
  tree: BranchTree,
): Theorem<Least> | undefined {
  if (point && !isFeasible(programme, point)) return undefined;
  if (!rulesOutBetter(programme, point && dotProduct(programme.cost, point), tree))
    return undefined;
  const multipliers = "multipliers" in tree ? tree.multipliers : undefined;
  const certificate = multipliers ? "its dual multipliers" : "the dual multipliers of every branch";
  const method = `${certificate} were checked in exact arithmetic`;
  return proved({ kind: "least", of: programme, point, multipliers }, { over: "real", method });
}

function rulesOutBetter(
  programme: Programme,
  best: Rational | undefined,
  tree: BranchTree,
): boolean {
  if (!("multipliers" in tree)) {
    const [below, above] = branches(programme, tree.variable, tree.floor);
    return (
      programme.integers.includes(tree.variable) &&
      rulesOutBetter(below, best, tree.below) &&
      rulesOutBetter(above, best, tree.above)
    );
  }
  const { cost, rows } = programme;
  const { multipliers } = tree;
  if (multipliers.length !== rows.length || multipliers.some(({ sign }) => sign < 0)) return false;

  const combined = cost.map((_, k) =>
    dotProduct(
      multipliers,
      rows.map(({ coefficients }) => at(coefficients, k)),
    ),
  );
  const bound = dotProduct(
    multipliers,
    rows.map((row) => row.bound),
  );
  if (bound.sign > 0 && combined.every(({ isZero }) => isZero)) return true;
  return (
    !!best && bound.compare(best) >= 0 && combined.every((entry, k) => entry.equals(at(cost, k)))
  );
}

/** A feasible point, and a ray from it along which the cost falls. A multiple of the ray is whole. */
export function checkUnbounded(
  programme: Programme,
  point: Vector,
  ray: Vector,
): Theorem<Unbounded> | undefined {
  const staysFeasible = programme.rows.every(
    ({ coefficients }) => dotProduct(coefficients, ray).sign >= 0,
  );
  const holds =
    isFeasible(programme, point) && staysFeasible && dotProduct(programme.cost, ray).sign < 0;
  const method = "a feasible point and an improving ray were checked in exact arithmetic";
  return holds ? proved({ kind: "unbounded", of: programme }, { over: "real", method }) : undefined;
}
