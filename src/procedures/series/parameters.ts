import { Unsupported } from "../../base/errors.ts";
import { at, partition, range } from "../../base/lists.ts";
import { mulAll, neg, sub } from "../../expr/arithmetic.ts";
import {
  factorsOf,
  integerValue,
  isCall,
  isExp,
  splitCoefficient,
  termsOf,
} from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import type { Sign } from "../../expr/rational.ts";
import { dependsOn, freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, type SymbolExpr, ZERO } from "../../expr/tree.ts";
import {
  type Ball,
  conditionsOf,
  decideConstantZero,
  type Enclosure,
  enclose,
  examine,
  NEGATIVE,
  POSITIVE,
  Ring,
  Suppositions,
  signOfConstant,
} from "../../kernel/index.ts";
import { passesThroughout } from "../analysis/index.ts";
import { decideIdenticallyZero } from "../equality/index.ts";
import { withConjugatesSummed } from "../roots/index.ts";
import { oscillates, oscillatorSymbol } from "./symbols.ts";

/** The answer hangs on the sign of a quantity that the assumptions leave open. */
export class SignMatters extends Unsupported {
  readonly quantity: Expr;

  constructor(quantity: Expr) {
    super("the answer depends on the sign of a parameter; say which with `assume`");
    this.quantity = leadsWithMinus(quantity) ? neg(quantity) : quantity;
  }
}

export class Parameters extends Suppositions {
  readonly #ranges = new Map<string, Ball>();
  readonly #zeros = new Map<string, boolean>();

  /** A new oscillator, or new bounds for an old one. */
  oscillator(range: Ball, symbol: SymbolExpr = oscillatorSymbol(this.#ranges.size)): SymbolExpr {
    this.#ranges.set(symbol.name, range);
    return symbol;
  }

  /** True only if proved. */
  isZero(expr: Expr): boolean {
    if (expr.kind === "number") return expr.value.isZero;
    const zero =
      this.#zeros.get(expr.key) ??
      (isConstant(expr)
        ? decideConstantZero(withConjugatesSummed(expr))
        : decideIdenticallyZero(expr, this.premises)) === true;
    this.#zeros.set(expr.key, zero);
    return zero;
  }

  /** True only if proved. */
  isReal(expr: Expr): boolean {
    if (expr.kind === "number") return true;
    if (isConstant(expr)) return examine(expr).real === "everywhere";
    return this.facts.isReal(expr) || this.throughout(expr, ({ real }) => real === "everywhere");
  }

  override decide(statement: Expr): boolean | undefined {
    return oscillates(statement) ? undefined : super.decide(statement);
  }

  /** Makes a statement about the parameters a condition of the answer, unless it is known. */
  require(statement: Expr): void {
    const holds = this.decide(statement);
    if (holds) return;
    if (holds === false || isConstant(statement) || oscillates(statement)) {
      throw new Unsupported("a part could not be shown to stay clear of its singular points");
    }
    const isPossible = () => {
      this.suppose(statement);
      return this.facts.isEmpty ? undefined : true;
    };
    if (!this.attempt(isPossible))
      throw new Unsupported("the assumptions put a part on a singular point");
  }

  /** Makes it a condition that a result has a value. */
  requireValue(expr: Expr): void {
    if (isConstant(expr)) return;
    for (const need of conditionsOf(expr, "complex")) this.require(need);
  }

  requireNonZero(expr: Expr): void {
    if (isExp(expr) && !oscillates(expr)) return;
    if (isConstant(expr) || this.#onlyOscillators(expr)) {
      const clear = isConstant(expr)
        ? decideConstantZero(expr) === false
        : this.throughout(expr, ({ ball }) => !ball.hasZero);
      if (!clear) throw new Unsupported("a leading coefficient could not be told from zero");
    } else if (expr.kind === "mul") {
      for (const factor of expr.args) this.requireNonZero(factor);
    } else if (expr.kind === "pow" && !oscillates(expr.args[1])) {
      this.requireNonZero(expr.args[0]);
    } else if (decideIdenticallyZero(expr, this.premises) === false) {
      this.require(relate(leadsWithMinus(expr) ? neg(expr) : expr, "!=", ZERO));
    } else {
      throw new Unsupported("a leading coefficient could not be told from zero");
    }
  }

  /** Zero only if identically so. */
  sign(expr: Expr): Sign {
    const sign = isConstant(expr) ? signOfConstant(expr) : this.#openSign(expr);
    if (sign === undefined) throw new Unsupported("the sign of a coefficient could not be found");
    return sign;
  }

  /** As `sign`, but where the parameters leave it open, being positive becomes a condition. */
  signOrPositive(expr: Expr): Sign {
    try {
      return this.sign(expr);
    } catch (error) {
      if (!(error instanceof SignMatters)) throw error;
      this.require(leadsWithMinus(expr) ? relate(neg(expr), "<", ZERO) : relate(expr, ">", ZERO));
      return 1;
    }
  }

  #openSign(expr: Expr): Sign | undefined {
    if (oscillates(expr)) return this.isZero(expr) ? 0 : this.#uniformSign(expr);
    if (!this.facts.isReal(expr)) return undefined;

    const signs = this.facts.signsOf(expr);
    if (signs === POSITIVE || signs === NEGATIVE) return signs === POSITIVE ? 1 : -1;
    if (this.isZero(expr)) return 0;

    const parts = signedParts(expr);
    if (!parts) throw new SignMatters(expr);
    return parts.reduce<number>((sign, part) => sign * this.sign(part), 1) as Sign;
  }

