// A tidy tree multiplied out along one variable, with what does not move kept whole.
import { Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { add, addAll, mul, mulAll, pow } from "../../expr/arithmetic.ts";
import { factorsOf, integerValue, isZero, termsOf } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn } from "../../expr/traverse.ts";
import { type Expr, type PowExpr, ZERO } from "../../expr/tree.ts";
import { expand, factorExpression } from "../../kernel/index.ts";
import type { Scope } from "./scope.ts";

export interface Term {
  readonly fixed: Expr;
  readonly moving: Expr;
}

const MOST_TERMS = 400;
const HIGHEST_POWER = 12n;

export function termsAlong(expr: Expr, variable: string, scope: Scope): Term[] {
  const moves = (part: Expr): boolean => dependsOn(part, variable);
  const single = (...factors: readonly Expr[]): Term[] => {
    const [moving, fixed] = partition(factors.flatMap(factorsOf), moves);
    return [{ fixed: mulAll(fixed), moving: mulAll(moving) }];
  };
  const times = (first: readonly Term[], second: readonly Term[]): Term[] =>
    collected(
      first.flatMap((a) =>
        second.flatMap((b) => single(a.fixed, b.fixed, mul(a.moving, b.moving))),
      ),
    );

  const ofPower = ({ args: [base, exponent] }: PowExpr): Term[] => {
    const whole = integerValue(exponent);
    if (!moves(base)) {
      const [moving, fixed] = partition(termsOf(expand(exponent)), moves);
      const rest = addAll(fixed);
      const isSafe =
        isZero(rest) ||
        ((integerValue(rest) ?? 0n) > 0n && scope.holds(relate(addAll(moving), ">=", ZERO)));
      if (!isSafe) scope.require(relate(base, "!=", ZERO));
      return single(pow(base, rest), pow(base, addAll(moving)));
    }
    if (base.kind === "add" && whole !== undefined && whole > 0n && whole <= HIGHEST_POWER)
      return new Array<Term[]>(Number(whole)).fill(visit(base)).reduce(times);
    if (base.kind === "add" && whole !== undefined && whole < 0n)
      return single(
        ...factorsOf(factorExpression(base).result).map((factor) => pow(factor, exponent)),
      );
    const isScale = (factor: Expr): boolean =>
      !moves(factor) && scope.holds(relate(factor, ">", ZERO));
    const [scales, rest] = partition(factorsOf(base), isScale);
    return single(pow(mulAll(scales), exponent), pow(expand(mulAll(rest)), expand(exponent)));
  };

  const visit = (part: Expr): Term[] => {
    scope.work.step();
    if (!moves(part)) return single(part);
    if (part.kind === "add") return collected(part.args.flatMap(visit));
    if (part.kind === "mul") return part.args.map(visit).reduce(times);
    if (part.kind === "pow") return ofPower(part);
    return single(part.kind === "call" ? expand(part) : part);
  };
  return visit(expr);
}

function collected(terms: readonly Term[]): Term[] {
  const byKey = new Map<string, Term>();
  for (const { fixed, moving } of terms)
    byKey.set(moving.key, { fixed: add(byKey.get(moving.key)?.fixed ?? ZERO, fixed), moving });
  if (byKey.size > MOST_TERMS) throw new Unsupported("it has too many terms once multiplied out");
  return [...byKey.values()].filter(({ fixed }) => !isZero(fixed));
}
