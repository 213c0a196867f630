// What is known of the quantities that do not depend on X: constants, the caller's parameters, and
// wobbles. A wobble moves with X, within known bounds, so whatever is said of it must hold
// uniformly: "not zero" then means "bounded away from zero", and is shown on intervals.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { mulAll, neg } from "../../expr/arithmetic.ts";
import { asPower, factorsOf, integerValue, isExp } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import type { Sign } from "../../expr/rational.ts";
import { freeVariables, isConstant } from "../../expr/traverse.ts";
import { type Expr, type SymbolExpr, ZERO } from "../../expr/tree.ts";
import { Ball } from "../ball/ball.ts";
import { enclose } from "../enclosure/enclose.ts";
import type { Enclosure } from "../enclosure/enclosure.ts";
import { decideConstant, examine, isZeroOrNot, signOfConstant } from "../equality/constants.ts";
import { isIdenticallyZero } from "../equality/zero.ts";
import { Facts } from "../signs/facts.ts";
import { NEGATIVE, POSITIVE } from "../signs/sign-set.ts";
import { wobbleSymbol, wobbles } from "./symbols.ts";

/** The answer hangs on the sign of a quantity that the assumptions leave open. */
export class SignMatters extends Unsupported {
  readonly quantity: Expr;

  constructor(quantity: Expr) {
    super("the answer depends on the sign of a parameter; say which with `assume`");
    this.quantity = leadsWithMinus(quantity) ? neg(quantity) : quantity;
  }
}

type Range = readonly [low: number, high: number];

const MOST_CELLS = 400;

export class Parameters {
  /** What had to be assumed on the way, beyond what was given. */
  readonly conditions: Expr[] = [];

  readonly #given: readonly Expr[];
  readonly #ranges = new Map<string, Range>();
  readonly #zeros = new Map<string, boolean>();
  #known: Facts | undefined;

  constructor(given: readonly Expr[]) {
    this.#given = given;
  }

  get premises(): Expr[] {
    return [...this.#given, ...this.conditions];
  }

  get #facts(): Facts {
    this.#known ??= new Facts({ given: this.premises });
    return this.#known;
  }

  /** A new wobble, or new bounds for an old one. */
  wobble(range: Range, symbol: SymbolExpr = wobbleSymbol(this.#ranges.size)): SymbolExpr {
    this.#ranges.set(symbol.name, range);
    return symbol;
  }

  /** True only if proved. */
  isZero(expr: Expr): boolean {
    if (expr.kind === "number") return expr.value.isZero;
    const zero =
      this.#zeros.get(expr.key) ??
      (isConstant(expr) ? isZeroOrNot(expr) : isIdenticallyZero(expr, this.premises)) === true;
    this.#zeros.set(expr.key, zero);
    return zero;
  }

  /** True only if proved. */
  isReal(expr: Expr): boolean {
    if (expr.kind === "number") return true;
    if (isConstant(expr)) return examine(expr).real === "everywhere";
    return this.#facts.isReal(expr) || this.throughout(expr, ({ real }) => real === "everywhere");
  }

  decide(statement: Expr): boolean | undefined {
    if (isConstant(statement)) return decideConstant(statement);
    return wobbles(statement) ? undefined : this.#facts.decide(statement);
  }

  /** Makes a statement about the parameters a condition of the answer, unless it is known. */
  require(statement: Expr): void {
    const holds = this.decide(statement);
    if (holds) return;
    if (holds === false || isConstant(statement) || wobbles(statement)) {
      throw new Unsupported("a part could not be shown to stay clear of its singular points");
    }
    if (this.conditions.some(({ key }) => key === statement.key)) return;

    const facts = new Facts({ given: [...this.premises, statement] });
    if (facts.isEmpty) throw new Unsupported("the assumptions put a part on a singular point");
    this.conditions.push(statement);
    this.#known = facts;
  }

  requireNonZero(expr: Expr): void {
    if (isExp(expr) && !wobbles(expr)) return;
    if (isConstant(expr) || this.#onlyWobbles(expr)) {
      const clear = isConstant(expr)
        ? isZeroOrNot(expr) === false
        : this.throughout(expr, ({ ball }) => !ball.hasZero);
      if (!clear) throw new Unsupported("a leading coefficient could not be told from zero");
    } else if (expr.kind === "mul") {
      for (const factor of expr.args) this.requireNonZero(factor);
    } else if (expr.kind === "pow" && !wobbles(expr.args[1])) {
      this.requireNonZero(expr.args[0]);
    } else if (isIdenticallyZero(expr, this.premises) === false) {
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
    if (wobbles(expr)) return this.isZero(expr) ? 0 : this.#uniformSign(expr);
    if (!this.#facts.isReal(expr)) return undefined;

    const signs = this.#facts.signsOf(expr);
    if (signs === POSITIVE || signs === NEGATIVE) return signs === POSITIVE ? 1 : -1;
    if (this.isZero(expr)) return 0;

    const open = factorsOf(expr).find((factor) => this.#hasOpenSign(factor)) ?? expr;
    const [base, exponent] = asPower(open);
    throw new SignMatters(integerValue(exponent) === undefined ? open : base);
  }

  #hasOpenSign(expr: Expr): boolean {
    return ![POSITIVE, NEGATIVE].includes(this.#facts.signsOf(expr));
  }

  #uniformSign(expr: Expr): Sign | undefined {
    const [moving, still] = partition(factorsOf(expr), wobbles);
    const sign = ([1, -1] as const).find((side) =>
      this.throughout(
        mulAll(moving),
        ({ ball }) => ball.isReal && !ball.hasZero && ball.re.lo.sign === side,
      ),
    );
    return sign && ((sign * this.sign(mulAll(still))) as Sign);
  }

  #onlyWobbles(expr: Expr): boolean {
    return freeVariables(expr).every((name) => this.#ranges.has(name));
  }

  /** Whether a function of wobbles alone is bounded and passes the test for all their values. */
  throughout(expr: Expr, test: (enclosure: Enclosure) => boolean): boolean {
    if (!this.#onlyWobbles(expr)) return false;
    const names = freeVariables(expr);
    const cells = [names.map((name) => this.#ranges.get(name)).filter((range) => !!range)];

    for (const cell of cells) {
      checkDeadline();
      const point = new Map(names.map((name, k) => [name, Ball.between(...at(cell, k))]));
      const found = enclose(expr, point, 64);
      if (found.defined === "everywhere" && found.ball.isFinite && test(found)) continue;
      if (names.length === 0 || cells.length > MOST_CELLS) return false;
      cells.push(...halves(cell));
    }
    return true;
  }
}

function halves(cell: readonly Range[]): Range[][] {
  const widths = cell.map(([low, high]) => high - low);
  const widest = widths.indexOf(Math.max(...widths));
  const [low, high] = at(cell, widest);
  const middle = (low + high) / 2;
  return [cell.with(widest, [low, middle]), cell.with(widest, [middle, high])];
}
