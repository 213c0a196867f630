// A model gives each unknown a shape with numbers still to be chosen: a function is a polynomial,
// a sequence a short list, and a random variable has a few equally likely values. In a model a tree
// is one in numbers alone. No rule of the normal form is used here.

import { Unsupported } from "../../base/errors.ts";
import { at, range as upTo, zipMap } from "../../base/lists.ts";
import { add, addAll, exp, mul, neg, pow } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { integerValue, isZero, same } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { member, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import {
  type Bindings,
  collect,
  dependsOn,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import type { SymbolExpr } from "../../expr/tree.ts";
import {
  type ApplicationExpr,
  addNode,
  dummy,
  type Expr,
  mulNode,
  num,
  ONE,
  sym,
  tupleNode,
  ZERO,
} from "../../expr/tree.ts";
import {
  isIndexed,
  isRandomVariable,
  isUnknownCall,
  ordersOf,
  unknownCall,
} from "../../expr/unknowns.ts";
import { differentiate, entailmentBy, realConditions } from "../../kernel/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { isUnknown } from "./laws.ts";
import { placesIn } from "./normal.ts";
import { isEndless, isRanged, plain, put, type Ranged, rangeOf } from "./ranges.ts";

export interface Shape {
  /** Of each polynomial. Without one, a function and its derivatives are known at one point only. */
  readonly degree: number | undefined;
  readonly outcomes: number;
  /** Set if an integral runs to infinity, so that functions must die away. */
  readonly decays: boolean;
  /** Set if a sum does: members past this index are 0. */
  readonly support: number | undefined;
  /** The names of random variables that are drawn on their own, each from as many values. */
  readonly independent: readonly string[];
}

interface Polynomial {
  readonly call: Expr;
  readonly names: readonly string[];
  readonly value: Expr;
}

const MOST_TERMS = 120n;
const TERMS_BEFORE_TAIL = 8;

export class Model {
  readonly shape: Shape;
  /** The numbers to be chosen for polynomials. */
  readonly coefficients = new Set<string>();
  /** The whole indices of the members that were met. */
  readonly indices = new Set<number>();
  readonly #polynomials = new Map<string, Polynomial>();
  /** What else was met, by its written form: its value, or one for each outcome. */
  readonly #values = new Map<string, Expr[]>();

  constructor(shape: Shape) {
    this.shape = shape;
  }

  /** The ends of sums and the indices must be numbers already. Throws `Unsupported` otherwise. */
  concrete(expr: Expr, outcome = 0): Expr {
    if (!hasObjects(expr)) return expr;
    const visit = (part: Expr): Expr => this.concrete(part, outcome);
    if (isRanged(expr) && expr.name !== "integral") {
      const terms = this.#placesOf(expr).map((place) =>
        visit(put(expr.args[0], expr.variable, place)),
      );
      return expr.name === "sum" ? addNode(terms) : mulNode(terms);
    }
    if (isOperation(expr, "E")) return this.#mean(expr.args[0]);
    const node = mapArgs(expr, visit);
    if (node.kind !== "application") return node;
    if (isUnknownCall(node) && this.shape.degree !== undefined)
      return this.#called(node, this.shape.degree);
    if (isUnknown(node)) return this.#slot(node, outcome);
    if (!isOperation(node, "delta")) throw new Unsupported(`${node.head.name} has no instance`);
    return same(wholeNumber(node.args[0]), wholeNumber(at(node.args, 1))) ? ONE : ZERO;
  }

  /** What each name is, once the numbers are chosen. */
  described(chosen: Bindings): [string, Expr][] {
    const value = (expr: Expr): Expr =>
      substitute(
        expr,
        new Map([...this.#slotsIn(expr).map((name) => [name, ZERO] as const), ...chosen]),
      );
    const listed = [...this.#values].sort(([a], [b]) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
    return [
      ...[...this.#polynomials.values()].map(({ call, names, value: formula }): [string, Expr] => [
        toText(call),
        substitute(value(formula), zipMap(names, call.args)),
      ]),
      ...listed.map(([name, slots]): [string, Expr] => [
        name,
        slots.length > 1 ? tupleNode(slots.map(value)) : value(at(slots, 0)),
      ]),
    ];
  }

  get isRandom(): boolean {
    return [...this.#values.values()].some(({ length }) => length > 1);
  }

  #mean(body: Expr): Expr {
    const { outcomes } = this.shape;
    const average = (valueAt: (k: number) => Expr): Expr =>
      mulNode([num(1, outcomes), addNode(upTo(outcomes).map(valueAt))]);
    const joint = average((k) => this.concrete(body, k));
    const draws = [...this.#values].filter(([name]) => dependsOn(joint, drawOf(name).name));
    if (outcomes ** draws.length > MOST_TERMS) throw new Unsupported("it has too many outcomes");
    return draws.reduce(
      (tree, [name, slots]) => average((k) => put(tree, drawOf(name).name, at(slots, k))),
      joint,
    );
  }

  /** A statement about a random variable that is drawn on its own is one about each of its values. */
  drawn(expr: Expr): Expr[] {
    const draws = [...this.#values].filter(([name]) => dependsOn(expr, drawOf(name).name));
    return draws.reduce(
      (trees, [name, slots]) =>
        trees.flatMap((tree) => slots.map((slot) => put(tree, drawOf(name).name, slot))),
      [expr],
    );
  }

  #slotsIn(expr: Expr): string[] {
    return collect(expr, (part) => part.kind === "symbol").flatMap(({ name, role }) =>
      role === "slot" ? name : [],
    );
  }

  #slot(node: ApplicationExpr, outcome: number): Expr {
    const indices = isUnknownCall(node)
      ? []
      : node.args.slice(isRandomVariable(node) ? 1 : 0).map(wholeNumber);
    for (const index of indices) this.indices.add(Number(integerValue(index)));
    const { support = Number.POSITIVE_INFINITY, outcomes } = this.shape;
    if (indices.some((index) => Number(integerValue(index)) > support)) return ZERO;

    const subscript = indices.length > 1 ? `{${indices.map(toText)}}` : indices.map(toText).join();
    const name = isUnknownCall(node)
      ? toText(canonical(node))
      : [node.head.name, subscript].filter(Boolean).join("_");
    // Independent members may also be meant to have one distribution.
    const isDrawn = this.shape.independent.includes(node.head.name);
    const slots = upTo(isRandomVariable(node) ? outcomes : 1).map((k) =>
      dummy("slot", `${isDrawn ? node.head.name : name} ${k}`),
    );
    this.#values.set(name, slots);
    return isDrawn ? drawOf(name) : at(slots, outcome % slots.length);
  }

  #called(call: ApplicationExpr, degree: number): Expr {
    const id = `${call.head.name} ${call.args.length}`;
    const { names, value } = this.#polynomials.get(id) ?? this.#polynomial(id, call, degree);
    const by = ordersOf(call).flatMap((order, k) => new Array<string>(order).fill(at(names, k)));
    const slope = replaceVariables(by.reduce(differentiate, value), zipMap(names, call.args));
    // A constant function still has no value where its argument has none.
    return addNode([slope, mulNode([ZERO, ...call.args])]);
  }

  #polynomial(id: string, { head, args }: ApplicationExpr, degree: number): Polynomial {
    const variables = args.map((_, k) => dummy("argument", k));
    const monomials = (rest: readonly Expr[], most: number): Expr[] => {
      const [first, ...others] = rest;
      return first
        ? upTo(most + 1).flatMap((power) =>
            monomials(others, most - power).map((term) => mul(pow(first, power), term)),
          )
        : [ONE];
    };
    const terms = monomials(variables, degree).map((monomial, k) => {
      const coefficient = dummy("slot", `${id} ${k}`);
      this.coefficients.add(coefficient.name);
      return mul(coefficient, monomial);
    });
    const weight = this.shape.decays ? exp(neg(addAll(variables.map((one) => pow(one, 2))))) : ONE;
    const isPlain =
      new Set(
        args.flatMap((arg) =>
          arg.kind === "symbol" && !arg.role && !/^[a-d]$|_/.test(arg.name) ? arg.name : [],
        ),
      ).size === args.length;
    const shown = isPlain
      ? args
      : args.map((_, k) => sym(args.length > 3 ? `x_${k + 1}` : "xyz".charAt(k)));
    const polynomial = {
      call: unknownCall(head.name, shown),
      names: variables.map(({ name }) => name),
      value: mul(addAll(terms), weight),
    };
    this.#polynomials.set(id, polynomial);
    return polynomial;
  }

  #placesOf(node: Ranged): Expr[] {
    const range = {
      ...rangeOf(node),
      from: this.concrete(at(node.args, 1)),
      to: this.concrete(at(node.args, 2)),
    };
    const from = wholeNumber(range.from);
    const to = isEndless(range) ? add(from, num(TERMS_BEFORE_TAIL)) : wholeNumber(range.to);
    const places = placesIn({ ...range, from, to }, MOST_TERMS);
    if (!places || (isEndless(range) && !this.#endsBy(node, to)))
      throw new Unsupported("it has too many terms");
    return places;
  }

  /** Every term of the sum from `last` on is zero, since the members in it are. */
  #endsBy({ name, variable, args: [body] }: Ranged, last: Expr): boolean {
    const isPast = (index: Expr): boolean => {
      const slope = lineIn(plain(index), variable)?.slope;
      const there = integerValue(substitute(index, variable, last));
      return (
        !!slope &&
        (integerValue(slope) ?? 0n) > 0n &&
        there !== undefined &&
        there > (this.shape.support ?? there)
      );
    };
    const zeroed = (part: Expr): Expr =>
      isIndexed(part) && part.args.some(isPast)
        ? ZERO
        : part.kind === "binder"
          ? part
          : mapArgs(part, zeroed);
    const needs = realConditions(zeroed(body)).filter((need) => dependsOn(need, variable));
    const given = [member(sym(variable), "ZZ"), relate(sym(variable), ">=", last)];
    return (
      name === "sum" && isZero(canonical(zeroed(body))) && needs.every(entailmentBy({ given }))
    );
  }
}

function wholeNumber(expr: Expr): Expr {
  const value = canonical(expr);
  if (integerValue(value) === undefined) throw new Unsupported("an index is no whole number");
  return value;
}

function drawOf(name: string): SymbolExpr {
  return dummy("draw", name);
}
