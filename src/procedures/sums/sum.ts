// The value of a sum or a product: a closed form if one is proved, else divergence or an enclosure.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, neg } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { dependsOn, freshName, replaceVariables } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, INFINITY, ONE, sym, ZERO } from "../../expr/tree.ts";
import type { Encloses, Rewrites, Valueless } from "../../kernel/claims.ts";
import type { Theorem } from "../../kernel/theorem.ts";
import { trust } from "../../kernel/trust.ts";
import { byInduction, type Closed, type Operation } from "./certificates.ts";
import { classicProduct, classicSum } from "./classics.ts";
import { convergenceOfSeries } from "./convergence.ts";
import { divergenceOf, enclosureOf, type Finding, ofEmptyRange } from "./findings.ts";
import { PoleInRange, Range } from "./range.ts";
import { withPlainFactors } from "./terms.ts";

export type SumTheorem = Theorem<Rewrites> | Theorem<Encloses> | Theorem<Valueless>;

/** Guesses the result from the start of the range up to the index. The guess is checked. */
export type Proposer = (operation: Operation, term: Expr, range: Range) => Expr | undefined;

type Outcome = Finding & { readonly conditions: readonly Expr[] };

interface Problem {
  readonly operation: Operation;
  /** As parsed. */
  readonly body: Expr;
  readonly index: string;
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
  const found = outcomeOf(node, assume, digits, propose);
  const provided = [...assume, ...found.conditions];
  const grounds = { over: "real", method: found.method, provided } as const;
  if (found.kind === "value")
    return proved({ kind: "rewrites", from: node, to: found.value, values: "complex" }, grounds);
  if (found.kind === "enclosed")
    return bounded({ kind: "encloses", of: node, ball: found.ball }, grounds);
  return proved({ kind: "valueless", of: node, why: found.kind, to: found.to }, grounds);
}

function outcomeOf(
  node: BinderExpr,
  assume: readonly Expr[],
  digits: number,
  propose: Proposer,
): Outcome {
  const operation = node.name;
  if (operation !== "sum" && operation !== "product") throw new RangeError("this is no sum");
  const [from, to] = [canonical(at(node.args, 1)), canonical(at(node.args, 2))];
  if (infiniteSign(from) > 0 || infiniteSign(to) < 0) {
    throw new InputError(`a ${node.name} runs upwards: it cannot start at inf or end at -inf`);
  }
  const isShadowed = [from, to].some((end) => dependsOn(end, node.variable));
  const index = isShadowed ? freshName(node.variable, node, ...assume) : node.variable;
  const problem = (value: Expr): Problem => ({
    operation,
    body: replaceVariables(node.args[0], new Map([[node.variable, value]])),
    index,
    assume,
    digits,
    propose,
  });

  const [upwards, downwards] = [problem(sym(index)), problem(neg(sym(index)))];
  if (!infiniteSign(from)) return overRange(upwards, from, to);
  if (!infiniteSign(to)) return overRange(downwards, neg(to), INFINITY);
  return joined(upwards, overRange(upwards, ZERO, INFINITY), overRange(downwards, ONE, INFINITY));
}

function overRange(problem: Problem, from: Expr, to: Expr): Outcome {
  const { operation, body, index, assume } = problem;
  const whole = new Range(index, from, to, assume);
  const { conditions } = whole.parameters;
  const empty = ofEmptyRange(operation, whole);
  if (empty) return { ...empty, conditions };

  try {
    whole.requireValues(body);
  } catch (error) {
    if (!(error instanceof PoleInRange)) throw error;
    return { kind: "undefined", conditions, method: error.method };
  }

  const term = withPlainFactors(canonical(body), whole.index);
  for (const method of methodsFor(problem, whole.isInfinite)) {
    // A method that fails must leave none of its conditions behind.
    const range = new Range(index, from, to, whole.parameters.premises);
    const found = attempt(millisecondsLeft() * 0.6, () => withinLimits(() => method(term, range)));
    if (found) return { ...found, conditions: [...conditions, ...range.parameters.conditions] };
  }
  if (!whole.isInfinite) throw new Unsupported("no closed form is known");

  const verdict =
    operation === "sum"
      ? ifSupported(() => convergenceOfSeries(term, index, whole.parameters.premises))
      : undefined;
  throw new Unsupported(
    verdict?.converges && verdict.conditions.length + conditions.length === 0
      ? "it converges, but neither a closed form nor an enclosure was found"
      : "neither a closed form, nor an enclosure, nor divergence could be shown",
  );
}

function methodsFor({ operation, digits, propose }: Problem, isInfinite: boolean): Method[] {
  const isSum = operation === "sum";
  const known: Method = (term, range) =>
    asFinding((isSum ? classicSum : classicProduct)(term, range));
  const telescoped: Method = (term, range) => {
    const partial = propose(operation, term, range);
    return partial && asFinding(byInduction(operation, term, partial, range));
  };

  const diverging: Method = (term, range) => divergenceOf(operation, term, range);
  const enclosed: Method = (term, range) => enclosureOf(operation, term, range, digits);
  if (!isInfinite) return [known, telescoped, enclosed];
  return isSum
    ? [known, diverging, telescoped, enclosed]
    : [known, telescoped, diverging, enclosed];
}

function asFinding({ value, method }: Closed): Finding {
  return value && !infiniteSign(value)
    ? { kind: "value", value, method }
    : { kind: "diverges", to: value, method };
}

/** Over all whole numbers, each half must converge on its own. */
function joined({ operation, digits }: Problem, first: Outcome, second: Outcome): Outcome {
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
    return {
      kind: "value",
      value: (operation === "sum" ? add : mul)(first.value, second.value),
      conditions,
      method,
    };
  }
  if (first.kind === "enclosed" && second.kind === "enclosed") {
    const bits = 4 * digits + 64;
    const ball = first.ball[operation === "sum" ? "add" : "mul"](second.ball, bits);
    return { kind: "enclosed", ball, conditions, method };
  }
  throw new Unsupported("its two halves could not be joined");
}
