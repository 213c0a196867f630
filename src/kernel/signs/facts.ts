// What follows from some statements: which quantities are real or whole, and what signs they have.
// The reasoning is sound and incomplete, so "not known" never means "false".
import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, neg, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, integerValue, isCall, same, termsOf } from "../../expr/inspect.ts";
import { not, OPPOSITE, or, truthBy } from "../../expr/logic.ts";
import { isConstant } from "../../expr/traverse.ts";
import {
  type Expr,
  FALSE,
  I,
  type LogicExpr,
  logicNode,
  type MemberExpr,
  MINUS_ONE,
  num,
  type RelationExpr,
  relationNode,
} from "../../expr/tree.ts";
import { ownRealConditions, realConditions, type Values } from "../domain.ts";
import { decide as decideByBalls, encloseReal, NO_VARIABLES } from "../enclosure/enclose.ts";
import type { Knowledge } from "../normal/tower.ts";
import { allowedBy, NEGATIVE, NON_NEGATIVE, NON_ZERO, type SignSet, within } from "./sign-set.ts";
import { SignStore } from "./sign-store.ts";

export interface Premises {
  /** Statements that hold. */
  readonly given: readonly Expr[];
  /** Trees that are real in every part. */
  readonly real?: readonly Expr[];
  /** Real unless said. */
  readonly variables?: Values;
  /** Real unless said, and then a relation holds only where it is real in every part. */
  readonly values?: Values;
}

const MOST_ROUNDS = 4;
const WIDEST_FLOOR = 16n;

export class Facts {
  readonly #variables: Values;
  readonly #values: Values;
  readonly #realParts = new Set<string>();
  readonly #integers = new Set<string>();
  readonly #fractional = new Set<string>();
  readonly #nonZero = new Set<string>();
  readonly #store = new SignStore((expr) => this.isInteger(expr));
  /** Statements that could not be used yet. */
  #waiting: Expr[] = [];

