// The shortest form that the kernel proves equal, and that has a value wherever the original has.
import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { proposeThenCheck } from "../../engines/propose.ts";
import { engineProposers } from "../../engines/proposers.ts";
import { canonical } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import { type Expr, I } from "../../expr/tree.ts";
import type { Values } from "../../kernel/domain.ts";
import { normalFormUnder } from "../../kernel/equality/prove.ts";
import { provedRewrite } from "../../kernel/equality/rewrite.ts";
import { conditionsBeyond } from "../../kernel/equality/shared-points.ts";
import type { Evidence } from "../../kernel/evidence.ts";
import { Facts } from "../../kernel/signs/facts.ts";
import { unfold } from "../../kernel/unfold.ts";
import { lostConditions, onlyReordered } from "../rewriting.ts";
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
  const guide = {
    normal(part: Expr) {
      const form = normalFormUnder({
        expr: part,
        given: assume,
        real: values === "real" ? [expr] : [],
        variables: "real",
        values,
      });
      return form?.tower.toExpr(form.value);
    },
    keepsDomain: (form: Expr) => conditionsBeyond(form, expr, assume, values).length === 0,
  };

  const slice = Math.min(milliseconds, millisecondsLeft() / 2);
  const forms = attempt(slice, () => formsOf(tidy, guide)) ?? [
    attempt(slice / 2, () => neaten(tidy)) ?? tidy,
  ];
  const held: { form: Expr; evidence: Evidence }[] = [];
  let rejected = 0;
  for (const form of [...forms, tidy]) {
    if (held.length > alternatives || (rejected > MOST_REJECTED && form !== tidy)) continue;
    if (held.some((other) => onlyReordered(other.form, form))) continue;
    const evidence = attempt(slice / 2, () => provedRewrite(expr, form, assume, values));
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
  const facts = new Facts({ given: assume, real: [result] });
  return lost.filter((condition) => !facts.decide(condition));
}

/** A tree that is real nowhere is rewritten by rules that hold for its complex values. */
function valuesOf(expr: Expr, assume: readonly Expr[]): Values {
  if (contains(expr, (part) => same(part, I))) return "complex";
  return contains(expr, isBeyondRational) && new Facts({ given: assume, real: [expr] }).isEmpty
    ? "complex"
    : "real";
}
