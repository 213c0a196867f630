// How a tame tree behaves as X → +∞, by Gruntz's algorithm (On Computing Limits in a Symbolic
// Manipulation System, 1996). Among X and the exponentials in the tree, find one that varies
// fastest; expand in powers of it; then do the same to the first coefficient that is not zero,
// which varies more slowly. The weak spot is telling zero: where that fails, nothing is claimed.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { ln } from "../../expr/apply.ts";
import { div, exp, mul, neg, pow, scale } from "../../expr/arithmetic.ts";
import { rewrite, substitute } from "../../expr/canonical.ts";
import { isExp } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { type Expr, HALF, MINUS_ONE, num, ONE, ZERO } from "../../expr/tree.ts";
import { prove } from "../../kernel/index.ts";
import { AUXILIARIES, type AuxiliaryName } from "./auxiliary.ts";
import { plus, times } from "./coefficients.ts";
import { Expander } from "./expander.ts";
import type { Parameters } from "./parameters.ts";
import { auxiliarySymbol, varies, X } from "./symbols.ts";
import { type Series, TooFewTerms } from "./truncated.ts";

/** ω is 1/X, or else exp(−g) for this g, which outgrows ln X. */
export type Scale = "variable" | Expr;

/** The function is size·(coefficient + o(1)), and size is positive. */
export interface Leading {
  /** Free of X. Nothing says that it is not zero: whoever needs that must ask. */
  readonly coefficient: Expr;
  /** Whether the size tends to 0, is 1, or tends to ∞. */
  growth(): Sign;
  /** In the functions of the table. */
  size(): Expr;
}

interface Meaning {
  readonly name: AuxiliaryName;
  readonly argument: Expr;
}

const SIZES = [2, 4, 8, 16, 32, 64];
/** When this many terms have cancelled, try to prove that all will. */
const SUSPICIOUS_SIZE = 4;
const DEEPEST = 150;
const LARGE = relate(X, ">", num(10n ** 9n));

export class Germs {
  readonly parameters: Parameters;

  readonly #symbols = new Map<string, Expr>();
  readonly #meanings = new Map<string, Meaning>();
  readonly #leads = new Map<string, Leading | undefined>();
  readonly #fastest = new Map<string, Scale>();
  #depth = 0;

  constructor(parameters: Parameters) {
    this.parameters = parameters;
  }

  /** An auxiliary function of a real argument that tends to +∞. */
  auxiliary(name: AuxiliaryName, argument: Expr): Expr {
    const symbol = this.#symbols.get(name + argument.key) ?? auxiliarySymbol(this.#symbols.size);
    this.#symbols.set(name + argument.key, symbol);
    this.#meanings.set(symbol.key, { name, argument });
    return symbol;
  }

  meaningOf(symbol: Expr): Meaning {
    const meaning = this.#meanings.get(symbol.key);
    if (!meaning) throw new Unsupported("a part has no known expansion");
    return meaning;
  }

