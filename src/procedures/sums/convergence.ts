// Whether a series converges. Its terms must tend to 0. Then it may be summed in blocks of one
// period of its signs and floors, and the block is compared with powers and logarithms.
// Waves that pass Dirichlet's test are set aside first.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { partition, range as upTo } from "../../base/lists.ts";
import { sin } from "../../expr/apply.ts";
import { add, addAll, mul, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { infiniteSign, isZero } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, HALF, INFINITY, num, sym, ZERO } from "../../expr/tree.ts";
import { type Wave, waveToExpr } from "../../expr/waves.ts";
import { decideConstantZero, differentiate, Facts } from "../../kernel/index.ts";
import { FarEnd } from "../integrals/index.ts";
import {
  areSameLimit,
  byComparison,
  limitOfSequence,
  onEachResidue,
  provedLimit,
} from "../limits/index.ts";
import { Parameters, Tamer, X } from "../series/index.ts";
import type { Range } from "./range.ts";
import { wavesInIndex } from "./terms.ts";

interface Verdict {
  readonly converges: boolean;
  /** `inf` or `-inf`, if the partial sums go there. */
  readonly to: Expr | undefined;
  readonly method: string;
}

const BY_COMPARISON = "limit comparison with powers and logarithms, from an exact expansion";
const FAR = num(10n ** 9n);

/** Of a tidy term. What it needs is required of the parameters. Throws `Unsupported` if it cannot tell. */
export function convergenceOfSeries(term: Expr, index: string, parameters: Parameters): Verdict {
  const assume = parameters.premises;
  const inX = substitute(term, index, X);

  const limit = ifSupported(() => ({ value: limitOfSequence(inX, parameters) }));
  if (limit && !(limit.value && areSameLimit(limit.value, ZERO, parameters))) {
    const { value } = limit;
    const sign = value && (infiniteSign(value) || ifSupported(() => parameters.sign(value)));
    return { converges: false, to: toward(sign ?? 0), method: "its terms do not tend to 0" };
  }

  const waves = wavesInIndex(term, sym(index));
  const [still, moving] = partition(waves, ({ phase }) => isZero(phase));
  const fades = (wave: Wave) => ifSupported(() => meetsDirichlet(wave, index, assume));
  if (moving.length > 0 && moving.every(fades)) {
    const rest = convergenceOfSeries(
      addAll(still.map((wave) => waveToExpr(wave))),
      index,
      parameters,
    );
    return { ...rest, method: `Dirichlet's test for the waves, and ${rest.method}` };
  }

  const period = onEachResidue(parameters, (tamer) => tamer.tame(inX)).length;
  if (!limit && period > 1) throw new Unsupported("its terms could not be shown to tend to 0");
  const block = addAll(upTo(period).map((step) => substitute(inX, X.name, add(X, num(step)))));
  const tamer = new Tamer(parameters, { kind: "whole", residue: ZERO });
  const { converges, direction } = byComparison(tamer.tame(block), tamer);
  if (BigInt(period) % tamer.phases.period !== 0n)
    throw new Unsupported("its signs have no clear period");
  return { converges, to: toward(direction), method: BY_COMPARISON };
}

/** Whether it converges with no further condition, if that can be told. */
export function converges(term: Expr, { index, parameters }: Range): boolean | undefined {
  const own = new Parameters(parameters.premises);
  const verdict = ifSupported(() => convergenceOfSeries(term, index.name, own));
  return own.conditions.length === 0 ? verdict?.converges : undefined;
}

/** The partial sums of the wave are bounded, and its amplitude goes monotonically to 0. */
function meetsDirichlet(
  { amplitude, phase }: Wave,
  index: string,
  assume: readonly Expr[],
): boolean {
  const gap = sin(mul(HALF, differentiate(phase, index)));
  if (!isConstant(gap) || decideConstantZero(gap) !== false) return false;
  const facts = new Facts({ given: [...assume, relate(sym(index), ">", FAR)] });
  if (
    !facts.isReal(phase) ||
    !facts.isReal(amplitude) ||
    !new FarEnd(index, assume).isSteady(amplitude)
  )
    return false;
  const { value, conditions } = provedLimit(amplitude, {
    variable: index,
    to: INFINITY,
    assume,
  }).claim;
  return !!value && isZero(value) && conditions.length === 0;
}

function toward(sign: Sign): Expr | undefined {
  return sign === 0 ? undefined : scale(sign, INFINITY);
}
