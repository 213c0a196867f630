// Feeds the built server what no client should send. ASSAY_RUNS and ASSAY_SEED make a longer run.
import { expect, test } from "vitest";
import { range } from "../../src/base/lists.ts";
import { INTERNAL_FAULT } from "../../src/tools/budget.ts";
import { fuzzedArguments, randomClaim, randomProblem, withOddFigures } from "./arguments.ts";
import { runs, startChance } from "./chance.ts";
import { faultIn } from "./faults.ts";
import { plan } from "./plans.ts";
import { startServer } from "./server.ts";
import { SOUND_CALLS } from "./sound-calls.ts";
import {
  code,
  damaged,
  expression,
  latex,
  objects,
  pasted,
  quantity,
  solution,
  statement,
  unit,
} from "./texts.ts";

const RUNS = runs(100);
const SLOW_RUNS = Math.ceil(RUNS / 4);
const SECONDS_A_CALL = 1;

/** Makes the calls one at a time, so that whatever is logged belongs to the last. */
async function fuzz(count: number, nextCall) {
  const server = startServer(["--planner", "--timeout", `${SECONDS_A_CALL}`]);
  const tools = await server.listTools();
  const schemas = new Map(tools.map(({ name, inputSchema }) => [name, inputSchema]));
  const chance = startChance();
  const statuses = {};
  const faults = [];

  for (const _ of range(count)) {
    const [tool, { timeout_seconds: _longer, ...args }] = nextCall(chance, schemas);
    const reply = await server.call(tool, args).reply;
    const fault = server.takeLog() || faultIn(reply);
    if (fault) faults.push(`${tool} ${JSON.stringify(args)}\n${fault}`);
    statuses[reply.status] = (statuses[reply.status] ?? 0) + 1;
  }

  if (process.env.ASSAY_RUNS) console.log(expect.getState().currentTestName, statuses);
  expect(await server.close()).toBe(0);
  expect([...faults, ...server.strayLines].join("\n\n") + server.takeLog()).toBe("");
  expect(statuses.solved).toBeGreaterThan(0);
}

const perhapsDamaged = (chance, text) => (chance.happens(0.4) ? damaged(chance, text) : text);

const parsing = (write) => (chance) => [
  chance.pick(["am_parse", "am_parse", "am_to_sympy"]),
  { expression: perhapsDamaged(chance, write(chance)) },
];

function converting(chance) {
  const args = { operation: "convert", quantity: perhapsDamaged(chance, quantity(chance)) };
  const asked = chance.happens(0.3) && { unit: perhapsDamaged(chance, unit(chance)) };
  return ["am_units", { ...args, ...asked }];
}

function checking(chance) {
  const text = perhapsDamaged(chance, solution(chance));
  return chance.happens(0.7)
    ? ["am_check_text", { text, formulas: chance.happens(0.5) }]
    : ["am_verify_equal", { left: latex(chance), right: text, mode: "answer" }];
}

function calling(chance, schemas) {
  const [tool, sound] = chance.pick(SOUND_CALLS);
  return [tool, fuzzedArguments(chance, schemas.get(tool), sound)];
}

function stretching(chance) {
  const [tool, sound] = chance.pick(SOUND_CALLS);
  return [tool, withOddFigures(chance, sound)];
}

test.for([
  ["expressions", RUNS, parsing(expression)],
  ["statements", RUNS, parsing(statement)],
  ["LaTeX", RUNS, parsing(latex)],
  ["notations", RUNS, parsing((chance) => chance.pick([code, pasted, objects])(chance))],
  ["quantities", RUNS, converting],
  ["plans", SLOW_RUNS, (chance) => ["am_solve_problem", { plan: plan(chance) }]],
  ["arguments", RUNS, calling],
  ["figures", SLOW_RUNS, stretching],
  ["problems", SLOW_RUNS, randomProblem],
  ["claims", SLOW_RUNS, randomClaim],
  ["solutions", SLOW_RUNS, checking],
])("any %s get a clean reply", { timeout: 60_000 + RUNS * 500 }, ([, count, nextCall]) =>
  fuzz(count, nextCall),
);

test.each([
  {},
  INTERNAL_FAULT,
  { status: "failed" },
  { status: "solved", summary: "NaN km" },
  { status: "solved", values: { x: { value: [null] } } },
  { status: "failed", error: "the nearest is undefined" },
  { status: "declined", note: "Cannot read properties of null" },
])("%j would count as a fault", (reply) => {
  expect(faultIn(reply)).toBeDefined();
});
