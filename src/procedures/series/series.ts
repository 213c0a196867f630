// The series of a function about a point. Each side on which it is real is expanded on its own.
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { mul, neg, pow, reciprocal, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import {
  factorsOf,
  infiniteSign,
  integerValue,
  isOne,
  isZero,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import type { Rational } from "../../expr/rational.ts";
import {
  addNode,
  type Expr,
  mulNode,
  num,
  piecewiseNode,
  powNode,
  type RelationExpr,
  relationNode,
  sym,
} from "../../expr/tree.ts";
import type { Theorem } from "../../kernel/index.ts";
import { prove } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { unfold } from "../derivatives/index.ts";
import { type Approach, sortAssumptions, valueOfX } from "./approach.ts";
import { Parameters } from "./parameters.ts";
import { type Branch, oneSidedSeries } from "./power-series.ts";
import { type View, viewsOf } from "./sides.ts";
import { opened, type Subject } from "./subject.ts";

/** What is left out is smaller than this power of the distance to the point, or of 1/variable. */
export interface Series {
  readonly kind: "series";
  readonly of: Expr;
  readonly variable: string;
  readonly to: Expr;
  readonly degree: Rational;
  /** Its terms stand in order of size, so it is not a tidy tree. */
  readonly result: Expr;
  /** The one side on which it holds, if not on both. */
  readonly onlyWhere: RelationExpr | undefined;
  readonly dropsFlatTerms: boolean;
}

const { proved } = trust("series");

export function provedSeries(
  subject: Subject,
  { variable, to }: Pick<Approach, "variable" | "to">,
  degree: Rational,
): Theorem<Series> {
  const { of, form, needs, using } = opened(subject);
  const around = { variable, to, assume: needs };
  const parameters = new Parameters(sortAssumptions(around).onParameters);
  const body = unfold(form);
  const views = viewsOf(body, around, undefined, parameters);

  const sides = views.map((view) => {
    const { branches, dropsFlatTerms } = oneSidedSeries(body, view.approach, degree, view.tamer);
    const sum = addNode(branches.flatMap((branch) => written(branch, view.approach)));
    return { sum, dropsFlatTerms, where: sideOf(view) };
  });
  const first = at(sides, 0);
  const holdsOnBoth = sides.slice(1).every(({ sum, where }) =>
    ifSupported(() => {
      const difference = sub(canonical(first.sum), canonical(sum));
      const given = [...parameters.premises, where];
      return (
        isZero(difference) ||
        prove({ expr: difference, given, variables: "real", values: "complex" })
      );
    }),
  );

  const result = holdsOnBoth
    ? first.sum
    : piecewiseNode(sides.map(({ sum, where }) => ({ value: sum, condition: where })));
  const onlyWhere = views.length === 1 && !infiniteSign(canonical(to)) ? first.where : undefined;
  const dropsFlatTerms = sides.some((side) => side.dropsFlatTerms);
  const method = "exact series arithmetic, with the order of every remainder tracked";
  return proved(
    { kind: "series", of, variable, to, degree, result, onlyWhere, dropsFlatTerms },
    { over: "real", method, provided: [...needs, ...parameters.conditions], using },
  );
}

function sideOf({ approach: { variable, side, to } }: View): RelationExpr {
  return relationNode(sym(variable), side > 0 ? ">" : "<", canonical(to));
}

function written({ factor, terms }: Branch, approach: Approach): Expr[] {
  const far = infiniteSign(canonical(approach.to));
  const distance = far ? valueOfX(approach) : reciprocal(valueOfX(approach));

  const parts = terms.flatMap(({ coefficient, exponent }) => {
    const power = far ? neg(exponent) : exponent;
    if (isZero(power)) return termsOf(coefficient);
    const whole = integerValue(power);
    const turned = whole !== undefined && (far || approach.side) < 0;
    const signed = turned && whole % 2n !== 0n ? neg(coefficient) : coefficient;
    return product(signed, turned ? neg(distance) : distance, power);
  });
  if (isOne(factor) || parts.length === 0) return parts;
  return [
    parts.length === 1 ? mul(factor, canonical(at(parts, 0))) : mulNode([factor, addNode(parts)]),
  ];
}

/** coefficient·base^power, with a base such as x − 1 kept whole. */
function product(coefficient: Expr, base: Expr, power: Expr): Expr {
  if (base.kind !== "add") return mul(coefficient, pow(base, power));
  const [number, rest] = splitCoefficient(coefficient);
  const factors = [num(number), ...factorsOf(rest), isOne(power) ? base : powNode(base, power)];
  return mulNode(factors.filter((part) => !isOne(part)));
}
