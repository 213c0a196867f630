// The slope of an integral is its integrand at the moving end, but only if it converges at the other.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { add, scale } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { collect, isConstant } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, num } from "../../expr/tree.ts";
import { convergenceOf } from "../../procedures/integrals/convergence.ts";
import { toText } from "../../syntax/print-text.ts";

const NEAR = num(1, 1000);
const FAR = num(10 ** 6);

/** Declines a tree that is to be differentiated, if an integral in it is seen to diverge. */
export function requireConvergentEnds(expr: Expr): void {
  for (const binder of collect(expr, (part) => part.kind === "binder")) {
    const ends = binder.name === "integral" ? binder.args.slice(1) : [];
    const end = ends.filter(isConstant).find((one) => divergesAt(binder, canonical(one)));
    if (end) throw new Unsupported(`an integral diverges at ${toText(end)}, so it has no slope`);
  }
}

function divergesAt({ args: [integrand], variable }: BinderExpr, end: Expr): boolean {
  const far = infiniteSign(end);
  const beside = far ? [scale(far, FAR)] : [1, -1].map((side) => add(end, scale(side, NEAR)));
  const verdicts = beside.map(
    (to) =>
      ifSupported(() => convergenceOf({ integrand, variable, from: end, to, assume: [] }))?.kind,
  );
  return verdicts.includes("diverges") && !verdicts.includes("converges");
}
