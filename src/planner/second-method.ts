// For a goal that has been answered, another way to the same answer, by other tools.
import { isRecord } from "../base/records.ts";
import type { Reply } from "../replies/reply.ts";
import type { FinishedGoal, Situation } from "./proposal.ts";
import { leavesOf } from "./references.ts";
import { isSure, isValue, partAt, quantityText, textsIn } from "./replies.ts";

const TOLERANCE = 1e-6;
const MOST_SOLUTIONS_TRIED = 4;

type Call = Situation["call"];

export interface Comparison {
  readonly method: string;
  readonly first: unknown;
  readonly second: unknown;
  /** Undefined if the second method came to nothing. */
  readonly agrees: boolean | undefined;
}

/** Undefined where it does not apply. */
type Method = (goal: FinishedGoal, call: Call) => Promise<Comparison | undefined>;

/** The goal's one variable: the one that it names, or the only one in its expression. */
async function variableOf({ arguments: args }: FinishedGoal, call: Call): Promise<unknown> {
  const expression = args.expression ?? leavesOf(args.constraints)[0];
  return args.variable ?? textsIn((await call("am_parse", { expression })).free_variables)[0];
}

async function compareExactly(
  { arguments: args, reply }: FinishedGoal,
  call: Call,
  found: Omit<Comparison, "agrees">,
): Promise<Comparison> {
  if (typeof found.second !== "string") return { ...found, agrees: undefined };
  const assume = [...leavesOf(args.assume), ...textsIn(reply.conditions)];
  const verdict = await call("am_verify_equal", { left: found.first, right: found.second, assume });
  return { ...found, agrees: isSure(verdict) ? verdict.equal === true : undefined };
}

/** Numbers or vectors, to within a share of their size, or of `floor` if that is larger. */
function compareClosely(method: string, first: unknown, second: unknown, floor = 0): Comparison {
  const [a, b] = [leavesOf(first).map(Number), leavesOf(second).map(Number)];
  const gap = Math.hypot(...a.map((x, k) => x - (b[k] ?? Number.NaN)));
  const agrees = gap <= TOLERANCE * Math.max(Math.hypot(...a), floor);
  return { method, first, second, agrees: a.length > 0 && gap >= 0 ? agrees : undefined };
}

function ifSure(reply: Reply, path: string): unknown {
  return isSure(reply) ? partAt(reply, path) : undefined;
}

const byEquality: Method = (goal, call) =>
  compareExactly(goal, call, {
    method: "a test of equality with the input",
    first: goal.reply.result,
    second: goal.arguments.expression,
  });

const byDifferenceQuotient: Method = async (goal, call) => {
  const { expression, order = 1 } = goal.arguments;
  if (typeof expression !== "string" || Number(order) !== 1 || !goal.reply.result) return undefined;

  const variable = String(await variableOf(goal, call));
  const substitutions = { [variable]: `${variable} + h_step` };
  const { result, parsed } = await call("am_substitute", { expression, substitutions });
  if (!isRecord(parsed)) return undefined;

  const quotient = `((${result}) - (${parsed.expression}))/h_step`;
  const limit = await call("am_limit", { expression: quotient, variable: "h_step", to: "0" });
  const [first, second] = [goal.reply.result, ifSure(limit, "result")];
  return compareExactly(goal, call, { method: "the difference quotient's limit", first, second });
};

const byDerivativeOrFlow: Method = async (goal, call) => {
  const variable = await variableOf(goal, call);
  const { result, parsed, numeric_definite_value: area } = goal.reply;
  if (!isRecord(parsed)) return undefined;

  const { expression: integrand, from, to } = parsed;
  if (from === undefined) {
    const slope = await call("am_differentiate", { expression: result, variable });
    const found = { first: integrand, second: ifSure(slope, "result") };
    return compareExactly(goal, call, { method: "differentiating it back", ...found });
  }
  if (area === undefined) return undefined;

  const problem = { equations: [`area' = ${integrand}`], conditions: [`area(${from}) = 0`] };
  const flow = await call("am_ode", { ...problem, variable, at: [to] });
  const method = "integrating it as a differential equation";
  return compareClosely(method, area, ifSure(flow, "values.area.value"), 1);
};

