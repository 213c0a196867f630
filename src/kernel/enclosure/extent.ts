// Three-valued logic for claims about all the members of some balls.
import type { Ball } from "../ball/ball.ts";

/** Where on the input something holds. `perhaps` claims nothing. */
export type Extent = "everywhere" | "perhaps" | "nowhere";

export function extent(everywhere: boolean, nowhere: boolean): Extent {
  if (everywhere) return "everywhere";
  return nowhere ? "nowhere" : "perhaps";
}

export function both(a: Extent, b: Extent): Extent {
  return a === "everywhere" || b === "nowhere" ? b : a;
}

export function either(a: Extent, b: Extent): Extent {
  return a === "nowhere" || b === "everywhere" ? b : a;
}

export function opposite(a: Extent): Extent {
  return extent(a === "nowhere", a === "everywhere");
}

export function less(a: Ball, b: Ball): Extent {
  return extent(a.isBelow(b), b.isAtMost(a));
}

export function atMost(a: Ball, b: Ball): Extent {
  return opposite(less(b, a));
}

export function unequal(a: Ball, b: Ball): Extent {
  return extent(!a.overlaps(b), a.isAtMost(b) && b.isAtMost(a));
}

export function nonZero(x: { readonly hasZero: boolean; readonly isZero: boolean }): Extent {
  return extent(!x.hasZero, x.isZero);
}

export function positive(x: Ball): Extent {
  return extent(x.isPositive, x.hi.sign <= 0);
}

export function whole(x: Ball): Extent {
  return extent(x.isInteger, !x.hasInteger);
}
