// A transfer function in s, as one in z.
import { InputError } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, range } from "../../base/lists.ts";
import { cos } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, mulAll, pow, scale, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isZero } from "../../expr/inspect.ts";
import { polynomialOf } from "../../expr/shapes.ts";
import { type Expr, num, ONE, sym, TWO, ZERO } from "../../expr/tree.ts";
import { evenlySpaced, maxNorm } from "../../numeric/vectors.ts";
import type { Chart } from "../../plot/chart.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import { nearestRational, polynomialIn } from "../../procedures/stability/index.ts";
import { decimalOf } from "../decimal.ts";
import type { Illustrated } from "../illustrated.ts";
import { type Check, checkWithin, measured, relativeDifference } from "../report.ts";
import { stepResponse, valueAt } from "./response.ts";
import { spanOf } from "./step.ts";
import { realOf, simulation, sumText, type Transfer } from "./transfer.ts";

/** Numerator and denominator, equally long, in falling powers of z. */
type Sides<T> = readonly [above: readonly T[], below: readonly T[]];

const Z = sym("z");
const MOST_SAMPLES = 400;

/** Short periods cancel many digits, so these are kept far beyond a double's. */
const precise = (constant: Expr): Expr => num(nearestRational(constant));

/** A pole p goes to e^(pT), and the numerator makes the first samples of the step response match. */
function byHold(transfer: Transfer, period: Expr): Sides<Expr> {
  const { modes, formula } = stepResponse(transfer);
  const factors = modes.map(({ growth, frequency, count }) => {
    const radius = precise(exp(mul(growth, period)));
    const middle = mul(TWO, radius, precise(cos(mul(frequency, period))), Z);
    return pow(
      isZero(frequency) ? sub(Z, radius) : sub(add(pow(Z, 2), pow(radius, 2)), middle),
      count,
    );
  });
  const below = polynomialIn(mulAll(factors), "z").toReversed();
  const samples = below.map((_, k) => precise(substitute(formula, "t", scale(k, period))));
  const pulses = samples.map((sample, k) => sub(sample, samples[k - 1] ?? ZERO));
  const above = below.map((_, k) =>
    addAll(range(k + 1).map((j) => mul(at(below, j), at(pulses, k - j)))),
  );
  return [above, below];
}

function byTustin({ numerator, denominator }: Transfer, period: Expr): Sides<Expr> {
  const order = Math.max(numerator.length, denominator.length) - 1;
  const rise = mul(div(TWO, period), sub(Z, ONE));
  const mapped = (side: readonly Expr[]) => {
    const terms = side.map((value, k) =>
      mul(precise(value), pow(rise, k), pow(add(Z, ONE), order - k)),
    );
    const coefficients = polynomialIn(addAll(terms), "z");
    return range(order + 1).map((k) => coefficients[order - k] ?? ZERO);
  };
  const [above, below] = [mapped(numerator), mapped(denominator)];
  const lead = at(below, 0);
  if (isZero(lead)) throw new InputError("a pole at 2/period has no image; change the period");
  return [above.map((x) => div(x, lead)), below.map((x) => div(x, lead))];
}

function inDoubles(side: readonly Expr[]): number[] {
  const values = side.map(realOf);
  return values.map((x) => (Math.abs(x) < 1e-40 * maxNorm(values) ? 0 : roundToDigits(x, 15)));
}

/** The difference equation's response to a step. */
function samplesOf([above, below]: Sides<number>, count: number): number[] {
  const samples: number[] = [];
  for (const k of range(count)) {
    const terms = above.slice(0, k + 1).map((b, j) => b - at(below, j) * (samples[k - j] ?? 0));
    samples.push(terms.reduce((a, b) => a + b));
  }
  return samples;
}

function checkHold(transfer: Transfer, sides: Sides<number>, period: number): Check {
  const samples = samplesOf(sides, 2 * sides[1].length + 2);
  const simulate = simulation(transfer);
  const gap = maxNorm(samples.map((sample, k) => sample - simulate(k * period)));
  const size = Math.max(maxNorm(samples), Math.abs(simulate(period / Math.PI)));
  const what = "relative gap between the difference equation and a simulation in continuous time";
  return checkWithin("simulation", what, gap && gap / size, 1e-7);
}

function checkTustin(transfer: Transfer, [above, below]: Sides<number>, period: number): Check {
  const gaps = [-Math.E, Math.PI, Math.SQRT1_2 / 3].map((z) => {
    const s = decimalOf(((2 / period) * (z - 1)) / (z + 1));
    const value = (side: readonly number[]) => side.reduce((sum, x) => sum * z + x);
    const wanted = div(polynomialOf(transfer.numerator, s), polynomialOf(transfer.denominator, s));
    return relativeDifference(value(above) / value(below), realOf(wanted));
  });
  return checkWithin(
    "substitution",
    "relative gap from system at three values of z",
    maxNorm(gaps),
    1e-7,
  );
}

function textOf(side: readonly number[]): string {
  const power = (k: number) => (k > 1 ? `z^${k}` : "z".repeat(k));
  return sumText(side.map((x, k) => [x, power(side.length - 1 - k)]));
}

function chartOf(transfer: Transfer, sides: Sides<number>, period: number): Chart {
  const { terms } = stepResponse(transfer);
  const count = Math.min(MOST_SAMPLES, Math.ceil(spanOf(terms) / period) + 2);
  const x = evenlySpaced(0, count * period, 1000);
  const sampled = { x: range(count).map((k) => k * period), y: samplesOf(sides, count) };
  const series = [
    { x, y: x.map((t) => valueAt(terms, t)), label: "continuous" },
    { ...sampled, label: "discrete", style: "points" as const },
  ];
  return {
    title: "Step response",
    panels: [{ x: { label: "t (s)" }, y: { label: "output" }, series }],
  };
}

export function discretize(
  transfer: Transfer,
  period: number,
  method: "zoh" | "tustin",
  plot: boolean,
): Illustrated {
  const isHeld = method === "zoh";
  const [above, below] = (isHeld ? byHold : byTustin)(transfer, decimalOf(period));
  const sides = [inDoubles(above), inDoubles(below)] as const;
  const how = isHeld ? "a zero-order hold" : "Tustin's rule, without prewarping";
  const isProper = transfer.numerator.length <= transfer.denominator.length;
  return {
    report: {
      result: `(${textOf(sides[0])})/(${textOf(sides[1])})`,
      values: { numerator: measured(sides[0]), denominator: measured(sides[1]) },
      summary: `sampled every ${formatNumber(period, 6)} s by ${how}; the coefficients are in falling powers of z`,
      checks: [(isHeld ? checkHold : checkTustin)(transfer, sides, period)],
      evidence: tested(how),
      note: transfer.note,
    },
    chart: plot && isProper ? chartOf(transfer, sides, period) : undefined,
  };
}
