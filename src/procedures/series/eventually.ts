// Whether a statement about X holds for all large X, or for none.
import { ifSupported, UndefinedValue, Unsupported } from "../../base/errors.ts";
import { apply } from "../../expr/apply.ts";
import { neg, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isRelation, piecesOf } from "../../expr/inspect.ts";
import { SIGNS_OF, truthBy } from "../../expr/logic.ts";
import type { Sign } from "../../expr/rational.ts";
import { hasImaginaryUnit, isConstant } from "../../expr/traverse.ts";
import type { Expr, LogicExpr, MemberExpr, PiecewiseExpr, RelationExpr } from "../../expr/tree.ts";
import { conditionsOf, decideConstant, differenceOf, type Values } from "../../kernel/index.ts";
import { varies } from "./symbols.ts";
import type { Tamer } from "./tame.ts";

type Truth = boolean | undefined;

/** The value of the piece that holds in the end. */
export function choosePiece(expr: PiecewiseExpr, tamer: Tamer): Expr {
  for (const { value, condition } of piecesOf(expr)) {
    const holds = holdsEventually(condition, tamer);
    if (holds === undefined) throw new Unsupported("no one piece could be shown to hold nearby");
    if (holds) return canonical(value);
  }
  throw new UndefinedValue("no piece applies nearby");
}

/** A relation without `i` is false where a side of it is not real. */
export function holdsEventually(statement: Expr, tamer: Tamer): Truth {
  return new Judge(tamer).decide(statement);
}

/**
 * Whether a parsed tree is real in every part, or has a value. What that asks of the parameters
 * becomes a condition of the answer.
 */
export function hasValueEventually(expr: Expr, tamer: Tamer, values: Values): Truth {
  return new Judge(tamer, values).all(conditionsOf(expr, values));
}

class Judge {
  readonly #tamer: Tamer;
  /** Set for the conditions of a domain, innermost first: their parts have these values by then. */
  readonly #domain: Values | undefined;

  constructor(tamer: Tamer, domain?: Values) {
    this.#tamer = tamer;
    this.#domain = domain;
  }

  all(statements: readonly Expr[]): Truth {
    return truthBy({ op: "and", args: statements }, (part) => this.decide(part));
  }

  decide(statement: Expr): Truth {
    if (!varies(statement)) return this.#decideStill(statement);
    if (statement.kind === "logic") return this.#decideLogic(statement);
    if (statement.kind !== "relation" && statement.kind !== "member") return undefined;

    const decide = (): Truth =>
      statement.kind === "member" ? this.#decideMember(statement) : this.#decideRelation(statement);
    if (this.#domain) return ifSupported(decide);
    const values = hasImaginaryUnit(statement) ? "complex" : "real";
    const hasValues = this.all(statement.args.flatMap((side) => conditionsOf(side, values)));
    return hasValues && decide();
  }

  #decideStill(statement: Expr): Truth {
    const { parameters } = this.#tamer;
    const hasI = hasImaginaryUnit(statement);
    if (isConstant(statement)) return decideConstant(statement, hasI ? "complex" : this.#domain);
    const holds = hasI ? undefined : parameters.decide(statement);
    if (holds !== undefined || !this.#domain) return holds;
    return ifSupported(() => {
      const difference = isRelation(statement, "!=") && differenceOf(statement);
      if (difference) parameters.requireNonZero(difference);
      else parameters.require(statement);
      return true;
    });
  }

  #decideLogic({ op, args }: LogicExpr): Truth {
    if (op === "or") return truthBy({ op, args }, (part) => this.decide(part));
    // A part that varies may settle it, and then nothing need be asked of the parameters.
    if (op === "and") return this.all(args.toSorted((a, b) => +varies(b) - +varies(a)));
    const plain = this.#domain ? new Judge(this.#tamer) : this;
    return truthBy({ op, args }, (part) => ifSupported(() => plain.decide(part)));
  }

  #decideRelation(relation: RelationExpr): Truth {
    const { germs } = this.#tamer;
    const { op, args } = relation;
    const infinite = infiniteSign(args[0]) - infiniteSign(args[1]);
    if (infinite !== 0) return SIGNS_OF[op].includes(Math.sign(infinite) as Sign);

    const written = differenceOf(relation);
    if (!written) return undefined;
    const difference = this.#tamer.tame(written);
    if (op === "=" || op === "!=") return germs.isZeroElseClear(difference) === (op === "=");
    if (!germs.isReal(difference)) return undefined;

    const margin = op === ">" || op === ">=" ? difference : neg(difference);
    const sign = germs.sign(margin, this.#domain ? "positive" : "ask");
    return sign > 0 || (sign === 0 && SIGNS_OF[op].includes(0));
  }

  #decideMember({ set, args: [element] }: MemberExpr): Truth {
    const { germs } = this.#tamer;
    const value = this.#tamer.tame(canonical(element));
    if (!germs.isReal(value) || set === "QQ") return undefined;
    if (set !== "ZZ") return true;
    return ifSupported(() =>
      germs.isZeroElseClear(this.#tamer.tame(sub(value, apply("floor", value)))),
    );
  }
}
