// A polynomial times a Gaussian and a wave, over the whole line. The integral of e^(−a·x² + b·x)
// holds for complex b, and each power of x is a derivative in b.
import { range } from "../../../base/lists.ts";
import { add, addAll, div, exp, mul, neg, pow, scale, sqrt } from "../../../expr/arithmetic.ts";
import { substitute } from "../../../expr/canonical.ts";
import { complexParts } from "../../../expr/complex-parts.ts";
import { integerValue, isCall } from "../../../expr/inspect.ts";
import { degreeIn, isWholePower } from "../../../expr/shapes.ts";
import { contains } from "../../../expr/traverse.ts";
import { type Expr, HALF, I, ONE, PI, ZERO } from "../../../expr/tree.ts";
import { differentiate, expand } from "../../../kernel/index.ts";
import { varies } from "../../antiderivative/shapes.ts";
import { type Integrand, noMatch, positive } from "./problem.ts";
import { type Term, termsOfIntegrand } from "./terms.ts";

const HIGHEST_MOMENT = 40;

export function gaussianIntegral(integrand: Integrand): Expr {
  // Terms are read as if the variable were positive, which a root or a logarithm would notice.
  const isBranched = (part: Expr): boolean =>
    isCall(part, "ln") ||
    (part.kind === "pow" && !isWholePower(part) && varies(part.args[0], integrand.x));
  if (contains(integrand.f, (part) => isBranched(part) && varies(part, integrand.x)))
    return noMatch();
  return addAll(termsOfIntegrand(integrand).map((term) => momentOf(term, integrand)));
}

function momentOf(term: Term, { x, parameters }: Integrand): Expr {
  const { constant, exponent, phase, shape } = term;
  const n = Number(integerValue(term.power) ?? -1);
  const isPlain = term.logs === 0 && term.others.length === 0 && n >= 0 && n <= HIGHEST_MOMENT;
  if (!isPlain || degreeIn(exponent, x) !== 2 || degreeIn(phase, x) > 1) return noMatch();

  const whole = add(exponent, mul(I, phase));
  const slope = differentiate(whole, x.name);
  const twiceA = positive(neg(differentiate(slope, x.name)), parameters);
  const b = substitute(slope, x.name, ZERO);
  const mean = div(b, twiceA);

  let [before, moment]: [Expr, Expr] = [ZERO, ONE];
  for (const k of range(n))
    [before, moment] = [moment, expand(add(mul(mean, moment), div(scale(k, before), twiceA)))];

  const peak = exp(expand(add(substitute(whole, x.name, ZERO), mul(HALF, div(pow(b, 2), twiceA)))));
  const [re, im] = complexParts(mul(moment, peak));
  return mul(constant, sqrt(div(scale(2, PI), twiceA)), shape === "cos" ? re : im);
}
