// Vectors in space.

export type Vector = readonly [x: number, y: number, z: number];

export const TURN = 2 * Math.PI;

export function dot([a, b, c]: Vector, [x, y, z]: Vector): number {
  return a * x + b * y + c * z;
}

export function cross([a, b, c]: Vector, [x, y, z]: Vector): Vector {
  return [b * z - c * y, c * x - a * z, a * y - b * x];
}

export function norm(v: Vector): number {
  return Math.sqrt(dot(v, v));
}

export function scaled(factor: number, [x, y, z]: Vector): Vector {
  return [factor * x, factor * y, factor * z];
}

export function unit(v: Vector): Vector {
  return scaled(1 / norm(v), v);
}

/** p·u + q·v. */
export function combination(p: number, u: Vector, q: number, v: Vector): Vector {
  return [p * u[0] + q * v[0], p * u[1] + q * v[1], p * u[2] + q * v[2]];
}

export function minus(u: Vector, v: Vector): Vector {
  return combination(1, u, -1, v);
}

/** How far `u` is from `v`, over the length of `v`. */
export function relativeDistance(u: Vector, v: Vector): number {
  return norm(minus(u, v)) / (norm(v) || 1);
}

export function aboutX(angle: number, [x, y, z]: Vector): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x, cos * y - sin * z, sin * y + cos * z];
}

export function aboutZ(angle: number, [x, y, z]: Vector): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * x - sin * y, sin * x + cos * y, z];
}

/** In [0, 2π). What would print as 2π is 0. */
export function wrapped(angle: number): number {
  const inTurn = angle - TURN * Math.floor(angle / TURN);
  return TURN - inTurn < 1e-11 ? 0 : inTurn;
}

/** In [−π, π]. */
export function centred(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}
