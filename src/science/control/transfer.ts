// A transfer function with real numbers for coefficients, and its simulation in state space.
import { Matrix } from "ml-matrix";
import { InputError, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { div } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import { polynomialOf } from "../../expr/shapes.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import { matrixExponential } from "../../numeric/matrix-exponential.ts";
import { formatNumber } from "../../present/numbers.ts";
import { readEntry } from "../../procedures/matrices/index.ts";
import { loopIn, nearestRational, polynomialIn } from "../../procedures/stability/index.ts";
import { toText } from "../../syntax/print-text.ts";

/** In lowest terms, with coefficients from the constant up. */
export interface Transfer {
  readonly numerator: readonly Expr[];
  readonly denominator: readonly Expr[];
  readonly note: string | undefined;
}

const HIGHEST_ORDER = 16;

export const realOf = (constant: Expr): number => nearestRational(constant).toNumber();

/** Decimal multiples of formulas, added up. An empty formula stands for 1. */
export function sumText(terms: readonly (readonly [number, string])[]): string {
  const texts = terms.flatMap(([multiple, formula]) => {
    const figure = formatNumber(Math.abs(multiple), 15);
    const product = [figure === "1" && formula ? "" : figure, formula].filter(Boolean).join("*");
    return multiple === 0 ? [] : `${multiple < 0 ? "-" : "+"} ${product}`;
  });
  return texts.join(" ").replace(/^\+ /, "").replace(/^- /, "-") || "0";
}

export function readTransfer(system: Expr): Transfer {
  readEntry("system", system);
  const others = freeVariables(system).filter((name) => name !== "s");
  if (others.length > 0)
    throw new InputError(`system must be a function of s alone, with no ${others.join(", ")}`);

  const { cancelled, delay, ...sides } = loopIn(system, "s");
  if (!isZero(delay))
    throw new Unsupported("leave out the delay exp(-T*s): it only shifts the response by T");
  if (sides.numerator.length === 0) throw new InputError("system is 0");
  const reduced = (side: readonly Expr[]) =>
    cancelled ? polynomialIn(div(polynomialOf(side, sym("s")), cancelled), "s") : side;
  const [numerator, denominator] = [reduced(sides.numerator), reduced(sides.denominator)];
  if (Math.max(numerator.length, denominator.length) > HIGHEST_ORDER + 1)
    throw new Unsupported(`the order of system may be ${HIGHEST_ORDER} at most`);

  const note =
    cancelled &&
    `The factor ${toText(cancelled)} cancels: its roots do not show here, but remain modes of the system.`;
  return { numerator, denominator, note };
}

/** The step response of the companion form, by a matrix exponential, which needs no poles. */
export function simulation({ numerator, denominator }: Transfer): (t: number) => number {
  const order = denominator.length - 1;
  const monic = (side: readonly Expr[]) =>
    denominator.map((_, k) => realOf(div(side[k] ?? ZERO, at(denominator, -1))));
  // Time is scaled so that no coefficient exceeds 1.
  const sizes = monic(denominator).map((x, k) =>
    k < order ? Math.abs(x) ** (1 / (order - k)) : 0,
  );
  const rate = Math.max(...sizes) || 1;
  const scaled = (side: readonly Expr[]) => monic(side).map((x, k) => x / rate ** (order - k));
  const [a, b] = [scaled(denominator), scaled(numerator)];

  // The last state is the input.
  const motion = Matrix.zeros(order + 1, order + 1);
  for (const k of range(order)) motion.set(k, k + 1, 1).set(order - 1, k, -at(a, k));
  const output = b.map((x, k) => (k < order ? x - at(b, order) * at(a, k) : x));
  return (t) =>
    matrixExponential(Matrix.mul(motion, rate * t))
      .getColumnVector(order)
      .dot(Matrix.columnVector(output));
}
