// Tail probabilities and quantiles, from the kernel's enclosures.
import { Unsupported } from "../../base/errors.ts";
import { Rational } from "../../expr/rational.ts";
import { num } from "../../expr/tree.ts";
import { encloseReal, NO_VARIABLES } from "../../kernel/index.ts";
import { CALLABLES } from "../../syntax/vocabulary.ts";

export type Alternative = "two-sided" | "less" | "greater";

export interface Options {
  readonly confidence: number;
  readonly alternative: Alternative;
}

/** The last reaches below the least double. */
const PRECISIONS = [96, 320, 1200];

export const noVariation = () =>
  new Unsupported("the data do not vary, so the test has no statistic");

export function distribution(
  name: `${"t" | "f" | "chi2" | "norm"}.${"sf" | "ppf"}`,
  ...args: readonly number[]
): number {
  if (!args.every(Number.isFinite)) throw noVariation();
  const tree = CALLABLES.get(name)?.build(args.map((x) => num(Rational.fromDouble(x))));
  for (const bits of PRECISIONS) {
    const ball = tree && encloseReal(tree, NO_VARIABLES, bits).ball;
    if (ball?.isFinite && (ball.accuracy >= 45 || ball.top < -1075)) return ball.toNumber();
  }
  throw new Unsupported("the probability is out of reach at these degrees of freedom");
}

export function studentP(t: number, df: number, alternative: Alternative): number {
  if (alternative === "two-sided") return 2 * distribution("t.sf", Math.abs(t), df);
  return distribution("t.sf", alternative === "greater" ? t : -t, df);
}

/** The probability that an interval leaves beyond each end that it has. */
export function tailOf({ confidence, alternative }: Options): number {
  return (1 - confidence) / (alternative === "two-sided" ? 2 : 1);
}

/** A one-sided alternative leaves the other end out. */
export function sided([low, high]: readonly [number, number], alternative: Alternative) {
  if (alternative === "two-sided") return { interval: [low, high] };
  return alternative === "less" ? { upper_bound: high } : { lower_bound: low };
}