const bySeries: Method = async (goal, call) => {
  const { expression, to, side = "both" } = goal.arguments;
  const first = goal.reply.result;
  if (side !== "both" || typeof first !== "string" || /\binf\b/.test(first)) return undefined;

  const variable = await variableOf(goal, call);
  const series = await call("am_series", { expression, variable, around: to, degree: 0 });
  const second = ifSure(series, "result");
  const names = second ? (await call("am_parse", { expression: second })).free_variables : [];
  if (textsIn(names).includes(String(variable))) return undefined;
  return compareExactly(goal, call, { method: "the constant term of its series", first, second });
};

const bySubstitution: Method = async (goal, call) => {
  const { solutions, variable_order: order, parsed } = goal.reply;
  if (!Array.isArray(solutions) || solutions.length === 0 || !isRecord(parsed)) return undefined;

  const names = Array.isArray(order) ? order : [await variableOf(goal, call)];
  const statements = leavesOf(parsed.equations ?? parsed.constraints).map(String);
  const claims = statements.map((text) => (/[=<>]| in /.test(text) ? `(${text})` : `${text} = 0`));

  const first = solutions.slice(0, MOST_SOLUTIONS_TRIED);
  const second: unknown[] = [];
  for (const solution of first) {
    const values = leavesOf(solution);
    const substitutions = Object.fromEntries(names.map((name, k) => [name, values[k]]));
    const value = await call("am_evaluate", { expression: claims.join(" and "), substitutions });
    second.push(String(ifSure(value, "result")));
  }
  const allHold = second.every((truth) => truth === "true") || undefined;
  const agrees = second.includes("false") ? false : allHold;
  return { method: "putting the solutions back", first, second, agrees };
};

const byTrace: Method = async (goal, call) => {
  const { eigenvalue_list: list, multiplicities } = goal.reply;
  if (goal.arguments.matrix_b || !Array.isArray(multiplicities)) return undefined;

  const terms = textsIn(list).map((value, k) => `${multiplicities[k]}*(${value})`);
  const trace = await call("am_matrix", { operation: "trace", matrix: goal.arguments.matrix });
  const found = { first: terms.join(" + "), second: ifSure(trace, "result") };
  return compareExactly(goal, call, { method: "the sum against the trace", ...found });
};

const bySolvingBack: Method = async ({ arguments: args, reply }, call) => {
  const [found] = isRecord(reply.values) ? Object.entries(reply.values) : [];
  const [known, ...others] = isRecord(args.given) ? Object.entries(args.given) : [];
  if (!found || !known || !isValue(found[1]) || Array.isArray(found[1].value)) return undefined;

  const given = Object.fromEntries([...others, [found[0], quantityText(found[1])]]);
  const back = await call("am_physics", { ...args, given, find: known[0], unit: undefined });
  const [value] = leavesOf(ifSure(back, "values")).filter((leaf) => typeof leaf === "number");
  const original = await call("am_units", { operation: "convert", quantity: known[1] });

  // Backwards there may be other roots, or hardly any dependence, so a miss refutes nothing.
  const first = ifSure(original, "values.value.value");
  const comparison = compareClosely(`solving back for ${known[0]}`, first, value);
  return { ...comparison, agrees: comparison.agrees || undefined };
};

const byRocketEquation: Method = async ({ arguments: args, reply }, call) => {
  const names = ["isp", "wet_mass", "dry_mass"];
  const values = names.map((name) => partAt(reply, `values.${name}`)).filter(isValue);
  const first = partAt(reply, "values.delta_v.value");
  if (args.operation !== "rocket" || values.length < 3 || Array.isArray(first)) return undefined;

  const given = Object.fromEntries(values.map((value, k) => [names[k], quantityText(value)]));
  const burn = await call("am_physics", {
    equation: "v = isp*g_0*ln(wet_mass/dry_mass)",
    given: { ...given, g_0: "9.80665 m/s^2" },
    find: "v",
  });
  return compareClosely("the rocket equation as a law", first, ifSure(burn, "values.v.value"), 1);
};

export const SECOND_METHODS = new Map<string, Method>([
  ["am_simplify", byEquality],
  ["am_expand", byEquality],
  ["am_factor", byEquality],
  ["am_differentiate", byDifferenceQuotient],
  ["am_integrate", byDerivativeOrFlow],
  ["am_limit", bySeries],
  ["am_solve", bySubstitution],
  ["am_solve_system", bySubstitution],
  ["am_eigenvalues", byTrace],
  ["am_physics", bySolvingBack],
  ["am_orbit", byRocketEquation],
]);
