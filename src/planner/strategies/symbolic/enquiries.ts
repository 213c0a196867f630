// What an intent asks of the tools before it plans. No answer is taken from these calls.
import type { Reply } from "../../../replies/reply.ts";
import type { Goal, Situation } from "../../proposal.ts";
import type { Span, Subject } from "./intent.ts";

export function listIn(field: unknown): unknown[] {
  return Array.isArray(field) ? field : [];
}

export async function variablesOf({ call }: Situation, ...formulas: string[]): Promise<string[]> {
  const replies = await Promise.all(formulas.map((expression) => call("am_parse", { expression })));
  return [...new Set(replies.flatMap((reply) => listIn(reply.free_variables).map(String)))];
}

/** How many solutions the goal has, if they are a whole and finite list. */
export async function countOf({ tool, arguments: args }: Goal, { call }: Situation) {
  const { solutions, complete, integer_parameters } = await call(tool, args);
  return complete && !integer_parameters ? listIn(solutions).length : undefined;
}

/** In `f(x) = b*x`, `y = m*x + c` or `a*x^2`, only x varies. */
export async function hasParameters({ expression, variables, name }: Subject, on: Situation) {
  const names = await variablesOf(on, expression);
  if (variables.length > 0) return names.some((one) => !variables.includes(one));
  return names.length > 1 && (name === "y" || (names.includes("x") && /\b[a-p]/.test(`${names}`)));
}

/** Whether the formula, or what a tool made of it, fails one of its conditions at the point. */
export async function failsAt({ conditions }: Reply, point: string[], { call }: Situation) {
  const equations = [...listIn(conditions), ...point];
  if (equations.length === point.length) return false;
  return listIn((await call("am_solve_system", { equations })).solutions).length === 0;
}

export async function failsAtEnds(expression: string, name: string, span: Span, on: Situation) {
  const domain = await on.call("am_domain_check", { expression });
  const fails = (end: string) => !end.includes("inf") && failsAt(domain, [`${name} = ${end}`], on);
  return (await fails(span.from)) || fails(span.to);
}

/** Whether the formula is known to have no real value somewhere inside the span. */
export async function leavesDomain(expression: string, name: string, span: Span, on: Situation) {
  const { conditions } = await on.call("am_domain_check", { expression });
  const assume = [`${name} > ${span.from}`, `${name} < ${span.to}`].filter(
    (one) => !/inf/.test(one),
  );
  for (const claim of listIn(conditions).map(String)) {
    if (claim.includes("!=") || (await variablesOf(on, claim, ...assume)).join() !== name) continue;
    if ((await on.call("am_prove", { claim, assume })).holds === false) return true;
  }
  return false;
}
