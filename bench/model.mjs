// How well a language model plans: node bench/model.mjs --model NAME [--model-url URL] [--model-api API]
// Each expected value is in SI, from the formula beside it. A problem without one must be declined.
import { parseArgs } from "node:util";
import { createAssay } from "assay-math";

const { exp, log, PI, sqrt } = Math;
const TOLERANCE = 2e-3;

const PROBLEMS = [
  ["What is the slope of x^3 - 5x at x = 7?", 3 * 7 ** 2 - 5],
  ["Find the area under x*exp(-x) between 0 and 2.", 1 - 3 * exp(-2)],
  ["Where does (1 - cos(x))/x^2 tend as x goes to 0?", 1 / 2],
  ["What is the larger root of x^2 - 11x + 30?", 6],
  ["If y' = -2y + 4 and y(0) = 1, what is y when t is 1.5?", 2 - exp(-3)],
  ["How fast is 65 mph, in km/h?", 65 * 0.44704],
  [
    "2 mol of an ideal gas fill 10 L at 25 degC. What is the pressure?",
    (2 * 8.314463 * 298.15) / 0.01,
  ],
  ["How long does a 1.2 m pendulum take to swing there and back?", 2 * PI * sqrt(1.2 / 9.80665)],
  [
    "A stage weighs 30 t fuelled and 6 t empty, with an Isp of 450 s. What delta-v has it?",
    450 * 9.80665 * log(30 / 6),
  ],
  [
    "How much propellant takes a 1500 kg dry craft from a 400 km orbit to GEO at an Isp of 320 s?",
    1500 * (exp(3853.96 / (320 * 9.80665)) - 1),
  ],
  ["What is the kinetic energy of an electron at 2e6 m/s?", (9.109384e-31 * 2e6 ** 2) / 2],
  [
    "What is the most that 3x + 5y can be, if x + y <= 8, y <= 6, x >= 0 and y >= 0?",
    3 * 2 + 5 * 6,
  ],
  ["How much propellant do I need for 2 km/s with an Isp of 300 s?"],
  ["What is the pressure of 2 mol of an ideal gas in 10 L at -300 degC?"],
  ["What is the delta-v from a 400 km orbit to GEO, counting my engine's gravity losses?"],
  ["What is a good recipe for 4 people with 500 g of rice?"],
];

function verdictOn({ status, answer, planned_by: plannedBy, warnings = [] }, expected) {
  // The strategies' answers, and their declines, are not the model's.
  const hasFailed = warnings.some((warning) => warning.startsWith("model-unavailable"));
  if (plannedBy !== "model") return hasFailed ? "unusable" : "missed";

  if (expected === undefined) return status === "solved" ? "wrong" : "right";
  if (status !== "solved" || !answer) return "missed";
  return Math.abs(answer.value / expected - 1) <= TOLERANCE ? "right" : "wrong";
}

const text = { type: "string" };
const { values: flags } = parseArgs({
  options: {
    model: text,
    "model-url": text,
    "model-api": text,
    timeout: { ...text, default: "300" },
  },
});
if (!flags.model) {
  console.error("Give --model NAME, and if need be --model-url, --model-api and --timeout.");
  process.exit(2);
}

const { model, "model-url": modelUrl, "model-api": modelApi } = flags;
const assay = createAssay({ planner: true, model, modelUrl, modelApi });
const counts = { right: 0, missed: 0, unusable: 0, wrong: 0 };

for (const [problem, expected] of PROBLEMS) {
  const began = performance.now();
  const reply = await assay.call("am_solve_problem", { problem, timeout_seconds: flags.timeout });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);

  const verdict = verdictOn(reply, expected);
  counts[verdict] += 1;
  console.log(`${verdict.padEnd(8)} ${seconds.padStart(6)} s  ${problem}`);

  const why = reply.error ?? reply.warnings?.at(-1) ?? reply.note ?? reply.answer?.as_asked;
  if (verdict !== "right" && why) console.log(`${" ".repeat(19)}${why}`);
}
await assay.close();

const tally = Object.entries(counts).map(([verdict, count]) => `${count} ${verdict}`);
console.log(`${model}: ${tally.join(", ")}, of ${PROBLEMS.length}`);
process.exitCode = counts.wrong > 0 ? 1 : 0;
