// Guesses closed forms for a recurrence, and has them checked.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { apply, cos, sin } from "../../expr/apply.ts";
import { add, div, mul, neg, pow, sqrt, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { hasMinusSign } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { member } from "../../expr/logic.ts";
import { dependsOn, hasImaginaryUnit } from "../../expr/traverse.ts";
import {
  binderNode,
  dummy,
  type Expr,
  num,
  relationNode,
  sym,
  TWO,
  ZERO,
} from "../../expr/tree.ts";
import { Fraction, Poly, Ring } from "../../kernel/index.ts";
import { simplify } from "../../present/simplify.ts";
import { tidyForm } from "../../present/tidy.ts";
import {
  checkClosedForms,
  earlier,
  type Recurrence,
  recurrenceOf,
} from "../../procedures/integers/index.ts";
import { polesOf } from "../../procedures/sums/index.ts";
import { partsOf } from "../../procedures/transforms/index.ts";
import { workedOut } from "../operators/resolve.ts";

const MOST_TERMS = 28;
const LONGEST_TERM = 6000;
/** A rule is believed once it has foretold this many terms. */
const CONFIRMATIONS = 3;

export function closedForms(of: readonly Expr[]) {
  const recurrence = recurrenceOf(of);
  for (const guess of [fromFirstTerms, bySumming]) {
    const found = ifSupported(() => checkClosedForms(of, guess(recurrence)));
    if (found) return found;
  }
  throw new Unsupported("no closed form was found for this recurrence");
}

/** Finds the shortest rule with constant coefficients that the first terms obey, and solves that. */
function fromFirstTerms({ index, rules }: Recurrence): Map<string, Expr> {
  const ring = new Ring([dummy("root")]);
  const terms = new Map(
    rules.map(({ name, first }) => [
      name,
      first.map((value) => ring.toFraction(substitute(value, new Map()))),
    ]),
  );
  const { from, first } = at(rules, 0);
  const start = from - BigInt(first.length);
  const term = (name: string, k: number): Fraction => {
    const known = terms.get(name) ?? [];
    const rule = rules.find((one) => one.name === name);
    while (rule && known.length <= k) {
      checkDeadline();
      const place = known.length;
      const values = new Map(
        rules.flatMap((other) =>
          first.map(
            (_, j) =>
              [
                earlier(other.name, j + 1).name,
                ring.toExpr(term(other.name, place - j - 1)),
              ] as const,
          ),
        ),
      );
      const next = ring.toFraction(
        substitute(rule.is, values.set(index, num(start + BigInt(place)))),
      );
      if (next.key.length > LONGEST_TERM) throw new Unsupported("its terms grow too fast");
      known.push(next);
    }
    return at(known, k);
  };

  const steps = sub(sym(index), num(start));
  return new Map(
    rules.map(({ name }) => {
      const weights = shortestRule((k) => term(name, k));
      const order = weights.length - 1;
      // The k-th term is the sum of the residues of z^k·top(z)/bottom(z).
      const z = (power: number) => Fraction.of(Poly.variable(0, power));
      const bottom = Fraction.sum(weights.map((weight, j) => weight.mul(z(order - j))));
      const top = Fraction.sum(
        range(order).flatMap((k) =>
          range(k + 1).map((j) =>
            at(weights, j)
              .mul(term(name, k - j))
              .mul(z(order - 1 - k)),
          ),
        ),
      );
      const byRoot = new Map<string, { root: Expr; weight: Expr }>();
      for (const { offset, power, coefficient } of order > 0
        ? polesOf(top.div(bottom), ring)
        : []) {
        const root = neg(offset);
        const ways = mul(...range(power - 1).map((j) => div(sub(steps, num(j)), num(j + 1))));
        const weight = mul(coefficient, ways, pow(root, num(1n - BigInt(power) - start)));
        byRoot.set(root.key, { root, weight: add(byRoot.get(root.key)?.weight ?? ZERO, weight) });
      }
      const short = (weight: Expr) =>
        simplify(tidyForm(weight), { values: "complex", milliseconds: 300 }).result;
      const modes = [...byRoot.values()].map(({ root, weight }) => {
        if (!hasImaginaryUnit(root)) return mul(short(weight), pow(root, sym(index)));
        // Of two conjugate roots, the upper one speaks for both.
        const [x, y] = partsOf(root).map(short) as [Expr, Expr];
        if (hasMinusSign(y)) return ZERO;
        const [re, im] = partsOf(mul(TWO, weight)).map(short) as [Expr, Expr];
        const angle = mul(short(apply("atan2", y, x)), sym(index));
        const size = pow(short(sqrt(add(mul(x, x), mul(y, y)))), sym(index));
        return mul(size, sub(mul(re, cos(angle)), mul(im, sin(angle))));
      });
      return [name, add(...modes)];
    }),
  );
}

/** Berlekamp and Massey: weights, the first being 1, with Σ weights[j]·term(k − j) = 0. */
function shortestRule(term: (k: number) => Fraction): Fraction[] {
  let [now, before] = [[Fraction.ONE], [Fraction.ONE]];
  let [order, gap, lastError] = [0, 1, Fraction.ONE];
  for (let k = 0; k < 2 * order + CONFIRMATIONS || k < 7; k++, gap++) {
    if (k > MOST_TERMS) throw new Unsupported("its terms obey no short rule");
    const error = Fraction.sum(now.slice(0, order + 1).map((weight, j) => weight.mul(term(k - j))));
    if (error.isZero) continue;
    const [old, scale] = [now, error.div(lastError)];
    now = range(Math.max(old.length, before.length + gap)).map((j) =>
      (old[j] ?? Fraction.ZERO).sub(scale.mul(before[j - gap] ?? Fraction.ZERO)),
    );
    if (now.some(({ key }) => key.length > LONGEST_TERM))
      throw new Unsupported("its terms obey no short rule");
    if (2 * order <= k) [order, before, lastError, gap] = [k + 1 - order, old, error, 0];
  }
  return range(order + 1).map((j) => now[j] ?? Fraction.ZERO);
}

/** a(n) = p(n)·a(n − 1) + q(n) is a product of the p's, times a sum. */
function bySumming({ index, rules }: Recurrence): Map<string, Expr> {
  const { name, from, is, first } = at(rules, 0);
  const line = lineIn(is, earlier(name, 1).name);
  if (!line || rules.length > 1 || first.length > 1)
    throw new Unsupported("it is not linear and of the first order");
  const [n, k] = [sym(index), dummy("step")];
  const assume = [member(n, "ZZ"), relationNode(n, ">=", num(from))];
  const upTo = (kind: "sum" | "product", body: Expr): Expr => {
    const worked = workedOut(binderNode(kind, k.name, [substitute(body, index, k), num(from), n]), {
      assume,
    });
    if (worked.kind !== "worked out" || worked.claim.unresolved.length > 0)
      throw new Unsupported("it has no closed form");
    return substitute(worked.claim.to, new Map());
  };
  const product = dependsOn(line.slope, index)
    ? upTo("product", line.slope)
    : pow(line.slope, sub(n, num(from - 1n)));
  const form = mul(product, add(at(first, 0), upTo("sum", div(line.intercept, product))));
  return new Map([[name, simplify(form, { assume, milliseconds: 500 }).result]]);
}
