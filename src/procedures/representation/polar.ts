// A complex constant between its two forms, by identities alone. Enclosures only settle which
// parts are real, and signs. What no identity reaches is left as abs(z) and arg(z).

import { attempt, timeSlice } from "../../base/deadline.ts";
import { InputError, ifSupported, Unsupported } from "../../base/errors.ts";
import { minBy, range } from "../../base/lists.ts";
import { apply, cos, sin, tan } from "../../expr/apply.ts";
import { add, div, exp, mul, neg, pow, scale, sqrt, sub } from "../../expr/arithmetic.ts";
import { canonical, rewrite } from "../../expr/canonical.ts";
import { integerValue, isExp, isZero, same } from "../../expr/inspect.ts";
import { Rational, type Sign } from "../../expr/rational.ts";
import { isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, I, num, ONE, PI, ZERO } from "../../expr/tree.ts";
import { enclose, NO_VARIABLES, Ring, signOfConstant } from "../../kernel/index.ts";
import { definedConstant, PRECISIONS, roundConstant } from "./real-value.ts";

type Pair = readonly [Expr, Expr];

/** Higher powers go through the polar form. */
const LARGEST_EXPANDED_POWER = 64n;

/** The phase is in (−π, π], and 0 has none. */
export function toPolar(value: Expr) {
  const z = definedConstant(value);
  const [magnitude, phase] = ifSupported(() => plainestPolar(z)) ?? byDefinition(z);
  return { magnitude, phase: isZero(magnitude) ? undefined : phase };
}

export function toRectangular(magnitude: Expr, phase: Expr) {
  const [size, angle] = [realInput(magnitude, "magnitude"), realInput(phase, "phase")];
  if (isConstant(size) && ifSupported(() => signOf(size)) === -1) {
    throw new InputError("magnitude is negative; add pi to the phase instead");
  }
  const [x, y] = fromPolar([size, angle]);
  return add(x, mul(y, I));
}

function realInput(value: Expr, name: string): Expr {
  if (!isConstant(value)) return canonical(value);
  const tidy = definedConstant(value);
  if (!enclose(tidy, NO_VARIABLES, 128).ball.im.hasZero)
    throw new InputError(`${name} is not real`);
  return tidy;
}

/** Arithmetic that only comes out real, as i^i does, is better taken apart. */
function isReal(z: Expr): boolean {
  const { defined, real, ball } = enclose(z, NO_VARIABLES, 128);
  return real === "everywhere" || (z.kind === "call" && defined === "everywhere" && ball.im.isZero);
}

function signOf(real: Expr): Sign {
  const sign = signOfConstant(real);
  if (sign === undefined) throw new Unsupported("a sign could not be settled");
  return sign;
}

function fromPolar([magnitude, phase]: Pair): Pair {
  return [
    expandedWhereSmaller(mul(magnitude, cos(phase))),
    expandedWhereSmaller(mul(magnitude, sin(phase))),
  ];
}

/** The angles of a product's factors may add up to a plainer one, which its parts show. */
function plainestPolar(z: Expr): Pair {
  const byFactors = polarOf(z);
  const byParts = z.kind === "mul" ? ifSupported(() => polarOfPoint(partsOf(z))) : undefined;
  return byParts && nodeCount(byParts[1]) < nodeCount(byFactors[1]) ? byParts : byFactors;
}

function byDefinition(z: Expr): Pair {
  if (PRECISIONS.every((bits) => enclose(z, NO_VARIABLES, bits).ball.hasZero)) {
    throw new Unsupported("the value could not be told from 0, which has no phase");
  }
  return [apply("abs", z), apply("arg", z)];
}

function polarOf(z: Expr): Pair {
  if (z.kind === "mul") {
    const factors = z.args.map(polarOf);
    const magnitude = expandedWhereSmaller(mul(...factors.map(([size]) => size)));
    return [magnitude, principal(add(...factors.map(([, angle]) => angle)))];
  }
  if (z.kind !== "pow" || isReal(z)) return polarOfPoint(partsOf(z));

  // base^(a + bi) is exp((a + bi)·(ln r + iθ)).
  const [r, theta] = polarOf(z.args[0]);
  const [a, b] = partsOf(z.args[1]);
  const angle = add(mul(a, theta), mul(b, apply("ln", r)));
  return [mul(pow(r, a), exp(neg(mul(b, theta)))), principal(angle)];
}

function polarOfPoint([x, y]: Pair): Pair {
  const [across, up] = [signOf(x), signOf(y)];
  if (up === 0) return [scale(across, x), across < 0 ? PI : ZERO];
  if (across === 0) return [scale(up, y), mul(num(up, 2), PI)];

  const twelfths = range(11).map((k) => mul(num(k - 5, 12), PI));
  const known = twelfths.find((angle) => isZero(expandedWhereSmaller(sub(y, mul(x, tan(angle))))));
  const angle = known ?? apply("arctan", expandedWhereSmaller(div(y, x)));
  const magnitude = sqrt(expandedWhereSmaller(add(pow(x, 2), pow(y, 2))));
  return [magnitude, across > 0 ? angle : add(angle, scale(up, PI))];
}

function principal(angle: Expr): Expr {
  const turns = div(angle, scale(2, PI));
  const whole = roundConstant(turns, (fraction) => fraction.sub(Rational.HALF).ceil());
  if (whole > 2n ** 1000n || whole < -(2n ** 1000n)) throw new Unsupported("too many turns");
  return sub(angle, scale(2n * whole, PI));
}

function partsOf(z: Expr): Pair {
  if (same(z, I)) return [ZERO, ONE];
  if (isReal(z)) return [z, ZERO];
  if (z.kind === "add")
    return z.args.map(partsOf).reduce(([a, b], [c, d]) => [add(a, c), add(b, d)]);
  if (z.kind === "mul") return z.args.map(partsOf).reduce(times);
  if (z.kind !== "pow") throw new Unsupported("no rule gives the parts of this value");

  const exponent = isExp(z) ? undefined : integerValue(z.args[1]);
  if (!exponent || exponent ** 2n > LARGEST_EXPANDED_POWER ** 2n) return fromPolar(polarOf(z));
  const base = partsOf(z.args[0]);
  const factor = exponent > 0n ? base : inverse(base);
  return range(Math.abs(Number(exponent))).reduce<Pair>((all) => times(all, factor), [ONE, ZERO]);
}

function times([a, b]: Pair, [c, d]: Pair): Pair {
  return [
    expandedWhereSmaller(sub(mul(a, c), mul(b, d))),
    expandedWhereSmaller(add(mul(a, d), mul(b, c))),
  ];
}

function inverse([x, y]: Pair): Pair {
  const norm = expandedWhereSmaller(add(pow(x, 2), pow(y, 2)));
  return [div(x, norm), neg(div(y, norm))];
}

/** The tidy tree, with each sum or product multiplied out where that makes it smaller. */
function expandedWhereSmaller(expr: Expr): Expr {
  return rewrite(expr, (node) => {
    if (node.kind !== "add" && node.kind !== "mul") return node;
    const ring = new Ring();
    const expanded = attempt(timeSlice(500), () => ring.toExpr(ring.toFraction(node)));
    return minBy([node, expanded ?? node], nodeCount);
  });
}
