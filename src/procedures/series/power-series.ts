// The series of a function at a point or at infinity, from one side, up to a given power.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { partition } from "../../base/lists.ts";
import { ln } from "../../expr/apply.ts";
import { addAll, exp, mul, mulAll, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart, substitute } from "../../expr/canonical.ts";
import { asPower, factorsOf, infiniteSign, isExp, termsOf } from "../../expr/inspect.ts";
import type { Rational } from "../../expr/rational.ts";
import { groupTerms } from "../../expr/shapes.ts";
import { type Expr, num, ONE, ZERO } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { type Approach, inTermsOfX, valueOfX } from "./approach.ts";
import type { Germs, Scale } from "./germs.ts";
import { oscillates, varies, X } from "./symbols.ts";
import type { Tamer } from "./tame.ts";
import type { Term } from "./truncated.ts";

/** factor·Σ coefficient·t^exponent, where t is the distance to the point, or 1/|variable|. */
export interface Branch {
  /** 1, or an exponential that no power of t can match. */
  readonly factor: Expr;
  /** Their coefficients may hold logarithms of t and, at infinity, sines and cosines. */
  readonly terms: readonly Term[];
}

export interface OneSidedSeries {
  readonly branches: readonly Branch[];
  /** Terms smaller than every power of t were left out. */
  readonly dropsFlatTerms: boolean;
}

/** More terms than the degree asks for make up for what cancels, or for fractional steps. */
const MOST_EXTRA_TERMS = 256;

export function oneSidedSeries(
  expr: Expr,
  approach: Approach,
  degree: Rational,
  tamer: Tamer,
): OneSidedSeries {
  const { germs } = tamer;
  const tame = tamer.tame(canonical(inTermsOfX(expr, approach)));
  const isFar = infiniteSign(canonical(approach.to)) !== 0;

  const inVariable = (part: Expr): Expr => {
    const waves = isFar && oscillates(part) ? substitute(part, tamer.phases.angles) : part;
    if (oscillates(waves))
      throw new Unsupported("it oscillates ever faster here, so it has no series");
    if (!varies(waves)) return waves;
    const large = valueOfX(approach);
    const log = isFar ? ln(large) : neg(ln(reciprocal(large)));
    return substitute(replacePart(germs.reveal(waves), ln(X), log), X.name, large);
  };
  const branch = (part: Expr, factor: Expr = ONE): Branch => ({
    factor: inVariable(factor),
    terms: termsUpTo(part, "variable", num(degree), germs).map(({ coefficient, exponent }) => ({
      coefficient: inVariable(germs.lowered(coefficient)),
      exponent: inVariable(exponent),
    })),
  });

  if (!isFast(tame, germs)) return { branches: [branch(tame)], dropsFlatTerms: false };
  const branches =
    isFar && ifSupported(() => byExponentials(tame, tamer).map((pair) => branch(...pair)));
  if (branches) return { branches, dropsFlatTerms: false };
  return { branches: [branch(withoutFlatTerms(tame, germs))], dropsFlatTerms: true };
}

function isFast(tame: Expr, germs: Germs): boolean {
  return varies(tame) && germs.scaleOf(tame) !== "variable";
}

/** All terms that are not zero, up to and with this power. */
function termsUpTo(tame: Expr, scale: Scale, degree: Expr, germs: Germs): Term[] {
  const { parameters } = germs;
  const isKept = (exponent: Expr): boolean => parameters.sign(sub(exponent, degree)) <= 0;
  const least = degree.kind === "number" ? Math.max(Number(degree.value.ceil()), 0) : 0;

  for (let extra = 2; extra <= MOST_EXTRA_TERMS + 8 * least; extra *= 2) {
    const series = germs.tryExpanding(tame, scale, least + extra);
    if (!series || (series.order && isKept(series.order))) continue;
    return series.terms.filter(
      ({ coefficient, exponent }) => isKept(exponent) && germs.leading(coefficient),
    );
  }
  throw new Unsupported("the terms up to this degree could not all be worked out");
}

function withoutFlatTerms(tame: Expr, germs: Germs): Expr {
  if (!isFast(tame, germs)) return tame;
  const [first] = termsUpTo(tame, germs.scaleOf(tame), ZERO, germs);
  if (first && germs.parameters.sign(first.exponent) < 0) {
    throw new Unsupported("it grows faster than any power here, so it has no power series");
  }
  return withoutFlatTerms(first?.coefficient ?? ZERO, germs);
}

/** The function as a sum of exponentials, each times a part that has a power series. */
function byExponentials(tame: Expr, tamer: Tamer): [part: Expr, factor: Expr][] {
  const { germs } = tamer;
  const groups = groupTerms(termsOf(expand(tame)), (term) => {
    const [exponentials, rest] = partition(factorsOf(term), isExp);
    const exponent = addAll(exponentials.map((factor) => asPower(factor)[1]));
    const large = addAll(
      termsUpTo(exponent, "variable", ZERO, germs)
        .filter((part) => germs.parameters.sign(part.exponent) < 0)
        .map((part) => mul(germs.lowered(part.coefficient), pow(X, neg(part.exponent)))),
    );
    const part = mulAll([...rest, exp(sub(exponent, tamer.tame(large)))]);
    if (isFast(part, germs)) throw new Unsupported("an exponential is nested in it");
    return [part, exp(large)];
  });
  return groups.sort(([, a], [, b]) => a.args.length - b.args.length);
}
