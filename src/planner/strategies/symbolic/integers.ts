// Number theory.
import { goal, plan } from "../outcome.ts";
import { listOf } from "./frames.ts";
import type { Intent } from "./intent.ts";

const N = "number? {numbers+:TERM}";
const SEVERAL = `${N} (COMMA? and? ${N})* COMMA? and? ${N}`;

const REQUESTS = Object.entries({
  gcd: `ASK? (gcd|hcf|gcf, greatest|highest|largest common divisor|factor) of ${SEVERAL}`,
  lcm: `ASK? (lcm, least|lowest|smallest common multiple) of ${SEVERAL}`,
  count_divisors: `how many positive? divisor|factor do ${N} have, ASK number of positive? divisor|factor of ${N}`,
  totient: `ASK euler? totient function? of ${N}`,
  factorize: `ASK (prime factor, prime? factorisation) of ${N}, factor|factorise ${N} (into prime factor?)?,
    write|express|decompose ${N} (as product of, into) prime factor?`,
  is_prime: `is ${N} prime number?, DECIDE ${N} is prime number?, check|test primality of ${N}`,
});

const operations = REQUESTS.map(
  ([operation, asks]): Intent => ({
    asks,
    read({ numbers }) {
      const [value, ...others] = listOf(numbers);
      if (!/^[-+*^()!\d\s]+$/.test(numbers ?? "")) return undefined;
      const goals = (others.length > 0 ? others : [undefined]).map((other, k) =>
        goal(`step${k + 1}`, "am_number_theory", {
          operation,
          value: k === 0 ? value : `{{step${k}.result}}`,
          value_b: other,
        }),
      );
      const path = /factorize|is_prime/.test(operation) ? undefined : "result";
      return plan(`Apply ${operation} to ${value}`, goals, path);
    },
  }),
);

const modular: Intent = {
  asks: `ASK? (modular|multiplicative* {inverse:inverse} of)? {residue:TERM},
    ASK remainder (when {value:TERM} is divide by {divisor:TERM}, when|of {quotient:TERM})`,
  read({ inverse, residue, quotient, value: dividend, divisor }) {
    const written = residue ?? (quotient ?? `${dividend} / ${divisor}`).replace(" / ", " mod ");
    const [, value, exponent, modulus] = /^(\d+)(?:\^(\d+))? \(?mod (\d+)\)?$/.exec(written) ?? [];
    if (!value || (inverse && exponent)) return undefined;

    const args = inverse
      ? { operation: "mod_inverse" }
      : { operation: "mod_pow", value_b: exponent ?? "1" };
    const found = goal("residue", "am_number_theory", { ...args, value, modulus });
    return plan(`Work modulo ${modulus}`, [found], "result");
  },
};

export const INTEGERS = [...operations, modular];
