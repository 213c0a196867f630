// An integrand on the positive half-line, as a sum of products of simple factors.
import { at, partition } from "../../../base/lists.ts";
import { ln } from "../../../expr/apply.ts";
import { add, addAll, div, exp, mul, mulAll, neg, pow } from "../../../expr/arithmetic.ts";
import { rewrite } from "../../../expr/canonical.ts";
import {
  asPower,
  factorsOf,
  integerValue,
  isCall,
  isExp,
  isOne,
  same,
  termsOf,
} from "../../../expr/inspect.ts";
import { member } from "../../../expr/logic.ts";
import { distribute, groupTerms, splitConstant } from "../../../expr/shapes.ts";
import { type Expr, ONE, type SymbolExpr, ZERO } from "../../../expr/tree.ts";
import { type Wave, wavesOf } from "../../../expr/waves.ts";
import { withoutHyperbolics } from "../../../procedures/solutions/index.ts";
import { varies } from "../../antiderivative/shapes.ts";
import { type Integrand, noMatch, positive } from "./problem.ts";

export type Factor = readonly [base: Expr, power: Expr];

/** constant·x^power·(ln x)^logs·e^exponent·wave, times the other factors. */
export interface Term extends Pick<Wave, "shape" | "phase"> {
  readonly constant: Expr;
  readonly power: Expr;
  readonly logs: number;
  readonly exponent: Expr;
  /** A sum of two terms among them has the form 1 + c·x^k or 1 + c·e^(−u), with k and u positive. */
  readonly others: readonly Factor[];
}

/** coefficient·x^degree. */
export interface Monomial {
  readonly coefficient: Expr;
  readonly degree: Expr;
}

export function termsOfIntegrand(integrand: Integrand): Term[] {
  const { f, x } = integrand;
  const withLogsOpened = rewrite(withoutHyperbolics(f, x.name), (part) => {
    if (!isCall(part, "ln") || !varies(part, x)) return undefined;
    const factors = opened([part.args[0], ONE], integrand, true);
    return addAll(
      factors.map(([base, power]) => mul(power, isExp(base) ? base.args[1] : ln(base))),
    );
  });

  return wavesOf(withLogsOpened, (angle) => varies(angle, x)).flatMap(({ amplitude, ...wave }) =>
    termsOf(multipliedOut(amplitude, x)).map((term) => ({ ...wave, ...readTerm(term, integrand) })),
  );
}

function multipliedOut(expr: Expr, x: SymbolExpr): Expr {
  return distribute(expr, (sum) => varies(sum, x));
}

function readTerm(term: Expr, integrand: Integrand): Omit<Term, "shape" | "phase"> {
  const { x } = integrand;
  const powers = new Map<string, Factor>();
  for (const [base, power] of opened([term, ONE], integrand, false)) {
    powers.set(base.key, [base, add(powers.get(base.key)?.[1] ?? ZERO, power)]);
  }

  const [varying, fixed] = partition(powers.values(), ([base]) => varies(base, x));
  const [exponentials, rest] = partition(varying, ([base]) => isExp(base));
  const whole = addAll(exponentials.map(([base, power]) => mul(power, at(base.args, 1))));
  const [moving, still] = partition(termsOf(multipliedOut(whole, x)), (part) => varies(part, x));
  const logs = integerValue(powers.get(ln(x).key)?.[1] ?? ZERO);
  return {
    constant: mul(...fixed.map(([base, power]) => pow(base, power)), exp(addAll(still))),
    power: powers.get(x.key)?.[1] ?? ZERO,
    logs: logs === undefined || logs < 0n || logs > 8n ? noMatch() : Number(logs),
    exponent: addAll(moving),
    others: rest.filter(([base]) => !same(base, x) && !same(base, ln(x))),
  };
}

/** A power as a product of powers. Under a root or a logarithm, each constant must be positive. */
function opened([base, power]: Factor, integrand: Integrand, isStrict: boolean): Factor[] {
  const { x, parameters } = integrand;
  const strict = isStrict || !parameters.decide(member(power, "ZZ"));
  const open = (part: Expr, times = power) => opened([part, times], integrand, strict);

  if (!varies(base, x)) return [[strict ? positive(base, parameters) : base, power]];
  if (base.kind === "mul") {
    const [constant, rest] = splitConstant(base, x);
    return [constant, ...factorsOf(rest)].flatMap((part) => open(part));
  }
  if (isExp(base)) return [[base, power]];
  if (base.kind === "pow") {
    const [inner, exponent] = base.args;
    return varies(exponent, x)
      ? open(exp(mul(exponent, ln(inner))))
      : open(inner, mul(exponent, power));
  }

  const pair = base.kind === "add" ? leadAndRatio(base, integrand) : undefined;
  return pair ? [...open(pair[0]), [add(ONE, pair[1]), power]] : [[base, power]];
}

/** A sum of two terms as lead·(1 + ratio). */
function leadAndRatio(sum: Expr, { x, parameters }: Integrand): [Expr, Expr] | undefined {
  const terms = gatheredTerms(sum, x);
  if (terms.length !== 2) return undefined;
  const [first, second] = [at(terms, 0), at(terms, 1)];

  const [constant, core] = splitConstant(div(second, first), x);
  const shape = isExp(core) ? exp(multipliedOut(core.args[1], x)) : core;
  const rate = isExp(shape)
    ? asMonomial(neg(shape.args[1]), x)?.coefficient
    : asMonomial(shape, x)?.degree;
  if (!rate) return undefined;
  const ratio = mul(constant, shape);
  return parameters.sign(rate) > 0 ? [first, ratio] : [second, div(ONE, ratio)];
}

/** The terms of a sum, with those that differ by a constant factor taken together. */
export function gatheredTerms(sum: Expr, x: SymbolExpr): Expr[] {
  return groupTerms(termsOf(multipliedOut(sum, x)), (term) => splitConstant(term, x)).map(mulAll);
}

export function asMonomial(expr: Expr, x: SymbolExpr): Monomial | undefined {
  const [only, ...others] = gatheredTerms(expr, x);
  if (!only || others.length > 0) return undefined;
  const [coefficient, core] = splitConstant(only, x);
  const [base, degree] = asPower(core);
  return !isOne(core) && same(base, x) && !varies(degree, x) ? { coefficient, degree } : undefined;
}
