// Whether an integral converges, without finding it. Each improper end is judged by comparison, and
// where that cannot tell, by Dirichlet's test.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { add, addAll, div, mul, pow, reciprocal, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { infiniteSign, isCall, isZero } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { contains, dependsOn } from "../../expr/traverse.ts";
import { type Expr, INFINITY, sym } from "../../expr/tree.ts";
import { type Wave, wavesOf, waveToExpr } from "../../expr/waves.ts";
import type { Theorem } from "../../kernel/index.ts";
import { differentiate } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { convergenceOfIntegral, provedLimit } from "../limits/index.ts";
import { Parameters, SignMatters } from "../series/index.ts";
import type { Convergent, Divergent } from "./claims.ts";
import { EndSurvey } from "./end-survey.ts";
import type { Integral } from "./integral.ts";
import { groundsFor, nodeOf } from "./integral.ts";
import { dissect, plainValueAt } from "./pieces.ts";
import type { End } from "./span.ts";

const { proved } = trust("integrals");

const METHOD = "comparison with powers and logarithms, or Dirichlet's test, at each improper end";

/** With powers, these make functions that are monotone from some point on, as their slopes are. */
const STEADY = ["ln", "cbrt", "sinh", "cosh", "tanh", "coth", "sech", "csch"] as const;
const STEADY_INVERSES = ["arctan", "arccot", "arcsin", "arccos", "arcsinh", "erf", "erfc"] as const;

/** Throws `Unsupported` if it cannot tell, and of that kind `SignMatters`. */
export function convergenceOf(integral: Integral): Theorem<Convergent> | Theorem<Divergent> {
  const { direction, pieces, conditions } = dissect(integral);
  const survey = new EndSurvey();
  const needs = [...conditions];

  for (const { integrand, span, isReal } of pieces) {
    if (!isReal) throw new Unsupported("the integrand is not real on a part of the range");
    for (const end of span.ends) {
      if (plainValueAt(integrand, end.to, span)) continue;
      survey.look(() => {
        const far = new FarEnd(span.variable, span.parameters.premises);
        const sign = far.runaway(tailOf(integrand, span.variable, end));
        needs.push(...far.conditions);
        return sign === undefined ? undefined : { place: end.to, sign };
      });
    }
  }
  const [of, grounds] = [nodeOf(integral), groundsFor(integral, METHOD, needs)];
  const divergence = survey.divergence(direction);
  return divergence
    ? proved({ ...divergence, of }, grounds)
    : proved({ kind: "converges", of }, grounds);
}

/** The integrand after the change of variable that takes this end to +∞. */
export function tailOf(integrand: Expr, variable: string, { to, side }: End): Expr {
  const s = sym(variable);
  if (infiniteSign(to)) return substitute(integrand, variable, scale(-side, s));
  return mul(substitute(integrand, variable, add(to, scale(side, reciprocal(s)))), pow(s, -2));
}

/** Behaviour as the variable goes to +∞. */
export class FarEnd {
  readonly conditions: Expr[] = [];
  readonly #variable: string;
  readonly #assume: readonly Expr[];

  constructor(variable: string, assume: readonly Expr[]) {
    this.#variable = variable;
    this.#assume = assume;
  }

  /** Undefined if the integral converges; else the side to which it runs off, or 0. */
  runaway(tail: Expr): Sign | undefined {
    try {
      return this.#byComparison(tail);
    } catch (error) {
      if (!(error instanceof Unsupported) || error instanceof SignMatters) throw error;
      return this.#byWaves(tail);
    }
  }

  /** The waves whose phase runs off, and the sum of the rest. */
  oscillation(tail: Expr): { waves: Wave[]; rest: Expr } {
    const turns = (angle: Expr): boolean =>
      dependsOn(angle, this.#variable) && infiniteSign(this.#limit(angle)) !== 0;
    const [waves, still] = partition(wavesOf(tail, turns), ({ phase }) => turns(phase));
    return { waves, rest: addAll(still.map((wave) => waveToExpr(wave))) };
  }

  get #approach() {
    return { variable: this.#variable, to: INFINITY, side: 1, assume: this.#assume } as const;
  }

  #byComparison(tail: Expr): Sign | undefined {
    const { converges, direction, conditions } = convergenceOfIntegral(tail, this.#approach);
    this.conditions.push(...conditions);
    return converges ? undefined : direction;
  }

  /**
   * With the phase as the variable, a wave is h(φ)·sin φ for a monotone h. Its integral converges
   * exactly when h tends to 0. A sum diverges if just one of its terms does.
   */
  #byWaves(tail: Expr): Sign | undefined {
    const { waves, rest } = this.oscillation(tail);
    const areSteady = waves.every(({ amplitude, phase }) =>
      [amplitude, phase].every((part) => this.isSteady(part)),
    );
    if (waves.length === 0 || !areSteady) throw new Unsupported("convergence could not be decided");

    const lasting = waves.filter(
      ({ amplitude, phase }) =>
        !isZero(this.#limit(div(amplitude, differentiate(phase, this.#variable)))),
    );
    const drift = isZero(rest) ? undefined : this.#byComparison(rest);
    if (lasting.length === 0) return drift;
    if (lasting.length > 1 || drift !== undefined || !this.#neverFades(at(lasting, 0))) {
      throw new Unsupported("convergence could not be decided");
    }
    return 0;
  }

  #neverFades({ amplitude, phase }: Wave): boolean {
    const height = this.#limit(div(amplitude, differentiate(phase, this.#variable)));
    return infiniteSign(height) !== 0 || new Parameters(this.#assume).sign(height) !== 0;
  }

  /** Built so that it is monotone from some point on. */
  isSteady(expr: Expr): boolean {
    const wavers = (part: Expr): boolean => {
      if (!dependsOn(part, this.#variable) || isCall(part, ...STEADY, ...STEADY_INVERSES))
        return false;
      if (!isCall(part, "sin", "cos", "tan"))
        return ["call", "piecewise", "binder"].includes(part.kind);
      return ifSupported(() => infiniteSign(this.#limit(part.args[0]))) !== 0;
    };
    return !contains(expr, wavers);
  }

  #limit(expr: Expr): Expr {
    const { value, conditions } = provedLimit(expr, this.#approach).claim;
    if (!value) throw new Unsupported("convergence could not be decided");
    this.conditions.push(...conditions);
    return value;
  }
}
