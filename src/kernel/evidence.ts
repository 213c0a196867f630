// What other layers may do with evidence: pass it on, weaken it, or claim `tested`.
import { Evidence, type EvidenceLevel } from "./labels.ts";

export type { Evidence, EvidenceLevel };

const STRENGTH: Record<EvidenceLevel, number> = { tested: 0, bounded: 1, proved: 2 };

/** Samples, a residual or two independent methods agree. */
export function tested(method: string): Evidence {
  return new Evidence("tested", method);
}

/** An answer is as sure as the least sure thing that it rests on. */
export function weakest(first: Evidence, ...others: readonly Evidence[]): Evidence {
  return others.reduce(
    (weak, other) => (STRENGTH[other.level] < STRENGTH[weak.level] ? other : weak),
    first,
  );
}

/** The same level under another account of the method. */
export function described(evidence: Evidence, method: string): Evidence {
  return new Evidence(evidence.level, method);
}

export function isEvidence(value: unknown): value is Evidence {
  return value instanceof Evidence;
}
