// One equation of first or second order, brought by a substitution to one that `elementary` solves.
import { ifSupported } from "../../base/errors.ts";
import { at, unique } from "../../base/lists.ts";
import { add, div, mul, neg, pow, sub } from "../../expr/arithmetic.ts";
import { replacePart, substitute } from "../../expr/canonical.ts";
import { isExp, isRadical, isZero, termsOf } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { relate } from "../../expr/logic.ts";
import { groupTerms, splitConstant } from "../../expr/shapes.ts";
import { collect, contains, dependsOn, freeVariables, freshName } from "../../expr/traverse.ts";
import { type Expr, ONE, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, expand } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { tidyForm } from "../../present/tidy.ts";
import { constantsFor } from "./family.ts";
import { type Curve, elementary, type FirstOrder, startOf } from "./first-order.ts";
import { invert } from "./invert.ts";
import { combine } from "./isolate.ts";
import { coefficientsIn } from "./modes.ts";
import { nearTo } from "./near.ts";
import type { Problem } from "./problem.ts";
import { basesOf } from "./varying.ts";

const MOST_SUBSTITUTIONS = 8;

/** Whether the rate is a function of y/x, by a trial at one point. */
function isHomogeneous({ variable, unknown, rate }: FirstOrder): boolean {
  const others = freeVariables(rate).filter((name) => name !== variable && name !== unknown);
  const value = compile(rate, [variable, unknown, ...others]);
  const scaled = (size: number, ratio: number) =>
    value([size, size * ratio, ...others.map((_, k) => 0.7 + k / 3)]);
  return [0.31, 2.3].some((ratio) => Math.abs(scaled(1, ratio) / scaled(1.7, ratio) - 1) < 1e-10);
}

/** Solves for u = `part`, whose own rate `rateOf` writes in x and u, given y in them. */
function* through(equation: FirstOrder, part: Expr, rateOf?: (u: Expr) => Expr): Generator<Curve> {
  const { variable, unknown, rate, start } = equation;
  const u = sym(freshName("u", rate, sym(variable), sym(unknown)));
  const changed = ifSupported(() => {
    const inverses = invert(part, unknown, u);
    const [inverse] = inverses;
    if (!inverse) return undefined;
    const slope = add(differentiate(part, variable), mul(differentiate(part, unknown), rate));
    const inU = tidyForm(
      rateOf?.(u) ?? substitute(replacePart(tidyForm(slope), part, u), unknown, inverse),
    );
    const moved = start && ([start[0], substitute(part, startOf(equation) ?? new Map())] as const);
    return {
      inverses,
      next: { variable, unknown: u.name, rate: inU, start: moved, constant: equation.constant },
    };
  });
  if (!changed) return;
  for (const { form, provided } of elementary(changed.next)) {
    for (const inverse of changed.inverses) {
      const curve = ifSupported(() => substitute(inverse, u.name, form));
      if (curve) yield { form: curve, provided };
    }
  }
}

/** y' = a·y² + b·y + c is linear of second order in the w for which y = −w'/(a·w). */
function* asRiccati(equation: FirstOrder): Generator<Curve> {
  const { variable, unknown, rate, start, constant } = equation;
  const groups = groupTerms(termsOf(expand(rate)), (term) => splitConstant(term, sym(unknown)));
  const powers = [0, 1, 2].map((k) => pow(sym(unknown), k).key);
  const [c = ZERO, b = ZERO, a] = powers.map(
    (key) => groups.find(([, power]) => power.key === key)?.[0],
  );
  if (!a || isZero(c) || groups.some(([, power]) => !powers.includes(power.key))) return;

  const coefficients = [mul(a, c), neg(add(b, div(differentiate(a, variable), a)))].map((one) =>
    tidyForm(one),
  );
  for (const basis of basesOf({ variable, coefficients, near: nearTo(startOf(equation)) })) {
    const form = ifSupported(() => {
      const miss = (w: Expr, [x, y]: readonly [Expr, Expr]) =>
        substitute(add(differentiate(w, variable), mul(a, y, w)), variable, x);
      const multiples = start
        ? [miss(at(basis, 1), start), neg(miss(at(basis, 0), start))]
        : [constant, ONE];
      const w = combine(multiples, basis);
      return tidyForm(neg(div(differentiate(w, variable), mul(a, w))));
    });
    if (form) yield { form, provided: [] };
  }
}

