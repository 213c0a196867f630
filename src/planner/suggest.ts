// The likeliest calls for a problem that was declined. They are only hints, so any word may count:
// each operation on offer is ranked by the words that it shares with the problem, the rarest most.
import { partition, uniqueBy } from "../base/lists.ts";
import { stemOf } from "../base/words.ts";
import { OPERATIONS, type Operation } from "../science/orbit/operations.ts";
import { contentWords } from "../search/words.ts";
import type { Declaration } from "../tools/define.ts";
import { inputSchemaOf } from "../tools/schema.ts";
import type { Suggestion } from "./proposal.ts";
import { RELATION, sheetOfFormulas } from "./strategies/reading/formulas.ts";
import { rowsIn } from "./strategies/symbolic/matrices.ts";

const MOST_SUGGESTED = 3;
/** A word of the list below counts for this many of a description's. */
const HINT_WEIGHT = 4;
const LEAST_SCORE = 1.5;

/** The words of problems, where a tool's description has others; then the arguments that it needs. */
const HINTS = new Map(
  Object.entries({
    "am_statistics describe": "median deviation variance quartile sample | data",
    "am_statistics t_test": "welch student significant noise paired hypothesis | data",
    "am_statistics anova": "groups significant treatments | data",
    "am_statistics chi_square": "contingency independence counts | data",
    "am_statistics correlation": "correlated pearson | data",
    "am_statistics proportion": "successes trials poll binomial | successes trials",
    "am_statistics regression": "predict trend coefficient squares | data model",
    "am_control step": "response overshoot settling settle rise peak | system",
    "am_control lqr": "regulator riccati | A B Q R",
    "am_control place": "poles placement | A B poles",
    "am_control discretize": "tustin zoh sampling digital | system period method",
    "am_optimize maximize": "maximum profit revenue largest most greatest | objective constraints",
    "am_optimize minimize": "minimum cheapest cost least smallest | objective constraints",
    "am_optimize fit": "fitted measurements calibration | model data",
    "am_orbit circular": "eclipse shadow cubesat satellite altitude orbit",
    "am_orbit hohmann": "geo geostationary leo transfer",
    "am_orbit rocket": "fuel isp tsiolkovsky burn",
    "am_units convert": "conversion | quantity unit",
    am_ode:
      "differential ode drains mixture decays grows cools population | equations conditions at",
    am_solve_system: "simultaneous equations tickets unknowns sold",
    am_solve: "equation root solution",
    am_prove: "proof inequality always true induction theorem",
    am_check_text: "check mistake errors slip wrong marking essay working",
    am_integrate: "integral area",
    am_differentiate: "derivative slope",
    am_assign: "assignment workers jobs",
    am_evaluate: "probability percent interest",
    am_physics:
      "force mass speed velocity energy pressure temperature voltage current wavelength heat acceleration " +
      "power frequency resistance charge | law given find",
  }),
);

interface Candidate {
  readonly call: Suggestion;
  readonly weights: ReadonlyMap<string, number>;
}

const prepared = new WeakMap<Declaration, Candidate[]>();

const stemsIn = (text: string) => contentWords(text).map(stemOf);

function candidatesOf(tool: Declaration): Candidate[] {
  const { properties = {}, required = [] } = inputSchemaOf(tool);
  const choice = properties.operation;
  const operations = typeof choice === "object" ? choice.enum?.map(String) : undefined;
  const orbits: Readonly<Record<string, Operation>> = tool.name === "am_orbit" ? OPERATIONS : {};

  return (operations ?? [""]).map((operation) => {
    const [hints = "", usual = ""] =
      HINTS.get(`${tool.name} ${operation}`.trim())?.split(" | ") ?? [];
    const orbit = orbits[operation];
    const weights = new Map([
      ...stemsIn(orbit?.purpose ?? tool.description).map((stem) => [stem, 1] as const),
      ...stemsIn(`${operation || tool.name.slice(3)} ${hints}`).map(
        (stem) => [stem, HINT_WEIGHT] as const,
      ),
    ]);
    const names = new Set([...required, ...usual.split(" ").filter((name) => name in properties)]);
    const needs = orbit
      ? [`given: ${orbit.needs}`]
      : [...names].filter((name) => name !== "operation");
    return { call: { tool: tool.name, arguments: operation ? { operation } : {}, needs }, weights };
  });
}

/** Lists of figures can only be data, a sole fraction in s the system, and a sole relation the claim. */
function filled(call: Suggestion, problem: string): Suggestion {
  const lists =
    problem.match(
      /-?\d+(?:\.\d+)?(?:, -?\d+(?:\.\d+)?){2,}(?:,? and -?\d+(?:\.\d+)?(?= ?[.;?]))?/g,
    ) ?? [];
  const columns = lists.map((list, k) => [`list_${k + 1}`, list.split(/,? and |, /).map(Number)]);
  const formulas = sheetOfFormulas(problem).pieces();
  const sole = (shape: RegExp) => {
    const [one, other] = formulas.filter((formula) => shape.test(formula));
    return other ? undefined : one;
  };
  const matrices = ["A", "B", "Q", "R"].map((name) => [
    name,
    rowsIn(sole(new RegExp(`^${name} ?=`)) ?? ""),
  ]);
  const known: Record<string, unknown> = {
    ...Object.fromEntries(matrices),
    data: columns.length > 0 ? Object.fromEntries(columns) : undefined,
    system: sole(/\/.*s/)?.replace(/^.*= ?/, ""),
    claim: sole(RELATION),
    text: problem,
  };
  const found = call.needs.filter((name) => known[name] !== undefined);
  return {
    tool: call.tool,
    arguments: {
      ...call.arguments,
      ...Object.fromEntries(found.map((name) => [name, known[name]])),
    },
    needs: call.needs.filter((name) => !found.includes(name)),
  };
}

/** Those that the strategies came near to, and then those that the words point at. */
export function suggestionsFor(
  problem: string,
  near: readonly Suggestion[],
  tools: readonly Declaration[],
): Suggestion[] {
  const candidates = tools.flatMap((tool) => {
    const known = prepared.get(tool) ?? candidatesOf(tool);
    prepared.set(tool, known);
    return known;
  });
  const stems = [...new Set(stemsIn(problem))].filter((stem) => /^\p{L}{2}/u.test(stem));
  const toolsWith = (stem: string) =>
    new Set(candidates.filter(({ weights }) => weights.has(stem)).map(({ call }) => call.tool))
      .size;
  const rarities = stems.map((stem) => [stem, 1 / Math.max(toolsWith(stem), 1)] as const);

  const ranked = candidates
    .map(({ call, weights }) => ({
      call,
      score: rarities.reduce((sum, [stem, rarity]) => sum + rarity * (weights.get(stem) ?? 0), 0),
    }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(LEAST_SCORE, (ranked[0]?.score ?? 0) / 2);
  const pointed = ranked.filter(({ score }) => score >= least).map(({ call }) => call);

  const offered = near.filter(({ tool }) => tools.some(({ name }) => name === tool));
  const isNew = (call: Suggestion) =>
    !offered.some(
      (one) => one.tool === call.tool && one.arguments.operation === call.arguments.operation,
    );
  const others = uniqueBy(pointed.filter(isNew), ({ tool }) => tool).map((call) =>
    filled(call, problem),
  );
  // A call that is complete, and that no strategy could have planned, is the likelier.
  const [ready, rest] = partition(
    others,
    (call) => call.needs.length === 0 && Object.keys(call.arguments).join() !== "operation",
  );
  return [...ready, ...offered, ...rest].slice(0, MOST_SUGGESTED);
}
