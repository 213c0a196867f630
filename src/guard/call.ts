// One call under guard, from its place in the queue to its one outcome.
import type { Served, ServiceTerms } from "../base/service.ts";
import type { Outcome, Reply } from "../replies/reply.ts";
import { budgetOf, outOfMemory, outOfTime } from "../tools/budget.ts";
import type { Order, Report } from "./messages.ts";
import type { Borrower, Loan, Pool } from "./pool.ts";

/** Work is asked to stop at its deadline, and killed this much later. */
const GRACE_MILLISECONDS = 1_000;

const CANCELLED: Reply = { status: "declined", note: "the call was cancelled" };
const WORKER_LOST: Reply = {
  status: "failed",
  error: "the worker stopped before it answered; other calls are unaffected",
};

export interface CallOptions {
  /** Aborting it stops the work, and the call ends as `declined`. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((fraction: number, message?: string) => void) | undefined;
}

export type AskService = (terms: ServiceTerms, request: unknown, ms: number) => Promise<Served>;

export function guardedCall(
  order: Extract<Order, { kind: "call" }>,
  { signal, onProgress }: CallOptions,
  pool: Pool,
  askService: AskService,
): Promise<Outcome> {
  if (signal?.aborted) return Promise.resolve({ reply: CANCELLED });

  return new Promise((resolve) => {
    let loan: Loan | undefined;
    let killer: NodeJS.Timeout | undefined;
    let echo = {};

    function finish(outcome: Outcome): void {
      clearTimeout(killer);
      signal?.removeEventListener("abort", cancel);
      loan = undefined;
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

    // The clock starts here, so time in the queue is not charged.
    function begin(granted: Loan): void {
      loan = granted;
      const seconds = budgetOf(order.arguments, order.defaultSeconds);
      killer = setTimeout(() => abandon(outOfTime(seconds)), seconds * 1000 + GRACE_MILLISECONDS);
      try {
        loan.send(order);
      } catch {
        loan.giveBack();
        finish({
          reply: { status: "failed", error: "the arguments are not JSON of a usable depth" },
        });
      }
    }

    function hear(report: Report): void {
      switch (report.kind) {
        case "parsed":
          echo = { parsed: report.parsed };
          break;
        case "progress":
          onProgress?.(report.fraction, report.message);
          break;
        case "ask":
          void askService(report.terms, report.request, report.milliseconds).then((served) =>
            loan?.send({ kind: "served", ticket: report.ticket, served }),
          );
          break;
        case "done":
          loan?.giveBack();
          finish(report.outcome);
          break;
        case "died":
          abandon(report.cause === "memory" ? outOfMemory() : WORKER_LOST);
          break;
      }
    }

    const borrower: Borrower = {
      begin,
      hear,
      refuse: (error) => abandon({ status: "failed", error }),
    };
    signal?.addEventListener("abort", cancel);
    pool.enqueue(borrower);
  });
}
