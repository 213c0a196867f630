// The main thread of a child process. It only watches, so it is always free to notice that its
// parent has gone, however busy the worker is.
import { startThread } from "./thread.ts";

/** An ordinary exit would wait for the worker, which may be deep in one uninterruptible step. */
function vanish(): void {
  process.kill(process.pid, "SIGKILL");
}

process.on("disconnect", vanish);
process.on("error", vanish);
if (!process.connected) vanish();

const [script = "", memoryMegabytes] = process.argv.slice(2);
const settings = { script, memoryMegabytes: Number(memoryMegabytes) };
startThread(settings, (death) => process.send?.(death), true);
