// Candidates for the real zeros of an expression. It is split by cases and into factors, and each
// factor is turned into simpler equations until the unknown stands alone.
import { checkDeadline } from "../../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import { mulAll, neg, pow, sub } from "../../../expr/arithmetic.ts";
import { factorsOf, isCall, isExp, same } from "../../../expr/inspect.ts";
import { leadsWithMinus } from "../../../expr/order.ts";
import { Rational } from "../../../expr/rational.ts";
import { commonMeasure } from "../../../expr/shapes.ts";
import { contains, dependsOn } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { Ball, distinctFactors, encloseReal, Poly, prove } from "../../../kernel/index.ts";
import type { Point } from "../point.ts";
import { cutsOf } from "../quantities.ts";
import { byCases, partsByCases } from "./cases.ts";
import { Coefficients } from "./coefficients.ts";
import { COMPOUND, RARE, writtenOut } from "./definitions.ts";
import { type Equation, groupsOf, Reader } from "./equation.ts";
import { whereKernelIs } from "./inverses.ts";
import { levelsOf } from "./levels.ts";
import {
  byJoiningLogarithms,
  byLambert,
  bySplittingLogarithms,
  byTakingLogarithms,
} from "./logarithms.ts";
import { byClearingRadicals } from "./norm.ts";
import { isolateZeros } from "./numeric.ts";
import { recognised } from "./root-forms.ts";
import {
  atLevels,
  type Candidates,
  FLAT,
  isolatedOnly,
  type Scope,
  type ZeroFinder,
} from "./search.ts";
import { confined } from "./tails.ts";
import { byAmplitude, byCommonAngle, byEqualCosines, bySineOfArcs } from "./trigonometric.ts";

type Method = (equation: Equation, search: ZeroFinder) => Candidates | undefined;

const DEEPEST = 60;

/** For equations with several kernels, those that give the plainest roots first. */
const METHODS: readonly Method[] = [
  byEqualCosines,
  byAmplitude,
  byCommonAngle,
  byCommonProduct,
  byJoiningLogarithms,
  byTakingLogarithms,
  byLambert,
  bySplittingLogarithms,
  bySineOfArcs,
  byClearingRadicals,
];

export function searchFor(variable: string, changes: Partial<Scope> = {}): ZeroFinder {
  return new Finder(
    { variable, window: Ball.ALL, numeric: true, coefficients: new Coefficients(), ...changes },
    [],
  );
}

class Finder implements ZeroFinder {
  readonly variable: string;
  readonly window: Ball;
  readonly numeric: boolean;
  readonly coefficients: Coefficients;
  /** The factors being worked on, so that no method goes round in a circle. */
  readonly #open: readonly string[];

  constructor(scope: Scope, open: readonly string[]) {
    this.variable = scope.variable;
    this.window = scope.window;
    this.numeric = scope.numeric;
    this.coefficients = scope.coefficients;
    this.#open = open;
  }

  with(changes: Partial<Scope>): Finder {
    return new Finder({ ...this, ...changes }, this.#open);
  }

  cuts(statement: Expr): Point[] {
    return cutsOf(statement, this);
  }

  zeros(expr: Expr): Candidates {
    checkDeadline();
    if (!dependsOn(expr, this.variable)) return this.coefficients.isZero(expr) ? [FLAT] : [];
    if (contains(expr, (part) => part.kind === "binder" && dependsOn(part, this.variable))) {
      throw new Unsupported("the unknown is inside an integral, a limit or a sum");
    }
    if (this.coefficients.parameters) return this.#ofProduct(expr);

    const { real, ball } = encloseReal(expr, new Map([[this.variable, this.window]]), 64);
    if (real === "nowhere" || !ball.hasZero) return [];
    const found = this.#ofProduct(expr);
    return this.window === Ball.ALL
      ? found
      : found.filter((point) => point === FLAT || point.ball().overlaps(this.window));
  }

  #ofProduct(expr: Expr): Candidates {
    return factorsOf(writtenOut(expr, RARE, this.variable)).flatMap((part) => {
      if (!dependsOn(part, this.variable)) return this.zeros(part);
      if (isExp(part)) return [];

      if (part.kind === "pow") {
        const [base, exponent] = part.args;
        if (exponent.kind === "number" && exponent.value.sign < 0) return [];
        // Along an interval where the base is zero, the power jumps to 1 with its exponent at zero.
        const found = this.zeros(base);
        const mayJump = found.includes(FLAT) && dependsOn(exponent, this.variable);
        return mayJump ? [...found, ...this.zeros(exponent)] : found;
      }
      // What stands inside a piece need not be real where another piece applies, so pieces go first.
      const cased = partsByCases(part, this.variable);
      const byItsCases = cased.findLast(({ kind }) => kind === "piecewise") ?? cased[0];
      return byItsCases
        ? this.#orConfined(part, (search) => byCases(part, byItsCases, search))
        : this.#ofSum(part);
    });
  }

