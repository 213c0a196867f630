// The sides from which a point is approached: those where the function is real, if there are any.
import { InputError, UndefinedValue, Unsupported } from "../../base/errors.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isCall, isExp } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import { dependsOn } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/index.ts";
import { type Approach, inTermsOfX, type Side, sortAssumptions } from "./approach.ts";
import { hasValueEventually, holdsEventually } from "./eventually.ts";
import type { Parameters } from "./parameters.ts";
import { Tamer } from "./tame.ts";

export interface View {
  readonly approach: Approach;
  readonly tamer: Tamer;
  /** Whether the function is real in every part on this side. Undefined if that comes and goes. */
  readonly real: boolean | undefined;
}

/** The right side comes first. With no `side`, both are tried. */
export function viewsOf(
  expr: Expr,
  around: Omit<Approach, "side">,
  side: Side | undefined,
  parameters: Parameters,
): View[] {
  const isFar = infiniteSign(canonical(around.to)) !== 0;
  if (!isFar) requireRealPoint(expr, around, parameters);
  const restriction = and(...sortAssumptions(around).onVariable);

  const views = (side || isFar ? [side ?? 1] : ([1, -1] as const)).flatMap((side): View[] => {
    const [approach, tamer] = [{ ...around, side }, new Tamer(parameters)];
    const allowed = holdsEventually(inTermsOfX(restriction, approach), tamer);
    if (allowed === undefined) throw new Unsupported("an assumption holds only on and off nearby");
    if (!allowed) return [];
    return [
      { approach, tamer, real: hasValueEventually(inTermsOfX(expr, approach), tamer, "real") },
    ];
  });
  if (views.length === 0) throw new InputError("the assumptions leave no point nearby");

  const real = views.filter((view) => view.real !== false);
  if (real.length > 0) return real;
  const defined = views.filter(
    ({ approach, tamer }) =>
      hasValueEventually(inTermsOfX(expr, approach), tamer, "complex") !== false,
  );
  if (defined.length === 0) throw new UndefinedValue("the expression has no value nearby");
  return defined;
}

/** A meromorphic function that has a series along one line has it all round a complex point. */
function requireRealPoint(
  expr: Expr,
  { to, variable }: Omit<Approach, "side">,
  parameters: Parameters,
): void {
  if (parameters.isReal(canonical(to))) return;
  const needs = realConditions(to);
  if (needs.every((need) => parameters.decide(need) !== false)) {
    for (const need of needs) parameters.require(need);
  } else if (!isAnalytic(canonical(expr), variable, "poles")) {
    throw new Unsupported("at a complex point, only a meromorphic function is handled");
  }
}

function isAnalytic(expr: Expr, variable: string, allowed: "poles" | "no poles"): boolean {
  if (expr.kind === "symbol" || !dependsOn(expr, variable)) return true;
  const partsAre = (kind: typeof allowed) =>
    expr.args.every((arg) => isAnalytic(arg, variable, kind));
  if (isExp(expr) || isCall(expr, "sin", "cos", "sinh", "cosh")) return partsAre("no poles");

  const power = expr.kind === "pow" ? integerValue(expr.args[1]) : undefined;
  const isWholePower = power !== undefined && (power > 0n || allowed === "poles");
  return (expr.kind === "add" || expr.kind === "mul" || isWholePower) && partsAre(allowed);
}
