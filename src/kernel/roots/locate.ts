import { checkDeadline } from "../../base/deadline.ts";
import { at, range } from "../../base/lists.ts";
import { Ball } from "../ball/ball.ts";
import { ComplexBall } from "../ball/complex.ts";
import { Dyadic } from "../ball/dyadic.ts";
import type { ComplexRoot } from "./complex.ts";
import type { Disc } from "./gaussian.ts";

/** The square about a disc; a segment for a disc on the axis, which stands for a real root. */
export function ballOfDisc({ re, im, radius, bits }: Disc): ComplexBall {
  const around = (centre: bigint): Ball =>
    new Ball(Dyadic.of(centre - radius, -bits), Dyadic.of(centre + radius, -bits));
  return new ComplexBall(around(re), im === 0n ? Ball.ZERO : around(im));
}

/** Which of the roots a number is, given that it is one of them and can be enclosed ever more closely. */
export function locate(
  roots: readonly ComplexRoot[],
  enclosure: (bits: number) => ComplexBall,
): number {
  let candidates = range(roots.length);
  for (let bits = 48; ; bits *= 2) {
    checkDeadline();
    const { re, im } = enclosure(bits);
    candidates = candidates.filter((index) => {
      const root = at(roots, index);
      const own = ballOfDisc(bits === 48 ? root.home : root.enclose(bits));
      return own.re.overlaps(re) && own.im.overlaps(im);
    });
    if (candidates.length === 0) throw new Error("a number taken for a root is none");
    if (candidates.length === 1) return at(candidates, 0);
  }
}
