// Lambert's problem in the variables of Lancaster and Blanchard. The geometry reduces to λ, the orbit
// to x (an ellipse for |x| < 1), and the scaled time T(x) falls monotonically, or has one minimum if
// there are whole revolutions. So every root can be bracketed.
import { minimizeScalar } from "../../numeric/minimize.ts";
import { brentRoot } from "../../numeric/roots.ts";
import { stumpffS } from "./stumpff.ts";
import { combination, cross, minus, norm, scaled, TURN, unit, type Vector } from "./vector.ts";

export interface Arc {
  readonly v1: Vector;
  readonly v2: Vector;
}

export interface Route {
  /** Anticlockwise as seen from +z. In a plane through the z axis, the short way. */
  readonly prograde: boolean;
  readonly revolutions: number;
}

const EDGE = 1 - 1e-12;
const FASTEST = 1e12;

/** Lagrange's equation. */
function scaledTime(x: number, lambda: number, revolutions: number): number {
  const u = (1 - x) * (1 + x);
  if (u === 0) return (2 / 3) * (1 - lambda ** 3);

  const root = Math.sqrt(Math.abs(u));
  const alpha = 2 * (u > 0 ? Math.acos(x) : Math.acosh(x));
  const beta = 2 * (u > 0 ? Math.asin(lambda * root) : Math.asinh(lambda * root));
  const swept = (angle: number) => angle ** 3 * stumpffS(Math.sign(u) * angle ** 2);
  return (swept(alpha) - swept(beta) + TURN * revolutions) / (2 * root ** 3);
}

/** The smaller orbit first. */
function solveForX(time: number, lambda: number, revolutions: number): number[] {
  const excess = (x: number) => Math.log(scaledTime(x, lambda, revolutions) / time);

  let roots: (number | undefined)[];
  if (revolutions === 0) {
    let far = 2;
    while (far < FASTEST && excess(far) > 0) far *= 4;
    roots = [brentRoot(excess, -EDGE, far)];
  } else {
    const quickest = minimizeScalar(excess, -EDGE, EDGE).at;
    roots = [brentRoot(excess, -EDGE, quickest), brentRoot(excess, quickest, EDGE)];
  }
  return roots.filter((x) => x !== undefined).sort((a, b) => Math.abs(a) - Math.abs(b));
}

/** One arc, two when there are whole revolutions, or none if the time is too short for them. */
export function arcsBetween(
  mu: number,
  from: Vector,
  to: Vector,
  time: number,
  route: Route,
): Arc[] {
  const [r1, r2, chord] = [norm(from), norm(to), norm(minus(to, from))];
  const semiperimeter = (r1 + r2 + chord) / 2;
  const normal = unit(cross(from, to));
  const way = normal[2] >= 0 === route.prograde ? 1 : -1;
  const pole = scaled(way, normal);

  // The half-angle forms keep their digits near 0 and 180 degrees.
  const mean = Math.sqrt(r1 * r2);
  const lambda = (way * mean * norm(combination(1 / r1, from, 1 / r2, to))) / (2 * semiperimeter);
  const sigma = (mean * norm(combination(1 / r1, from, -1 / r2, to))) / chord;
  const rho = (r1 - r2) / chord;
  const gamma = Math.sqrt((mu * semiperimeter) / 2);

  const velocityAt = (r: Vector, radial: number, transverse: number) =>
    combination(radial / norm(r), unit(r), transverse / norm(r), cross(pole, unit(r)));

  const target = time * Math.sqrt((2 * mu) / semiperimeter ** 3);
  return solveForX(target, lambda, route.revolutions).map((x) => {
    const y = Math.sqrt(1 - lambda ** 2 * (1 - x * x));
    const [less, more] = [lambda * y - x, lambda * y + x];
    const momentum = gamma * sigma * (y + lambda * x);
    return {
      v1: velocityAt(from, gamma * (less - rho * more), momentum),
      v2: velocityAt(to, -gamma * (less + rho * more), momentum),
    };
  });
}
