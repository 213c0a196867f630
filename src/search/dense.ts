// Ranking by meaning, with vectors from the model server. Passages are embedded in the background.
import { setTimeout as sleep } from "node:timers/promises";
import { millisecondsLeft } from "../base/deadline.ts";
import { at } from "../base/lists.ts";
import type { Embedder } from "../model/client.ts";
import { ModelError } from "../model/errors.ts";
import { dot } from "../numeric/vectors.ts";
import { bestFirst, type Hit, type Passage } from "./passage.ts";

const BATCH = 32;
const BATCH_MILLISECONDS = 120_000;
/** How long a search waits for the passages' vectors, and again for that of its query. */
const PATIENCE_MILLISECONDS = 8_000;
const SHORTLIST = 50;

/**
 * Models differ widely in the cosine that they give to unrelated texts. So a passage is relevant if
 * its cosine lies this share of the way from the mean over all passages up to 1. With
 * all-MiniLM-L6-v2, unrelated queries begin to pass at 0.2.
 */
const ENOUGH_CONTRAST = 0.25;

export class DenseIndex {
  readonly #embedder: Embedder;
  readonly #vectors = new Map<Passage, Float32Array>();
  readonly #backlog = new Set<Passage>();
  #embedding: Promise<unknown> | undefined;

  constructor(embedder: Embedder) {
    this.#embedder = embedder;
  }

  add(passages: readonly Passage[]): void {
    for (const passage of passages) this.#backlog.add(passage);
  }

  remove(passages: readonly Passage[]): void {
    for (const passage of passages) {
      this.#backlog.delete(passage);
      this.#vectors.delete(passage);
    }
  }

  /** Undefined while passages still lack their vectors. Rejects only with a `ModelError`. */
  async search(query: string, isWanted: (passage: Passage) => boolean): Promise<Hit[] | undefined> {
    if (this.#backlog.size > 0) {
      this.#embedding ??= this.#clearBacklog().finally(() => {
        this.#embedding = undefined;
      });
      await Promise.race([this.#embedding, sleep(patience(), undefined, { ref: false })]);
      if (this.#backlog.size > 0) return undefined;
    }

    // Only now: a local server would queue the query behind the passages, and let it time out.
    const direction = at(await this.#embed([query], patience()), 0);
    const cosines = [...this.#vectors].map(([passage, vector]) => ({
      passage,
      score: dot(vector, direction),
    }));
    const mean = cosines.reduce((sum, { score }) => sum + score, 0) / cosines.length;
    const least = Math.max(mean + ENOUGH_CONTRAST * (1 - mean), mean + 1e-3);
    const relevant = cosines.filter(({ passage, score }) => score > least && isWanted(passage));
    return bestFirst(relevant).slice(0, SHORTLIST);
  }

  async #clearBacklog(): Promise<void> {
    while (this.#backlog.size > 0) {
      const batch: Passage[] = [];
      for (const passage of this.#backlog) if (batch.push(passage) === BATCH) break;

      const texts = batch.map(({ title, text }) => `${title}\n${text}`.trim());
      const vectors = await this.#embed(texts, BATCH_MILLISECONDS);
      for (const [k, passage] of batch.entries()) {
        if (this.#backlog.delete(passage)) this.#vectors.set(passage, at(vectors, k));
      }
    }
  }

  /** Of length 1, or else zero. */
  async #embed(texts: readonly string[], milliseconds: number): Promise<Float32Array[]> {
    const vectors = await this.#embedder.embed(texts, AbortSignal.timeout(milliseconds));

    const [earlier] = this.#vectors.values();
    if (earlier && earlier.length !== at(vectors, 0).length) {
      this.add([...this.#vectors.keys()]);
      this.#vectors.clear();
      throw new ModelError("the model server's vectors have changed in length");
    }
    return vectors.map((vector) => {
      const length = Math.hypot(...vector) || 1;
      return Float32Array.from(vector, (component) => component / length);
    });
  }
}

function patience(): number {
  return Math.ceil(Math.max(1, Math.min(PATIENCE_MILLISECONDS, millisecondsLeft() / 3)));
}
