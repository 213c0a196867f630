import { EVERYDAY } from "./everyday-problems.mjs";
import { median, printComparison, printHeading, printRow, short, timedCall } from "./measure.mjs";

/** Calls of each shape. */
const WARM_UP = 9;
const ROUNDS = 3;

const FIRST = 2;

function problemsOf({ shapes }, from, count) {
  return Array.from({ length: count }, (_, k) => shapes.map((shape) => shape(from + k))).flat();
}

async function medianTime(problems, run) {
  const times = [];
  for (const problem of problems) times.push((await run(problem)).milliseconds);
  return median(times);
}

export async function everyday(assay, reference) {
  const call = (problem) => timedCall(assay, problem);
  for (let n = FIRST; n < FIRST + WARM_UP; n++) {
    for (const kind of EVERYDAY) await medianTime(problemsOf(kind, n, 1), call);
  }

  printHeading("Everyday call");
  const ratios = [];
  for (const kind of EVERYDAY) {
    const problems = problemsOf(kind, FIRST + WARM_UP, ROUNDS);
    const ours = await medianTime(problems, call);
    // Python has no compiler to warm, only its imports and caches.
    await medianTime(problemsOf(kind, FIRST, 1), reference.run);
    ratios.push(printComparison(kind.name, ours, await medianTime(problems, reference.run)));
  }
  printRow("**median**", "", "", `**${short(median(ratios))}**`);
}
