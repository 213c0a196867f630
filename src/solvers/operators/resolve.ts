// Replaces the sums, products, limits and integrals in a tree by their values, innermost first.

import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isOne } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  hidesVariable,
  mapArgs,
} from "../../expr/traverse.ts";
import { type BinderExpr, dummy, type Expr, sym } from "../../expr/tree.ts";
import type { Ball } from "../../kernel/ball/ball.ts";
import { derivativeConditions } from "../../kernel/checked-derivative.ts";
import type { Values } from "../../kernel/domain.ts";
import { type Evidence, weakest } from "../../kernel/evidence.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { unfold } from "../../kernel/unfold.ts";
import { plainConditions } from "../../present/plain-conditions.ts";
import { rangeOf } from "../../procedures/integrals/pieces.ts";
import { antiderivativeOf } from "../antiderivative/find.ts";
import { requireConvergentEnds } from "../definite/fixed-ends.ts";
import { definiteIntegral } from "../definite/integrate.ts";
import { conditionalLimit } from "../limits/conditional.ts";
import { repeatedOutcome } from "../sums/repeated.ts";

interface Grounds {
  readonly conditions: readonly Expr[];
  readonly evidence: Evidence;
}

/** An operator has no value, and so the tree has none. */
export interface NoValue extends Grounds {
  readonly kind: "diverges" | "no limit" | "undefined";
  /** `inf` or `-inf`, if that is where it goes. */
  readonly to?: Expr | undefined;
}

/** What one operator comes to. */
export type Outcome =
  | (Grounds & { readonly kind: "value"; readonly value: Expr })
  | (Grounds & { readonly kind: "enclosed"; readonly ball: Ball })
  | NoValue;

export interface Resolved {
  readonly kind: "resolved";
  /** Untidied outside the operators, so that it keeps its domain. */
  readonly expr: Expr;
  /** The weakest that it rests on. Undefined if there was nothing to resolve. */
  readonly evidence: Evidence | undefined;
  readonly conditions: readonly Expr[];
  /** The variables of its indefinite integrals: with each, an arbitrary constant came in. */
  readonly integratedBy: readonly string[];
  /** Values for the new symbols in `expr` that stand for what has only an enclosure. */
  readonly enclosures: ReadonlyMap<string, Ball>;
  /** For each operator that is still in `expr`, why. */
  readonly unresolved: readonly string[];
}

export interface ResolveOptions {
  readonly assume?: readonly Expr[] | undefined;
  readonly domain?: Values | undefined;
  /** How many an enclosure should aim at; 15 unless given. */
  readonly digits?: number | undefined;
}

export function resolve(parsed: Expr, options: ResolveOptions = {}): Resolved | NoValue {
  for (const binder of collect(parsed, (part) => part.kind === "binder")) {
    if (binder.name === "derivative") requireConvergentEnds(binder.args[0]);
  }
  const resolver = new Resolver(options.digits ?? 15);
  const { expr, conditions } = resolver.visit(unfold(parsed), options.assume ?? [], []);
  const [first, ...others] = resolver.evidence;
  const { noValue, integratedBy, enclosures, unresolved } = resolver;

  if (noValue) return { ...noValue, evidence: weakest(noValue.evidence, ...resolver.evidence) };
  const { valued, smooth } = derivativeConditions(parsed, options.domain);
  return {
    kind: "resolved",
    expr,
    evidence: first && weakest(first, ...others),
    conditions: plainConditions([...conditions, ...valued, ...smooth], options.assume),
    integratedBy,
    enclosures,
    unresolved,
  };
}

interface Visited {
  readonly expr: Expr;
  readonly conditions: readonly Expr[];
}

class Resolver {
  readonly evidence: Evidence[] = [];
  readonly integratedBy: string[] = [];
  readonly enclosures = new Map<string, Ball>();
  readonly unresolved: string[] = [];
  noValue: NoValue | undefined;

  readonly #digits: number;

  constructor(digits: number) {
    this.#digits = digits;
  }

  /** `around` holds the operators and piecewise nodes that the tree stands in. */
  visit(expr: Expr, assume: readonly Expr[], around: readonly Expr[]): Visited {
    if (!contains(expr, isOperator)) return { expr, conditions: [] };

    const conditions: Expr[] = [];
    const inner = expr.kind === "binder" || expr.kind === "piecewise" ? [...around, expr] : around;
    const node = mapArgs(expr, (arg) => {
      const isBody = expr.kind === "binder" && arg === expr.args[0];
      const visited = this.visit(arg, isBody ? insideOf(expr, assume) : assume, inner);
      conditions.push(...visited.conditions);
      return visited.expr;
    });
    const unfolded = node.kind === "binder" ? unfold(node) : node;
    if (!isOperator(unfolded)) return { expr: unfolded, conditions };

    try {
      return this.#take(unfolded, this.#outcomeOf(unfolded, assume, conditions), around);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.unresolved.push(`this ${unfolded.name} was not found: ${error.message}`);
      return { expr, conditions: [] };
    }
  }

