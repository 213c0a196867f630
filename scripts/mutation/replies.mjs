// Runs in a worker thread: the replies of one bundle to some calls, and on request the sites that each reaches.
import { Session } from "node:inspector/promises";
import { parentPort, workerData } from "node:worker_threads";

const { bundle, calls, seconds, offsets } = workerData;

const session = new Session();
if (offsets) {
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}

/** Later ranges lie within earlier ones, so the last that holds an offset decides. */
async function reachedSinceLastAsked() {
  const { result } = await session.post("Profiler.takePreciseCoverage");
  const functions = result.find(({ url }) => url === bundle)?.functions ?? [];
  const ranges = functions.flatMap((one) => one.ranges);
  return offsets.flatMap((at, site) => {
    const range = ranges.findLast(
      ({ startOffset, endOffset }) => startOffset <= at && at < endOffset,
    );
    return range?.count > 0 ? [site] : [];
  });
}

const { runTool, TOOLS } = await import(bundle);
if (offsets) await reachedSinceLastAsked();

for (const call of calls) {
  const { reply } = await runTool(call.tool, call.arguments, {
    tools: TOOLS,
    services: { ask: async () => ({ kind: "unanswered", reason: "services are off" }) },
    defaultSeconds: seconds,
    progress() {},
    onParsed() {},
    onFault() {},
  });
  parentPort.postMessage({ reply, reached: offsets && (await reachedSinceLastAsked()) });
}
