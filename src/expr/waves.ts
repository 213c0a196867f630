// Products of sines and cosines, circular or hyperbolic, as sums of single ones.

import { checkDeadline } from "../base/deadline.ts";
import { Unsupported } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { apply } from "./apply.ts";
import { add, mul, neg, scale } from "./arithmetic.ts";
import { integerValue, isCall, isZero } from "./inspect.ts";
import { leadsWithMinus } from "./order.ts";
import { Rational } from "./rational.ts";
import { CIRCULAR, type Family } from "./ratios.ts";
import { distribute } from "./shapes.ts";
import { contains } from "./traverse.ts";
import { type Expr, ONE, ZERO } from "./tree.ts";

/** What does not oscillate is a cosine whose phase is 0. */
export interface Wave {
  readonly amplitude: Expr;
  readonly shape: "sin" | "cos";
  readonly phase: Expr;
}

const MOST_WAVES = 40;

/** Only the angles that pass the test are opened, and only in sums, products and whole powers. */
export function wavesOf(expr: Expr, turns: (angle: Expr) => boolean, family = CIRCULAR): Wave[] {
  const isWave = (part: Expr): boolean =>
    isCall(part, family.sin, family.cos) && turns(part.args[0]);
  const times = (left: readonly Wave[], right: readonly Wave[]): Wave[] => {
    checkDeadline();
    return gathered(left.flatMap((a) => right.flatMap((b) => productOf(a, b, family))));
  };
  const visit = (part: Expr): Wave[] => {
    if (part.kind === "call" && isWave(part)) {
      const shape = part.name === family.sin ? "sin" : "cos";
      return gathered([{ amplitude: ONE, shape, phase: distribute(part.args[0]) }]);
    }
    if (contains(part, isWave)) {
      if (part.kind === "add") return gathered(part.args.flatMap(visit));
      if (part.kind === "mul") return part.args.map(visit).reduce(times);
      const power = part.kind === "pow" ? Number(integerValue(part.args[1]) ?? 0) : 0;
      if (power > MOST_WAVES) throw new Unsupported("too many waves");
      if (part.kind === "pow" && power > 0) {
        const base = visit(part.args[0]);
        return range(power - 1).reduce((product) => times(product, base), base);
      }
    }
    return [{ amplitude: part, shape: "cos", phase: ZERO }];
  };
  return visit(expr);
}

export function waveToExpr({ amplitude, shape, phase }: Wave, family = CIRCULAR): Expr {
  return mul(amplitude, apply(family[shape], phase));
}

function productOf(a: Wave, b: Wave, { epsilon }: Family): Wave[] {
  const half = scale(Rational.HALF, mul(a.amplitude, b.amplitude));
  const shape = a.shape === b.shape ? "cos" : "sin";
  const sumSign = a.shape === "sin" && b.shape === "sin" ? -epsilon : 1;
  const differenceSign = b.shape === "sin" ? -sumSign : 1;
  return [
    { amplitude: scale(sumSign, half), shape, phase: add(a.phase, b.phase) },
    {
      amplitude: scale(differenceSign, half),
      shape,
      phase: add(a.phase, distribute(neg(b.phase))),
    },
  ];
}

function gathered(waves: readonly Wave[]): Wave[] {
  const sums = new Map<string, Wave>();
  for (const { amplitude, shape, phase: given } of waves) {
    if (shape === "sin" && isZero(given)) continue;
    const isFlipped = leadsWithMinus(given);
    const phase = isFlipped ? distribute(neg(given)) : given;
    const own = isFlipped && shape === "sin" ? neg(amplitude) : amplitude;
    const key = shape + phase.key;
    sums.set(key, { amplitude: add(sums.get(key)?.amplitude ?? ZERO, own), shape, phase });
  }
  if (sums.size > MOST_WAVES) throw new Unsupported("too many waves");
  return [...sums.values()].filter(({ amplitude }) => !isZero(amplitude));
}
