// Poles as numbers.
import { Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { Ball, enclose, encloseReal, NO_VARIABLES } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { decimalOf, Field, rootsOver, Univariate } from "../matrices/index.ts";
import type { LinearSystem } from "./verdict.ts";

const { proved } = trust("stability");

export interface Pole {
  readonly text: string;
  readonly re: number;
  readonly im: number;
  /** −1 inside the stable region, 1 outside it, and 0 where its digits cannot tell. */
  readonly side: number;
}

const BITS = 256;

/** Exact if it is rational, else within 2^-256 of its size. Throws `Unsupported` if it is not real. */
export function nearestRational(constant: Expr): Rational {
  if (constant.kind === "number") return constant.value;
  const { real, ball } = encloseReal(constant, NO_VARIABLES, BITS);
  if (real !== "everywhere") throw new Unsupported("this needs real coefficients");
  return ball.hasZero ? Rational.ZERO : ball.lo.toRational();
}

/** All of them, with repeats: the real ones upwards, and then the others. */
export interface Poles {
  readonly kind: "poles";
  readonly of: LinearSystem;
  readonly poles: readonly Pole[];
}

/** Throws `Unsupported` if they have no formula. */
export function polesOf(system: LinearSystem): Theorem<Poles> {
  const [field, row] = Field.over([[system.coefficients]]);
  const variable = field.variable("s");
  const { roots } = rootsOver(field, new Univariate(at(row, 0), field).toPoly(variable), variable);
  const poles = roots.flatMap(({ value, multiplicity }) => {
    const { ball } = enclose(value, NO_VARIABLES, BITS);
    const excess = system.discrete ? ball.norm(BITS).sub(Ball.of(1), BITS) : ball.re;
    const [re, im] = [ball.re.toNumber(), ball.im.hasZero ? 0 : ball.im.toNumber()];
    const pole = { text: decimalOf(value), re, im, side: excess.sign ?? 0 };
    return range(multiplicity).map(() => pole);
  });
  poles.sort((a, b) => Number(a.im !== 0) - Number(b.im !== 0) || a.re - b.re || a.im - b.im);
  const method = "the roots of the exact characteristic polynomial";
  return proved({ kind: "poles", of: system, poles }, { over: "real", method });
}
