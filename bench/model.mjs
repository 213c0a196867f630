// How well problems in plain words are planned: by the built-in strategies, or by a language model.
//   node bench/model.mjs [--model NAME] [--model-url URL] [--model-api API] [--timeout S] [--every N]
import { isDeepStrictEqual, parseArgs } from "node:util";
import { createAssay } from "assay-math";
import { PROBLEMS, UNANSWERABLE } from "./problems.mjs";

const TOLERANCE = 2e-3;

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: {
    model: text,
    "model-url": text,
    "model-api": text,
    timeout: { ...text, default: "300" },
    every: { ...text, default: "1" },
  },
});
const { model, "model-url": modelUrl, "model-api": modelApi } = flags;

function verdictOn(reply, expected) {
  // Where the strategies took over, neither their answer nor their decline is the model's.
  if (model && reply.planned_by !== "model") {
    const hasFailed = reply.warnings?.some((warning) => warning.startsWith("model-unavailable"));
    return hasFailed ? "unusable" : "declined";
  }
  if (reply.status !== "solved") return "declined";
  if (expected === undefined) return "wrong";

  const isFigure = typeof expected === "number";
  const found = isFigure ? [reply.answer] : Object.keys(expected).map((name) => reply[name]);
  if (found.includes(undefined)) return "incomplete";
  const agrees = isFigure
    ? Math.abs(reply.answer.value / expected - 1) <= TOLERANCE
    : isDeepStrictEqual(found, Object.values(expected));
  return agrees ? "right" : "wrong";
}

async function measure(title, all, hoped) {
  const rows = all.filter((_row, k) => k % Number(flags.every) === 0);
  const counts = { right: 0, declined: 0, wrong: 0 };
  for (const [problem, expected] of rows) {
    const reply = await assay.call("am_solve_problem", { problem, timeout_seconds: flags.timeout });
    const verdict = verdictOn(reply, expected);
    counts[verdict] = (counts[verdict] ?? 0) + 1;

    console.log(`${verdict.padEnd(10)} ${problem}`);
    const why = reply.error ?? reply.warnings?.at(-1) ?? reply.note ?? reply.answer?.as_asked;
    if (verdict !== hoped && why) console.log(`${" ".repeat(11)}${why}`);
  }
  if (counts.wrong > 0) process.exitCode = 1;

  const tally = Object.entries(counts).map(([verdict, count]) => `${count} ${verdict}`);
  return `${model ?? "strategies"}, ${rows.length} ${title}: ${tally.join(", ")}`;
}

const assay = createAssay({ planner: true, model, modelUrl, modelApi });
const answerable = await measure("problems", PROBLEMS, "right");
const unanswerable = await measure(
  "with no answer",
  UNANSWERABLE.map((problem) => [problem]),
  "declined",
);
await assay.close();

console.log(`\n${answerable}\n${unanswerable}`);
