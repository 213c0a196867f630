// Integrands that go by cases: abs, sign, min, max and piecewise. Each stretch between breakpoints is
// integrated on its own, and constants are chosen so that the stretches meet.

import { exactRoots } from "../../../algebra/roots/closed-form.ts";
import { ifSupported } from "../../../base/errors.ts";
import { at, uniqueBy } from "../../../base/lists.ts";
import { abs, apply, ln } from "../../../expr/apply.ts";
import { add, div, mul, neg, scale, sub } from "../../../expr/arithmetic.ts";
import { canonical, substitute } from "../../../expr/canonical.ts";
import { isCall, isExp, isZero, piecesOf, same, termsOf } from "../../../expr/inspect.ts";
import { relate, SIGNS_OF } from "../../../expr/logic.ts";
import { collect, contains, isConstant } from "../../../expr/traverse.ts";
import {
  callNode,
  type Expr,
  num,
  ONE,
  type Piece,
  piecewiseNode,
  TRUE,
  truth,
  ZERO,
} from "../../../expr/tree.ts";
import { compileUnary, toDouble } from "../../../numeric/compile.ts";
import { AtomField } from "../field/atom-field.ts";
import { simplified } from "../field/forms.ts";
import { tidy } from "../finish/tidy.ts";
import type { Method, Search } from "../search.ts";
import { asLine, isRationalIn, splitConstant, swap, varies } from "../shapes.ts";

/** The side of zero that a guard is on, if it is being decided. */
type Sides = (guard: Expr) => number | undefined;

export const byCases: Method = (f, search) => {
  const { x, signs } = search;
  if (!contains(f, isSwitch)) return undefined;
  const all = guardsIn(f, search);
  const guards = all.filter((guard) => guardsIn(guard, search).length === 0);
  const [first] = guards;
  if (!first) return undefined;

  const settled = resolve(f, (guard) => signs.known(guard) || undefined, search);
  if (!same(settled, f)) return search.integrate(settled);

  const side = (sign: number) =>
    resolve(f, (guard) => (same(guard, first) ? sign : undefined), search);
  const [above, below] = [side(1), side(-1)];
  if (same(above, below)) return search.integrate(above);

  const isOdd = isZero(add(above, below));
  const zeros = zerosOf(first, search);
  if (isOdd && (!zeros || zeros.length === 1)) {
    const found = search.integrate(above);
    const tidied = found && tidy(found, x);
    return (
      tidied &&
      mul(
        apply("sign", first),
        sub(tidied, (zeros && valueAt(tidied, at(zeros, 0), search)) ?? ZERO),
      )
    );
  }

  const breaks = guards.map((guard) => zerosOf(guard, search));
  if (breaks.every((points) => points?.every(isConstant))) {
    return alongStretches(
      f,
      guards,
      breaks.flatMap((points) => points ?? []),
      search,
    );
  }

  const [upper, lower] = [above, below].map((piece) => search.integrate(piece));
  const from = (found: Expr) => {
    const tidied = tidy(found, x);
    return sub(tidied, (zeros?.length === 1 && valueAt(tidied, at(zeros, 0), search)) || ZERO);
  };
  return (
    upper &&
    lower &&
    piecewiseNode([
      { value: from(upper), condition: relate(first, ">=", ZERO) },
      { value: from(lower), condition: TRUE },
    ])
  );
};

function isSwitch(part: Expr): boolean {
  return part.kind === "relation" || isCall(part, "abs", "sign", "min", "max");
}

/** The quantities whose signs choose among the cases. */
function guardsIn(expr: Expr, { x }: Search): Expr[] {
  // ln|u| needs no cases: its derivative is u'/u on both sides.
  const exposed = swap(expr, (part) =>
    isCall(part, "ln") && isCall(part.args[0], "abs")
      ? callNode("ln", part.args[0].args)
      : undefined,
  );
  const guards = collect(exposed, (part) => varies(part, x)).flatMap((part): readonly Expr[] => {
    if (isCall(part, "abs", "sign")) return part.args;
    if (part.kind === "relation") return [gapOf(part.args)];
    return isCall(part, "min", "max") && part.args.length > 1 ? [gapOf(part.args)] : [];
  });
  return uniqueBy(guards, ({ key }) => key);
}

function gapOf(args: readonly Expr[]): Expr {
  return sub(canonical(at(args, 0)), canonical(at(args, 1)));
}

