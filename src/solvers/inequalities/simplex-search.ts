// Nelder and Mead's search for a minimum, which needs no slopes and takes infinity for a wall.
import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";

type Vector = readonly number[];

export function descend(height: (x: Vector) => number, start: Vector, steps: number): Vector {
  const corner = (x: Vector) => ({ x, value: height(x) });
  const between = (a: Vector, b: Vector, t: number) =>
    corner(a.map((entry, k) => entry + t * (at(b, k) - entry)));
  let corners = range(start.length + 1).map((j) =>
    corner(start.map((entry, k) => entry + (k === j ? 0.4 : 0))),
  );
  for (let step = 0; ; step++) {
    checkDeadline();
    corners.sort((a, b) => a.value - b.value);
    const [best, worst, rest] = [at(corners, 0), at(corners, -1), corners.slice(0, -1)];
    if (step === steps || worst.value - best.value < 1e-16) return best.x;

    const centre = start.map(
      (_, k) => rest.reduce((sum, { x }) => sum + at(x, k), 0) / rest.length,
    );
    let next = between(centre, worst.x, -1);
    if (next.value < best.value) {
      const farther = between(centre, worst.x, -2);
      if (farther.value < next.value) next = farther;
    } else if (next.value >= at(rest, -1).value) next = between(centre, worst.x, 0.5);
    corners =
      next.value < worst.value ? [...rest, next] : corners.map(({ x }) => between(best.x, x, 0.5));
  }
}
