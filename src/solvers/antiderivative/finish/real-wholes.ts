// An integrand can be real where its parts are not: sqrt(x)·sqrt(x + 1) is, for x < -1. The kernel's
// check does not reach such points, but a reader may expect the answer to hold there.
import { ifSupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { isCall, same } from "../../../expr/inspect.ts";
import { Rational } from "../../../expr/rational.ts";
import { isWholePower } from "../../../expr/shapes.ts";
import { type Expr, MINUS_ONE, type SymbolExpr } from "../../../expr/tree.ts";
import { enclose } from "../../../kernel/index.ts";
import { compile } from "../../../numeric/compile.ts";
import { varies, varyingParts } from "../shapes.ts";
import type { Samples } from "./samples.ts";

type Point = ReadonlyMap<string, Rational>;

const STEP = Rational.of(1, 2 ** 30);

/** One point for each way in which the parts fail to be real while the whole is. */
export function realWholePoints(integrand: Expr, x: SymbolExpr, samples: Samples): Point[] {
  if (chancesToCancel(integrand, x) < 2) return [];

  const parts = varyingParts(integrand, x, (part): part is Expr => canBeComplex(part, x));
  const compiled = ifSupported(() => parts.map((part) => compile(part, samples.names))) ?? [];
  const kinds = new Map<string, number[]>();
  for (const [turn, run] of samples.runs.slice(0, 3).entries()) {
    for (const point of run.filter((one) => Math.abs(at(one, 0)) < 15)) {
      const pattern = compiled.map((part) => Number.isNaN(part(point)));
      if (pattern.includes(true)) kinds.set(`${turn} ${at(point, 0) > 0} ${pattern}`, point);
    }
  }
  const exact = (point: readonly number[]): Point =>
    new Map(
      samples.names.map((name, k) => [name, Rational.of(Math.round(at(point, k) * 1000), 1000)]),
    );
  return [...kinds.values()].map(exact).filter((point) => {
    const [re, im] = valueAt(integrand, point);
    return Math.abs(im) <= 1e-12 * Math.abs(re);
  });
}

/** A complex part needs a second one, or an even function round it, to give a real whole. */
function chancesToCancel(expr: Expr, x: SymbolExpr): number {
  if (!varies(expr, x)) return 0;
  const inner = expr.args.reduce((count, arg) => count + chancesToCancel(arg, x), 0);
  const isEven = isWholePower(expr) || isCall(expr, "cos", "cosh", "sec", "sech", "abs");
  const isDoubled = isEven && inner > 0 && !same(expr.args[1] ?? expr, MINUS_ONE);
  return inner + Number(isDoubled || canBeComplex(expr, x));
}

function canBeComplex(part: Expr, x: SymbolExpr): boolean {
  if (part.kind === "pow") return !isWholePower(part) && varies(part.args[0], x);
  return part.kind === "call" && (part.name === "ln" || part.name.startsWith("arc"));
}

/** Whether a difference quotient agrees with the integrand at each point. */
export function holdsAt(
  points: readonly Point[],
  antiderivative: Expr,
  integrand: Expr,
  x: SymbolExpr,
): boolean {
  return points.every((point) => {
    const beside = (step: Rational) =>
      enclose(
        antiderivative,
        new Map(point).set(x.name, step.add(point.get(x.name) ?? Rational.ZERO)),
        96,
      ).ball;
    const rise = beside(STEP).sub(beside(STEP.neg()), 96);
    const [expected] = valueAt(integrand, point);
    const run = 2 * STEP.toNumber();
    return (
      Math.hypot(rise.re.toNumber() / run - expected, rise.im.toNumber() / run) <=
      1e-7 * Math.abs(expected)
    );
  });
}

function valueAt(expr: Expr, point: Point): [re: number, im: number] {
  const { ball } = enclose(expr, point, 64);
  return ball.isFinite ? [ball.re.toNumber(), ball.im.toNumber()] : [Number.NaN, Number.NaN];
}
