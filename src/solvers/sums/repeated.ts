// The value of a sum or a product: a closed form if one is proved, else divergence or an enclosure.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { InputError, ifSupported, Unsupported, withinLimits } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, mul, neg } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign } from "../../expr/inspect.ts";
import { dependsOn, freshName, replaceVariables } from "../../expr/traverse.ts";
import { type BinderExpr, type Expr, INFINITY, ONE, sym, ZERO } from "../../expr/tree.ts";
import { weakest } from "../../kernel/evidence.ts";
import { byInduction, type Closed, type Operation } from "../../procedures/sums/certificates.ts";
import { classicProduct, classicSum } from "../../procedures/sums/classics.ts";
import { convergenceOfSeries } from "../../procedures/sums/convergence.ts";
import {
  divergenceOf,
  enclosureOf,
  type Finding,
  ofEmptyRange,
} from "../../procedures/sums/findings.ts";
import { PoleInRange, Range } from "../../procedures/sums/range.ts";
import { withPlainFactors } from "../../procedures/sums/terms.ts";
import type { Outcome } from "../operators/resolve.ts";
import { partialProduct } from "./partial-products.ts";
import { partialSum } from "./partial-sums.ts";

interface Problem {
  readonly operation: Operation;
  /** As parsed. */
  readonly body: Expr;
  readonly index: string;
  readonly assume: readonly Expr[];
  readonly digits: number;
}

type Method = (term: Expr, range: Range) => Finding | undefined;

/** Throws `Unsupported` if nothing was found. No assumption may mention the index. */
export function repeatedOutcome(
  node: BinderExpr,
  assume: readonly Expr[],
  digits: number,
): Outcome {
  const [from, to] = [canonical(at(node.args, 1)), canonical(at(node.args, 2))];
  if (infiniteSign(from) > 0 || infiniteSign(to) < 0) {
    throw new InputError(`a ${node.name} runs upwards: it cannot start at inf or end at -inf`);
  }
  const isShadowed = [from, to].some((end) => dependsOn(end, node.variable));
  const index = isShadowed ? freshName(node.variable, node, ...assume) : node.variable;
  const problem = (value: Expr): Problem => ({
    operation: node.name === "sum" ? "sum" : "product",
    body: replaceVariables(node.args[0], new Map([[node.variable, value]])),
    index,
    assume,
    digits,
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
    return { kind: "undefined", conditions, evidence: error.evidence };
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

function methodsFor({ operation, digits }: Problem, isInfinite: boolean): Method[] {
  const isSum = operation === "sum";
  const known: Method = (term, range) =>
    asFinding((isSum ? classicSum : classicProduct)(term, range));
  const telescoped: Method = (term, range) => {
    const partial = (isSum ? partialSum : partialProduct)(term, range);
    return partial && asFinding(byInduction(operation, term, partial, range));
  };

  const diverging: Method = (term, range) => divergenceOf(operation, term, range);
  const enclosed: Method = (term, range) => enclosureOf(operation, term, range, digits);
  if (!isInfinite) return [known, telescoped, enclosed];
  return isSum
    ? [known, diverging, telescoped, enclosed]
    : [known, telescoped, diverging, enclosed];
}

function asFinding({ value, evidence }: Closed): Finding {
  return value && !infiniteSign(value)
    ? { kind: "value", value, evidence }
    : { kind: "diverges", to: value, evidence };
}

/** Over all whole numbers, each half must converge on its own. */
function joined({ operation, digits }: Problem, first: Outcome, second: Outcome): Outcome {
  const conditions = [...first.conditions, ...second.conditions];
  const evidence = weakest(first.evidence, second.evidence);
  const kinds = [first.kind, second.kind];
  if (kinds.includes("undefined")) return { kind: "undefined", conditions, evidence };
  if (kinds.includes("diverges") && operation === "sum")
    return { kind: "diverges", conditions, evidence };

  if (first.kind === "value" && second.kind === "value") {
    return {
      kind: "value",
      value: (operation === "sum" ? add : mul)(first.value, second.value),
      conditions,
      evidence,
    };
  }
  if (first.kind === "enclosed" && second.kind === "enclosed") {
    const bits = 4 * digits + 64;
    const ball = first.ball[operation === "sum" ? "add" : "mul"](second.ball, bits);
    return { kind: "enclosed", ball, conditions, evidence };
  }
  throw new Unsupported("its two halves could not be joined");
}
