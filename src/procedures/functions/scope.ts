// What is known at one place in a tree, and what the rules applied there have asked for.
import { checkDeadline } from "../../base/deadline.ts";
import { Unsupported } from "../../base/errors.ts";
import { isUnworked, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, member, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation, operation } from "../../expr/operations.ts";
import { dependsOn, freeVariables, freshName, mapArgs } from "../../expr/traverse.ts";
import { dummy, type Expr, sym, ZERO } from "../../expr/tree.ts";
import { entailmentBy, Facts, type Values } from "../../kernel/index.ts";
import type { Finder } from "../operators/index.ts";
import { instancesAt, type Law } from "./laws.ts";
import { isEndless, isRanged, liesIn, put, type Range, type Ranged, rangeOf } from "./ranges.ts";

const MOST_STEPS = 20_000;

/** How many bound variables have been given a name of their own. */
let opened = 0;

/** What all the scopes of one question share. */
export class Work {
  /** What the notation takes for granted: indices are whole, and lie in ranges that have a term. */
  readonly conventions: Expr[] = [];
  /** What else the rules needed. */
  readonly needs: Expr[] = [];
  /** The assumptions that hold for every value of some variable. */
  readonly laws: Law[] = [];
  /** Those that say what a name is. */
  readonly definitions: Law[] = [];
  /** Those that give a derivative, or a moment, by lower ones. */
  readonly rules: Law[] = [];
  /** Each list is of random variables that are mutually independent. */
  readonly independent: (readonly Expr[])[] = [];
  readonly values: Values;
  readonly find: Finder;
  #steps = 0;

  constructor(values: Values, find: Finder) {
    this.values = values;
    this.find = find;
  }

  step(): void {
    checkDeadline();
    if (++this.#steps > MOST_STEPS) throw new Unsupported("its normal form is too large");
  }
}

export class Scope {
  readonly work: Work;
  readonly given: readonly Expr[];
  /** The outermost first. */
  readonly ranges: readonly Range[];

  constructor(work: Work, given: readonly Expr[] = [], ranges: readonly Range[] = []) {
    this.work = work;
    this.given = given;
    this.ranges = ranges;
  }

  /** Does work about a variable of its own, and hands back what that needed instead of asking for it. */
  apart<T>(work: (bare: Scope) => T): [T, Expr[]] {
    const bare = new Scope(new Work(this.work.values, this.work.find));
    return [work(bare), bare.work.needs];
  }

  assuming(...statements: readonly Expr[]): Scope {
    return new Scope(this.work, [...this.given, ...statements], this.ranges);
  }

  /** Under a binder, what is given of a free variable of the same name says nothing. */
  forgetting(name: string): Scope {
    return new Scope(
      this.work,
      this.given.filter((one) => !dependsOn(one, name)),
      this.ranges,
    );
  }

  /** The variable must be new here, as that of `open` is. */
  within(range: Range): Scope {
    const { kind, variable, from, to } = range;
    const rises = kind === "integral" && !isEndless(range) && this.holds(relate(from, "<=", to));
    const bounds = rises
      ? [relate(sym(variable), ">=", from), relate(sym(variable), "<=", to)]
      : conjunctsOf(liesIn(range));
    return new Scope(this.work, [...this.given, ...bounds], [...this.ranges, range]);
  }

  /** Its range and its body, in a variable that occurs nowhere else. */
  open(node: Ranged): [Range, Expr] {
    const variable = dummy("bound", `${node.variable} ${++opened}`);
    return [
      { ...rangeOf(node), variable: variable.name },
      put(node.args[0], node.variable, variable),
    ];
  }

  /** False says only that it was not seen. */
  holds(statement: Expr): boolean {
    if (statement.kind === "truth") return statement.value;
    const { values } = this.work;
    const given = [...this.known, ...this.knownOf(statement)];
    if (given.some((one) => same(one, statement))) return true;
    return entailmentBy({ given, variables: values, values })(statement);
  }

