import { at } from "../base/lists.ts";
import { keepingRecent } from "../base/recent.ts";
import { gcdInt, splitSmallPrimes } from "./integers.ts";
import { Rational } from "./rational.ts";
import { type Expr, num, powNode } from "./tree.ts";

/** A positive rational base under a rational exponent. */
export type Surd = readonly [base: Rational, exponent: Rational];

interface Merged {
  readonly coefficient: Rational;
  readonly roots: readonly Expr[];
}

/** Past this, a root of several primes is clearer, and smaller, with each prime on its own. */
const LARGEST_MERGED_INDEX = 12n;

/**
 * Multiplies surds into a rational and roots of integers. Exponents are added prime by prime, whole
 * parts come out, and primes under the same root join again: sqrt(2)·sqrt(6) is 2·sqrt(3).
 */
export function multiplySurds(surds: readonly Surd[]): Merged {
  if (surds.length !== 1) return merged(surds);
  // Every product with a root in it comes here, mostly with the same root as before.
  const { 0: base, 1: exponent } = at(surds, 0);
  return mergedAlone({ key: num(base).key + num(exponent).key, surds });
}

const mergedAlone = keepingRecent(({ surds }: { key: string; surds: readonly Surd[] }) =>
  merged(surds),
);

function merged(surds: readonly Surd[]): Merged {
  const exponents = new Map<bigint, Rational>();
  const raise = (integer: bigint, exponent: Rational): void => {
    for (const [prime, count] of splitSmallPrimes(integer)) {
      const gained = exponent.mul(Rational.of(count));
      exponents.set(prime, exponents.get(prime)?.add(gained) ?? gained);
    }
  };
  for (const [base, exponent] of surds) {
    raise(base.num, exponent);
    raise(base.den, exponent.neg());
  }

  let coefficient = Rational.ONE;
  const groups = new Map<string, { index: bigint; powers: [bigint, bigint][] }>();
  for (const [prime, exponent] of exponents) {
    const whole = exponent.floor();
    coefficient = coefficient.mul(Rational.of(prime).pow(whole));
    if (exponent.isInteger) continue;

    const rest = exponent.sub(Rational.of(whole));
    const label = rest.den <= LARGEST_MERGED_INDEX ? `${rest.den}` : `${rest}`;
    const group = groups.get(label) ?? { index: rest.den, powers: [] };
    group.powers.push([prime, rest.num]);
    groups.set(label, group);
  }

  const roots = [...groups.values()].map(({ index, powers }) => {
    const shared = powers.reduce((divisor, [, count]) => gcdInt(divisor, count), 0n);
    const radicand = powers.reduce((all, [prime, count]) => all * prime ** (count / shared), 1n);
    return powNode(num(radicand), num(shared, index));
  });
  return { coefficient, roots };
}
