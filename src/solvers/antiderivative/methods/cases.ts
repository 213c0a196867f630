// Integrands that go by cases. Each stretch between breakpoints is integrated on its own, and
// constants are chosen so that the stretches meet.
import { ifSupported } from "../../../base/errors.ts";
import { at, uniqueBy } from "../../../base/lists.ts";
import { abs, apply, ln } from "../../../expr/apply.ts";
import { add, mul, sub } from "../../../expr/arithmetic.ts";
import { canonical, substitute } from "../../../expr/canonical.ts";
import { isCall, isZero, same } from "../../../expr/inspect.ts";
import { relate } from "../../../expr/logic.ts";
import { isConstant } from "../../../expr/traverse.ts";
import { type Expr, type Piece, piecewiseNode, TRUE, ZERO } from "../../../expr/tree.ts";
import { toDouble } from "../../../numeric/compile.ts";
import { inLowestTerms } from "../field/forms.ts";
import { textbookForm } from "../finish/textbook.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { swap, varies } from "../shapes.ts";
import { guardsIn, resolve, type Sides, wholeLine, zerosOf } from "./guards.ts";

export const byCases: Method = (f, search) => {
  const { x, signs } = search;
  const guards = guardsIn(f, x);
  const [guard] = guards;
  if (!guard) return undefined;

  const settled = resolve(f, (one) => signs.known(one) || undefined, x);
  if (!same(settled, f)) return search.integrate(settled);

  const onSide = (side: number) => resolve(f, (one) => (same(one, guard) ? side : undefined), x);
  const [above, below] = [onSide(1), onSide(-1)];
  if (same(above, below)) return search.integrate(above);

  const zeros = zerosOf(guard, x) ?? [];
  const onlyZero = zeros.length === 1 ? zeros[0] : undefined;
  if (zeros.length <= 1 && isZero(add(above, below))) {
    const found = integralFrom(onlyZero, above, search);
    return found && mul(apply("sign", guard), found);
  }

  const breaks = guards.map((one) => zerosOf(one, x));
  if (breaks.every((points) => points?.every(isConstant))) {
    return alongStretches(
      f,
      guards,
      breaks.flatMap((points) => points ?? []),
      search,
    );
  }

  const upper = integralFrom(onlyZero, above, search);
  const lower = upper && integralFrom(onlyZero, below, search);
  if (!upper || !lower) return undefined;
  return piecewiseNode([
    { value: upper, condition: relate(guard, ">=", ZERO) },
    { value: lower, condition: TRUE },
  ]);
};

/** The antiderivative that is zero at a point, if there is a point and it has a value there. */
function integralFrom(start: Expr | undefined, f: Expr, search: IntegralSearch): Expr | undefined {
  const found = search.integrate(f);
  if (!found) return undefined;
  const tidied = textbookForm(found, search.x);
  return sub(tidied, (start && valueAt(tidied, start, search)) ?? ZERO);
}

/** The real value that a formal antiderivative will have at a point, if it has one. */
function valueAt(found: Expr, point: Expr, { x }: IntegralSearch): Expr | undefined {
  const real = swap(found, (part) =>
    isCall(part, "ln") && varies(part, x) ? ln(abs(part.args[0])) : undefined,
  );
  const value = ifSupported(() => inLowestTerms(substitute(real, x.name, point), x));
  return value && (!isConstant(value) || Number.isFinite(toDouble(value))) ? value : undefined;
}

function alongStretches(
  f: Expr,
  guards: readonly Expr[],
  breaks: readonly Expr[],
  search: IntegralSearch,
) {
  const { x } = search;
  const ends = uniqueBy(breaks, toDouble).sort((a, b) => toDouble(a) - toDouble(b));
  const pieces: (Piece & { readonly integrand: Expr })[] = [];
  for (const [k, span] of wholeLine(x).cutAt(ends).entries()) {
    const [start, end] = [ends[k - 1], ends[k]];
    const sides: Sides = (guard) =>
      guards.some((one) => same(one, guard)) ? span.signOf(guard) || 1 : undefined;
    const integrand = ifSupported(() => resolve(f, sides, x));
    if (!integrand) continue;

    const condition = end ? relate(x, "<", end) : TRUE;
    const previous = pieces.at(-1);
    if (previous && same(previous.integrand, integrand)) {
      pieces.splice(-1, 1, { ...previous, condition });
      continue;
    }

    const reached = previous && valueAt(previous.value, at(ends, k - 1), search);
    const found = integralFrom(reached && start, integrand, search);
    if (!found) return undefined;
    pieces.push({ value: add(found, reached ?? ZERO), condition, integrand });
  }
  return pieces.length > 0 ? canonical(piecewiseNode(pieces)) : undefined;
}
