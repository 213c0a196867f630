// Takes a logarithm or an inverse function as the new variable.
import { apply } from "../../../expr/apply.ts";
import { add, exp, mul, pow, scale, sub } from "../../../expr/arithmetic.ts";
import type { FunctionName } from "../../../expr/functions.ts";
import { asPower, integerValue, same } from "../../../expr/inspect.ts";
import { isRationalIn } from "../../../expr/shapes.ts";
import { type CallExpr, type Expr, ONE } from "../../../expr/tree.ts";
import { constantRatio } from "../field/forms.ts";
import type { IntegralSearch, Method } from "../search.ts";
import { varies, varyingParts } from "../shapes.ts";
import { changeVariable, moebiusInverse } from "./substitution.ts";

interface Inverse {
  /** The argument u, in t. */
  of(t: Expr): Expr;
  /** A polynomial in u that is the square of a function of t, and that function. It is not negative. */
  companion?: { square(u: Expr): Expr; root: FunctionName };
}

const oneMinusSquare = (u: Expr) => sub(ONE, pow(u, 2));
const onePlusSquare = (u: Expr) => add(ONE, pow(u, 2));
const call = (name: FunctionName) => (t: Expr) => apply(name, t);

const INVERSES: Partial<Record<FunctionName, Inverse>> = {
  ln: { of: exp },
  lambertw: { of: (t) => mul(t, exp(t)) },
  arcsin: { of: call("sin"), companion: { square: oneMinusSquare, root: "cos" } },
  arccos: { of: call("cos"), companion: { square: oneMinusSquare, root: "sin" } },
  arctan: { of: call("tan"), companion: { square: onePlusSquare, root: "sec" } },
  arcsinh: { of: call("sinh"), companion: { square: onePlusSquare, root: "cosh" } },
  arccosh: { of: call("cosh"), companion: { square: (u) => sub(pow(u, 2), ONE), root: "sinh" } },
  arctanh: { of: call("tanh"), companion: { square: oneMinusSquare, root: "sech" } },
  arccot: { of: call("cot") },
  arcsec: { of: call("sec") },
  arccsc: { of: call("csc") },
};

export const byInverseFunction: Method = (f, search) => {
  const calls = varyingParts(f, search.x, (part): part is CallExpr => part.kind === "call");
  const inverses = calls.filter(({ name, args }) => name in INVERSES && args.length === 1);
  const innermost = inverses.filter(({ args }) => isRationalIn(args[0], search.x));
  const [only] = innermost;
  return only && innermost.length === 1
    ? search.guess(() => substituteInverse(f, only, search))
    : undefined;
};

function substituteInverse(f: Expr, inner: CallExpr, search: IntegralSearch): Expr | undefined {
  const { x, t, signs } = search;
  const [u] = inner.args;
  const { of, companion } = INVERSES[inner.name] ?? {};
  const inverse = of && moebiusInverse(u, of(t), search);
  if (!inverse) return undefined;

  const root = companion && apply(companion.root, t);
  const g = changeVariable(f, inverse, search, (part) => {
    if (same(part, inner)) return t;
    const [base, exponent] = asPower(part);
    if (!companion || !root || base.kind !== "add" || !varies(base, x)) return undefined;

    const ratio = isRationalIn(base, x) ? constantRatio(base, companion.square(u), x) : undefined;
    if (!ratio || (integerValue(exponent) === undefined && signs.known(ratio) <= 0))
      return undefined;
    return mul(pow(ratio, exponent), pow(root, scale(2, exponent)));
  });
  return search.substitution(g, inner, root ? [root] : []);
}
