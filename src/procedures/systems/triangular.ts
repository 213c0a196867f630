// Wang's decomposition into triangular sets. Equations are split by their factors; one variable
// at a time is eliminated by pseudo-division, which is reversible where the divisor's leading
// coefficient is not zero; and where it is zero is a case of its own.
import { checkDeadline } from "../../base/deadline.ts";
import { minBy, partition, unique } from "../../base/lists.ts";
import { distinctFactors, Poly, pseudoRemainder } from "../../kernel/index.ts";
import type { SystemRing } from "./system.ts";

/** An equation to be solved for one unknown, in terms of those of later links and the free ones. */
export interface Link {
  readonly poly: Poly;
  readonly variable: number;
}

export interface Triangular {
  readonly chain: readonly Link[];
  /** Irreducible; the factors of the links' leading coefficients are among them. */
  readonly nonZero: readonly Poly[];
}

/** Where no polynomial of `assumed` is zero, the zeros of the system are those of the sets. */
export function triangularize(
  polys: readonly Poly[],
  nonZero: readonly Poly[],
  ring: SystemRing,
): { sets: Triangular[]; assumed: Poly[] } {
  const cases = new Decomposition(ring);
  const start = cases.excluding({ chain: [], nonZero: [] }, nonZero);
  if (start) cases.split(start, polys, []);
  return { sets: cases.sets, assumed: cases.assumed };
}

class Decomposition {
  readonly sets: Triangular[] = [];
  readonly assumed: Poly[] = [];
  readonly #ring: SystemRing;

  constructor(ring: SystemRing) {
    this.#ring = ring;
  }

  /** The factors that hold an unknown, and the others; undefined for what is zero everywhere. */
  #factorsOf(poly: Poly): [Poly[], Poly[]] | undefined {
    if (poly.isZero) return undefined;
    const parts = partition(
      distinctFactors(poly),
      (factor) => this.#ring.unknownsOf(factor).length > 0,
    );
    return parts[1].some((factor) => this.#ring.vanishes(factor)) ? undefined : parts;
  }

  /** The case where these are not zero either; undefined if there is no such case. */
  excluding(set: Triangular, polys: readonly Poly[]): Triangular | undefined {
    const nonZero = [...set.nonZero];
    for (const poly of polys) {
      const factors = this.#factorsOf(poly);
      if (!factors) return undefined;
      nonZero.push(...factors[0]);
    }
    return { ...set, nonZero: unique(nonZero) };
  }

  /** One case for each choice of a factor from every pending equation. */
  split(
    set: Triangular,
    pending: readonly Poly[],
    irreducible: readonly Poly[],
    variable?: number,
  ): void {
    checkDeadline();
    const [first, ...rest] = pending.toSorted((a, b) => a.terms.length - b.terms.length);
    if (!first) {
      this.#eliminate(set, unique(irreducible), variable);
      return;
    }
    const factors = this.#factorsOf(first);
    if (!factors) {
      this.split(set, rest, irreducible, variable);
      return;
    }
    this.assumed.push(...factors[1]);
    const open = factors[0].filter((factor) => !set.nonZero.some((other) => other.equals(factor)));
    for (const factor of open) this.split(set, rest, [...irreducible, factor], variable);
  }

  #eliminate(set: Triangular, polys: readonly Poly[], current: number | undefined): void {
    const link = this.#simplestLink(polys, current);
    if (!link) {
      this.sets.push(set);
      return;
    }
    const { poly, variable } = link;
    const others = polys.filter((other) => other !== poly);
    const leading = poly.coefficient(variable);

    const reduced = (other: Poly): Poly => pseudoRemainder(other, poly, variable);
    const isLast = !others.some((other) => other.has(variable));
    const regular = this.excluding(set, [
      leading,
      ...set.nonZero.filter((p) => p.has(variable)).map(reduced),
    ]);
    if (regular && isLast) this.split({ ...regular, chain: [...set.chain, link] }, [], others);
    else if (regular) this.split(regular, others.map(reduced), [poly], variable);

    if (leading.isConstant) return;
    const tail = poly.sub(leading.mul(Poly.variable(variable, poly.degree(variable))));
    this.split(set, [leading, tail], others, variable);
  }

  /** A variable is kept until only one equation has it. Ties go to the earliest unknown. */
  #simplestLink(polys: readonly Poly[], current: number | undefined): Link | undefined {
    const links = polys
      .flatMap((poly) => this.#ring.unknownsOf(poly).map((variable) => ({ poly, variable })))
      .sort((a, b) => a.variable - b.variable);
    const unfinished = links.filter(({ variable }) => variable === current);
    return minBy(unfinished.length > 0 ? unfinished : links, ({ poly, variable }) => {
      const leading = poly.coefficient(variable);
      return (
        3 * poly.degree(variable) +
        Number(!leading.isConstant) +
        Math.min(1, this.#ring.unknownsOf(leading).length)
      );
    });
  }
}
