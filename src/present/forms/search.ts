// A short beam search through the rewrites, arguments first. It only proposes: nothing here is
// trusted, and a form may be wrong or have a smaller domain.
import { checkDeadline } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { range } from "../../base/lists.ts";
import { keepingRecent } from "../../base/recent.ts";
import { rebuild } from "../../expr/canonical.ts";
import { isCall, isExp, isRadical, same, splitCoefficient } from "../../expr/inspect.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import { type Expr, I } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { costOf } from "./cost.ts";
import { collected, factored, isExpandable, shortQuotient, together } from "./rational.ts";
import { isSettled } from "./settled.ts";
import { denested, rationalised, recognised } from "./surds.ts";
import { joinBases, joinLogarithms, toFactorials, toPowers } from "./transcendental.ts";
import {
  isTrigonometric,
  toHalfAngles,
  toHyperbolic,
  toMultipleAngles,
  toQuotients,
  withoutArcs,
  withoutSquaresOf,
} from "./trigonometric.ts";

interface Rewrite {
  /** It is tried only on a tree with such a part. */
  readonly needs: (part: Expr) => boolean;
  readonly apply: (expr: Expr) => Expr | undefined;
}

/** What the search asks of the kernel. */
export interface Guide {
  /** The normal form under the premises. */
  normal(expr: Expr): Expr | undefined;
  /** Whether a form may stand for a part of the original. */
  mayReplace(part: Expr, form: Expr): boolean;
  /** The value at some point of the domain. */
  sample(expr: Expr): Expr | undefined;
}

const ROUNDS = 3;
const BEAM = 3;

const isSum = ({ kind }: Expr): boolean => kind === "add";
const hasEvenAngle = (part: Expr): boolean =>
  isTrigonometric(part) && part.args.some((angle) => splitCoefficient(angle)[0].num % 2n === 0n);
const isArc = (part: Expr): boolean => part.kind === "call" && part.name.startsWith("arc");
const isLogarithm = (part: Expr): boolean => isCall(part, "ln");
const isOpenPower = (part: Expr): boolean =>
  part.kind === "pow" && (part.args[1].kind !== "number" || isRadical(part));

export const isBeyondRational = (part: Expr): boolean =>
  part.kind === "call" || isOpenPower(part) || same(part, I);

const REWRITES: readonly Rewrite[] = [
  { needs: isSum, apply: expand },
  { needs: isSum, apply: (expr) => shortQuotient(together(expr)) },
  { needs: isBeyondRational, apply: collected },
  { needs: isTrigonometric, apply: withoutSquaresOf("sin") },
  { needs: isTrigonometric, apply: withoutSquaresOf("cos") },
  { needs: isTrigonometric, apply: toQuotients },
  { needs: isTrigonometric, apply: (expr) => toQuotients(toMultipleAngles(expr)) },
  { needs: hasEvenAngle, apply: (expr) => withoutSquaresOf("cos")(toHalfAngles(expr)) },
  { needs: isArc, apply: withoutArcs },
  { needs: isExp, apply: toHyperbolic },
  { needs: isLogarithm, apply: toPowers },
  { needs: isLogarithm, apply: joinLogarithms },
  { needs: (part) => isOpenPower(part) || isCall(part, "abs"), apply: joinBases },
  {
    needs: (part) => isCall(part, "gamma", "factorial"),
    apply: (expr) => toFactorials(factored(expr)),
  },
  {
    needs: (part) => isRadical(part) || same(part, I),
    apply: (expr) => expand(rationalised(denested(expr))),
  },
  { needs: isBeyondRational, apply: (expr) => (isConstant(expr) ? recognised(expr) : undefined) },
];

