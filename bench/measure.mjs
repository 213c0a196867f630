// Timing, and the Markdown tables that the benchmarks print.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
}

export const short = (value) => String(Number(value.toPrecision(2)));

export async function timed(work) {
  const began = performance.now();
  const value = await work();
  return { milliseconds: performance.now() - began, value };
}

/** The run of median length. */
export async function middleOf(count, run) {
  const runs = [];
  for (let round = 0; round < count; round++) runs.push(await run(round));
  return runs.sort((a, b) => a.milliseconds - b.milliseconds)[count >> 1];
}

/** A whole call through the guard, with parsing and checking. */
export async function timedCall(assay, { tool, args }) {
  const run = await timed(() => assay.call(tool, args));
  if (run.value.status !== "solved") {
    throw new Error(`${tool} was ${run.value.status}: ${JSON.stringify(args).slice(0, 200)}`);
  }
  return run;
}

export function printHeading(first, others = ["Assay, ms", "Python, ms", "Times faster"]) {
  console.log(`\n| ${[first, ...others].join(" | ")} |\n|---|${"--:|".repeat(others.length)}`);
}

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Prints two times and their ratio, and gives the ratio. */
export function printComparison(name, ours, theirs) {
  printRow(name, short(ours), short(theirs), short(theirs / ours));
  return theirs / ours;
}
