// Values at which to fix one variable of several.
import { attempt, timeSlice } from "../../../base/deadline.ts";
import { Unsupported } from "../../../base/errors.ts";
import { unique } from "../../../base/lists.ts";
import { add } from "../../../expr/arithmetic.ts";
import { contains, freeVariables } from "../../../expr/traverse.ts";
import { type Expr, I, num, ONE, sym } from "../../../expr/tree.ts";
import {
  distinctFactors,
  type Poly,
  Ring,
  resultant,
  signTable,
  type Values,
} from "../../../kernel/index.ts";
import { Point } from "../point.ts";
import { allQuantities } from "../quantities.ts";
import { awkwardness } from "./witness.ts";

export interface Slices {
  readonly values: readonly Expr[];
  /** If the statements have any solution, they have one at one of these values. */
  readonly exhaustive: boolean;
}

const USUAL = [
  num(1),
  num(2),
  num(0),
  num(-1),
  num(3),
  num(1, 2),
  num(-2),
  num(10),
  num(-7),
  num(1, 10),
];
const PROJECTION_MILLISECONDS = 600;
const MOST_PROJECTED = 60;

/**
 * For two variables and polynomials, this is a cylindrical decomposition: between the zeros of the
 * leading coefficients, discriminants and resultants, the curves neither meet nor turn back.
 */
export function slicesOf(statements: readonly Expr[], variable: string, values: Values): Slices {
  if (values === "complex")
    return { values: [...USUAL.slice(0, 5), I, add(ONE, I)], exhaustive: false };

  const names = [variable, ...freeVariables(...statements).filter((name) => name !== variable)];
  const ring = new Ring(names.map(sym));
  const read = attempt(timeSlice(PROJECTION_MILLISECONDS), () => {
    const polys = statements.flatMap(allQuantities).flatMap((quantity) => {
      const { num: above, den: below } = ring.toFraction(quantity);
      return [above, below];
    });
    const plain = polys.filter((poly) => poly.variables.every((k) => k < names.length));
    const projected = names
      .slice(1)
      .reduceRight(
        (rest, _, k) => project(rest, k + 1),
        factorsOf(plain.filter(({ isZero }) => !isZero)),
      );
    return { cells: signTable(projected), isAll: plain.length === polys.length };
  });
  if (!read) return { values: USUAL, exhaustive: false };

  const places = read.cells
    .map((cell) => (cell.kind === "point" ? Point.algebraic(cell.at) : Point.rational(cell.sample)))
    .sort((a, b) => awkwardness(a) - awkwardness(b))
    .flatMap(({ value }) => value ?? []);
  const asksMembers = statements.some((statement) =>
    contains(statement, ({ kind }) => kind === "member"),
  );
  const exhaustive = read.isAll && names.length === 2 && !asksMembers;
  return {
    values: exhaustive ? places : unique([...USUAL.slice(0, 4), ...places, ...USUAL]),
    exhaustive,
  };
}

function factorsOf(polys: readonly Poly[]): Poly[] {
  if (polys.some(({ isZero }) => isZero)) throw new Unsupported("two curves share a part");
  return unique(polys.flatMap(distinctFactors));
}

function project(polys: readonly Poly[], variable: number): Poly[] {
  if (polys.length > MOST_PROJECTED) throw new Unsupported("too many polynomials to project");
  const moving = polys.filter((poly) => poly.has(variable));
  return factorsOf([
    ...polys.filter((poly) => !poly.has(variable)),
    ...moving.flatMap((poly, k) => [
      poly.coefficient(variable),
      ...(poly.degree(variable) > 1 ? [resultant(poly, poly.derivative(variable), variable)] : []),
      ...moving.slice(k + 1).map((other) => resultant(poly, other, variable)),
    ]),
  ]);
}