  /** The same function without auxiliary ones. */
  reveal(expr: Expr): Expr {
    if (this.#meanings.size === 0) return expr;
    return rewrite(expr, ({ key }) => {
      const meaning = this.#meanings.get(key);
      return meaning && AUXILIARIES[meaning.name].definition(this.reveal(meaning.argument));
    });
  }

  /** True only if certain. A tame tree takes no real argument out of the reals. */
  isReal(expr: Expr): boolean {
    return varies(expr) ? expr.args.every((arg) => this.isReal(arg)) : this.parameters.isReal(expr);
  }

  /** Undefined if the function is zero from some point on. */
  leading(expr: Expr): Leading | undefined {
    if (!varies(expr)) {
      if (this.parameters.isZero(expr)) return undefined;
      return { coefficient: expr, growth: () => 0, size: () => ONE };
    }
    if (this.#leads.has(expr.key)) return this.#leads.get(expr.key);
    if (this.#depth > DEEPEST) throw new Unsupported("the scales of growth are nested too deeply");

    this.#depth++;
    try {
      const found = this.#findLeading(expr);
      this.#leads.set(expr.key, found);
      return found;
    } finally {
      this.#depth--;
    }
  }

  /** Either the function is zero, or it is made certain that in the end it is nowhere zero. */
  isZeroElseClear(expr: Expr): boolean {
    const lead = this.leading(expr);
    if (lead) this.parameters.requireNonZero(lead.coefficient);
    return !lead;
  }

  /** The sign that a real function has in the end. */
  sign(expr: Expr, ifOpen: "ask" | "positive" = "ask"): Sign {
    const lead = this.leading(expr);
    if (!lead) return 0;
    const { parameters } = this;
    const sign =
      ifOpen === "ask"
        ? parameters.sign(lead.coefficient)
        : parameters.signOrPositive(lead.coefficient);
    if (sign === 0) throw new TooFewTerms();
    return sign;
  }

  /** True only if certain. */
  isBounded(expr: Expr): boolean {
    return (this.leading(expr)?.growth() ?? 0) <= 0;
  }

  /** What a bounded function comes ever closer to. That may still hold oscillators. */
  finiteLimit(expr: Expr): Expr {
    if (!this.isBounded(expr)) throw new Unsupported("a part grows faster than it can be expanded");
    const lead = this.leading(expr);
    return lead?.growth() === 0 ? lead.coefficient : ZERO;
  }

  /** Whether all parts of a tree vary more slowly than any power of ω. */
  isSlowerThan(expr: Expr, other: Scale): boolean {
    if (other === "variable") return false;
    const own = this.#fastestIn(expr);
    return own === "variable" || this.#compareScales(own, other) < 0;
  }

  /** The scale in which to expand a tree that varies. */
  scaleOf(expr: Expr): Scale {
    const fastest = this.#fastestIn(expr);
    return fastest === "variable" ? fastest : scale(this.sign(fastest), fastest);
  }

  /** Of equally fast ones, X or else an innermost, so that g itself is slower than exp(g). */
  #fastestIn(expr: Expr): Scale {
    const known = this.#fastest.get(expr.key);
    if (known) return known;

    const meaning = this.#meanings.get(expr.key);
    const parts = (meaning ? [meaning.argument] : expr.args).filter(varies);
    const candidates = parts.map((part) => this.#fastestIn(part));
    if (isExp(expr) && !this.isBounded(expr.args[1])) candidates.push(expr.args[1]);

    const fastest = candidates.reduce<Scale>(
      (best, next) => (next !== "variable" && this.#compareScales(next, best) > 0 ? next : best),
      "variable",
    );
    this.#fastest.set(expr.key, fastest);
    return fastest;
  }

  #compareScales(exponent: Expr, other: Scale): Sign {
    return this.leading(div(exponent, other === "variable" ? ln(X) : other))?.growth() ?? -1;
  }

  #findLeading(expr: Expr): Leading | undefined {
    const scale = this.scaleOf(expr);
    let order: Expr | undefined;

    for (const size of SIZES) {
      const series = this.tryExpanding(expr, scale, size);
      for (const { coefficient, exponent } of series?.terms ?? []) {
        const inner = this.leading(coefficient);
        if (inner) return this.#timesPower(inner, scale, exponent);
      }
      if (series && !series.order) return undefined;
      if (size === SUSPICIOUS_SIZE && this.#isProvedZero(expr)) return undefined;
      order = series?.order;
    }

    // No term was found, but the order of what is left is still a bound.
    if (!order) throw new TooFewTerms();
    const below = this.parameters.sign(order) > 0 ? times(order, HALF) : plus(order, MINUS_ONE);
    return this.#timesPower({ coefficient: ZERO, growth: () => 0, size: () => ONE }, scale, below);
  }

  /** Undefined if more terms are needed. */
  tryExpanding(expr: Expr, scale: Scale, size: number): Series | undefined {
    try {
      return new Expander(this, scale, size).expand(expr);
    } catch (error) {
      if (error instanceof TooFewTerms) return undefined;
      throw error;
    }
  }

  /** A coefficient of a series in 1/X, as a function of X itself. */
  lowered(coefficient: Expr): Expr {
    return varies(coefficient) ? substitute(this.reveal(coefficient), X.name, ln(X)) : coefficient;
  }

  #timesPower(inner: Leading, scale: Scale, exponent: Expr): Leading {
    return {
      coefficient: inner.coefficient,
      growth: () => this.parameters.sign(neg(exponent)) || inner.growth(),
      size: () =>
        scale === "variable"
          ? mul(pow(X, neg(exponent)), this.lowered(inner.size()))
          : mul(exp(times(neg(exponent), this.reveal(scale))), inner.size()),
    };
  }

  #isProvedZero(expr: Expr): boolean {
    const given = [...this.parameters.premises, LARGE];
    return !!ifSupported(() =>
      prove({ expr: this.reveal(expr), given, variables: "real", values: "complex" }),
    );
  }
}
