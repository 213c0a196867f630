// Distributions and the figures of a list, as the formulas that they stand for. Names, parameters and
// their order are SciPy's.
import { InputError, Unsupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { canonical } from "../expr/canonical.ts";
import type { FunctionName } from "../expr/functions.ts";
import { and } from "../expr/logic.ts";
import { freshName } from "../expr/traverse.ts";
import {
  addNode,
  binderNode,
  callNode,
  E,
  type Expr,
  HALF,
  MINUS_ONE,
  memberNode,
  mulNode,
  num,
  ONE,
  PI,
  piecewiseNode,
  powNode,
  type RelationOp,
  relationNode,
  sym,
  TRUE,
  TWO,
  ZERO,
} from "../expr/tree.ts";
import { negated, quotient } from "./raw.ts";
import type { Callable } from "./vocabulary.ts";

const call = (name: FunctionName, ...args: readonly Expr[]): Expr => callNode(name, args);
const plus = (...terms: readonly Expr[]): Expr => addNode(terms);
const minus = (a: Expr, b: Expr): Expr => (b === ZERO ? a : plus(a, negated(b)));
const times = (...factors: readonly Expr[]): Expr => mulNode(factors.filter((one) => one !== ONE));
const over = (a: Expr, b: Expr): Expr => (b === ONE ? a : quotient(a, b));
const half = (u: Expr): Expr => quotient(u, TWO);
const root = (u: Expr): Expr => powNode(u, HALF);
const exp = (u: Expr): Expr => powNode(E, u);
const rest = (p: Expr): Expr => minus(ONE, p);
const is = (a: Expr, op: RelationOp, b: Expr = ZERO): Expr => relationNode(a, op, b);

function cases(...pairs: readonly (readonly [value: Expr, condition: Expr])[]): Expr {
  return piecewiseNode(pairs.map(([value, condition]) => ({ value, condition })));
}

export function betaFunction(a: Expr, b: Expr): Expr {
  return quotient(times(call("gamma", a), call("gamma", b)), call("gamma", plus(a, b)));
}

type Formula = (x: Expr, a: Expr, b: Expr) => Expr;

/** In its standard form, before any shift and scale. */
interface Family {
  readonly shapes: readonly string[];
  readonly isDiscrete?: true;
  readonly density: Formula;
  readonly cdf: Formula;
  readonly ppf: Formula;
}

const fromZero = (x: Expr, value: Expr): Expr => cases([value, is(x, ">=")], [ZERO, is(x, "<")]);
const atLeastZero = (x: Expr): Expr => call("max", x, ZERO);

const gamma: Family = {
  shapes: ["a"],
  density: (x, a) =>
    fromZero(x, quotient(times(powNode(x, plus(a, MINUS_ONE)), exp(negated(x))), call("gamma", a))),
  cdf: (x, a) => call("gammainc", a, atLeastZero(x)),
  ppf: (q, a) => call("gammaincinv", a, q),
};

/** The least k with cdf(k) ≥ q is the number of those below `bound` that fall short. */
function leastReaching(q: Expr, bound: Expr, cdf: (k: Expr) => Expr): Expr {
  const k = sym(freshName("k", q, bound, cdf(ZERO)));
  const short = cases([ONE, is(cdf(k), "<", q)], [ZERO, TRUE]);
  return cases([
    binderNode("sum", k.name, [short, ZERO, bound]),
    and(is(q, ">"), is(q, "<=", ONE)),
  ]);
}

const counting = (k: Expr, mass: Expr, ...within: readonly Expr[]): Expr =>
  cases([mass, and(memberNode(k, "ZZ"), is(k, ">="), ...within)], [ZERO, TRUE]);

const binomialBelow: Formula = (k, n, p) => call("betainc", minus(n, k), plus(k, ONE), rest(p));
const poissonBelow = (k: Expr, mu: Expr): Expr => rest(call("gammainc", plus(k, ONE), mu));

const FAMILIES: Record<string, Family> = {
  norm: {
    shapes: [],
    density: (x) => quotient(exp(negated(half(powNode(x, TWO)))), root(times(TWO, PI))),
    cdf: (x) => half(call("erfc", negated(quotient(x, root(TWO))))),
    ppf: (q) => times(root(TWO), call("erfinv", plus(times(TWO, q), MINUS_ONE))),
  },
  expon: {
    shapes: [],
    density: (x) => fromZero(x, exp(negated(x))),
    cdf: (x) => rest(exp(negated(atLeastZero(x)))),
    ppf: (q) => cases([negated(call("ln", rest(q))), and(is(q, ">="), is(q, "<", ONE))]),
  },
  gamma,
  chi2: {
    shapes: ["df"],
    density: (x, df) => half(gamma.density(half(x), half(df), ZERO)),
    cdf: (x, df) => gamma.cdf(half(x), half(df), ZERO),
    ppf: (q, df) => times(TWO, gamma.ppf(q, half(df), ZERO)),
  },
  beta: {
    shapes: ["a", "b"],
    density(x, a, b) {
      const top = times(powNode(x, plus(a, MINUS_ONE)), powNode(rest(x), plus(b, MINUS_ONE)));
      return cases(
        [quotient(top, betaFunction(a, b)), and(is(x, ">="), is(x, "<=", ONE))],
        [ZERO, TRUE],
      );
    },
    cdf: (x, a, b) => call("betainc", a, b, call("min", atLeastZero(x), ONE)),
    ppf: (q, a, b) => call("betaincinv", a, b, q),
  },
  t: {
    shapes: ["df"],
    density: (x, df) =>
      quotient(
        powNode(plus(ONE, quotient(powNode(x, TWO), df)), negated(half(plus(df, ONE)))),
        times(root(df), betaFunction(HALF, half(df))),
      ),
    cdf(x, df) {
      const share = quotient(powNode(x, TWO), plus(df, powNode(x, TWO)));
      return half(plus(ONE, times(call("sign", x), call("betainc", HALF, half(df), share))));
    },
    ppf(q, df) {
      const centred = plus(times(TWO, q), MINUS_ONE);
      const share = call("betaincinv", HALF, half(df), call("abs", centred));
      return times(call("sign", centred), root(quotient(times(df, share), rest(share))));
    },
  },
  f: {
    shapes: ["dfn", "dfd"],
    density(x, m, n) {
      const top = times(
        powNode(m, half(m)),
        powNode(n, half(n)),
        powNode(x, plus(half(m), MINUS_ONE)),
      );
      const bottom = times(
        powNode(plus(times(m, x), n), half(plus(m, n))),
        betaFunction(half(m), half(n)),
      );
      return fromZero(x, quotient(top, bottom));
    },
    cdf(x, m, n) {
      const scaled = times(m, atLeastZero(x));
      return call("betainc", half(m), half(n), quotient(scaled, plus(scaled, n)));
    },
    ppf(q, m, n) {
      const share = call("betaincinv", half(m), half(n), q);
      return quotient(times(n, share), times(m, rest(share)));
    },
  },
  binom: {
    shapes: ["n", "p"],
    isDiscrete: true,
    density: (k, n, p) =>
      counting(
        k,
        times(call("binomial", n, k), powNode(p, k), powNode(rest(p), minus(n, k))),
        is(k, "<=", n),
      ),
    cdf: (k, n, p) =>
      cases(
        [ZERO, is(k, "<")],
        [ONE, is(k, ">=", n)],
        [binomialBelow(call("floor", k), n, p), TRUE],
      ),
    ppf: (q, n, p) => leastReaching(q, plus(n, MINUS_ONE), (k) => binomialBelow(k, n, p)),
  },
  poisson: {
    shapes: ["mu"],
    isDiscrete: true,
    density: (k, mu) =>
      counting(k, quotient(times(powNode(mu, k), exp(negated(mu))), call("factorial", k))),
    cdf: (k, mu) => cases([ZERO, is(k, "<")], [poissonBelow(call("floor", k), mu), TRUE]),
    ppf(q, mu) {
      // Bernstein's inequality leaves less than exp(−L) beyond μ + √(2μL) + L.
      const tail = negated(call("ln", rest(q)));
      const bound = call("ceil", plus(mu, root(times(TWO, mu, tail)), tail));
      return leastReaching(q, bound, (k) => poissonBelow(k, mu));
    },
  },
};

/** What a parameter must be, if it is more than positive. */
const ALLOWED: Record<string, (value: Expr) => Expr> = {
  n: (n) => and(memberNode(n, "ZZ"), is(n, ">=")),
  p: (p) => and(is(p, ">="), is(p, "<=", ONE)),
  mu: (mu) => is(mu, ">="),
  loc: () => TRUE,
};

function methodsOf(name: string, family: Family): [string, Callable][] {
  const parameters = [...family.shapes, "loc", ...(family.isDiscrete ? [] : ["scale"])];
  const method = (
    first: string,
    formula: (x: Expr, a: Expr, b: Expr, loc: Expr, scale: Expr) => Expr,
  ): Callable => ({
    arity: [1 + family.shapes.length, 1 + parameters.length],
    keywords: [first, ...parameters],
    defaults: { loc: ZERO, scale: ONE },
    build([x = ZERO, ...given]) {
      const [a = ZERO, b = ZERO] = given;
      const [loc = ZERO, scale = ONE] = given.slice(family.shapes.length);
      const value = formula(x, a, b, loc, scale);
      const needs = and(
        ...given.flatMap((one, k) => {
          const allowed = ALLOWED[at(parameters, k)];
          const isPlain = !allowed && one.kind === "number" && one.value.sign > 0;
          return isPlain ? [] : (allowed?.(one) ?? is(one, ">"));
        }),
      );
      return needs.key === TRUE.key ? value : cases([value, needs]);
    },
  });

  const point = family.isDiscrete ? "k" : "x";
  const cdf = (x: Expr, a: Expr, b: Expr, loc: Expr, scale: Expr) =>
    family.cdf(over(minus(x, loc), scale), a, b);
  const ppf = (q: Expr, a: Expr, b: Expr, loc: Expr, scale: Expr) =>
    plus(...(loc === ZERO ? [] : [loc]), times(scale, family.ppf(q, a, b)));
  const methods = {
    [family.isDiscrete ? "pmf" : "pdf"]: method(point, (x, a, b, loc, scale) =>
      over(family.density(over(minus(x, loc), scale), a, b), scale),
    ),
    cdf: method(point, cdf),
    sf: method(point, (...args) => rest(cdf(...args))),
    ppf: method("q", ppf),
    isf: method("q", (q, ...others) => ppf(rest(q), ...others)),
  };
  return Object.entries(methods).map(([suffix, callable]) => [`${name}.${suffix}`, callable]);
}

const mean = (values: readonly Expr[]): Expr => quotient(addNode(values), num(values.length));

/** Over n less so many. */
function variance(values: readonly Expr[], less: number): Expr {
  if (values.length <= less) throw new InputError("a sample's variance needs at least two values");
  const [n, total] = [num(values.length), addNode(values)];
  const squares = addNode(values.map((value) => powNode(value, TWO)));
  return quotient(minus(squares, quotient(powNode(total, TWO), n)), num(values.length - less));
}

function median(values: readonly Expr[]): Expr {
  const numbers = values.map(canonical);
  if (!numbers.every((value) => value.kind === "number")) {
    throw new Unsupported("a median is taken of fractions and decimals only");
  }
  const sorted = numbers.toSorted((a, b) => a.value.compare(b.value));
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.length === 1 ? at(middle, 0) : mean(middle);
}

const ofList = (build: Callable["build"]): Callable => ({
  arity: [1, Number.POSITIVE_INFINITY],
  takesList: true,
  build,
});

const DISTRIBUTIONS = new Map(
  Object.entries(FAMILIES).flatMap(([name, family]) => methodsOf(name, family)),
);

export const STATISTICS: readonly (readonly [string, Callable])[] = [
  ...DISTRIBUTIONS,
  ...Object.entries({
    normcdf: DISTRIBUTIONS.get("norm.cdf") as Callable,
    normpdf: DISTRIBUTIONS.get("norm.pdf") as Callable,
    norminv: DISTRIBUTIONS.get("norm.ppf") as Callable,
    mean: ofList(mean),
    median: ofList(median),
    variance: ofList((values) => variance(values, 1)),
    pvariance: ofList((values) => variance(values, 0)),
    stdev: ofList((values) => root(variance(values, 1))),
    pstdev: ofList((values) => root(variance(values, 0))),
  }),
];
