// A tame tree as a series in one scale ω = exp(−g). What varies more slowly than any power of ω
// goes into the coefficients. `tame.ts` says what a tame tree is, and has checked every branch.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { div, neg, reciprocal } from "../../expr/arithmetic.ts";
import { integerValue, isCall, isExp, same } from "../../expr/inspect.ts";
import { factorialInt } from "../../expr/integers.ts";
import type { Sign } from "../../expr/rational.ts";
import { type CallExpr, type Expr, MINUS_ONE, num, ONE, ZERO } from "../../expr/tree.ts";
import { AUXILIARIES } from "./auxiliary.ts";
import { expOf, inLowestTerms, logOf, plus, powerOf, times } from "./coefficients.ts";
import type { Germs, Scale } from "./germs.ts";
import { polygammaAtInfinity, SINGULARITIES } from "./singular.ts";
import { varies, X } from "./symbols.ts";
import { mainArgument, taylorOfAuxiliary, taylorOfCall } from "./taylor.ts";
import { monomial, type Series, scaled, type Term, TooFewTerms, Truncation } from "./truncated.ts";

export class Expander {
  readonly arithmetic: Truncation;

  readonly #germs: Germs;
  readonly #scale: Scale;
  /** −ln ω, as the coefficients write it. Where ω is 1/X, they write X for ln X. */
  readonly #logarithm: Expr;
  readonly #expanded = new Map<string, Series>();
  readonly #isReal = (expr: Expr): boolean => this.#germs.isReal(expr);

  constructor(germs: Germs, scale: Scale, size: number) {
    this.arithmetic = new Truncation(size, germs.parameters);
    this.#germs = germs;
    this.#scale = scale;
    this.#logarithm = scale === "variable" ? X : scale;
  }

  expand(expr: Expr): Series {
    if (!varies(expr) || this.#germs.isSlowerThan(expr, this.#scale)) return monomial(expr);
    checkDeadline();
    const series = this.#expanded.get(expr.key) ?? this.#expandNode(expr);
    this.#expanded.set(expr.key, series);
    return series;
  }

  #expandNode(expr: Expr): Series {
    if (same(expr, X)) return monomial(ONE, MINUS_ONE);
    if (expr.kind === "add") return this.arithmetic.sum(expr.args.map((arg) => this.expand(arg)));
    if (expr.kind === "mul") {
      return expr.args
        .map((arg) => this.expand(arg))
        .reduce((a, b) => this.arithmetic.product(a, b));
    }
    if (isExp(expr)) return this.#exp(this.expand(expr.args[1]));
    if (expr.kind === "pow") return this.power(this.expand(at(expr.args, 0)), at(expr.args, 1));
    if (expr.kind !== "call") return this.#auxiliary(expr);
    return expr.name === "ln" ? this.log(this.expand(expr.args[0])) : this.#call(expr);
  }

  power(base: Series, exponent: Expr): Series {
    const whole = integerValue(exponent);
    if (whole !== undefined && whole > 0n) return this.arithmetic.power(base, whole);

    const { lead, small } = this.#factorLead(base);
    let binomial: Expr = ONE;
    const series = this.arithmetic.compose((k) => {
      if (k > 0) binomial = times(binomial, times(plus(exponent, num(1 - k)), num(1, k)));
      return binomial;
    }, small);
    const size = powerOf(lead.coefficient, exponent, this.#isReal);
    return scaled(series, size, times(lead.exponent, exponent));
  }

  log(argument: Series): Series {
    const { lead, small } = this.#factorLead(argument);
    const start = plus(
      logOf(lead.coefficient, this.#isReal),
      times(neg(lead.exponent), this.#logarithm),
    );
    return this.arithmetic.compose((k) => (k === 0 ? start : num(k % 2 === 0 ? -1 : 1, k)), small);
  }

  /** Of a real function that is not zero. */
  signOf(series: Series): Sign {
    return this.#germs.sign(this.#factorLead(series).lead.coefficient);
  }

  /** exp(c·g + slower + small) = ω^(−c)·exp(slower)·exp(small). */
  #exp(argument: Series): Series {
    const { start, small } = this.#splitStart(argument);
    const rate = varies(start) ? this.#germs.finiteLimit(div(start, this.#logarithm)) : ZERO;
    const slower = plus(start, times(neg(rate), this.#logarithm));
    const series = this.arithmetic.compose((k) => num(1n, factorialInt(BigInt(k))), small);
    return scaled(series, expOf(slower), neg(rate));
  }

  #call(call: CallExpr): Series {
    const argument = this.expand(at(call.args, mainArgument(call)));
    if (isCall(call, "digamma", "polygamma") && this.#grows(argument)) {
      const order = call.name === "digamma" ? 0n : integerValue(call.args[0]);
      return polygammaAtInfinity(Number(order), argument, this);
    }

    const { start, small } = this.#splitStart(argument);
    for (const { point, expand } of SINGULARITIES[call.name] ?? []) {
      if (this.#germs.isZeroElseClear(plus(start, neg(point)))) return expand(small, this, call);
    }
    return this.arithmetic.compose(taylorOfCall(call, start), small);
  }

  #auxiliary(symbol: Expr): Series {
    const { name, argument } = this.#germs.meaningOf(symbol);
    const series = this.expand(argument);
    if (this.#grows(series)) return AUXILIARIES[name].atInfinity(series, this);

    const { start, small } = this.#splitStart(series);
    const coefficients = taylorOfAuxiliary(name, start, (other) =>
      this.#germs.auxiliary(other, start),
    );
    return this.arithmetic.compose(coefficients, small);
  }

  #grows(series: Series): boolean {
    const first = series.terms.find(({ coefficient }) => this.#germs.leading(coefficient));
    return !!first && this.arithmetic.compare(first.exponent, ZERO) < 0;
  }

  /** The series as lead·(1 + small), with a lead that is certainly not zero. */
  #factorLead({ terms, order }: Series): { lead: Term; small: Series } {
    const first = terms.findIndex(({ coefficient }) => !this.#germs.isZeroElseClear(coefficient));
    if (first < 0) throw order ? new TooFewTerms() : new Unsupported("a part is identically zero");

    const lead = at(terms, first);
    const inverse = inLowestTerms(reciprocal(lead.coefficient));
    return {
      lead,
      small: scaled({ terms: terms.slice(first + 1), order }, inverse, neg(lead.exponent)),
    };
  }

  /** The series as start + small. */
  #splitStart({ terms, order }: Series): { start: Expr; small: Series } {
    const signs = terms.map(({ exponent }) => this.arithmetic.compare(exponent, ZERO));
    const large = terms.filter((_, k) => at(signs, k) < 0);
    if (large.some(({ coefficient }) => this.#germs.leading(coefficient))) {
      throw new Unsupported("a part has an essential singularity here");
    }
    if (order && this.arithmetic.compare(order, ZERO) <= 0) throw new TooFewTerms();
    return {
      start: terms[signs.indexOf(0)]?.coefficient ?? ZERO,
      small: { terms: terms.filter((_, k) => at(signs, k) > 0), order },
    };
  }
}
