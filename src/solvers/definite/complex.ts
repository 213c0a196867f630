// An integrand that is not real is integrated as its real and imaginary parts.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { addAll, mul } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { type Expr, I, MINUS_ONE, ONE, powNode } from "../../expr/tree.ts";
import { Ball } from "../../kernel/ball/ball.ts";
import { enclose, NO_VARIABLES } from "../../kernel/enclosure/enclose.ts";
import { weakest } from "../../kernel/evidence.ts";
import { readable } from "../../present/readable.ts";
import { complexParts } from "../../procedures/integrals/complex-parts.ts";
import { cutsIn } from "../../procedures/integrals/cuts.ts";
import { type Dissection, type Integral, pieceOn } from "../../procedures/integrals/pieces.ts";
import type { Span } from "../../procedures/integrals/span.ts";
import { parametersIn } from "./confirm.ts";
import type { Result } from "./result.ts";

const BITS = 256;

/** Without a dissection, only `i` is taken out; roots and logarithms wait for the next round. */
export function byComplexParts(
  integral: Integral,
  dissection: Dissection | undefined,
  integrate: (part: Integral) => Result,
): Result {
  const parts = partsOf(integral, dissection).map(({ unit, part }) => ({
    unit,
    result: integrate(part),
  }));
  const results = parts.map(({ result }) => result);
  const failing = results.find(({ kind }) => kind === "diverges" || kind === "doubted");
  if (failing?.kind === "diverges" && (dissection || !results.some(({ isComplex }) => isComplex))) {
    return { ...failing, to: undefined, principalValue: undefined, isComplex: true };
  }
  if (failing) throw new Unsupported("a real or imaginary part of the integral was not found");

  const conditions = [
    ...(dissection?.conditions ?? []),
    ...results.flatMap((result) => result.conditions),
  ];
  const checks = results.flatMap((result) => ("evidence" in result ? result.evidence : []));
  const common = { conditions, evidence: weakest(at(checks, 0), ...checks), isComplex: true };
  const exact = addAll(
    parts.flatMap(({ unit, result }) => (result.kind === "value" ? mul(unit, result.value) : [])),
  );
  if (results.every(({ kind }) => kind === "value")) {
    return {
      kind: "value",
      value: readable(exact, [...integral.assume, ...conditions]),
      ...common,
    };
  }
  if (parametersIn(integral).length > 0) throw new Unsupported("no closed form was found");

  let { re, im } = enclose(exact, NO_VARIABLES, BITS).ball;
  for (const { unit, result } of parts) {
    if (result.kind !== "enclosed") continue;
    const [own, other] = [result.ball, result.imaginary ?? Ball.ZERO];
    re = re.add(same(unit, I) ? other.neg() : own, BITS);
    im = im.add(same(unit, I) ? own : other, BITS);
  }
  return { kind: "enclosed", ball: re, imaginary: im, ...common };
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
