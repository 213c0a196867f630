// Partial derivatives of fractions, by the chain rule through their atoms.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul } from "../../expr/arithmetic.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { ONE, sym, ZERO } from "../../expr/tree.ts";
import type { Poly } from "../../kernel/index.ts";
import { differentiate, Fraction } from "../../kernel/index.ts";
import type { Field } from "../matrices/index.ts";

/** The coordinates on which each name that stands for an unknown function depends. */
export type Functions = ReadonlyMap<string, readonly string[]>;

export class Derivation {
  readonly #field: Field;
  readonly #coordinates: readonly string[];
  readonly #functions: Functions;
  readonly #taken: ReadonlySet<string>;
  /** Each function and derivative met so far. The second derivative of a by t is named a_tt. */
  readonly #jets = new Map<string, { readonly base: string; readonly by: readonly number[] }>();
  readonly #slopes = new Map<string, Fraction>();

  constructor(field: Field, coordinates: readonly string[], functions: Functions) {
    this.#field = field;
    this.#coordinates = coordinates;
    this.#functions = functions;
    this.#taken = new Set([...coordinates, ...freeVariables(...field.tower.ring.atoms)]);
    for (const base of functions.keys()) this.#jets.set(base, { base, by: [] });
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
    const tree = tower.ring.atom(atom);
    const slope = tower.convert(
      add(
        ...freeVariables(tree).map((name) =>
          mul(differentiate(tree, name), this.#ofName(name, index)),
        ),
      ),
    );
    this.#slopes.set(key, slope);
    return slope;
  }

  #ofName(name: string, index: number) {
    const coordinate = at(this.#coordinates, index);
    const jet = this.#jets.get(name);
    if (!jet || !this.#functions.get(jet.base)?.includes(coordinate))
      return name === coordinate ? ONE : ZERO;

    const by = [...jet.by, index].sort((a, b) => a - b);
    const names = by.map((k) => at(this.#coordinates, k));
    const derived = `${jet.base}_${names.join(names.every(({ length }) => length === 1) ? "" : "_")}`;
    const earlier = this.#jets.get(derived);
    if (
      this.#taken.has(derived) ||
      (earlier && `${earlier.base} ${earlier.by}` !== `${jet.base} ${by}`)
    ) {
      throw new InputError(
        `${derived} is needed as the name of a derivative of ${jet.base}; rename the other`,
      );
    }
    this.#jets.set(derived, { base: jet.base, by });
    return sym(derived);
  }
}
