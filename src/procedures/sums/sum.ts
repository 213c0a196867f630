// The value of a sum or a product: a closed form if one is proved, else divergence or an enclosure.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, neg } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isCall } from "../../expr/inspect.ts";
import { dependsOn, freshName, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, INFINITY, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import {
  type Encloses,
  normalFormUnder,
  type Rewrites,
  type Theorem,
  type Valueless,
} from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { byInduction } from "./certificates.ts";
import { classicProduct, classicSum } from "./classics.ts";
import { converges } from "./convergence.ts";
import { divergenceOf, enclosureOf, type Finding, type Operation } from "./findings.ts";
import type { Guesser } from "./hypergeometric.ts";
import { PoleInRange, Range } from "./range.ts";
import { byRecurrence, type Recurrence } from "./recurrence.ts";
import { withPlainFactors } from "./terms.ts";

export type SumTheorem = Theorem<Rewrites> | Theorem<Encloses> | Theorem<Valueless>;

/** Every guess is checked. */
export interface Proposer {
  readonly series: Guesser;
  /** The result from the start of the range up to the index. */
  partial(operation: Operation, term: Expr, range: Range): Expr | undefined;
  /** For a finite sum whose term changes with its end. */
  recurrences(term: Expr, range: Range): Iterable<Recurrence>;
}

type Outcome = Finding & { readonly conditions: readonly Expr[] };

interface Task {
  readonly operation: Operation;
  readonly assume: readonly Expr[];
  readonly digits: number;
  readonly propose: Proposer;
}

type Method = (term: Expr, range: Range) => Finding | undefined;

const { proved, bounded } = trust("sums");

/** Throws `Unsupported` if nothing was found. No assumption may mention the index. */
export function provedSum(
  node: BinderExpr,
  assume: readonly Expr[],
  digits: number,
  propose: Proposer,
): SumTheorem {
  const operation = node.name;
  if (operation !== "sum" && operation !== "product") throw new RangeError("this is no sum");
  const found = outcomeOf(node, { operation, assume, digits, propose });
  const provided = [...assume, ...found.conditions];
  const grounds = { over: "real", method: found.method, provided } as const;
  if (found.kind === "value")
    return proved({ kind: "rewrites", from: node, to: found.value, values: "complex" }, grounds);
  if (found.kind === "enclosed")
    return bounded({ kind: "encloses", of: node, ball: found.ball }, grounds);
  return proved({ kind: "valueless", of: node, why: found.kind, to: found.to }, grounds);
}

/** `ceil(ln(100))` is 5, and terms can be counted up to it. */
function endOf(written: Expr): Expr {
  const expr = canonical(written);
  if (!isCall(expr, "floor", "ceil") || !isConstant(expr)) return expr;
  const goal = { expr, given: [], variables: "real", values: "real" } as const;
  const whole = normalFormUnder(goal)?.value.rational;
  return whole ? num(whole) : expr;
}

function outcomeOf(node: BinderExpr, task: Task): Outcome {
  const [from, to] = [endOf(at(node.args, 1)), endOf(at(node.args, 2))];
  if (infiniteSign(from) > 0 || infiniteSign(to) < 0) {
    throw new InputError(`a ${node.name} runs upwards: it cannot start at inf or end at -inf`);
  }
  const isShadowed = [from, to].some((end) => dependsOn(end, node.variable));
  const index = isShadowed ? freshName(node.variable, node, ...task.assume) : node.variable;
  const over = (value: Expr, first: Expr, last: Expr): Outcome => {
    const body = replaceVariables(node.args[0], new Map([[node.variable, value]]));
    return overRange(body, new Range(index, first, last, task.assume), task);
  };

  const [upwards, downwards] = [sym(index), neg(sym(index))];
  if (!infiniteSign(from)) return over(upwards, from, to);
  if (!infiniteSign(to)) return over(downwards, neg(to), INFINITY);
  return joined(task, over(upwards, ZERO, INFINITY), over(downwards, ONE, INFINITY));
}

function overRange(body: Expr, whole: Range, task: Task): Outcome {
  const { operation } = task;
  const { conditions } = whole.parameters;
  if (whole.isEmpty) {
    const value = operation === "sum" ? ZERO : ONE;
    return { kind: "value", value, conditions, method: "the range is empty" };
  }

  try {
    whole.requireValues(body);
  } catch (error) {
    if (!(error instanceof PoleInRange)) throw error;
    return { kind: "undefined", conditions, method: error.method };
  }

  const term = withPlainFactors(canonical(body), whole.index);
  for (const method of methodsFor(task, whole.isInfinite)) {
    // A method that fails must leave none of its conditions behind.
    const range = new Range(whole.index.name, whole.from, whole.to, whole.parameters.premises);
    const found = attempt(millisecondsLeft() * 0.6, () => withinLimits(() => method(term, range)));
    if (found) return { ...found, conditions: [...conditions, ...range.parameters.conditions] };
  }
  if (!whole.isInfinite) throw new Unsupported("no closed form is known");

  throw new Unsupported(
    operation === "sum" && conditions.length === 0 && converges(term, whole)
      ? "it converges, but neither a closed form nor an enclosure was found"
      : "neither a closed form, nor an enclosure, nor divergence could be shown",
  );
}

function methodsFor({ operation, digits, propose }: Task, isInfinite: boolean): Method[] {
  const isSum = operation === "sum";
  const known: Method = isSum
    ? (term, range) => classicSum(term, range, propose.series)
    : classicProduct;
  const telescoped: Method = (term, range) => {
    const partial = propose.partial(operation, term, range);
    return partial && byInduction(operation, term, partial, range);
  };

  const recurring: Method = (term, range) => {
    for (const recurrence of isSum ? propose.recurrences(term, range) : []) {
      const found = ifSupported(() => byRecurrence(term, range, recurrence));
      if (found) return found;
    }
    return undefined;
  };
  const diverging: Method = (term, range) => divergenceOf(operation, term, range);
  const enclosed: Method = (term, range) => enclosureOf(operation, term, range, digits);
  if (!isInfinite) return [known, telescoped, recurring, enclosed];
  return isSum
    ? [known, diverging, telescoped, enclosed]
    : [known, telescoped, diverging, enclosed];
}

/** Over all whole numbers, each half must converge on its own. */
function joined({ operation, digits }: Task, first: Outcome, second: Outcome): Outcome {
  const conditions = [...first.conditions, ...second.conditions];
  const halves = [first, second];
  const failed =
    halves.find(({ kind }) => kind === "undefined") ??
    halves.find(({ kind }) => kind === "diverges" && operation === "sum");
  if (failed) {
    const kind = failed.kind === "undefined" ? "undefined" : "diverges";
    return { kind, conditions, method: failed.method };
  }

  const { method } = first;
  if (first.kind === "value" && second.kind === "value") {
    const value = (operation === "sum" ? add : mul)(first.value, second.value);
    return { kind: "value", value, conditions, method };
  }
  if (first.kind === "enclosed" && second.kind === "enclosed") {
    const bits = 4 * digits + 64;
    const ball = first.ball[operation === "sum" ? "add" : "mul"](second.ball, bits);
    return { kind: "enclosed", ball, conditions, method };
  }
  throw new Unsupported("its two halves could not be joined");
}