  /** `needs` are the conditions that resolving its parts brought in. */
  #outcomeOf(node: BinderExpr, assume: readonly Expr[], needs: readonly Expr[]): Outcome {
    if (freeVariables(node).some((name) => this.enclosures.has(name))) {
      throw new Unsupported("a part of it has no closed form");
    }
    const [own, outer] = partition(
      needs,
      (need) => hidesVariable(node) && dependsOn(need, node.variable),
    );
    const premises = [...withoutVariable(node, assume), ...outer];
    const outcome =
      node.name === "limit"
        ? limitOutcome(node, premises, own)
        : this.#overRange(node, premises, own);
    return { ...outcome, conditions: [...outer, ...outcome.conditions] };
  }

  #overRange(node: BinderExpr, assume: readonly Expr[], needs: readonly Expr[]): Outcome {
    const facts = needs.length > 0 ? new Facts({ given: insideOf(node, assume) }) : undefined;
    if (!needs.every((need) => facts?.decide(need))) {
      throw new Unsupported("the closed form of a part does not hold over the whole range");
    }
    if (node.name !== "integral") return repeatedOutcome(node, assume, this.#digits);
    if (hidesVariable(node)) return definiteOutcome(node, assume, this.#digits);

    const found = antiderivativeOf(node.args[0], node.variable, assume);
    if (!found) throw new Unsupported("no antiderivative was found");
    this.integratedBy.push(node.variable);
    return { kind: "value", ...found, value: found.antiderivative };
  }

  #take(node: BinderExpr, outcome: Outcome, around: readonly Expr[]): Visited {
    const { conditions } = outcome;
    if (outcome.kind === "value") {
      this.evidence.push(outcome.evidence);
      return { expr: outcome.value, conditions };
    }
    if (outcome.kind === "enclosed") {
      const symbol = dummy(node.name, this.enclosures.size + 1);
      this.evidence.push(outcome.evidence);
      this.enclosures.set(symbol.name, outcome.ball);
      return { expr: symbol, conditions };
    }
    // A piece may not be chosen, and a range may be empty, so the whole may still have a value.
    if (around.length > 0) throw new Unsupported("it has no value");
    this.noValue ??= { ...outcome, conditions: plainConditions(conditions) };
    return { expr: node, conditions };
  }
}

export function isOperator(expr: Expr): expr is BinderExpr {
  return expr.kind === "binder" && expr.name !== "rootof" && expr.name !== "derivative";
}

/** What is assumed of a name says nothing of a bound variable of that name. */
function withoutVariable(binder: BinderExpr, assume: readonly Expr[]): readonly Expr[] {
  return hidesVariable(binder)
    ? assume.filter((part) => !dependsOn(part, binder.variable))
    : assume;
}

/** What holds in the body of an operator. */
function insideOf(binder: BinderExpr, assume: readonly Expr[]): readonly Expr[] {
  const outer = withoutVariable(binder, assume);
  if (binder.name === "integral") return [...outer, ...withinBounds(binder, outer)];
  if (binder.name !== "sum" && binder.name !== "product") return outer;

  const index = sym(binder.variable);
  const bounds = (["<=", ">="] as const).flatMap((op, k) => {
    const end = at(binder.args, k + 1);
    const isUsable = !contains(end, (part) => isOperator(part) || infiniteSign(part) !== 0);
    return isUsable && !dependsOn(end, index.name) ? [relate(end, op, index)] : [];
  });
  return [...outer, member(index, "ZZ"), ...bounds];
}

/** Where the variable of a definite integral lies, if it is known which bound is the greater. */
function withinBounds({ args, variable }: BinderExpr, assume: readonly Expr[]): readonly Expr[] {
  const [integrand, from, to] = args;
  const isUsable = (end: Expr) => !contains(end, isOperator) && !dependsOn(end, variable);
  if (!from || !to || !isUsable(from) || !isUsable(to)) return [];

  const range = ifSupported(() =>
    rangeOf({ integrand, variable, from: canonical(from), to: canonical(to), assume }),
  );
  return range?.direction ? range.span.bounds : [];
}

function limitOutcome(node: BinderExpr, assume: readonly Expr[], needs: readonly Expr[]): Outcome {
  const [body, to, written] = [node.args[0], at(node.args, 1), node.args[2]];
  const side = written && (isOne(canonical(written)) ? 1 : -1);
  const target = { variable: node.variable, to, side, assume } as const;
  const { value, conditions, evidence } = conditionalLimit(body, target, needs);
  return value
    ? { kind: "value", value, conditions, evidence }
    : { kind: "no limit", conditions, evidence };
}

function definiteOutcome(node: BinderExpr, assume: readonly Expr[], digits: number): Outcome {
  const [integrand, from, to] = [node.args[0], at(node.args, 1), at(node.args, 2)];
  const result = definiteIntegral({ integrand, variable: node.variable, from, to, assume }, digits);
  if (result.kind === "doubted")
    throw new Unsupported("quadrature did not confirm its closed form");
  if (result.kind === "enclosed" && result.imaginary) {
    throw new Unsupported("it is complex and has no closed form");
  }
  return result;
}
