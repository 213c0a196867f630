// Rewrites a function of X as a tame tree that equals it for all large X. A tame tree has sums,
// products, constant powers, exp, ln, auxiliary functions, and calls that are analytic along their
// argument, where
// - an exponent that is unbounded is real;
// - the argument of ln, or of a power that is not whole, points away from the negative axis;
// - steps and kinks are gone, each replaced by the piece that holds in the end;
// - what oscillates is a function of oscillators.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, UndefinedValue, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { add, exp, mul, neg, pow, scale } from "../../expr/arithmetic.ts";
import { rebuild } from "../../expr/canonical.ts";
import { complexParts, type Parts } from "../../expr/complex-parts.ts";
import { integerValue, isCall, isExp, isStatement } from "../../expr/inspect.ts";
import type { Sign } from "../../expr/rational.ts";
import { isConstant } from "../../expr/traverse.ts";
import { type Expr, I, MINUS_ONE, num, PI, ZERO } from "../../expr/tree.ts";
import { type Ball, examine, signOfConstant } from "../../kernel/index.ts";
import { logOf, powerOf } from "./coefficients.ts";
import { choosePiece } from "./eventually.ts";
import { Germs } from "./germs.ts";
import type { Parameters } from "./parameters.ts";
import { type Path, Phases } from "./phases.ts";
import { oscillates, varies } from "./symbols.ts";
import { tameCall } from "./tame-calls.ts";
import { tameIntegral } from "./tame-integral.ts";

export class Tamer {
  readonly germs: Germs;
  readonly phases: Phases;
  readonly parameters: Parameters;

  readonly #tamed = new Map<string, Expr>();
  readonly #oscillators = new Map<string, Expr>();
  readonly #isReal = (expr: Expr): boolean => this.germs.isReal(expr);

  constructor(parameters: Parameters, path: Path = { kind: "all" }) {
    this.parameters = parameters;
    this.germs = new Germs(parameters);
    this.phases = new Phases(this.germs, path);
  }

  /** Of a tidy tree, which may have tame parts already. */
  tame(expr: Expr): Expr {
    if (expr.args.length === 0) return expr;
    checkDeadline();
    const tamed = this.#tamed.get(expr.key) ?? this.#tameNode(expr);
    this.#tamed.set(expr.key, tamed);
    return tamed;
  }

  /** The oscillator that stands for a quantity with this range; the same one each time. */
  oscillatorFor(quantity: Expr, range: Ball): Expr {
    const oscillator = this.#oscillators.get(quantity.key) ?? this.parameters.oscillator(range);
    this.#oscillators.set(quantity.key, oscillator);
    return oscillator;
  }

  #tameNode(expr: Expr): Expr {
    if (isStatement(expr)) throw new Unsupported("a statement stands where a number is needed");
    if (!varies(expr) && !oscillates(expr)) return checkedConstant(expr);
    if (expr.kind === "piecewise") return this.tame(choosePiece(expr, this));
    if (expr.kind === "binder") return tameIntegral(expr, this, () => new Tamer(this.parameters));

    if (expr.kind === "application") throw new Unsupported("nothing is known of a function in it");

    const args = expr.args.map((arg) => this.tame(arg));
    if (expr.kind === "add" || expr.kind === "mul") return rebuild(expr, args);
    if (!args.some(varies)) {
      const still = rebuild(expr, args);
      if (!oscillates(still)) return checkedConstant(still);
      if (this.#isBounded(still)) return still;
    }

    if (isExp(expr)) return this.#exp(at(args, 1));
    if (expr.kind !== "call") return this.#power(at(args, 0), at(args, 1));
    return expr.name === "ln" ? this.#log(at(args, 0)) : tameCall(expr.name, args, this);
  }

  /** Of a node whose arguments are bounded. */
  #isBounded(node: Expr): boolean {
    const continuous = isExp(node) || isCall(node, "sin", "cos", "abs");
    return continuous || this.parameters.throughout(node, () => true);
  }

  #exp(u: Expr): Expr {
    if (this.germs.isReal(u) || this.germs.isBounded(u)) return exp(u);
    const [re, im] = this.rectangular(u);
    return mul(exp(re), this.tame(add(apply("cos", im), mul(I, apply("sin", im)))));
  }

  #log(u: Expr): Expr {
    const side = this.#sideOfCut(u);
    return add(logOf(side ? neg(u) : u, this.#isReal), mul(num(side), PI, I));
  }

  #power(base: Expr, exponent: Expr): Expr {
    const whole = integerValue(exponent);
    if (whole !== undefined && whole >= 0n) return pow(base, exponent);
    if (this.germs.isZeroElseClear(base)) {
      if (this.germs.isReal(exponent) && this.germs.sign(exponent) > 0) return ZERO;
      throw new UndefinedValue("a power of zero has no value here");
    }
    if (whole !== undefined) return pow(base, exponent);
    if (varies(exponent) || oscillates(exponent)) return this.#exp(mul(exponent, this.#log(base)));

    if (!this.parameters.isReal(exponent)) return this.#exp(mul(exponent, this.#log(base)));
    const side = this.#sideOfCut(base);
    if (!side) return powerOf(base, exponent, this.#isReal);
    return mul(pow(MINUS_ONE, scale(side, exponent)), powerOf(neg(base), exponent, this.#isReal));
  }

  /** 0 if a function points clear of the logarithm's cut in the end, 1 if it lies on or just above it, and −1 below. */
  #sideOfCut(u: Expr): Sign {
    const lead = this.germs.leading(u);
    if (!lead) throw new UndefinedValue("the logarithm of zero has no value");
    if (this.germs.isReal(u)) return this.germs.sign(u, "positive") < 0 ? 1 : 0;

    const direction = lead.coefficient;
    if (isConstant(direction) && signOfConstant(apply("im", direction))) return 0;
    if (isConstant(direction) && signOfConstant(apply("re", direction)) === 1) return 0;
    if (!this.parameters.isReal(direction))
      throw new Unsupported("a complex part may run along a branch cut");
    if (this.parameters.signOrPositive(direction) > 0) return 0;
    return this.germs.sign(this.rectangular(u)[1]) || 1;
  }

  /** The real and imaginary parts of a tame tree. */
  rectangular(u: Expr): Parts {
    if (this.germs.isReal(u)) return [u, ZERO];
    const isNegative = (part: Expr) => isConstant(part) && signOfConstant(part) === -1;
    const [re, im] = complexParts(u, isNegative);
    if (![re, im].every(this.#isReal)) throw new Unsupported("a part is not known to be real");
    return [this.tame(re), this.tame(im)];
  }
}

function checkedConstant(expr: Expr): Expr {
  if (!isConstant(expr) || ifSupported(() => examine(expr).defined) === "everywhere") return expr;
  throw new Unsupported("a constant in it could not be shown to have a value");
}
