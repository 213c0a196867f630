// The process of one service: started when first asked, kept through its askers' timeouts, and
// dropped when it is stuck or idle.
import type { Served, ServiceTerms } from "../base/service.ts";
import type { Launcher } from "./launcher.ts";
import type { Report, Runner } from "./messages.ts";

/** Loading may take this many times as long as one request. */
const LOADING_ALLOWANCE = 5;

interface Question {
  readonly request: unknown;
  readonly deadline: number;
  settle(served: Served): void;
}

export class SideProcess {
  readonly #terms: ServiceTerms;
  readonly #launcher: Launcher;
  readonly #waiting = new Set<Question>();
  #runner: Runner | undefined;
  #isLoaded = false;
  #current: Question | undefined;
  #expiry: NodeJS.Timeout | undefined;

  constructor(terms: ServiceTerms, launcher: Launcher) {
    this.#terms = terms;
    this.#launcher = launcher;
  }

  ask(request: unknown, milliseconds: number): Promise<Served> {
    return new Promise((resolve) => {
      const timer = setTimeout(
        () => question.settle({ kind: this.#isLoaded ? "late" : "starting" }),
        milliseconds,
      );
      const question: Question = {
        request,
        deadline: performance.now() + milliseconds,
        settle: (served) => {
          clearTimeout(timer);
          this.#waiting.delete(question);
          resolve(served);
        },
      };
      this.#waiting.add(question);
      this.#advance();
    });
  }

  close(): void {
    this.#refuseWaiting("it was closed");
    this.#drop("it was closed");
  }

  #advance(): void {
    const [next] = this.#waiting;
    if (next && !this.#runner) {
      this.#runner = this.#launcher.launch(this.#terms.memoryMegabytes, (report) =>
        this.#hear(report),
      );
      this.#expireIn(this.#terms.stuckSeconds * LOADING_ALLOWANCE);
    }
    if (!this.#isLoaded || this.#current) return;

    this.#expireIn(next ? this.#terms.stuckSeconds : this.#terms.idleSeconds);
    if (!next) return;
    this.#waiting.delete(next);
    this.#current = next;
    const milliseconds = next.deadline - performance.now();
    this.#runner?.send({ kind: "serve", request: next.request, milliseconds });
  }

  #hear(report: Report): void {
    switch (report.kind) {
      case "ready":
        this.#runner?.send({ kind: "load", service: this.#terms.name });
        break;
      case "loaded":
        this.#isLoaded = true;
        break;
      case "served":
        this.#current?.settle(report.served);
        this.#current = undefined;
        break;
      case "died":
        this.#drop(report.cause === "memory" ? "it ran out of memory" : "its process stopped");
        break;
    }
    this.#advance();
  }

  #expireIn(seconds: number): void {
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => {
      this.#drop("it was stuck");
      this.#advance();
    }, seconds * 1000).unref();
  }

  #drop(reason: string): void {
    // What failed to load would only fail again for those who are waiting.
    if (!this.#isLoaded) this.#refuseWaiting(reason);
    clearTimeout(this.#expiry);
    this.#runner?.kill();
    this.#current?.settle({ kind: "unanswered", reason });
    [this.#runner, this.#current, this.#isLoaded] = [undefined, undefined, false];
  }

  #refuseWaiting(reason: string): void {
    for (const question of this.#waiting) question.settle({ kind: "unanswered", reason });
  }
}