function resolve(expr: Expr, sides: Sides, search: Search): Expr {
  const inner = (part: Expr) => resolve(part, sides, search);
  return swap(expr, (part) => {
    if (!varies(part, search.x)) return part;
    if (part.kind === "piecewise") {
      const pieces = piecesOf(part).map(({ value, condition }) => ({
        value: inner(value),
        condition: inner(condition),
      }));
      return canonical(piecewiseNode(pieces));
    }
    if (part.kind !== "relation" && !isCall(part, "abs", "sign", "min", "max")) return undefined;

    const side = sides(part.args.length > 1 ? gapOf(part.args) : part.args[0]);
    if (side === undefined) return part.kind === "relation" ? part : undefined;
    if (part.kind === "relation") return truth(SIGNS_OF[part.op].some((sign) => sign === side));
    if (part.name === "sign") return num(side);
    if (part.name === "abs") return scale(side, inner(part.args[0]));

    const kept = part.args.toSpliced(side > 0 === (part.name === "max") ? 1 : 0, 1);
    return inner(kept.length === 1 ? at(kept, 0) : apply(part.name, ...kept));
  });
}

/** Every point at which a guard may change its sign, if they can be listed. */
function zerosOf(guard: Expr, search: Search): Expr[] | undefined {
  const { x } = search;
  const line = asLine(guard, x);
  if (line) return [simplified(neg(div(line.intercept, line.slope)), x)];
  if (isCall(guard, "ln")) return zerosOf(sub(guard.args[0], ONE), search);

  const [term, ...others] = termsOf(guard).filter((one) => varies(one, x));
  const [weight, core] = splitConstant(term ?? ONE, x);
  if (term && others.length === 0 && isExp(core)) {
    const level = div(sub(term, guard), weight);
    return search.signs.known(level) > 0
      ? zerosOf(sub(core.args[1], ln(level)), search)
      : undefined;
  }
  if (!isRationalIn(guard, x)) return undefined;

  const { num: top, den } = new AtomField(x).read(guard);
  const poly = top.mul(den);
  if (poly.variables.some((variable) => variable > 0)) return undefined;
  return exactRoots(poly).flatMap(({ value, isReal }) => (isReal ? value : []));
}

/** The real value that a formal antiderivative will have at a point, if it has one. */
function valueAt(found: Expr, point: Expr, { x }: Search): Expr | undefined {
  const real = swap(found, (part) =>
    isCall(part, "ln") && varies(part, x) ? ln(abs(part.args[0])) : undefined,
  );
  const value = ifSupported(() => simplified(substitute(real, x.name, point), x));
  return value && (!isConstant(value) || Number.isFinite(toDouble(value))) ? value : undefined;
}

function alongStretches(f: Expr, guards: readonly Expr[], breaks: readonly Expr[], search: Search) {
  const { x } = search;
  const ends = uniqueBy(breaks, toDouble).sort((a, b) => toDouble(a) - toDouble(b));
  const places = ends.map(toDouble);
  const signsAt = new Map(guards.map((guard) => [guard.key, compileUnary(guard, x.name)]));

  const pieces: Piece[] = [];
  let previous: { integrand: Expr; value: Expr } | undefined;
  for (let k = 0; k <= ends.length; k++) {
    const sample = pointBetween(places[k - 1], places[k]);
    const sides: Sides = (guard) => {
      const slope = signsAt.get(guard.key);
      return slope && (slope(sample) < 0 ? -1 : 1);
    };
    const end = ends[k];
    const condition = end ? relate(x, "<", end) : TRUE;
    const integrand = ifSupported(() => resolve(f, sides, search));
    if (!integrand) continue;
    if (previous && same(previous.integrand, integrand)) {
      pieces.splice(-1, 1, { value: previous.value, condition });
      continue;
    }

    const found = search.integrate(integrand);
    if (!found) return undefined;
    const tidied = tidy(found, x);
    const [reached, start] = [previous?.value, tidied].map(
      (one) => one && previous && valueAt(one, at(ends, k - 1), search),
    );
    previous = { integrand, value: reached && start ? add(tidied, sub(reached, start)) : tidied };
    pieces.push({ value: previous.value, condition });
  }
  return pieces.length > 0 ? canonical(piecewiseNode(pieces)) : undefined;
}

function pointBetween(low: number | undefined, high: number | undefined): number {
  if (low === undefined) return high === undefined ? 0 : high - 1 - Math.abs(high);
  return high === undefined ? low + 1 + Math.abs(low) : (low + high) / 2;
}
