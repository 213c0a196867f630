// Products of sines and cosines, as sums of single ones.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, mul, neg, scale } from "../../expr/arithmetic.ts";
import { integerValue, isCall, isZero } from "../../expr/inspect.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import { Rational } from "../../expr/rational.ts";
import { contains } from "../../expr/traverse.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";

/** What does not oscillate is a cosine whose phase is 0. */
export interface Wave {
  readonly amplitude: Expr;
  readonly shape: "sin" | "cos";
  readonly phase: Expr;
}

const MOST_WAVES = 40;

/** Only the angles that pass the test are opened, and only in sums, products and whole powers. */
export function wavesOf(expr: Expr, turns: (angle: Expr) => boolean): Wave[] {
  const isWave = (part: Expr): boolean => isCall(part, "sin", "cos") && turns(part.args[0]);
  const visit = (part: Expr): Wave[] => {
    if (isCall(part, "sin", "cos") && isWave(part)) {
      return gathered([{ amplitude: ONE, shape: part.name, phase: expand(part.args[0]) }]);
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

export function waveToExpr({ amplitude, shape, phase }: Wave): Expr {
  return mul(amplitude, apply(shape, phase));
}

function times(left: readonly Wave[], right: readonly Wave[]): Wave[] {
  checkDeadline();
  return gathered(left.flatMap((a) => right.flatMap((b) => productOf(a, b))));
}

function productOf(a: Wave, b: Wave): Wave[] {
  const half = scale(Rational.HALF, mul(a.amplitude, b.amplitude));
  const shape = a.shape === b.shape ? "cos" : "sin";
  const sumSign = a.shape === "sin" && b.shape === "sin" ? -1 : 1;
  const differenceSign = a.shape === "cos" && b.shape === "sin" ? -1 : 1;
  return [
    { amplitude: scale(sumSign, half), shape, phase: add(a.phase, b.phase) },
    { amplitude: scale(differenceSign, half), shape, phase: add(a.phase, expand(neg(b.phase))) },
  ];
}

function gathered(waves: readonly Wave[]): Wave[] {
  const sums = new Map<string, Wave>();
  for (const { amplitude, shape, phase: given } of waves) {
    if (shape === "sin" && isZero(given)) continue;
    const isFlipped = leadsWithMinus(given);
    const phase = isFlipped ? expand(neg(given)) : given;
    const own = isFlipped && shape === "sin" ? neg(amplitude) : amplitude;
    const key = shape + phase.key;
    sums.set(key, { amplitude: add(sums.get(key)?.amplitude ?? ZERO, own), shape, phase });
  }
  if (sums.size > MOST_WAVES) throw new Unsupported("too many waves");
  return [...sums.values()].filter(({ amplitude }) => !isZero(amplitude));
}
