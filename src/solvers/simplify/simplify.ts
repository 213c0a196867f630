// The shortest form that the kernel proves equal, and that has a value wherever the original has.
import { attempt, timeSlice } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { keepingRecent } from "../../base/recent.ts";
import { proposeThenCheck } from "../../engines/propose.ts";
import { engineProposers } from "../../engines/proposers.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { contains, freeVariables, hasImaginaryUnit, nodeCount } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import type { Claim } from "../../kernel/equality/claim.ts";
import { rawDifference } from "../../kernel/equality/constants.ts";
import { conditionsBeyond, entailmentBy } from "../../kernel/equality/entailment.ts";
import { valuedAt } from "../../kernel/equality/probe.ts";
import { prove } from "../../kernel/equality/prove.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { normalForm } from "../../kernel/normal/normal-form.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { unfold } from "../../kernel/unfold.ts";
import { genericPoints } from "../../numeric/samples/points.ts";
import { lostConditions, onlyReordered } from "../../present/rewriting.ts";
import { provedRewrite } from "../../procedures/equality/rewrite.ts";
import { costOf } from "./cost.ts";
import { neaten } from "./rational.ts";
import { formsOf, isBeyondRational } from "./search.ts";

export interface Simplified {
  readonly result: Expr;
  /** Missing only if not even the tidied tree could be checked; the result is then the input. */
  readonly evidence: Evidence | undefined;
  /** Other checked forms, the shortest first. */
  readonly alternatives: readonly Expr[];
}

export interface SimplifyOptions {
  readonly assume?: readonly Expr[] | undefined;
  /** How many other forms are wanted. */
  readonly alternatives?: number;
  /** The most that the search may take. */
  readonly milliseconds?: number;
  /** `complex` keeps to rules that hold where a part is not real. */
  readonly values?: Values;
}

/** Candidates past this many are seldom right where all the shorter ones were wrong. */
const MOST_REJECTED = 8;
/** A tree that costs less than this is not worth an engine's loading. */
const SMALLEST_FOR_ENGINES = 16;

/** By our own rewrites. Give it the parsed tree, whose domain the result must keep. */
export function simplify(parsed: Expr, options: SimplifyOptions = {}): Simplified {
  const { assume = [], alternatives = 0, milliseconds = 5_000 } = options;
  const expr = unfold(parsed);
  const tidy = canonical(expr);
  const values = options.values ?? valuesOf(expr, assume);
  const real = values === "real" ? [expr] : [];
  const claimOn = (part: Expr): Claim => ({
    expr: part,
    given: assume,
    real,
    variables: "real",
    values,
  });
  let facts: Facts | undefined;
  const guide = {
    normal(part: Expr) {
      facts ??= new Facts({ given: assume, real, values });
      const { tower, value } = normalForm(part, facts.knowledge(values === "real"));
      return tower.toExpr(value);
    },
    mayReplace: (part: Expr, form: Expr) =>
      conditionsBeyond(form, expr, assume, values).length === 0 &&
      !!prove(claimOn(rawDifference(part, form))),
    sample(part: Expr) {
      const [point] = genericPoints({
        names: freeVariables(part, ...assume),
        variables: "real",
        given: assume,
      });
      return point && valuedAt(part, point, values);
    },
  };

  const slice = timeSlice(milliseconds, 1 / 2);
  const evidenceFor = keepingRecent((form: Expr) =>
    attempt(slice / 2, () => provedRewrite(expr, form, assume, values)),
  );
  // An assumption can shorten what is otherwise settled, as `x = 0` does `sin(x)`.
  const willDo = (form: Expr) => alternatives === 0 && assume.length === 0 && !!evidenceFor(form);
  const forms = attempt(slice, () => formsOf(tidy, guide, willDo)) ?? [
    attempt(slice / 2, () => neaten(tidy)) ?? tidy,
  ];
  const held: { form: Expr; evidence: Evidence }[] = [];
  let rejected = 0;
  for (const form of [...forms, tidy]) {
    if (held.length > alternatives || (rejected > MOST_REJECTED && form !== tidy)) continue;
    if (held.some((other) => onlyReordered(other.form, form))) continue;
    const evidence = evidenceFor(form);
    if (evidence) held.push({ form, evidence });
    else rejected++;
  }
  const [best, ...others] = held;
  return {
    result: best?.form ?? parsed,
    evidence: best?.evidence,
    alternatives: others.map(({ form }) => form),
  };
}

/** As `simplify`; where that gets nowhere with functions, the engines have a turn. */
export async function simplifyWithEngines(
  parsed: Expr,
  options: SimplifyOptions = {},
): Promise<Simplified> {
  const own = simplify(parsed, options);
  const stuck = same(own.result, canonical(parsed)) && contains(own.result, isBeyondRational);
  if (!stuck || costOf(own.result) < SMALLEST_FOR_ENGINES || freeVariables(parsed).length === 0)
    return own;

  const assume = options.assume ?? [];
  const values = valuesOf(parsed, assume);
  const { best } = await proposeThenCheck(
    [engineProposers({ operation: "simplify", expr: own.result })],
    (form) =>
      (costOf(form) < costOf(own.result) && provedRewrite(parsed, form, assume, values)) ||
      "refuted",
    costOf,
  );
  const result = best && ifSupported(() => canonical(best.candidate));
  return best && result ? { ...own, result, evidence: best.evidence } : own;
}

/** What the original needed in order to have a value, and neither the result nor the assumptions show. */
export function hiddenConditions(
  parsed: Expr,
  result: Expr,
  assume: readonly Expr[] = [],
  values?: Values,
): Expr[] {
  const lost = lostConditions(parsed, result);
  if (lost.length === 0 || (values ?? valuesOf(parsed, assume)) === "complex") {
    return lost.filter((condition) => condition.kind === "relation" && condition.op === "!=");
  }
  return necessary(lost, assume, [result]);
}

/** The shorter conditions are kept first, and a longer one only if it says more. */
export function necessary(
  conditions: readonly Expr[],
  assume: readonly Expr[],
  real: readonly Expr[] = [],
): Expr[] {
  const kept: Expr[] = [];
  for (const condition of conditions.toSorted((a, b) => nodeCount(a) - nodeCount(b))) {
    if (holdsWhereReal(condition)) continue;
    if (!entailmentBy({ given: [...assume, ...kept], real })(condition)) kept.push(condition);
  }
  return kept;
}

/** As `factorial(n) != 0` does, which adds nothing to the conditions on n. */
function holdsWhereReal(condition: Expr): boolean {
  return (
    condition.kind === "relation" &&
    !!new Facts({ given: [], real: condition.args }).decide(condition)
  );
}

/** A tree that is real nowhere is rewritten by rules that hold for its complex values. */
function valuesOf(expr: Expr, assume: readonly Expr[]): Values {
  if (hasImaginaryUnit(expr)) return "complex";
  return contains(expr, isBeyondRational) && new Facts({ given: assume, real: [expr] }).isEmpty
    ? "complex"
    : "real";
}
