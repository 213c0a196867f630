// A worker thread with a deep stack, watched for its use of memory.
import { Worker } from "node:worker_threads";
import type { Listener, Report, Runner, RunnerSettings } from "./messages.ts";

const STACK_MEGABYTES = 64;
const WATCH_MILLISECONDS = 40;
/** Reaching V8's own limit can abort the whole process, so the watchdog must come well before it. */
const HEAP_HEADROOM = 3;

const ENDS_WORK = new Set<Report["kind"]>(["done", "loaded", "served"]);

export function startThread({ script, memoryMegabytes }: RunnerSettings, listen: Listener): Runner {
  const worker = new Worker(script, {
    execArgv: [],
    resourceLimits: {
      stackSizeMb: STACK_MEGABYTES,
      maxOldGenerationSizeMb: memoryMegabytes * HEAP_HEADROOM,
    },
  });
  let isAlive = true;
  let watchdog: NodeJS.Timeout | undefined;

  function kill(): void {
    isAlive = false;
    clearInterval(watchdog);
    void worker.terminate();
  }

  function die(cause: "memory" | "crash"): void {
    if (!isAlive) return;
    kill();
    listen({ kind: "died", cause });
  }

  // Buffers lie outside the heap, so it is the growth of the whole process that is measured.
  function watchMemory(): void {
    const ceiling = process.memoryUsage.rss() + memoryMegabytes * 2 ** 20;
    clearInterval(watchdog);
    watchdog = setInterval(() => {
      if (process.memoryUsage.rss() > ceiling) die("memory");
    }, WATCH_MILLISECONDS).unref();
  }

  worker.on("message", (report: Report) => {
    if (ENDS_WORK.has(report.kind)) clearInterval(watchdog);
    if (isAlive) listen(report);
  });
  worker.on("error", (error: NodeJS.ErrnoException) => {
    const isMemory = error?.code === "ERR_WORKER_OUT_OF_MEMORY";
    if (!isMemory) console.error(error);
    die(isMemory ? "memory" : "crash");
  });
  worker.on("exit", () => die("crash"));
  worker.unref();

  return {
    send(order) {
      worker.postMessage(order);
      if (order.kind !== "served") watchMemory();
    },
    kill,
  };
}
