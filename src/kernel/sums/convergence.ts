// Whether a series converges. Its terms must tend to 0. Then it may be summed in blocks of one
// period of its signs and floors, and the block is compared with powers and logarithms.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { range as upTo } from "../../base/lists.ts";
import { add, addAll, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { type Expr, INFINITY, num, ZERO } from "../../expr/tree.ts";
import { byComparison } from "../limit/behaviour.ts";
import { areSameLimit, limitOfSequence, onEachResidue } from "../limit/one-sided.ts";
import { type Evidence, proved } from "../mint.ts";
import { Parameters } from "../series/parameters.ts";
import { X } from "../series/symbols.ts";
import { Tamer } from "../series/tame.ts";

export interface Verdict {
  readonly converges: boolean;
  /** `inf` or `-inf`, if the partial sums go there. */
  readonly to: Expr | undefined;
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
}

/** Of a tidy term. Throws `Unsupported` where these tests cannot tell. */
export function convergenceOfSeries(term: Expr, index: string, assume: readonly Expr[]): Verdict {
  const parameters = new Parameters(assume);
  const { conditions } = parameters;
  const inX = substitute(term, index, X);

  const limit = ifSupported(() => ({ value: limitOfSequence(inX, parameters) }));
  if (limit && !(limit.value && areSameLimit(limit.value, ZERO, parameters))) {
    const { value } = limit;
    const sign = value && (infiniteSign(value) || ifSupported(() => parameters.sign(value)));
    return {
      converges: false,
      to: toward(sign ?? 0),
      conditions,
      evidence: proved("its terms do not tend to 0"),
    };
  }

  const period = onEachResidue(parameters, (tamer) => tamer.tame(inX)).length;
  if (!limit && period > 1) throw new Unsupported("its terms could not be shown to tend to 0");
  const block = addAll(upTo(period).map((step) => substitute(inX, X.name, add(X, num(step)))));
  const tamer = new Tamer(parameters, { kind: "whole", residue: ZERO });
  const { converges, direction, evidence } = byComparison(tamer.tame(block), tamer);
  if (BigInt(period) % tamer.phases.period !== 0n)
    throw new Unsupported("its signs have no clear period");
  return { converges, to: toward(direction), conditions, evidence };
}

function toward(sign: Sign): Expr | undefined {
  return sign === 0 ? undefined : scale(sign, INFINITY);
}
