// Times the integrators beside SciPy's solve_ivp at equal error: `node bench/ode.mjs`.
// SciPy is taken from the interpreter in ASSAY_PYTHON, or from python3.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { importSource } from "../scripts/bundling.mjs";

const { compileOver, integrate, parseText, residualOf, systemOf } =
  await importSource("bench/ode-source.ts");

const TOLERANCES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13].map((digits) => 10 ** -digits);
const REPEATS = 7;

const [earth, moon] = ["((x + 0.012277471)^2 + y^2)^1.5", "((x - 0.987722529)^2 + y^2)^1.5"];
const ORBIT_START = [0.994, 0, 0, -2.0015851063790824];

const PROBLEMS = {
  arenstorf: {
    equations: [
      `x'' = x + 2*y' - 0.987722529*(x + 0.012277471)/${earth} - 0.012277471*(x - 0.987722529)/${moon}`,
      `y'' = y - 2*x' - 0.987722529*y/${earth} - 0.012277471*y/${moon}`,
    ],
    start: ORBIT_START,
    to: 17.065216560157964,
    floor: 1e-3,
    // The orbit is periodic.
    reference: ORBIT_START,
    goals: [1e-5, 1e-8],
  },
  robertson: {
    equations: ["a' = -0.04*a + 1e4*b*c", "b' = 0.04*a - 1e4*b*c - 3e7*b^2", "c' = 3e7*b^2"],
    start: [1, 0, 0],
    to: 4e5,
    floor: 1e-6,
    goals: [1e-8, 1e-11],
  },
};

function runAssay({ equations, start, to, floor }) {
  const residuals = equations.map((text) => residualOf(parseText(text)));
  const system = systemOf(residuals, "t");
  const rates = compileOver(system, system.rates);
  const problem = { rates, from: 0, to, start, floor: start.map(() => floor) };

  return TOLERANCES.map((tolerance) => {
    const runs = Array.from({ length: REPEATS }, () => {
      const began = performance.now();
      const { state } = integrate({ ...problem, tolerance });
      return { state, milliseconds: performance.now() - began };
    });
    return runs.sort((a, b) => a.milliseconds - b.milliseconds)[0];
  });
}

function runScipy(name, { start, to, floor }) {
  const script = fileURLToPath(new URL("ode.py", import.meta.url));
  const input = JSON.stringify({ name, start, to, floor, tolerances: TOLERANCES });
  return JSON.parse(execFileSync(process.env.ASSAY_PYTHON ?? "python3", [script], { input }));
}

/** The quickest of the runs that end within `goal` of the reference. */
function timeToReach(runs, reference, goal) {
  const isClose = ({ state }) => reference.every((value, k) => Math.abs(state[k] - value) <= goal);
  return Math.min(...runs.filter(isClose).map(({ milliseconds }) => milliseconds));
}

const rows = Object.entries(PROBLEMS).flatMap(([name, problem]) => {
  const [assay, scipy] = [runAssay(problem), runScipy(name, problem)];
  const reference = problem.reference ?? scipy.at(-1).state;
  return problem.goals.map((goal) => ({
    problem: name,
    error: goal,
    "Assay, ms": Number(timeToReach(assay, reference, goal).toFixed(2)),
    "SciPy, ms": Number(timeToReach(scipy, reference, goal).toFixed(2)),
  }));
});
console.table(rows);
