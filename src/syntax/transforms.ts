// Transforms are the integrals and sums that define them. Inverses and partial fractions are left as
// operations, which `procedures/transforms` works out. Dirac's delta has a meaning only in an integral.
import { InputError, Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { abs } from "../expr/apply.ts";
import { div, mul, neg, sub } from "../expr/arithmetic.ts";
import { canonical, substitute } from "../expr/canonical.ts";
import { infiniteSign, isCall, isZero } from "../expr/inspect.ts";
import { lineIn } from "../expr/linear.ts";
import { isOperation, operation } from "../expr/operations.ts";
import { contains, dependsOn } from "../expr/traverse.ts";
import {
  addNode,
  binderNode,
  E,
  type Expr,
  HALF,
  I,
  INFINITY,
  MINUS_INFINITY,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  PI,
  piecewiseNode,
  powNode,
  relationNode,
  sym,
  TRUE,
  TWO,
  ZERO,
} from "../expr/tree.ts";
import { chooseVariable } from "../expr/variable.ts";
import { negated, quotient } from "./raw.ts";
import type { Callable } from "./vocabulary.ts";

export const hasDelta = (expr: Expr) => contains(expr, (part) => isOperation(part, "DiracDelta"));

/** With each delta sifted out. `fromBefore` counts one at the lower end in full, as Laplace's transform does. */
export function integralOf(body: Expr, x: string, from: Expr, to: Expr, fromBefore = false): Expr {
  if (!hasDelta(body)) return binderNode("integral", x, [body, from, to]);
  const terms = multipliedOut(body);
  const plain = terms.filter((factors) => !factors.some(hasDelta)).map(mulNode);
  const sifted = terms
    .filter((factors) => factors.some(hasDelta))
    .map((factors) => {
      const [delta, another] = factors.filter(hasDelta);
      const line = delta && isOperation(delta, "DiracDelta") && lineIn(canonical(delta.args[0]), x);
      const rest = mulNode(factors.filter((factor) => factor !== delta));
      if (!line || another || contains(rest, (part) => mayJump(part) && dependsOn(part, x)))
        throw new Unsupported(
          "DiracDelta must be of a linear expression, and multiply a continuous function",
        );
      const place = neg(div(line.intercept, line.slope));
      const weight = mul(HALF, sub(sideOf(to, place, false), sideOf(from, place, fromBefore)));
      return isZero(weight)
        ? ZERO
        : mulNode([div(weight, abs(line.slope)), substitute(rest, x, place)]);
    });
  return addNode([
    ...sifted,
    ...(plain.length > 0 ? [binderNode("integral", x, [addNode(plain), from, to])] : []),
  ]);
}

function multipliedOut(expr: Expr): Expr[][] {
  if (!hasDelta(expr)) return [[expr]];
  if (expr.kind === "add") return expr.args.flatMap(multipliedOut);
  if (expr.kind !== "mul") return [[expr]];
  return expr.args
    .map(multipliedOut)
    .reduce((left, right) => left.flatMap((a) => right.map((b) => a.concat(b))));
}

function mayJump(part: Expr): boolean {
  return (
    part.kind === "piecewise" ||
    part.kind === "binder" ||
    isCall(part, "sign", "floor", "ceil", "round", "mod", "arg", "atan2", "arccot")
  );
}

/** 1 if the end lies above the place, and -1 if below. */
function sideOf(end: Expr, place: Expr, isJustBefore: boolean): Expr {
  const tidy = canonical(end);
  if (infiniteSign(tidy)) return num(infiniteSign(tidy));
  const gap = sub(tidy, place);
  if (isZero(gap) && !isJustBefore)
    throw new Unsupported(
      "conventions differ on a DiracDelta at an end of the range; move that end",
    );
  if (gap.kind === "number") return gap.value.sign > 0 ? ONE : MINUS_ONE;
  if (!isJustBefore) return div(gap, abs(gap));
  return piecewiseNode([
    { value: MINUS_ONE, condition: relationNode(place, ">=", tidy) },
    { value: ONE, condition: TRUE },
  ]);
}

function nameOf(variable: Expr): string {
  if (variable.kind === "symbol") return variable.name;
  throw new InputError(
    "the second argument must be the name of a variable, as in laplace(sin(t), t, s)",
  );
}

function transform(build: (of: Expr, variable: string, to: Expr, from: Expr) => Expr): Callable {
  return {
    arity: [3, 4],
    keywords: ["f", "from", "to", "noconds"],
    build(args) {
      const [of, from, to, noconds = TRUE] = [at(args, 0), at(args, 1), at(args, 2), args[3]];
      if (dependsOn(to, nameOf(from)) || noconds.kind !== "truth")
        throw new InputError(
          "a transform takes a function, its variable and a new variable, as in laplace(sin(t), t, s)",
        );
      return build(of, nameOf(from), to, from);
    },
  };
}

/** Of f·exp(rate·w·x) over the whole line. */
const fourier = (rate: readonly Expr[], scale: readonly Expr[] = []) =>
  transform((f, name, w, x) =>
    mulNode([
      ...scale,
      integralOf(
        mulNode([f, powNode(E, mulNode([...rate, I, w, x]))]),
        name,
        MINUS_INFINITY,
        INFINITY,
      ),
    ]),
  );

const laplace = transform((f, name, s, t) =>
  integralOf(mulNode([f, powNode(E, mulNode([MINUS_ONE, s, t]))]), name, ZERO, INFINITY, true),
);

export const TRANSFORMS: Readonly<Record<string, Callable>> = {
  laplace,
  laplace_transform: laplace,
  inverse_laplace: transform((f, _, t, s) => operation("inverse_laplace", "scalar", [f, s, t])),
  inverse_laplace_transform: transform((f, _, t, s) =>
    operation("inverse_laplace_transform", "scalar", [f, s, t]),
  ),
  fourier: fourier([MINUS_ONE]),
  inverse_fourier: fourier([], [quotient(ONE, mulNode([TWO, PI]))]),
  fourier_transform: fourier([num(-2), PI]),
  inverse_fourier_transform: fourier([TWO, PI]),
  ztransform: transform((f, name, z, n) =>
    binderNode("sum", name, [mulNode([f, powNode(z, negated(n))]), ZERO, INFINITY]),
  ),
  apart: {
    arity: [1, 2],
    build: ([of = ZERO, x]) =>
      operation("apart", "scalar", [of, sym(chooseVariable(x && nameOf(x), of))]),
  },
  DiracDelta: { arity: [1, 1], build: (args) => operation("DiracDelta", "scalar", args) },
};
