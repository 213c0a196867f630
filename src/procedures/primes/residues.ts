// Arithmetic modulo an odd number, as primality tests need it.
import { checkDeadline } from "../../base/deadline.ts";
import { modInt, powMod } from "../../expr/integers.ts";

/** n ≥ 1 as odd·2^twos. */
export function splitTwos(n: bigint): { odd: bigint; twos: number } {
  const twos = (n & -n).toString(2).length - 1;
  return { odd: n >> BigInt(twos), twos };
}

/** The Jacobi symbol (a/n), for odd n > 0. */
export function jacobi(a: bigint, n: bigint): number {
  let [top, bottom, sign] = [modInt(a, n), n, 1];
  while (top !== 0n) {
    for (; top % 2n === 0n; top /= 2n) {
      if (bottom % 8n === 3n || bottom % 8n === 5n) sign = -sign;
    }
    if (top % 4n === 3n && bottom % 4n === 3n) sign = -sign;
    [top, bottom] = [bottom % top, top];
  }
  return bottom === 1n ? sign : 0;
}

/** Miller and Rabin's test. A prime n passes it for every base that it does not divide. */
export function passesStrongTest(n: bigint, base: bigint): boolean {
  const { odd, twos } = splitTwos(n - 1n);
  let power = powMod(base, odd, n);
  if (power === 1n) return true;
  for (let step = 0; step < twos; step++) {
    if (power === n - 1n) return true;
    checkDeadline();
    power = (power * power) % n;
  }
  return false;
}

/** The pair [a, b] stands for a + b·√d. */
export type Quadratic = readonly [bigint, bigint];

/** (a + b·√d)^exponent modulo n, each part known up to a multiple of n. */
export function quadraticPower([a, b]: Quadratic, exponent: bigint, d: bigint, n: bigint) {
  let [x, y] = [1n, 0n];
  for (const bit of exponent.toString(2)) {
    checkDeadline();
    [x, y] = [(x * x + d * y * y) % n, (2n * x * y) % n];
    if (bit === "1") [x, y] = [(x * a + d * y * b) % n, (x * b + y * a) % n];
  }
  return [x, y] as Quadratic;
}
