// One call under guard, from its place in the queue to its one outcome.
//
// While it waits for a service, a call gives its worker up to anyone who needs one. It is then run
// again from the start, and finds the service's answer ready.
import type { Served, ServiceTerms } from "../base/service.ts";
import type { Outcome, Reply } from "../replies/reply.ts";
import { budgetOf, outOfMemory, outOfTime } from "../tools/budget.ts";
import type { CallOrder, Report } from "./messages.ts";
import type { Borrower, Loan, Pool } from "./pool.ts";

/** Work is asked to stop at its deadline, and killed this much later. */
const GRACE_MILLISECONDS = 1_000;

const CANCELLED: Reply = { status: "declined", note: "the call was cancelled" };
const STILL_LOADING: Reply = {
  status: "declined",
  retry: true,
  note: "what this call needs is still loading; ask again shortly",
};
const WORKER_LOST: Reply = {
  status: "failed",
  error: "the worker stopped before it answered; other calls are unaffected",
};

export interface CallOptions {
  /** Aborting it stops the work, and the call ends as `declined`. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((fraction: number, message?: string) => void) | undefined;
  /** Hears when the call joins the queue for a worker, and when it leaves it. */
  readonly onQueue?: ((isWaiting: boolean) => void) | undefined;
}

export type AskService = (terms: ServiceTerms, request: unknown, ms: number) => Promise<Served>;

export function guardedCall(
  order: CallOrder,
  { signal, onProgress, onQueue }: CallOptions,
  pool: Pool,
  askService: AskService,
): Promise<Outcome> {
  if (signal?.aborted) return Promise.resolve({ reply: CANCELLED });
  const seconds = budgetOf(order.arguments, order.defaultSeconds);

  return new Promise((resolve) => {
    let loan: Loan | undefined;
    let killer: NodeJS.Timeout | undefined;
    let echo = {};
    let milliseconds = seconds * 1000;
    let isOver = false;
    /** A worker may have died idle, just before it was lent. */
    let mayRetry = true;
    const answers: Record<string, Served> = {};

    function finish(outcome: Outcome): void {
      clearTimeout(killer);
      signal?.removeEventListener("abort", cancel);
      [loan, isOver] = [undefined, true];
      resolve(outcome);
    }

    function abandon({ status, ...explanation }: Reply): void {
      pool.withdraw(borrower);
      loan?.discard();
      finish({ reply: { status, ...echo, ...explanation } });
    }

    function cancel(): void {
      abandon(CANCELLED);
    }

    function enqueue(): void {
      onQueue?.(true);
      pool.enqueue(borrower);
    }

    function leaveWorker(): void {
      clearTimeout(killer);
      loan = undefined;
    }

    // The clock starts here, so time in the queue is not charged.
    function begin(granted: Loan): void {
      loan = granted;
      onQueue?.(false);
      killer = setTimeout(() => abandon(outOfTime(seconds)), milliseconds + GRACE_MILLISECONDS);
      try {
        loan.send({ ...order, milliseconds, answers });
      } catch {
        loan.giveBack();
        finish({
          reply: { status: "failed", error: "the arguments are not JSON of a usable depth" },
        });
      }
    }

    async function ask(question: Extract<Report, { kind: "ask" }>): Promise<void> {
      const began = performance.now();
      const serving = askService(question.terms, question.request, question.milliseconds);
      const unpark = loan?.park(leaveWorker);
      const served = await serving;
      unpark?.();
      if (isOver) return;

      answers[question.ticket] = served;
      milliseconds = Math.max(1, milliseconds - (performance.now() - began));
      if (loan) loan.send({ kind: "served", served });
      else if (served.kind === "starting") abandon(STILL_LOADING);
      else if (served.kind === "late") abandon(outOfTime(seconds));
      else enqueue();
    }

    function hear(report: Report): void {
      const isFirstWord = mayRetry;
      mayRetry = false;
      if (report.kind === "parsed") echo = { parsed: report.parsed };
      else if (report.kind === "progress") onProgress?.(report.fraction, report.message);
      else if (report.kind === "ask") void ask(report);
      else if (report.kind === "done") {
        loan?.giveBack();
        finish(report.outcome);
      } else if (report.kind === "died" && report.cause === "crash" && isFirstWord) {
        loan?.discard();
        leaveWorker();
        enqueue();
      } else if (report.kind === "died") {
        abandon(report.cause === "memory" ? outOfMemory() : WORKER_LOST);
      }
    }

    const borrower: Borrower = {
      begin,
      hear,
      refuse: (error) => abandon({ status: "failed", error }),
    };
    signal?.addEventListener("abort", cancel);
    enqueue();
  });
}
