// An integrand that is not real is integrated as its real and imaginary parts.

import { Unsupported } from "../../base/errors.ts";
import { addAll, mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { complexParts } from "../../expr/complex-parts.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { hasImaginaryUnit } from "../../expr/traverse.ts";
import { type Expr, I, MINUS_ONE, ONE, powNode } from "../../expr/tree.ts";
import { Ball, enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import type { Finding, Integrator } from "./claims.ts";
import { cutsIn } from "./cuts.ts";
import type { Integral } from "./integral.ts";
import { foundBy, groundsFor, leastSure, nodeOf, parametersIn } from "./integral.ts";
import { type Dissection, dissect, pieceOn } from "./pieces.ts";
import type { Span } from "./span.ts";

const { proved } = trust("integrals");

const BITS = 256;

/** From an integrand with `i` in it, only that is taken out; roots and logarithms wait for the next round. */
export function byComplexParts(integral: Integral, integrate: Integrator): Finding {
  const dissection = hasImaginaryUnit(integral.integrand) ? undefined : dissect(integral);
  const parts = partsOf(integral, dissection).map(({ unit, part }) => ({
    unit,
    found: foundBy(integrate, part),
  }));
  const findings = parts.map(({ found }) => found);
  const common = { of: nodeOf(integral), isComplex: true };
  const resting = (from: readonly Finding[]) => ({
    ...groundsFor(integral, leastSure(from).method, dissection?.conditions),
    from,
  });

  const divergent = findings.find((found) => found.kind === "diverges");
  if (divergent && (dissection || !findings.some(({ claim }) => claim.isComplex))) {
    const { places } = divergent.claim;
    return proved({ kind: "diverges", places, ...common }, resting([divergent]));
  }
  if (divergent) throw new Unsupported("a real or imaginary part of the integral was not found");

  const value = addAll(
    parts.flatMap(({ unit, found }) =>
      found.kind === "value" ? mul(unit, found.claim.value) : [],
    ),
  );
  if (findings.every(({ kind }) => kind === "value")) {
    return proved({ kind: "value", value, ...common }, resting(findings));
  }
  if (parametersIn(integral).length > 0) throw new Unsupported("no closed form was found");

  let { re, im } = enclose(value, NO_VARIABLES, BITS).ball;
  for (const { unit, found } of parts) {
    if (found.kind !== "enclosed") continue;
    const { ball: own, imaginary: other = Ball.ZERO } = found.claim;
    re = re.add(same(unit, I) ? other.neg() : own, BITS);
    im = im.add(same(unit, I) ? own : other, BITS);
  }
  return proved({ kind: "enclosed", ball: re, imaginary: im, ...common }, resting(findings));
}

function partsOf(integral: Integral, dissection: Dissection | undefined) {
  const split = (whole: Integral, isNegative?: (u: Expr) => boolean) => {
    const [re, im] = complexParts(canonical(whole.integrand), isNegative);
    const real = { unit: ONE as Expr, part: { ...whole, integrand: re } };
    return isZero(im) ? [real] : [real, { unit: I, part: { ...whole, integrand: im } }];
  };
  if (!dissection) return split(integral);

  return dissection.pieces.flatMap(({ integrand, span }) => {
    const [from, to] = dissection.direction < 0 ? [span.to, span.from] : [span.from, span.to];
    const assume = span.parameters.premises;
    const parts = split({ ...integral, integrand, from, to, assume }, (u) => isNegativeOn(u, span));
    if (parts.every(({ part }) => isRealOn(part.integrand, span))) return parts;
    throw new Unsupported("the integrand is not real on a part of the range");
  });
}

function isRealOn(expr: Expr, span: Span): boolean {
  return span.cutAt(cutsIn(expr, span)).every((part) => pieceOn(expr, part).isReal);
}

function isNegativeOn(u: Expr, span: Span): boolean {
  return (
    cutsIn(powNode(u, MINUS_ONE), span).length === 0 && isRealOn(u, span) && span.signOf(u) < 0
  );
}
