// A plan's time. It stands still while all of the plan's calls are queueing behind other people's.

export class Clock {
  readonly #alarms = new Map<() => void, number>();
  #timers: NodeJS.Timeout[] = [];
  #counted = 0;
  #runningSince: number | undefined = performance.now();

  get milliseconds(): number {
    return (
      this.#counted +
      (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince)
    );
  }

  ringAt(milliseconds: number, ring: () => void): void {
    this.#alarms.set(ring, milliseconds);
    this.setRunning(this.#runningSince !== undefined);
  }

  setRunning(isRunning: boolean): void {
    this.#counted = this.milliseconds;
    this.#runningSince = isRunning ? performance.now() : undefined;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers = isRunning
      ? [...this.#alarms].map(([ring, due]) => setTimeout(ring, due - this.#counted))
      : [];
  }

  stop(): void {
    this.#alarms.clear();
    this.setRunning(false);
  }
}
