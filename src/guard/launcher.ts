import { startChild } from "./child.ts";
import type { Listener, Report, Runner } from "./messages.ts";
import { startThread } from "./thread.ts";

export type Isolation = "process" | "thread";

const START_MILLISECONDS = 30_000;

/** Starts runners in child processes, or in threads once it is clear that no child will start. */
export class Launcher {
  readonly #script: string;
  #isolation: Isolation;
  #hasForked = false;

  constructor(script: string, isolation: Isolation = usualIsolation()) {
    this.#script = script;
    this.#isolation = isolation;
  }

  launch(memoryMegabytes: number, listen: Listener): Runner {
    const settings = { script: this.#script, memoryMegabytes };
    let runner: Runner | undefined;
    let isChild = this.#isolation === "process";

    // This timer is also what keeps the process alive while the runner starts.
    const patience = setTimeout(() => {
      runner?.kill();
      hear({ kind: "died", cause: "crash" });
    }, START_MILLISECONDS);

    const fallBack = () => {
      [this.#isolation, isChild] = ["thread", false];
      patience.refresh();
      runner = startThread(settings, hear);
    };

    const hear = (report: Report) => {
      if (report.kind === "died" && isChild && !this.#hasForked) return fallBack();
      if (report.kind === "ready" && isChild) this.#hasForked = true;
      clearTimeout(patience);
      listen(report);
    };

    try {
      runner = (isChild ? startChild : startThread)(settings, hear);
    } catch {
      fallBack();
    }
    return {
      send: (order) => runner?.send(order),
      kill() {
        clearTimeout(patience);
        runner?.kill();
      },
    };
  }
}

/** Inside Electron, as in Claude Desktop, `process.execPath` is the application and not Node. */
function usualIsolation(): Isolation {
  const wantsThreads = process.env.ASSAY_ISOLATION === "thread" || process.versions.electron;
  return wantsThreads ? "thread" : "process";
}
