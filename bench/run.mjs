// Runs the same problems through Assay and through SymPy and SciPy, and prints Markdown tables.
// Assay's times are whole calls through the guard, with parsing and checking; Python's are in-process.
import { cpus } from "node:os";
import { createAssay } from "../dist/index.js";
import { EQUATIONS } from "./differential-equations.mjs";
import { EVERYDAY } from "./everyday.mjs";
import { heavyProblems } from "./heavy.mjs";
import { startReference } from "./reference.mjs";

const WARM_UP = 30;
const ROUNDS = 15;
const TOLERANCES = [1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12, 3e-14];

const assay = createAssay({ timeoutSeconds: 120 });
const reference = await startReference();

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const short = (value) => String(Number(value.toPrecision(2)));

async function timed(tool, args) {
  const began = performance.now();
  const reply = await assay.call(tool, args);
  if (reply.status !== "solved")
    throw new Error(`${tool} was ${reply.status}: ${JSON.stringify(args).slice(0, 200)}`);
  return { milliseconds: performance.now() - began, reply };
}

function heading(title) {
  console.log(`\n| ${title} | Assay, ms | Python, ms | Times faster |\n|---|--:|--:|--:|`);
}

function row(name, ours, theirs, finished = true) {
  const bound = finished ? "" : "over ";
  console.log(
    `| ${name} | ${short(ours)} | ${bound}${short(theirs)} | ${bound}${short(theirs / ours)} |`,
  );
  return theirs / ours;
}

async function everyday() {
  for (let n = 2; n < 2 + WARM_UP; n++) {
    for (const { problem } of EVERYDAY) await timed(problem(n).tool, problem(n).args);
  }
  heading("Everyday call");
  const ratios = [];
  for (const { name, problem } of EVERYDAY) {
    await reference.run(problem(2));
    const problems = Array.from({ length: ROUNDS }, (_, round) => problem(2 + WARM_UP + round));
    const [ours, theirs] = [[], []];
    for (const { tool, args } of problems) ours.push((await timed(tool, args)).milliseconds);
    for (const { code } of problems) theirs.push((await reference.run({ code })).milliseconds);
    ratios.push(row(name, median(ours), median(theirs)));
  }
  console.log(`| **median** | | | **${short(median(ratios))}** |`);
}

async function heavy() {
  heading("Heavy problem");
  for (const { name, tool, args, ...python } of await heavyProblems(assay)) {
    const ours = await timed(tool, args);
    const theirs = await reference.run(python);
    row(name, ours.milliseconds, theirs.milliseconds, theirs.finished);
  }
}

/** SciPy is timed at the loosest tolerance at which it is as accurate as Assay's answer is known to be. */
async function differentialEquations() {
  heading("At equal error");
  for (const { name, args, setup, codeAt, unknowns, truth } of EQUATIONS) {
    const runs = [];
    for (const tolerance of TOLERANCES)
      runs.push(await reference.run({ setup, code: codeAt(tolerance) }));
    const exact = truth(runs.at(-1).numbers);
    const errorOf = (values) => Math.max(...values.map((value, k) => Math.abs(value - exact[k])));

    const calls = [];
    for (let round = 0; round < 5; round++) calls.push(await timed("am_ode", args));
    const figure = (name) => [calls[0].reply.values[name].value].flat()[0];
    const error = Math.max(errorOf(unknowns.map(figure)), figure("error_estimate"));
    const match = runs.find(({ numbers }) => errorOf(numbers) <= error) ?? runs.at(-1);
    row(
      `${name}, error ${error.toExponential(0)}`,
      median(calls.map(({ milliseconds }) => milliseconds)),
      match.milliseconds,
    );
  }
}

try {
  console.log(
    `Node ${process.versions.node}, ${reference.versions}, ${cpus().length} × ${cpus()[0].model}`,
  );
  const parts = { everyday, heavy, ode: differentialEquations };
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  for (const name of chosen) await parts[name]();
} finally {
  reference.close();
  await assay.close();
}
