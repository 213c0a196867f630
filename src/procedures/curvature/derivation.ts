// Partial derivatives of fractions, by the chain rule through their atoms.
import { at } from "../../base/lists.ts";
import type { Poly } from "../../kernel/index.ts";
import { differentiate, Fraction } from "../../kernel/index.ts";
import type { Field } from "../matrices/index.ts";

export class Derivation {
  readonly #field: Field;
  readonly #coordinates: readonly string[];
  readonly #slopes = new Map<string, Fraction>();

  constructor(field: Field, coordinates: readonly string[]) {
    this.#field = field;
    this.#coordinates = coordinates;
  }

  /** By the coordinate at an index. */
  of({ num, den }: Fraction, index: number): Fraction {
    const [above, below] = [this.#ofPoly(num, index), this.#ofPoly(den, index)];
    const slope = below.isZero
      ? above
      : above.sub(Fraction.of(num).mul(below.div(Fraction.of(den))));
    return this.#field.div(slope, Fraction.of(den));
  }

  #ofPoly(poly: Poly, index: number): Fraction {
    return Fraction.sum(
      poly.variables.map((atom) => {
        const slope = this.#ofAtom(atom, index);
        return slope.isZero ? slope : Fraction.of(poly.derivative(atom)).mul(slope);
      }),
    );
  }

  #ofAtom(atom: number, index: number): Fraction {
    const key = `${atom} ${index}`;
    const known = this.#slopes.get(key);
    if (known) return known;

    const { tower } = this.#field;
    const slope = tower.convert(differentiate(tower.ring.atom(atom), at(this.#coordinates, index)));
    this.#slopes.set(key, slope);
    return slope;
  }
}
