// Puts random problems to Assay, and its answers to the judge.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { TOOLS } from "../../src/tools/catalogue.ts";
import { call } from "../support/call.ts";
import { PYTHON } from "../support/python.ts";
import { Draw } from "./draw.ts";

const SECONDS = 3;

/** One Python process, which answers a line with a line. */
export function startJudge(modules) {
  const script = fileURLToPath(new URL("judge.py", import.meta.url));
  const child = spawn(PYTHON, ["-B", script, ...modules], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async verdictOn({ kind, problem, reply }) {
      child.stdin.write(`${JSON.stringify({ kind, problem, reply })}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error(`the judge stopped at ${JSON.stringify({ problem, reply })}`);
      return JSON.parse(value);
    },
    stop: () => child.stdin.end(),
  };
}

/** The kinds take turns, so a longer run with the same seed begins with the shorter one. */
export async function* trials(kinds, judge, seed, count) {
  const draw = new Draw(seed);
  const names = Object.keys(kinds);
  for (let k = 0; k < count; k++) {
    const kind = names[k % names.length];
    const problem = kinds[kind].draw(draw);
    const reply = await ask(kinds[kind].tool, kinds[kind].ask?.(problem) ?? problem);
    yield { kind, problem, reply, ...(await verdictOn(judge, { kind, problem, reply })) };
  }
}

function ask(tool, problem) {
  const { canRunLong } = TOOLS.find(({ name }) => name === tool);
  const args = canRunLong ? { ...problem, timeout_seconds: SECONDS } : problem;
  return call(tool, args).catch((error) => ({ status: "crashed", error: error.stack }));
}

function verdictOn(judge, trial) {
  const { status, error, note } = trial.reply;
  if (status === "solved" || status === "unchanged") return judge.verdictOn(trial);
  const isFault = status === "crashed" || status === "conflict";
  return { verdict: isFault ? "disagreed" : "declined", reason: error ?? note };
}
