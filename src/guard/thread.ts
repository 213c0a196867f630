// A worker thread with a deep stack, watched for its use of memory.
import { Worker } from "node:worker_threads";
import type { Listener, Report, Runner, RunnerSettings, WorkerData } from "./messages.ts";
import { newJobCell, watchMemory } from "./watchdog.ts";

const STACK_MEGABYTES = 64;
/** Reaching V8's own limit can abort the whole process, so the watchdog must come well before it. */
const HEAP_HEADROOM = 3;

export function startThread(
  { script, memoryMegabytes }: RunnerSettings,
  listen: Listener,
  hasPipes = false,
): Runner {
  const job = newJobCell();
  const worker = new Worker(script, {
    workerData: { job, hasPipes } satisfies WorkerData,
    execArgv: [],
    resourceLimits: {
      stackSizeMb: STACK_MEGABYTES,
      maxOldGenerationSizeMb: memoryMegabytes * HEAP_HEADROOM,
    },
  });
  let isAlive = true;
  const stopWatching = watchMemory(job, memoryMegabytes, () => die("memory"));

  function kill(): void {
    isAlive = false;
    stopWatching();
    void worker.terminate();
  }

  function die(cause: "memory" | "crash"): void {
    if (!isAlive) return;
    kill();
    listen({ kind: "died", cause });
  }

  worker.on("message", (report: Report) => {
    if (isAlive) listen(report);
  });
  worker.on("error", (error: NodeJS.ErrnoException) => {
    const isMemory = error?.code === "ERR_WORKER_OUT_OF_MEMORY";
    if (!isMemory) console.error(error);
    die(isMemory ? "memory" : "crash");
  });
  worker.on("exit", () => die("crash"));
  worker.unref();

  return { send: (order) => worker.postMessage(order), kill };
}
