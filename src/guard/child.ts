// A worker inside a child process, where even an abort costs nothing but that process.
import { fork } from "node:child_process";
import type { Socket } from "node:net";
import { packagePath } from "../base/assets.ts";
import type { Death, Listener, Report, Runner, RunnerSettings } from "./messages.ts";
import { lineOf, ORDERS, REPORTS, readMessages } from "./pipes.ts";

/** V8 aborts or traps when an allocation fails. */
const OUT_OF_MEMORY = new Set<unknown>(["SIGABRT", "SIGTRAP", "SIGILL"]);

export function startChild({ script, memoryMegabytes }: RunnerSettings, listen: Listener): Runner {
  const child = fork(packagePath("dist", "host.cjs"), [script, `${memoryMegabytes}`], {
    // The compiler's threads are fitted to the machine; four would crowd a call off a small one.
    execArgv: ["--v8-pool-size=0"],
    stdio: ["pipe", "ignore", "inherit", "ipc", "pipe"],
  });
  // A child that could not start may have no pipes.
  const orders = child.stdio?.[ORDERS] as Socket | undefined;
  const reports = child.stdio?.[REPORTS] as Socket | undefined;
  let isAlive = true;
  let death: Death | undefined;

  function kill(): void {
    isAlive = false;
    child.kill("SIGKILL");
  }

  function hear(report: Report): void {
    if (!isAlive) return;
    if (report.kind === "died") kill();
    listen(report);
  }

  // A death is passed on only when the pipes close, so that it comes after all that the worker said.
  child.on("message", (report: Death) => {
    death = report;
    child.kill("SIGKILL");
  });
  child.on("close", (_code, signal) =>
    hear(death ?? { kind: "died", cause: OUT_OF_MEMORY.has(signal) ? "memory" : "crash" }),
  );
  child.on("error", () => hear({ kind: "died", cause: "crash" }));
  if (reports) readMessages(reports, hear);
  for (const pipe of [orders, reports]) pipe?.on("error", () => child.kill("SIGKILL")).unref();
  child.unref();
  child.channel?.unref();

  return { send: (order) => orders?.write(lineOf(order)), kill };
}
