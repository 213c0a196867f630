// What is learnt about the parts of a function once, and then used on every cell.
import { ifSupported } from "../../base/errors.ts";
import { at, zipMap } from "../../base/lists.ts";
import { dependsOn, replaceVariables } from "../../expr/traverse.ts";
import { type CallExpr, callNode, type Expr, sym } from "../../expr/tree.ts";
import type { Ball, RealEnclosure } from "../../kernel/index.ts";
import { decideConstantZero, differentiate, Evaluation, NO_VARIABLES } from "../../kernel/index.ts";
import { type Landmark, landmarksIn } from "./landmarks.ts";
import { asQuotient, type Quotient } from "./quotient.ts";

/** The highest order of a zero that is looked for. */
const HIGHEST_ORDER = 16;

function remembering<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as Value;
}

export class Formulas {
  readonly variable: string;
  readonly #given: readonly Landmark[];
  readonly #varies = new Map<string, boolean>();
  readonly #constants = new Map<number, Evaluation>();
  readonly #partials = new Map<string, readonly (Expr | undefined)[]>();
  readonly #quotients = new Map<string, Quotient>();
  readonly #orders = new Map<string, number>();
  readonly #landmarks = new Map<Ball, readonly Landmark[]>();

  constructor(variable: string, given: readonly Landmark[]) {
    this.variable = variable;
    this.#given = given;
  }

  varies(expr: Expr): boolean {
    return remembering(this.#varies, expr.key, () => dependsOn(expr, this.variable));
  }

  constant(expr: Expr, bits: number): RealEnclosure {
    const create = (): Evaluation => new Evaluation(NO_VARIABLES, bits, "real");
    return remembering(this.#constants, bits, create).realValue(expr);
  }

  quotient(expr: Expr): Quotient {
    return remembering(this.#quotients, expr.key, () => asQuotient(expr));
  }

  landmarks(cell: Ball): readonly Landmark[] {
    return remembering(this.#landmarks, cell, () => landmarksIn(cell, this.#given));
  }

  /** The derivative of a call by each argument that varies, where one is known. */
  partials(call: CallExpr): readonly (Expr | undefined)[] {
    return remembering(this.#partials, call.key, () => {
      const names = call.args.map((_, k) => `argument ${k}`);
      const args = call.args.map((arg, k) => (this.varies(arg) ? sym(at(names, k)) : arg));
      const back = zipMap(names, call.args);
      return names.map((name) =>
        ifSupported(() => replaceVariables(differentiate(callNode(call.name, args), name), back)),
      );
    });
  }

  at(expr: Expr, point: Landmark): Expr {
    return replaceVariables(expr, new Map([[this.variable, point.exact]]));
  }

  /** How many of the value and its derivatives are shown to be zero, for an expression analytic there. */
  orderOfZero(expr: Expr, point: Landmark): number {
    return remembering(this.#orders, point.exact.key + expr.key, () => {
      let derivative: Expr | undefined = expr;
      let order = 0;
      for (; derivative && order < HIGHEST_ORDER; order++) {
        const last: Expr = derivative;
        if (ifSupported(() => decideConstantZero(this.at(last, point))) !== true) break;
        derivative = ifSupported(() => differentiate(last, this.variable));
      }
      return order;
    });
  }
}
