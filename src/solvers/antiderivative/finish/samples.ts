// The integrand's real domain, as doubles see it. It guides the choice of a form and proves nothing.
import { ifSupported } from "../../../base/errors.ts";
import { at, range } from "../../../base/lists.ts";
import type { Sign } from "../../../expr/rational.ts";
import { freeVariables } from "../../../expr/traverse.ts";
import type { Expr, SymbolExpr } from "../../../expr/tree.ts";
import { compile, compileStatement } from "../../../numeric/compile.ts";

/** Dense near 0, and reaching far. */
const SIZES = [
  0.013,
  ...range(24).map((k) => 0.071 + k * 0.283),
  8.3,
  12.7,
  21.1,
  67.9,
  311.3,
  5003.7,
];

/** In rising order. */
const ABSCISSAS = [...SIZES.map((size) => -size).reverse(), ...SIZES];

const PARAMETERS = [1.7, 0.6, 2.3, 1.15, 3.9, 0.35, 2, 3];

export class Samples {
  /** `x` first. */
  readonly names: readonly string[];
  readonly #integrand: Expr;
  readonly #given: readonly Expr[];
  #runs: number[][][] | undefined;
  #inside: number[][] | undefined;

  constructor(integrand: Expr, x: SymbolExpr, given: readonly Expr[]) {
    this.names = [x.name, ...freeVariables(integrand, ...given).filter((name) => name !== x.name)];
    this.#integrand = integrand;
    this.#given = given;
  }

  /** Points that satisfy what is given, in runs along `x`. The first runs have positive parameters. */
  get runs(): number[][][] {
    this.#runs ??= this.#findRuns();
    return this.#runs;
  }

  #findRuns(): number[][][] {
    const holds = this.#given.flatMap(
      (one) => ifSupported(() => compileStatement(one, this.names)) ?? [],
    );
    const count = this.names.length - 1;
    return range(count === 0 ? 1 : 2 * PARAMETERS.length)
      .map((turn) => {
        const values = range(count).map((k) => {
          const isNegative = turn >= PARAMETERS.length && ((turn + 1) >> (k % 3)) % 2 === 1;
          return at(PARAMETERS, (turn + k) % PARAMETERS.length) * (isNegative ? -1 : 1);
        });
        return ABSCISSAS.map((x) => [x, ...values]).filter((point) =>
          holds.every((test) => test(point)),
        );
      })
      .filter((run) => run.length > 0);
  }

  /** The one sign that a tree is seen to have where the integrand is real, or else 0. */
  signOf(expr: Expr): Sign {
    const signs = ifSupported(() => {
      if (!this.#inside) {
        const integrand = compile(this.#integrand, this.names);
        this.#inside = this.runs.flat().filter((point) => Number.isFinite(integrand(point)));
      }
      const value = compile(expr, this.names);
      return new Set(this.#inside.map((point) => Math.sign(value(point))).filter(Boolean));
    });
    return signs?.size === 1 ? (at([...signs], 0) as Sign) : 0;
  }
}
