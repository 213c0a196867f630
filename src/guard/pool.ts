// Warm runners, lent to one call at a time. The pool grows while calls wait, and shrinks when idle.
import type { Launcher } from "./launcher.ts";
import type { Listener, Order, Report, Runner } from "./messages.ts";

const MOST_RUNNERS = 4;
/** One for a slow call, and one for whoever comes meanwhile. */
const KEPT_WARM = 2;
const SPARE_MILLISECONDS = 60_000;
const MOST_FAILED_STARTS = 3;

export interface Loan {
  send(order: Order): void;
  /** The runner is fit for another call. */
  giveBack(): void;
  /** The runner is dead, or must die. */
  discard(): void;
  /** The runner is idle until the returned function is called. If it is taken, `onTaken` hears. */
  park(onTaken: () => void): () => void;
}

export interface Borrower {
  begin(loan: Loan): void;
  hear: Listener;
  /** No runner will come, or the one that it had is being taken away. */
  refuse(reason: string): void;
}

interface Member {
  readonly runner: Runner;
  isReady: boolean;
  borrower?: Borrower | undefined;
  /** Set while its borrower is only waiting. */
  onTaken?: (() => void) | undefined;
}

export class Pool {
  readonly #launcher: Launcher;
  readonly #memoryMegabytes: number;
  /** Oldest first. The first idle one is lent, since its code is the best compiled. */
  readonly #members = new Set<Member>();
  readonly #queue = new Set<Borrower>();
  readonly #shrink = setTimeout(() => this.#retireSpares(), SPARE_MILLISECONDS).unref();
  /** A second runner would compete with the first answer for the processor, so it comes later. */
  #warm = 1;
  #failedStarts = 0;
  #isClosed = false;

  constructor(launcher: Launcher, memoryMegabytes: number) {
    this.#launcher = launcher;
    this.#memoryMegabytes = memoryMegabytes;
    this.#advance();
  }

  enqueue(borrower: Borrower): void {
    this.#failedStarts = 0;
    this.#queue.add(borrower);
    this.#advance();
  }

  withdraw(borrower: Borrower): void {
    this.#queue.delete(borrower);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#shrink);
    for (const member of this.#members) {
      member.borrower?.refuse("Assay was closed");
      this.#remove(member);
    }
    this.#advance();
  }

  #advance(): void {
    if (this.#isClosed) {
      this.#refuseQueue("Assay was closed");
      return;
    }

    for (const member of this.#members) {
      const [next] = this.#queue;
      if (next && member.isReady && !member.borrower) this.#lend(member, next);
    }

    for (const member of this.#members) {
      const [next] = this.#queue;
      if (!next || !member.onTaken) continue;
      member.onTaken();
      this.#lend(member, next);
    }

    if (this.#failedStarts >= MOST_FAILED_STARTS) {
      if (this.#members.size === 0) this.#refuseQueue("no worker could be started");
      return;
    }
    const busy = [...this.#members].filter((member) => member.borrower).length;
    const wanted = Math.min(MOST_RUNNERS, Math.max(this.#warm, busy + this.#queue.size));
    while (this.#members.size < wanted) this.#add();
  }

  #lend(member: Member, borrower: Borrower): void {
    const end = () => {
      member.borrower = member.onTaken = undefined;
      this.#warm = KEPT_WARM;
      this.#shrink.refresh();
      // The reply goes out before any runner is started or lent again.
      setImmediate(() => this.#advance());
    };
    this.#queue.delete(borrower);
    [member.borrower, member.onTaken] = [borrower, undefined];
    borrower.begin({
      send: member.runner.send,
      giveBack: end,
      discard: () => {
        this.#remove(member);
        end();
      },
      park: (onTaken) => {
        member.onTaken = onTaken;
        setImmediate(() => this.#advance());
        return () => {
          if (member.onTaken === onTaken) member.onTaken = undefined;
        };
      },
    });
  }

  #add(): void {
    const runner = this.#launcher.launch(this.#memoryMegabytes, (report) =>
      this.#hear(member, report),
    );
    const member: Member = { runner, isReady: false };
    this.#members.add(member);
  }

  #hear(member: Member, report: Report): void {
    if (member.borrower) {
      member.borrower.hear(report);
      return;
    }

    if (report.kind === "ready") member.isReady = true;
    if (report.kind === "died") {
      if (!member.isReady) this.#failedStarts++;
      this.#remove(member);
    }
    this.#advance();
  }

  #remove(member: Member): void {
    member.runner.kill();
    this.#members.delete(member);
  }

  #retireSpares(): void {
    const spares = [...this.#members].slice(KEPT_WARM).filter((member) => !member.borrower);
    for (const member of spares) this.#remove(member);
  }

  #refuseQueue(reason: string): void {
    for (const borrower of this.#queue) borrower.refuse(reason);
    this.#queue.clear();
  }
}
