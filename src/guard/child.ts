// A worker inside a child process, where even an abort costs nothing but that process.
import { type ChildProcess, fork } from "node:child_process";
import { packagePath } from "../base/assets.ts";
import type { Listener, Report, Runner, RunnerSettings } from "./messages.ts";

export function startChild({ script, memoryMegabytes }: RunnerSettings, listen: Listener): Runner {
  const child: ChildProcess = fork(packagePath("dist", "host.cjs"), [script, `${memoryMegabytes}`], {
    // The compiler's threads are fitted to the machine; four would crowd a call off a small one.
    execArgv: ["--v8-pool-size=0"],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  let isAlive = true;

  function kill(): void {
    isAlive = false;
    child.kill("SIGKILL");
  }

  function hear(report: Report): void {
    if (!isAlive) return;
    if (report.kind === "died") kill();
    listen(report);
  }

  child.on("message", hear);
  child.on("error", () => hear({ kind: "died", cause: "crash" }));
  // V8 aborts or traps when an allocation fails.
  child.on("exit", (_code, signal) => {
    const isMemory = signal === "SIGABRT" || signal === "SIGTRAP" || signal === "SIGILL";
    hear({ kind: "died", cause: isMemory ? "memory" : "crash" });
  });
  child.unref();
  child.channel?.unref();

  return { send: (order) => child.send(order), kill };
}
