// Propose, then check. Any source of candidates is safe to use, since none leaves here without the
// kernel's word on it. Tiers run in order of cost, and a tier runs only while nothing has held.

import { attempt, millisecondsLeft, noteOverrun, timeSlice } from "../base/deadline.ts";
import { OutOfTime, Unsupported } from "../base/errors.ts";
import { minBy } from "../base/lists.ts";
import type { Theorem } from "../kernel/index.ts";

export interface Proposer<Candidate> {
  readonly name: string;
  /** The part of the remaining budget that it may spend, from 0 to 1. */
  readonly share: number;
  /** And the most that it may spend, however large the budget. */
  readonly milliseconds: number;
  /** Loads what it needs, then gives candidates. A generator is run no further than needed. */
  propose(milliseconds: number): Iterable<Candidate> | Promise<Iterable<Candidate>>;
}

/** What the kernel makes of a candidate: evidence that it holds, or else why there is none. */
export type Verdict = Theorem | "refuted" | "unknown";

export interface Checked<Candidate> {
  readonly candidate: Candidate;
  readonly evidence: Theorem;
  readonly proposer: string;
}

export interface Outcome<Candidate> {
  /** The candidate with the strongest evidence, and among those the cheapest. */
  readonly best: Checked<Candidate> | undefined;
  /** Every candidate that held, in the order proposed. */
  readonly held: readonly Checked<Candidate>[];
  /** Those neither confirmed nor refuted. Refuted ones are dropped. */
  readonly undecided: readonly Candidate[];
  /** A proposer was not ready, so asking again soon may do better. */
  readonly retry: boolean;
}

/** Thrown by a proposer that is still loading. */
export class NotReady extends Unsupported {
  override readonly name = "NotReady";
}

/** Kept back from every slice, so that what is in hand can still be sent. */
const RESERVE_MILLISECONDS = 60;

/**
 * Stops at the first candidate that is better than tested. Given a `cost`, it hears the whole tier
 * out instead.
 */
export async function proposeThenCheck<Candidate>(
  tiers: readonly (readonly Proposer<Candidate>[])[],
  check: (candidate: Candidate) => Verdict,
  cost?: (candidate: Candidate) => number,
): Promise<Outcome<Candidate>> {
  const held: Checked<Candidate>[] = [];
  const undecided: Candidate[] = [];
  let retry = false;

  const sure = () => held.filter(({ evidence }) => evidence.level !== "tested");
  const satisfied = () => !cost && sure().length > 0;

  const hear = async (proposer: Proposer<Candidate>): Promise<void> => {
    const slice = Math.min(timeSlice(proposer.milliseconds), spendable() * proposer.share);
    if (slice <= 0) throw new OutOfTime("no time is left for it");
    const candidates = (await proposer.propose(slice))[Symbol.iterator]();

    // Loading is not charged to the slice, nor is checking: neither is the proposer's doing.
    for (let left = slice; !satisfied(); ) {
      if (left <= 0) throw new OutOfTime("its slice is spent");
      const began = performance.now();
      const next = attempt(Math.min(left, spendable()), () => candidates.next());
      if (!next || next.done) return;
      left -= performance.now() - began;

      const candidate = next.value;
      const verdict = attempt(spendable() / 2, () => check(candidate)) ?? "unknown";
      if (verdict === "unknown") undecided.push(candidate);
      else if (verdict !== "refuted") {
        held.push({ candidate, evidence: verdict, proposer: proposer.name });
      }
    }
  };

  for (const tier of tiers) {
    for (const proposer of tier) {
      if (satisfied()) break;
      try {
        await hear(proposer);
      } catch (error) {
        if (error instanceof NotReady) retry = true;
        else if (error instanceof OutOfTime) noteOverrun();
        else if (!(error instanceof Unsupported)) throw error;
      }
    }
    if (held.length > 0) break;
  }

  const finalists = sure().length > 0 ? sure() : held;
  const best = minBy(finalists, ({ candidate }) => cost?.(candidate) ?? 0);
  return { best, held, undecided, retry };
}

function spendable(): number {
  return millisecondsLeft() - RESERVE_MILLISECONDS;
}
