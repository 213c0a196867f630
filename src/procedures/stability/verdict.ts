// The stability of a linear system, from its characteristic polynomial.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range, unique } from "../../base/lists.ts";
import { isZero } from "../../expr/inspect.ts";
import { and, or, relate } from "../../expr/logic.ts";
import { dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, TRUE, truth, ZERO } from "../../expr/tree.ts";
import {
  conditionsOf,
  decideConstant,
  entailmentBy,
  Fraction,
  mayBeComplex,
  type Theorem,
  type Values,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { nonZeroConditions } from "../equality/index.ts";
import {
  conditionsToConjugate,
  determinantOf,
  Field,
  type Grid,
  gridOf,
  type Matrix,
  nullspaceOf,
  reduceRows,
  scalarMatrix,
  times,
  transpose,
  Univariate,
} from "../matrices/index.ts";
import { countersBeside, realSolutions, statementOf } from "../solutions/index.ts";
import { countRoots, discToHalfPlane, type RootCount } from "./root-count.ts";

const { proved } = trust("stability");

export type Verdict = "stable" | "marginal" | "unstable";

export interface LinearSystem {
  /** Of the characteristic polynomial, from the constant up; the last is not zero. */
  readonly coefficients: readonly Expr[];
  /** Without one, a repeated root is taken to be defective, as it is in a differential equation. */
  readonly matrix?: Grid<Expr> | undefined;
  readonly discrete: boolean;
  /** The trees that it was read from, which must have values. */
  readonly given?: readonly Expr[];
  /** The polynomial's variable. */
  readonly name?: string;
  /** It stands for a nonlinear system, which it decides only if no pole is on the boundary. */
  readonly isApproximation?: boolean;
}

export interface Judged extends RootCount {
  readonly kind: "verdict";
  readonly of: LinearSystem;
  readonly verdict: Verdict;
}

/** It is stable at those real values of its parameters that meet the statement, and at no others. */
export interface StableRange {
  readonly kind: "stable range";
  readonly of: LinearSystem;
  readonly when: Expr;
  /** With one parameter, roughly where the range begins and ends. */
  readonly edges: readonly number[];
}

/** For constant coefficients. */
export function judge(system: LinearSystem): Theorem<Judged> {
  const { coefficients, matrix = [], discrete, isApproximation } = system;
  const [field, row] = Field.over([[coefficients]]);
  conditionsToConjugate(field);
  const count = countRoots(field, new Univariate(at(row, 0), field), discrete);
  const method = `an exact count of the roots about ${discrete ? "the unit circle (Jury)" : "the imaginary axis (Routh-Hurwitz)"}`;
  const conclude = (verdict: Verdict, nonZero: readonly Expr[] = []) => {
    const provided = needsOf(system, isApproximation ? "real" : "complex", nonZero);
    return proved(
      { kind: "verdict", of: system, ...count, verdict },
      { over: "real", method, provided },
    );
  };

  if (count.outside > 0) return conclude("unstable");
  if (count.boundary === 0) return conclude("stable");
  if (!count.isRepeatedOnBoundary) return conclude("marginal");
  if (matrix.length === 0) return conclude("unstable");

  // An eigenvalue is defective exactly when it is a repeated root of the minimal polynomial.
  const [wider, a] = Field.over([matrix]);
  conditionsToConjugate(wider);
  const { minimal, nonZero } = minimalPolynomial(wider, a);
  return countRoots(wider, minimal, discrete).isRepeatedOnBoundary
    ? conclude("unstable", nonZero)
    : conclude("marginal");
}

/** What the parameters must meet for the given trees to have values, and for these not to be zero. */
function needsOf(
  { given = [], name = "" }: LinearSystem,
  values: Values,
  nonZero: readonly Expr[],
): Expr[] {
  const needs = [
    ...given.flatMap((tree) => (isConstant(tree) ? [] : conditionsOf(tree, values))),
    ...nonZero.flatMap((tree) => (isConstant(tree) ? [] : nonZeroConditions(tree))),
  ].filter((need) => !isConstant(need) && !dependsOn(need, name));
  return unique(needs).filter((need) => !alwaysHolds(need));
}

const alwaysHolds = (condition: Expr): boolean => entailmentBy({ given: [] })(condition);

/** The first linear relation among I, A, A², ... */
function minimalPolynomial(field: Field, matrix: Matrix) {
  const powers = [scalarMatrix(matrix.length)];
  while (powers.length <= matrix.length) powers.push(times(field, at(powers, -1), matrix));
  const columns = transpose(powers.map((power) => power.flat()));
  const reduced = reduceRows(field, columns);
  return {
    minimal: new Univariate(at(nullspaceOf(field, columns, reduced), 0), field),
    nonZero: field.nonZero(reduced.minor, ...reduced.guards),
  };
}

export function stableRange(system: LinearSystem): Theorem<StableRange> {
  const { coefficients, discrete, isApproximation } = system;
  const parameters = freeVariables(...coefficients);
  const { positive, critical, nonZero } = hurwitzQuantities(system);
  const signed = (op: "<" | ">"): Expr[] =>
    unique(positive).map((quantity) => {
      const statement = relate(quantity, op, ZERO);
      const known = isConstant(quantity) ? decideConstant(statement) : undefined;
      return known === undefined ? statement : truth(known);
    });

  // A negative quantity means a pole beyond the boundary, whatever lies on it.
  const undecided =
    isApproximation && !alwaysHolds(or(...signed("<"))) ? [...critical, ...nonZero] : [];
  if (undecided.some(isZero)) {
    throw new Unsupported(
      "the linearisation is stable for no value of the parameters, but can have poles on the boundary and none beyond it, where the nonlinear terms decide; try a Lyapunov function",
    );
  }

  const isOwn = (need: Expr): boolean =>
    freeVariables(need).every((name) => parameters.includes(name));
  const inequalities = and(TRUE, ...signed(">"), ...needsOf(system, "real", nonZero).filter(isOwn));
  const variable = at(parameters, 0);
  const solved =
    parameters.length === 1 ? ifSupported(() => realSolutions(inequalities, variable)) : undefined;
  const parts = solved?.claim.parts;
  const when = parts?.every(({ repeat }) => !repeat)
    ? statementOf(parts, variable, countersBeside(inequalities))
    : inequalities;
  const edges = (parts ?? []).flatMap(({ from, to }) =>
    [from, to].flatMap((end) => end?.at.ball().toNumber() ?? []),
  );
  return proved(
    { kind: "stable range", of: system, when, edges },
    {
      over: "real",
      method: `the ${discrete ? "Jury" : "Routh-Hurwitz"} inequalities, solved exactly`,
      // Where the leading coefficient vanishes, the polynomial is another, of which nothing is said.
      provided: needsOf(system, "real", [at(coefficients, -1), ...undecided]),
      from: solved && [solved],
    },
  );
}

/**
 * Quantities that are all positive exactly when the system is stable, where none of `nonZero` is
 * zero. By Liénard and Chipart: the coefficients of the monic polynomial, and every other Hurwitz
 * minor. A pole on the boundary makes a `critical` one zero: the constant term or the last minor.
 */
function hurwitzQuantities({ coefficients, discrete }: LinearSystem) {
  if (coefficients.some(mayBeComplex)) {
    throw new Unsupported("a stable range is found only for real coefficients");
  }
  const [field, row] = Field.over([[coefficients]]);
  const poly = new Univariate(discrete ? discToHalfPlane(at(row, 0)) : at(row, 0), field);
  const { degree } = poly;
  if (degree < coefficients.length - 1) return { positive: [ZERO], critical: [ZERO], nonZero: [] };

  const falling = poly.monic().coefficients.toReversed();
  const minors = range(degree)
    .filter((order) => order > 0 && (degree - order) % 2 === 1)
    .map((order) =>
      determinantOf(gridOf(order, order, (i, j) => falling[2 * j - i + 1] ?? Fraction.ZERO)),
    );
  const treeOf = (value: Fraction): Expr =>
    ifSupported(() => field.isZero(value)) ? ZERO : field.toExpr(field.tidy(value));
  return {
    positive: [...falling.slice(1), ...minors].map(treeOf),
    critical: [at(falling, -1), ...minors.slice(-1)].map(treeOf),
    nonZero: field.nonZero(poly.leading.num),
  };
}
