/** A piece of a document, as it is indexed and as it is quoted. */
export interface Passage {
  readonly text: string;
  /** A path within the library, or an `assay://` address. */
  readonly source: string;
  readonly page: number;
  /** The headings that it stands under. They are searched, and not quoted. */
  readonly title: string;
}

export interface Hit {
  readonly passage: Passage;
  /** From 0 to 1. */
  readonly score: number;
}

export const BUILT_IN_SCHEME = "assay://";

/** The damping of reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009). */
const RANK_OFFSET = 60;

export function keyOf({ source, page, text }: Passage): string {
  return `${source}\0${page}\0${text}`;
}

export function bestFirst<T extends Hit>(hits: T[]): T[] {
  return hits.sort((a, b) => b.score - a.score);
}

/** One ranking from several whose scores cannot be compared. To be first in all of them scores 1. */
export function fuse(rankings: readonly (readonly Hit[])[]): Hit[] {
  const fused = new Map<string, Hit>();
  for (const ranking of rankings) {
    for (const [rank, { passage }] of ranking.entries()) {
      const key = keyOf(passage);
      const share = RANK_OFFSET / (RANK_OFFSET + rank) / rankings.length;
      fused.set(key, { passage, score: share + (fused.get(key)?.score ?? 0) });
    }
  }
  return bestFirst([...fused.values()]);
}