function* firstOrder(equation: FirstOrder): Generator<Curve> {
  const { variable, unknown, rate } = equation;
  const [x, y] = [sym(variable), sym(unknown)];
  yield* elementary(equation);
  if (!dependsOn(rate, variable) || linearIn(rate, [unknown])) return;

  if (ifSupported(() => isHomogeneous(equation))) {
    const side = div(nearTo(startOf(equation)).positive(x), x);
    const onRay = (u: Expr) =>
      substitute(
        rate,
        new Map([
          [variable, side],
          [unknown, mul(side, u)],
        ]),
      );
    for (const curve of through(equation, div(y, x), (u) => div(sub(onRay(u), u), x))) {
      yield curve;
      yield { ...curve, provided: [...curve.provided, relate(mul(side, x), ">", ZERO)] };
    }
  }
  const inner = collect(rate, ({ kind }) => kind === "pow" || kind === "call").flatMap(
    ({ args }) => args,
  );
  const mixed = inner.filter(
    (part) => dependsOn(part, variable) && dependsOn(part, unknown) && linearIn(part, [unknown]),
  );
  for (const part of mixed.slice(0, MOST_SUBSTITUTIONS / 2)) yield* through(equation, part);
  yield* asRiccati(equation);

  const own = collect(
    rate,
    (part) => (part.kind === "call" || isExp(part)) && freeVariables(part).join() === unknown,
  );
  const usual = own.length > 0 ? own : [mul(x, y), div(y, x), pow(y, 2), div(y, pow(x, 2))];
  for (const part of unique(usual).slice(0, MOST_SUBSTITUTIONS / 2)) yield* through(equation, part);
}

/** Beyond the root of a quadratic lie elliptic integrals, on which a search is wasted. */
function isElliptic(slope: Expr, unknown: string): boolean {
  const degreeOf = (polynomial: Expr) =>
    (ifSupported(() => coefficientsIn(polynomial, unknown))?.length ?? 9) - 1;
  return contains(
    slope,
    (part) => isRadical(part) && dependsOn(part, unknown) && degreeOf(at(part.args, 0)) > 2,
  );
}

/** A second-order equation that lacks y, or lacks x, is of first order in p = y'. */
function* reduced(
  { system, initial }: Problem,
  [first, second]: readonly [Expr, Expr],
): Generator<Curve> {
  const { variable, unknowns, rates } = system;
  const unknown = at(unknowns, 0);
  const p = sym(freshName("p", ...system.residuals, sym(variable)));
  const rate = substitute(at(rates, 1), `${unknown}'`, p);
  const [value = ZERO, slope = ZERO] = initial?.values ?? [];
  const inner = { unknown: p.name, constant: first };
  const equation = !dependsOn(rate, unknown)
    ? { ...inner, variable, rate, start: initial && ([initial.point, slope] as const) }
    : {
        ...inner,
        variable: unknown,
        rate: tidyForm(div(rate, p)),
        start: initial && ([value, slope] as const),
      };
  if (dependsOn(rate, unknown) && dependsOn(rate, variable)) return;

  const slopes = new Set<string>();
  for (const { form } of dependsOn(rate, unknown) ? elementary(equation) : firstOrder(equation)) {
    if (slopes.has(form.key) || isElliptic(form, unknown)) continue;
    slopes.add(form.key);
    yield* elementary({
      variable,
      unknown,
      rate: form,
      start: initial && [initial.point, value],
      constant: second,
    });
  }
}

export function* proposeCurves(problem: Problem): Generator<Curve> {
  const { system, initial, question } = problem;
  const { variable, unknowns, states, rates, residuals } = system;
  const [first = ZERO, second = ZERO] = constantsFor(problem).map(sym);
  if (unknowns.length > 1 || states.length > 2 || (!initial && question.conditions.length > 0))
    return;
  if (initial) yield { form: at(initial.values, 0), provided: [] };
  if (states.length === 2) return yield* reduced(problem, [first, second]);

  const unknown = at(unknowns, 0);
  yield* firstOrder({
    variable,
    unknown,
    rate: at(rates, 0),
    denominator: linearIn(at(residuals, 0), [`${unknown}'`])?.coefficients[0],
    start: initial && [initial.point, at(initial.values, 0)],
    constant: first,
  });
}