  get known(): Expr[] {
    return [...this.given, ...this.work.conventions];
  }

  /** What the laws say of the objects in a tree, and the signs of its sums and means. */
  knownOf(expr: Expr): Expr[] {
    if (!hasObjects(expr)) return [];
    const signs = outermost(expr).flatMap((part) => this.#signOf(part) ?? []);
    const inequalities = this.work.laws.filter((law) => !law.isEquation);
    return [...signs, ...instancesAt(inequalities, [expr], (guard) => this.holds(guard))];
  }

  /** A condition of the answer. One about a bound variable must hold all through its range. */
  require(statement: Expr): void {
    for (const part of conjunctsOf(statement).filter((one) => !this.holds(one))) {
      const isOfRange = freeVariables(part).every((name) => this.#binds(name));
      if (isOfRange && !hasObjects(part))
        throw new Unsupported("a part of it has no value, or no derivative, where one is needed");
      const whole = this.ranges.reduceRight(throughout, part);
      if (!this.work.needs.some((need) => same(need, whole))) this.work.needs.push(whole);
    }
  }

  /** Takes it for granted, unless it is about a bound variable or against the assumptions. */
  presume(statement: Expr): boolean {
    const open = conjunctsOf(statement).filter((part) => !this.holds(part));
    if (open.length === 0) return true;
    if (freeVariables(...open).some((name) => this.#binds(name))) return false;

    const before = new Facts({ given: this.known });
    const after = new Facts({ given: [...this.known, ...open] });
    if (after.isEmpty || after.zeros.length > before.zeros.length) return false;
    this.work.conventions.push(...open);
    return true;
  }

  presumeWhole(value: Expr): boolean {
    const each = freeVariables(value).map((name) => member(sym(name), "ZZ"));
    const whole = member(value, "ZZ");
    if (this.holds(whole)) return true;
    return this.presume(this.assuming(...each).holds(whole) ? and(...each) : whole);
  }

  #binds(name: string): boolean {
    return this.ranges.some(({ variable }) => variable === name);
  }

  #signOf(part: Expr): Expr | undefined {
    const [range, body] = isRanged(part) ? this.open(part) : [undefined, part.args[0]];
    if (!body || (range ? range.kind === "integral" : !isOperation(part, "E"))) return undefined;
    const inner = range ? this.within(range) : this;
    if (range && isEndless(range)) return undefined;
    const hasTerm =
      !range || range.kind === "product" || this.holds(relate(range.from, "<=", range.to));
    if (hasTerm && inner.holds(relate(body, ">", ZERO))) return relate(part, ">", ZERO);
    return inner.holds(relate(body, ">=", ZERO)) ? relate(part, ">=", ZERO) : undefined;
  }
}

export function isAtom(expr: Expr): boolean {
  return expr.kind === "application" || isUnworked(expr);
}

/** The applications and operators that lie in no other. */
export function outermost(expr: Expr): Expr[] {
  return isAtom(expr) ? [expr] : expr.args.flatMap(outermost);
}

export function mapAtoms(expr: Expr, change: (atom: Expr) => Expr): Expr {
  return isAtom(expr) ? change(expr) : mapArgs(expr, (arg) => mapAtoms(arg, change));
}

/** The name that a variable had before it was opened, if that is a person's and means nothing else. */
export function formerName(variable: string, ...beside: readonly Expr[]): string {
  const [, name = "k"] = /^⟨bound ([^⟨ ]+) \d+⟩$/.exec(variable) ?? [];
  return freshName(name, ...beside);
}

export function throughout(statement: Expr, range: Range): Expr {
  if (!dependsOn(statement, range.variable)) return statement;
  const name = formerName(range.variable, statement, range.from, range.to);
  const parts = [liesIn(range), statement].map((part) => put(part, range.variable, sym(name)));
  return operation("forall", "statement", parts, name);
}
