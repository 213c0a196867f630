// The self-initialising quadratic sieve, whose time depends only on the size of n. It gathers
// squares that are, modulo n, products of small primes. Some of these multiply to a square on both
// sides, x² ≡ y², and then gcd(x − y, n) is a proper divisor at least half of the time.
import { checkDeadline } from "../../base/deadline.ts";
import { at } from "../../base/lists.ts";
import { absInt, bitLength, powMod } from "../../expr/integers.ts";
import { type FactorBase, factorBase } from "./factor-base.ts";
import { properDivisor } from "./pollard.ts";
import { type SievePolynomial, sievePolynomials } from "./sieve-polynomials.ts";

/** root² ≡ cofactor²·(the product of the factors) modulo n. */
interface Relation {
  readonly root: bigint;
  readonly cofactor: bigint;
  /** With repeats: −1, 2 and primes of the base. */
  readonly factors: readonly number[];
}

/** The smallest primes cost the most to sieve with and tell the least. */
const UNSIEVED = 8;
/** One prime up to this many times the largest in the base may be left over. */
const LARGE_PRIME_FACTOR = 60;

/** For an odd composite of at least 60 bits that is no perfect power. */
export function quadraticSieve(n: bigint): bigint | undefined {
  const bits = bitLength(n);
  const base = factorBase(n, Math.max(90, Math.round(2 ** (2.9 + bits / 21.5))));
  const squares = new SquareFinder(base);
  for (const relation of relationsOf(base, bits < 110 ? 2 ** 13 : 2 ** 15)) {
    const subset = squares.add(relation);
    const divisor = subset && properDivisor(differenceOfRoots(subset, n), n);
    if (divisor) return divisor;
  }
  return undefined;
}

function* relationsOf(base: FactorBase, reach: number): Generator<Relation> {
  const largeBound = LARGE_PRIME_FACTOR * at(base.primes, -1);
  const valueBits = bitLength(base.target) / 2 + Math.log2(reach);
  const threshold = Math.round(valueBits - Math.log2(largeBound) - 9);
  const logarithms = Uint8Array.from(base.primes, (prime) => Math.round(Math.log2(prime)));
  const sieve = new Uint8Array(2 * reach);
  const byLargePrime = new Map<bigint, Relation>();

  for (const polynomial of sievePolynomials(base, reach)) {
    checkDeadline();
    sieve.fill(128 - threshold);
    addLogarithms(sieve, base.primes, logarithms, polynomial);

    for (const place of placesPastThreshold(sieve)) {
      const { rest, ...relation } = divideOut(base, polynomial, place, reach);
      const partner = byLargePrime.get(rest);
      if (rest === 1n) {
        yield relation;
      } else if (partner) {
        const factors = [...relation.factors, ...partner.factors];
        yield { root: relation.root * partner.root, cofactor: rest, factors };
      } else if (rest < largeBound) {
        byLargePrime.set(rest, relation);
      }
    }
  }
}

function addLogarithms(
  sieve: Uint8Array,
  primes: Int32Array,
  logarithms: Uint8Array,
  { first, second }: SievePolynomial,
): void {
  const { length } = sieve;
  for (let k = UNSIEVED; k < primes.length; k++) {
    const prime = primes[k] as number;
    const logarithm = logarithms[k] as number;
    for (let x = first[k] as number; x < length; x += prime) {
      sieve[x] = (sieve[x] as number) + logarithm;
    }
    for (let x = second[k] as number; x < length; x += prime) {
      sieve[x] = (sieve[x] as number) + logarithm;
    }
  }
}

/** Those whose byte has reached 128, looked for four at a time. */
function placesPastThreshold(sieve: Uint8Array): number[] {
  const words = new Int32Array(sieve.buffer);
  const places: number[] = [];
  for (let word = 0; word < words.length; word++) {
    if (((words[word] as number) & 0x80808080) === 0) continue;
    for (let x = 4 * word; x < 4 * word + 4; x++) if (at(sieve, x) >= 128) places.push(x);
  }
  return places;
}

function divideOut(base: FactorBase, polynomial: SievePolynomial, place: number, reach: number) {
  const { primes, target } = base;
  const { a, b, inLeading, first, second } = polynomial;
  const root = a * BigInt(place - reach) + b;
  const value = root * root - target;

  const factors = value < 0n ? [-1] : [];
  let rest = absInt(value);
  const remove = (prime: number): void => {
    for (const divisor = BigInt(prime); rest % divisor === 0n; rest /= divisor) factors.push(prime);
  };
  remove(2);
  for (const k of inLeading) remove(at(primes, k));
  for (let k = 0; k < primes.length; k++) {
    const residue = place % (primes[k] as number);
    if (residue === first[k] || residue === second[k]) remove(primes[k] as number);
  }
  return { root, cofactor: 1n, factors, rest };
}

/** Gaussian elimination on exponents modulo 2, one relation at a time, rare primes first. */
class SquareFinder {
  readonly #bitOf: ReadonlyMap<number, number>;
  readonly #relations: Relation[] = [];
  /** A row holds its odd exponents, and after them the relations that it combines. */
  readonly #rowWithPivot: (Int32Array | undefined)[];
  readonly #half: number;

  constructor({ primes }: FactorBase) {
    this.#bitOf = new Map([...primes.toReversed(), 2, -1].map((prime, bit) => [prime, bit]));
    this.#rowWithPivot = Array.from(this.#bitOf, () => undefined);
    this.#half = (this.#bitOf.size >> 5) + 1;
  }

  /** Gives relations whose product is a square, if this one completes such a set. */
  add(relation: Relation): Relation[] | undefined {
    const row = new Int32Array(2 * this.#half);
    const flip = (bit: number): void => {
      row[bit >> 5] = at(row, bit >> 5) ^ (1 << bit);
    };
    const has = (bit: number): boolean => (((row[bit >> 5] as number) >> bit) & 1) === 1;
    for (const factor of relation.factors) flip(this.#bitOf.get(factor) ?? 0);

    for (let bit = 0; bit < this.#rowWithPivot.length; bit++) {
      if (!has(bit)) continue;
      const pivot = this.#rowWithPivot[bit];
      if (!pivot) {
        flip(32 * this.#half + this.#relations.push(relation) - 1);
        this.#rowWithPivot[bit] = row;
        return undefined;
      }
      for (let k = bit >> 5; k < row.length; k++)
        row[k] = (row[k] as number) ^ (pivot[k] as number);
    }
    return [relation, ...this.#relations.filter((_, index) => has(32 * this.#half + index))];
  }
}

function differenceOfRoots(subset: readonly Relation[], n: bigint): bigint {
  const counts = new Map<number, number>();
  let [x, y] = [1n, 1n];
  for (const { root, cofactor, factors } of subset) {
    [x, y] = [(x * root) % n, (y * cofactor) % n];
    for (const factor of factors) counts.set(factor, (counts.get(factor) ?? 0) + 1);
  }
  for (const [factor, count] of counts) y = (y * powMod(BigInt(factor), BigInt(count / 2), n)) % n;
  return x - y;
}