  constructor({ given, real = [], variables = "real", values = "real" }: Premises) {
    this.#variables = variables;
    this.#values = values;
    for (const statement of given) this.#take(statement, values === "real");
    for (const tree of real) this.#takeAsReal(tree);

    for (let round = 0; round < MOST_ROUNDS && !this.isEmpty; round++) {
      const learnt = this.#store.propagate();
      const waiting = this.#waiting.splice(0);
      for (const statement of waiting) this.#take(statement, values === "real");
      if (!learnt && this.#waiting.length === waiting.length) break;
    }
  }

  /** The premises are seen to contradict one another. */
  get isEmpty(): boolean {
    return this.#store.isEmpty;
  }

  /** Real quantities that the premises make zero. */
  get zeros(): Expr[] {
    return this.#store.zeros;
  }

  /** For a normal form, of a tree that is or need not be real in every part. */
  knowledge(allReal: boolean): Knowledge {
    return {
      allReal,
      isReal: (expr) => this.isReal(expr),
      signsOf: (expr) => this.signsOf(expr),
      floorsOf: (expr) => this.floorsOf(expr),
      isInteger: (expr) => this.isInteger(expr),
    };
  }

  /** The signs that a tidy tree may have, at those points where it is real in every part. */
  signsOf(expr: Expr): SignSet {
    return this.#store.signsOf(expr);
  }

  /** Real in every part. */
  isReal(expr: Expr): boolean {
    if (this.#realParts.has(expr.key)) return true;
    if (expr.kind === "symbol") return this.#variables === "real";
    if (expr.kind === "piecewise" || infiniteSign(expr) || same(expr, I)) return false;
    if (expr.kind === "binder") {
      return isConstant(expr) && encloseReal(expr, NO_VARIABLES, 64).real === "everywhere";
    }

    const real =
      expr.args.every((arg) => this.isReal(arg)) &&
      ownRealConditions(expr).every((condition) => this.decide(condition));
    if (real) this.#realParts.add(expr.key);
    return real;
  }

  /** A tidy tree, wherever it has a value. */
  isNonZero(expr: Expr): boolean {
    if (this.#nonZero.has(expr.key)) return true;
    return this.isReal(expr) && within(this.signsOf(expr), NON_ZERO);
  }

  /** A tidy tree, wherever it has a value. */
  isInteger(expr: Expr): boolean {
    if (expr.kind === "number") return expr.value.isInteger;
    if (this.#integers.has(withoutWholeTerm(expr).key)) return true;
    if (isCall(expr, "floor", "ceil", "round", "gcd", "lcm")) return true;
    if (expr.kind === "pow") {
      const [base, exponent] = expr.args;
      if (!this.isInteger(base) || !this.isInteger(exponent)) return false;
      return (
        same(base, MINUS_ONE) ||
        (this.isReal(exponent) && within(this.signsOf(exponent), NON_NEGATIVE))
      );
    }
    const closed =
      expr.kind === "add" ||
      expr.kind === "mul" ||
      isCall(expr, "abs", "min", "max", "mod", "factorial", "binomial");
    return closed && expr.args.every((arg) => this.isInteger(arg));
  }

  /** The least and the greatest floor of a tidy tree that is real in every part, if they are near. */
  floorsOf(expr: Expr): [bigint, bigint] | undefined {
    const atLeast = (k: bigint): boolean => within(this.signsOf(sub(expr, num(k))), NON_NEGATIVE);
    const below = (k: bigint): boolean => this.signsOf(sub(expr, num(k))) === NEGATIVE;

    let [low, high] = isConstant(expr) ? roughFloors(expr) : [-WIDEST_FLOOR, WIDEST_FLOOR];
    if (!atLeast(low) || !below(high + 1n)) return undefined;
    while (low < high && atLeast(low + 1n)) low++;
    while (low < high && below(high)) high--;
    return [low, high];
  }

  /** Whether a statement holds at all of the points or at none, if that can be seen. */
  decide(statement: Expr): boolean | undefined {
    if (statement.kind === "truth") return statement.value;
    if (statement.kind === "logic") return truthBy(statement, (part) => this.decide(part));
    const byBalls = isConstant(statement)
      ? decideByBalls(statement, NO_VARIABLES, 64, this.#values)
      : undefined;
    if (byBalls !== undefined) return byBalls;

    if (statement.kind === "member") return this.#decideMember(statement);
    if (statement.kind !== "relation" || !statement.args.every((side) => this.isReal(side)))
      return undefined;
    const difference = differenceOf(statement);
    if (!difference) return undefined;
    if (statement.op === "!=" && this.#store.isGivenNonZero(difference)) return true;
    const [signs, allowed] = [this.signsOf(difference), allowedBy(statement.op)];
    if (within(signs, allowed)) return true;
    return signs & allowed ? undefined : false;
  }

  #decideMember({ set, args: [element] }: MemberExpr): boolean | undefined {
    if (!this.isReal(element)) return undefined;
    if (set === "RR" || set === "CC") return true;
    const tidy = ifSupported(() => canonical(element));
    if (!tidy) return undefined;
    if (set === "ZZ" && this.#fractional.has(withoutWholeTerm(tidy).key)) return false;
    return this.isInteger(tidy) || undefined;
  }

  #takeAsReal(tree: Expr): void {
    if (this.#realParts.has(tree.key) || infiniteSign(tree)) return;
    const conditions = realConditions(tree);
    const mark = (part: Expr): void => {
      this.#realParts.add(part.key);
      if (part.kind !== "piecewise" && part.kind !== "binder") part.args.forEach(mark);
    };
    mark(tree);
    mark(ifSupported(() => canonical(tree)) ?? tree);
    for (const condition of conditions) this.#take(condition, true);
  }

  #take(statement: Expr, overReals: boolean): void {
    if (this.isEmpty) return;
    if (statement.kind === "logic") {
      this.#takeLogic(statement, overReals);
      return;
    }
    if (statement.kind === "truth") this.#store.isEmpty = !statement.value;
    if (statement.kind !== "relation" && statement.kind !== "member") return;

    const ordered =
      statement.kind === "member" ? statement.set !== "CC" : statement.op.search(/[<>]/) === 0;
    for (const side of statement.args) {
      if (overReals || (ordered && side.kind === "symbol")) this.#takeAsReal(side);
    }
    if (statement.kind === "relation") this.#takeRelation(statement);
    else this.#takeMember(statement);
  }

  #takeRelation(relation: RelationExpr): void {
    const difference = differenceOf(relation);
    if (!difference) return;
    if (relation.op === "!=") this.#nonZero.add(difference.key).add(neg(difference).key);
    if (relation.args.every((side) => this.isReal(side))) {
      this.#store.require(difference, allowedBy(relation.op));
    } else {
      this.#waiting.push(relation);
    }
  }

  #takeMember(member: MemberExpr): void {
    if (this.decide(member) === false) this.#store.isEmpty = true;
    const tidy = member.set === "ZZ" ? ifSupported(() => canonical(member.args[0])) : undefined;
    if (tidy && tidy.kind !== "number") {
      this.#integers.add(withoutWholeTerm(tidy).key).add(withoutWholeTerm(neg(tidy)).key);
    }
  }

  #takeLogic(statement: LogicExpr, overReals: boolean): void {
    const { op, args } = statement;
    const alternatives =
      op === "or" ? args.filter((part) => this.decide(part) !== false) : undefined;
    const parts =
      (op === "and" ? args : undefined) ??
      (alternatives && alternatives.length < 2 ? [or(...alternatives)] : undefined) ??
      (op === "not" ? this.#denial(args[0]) : undefined);

    if (parts) for (const part of parts) this.#take(part, overReals);
    else if (this.decide(statement) === false) this.#store.isEmpty = true;
    else this.#waiting.push(statement);
  }

  /** Plainer statements that say that this one is false. */
  #denial(statement: Expr): readonly Expr[] | undefined {
    if (statement.kind === "relation" && statement.args.every((side) => this.isReal(side))) {
      return [relationNode(at(statement.args, 0), OPPOSITE[statement.op], at(statement.args, 1))];
    }
    if (statement.kind === "member" && statement.set === "ZZ" && this.isReal(statement.args[0])) {
      const tidy = ifSupported(() => canonical(statement.args[0]));
      if (tidy && this.isInteger(tidy)) return [FALSE];
      if (tidy) this.#fractional.add(withoutWholeTerm(tidy).key);
      return [];
    }
    if (statement.kind !== "logic") return undefined;
    if (statement.op === "not") return statement.args;
    if (statement.op === "or") return statement.args.map(not);
    return statement.op === "and" ? [logicNode("or", statement.args.map(not))] : undefined;
  }
}

/** The tidy `left - right`, if both sides are numbers. */
export function differenceOf({ args: [left, right] }: RelationExpr): Expr | undefined {
  if (infiniteSign(left) || infiniteSign(right)) return undefined;
  return ifSupported(() => sub(canonical(left), canonical(right)));
}

function withoutWholeTerm(expr: Expr): Expr {
  return expr.kind === "add"
    ? add(...termsOf(expr).filter((term) => integerValue(term) === undefined))
    : expr;
}

function roughFloors(constant: Expr): [bigint, bigint] {
  const size = encloseReal(constant, NO_VARIABLES, 64).ball;
  if (!size.isFinite || size.top > 10_000) return [0n, 0n];
  const { ball } = encloseReal(constant, NO_VARIABLES, 64 + Math.max(size.top, 0));
  const low = ball.top < -1 ? -1n : ball.lo.toRational().floor();
  return [low, low + 1n];
}
