// Whether a bug in untrusted code can give a wrong proof. Each mutant has one token changed, at a
// place that the calls reach, and is given calls that reach it.
//
//   node scripts/mutation/run.mjs [--count 100] [--seed 1] [--most 40] [--judge FILE] CALLS.jsonl…
//
// A line of CALLS is `{tool, arguments}`. Every reply that differs from the original's and is still
// `proved` or `bounded` is printed, to be read. A judge is a module whose `judge(line, reply)` gives
// `{outcome: "wrong"}` for a false reply; with one, only those are printed.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import { BUNDLING, importSource } from "../bundling.mjs";
import { mutated, sitesIn } from "./sites.mjs";

/** The bundle finds its packages, and the project's files, from here. */
const SCRATCH = resolve("node_modules/.mutation");
const CALL_SECONDS = 2;

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
    most: { type: "string", default: "40" },
    judge: { type: "string" },
  },
});
const { judge } = options.judge ? await import(pathToFileURL(options.judge).href) : {};
const { seededRandom } = await importSource("src/base/random.ts");
const random = seededRandom(Number(options.seed));

function sample(items, count) {
  const keyed = items.map((item) => [random(), item]).sort(([a], [b]) => a - b);
  return keyed.slice(0, count).map(([, item]) => item);
}

/** A mutant that crashes or hangs gives only the replies that it got to. */
function outcomesOf(code, calls, offsets) {
  const path = resolve(SCRATCH, "bundle.mjs");
  writeFileSync(path, code);
  const worker = new Worker(new URL("replies.mjs", import.meta.url), {
    workerData: { bundle: pathToFileURL(path).href, calls, seconds: CALL_SECONDS, offsets },
    resourceLimits: { stackSizeMb: 64, maxOldGenerationSizeMb: 1024 },
  });
  const outcomes = [];
  const watchdog = setTimeout(() => worker.terminate(), (offsets ? 30 : 3) * CALL_SECONDS * 1000);
  worker.on("error", () => {});
  worker.on("message", (outcome) => {
    outcomes.push(outcome);
    watchdog.refresh();
  });
  return new Promise((done) => worker.on("exit", () => done(outcomes))).finally(() =>
    clearTimeout(watchdog),
  );
}

const isVouched = ({ evidence }) => evidence === "proved" || evidence === "bounded";
const claimOf = ({ note, method, warnings, rests_on, ...claim }) => JSON.stringify(claim);

const lines = files.flatMap((file) => readFileSync(file, "utf8").trim().split("\n"));
const calls = lines.map((line) => JSON.parse(line));
const { outputFiles } = await build({
  ...BUNDLING,
  stdin: {
    contents: 'export * from "./src/tools/run.ts"; export * from "./src/tools/catalogue.ts";',
    resolveDir: ".",
  },
  packages: "external",
  write: false,
});
const bundle = outputFiles[0].text;
const sites = sitesIn(bundle);

mkdirSync(SCRATCH, { recursive: true });
const originals = await outcomesOf(
  bundle,
  calls,
  sites.map(({ at }) => at),
);
const reachedBy = sites.map(() => []);
for (const [k, { reply, reached }] of originals.entries()) {
  if (reply.status !== "timeout") for (const site of reached) reachedBy[site].push(k);
}

const live = [...sites.keys()].filter((site) => reachedBy[site].length > 0);
const chosen = sample(live, Number(options.count));
const counts = { noticed: 0, flagged: 0 };
for (const site of chosen) {
  const asked = sample(reachedBy[site], Number(options.most));
  const outcomes = await outcomesOf(
    mutated(bundle, sites[site]),
    asked.map((k) => calls[k]),
  );
  const changed = outcomes
    .map(({ reply }, n) => ({ reply, call: calls[asked[n]], was: originals[asked[n]].reply }))
    .filter(({ reply, was }) => claimOf(reply) !== claimOf(was));
  const flagged = changed.find(
    ({ call, reply }) => isVouched(reply) && (!judge || judge(call, reply).outcome === "wrong"),
  );
  if (changed.length > 0 || outcomes.length < asked.length) counts.noticed++;
  if (!flagged) continue;

  counts.flagged++;
  const { file, token, swapped, line } = sites[site];
  console.log(`${file}: ${token.trim()} → ${swapped.trim()} in ${line.trim()}`);
  console.log(
    `  ${JSON.stringify(flagged.call)}\n  was ${claimOf(flagged.was)}\n  now ${claimOf(flagged.reply)}`,
  );
}
rmSync(SCRATCH, { recursive: true });

console.log(
  `${chosen.length} mutants of ${live.length} places that ${originals.length} calls reach: ` +
    `${counts.noticed} changed a reply, and ${counts.flagged} gave ${judge ? "a wrong" : "another"} proof`,
);
process.exitCode = counts.flagged > 0 ? 1 : 0;