/** Forms of a tidy tree, the shortest first. The search ends early at a settled form that will do. */
export function formsOf(expr: Expr, guide: Guide, willDo: (form: Expr) => boolean): Expr[] {
  const known = new Map<string, Expr>();
  const shortest = (part: Expr): Expr => {
    if (isSettled(part) || isMultipleOfLogarithm(part)) return part;
    const best = known.get(part.key) ?? shortestAfresh(part);
    known.set(part.key, best);
    return best;
  };
  const shortestAfresh = (part: Expr): Expr => {
    const fits = keepingRecent(
      (form: Expr) =>
        same(form, part) || !contains(part, isBeyondRational) || guide.mayReplace(part, form),
    );
    return search(part, shortest, guide, fits).find(fits) ?? part;
  };
  return search(expr, shortest, guide, willDo);
}

/** In a sum, what can be done with 3·ln(2)/2 is found along with the other terms. */
function isMultipleOfLogarithm(part: Expr): boolean {
  const [, rest] = splitCoefficient(part);
  return isLogarithm(rest) && isConstant(rest) && isSettled(rest);
}

/** x + y, 2*x and sin(x) have no shorter form. */
function isIrreducible(expr: Expr): boolean {
  const plain = expr.args.every((arg) => arg.args.length === 0);
  return plain && (!isBeyondRational(expr) || (!isConstant(expr) && !mayHangOnSigns(expr)));
}

function mayHangOnSigns(expr: Expr): boolean {
  return isCall(
    expr,
    "abs",
    "sign",
    "min",
    "max",
    "floor",
    "ceil",
    "round",
    "mod",
    "re",
    "im",
    "conj",
    "arg",
    "atan2",
  );
}

function search(
  expr: Expr,
  shortest: (part: Expr) => Expr,
  guide: Guide,
  willDo: (form: Expr) => boolean,
): Expr[] {
  if (expr.args.length === 0 || expr.kind === "binder" || expr.kind === "piecewise") return [expr];
  const start = tried(() => rebuild(expr, expr.args.map(shortest))) ?? expr;
  const isEnough = (form: Expr): boolean =>
    isSettled(form) && costOf(form) <= costOf(start) && willDo(form);
  if (isIrreducible(start) || isEnough(start)) return byCost([start, expr]);

  const forms = new Map([start, expr].map((form) => [form.key, form]));
  const rewrites = [
    ...REWRITES,
    { needs: isBeyondRational, apply: guide.normal },
    { needs: isArc, apply: (form: Expr) => guessedConstant(form, guide) },
  ];
  let beam = [start];
  for (const _ of range(contains(start, isBeyondRational) ? ROUNDS : 1)) {
    const fresh: Expr[] = [];
    for (const form of rewritten(beam, rewrites)) {
      if (forms.has(form.key)) continue;
      forms.set(form.key, form);
      if (isEnough(form)) return byCost([...forms.values()]);
      fresh.push(form);
    }
    beam = byCost(fresh)
      .slice(0, BEAM)
      .filter((form) => costOf(form) < 3 * costOf(start));
  }
  return byCost([...forms.values()]);
}

function* rewritten(forms: readonly Expr[], rewrites: readonly Rewrite[]): Generator<Expr> {
  for (const form of forms.filter(isExpandable)) {
    for (const { needs, apply } of rewrites) {
      const next = contains(form, needs) && tried(() => apply(form));
      if (next) yield next;
    }
  }
}

/** A sum of arcs may be constant with no rewrite to show it. */
function guessedConstant(form: Expr, guide: Guide): Expr | undefined {
  const value = form.kind === "add" ? guide.sample(form) : undefined;
  const guess = value && recognised(value);
  return guess === value ? undefined : guess;
}

function byCost(forms: readonly Expr[]): Expr[] {
  const costed = forms.map((form) => ({ form, cost: costOf(form) }));
  return costed.sort((a, b) => a.cost - b.cost).map(({ form }) => form);
}

/** A rewrite that meets a limit is one that does not apply. */
function tried(rewrite: () => Expr | undefined): Expr | undefined {
  checkDeadline();
  return withinLimits(rewrite);
}
