// Watches the memory that a worker thread takes during one job, from another thread.
/// <reference lib="es2024.sharedmemory" />

const WATCH_MILLISECONDS = 40;
const IDLE = 0;

/** One number that both threads see: which job the worker is doing, if any. */
export type JobCell = Int32Array;

export function newJobCell(): JobCell {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

let jobs = 0;

export function beginJob(cell: JobCell): void {
  Atomics.store(cell, 0, ++jobs);
  Atomics.notify(cell, 0);
}

export function endJob(cell: JobCell): void {
  Atomics.store(cell, 0, IDLE);
}

/**
 * Sleeps while the worker is idle, and gives the function that ends the watch. Buffers lie outside
 * the heap, so it is the growth of the whole process that is measured.
 */
export function watchMemory(cell: JobCell, megabytes: number, onExcess: () => void): () => void {
  let isWatching = true;

  async function watch(): Promise<void> {
    let [watched, ceiling, used] = [IDLE, 0, 0];
    while (isWatching) {
      const job = Atomics.load(cell, 0);
      if (job === IDLE) {
        await Atomics.waitAsync(cell, 0, IDLE).value;
        used = 0;
        continue;
      }
      const earlier = used;
      used = process.memoryUsage.rss();
      // A job that began between two looks is measured from the first of them.
      if (job !== watched) [watched, ceiling] = [job, (earlier || used) + megabytes * 2 ** 20];
      else if (used > ceiling) return onExcess();
      await new Promise((resolve) => setTimeout(resolve, WATCH_MILLISECONDS).unref());
    }
  }

  void watch();
  return () => {
    isWatching = false;
    Atomics.notify(cell, 0);
  };
}
