import { gcdInt, lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";

export const MOST_ANGLE_STEPS = 130;

/**
 * exp(x/2) and exp(x/3) are both powers of exp(x/6), which is known only once both have been seen.
 * So a tree is converted again until these choices settle. Any choice is sound; an unsettled one
 * only hides a relation.
 */
export class Steps {
  /** Whether a choice changed since this was last cleared. */
  unsettled = false;
  readonly #steps = new Map<string, Rational>();
  readonly #shifts = new Map<string, bigint>();

  /** A step of which `multiple` is a whole multiple, of at most `most` steps. */
  stepFor(key: string, multiple: Rational, most: number): Rational {
    const size = multiple.abs();
    const known = this.#steps.get(key) ?? size;
    const step = Rational.of(gcdInt(known.num, size.num), lcmInt(known.den, size.den));
    if (size.div(step).num > most || known.div(step).num > most) return size;

    this.unsettled ||= !step.equals(known);
    this.#steps.set(key, step);
    return step;
  }

  /** The highest shift seen under this key, unless that is more than `most` away. */
  shiftFor(key: string, shift: bigint, most: bigint): bigint {
    const known = this.#shifts.get(key) ?? shift;
    if (known - shift > most || shift - known > most) return shift;
    if (shift < known) return known;

    this.unsettled ||= shift > known;
    this.#shifts.set(key, shift);
    return shift;
  }
}
