// Systems with finitely many solutions. Each solution is a root of one polynomial; each of its
// coordinates is enclosed there, and so recognised among the values that the unknown takes.
import { ifSupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import {
  Ball,
  ballOfDisc,
  ComplexBall,
  type ComplexRoot,
  complexRoots,
  distinctFactors,
  locate,
  Poly,
  RealAlgebraic,
  toDense,
  upperRoots,
} from "../../kernel/index.ts";
import { treesOfRoots } from "../roots/index.ts";
import { AlgebraicRing, type Branch } from "./algebraic.ts";
import { type Representation, represent } from "./ideal/univariate-representation.ts";
import { withGradients } from "./real-zeros.ts";
import { type Row, type Solutions, type System, solved } from "./system.ts";

/** The root at an index, in the order of `rootof`, of an irreducible polynomial. */
interface Coordinate {
  readonly minimal: Poly;
  readonly index: number;
  readonly root: ComplexRoot;
}

/** Undefined unless the system is algebraic, without parameters, and has finitely many complex solutions. */
export function solveForPoints(system: System): Solutions | undefined {
  const { zero, nonZero, unknowns, domain } = system;
  const ring = new AlgebraicRing(unknowns, domain);
  const polys = ifSupported(() => zero.map((equation) => ring.read(equation).num));
  if (!polys) return undefined;
  const excluded = nonZero.flatMap((expr) => ifSupported(() => ring.read(expr).num) ?? []);

  // Rabinowitsch: what must not be zero has an inverse, which is one more variable.
  const factors = [...excluded, ...ring.denominators].flatMap((poly) =>
    poly.isZero ? poly : distinctFactors(poly),
  );
  const product = Poly.product(unique(factors));
  const count = ring.atoms.length;
  const inverse = product.isOne ? [] : [Poly.variable(count).mul(product).sub(Poly.ONE)];

  const isReal =
    domain === "real" && [...ring.branches.values()].every((branch) => typeof branch === "string");
  const own = isReal ? withGradients(polys, count) : polys;
  const representation = represent([...own, ...ring.relations, ...inverse], count + inverse.length);
  if (!representation) return undefined;

  const values = representation.eliminants.slice(0, count).map(rootsByFactor);
  const points = upperRoots(representation.poly)
    .filter((root) => root.isReal || !isReal)
    .flatMap((root) => (root.isReal ? root : [root.conjugate(), root]))
    .map((root) => values.map((among, k) => coordinateAt(representation, root, k, among)))
    .filter((point) => [...ring.branches].every(([k, branch]) => isOnBranch(at(point, k), branch)))
    .map((point) => point.slice(0, unknowns.length))
    .filter((point) => domain === "complex" || point.every(({ root }) => root.isReal));
  const method =
    "a Gröbner basis counts the solutions; each is isolated, and put back into the equations exactly";
  return solved({ rows: written(points, unknowns) }, method);
}

function written(points: readonly Coordinate[][], unknowns: readonly string[]): Row[] {
  const trees = new Map<Poly, Expr[]>();
  return points.map((point) =>
    point.map(({ minimal, index }, k) => {
      const all = trees.get(minimal) ?? treesOfRoots(minimal, at(unknowns, k));
      trees.set(minimal, all);
      return at(all, index);
    }),
  );
}

function rootsByFactor(poly: Poly): Coordinate[] {
  return distinctFactors(poly).flatMap((minimal) =>
    complexRoots(minimal).map((root, index) => ({ minimal, index, root })),
  );
}

function coordinateAt(
  { numerators, denominator }: Representation,
  root: ComplexRoot,
  variable: number,
  among: readonly Coordinate[],
): Coordinate {
  const index = locate(
    among.map((value) => value.root),
    (bits) => {
      const t = ballOfDisc(root.enclose(bits));
      return valueAt(at(numerators, variable), t, 2 * bits).div(
        valueAt(denominator, t, 2 * bits),
        2 * bits,
      );
    },
  );
  return at(among, index);
}

function valueAt(poly: Poly, point: ComplexBall, bits: number): ComplexBall {
  return toDense(poly).reduceRight(
    (value, coefficient) => value.mul(point, bits).add(Ball.of(coefficient), bits),
    ComplexBall.ZERO,
  );
}

function isOnBranch({ minimal, index, root }: Coordinate, branch: Branch): boolean {
  if (typeof branch !== "string") {
    return (
      locate(complexRoots(branch.poly), (bits) => ballOfDisc(root.enclose(bits))) === branch.index
    );
  }
  if (!root.isReal || branch === "real") return root.isReal;
  return at(RealAlgebraic.rootsOfIrreducible(minimal), index).signOf(Poly.variable(0)) >= 0;
}
