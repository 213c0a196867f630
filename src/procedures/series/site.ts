// One call with tame arguments, and the questions that its rule asks about where they go.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { sub } from "../../expr/arithmetic.ts";
import type { Sign } from "../../expr/rational.ts";
import type { CallExpr, Expr } from "../../expr/tree.ts";
import { definitionOf } from "../../kernel/index.ts";
import type { AuxiliaryName } from "./auxiliary.ts";
import { oscillates, varies } from "./symbols.ts";
import type { Tamer } from "./tame.ts";
import { mainArgument } from "./taylor.ts";

/** The tame form of a call. */
export type Rule = (site: Site) => Expr;

export class Site {
  readonly call: CallExpr;
  readonly tamer: Tamer;
  /** The argument that matters. */
  readonly u: Expr;

  constructor(call: CallExpr, tamer: Tamer) {
    this.call = call;
    this.tamer = tamer;
    this.u = at(call.args, mainArgument(call));
  }

  get isReal(): boolean {
    return this.tamer.germs.isReal(this.u);
  }

  /** Undefined unless the argument is bounded. */
  get limit(): Expr | undefined {
    const { germs } = this.tamer;
    return germs.isBounded(this.u) ? germs.finiteLimit(this.u) : undefined;
  }

  /** The sign that the argument has in the end. */
  get direction(): Sign {
    this.requireReal();
    return this.tamer.germs.sign(this.u);
  }

  /** The call itself, for a rule that has found it analytic along the argument. */
  get kept(): Expr {
    const { name, args } = this.call;
    if (args.some((arg, k) => k !== mainArgument(this.call) && (varies(arg) || oscillates(arg)))) {
      throw new Unsupported(`${name} has no expansion in its order`);
    }
    return apply(name, ...args);
  }

  requireReal(): void {
    if (!this.call.args.every((arg) => this.tamer.germs.isReal(arg))) {
      throw new Unsupported(`${this.call.name} is expanded here only for a real argument`);
    }
  }

  /** For a function that is analytic all along the real axis. */
  keptIfRealLimit(): Expr {
    if (!this.tendsInside(undefined, undefined)) this.requireReal();
    return this.kept;
  }

  tendsTo(point: Expr): boolean {
    const { limit } = this;
    return !!limit && this.tamer.parameters.isZero(sub(limit, point));
  }

  /** Whether the limit is strictly between two ends. Of parameters, that is made a condition. */
  tendsInside(low: Expr | undefined, high: Expr | undefined): boolean {
    const { limit } = this;
    const { parameters } = this.tamer;
    if (!limit || !parameters.isReal(limit)) return false;
    const margins = [low && sub(limit, low), high && sub(high, limit)];
    return margins.every((margin) => !margin || parameters.signOrPositive(margin) > 0);
  }

  byDefinition(): Expr {
    const definition = definitionOf(this.call);
    if (!definition) throw new Unsupported(`${this.call.name} has no known expansion here`);
    return this.tamer.tame(definition);
  }

  auxiliary(name: AuxiliaryName, argument: Expr): Expr {
    return this.tamer.germs.auxiliary(name, argument);
  }
}