  #uniformSign(expr: Expr): Sign | undefined {
    const [moving, still] = partition(factorsOf(expr), oscillates);
    const sign = ([1, -1] as const).find((side) =>
      this.throughout(
        mulAll(moving),
        ({ ball }) => ball.isReal && !ball.hasZero && ball.re.lo.sign === side,
      ),
    );
    return sign && ((sign * this.sign(mulAll(still))) as Sign);
  }

  #onlyOscillators(expr: Expr): boolean {
    return freeVariables(expr).every((name) => this.#ranges.has(name));
  }

  /** Whether a function of oscillators alone is bounded and passes the test for all their values. */
  throughout(expr: Expr, test: (enclosure: Enclosure) => boolean): boolean {
    if (!this.#onlyOscillators(expr)) return false;
    const box = new Map([...this.#ranges].filter(([name]) => dependsOn(expr, name)));
    return passesThroughout(box, (cell) => {
      const found = enclose(expr, cell, 64);
      return (found.defined === "everywhere" && found.ball.isFinite && test(found)) || undefined;
    });
  }
}

/** Simpler quantities whose product has the sign of a real one. */
function signedParts(expr: Expr): readonly Expr[] | undefined {
  if (expr.kind === "mul") return expr.args;
  const power = expr.kind === "pow" ? integerValue(expr.args[1]) : undefined;
  if (power !== undefined) return range(power % 2n === 0n ? 2 : 1).map(() => at(expr.args, 0));

  const excess = withoutLogarithms(expr);
  if (excess) return [excess];
  if (expr.kind !== "add") return undefined;
  const ring = new Ring();
  const { num, den } = ring.toFraction(expr);
  return den.isConstant ? undefined : [den, num].map((poly) => ring.toExpr(poly));
}

/** Has the same sign as ln(u) − ln(v) and the like, where each logarithm is real. */
function withoutLogarithms(expr: Expr): Expr | undefined {
  const terms = termsOf(expr).map(splitCoefficient);
  const size = at(terms, 0)[0].abs();
  const [above, below] = [size, size.neg()].map((unit) =>
    terms.flatMap(([weight, log]) => (weight.equals(unit) && isCall(log, "ln") ? log.args : [])),
  ) as [Expr[], Expr[]];
  return above.length + below.length === terms.length
    ? sub(mulAll(above), mulAll(below))
    : undefined;
}
