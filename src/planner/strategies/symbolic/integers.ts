// Number theory.
import { goal, plan } from "../outcome.ts";
import type { Intent } from "./intent.ts";

const WHOLE = /^[-+*^()!\d ]+$/;

function asking(operation: string, cue: RegExp, words: string): Intent {
  const isBinary = operation === "gcd" || operation === "lcm";
  const path = /factorize|is_prime/.test(operation) ? undefined : "result";
  return {
    cue,
    decides: operation === "is_prime",
    words: `${words} number integer`,
    read(sheet) {
      sheet.take(cue);
      const list = isBinary ? `#${"(?: , #)?".repeat(6)} (?:, and|and|,) #` : "#";
      const [value, ...others] =
        sheet.take(list, (all) => all.every((one) => WHOLE.test(one))) ?? [];
      if (!value) return undefined;

      const goals = (isBinary ? others : [undefined]).map((other, k) =>
        goal(`step${k + 1}`, "am_number_theory", {
          operation,
          value: k === 0 ? value : `{{step${k}.result}}`,
          value_b: other,
        }),
      );
      return plan(`Apply ${operation} to ${value}`, goals, path);
    },
  };
}

const modular: Intent = {
  cue: /#/,
  words: "modular multiplicative",
  read(sheet) {
    const isInverse = sheet.take(/inverse/);
    const isRemainder = !isInverse && sheet.take(/remainder/);
    const shape = isRemainder
      ? /^(\d+)(?:\^(\d+))?(?: is)? \/ (\d+)$/
      : /^(\d+)(?:\^(\d+))? \(?mod (\d+)\)?$/;
    const divided = isRemainder && sheet.take(/# is divided by #/)?.join(" / ");
    const [, value, exponent, modulus] = shape.exec(divided || (sheet.piece(shape) ?? "")) ?? [];
    if (!value || (isInverse && exponent)) return undefined;

    const args = isInverse
      ? { operation: "mod_inverse" }
      : { operation: "mod_pow", value_b: exponent ?? "1" };
    return plan(
      `Work modulo ${modulus}`,
      [goal("residue", "am_number_theory", { ...args, value, modulus })],
      "result",
    );
  },
};

export const INTEGERS = [
  asking("gcd", /gcd|hcf|gcf|(?:greatest|highest|largest) common (?:divisor|factor)/, ""),
  asking("lcm", /lcm|(?:least|lowest|smallest) common multiple/, ""),
  asking("count_divisors", /(?:how many|number of)(?: positive)? (?:divisors|factors)/, ""),
  asking("totient", /totient/, "euler"),
  asking(
    "factorize",
    /prime factors?|factor(?:i[sz]e|i[sz]ation)?|(?:into|product of) primes/,
    "prime factor factorisation decomposition decompose into write product",
  ),
  asking("is_prime", /(?<=(?:⟧|⟧ is)(?: a)? )prime|primality/, "whether check test"),
  modular,
];
