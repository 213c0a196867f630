// The linear-quadratic regulator. The sign of the Hamiltonian matrix gives its stable subspace, and
// so the solution P of Riccati's equation. Solving again for what is left corrects P, and measures
// its error.
import {
  EigenvalueDecomposition,
  inverse,
  LuDecomposition,
  Matrix,
  QrDecomposition,
} from "ml-matrix";
import { checkDeadline } from "../../base/deadline.ts";
import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { range, sum } from "../../base/lists.ts";
import type { Expr } from "../../expr/tree.ts";
import { maxNorm } from "../../numeric/vectors.ts";
import { type Grid, readSquareMatrix } from "../../procedures/matrices/index.ts";
import type { Illustrated } from "../illustrated.ts";
import { checkWithin, measuredWithin } from "../report.ts";
import { poleChart } from "../stability/poles.ts";
import { describeGain, eigenvaluesOf, inDoubles, type Plant, requireNumbers } from "./plant.ts";

const MOST_ITERATIONS = 100;
const CORRECTIONS = 3;
/** A pole nearer the axis than this share of the largest cannot be told from one on it. */
const CLEARANCE = 1e-9;

function noRegulator(): never {
  throw new Unsupported(
    "no stabilising optimum was found: B must reach every mode of A that does not decay, and Q must weigh each one on the imaginary axis",
  );
}

function readWeight(name: "Q" | "R", rows: Grid<Expr>, size: number): Matrix {
  const entries = readSquareMatrix(name, rows);
  requireNumbers(name, entries.flat());
  if (entries.length !== size) throw new InputError(`${name} must be ${size} by ${size}`);
  const weight = inDoubles(entries);
  if (!weight.isSymmetric()) throw new InputError(`${name} must be symmetric`);
  const values = new EigenvalueDecomposition(weight).realEigenvalues;
  if (Math.min(...values) > 0) return weight;
  if (name === "Q" && Math.min(...values) >= -1e-14 * maxNorm(values)) return weight;
  throw new InputError(`${name} must be positive ${name === "Q" ? "semi" : ""}definite`);
}

function blocks(a: Matrix, b: Matrix, c: Matrix, d: Matrix): Matrix {
  const n = a.rows;
  return Matrix.zeros(2 * n, 2 * n)
    .setSubMatrix(a, 0, 0)
    .setSubMatrix(b, 0, n)
    .setSubMatrix(c, n, 0)
    .setSubMatrix(d, n, n);
}

/** Newton's iteration for a square root of the identity, scaled by the determinant. */
function signOf(matrix: Matrix): Matrix {
  let sign = matrix;
  for (let count = 0; count < MOST_ITERATIONS; count++) {
    checkDeadline();
    const factors = new LuDecomposition(sign);
    const logs = factors.upperTriangularMatrix.diag().map((x) => Math.log(Math.abs(x)));
    const size = Math.exp(sum(logs) / sign.rows);
    if (!(size > 0 && Number.isFinite(size))) break;
    const next = factors
      .solve(Matrix.eye(sign.rows))
      .mul(size / 2)
      .add(Matrix.div(sign, 2 * size));
    if (Matrix.sub(next, sign).norm() <= 1e-9 * next.norm()) return next;
    sign = next;
  }
  return noRegulator();
}

/** The P with AᵀP + PA − PGP + Q = 0 that makes A − GP stable. */
function riccati(a: Matrix, g: Matrix, q: Matrix): Matrix {
  const n = a.rows;
  const hamiltonian = blocks(a, Matrix.mul(g, -1), Matrix.mul(q, -1), a.transpose().mul(-1));
  const annihilator = signOf(hamiltonian).add(Matrix.eye(2 * n));
  const half = (from: number) => annihilator.subMatrix(0, 2 * n - 1, from, from + n - 1);
  const factors = new QrDecomposition(half(n));
  if (!factors.isFullRank()) noRegulator();
  const p = factors.solve(half(0).mul(-1));
  return Matrix.add(p, p.transpose()).div(2);
}

export function lqr(plant: Plant, Q: Grid<Expr>, R: Grid<Expr>, plot: boolean): Illustrated {
  const [a, b] = [inDoubles(plant.a), inDoubles(plant.b)];
  const [q, r] = [readWeight("Q", Q, a.rows), readWeight("R", R, b.columns)];
  const toGain = inverse(r).mmul(b.transpose());
  const g = b.mmul(toGain);
  const termsAt = (p: Matrix) => [a.transpose().mmul(p), p.mmul(a), p.mmul(g).mmul(p).mul(-1), q];
  const residualAt = (p: Matrix) => termsAt(p).reduce((x, y) => Matrix.add(x, y));
  const closedBy = (p: Matrix) => Matrix.sub(a, g.mmul(p));

  const p = riccati(a, g, q);
  const corrections = range(CORRECTIONS).map(() => {
    const correction = riccati(closedBy(p), g, residualAt(p));
    p.add(correction);
    return correction;
  });
  const poles = eigenvaluesOf(closedBy(p));
  const radius = maxNorm(poles.map(({ re, im }) => Math.hypot(re, im)));
  if (!poles.every(({ re }) => re < -CLEARANCE * radius)) noRegulator();

  const gain = toGain.mmul(p);
  const errorOf = (map: (x: Matrix) => Matrix) =>
    Math.max(1e-13 * map(p).norm(), ...corrections.slice(1).map((x) => 10 * map(x).norm()));
  const gainError = errorOf((x) => toGain.mmul(x));
  const residual = residualAt(p).norm();
  const size = maxNorm(termsAt(p).map((term) => term.norm()));
  return {
    report: {
      values: {
        gain: measuredWithin(gain.to2DArray(), "", gainError),
        riccati: measuredWithin(
          p.to2DArray(),
          "",
          errorOf((x) => x),
        ),
      },
      poles: poles.map(({ text }) => text),
      summary: describeGain(gain.to2DArray()),
      checks: [
        checkWithin(
          "riccati",
          "relative residual of Riccati's equation",
          residual && residual / size,
          1e-8,
        ),
        checkWithin(
          "refinement",
          "relative change of K on solving again",
          gainError && gainError / gain.norm(),
          1e-6,
        ),
      ],
      assumptions: [
        "continuous time; of the gains that stabilise, K minimises the integral of x'Qx + u'Ru",
      ],
      evidence: tested("the matrix sign function; every pole of A - B*K lies left of the axis"),
    },
    chart: plot ? poleChart(poles, false) : undefined,
  };
}
