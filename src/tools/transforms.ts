// Inverse transforms and partial fractions are worked out before a tool sees its arguments.
import { at, unique } from "../base/lists.ts";
import { mapValues } from "../base/records.ts";
import { isExpr } from "../expr/inspect.ts";
import { isTransform } from "../expr/operations.ts";
import { isConstant } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { lowered, transformed } from "../procedures/transforms/index.ts";
import { shownConditions } from "../replies/conditions.ts";
import { integralIn } from "../replies/integral.ts";
import { answerFrom } from "../replies/proven.ts";
import type { Answer } from "../replies/reply.ts";
import { stateTransform } from "../replies/transforms.ts";
import { hasDelta, integralOf } from "../syntax/transforms.ts";

type Arguments = Record<string, unknown>;

const GIVE_A_FORM = ["am_evaluate", "am_simplify"];

export async function withTransforms(
  tool: { name: string },
  args: Arguments,
  operate: (args: Arguments) => Promise<Answer>,
): Promise<Answer> {
  const { expression, substitutions } = args;
  const sifted = tool.name === "am_integrate" && isExpr(expression) && siftedIn(expression, args);
  if (sifted) return siftedValue(sifted, args.assume as Expr[] | undefined);
  // Asked for by itself, it keeps its form, which simplifying would undo.
  if (
    GIVE_A_FORM.includes(tool.name) &&
    isExpr(expression) &&
    isTransform(expression) &&
    !substitutions
  ) {
    const theorem = transformed(expression);
    if (!isConstant(theorem.claim.to) || expression.args.at(-1)?.kind === "symbol")
      return answerFrom(stateTransform(expression, theorem), { proof: theorem });
  }
  if (substitutions || ![...GIVE_A_FORM, "am_verify_equal"].includes(tool.name))
    return operate(lower(args) as Arguments);

  // These tools give conditions, which read better than `provided` inside the result.
  const needs: Expr[] = [];
  const plain = mapValues(args, (value) => (isExpr(value) ? lowered(value, needs) : lower(value)));
  const assumed = [plain.assume ?? []].flat().filter(isExpr);
  const answer = await operate({ ...plain, assume: [...assumed, ...needs] });
  const conditions = [...shownConditions(needs, assumed, "real"), ...(answer.conditions ?? [])];
  return answer.status === "solved" ? { ...answer, conditions: unique(conditions) } : answer;
}

/** A definite integral with a DiracDelta in it, as the parser reads one that is written out. */
function siftedIn(expression: Expr, args: Arguments): Expr | undefined {
  const node = hasDelta(expression) ? integralIn({ ...args, expression }) : undefined;
  return node && integralOf(expression, node.variable, at(node.args, 1), at(node.args, 2));
}

async function siftedValue(sifted: Expr, assume: readonly Expr[] = []): Promise<Answer> {
  const expression = lowered(sifted);
  if (assume.length > 0) {
    const { simplestForms } = await import("../solvers/simplify/simplest.ts");
    const { state } = await import("../replies/simplification.ts");
    const proof = await simplestForms(expression, assume, false);
    return { ...answerFrom(state({ expression, assume }, proof), { proof }), status: "solved" };
  }
  const { evaluate } = await import("../checking/evaluate.ts");
  const { state } = await import("../replies/evaluation.ts");
  const found = evaluate(expression, new Map(), 15);
  return "proof" in found ? answerFrom(state({ expression }, found.proof), found) : found;
}

function lower(value: unknown): unknown {
  if (isExpr(value)) return lowered(value);
  if (Array.isArray(value)) return value.map(lower);
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, lower(item)]));
  if (typeof value !== "object" || value === null) return value;
  return mapValues(value as Arguments, lower);
}
