// Ways from an integral to easier ones: symmetry, whole periods, the terms of a sum, and x = tan t.

import { minBy } from "../../../base/lists.ts";
import { apply, tan } from "../../../expr/apply.ts";
import {
  add,
  addAll,
  div,
  mul,
  neg,
  pow,
  reciprocal,
  scale,
  sub,
} from "../../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../../expr/canonical.ts";
import {
  infiniteSign,
  integerValue,
  isCall,
  isZero,
  same,
  termsOf,
} from "../../../expr/inspect.ts";
import { distribute } from "../../../expr/shapes.ts";
import { isConstant, nodeCount } from "../../../expr/traverse.ts";
import { type Expr, HALF, ONE, PI, ZERO } from "../../../expr/tree.ts";
import { examineParts } from "../../../kernel/index.ts";
import { shorten } from "../../../present/shorten.ts";
import { decideIdenticallyZero } from "../../../procedures/equality/index.ts";
import { Span } from "../../../procedures/integrals/index.ts";
import { periodOf } from "../../../procedures/solutions/index.ts";
import { varies } from "../../antiderivative/shapes.ts";
import { changed, ifMatching, type Problem } from "./problem.ts";

/** Throws `Unsupported` unless it finds an exact value. */
export type Solve = (f: Expr, from: Expr, to: Expr) => Expr;

const MOST_TERMS = 8;

export function byReduction(problem: Problem, solve: Solve): Expr | undefined {
  return (
    ifMatching(() => byPeriods(problem, solve)) ??
    ifMatching(() => bySymmetry(problem, solve)) ??
    ifMatching(() => byTerms(problem, solve)) ??
    ifMatching(() => byTangent(problem, solve))
  );
}

function byPeriods({ f, x, from, to }: Problem, solve: Solve): Expr | undefined {
  const period = infiniteSign(from) || infiniteSign(to) ? undefined : periodOf(f, x.name);
  const turns = period && !isZero(period) ? div(sub(to, from), period) : undefined;
  if (!period || !turns || !isConstant(turns)) return undefined;

  const count = examineParts(apply("floor", turns)).value;
  if ((integerValue(count) ?? 0n) < (isZero(from) ? 2n : 1n)) return undefined;
  return add(mul(count, solve(f, ZERO, period)), solve(f, from, sub(to, mul(count, period))));
}

/** The integrand may be averaged with its image under a map that turns the range round. */
export function bySymmetry(problem: Problem, solve: Solve): Expr | undefined {
  const { f, x, from, to, parameters } = problem;
  const isBounded = !infiniteSign(from) && !infiniteSign(to);
  const isLine = infiniteSign(from) && infiniteSign(to);
  if (!isBounded && !isLine && !isZero(from)) return undefined;

  const turn = isBounded ? sub(add(from, to), x) : isLine ? neg(x) : reciprocal(x);
  const imageOf = (g: Expr): Expr => changed({ ...problem, f: g }, turn, -1).f;
  const given = [...parameters.premises, ...new Span(x.name, from, to, parameters).bounds];
  const vanishes = (g: Expr): boolean => decideIdenticallyZero(withTangents(g), given) === true;

  const sum = add(f, imageOf(f));
  if (vanishes(sum)) return ZERO;
  if (isBounded) {
    const centre = mul(HALF, add(from, to));
    const levels = [from, centre].flatMap(
      (point) => ifMatching(() => substitute(sum, x.name, point)) ?? [],
    );
    const level = minBy(levels, nodeCount);
    if (level && vanishes(sub(sum, level))) return mul(HALF, sub(to, from), level);
    const rest = div(f, x);
    if (nodeCount(rest) < nodeCount(f) && vanishes(sub(rest, imageOf(rest)))) {
      return mul(centre, solve(rest, from, to));
    }
  }

  const short = shorten(sum, { assume: given, over: "real" }).claim.to;
  return !same(short, f) && nodeCount(short) < nodeCount(f)
    ? mul(HALF, solve(short, from, to))
    : undefined;
}

/** So that powers of tan and cot are seen to be reciprocal. */
function withTangents(expr: Expr): Expr {
  return rewrite(expr, (part) => (isCall(part, "cot") ? reciprocal(tan(part.args[0])) : undefined));
}

/** x = tan t, for a logarithm over 1 + x². */
function byTangent({ f, x, from, to }: Problem, solve: Solve): Expr | undefined {
  const rest = mul(f, add(ONE, pow(x, 2)));
  if (!isCall(rest, "ln")) return undefined;
  const angleAt = (end: Expr): Expr =>
    infiniteSign(end) ? scale(infiniteSign(end), mul(HALF, PI)) : apply("arctan", end);
  return solve(substitute(rest, x.name, tan(x)), angleAt(from), angleAt(to));
}

function byTerms({ f, x, from, to }: Problem, solve: Solve): Expr | undefined {
  const terms = termsOf(distribute(f, (sum) => varies(sum, x)));
  if (terms.length < 2 || terms.length > MOST_TERMS) return undefined;
  return addAll(terms.map((term) => solve(term, from, to)));
}
