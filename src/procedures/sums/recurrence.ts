// Checks creative telescoping. If Σ cⱼ·F(n + j, k) = G(k + 1) − G(k) on the inner part of the range, then
// Σ cⱼ·S(n + j) is known: it is G at the two ends, and the terms outside that part. A closed form with
// the same recurrence and the same first values is the sum. Every tree is first shown to have a value.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { add, addAll, mul, reciprocal, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { integerValue, isZero } from "../../expr/inspect.ts";
import { conjunctsOf, member, relate } from "../../expr/logic.ts";
import { dependsOn, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym } from "../../expr/tree.ts";
import { expand, prove } from "../../kernel/index.ts";
import { byIdentities } from "../identities/index.ts";
import type { Finding } from "./findings.ts";
import { Range } from "./range.ts";

export interface Recurrence {
  /** The n of S(n). */
  readonly name: string;
  /** Of S(n), S(n + 1), ... */
  readonly coefficients: readonly Expr[];
  /** Ways of writing G, which may have different poles. */
  readonly antidifferences: readonly Expr[];
  readonly value: Expr;
  /** The recurrence is claimed from this n on. */
  readonly start: bigint;
}

/** How many terms the inner part leaves out at the start and at the end of the range. */
const MARGINS: readonly (readonly [number, number])[] = [
  [0, 1],
  [0, 2],
  [1, 2],
];
const MOST_FIRST_VALUES = 12n;
const MOST_EDGE_TERMS = 40n;

/** Throws `Unsupported` unless the claim is proved. */
export function byRecurrence(term: Expr, range: Range, recurrence: Recurrence): Finding {
  const { name, coefficients, antidifferences, value, start } = recurrence;
  const n = sym(name);
  const check = new Check(term, range, recurrence);
  const order = BigInt(coefficients.length - 1);
  const isFixed = (tree: Expr): boolean => !dependsOn(tree, range.index.name);
  if (order < 1n || ![n, value, ...coefficients].every(isFixed)) throw notProved();

  let first = start + order;
  while (first > start - MOST_FIRST_VALUES && ifSupported(() => check.holdsAt(first - 1n))) first--;
  const holds =
    first <= start &&
    MARGINS.some((margins) =>
      antidifferences.some((g) => ifSupported(() => check.carriesOn(g, ...margins))),
    );
  if (!holds) throw notProved();

  for (const need of [member(n, "ZZ"), relate(n, ">=", num(first)), ...check.needs])
    range.parameters.require(need);
  const method = `by creative telescoping, the sum and its closed form have the same recurrence in ${name}, and the same first values`;
  return { kind: "value", value, method };
}

const notProved = () => new Unsupported("the closed form that was found could not be proved");

class Check {
  /** Conditions on the other parameters. */
  readonly needs: Expr[] = [];
  readonly #term: Expr;
  readonly #range: Range;
  readonly #recurrence: Recurrence;
  /** Those that say nothing of n, and so hold all through the induction. */
  readonly #premises: readonly Expr[];

  constructor(term: Expr, range: Range, recurrence: Recurrence) {
    this.#term = term;
    this.#range = range;
    this.#recurrence = recurrence;
    this.#premises = range.parameters.premises
      .flatMap(conjunctsOf)
      .filter((premise) => !dependsOn(premise, recurrence.name));
  }

  holdsAt(n: bigint): boolean {
    const { name, value } = this.#recurrence;
    const range = this.#range;
    const put = (tree: Expr): Expr => replaceVariables(tree, new Map([[name, num(n)]]));
    const [from, to] = [range.from, range.to].map((end) =>
      integerValue(substitute(end, name, num(n))),
    );
    if (from === undefined || to === undefined || to < from) return false;

    const there = new Range(range.index.name, num(from), num(to), this.#premises);
    for (const tree of [this.#term, value]) there.requireValues(put(tree));
    const terms = there.values(put(this.#term), from, to + 1n);
    const gap = sub(addAll(terms), substitute(value, name, num(n)));
    return vanishes(gap, there.parameters.premises) && this.#takesOn(there);
  }

  /** Whether the closed form at n + order follows from those before it, for each n from the start. */
  carriesOn(antidifference: Expr, before: number, after: number): boolean {
    const { name, coefficients, value, start } = this.#recurrence;
    const { index, from, to } = this.#range;
    const n = sym(name);
    const premises = [...this.#premises, member(n, "ZZ"), relate(n, ">=", num(start))];
    const later = (tree: Expr, j: number): Expr => substitute(tree, name, add(n, num(j)));
    const weighted = (part: (j: number) => Expr): Expr =>
      addAll(coefficients.map((coefficient, j) => mul(coefficient, part(j))));

    const whole = new Range(index.name, from, to, premises);
    for (const tree of [this.#term, value, ...coefficients, reciprocal(at(coefficients, -1))])
      whole.requireValues(tree);
    const [low, end] = [add(from, num(before)), add(to, num(1 - after))];
    const ends = new Range(index.name, low, end, whole.parameters.premises);
    if (!ends.parameters.decide(relate(end, ">=", low))) return false;
    ends.requireValues(antidifference);

    const g = (place: Expr): Expr => ends.at(antidifference, place);
    const step = sub(
      weighted((j) => later(this.#term, j)),
      sub(g(add(index, ONE)), antidifference),
    );
    const edges = (j: number): Expr => {
      const places = [...between(later(from, j), low), ...between(end, add(later(to, j), ONE))];
      return addAll(places.map((place) => ends.at(later(this.#term, j), place)));
    };
    const total = sub(
      weighted((j) => sub(later(value, j), edges(j))),
      sub(g(end), g(low)),
    );
    return (
      vanishes(total, ends.parameters.premises) &&
      vanishes(step, [...ends.premises, relate(index, "<", end)]) &&
      this.#takesOn(whole, ends)
    );
  }

  /** What had to be assumed becomes a condition. One on n would break the induction. */
  #takesOn(...ranges: readonly Range[]): boolean {
    const needs = ranges.flatMap(({ parameters }) => parameters.conditions);
    if (needs.some((need) => dependsOn(need, this.#recurrence.name))) return false;
    this.needs.push(...needs);
    return true;
  }
}

/** From the first up to, but without, the second. Throws unless that is a fixed number of steps up. */
function between(first: Expr, end: Expr): Expr[] {
  const count = integerValue(expand(sub(end, first)));
  if (count === undefined || count < 0n || count > MOST_EDGE_TERMS) throw notProved();
  return upTo(Number(count)).map((k) => add(first, num(k)));
}

function vanishes(expr: Expr, given: readonly Expr[]): boolean {
  const goal = { expr, given, variables: "real", values: "complex" } as const;
  return isZero(expr) || !!(byIdentities(goal) ?? prove(goal));
}