  #ofSum(expr: Expr): Candidates {
    const ring = new Reader(expr, this);
    const { num } = ring.read(expr);
    if (num.isZero) return [FLAT];
    const isPlain = ring.atoms.every(({ kind }) => kind === "symbol") && num.variables.length === 1;
    const factors = isPlain ? [num] : distinctFactors(num);
    return factors.flatMap((factor) => this.#ofFactor(ring.equation(factor)));
  }

  #ofFactor(equation: Equation): Candidates {
    const { poly, ring, kernels } = equation;
    const written = ring.toExpr(poly);
    if (kernels.length === 0) return this.zeros(written);

    const expr = leadsWithMinus(written) ? neg(written) : written;
    if (this.#open.includes(expr.key) || this.#open.length > DEEPEST) {
      throw new Unsupported("no method brings the unknown nearer");
    }
    const inner = new Finder(this, [...this.#open, expr.key]);
    const exact = kernels.length === 1 ? inner.#tried(byOneKernel, equation) : undefined;
    if (exact) return recognised(exact, expr, this);

    if (this.#turnsForEver(equation)) throw new Unsupported("there are infinitely many cases");

    const basic = writtenOut(expr, COMPOUND, this.variable);
    if (!same(basic, expr)) return inner.zeros(basic);

    for (const method of kernels.length > 1 ? METHODS : []) {
      const found = inner.with({ numeric: false }).#tried(method, equation);
      if (found) return recognised(found, expr, this);
    }
    return this.#withNoClosedForm(expr);
  }

  /** A polynomial in the sine of an unbounded angle leaves a numeric search no end. */
  #turnsForEver({ ring, kernels }: Equation): boolean {
    const kernel = ring.atom(at(kernels, 0));
    if (kernels.length > 1 || !isCall(kernel, "sin", "cos")) return false;
    return !encloseReal(kernel.args[0], new Map([[this.variable, this.window]]), 64).ball.isFinite;
  }

  /** A method that fails leaves none of its assumptions behind. */
  #tried(method: Method, equation: Equation): Candidates | undefined {
    return this.coefficients.attempt(() => ifSupported(() => method(equation, this)));
  }

  #withNoClosedForm(expr: Expr): Candidates {
    if (!this.numeric) throw new Unsupported("no method gives the roots in closed form");
    if (prove({ expr, given: [], variables: "real", values: "real" })) return [FLAT];
    return confined(expr, this, (search) => isolateZeros(expr, search));
  }

  #orConfined(expr: Expr, solve: (search: ZeroFinder) => Candidates): Candidates {
    if (this.window.isFinite || this.coefficients.parameters) return solve(this);
    return ifSupported(() => solve(this)) ?? confined(expr, this, solve);
  }
}

function byOneKernel({ poly, ring, kernels }: Equation, search: ZeroFinder): Candidates {
  const kernel = ring.atom(at(kernels, 0));
  const levels = levelsOf(poly.coefficients(at(kernels, 0)), ring, search);
  return kernel.kind === "symbol"
    ? levels
    : atLevels(levels, (level) => whereKernelIs(kernel, level, search));
}

/** Terms whose exponents lie on a line make a polynomial in one product of kernels, as 4ˣ − 6ˣ − 9ˣ does. */
function byCommonProduct(
  { poly, ring, kernels }: Equation,
  search: ZeroFinder,
): Candidates | undefined {
  const groups = groupsOf(poly, kernels);
  const origin = at(groups, 0).powers;
  const offsets = groups.map(({ powers }) => powers.map((power, j) => power - at(origin, j)));
  const farthest = at(offsets, -1);
  const degree = commonMeasure(farthest.map((power) => Rational.of(power))).toNumber();
  if (degree < 2) return undefined;

  const step = farthest.map((power) => power / degree);
  const coefficients = range(degree + 1).map((times) => {
    const place = offsets.findIndex((offset) =>
      offset.every((power, j) => power === times * at(step, j)),
    );
    return groups[place]?.coefficient ?? Poly.ZERO;
  });
  if (coefficients.filter((coefficient) => !coefficient.isZero).length < groups.length)
    return undefined;

  const atoms = kernels.map((k) => ring.atom(k));
  const product = mulAll(atoms.map((atom, j) => pow(atom, at(step, j))));
  return isolatedOnly([
    ...atLevels(levelsOf(coefficients, ring, search), (level) => search.zeros(sub(product, level))),
    ...atoms
      .filter((_, j) => at(origin, j) > 0 || at(step, j) < 0)
      .flatMap((atom) => search.zeros(atom)),
  ]);
}
