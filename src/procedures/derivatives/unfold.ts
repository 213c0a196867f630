// Works out the operators that need no search: derivatives, and sums and products of few terms.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, isDerivative, same } from "../../expr/inspect.ts";
import {
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  addNode,
  type Expr,
  FALSE,
  mulNode,
  num,
  ONE,
  piecewiseNode,
  ZERO,
} from "../../expr/tree.ts";
import {
  entailmentBy,
  realConditions,
  requirementsOf,
  type Values,
  variablesOf,
} from "../../kernel/index.ts";
import { type Setting, type Slope, slopeOf } from "./slope.ts";

const MOST_TERMS = 2_000n;

export interface Unfolded {
  readonly expr: Expr;
  readonly slopes: readonly Slope[];
}

/**
 * Nothing is tidied, so each term keeps its own domain, and a derivative carries its obligations as
 * x/x does its hole: wherever the result has a value, it is that of the original. What cannot be
 * done stays.
 */
export function unfold(expr: Expr, values: Values = "real", over: Values = "real"): Expr {
  return unfolded(expr, { values, over }).expr;
}

/** As `unfold`, and where `given` holds the original has no value wherever the result has none. */
export function unfoldExactly(
  expr: Expr,
  values: Values = "real",
  given: readonly Expr[] = [],
): Expr {
  const found = unfolded(expr, { values, over: values });
  const needs = found.slopes.flatMap((slope) => slope.exactIf());
  if (needs.every((need) => entailmentBy({ given })(need))) return found.expr;
  throw new Unsupported(
    "it could not be told whether a derivative exists at a kink, a jump or a cusp: use am_evaluate on it there",
  );
}

export function unfolded(whole: Expr, setting: Setting): Unfolded {
  const slopes: Slope[] = [];
  const visit = (expr: Expr): Expr => {
    if (!contains(expr, ({ kind }) => kind === "binder")) return expr;
    // Written out first, a term has a number for its index when it is differentiated.
    const early = contains(expr, isDerivative) && writtenOut(expr);
    if (early) return visit(early);
    const before = slopes.length;
    const node = mapArgs(expr, visit);
    if (node.kind !== "binder") return node;

    if (node.name === "derivative") {
      const [body] = node.args;
      const isComplex = setting.over === "complex" || hasImaginaryUnit(body);
      const own = { ...setting, values: isComplex ? "complex" : setting.values };
      const found = ifSupported(() => slopeOf(body, variablesOf(node), own));
      if (found) slopes.push(found);
      return found ? withObligations(found, body, own.values) : node;
    }
    const terms = writtenOut(node);
    if (terms) return visit(terms);
    if (node.name !== "sum" && node.name !== "product") return node;

    // The domain of a sum leaves out what its terms need of the index.
    const needs = slopes
      .slice(before)
      .flatMap((own) =>
        [...own.provided, ...own.exactIf()].map((need) => (same(need, FALSE) ? own.slope : need)),
      );
    if (!needs.some((need) => dependsOn(need, node.variable))) return node;
    slopes.length = before;
    return expr;
  };
  return { expr: visit(whole), slopes };
}

/** The slope, plus zero times whatever must have a value for it to be one. */
function withObligations({ slope, provided }: Slope, body: Expr, values: Values): Expr {
  const names = freeVariables(body);
  const partsOf = (tree: Expr): Expr[] =>
    [...requirementsOf(tree, "real"), ...requirementsOf(tree, "complex")].map(({ part }) => part);
  const shown = new Set(partsOf(slope).map(({ key }) => key));
  const lost = partsOf(body).filter(
    (part) => !shown.has(part.key) && freeVariables(part).every((name) => names.includes(name)),
  );
  // The real rule for a modulus is wrong for principal values, on which a limit may fall back.
  const isRealRule = (part: Expr) => isCall(part, "abs", "sign") && realConditions(part).length > 0;
  const real = values === "real" && contains(body, isRealRule) ? realConditions(body) : [];
  const guards = [...provided, ...real].map((condition) =>
    piecewiseNode([{ value: ONE, condition }]),
  );
  const needed = unique([...lost, ...guards]);
  return needed.length > 0 ? addNode([slope, mulNode([ZERO, ...needed])]) : slope;
}

/** A sum or a product of few terms. It has none when the upper end is below the lower. */
function writtenOut(node: Expr): Expr | undefined {
  if (node.kind !== "binder" || (node.name !== "sum" && node.name !== "product")) return undefined;
  const [body, ...ends] = node.args;
  const [first, last] = ends.map((end) => ifSupported(() => integerValue(canonical(end))));
  if (first === undefined || last === undefined || last - first >= MOST_TERMS) return undefined;

  const terms: Expr[] = [];
  for (let index = first; index <= last; index++) {
    checkDeadline();
    const term = ifSupported(() => replaceVariables(body, new Map([[node.variable, num(index)]])));
    if (!term) return undefined;
    terms.push(term);
  }
  return node.name === "sum" ? addNode(terms) : mulNode(terms);
}
