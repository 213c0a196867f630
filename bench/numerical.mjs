// Numerical problems beside SciPy. The solver alone is what SciPy's functions are; a whole call also
// carries the input to a worker, and solves a differential equation several times to learn its error.
import { importSource } from "../scripts/bundling.mjs";
import { middleOf, printComparison, printHeading, timed, timedCall } from "./measure.mjs";
import { randomBelow, square } from "./random.mjs";

const ROUNDS = 5;
const TOLERANCES = [1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12, 3e-14];

const MU = 0.012277471;
const [EARTH, MOON] = [`((x + ${MU})^2 + y^2)^(3/2)`, `((x - 1 + ${MU})^2 + y^2)^(3/2)`];

const ARENSTORF = {
  name: "Arenstorf orbit",
  method: "DOP853",
  equations: [
    `x'' = x + 2*y' - (1 - ${MU})*(x + ${MU})/${EARTH} - ${MU}*(x - 1 + ${MU})/${MOON}`,
    `y'' = y - 2*x' - (1 - ${MU})*y/${EARTH} - ${MU}*y/${MOON}`,
  ],
  start: { x: 0.994, "x'": 0, y: 0, "y'": -2.0015851063790824 },
  to: 17.065216560157964,
  floor: 1,
  error: 1e-8,
  // The orbit is periodic.
  truth: [0.994, 0, 0, -2.0015851063790824],
  setup: `
def rates(t, s, mu=${MU}):
    x, u, y, v = s
    near, far = ((x + mu)**2 + y*y)**1.5, ((x - 1 + mu)**2 + y*y)**1.5
    return [u, x + 2*v - (1 - mu)*(x + mu)/near - mu*(x - 1 + mu)/far, v, y - 2*u - (1 - mu)*y/near - mu*y/far]`,
};

const ROBERTSON = {
  name: "Robertson kinetics",
  method: "Radau",
  equations: ["a' = -0.04*a + 1e4*b*c", "b' = 0.04*a - 1e4*b*c - 3e7*b^2", "c' = 3e7*b^2"],
  start: { a: 1, b: 0, c: 0 },
  to: 1e5,
  floor: 1e-6,
  error: 1e-10,
  setup: `
def rates(t, s):
    a, b, c = s
    return [-0.04*a + 1e4*b*c, 0.04*a - 1e4*b*c - 3e7*b*b, 3e7*b*b]`,
};

function ownIntegrator({ equations, start, to, floor }, solvers) {
  const rights = new Map(equations.map((equation) => equation.split(" = ")));
  const unprimed = (text) => text.replaceAll("'", "_dot");
  const states = Object.keys(start);
  const rateOf = (state) => solvers.parseText(unprimed(rights.get(`${state}'`) ?? `${state}'`));
  const system = { variable: "t", states: states.map(unprimed), rates: states.map(rateOf) };
  const problem = {
    rates: solvers.compileRates(system),
    from: 0,
    to,
    start: Object.values(start),
    floor: states.map(() => floor),
  };
  return (tolerance) => timed(() => [...solvers.integrate({ ...problem, tolerance }).state]);
}

function scipyIntegrator({ method, start, to, floor, setup }, reference) {
  return (tolerance) => {
    const settings = `"${method}", rtol=${tolerance}, atol=${tolerance * floor}`;
    const code = `solve_ivp(rates, [0, ${to}], data, ${settings}).y[:, -1]`;
    return reference.run({ setup, code, data: Object.values(start) });
  };
}

/** The time at the loosest tolerance that ends within `error` of the truth. */
async function timeToReach(integrator, truth, error) {
  for (const tolerance of TOLERANCES) {
    const { value } = await integrator(tolerance);
    if (truth.some((exact, k) => Math.abs(value[k] - exact) > error)) continue;
    return (await middleOf(ROUNDS, () => integrator(tolerance))).milliseconds;
  }
  throw new Error(`no tolerance reached an error of ${error}`);
}

async function differentialEquation(problem, assay, reference, solvers) {
  const { name, method, equations, start, to, error } = problem;
  const scipy = scipyIntegrator(problem, reference);
  const truth = problem.truth ?? (await scipy(TOLERANCES.at(-1))).value;
  const theirs = await timeToReach(scipy, truth, error);
  const ours = await timeToReach(ownIntegrator(problem, solvers), truth, error);
  printComparison(`${name} to within ${error} (${method}): the integrator`, ours, theirs);

  const conditions = Object.entries(start).map(([state, value]) => `${state}(0) = ${value}`);
  const args = { equations, conditions, at: [String(to)] };
  const whole = await middleOf(ROUNDS, () => timedCall(assay, { tool: "am_ode", args }));
  printComparison(`${name}: a whole call`, whole.milliseconds, theirs);
}

async function assignment(assay, reference, solvers) {
  const costs = square(1000, () => randomBelow(1_000_000));
  const python = { data: costs, setup: "m = numpy.array(data, float)" };
  const theirs = await middleOf(ROUNDS, () =>
    reference.run({ ...python, code: "linear_sum_assignment(m)" }),
  );

  const rows = costs.map((row) => Float64Array.from(row));
  const ours = await middleOf(ROUNDS, () => timed(() => solvers.solveAssignment(rows)));
  const name = "1000×1000 assignment";
  printComparison(`${name}: solver and certificate`, ours.milliseconds, theirs.milliseconds);

  const call = { tool: "am_assign", args: { costs } };
  const whole = await middleOf(ROUNDS, () => timedCall(assay, call));
  printComparison(`${name}: a whole call`, whole.milliseconds, theirs.milliseconds);
}

export async function numerical(assay, reference) {
  const solvers = await importSource("bench/solvers.ts");
  printHeading("Numerical problem");
  for (const problem of [ARENSTORF, ROBERTSON]) {
    await differentialEquation(problem, assay, reference, solvers);
  }
  await assignment(assay, reference, solvers);
}
