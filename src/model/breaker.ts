const FAILURES_TO_OPEN = 3;
const REST_MILLISECONDS = 30_000;

/** After several failures in a row, spares a server, and its callers the wait, for a while. */
export class CircuitBreaker {
  #failures = 0;
  #restsUntil = 0;

  /** After a rest one request goes through, and the others wait to hear how it fares. */
  allows(): boolean {
    if (this.#failures < FAILURES_TO_OPEN) return true;
    if (Date.now() < this.#restsUntil) return false;
    this.#rest();
    return true;
  }

  succeeded(): void {
    this.#failures = 0;
  }

  failed(): void {
    this.#failures += 1;
    this.#rest();
  }

  #rest(): void {
    this.#restsUntil = Date.now() + REST_MILLISECONDS;
  }
}
