// Everything that can be searched. It lives in the index's own process.
import { connectModels } from "../model/client.ts";
import { ModelError } from "../model/errors.ts";
import { builtInPassages } from "./built-in.ts";
import { DenseIndex } from "./dense.ts";
import { FolderSync } from "./folder-sync.ts";
import { LexicalIndex } from "./lexical.ts";
import { BUILT_IN_SCHEME, fuse, type Passage } from "./passage.ts";
import type { Delivery, Findings, Holdings, Progress, Query } from "./services.ts";

const MOST_FILES_NAMED = 20;

export class Collection {
  readonly #lexical = new LexicalIndex();
  readonly #dense: DenseIndex | undefined;
  readonly #folderSync: FolderSync | undefined;

  constructor({ folder, embedding }: Holdings) {
    const embedder = embedding && connectModels(embedding).embedder;
    this.#dense = embedder && new DenseIndex(embedder);

    const indexes = this.#dense ? [this.#lexical, this.#dense] : [this.#lexical];
    const builtIn = builtInPassages();
    for (const index of indexes) index.add(builtIn);
    this.#folderSync = folder === undefined ? undefined : new FolderSync(folder, indexes);
  }

  update(delivery: Delivery | undefined): Progress {
    return this.#folderSync?.update(delivery) ?? { done: 0, total: 0 };
  }

  async search({ text, limit, within }: Query): Promise<Findings> {
    const isWanted = ({ source }: Passage) =>
      !within || source.startsWith(BUILT_IN_SCHEME) === (within === "built-in");

    const byWords = this.#lexical.search(text, isWanted);
    const { hits: byMeaning, lack, isProvisional = false } = await this.#byMeaning(text, isWanted);
    const hits = byMeaning ? fuse([byWords.hits, byMeaning]) : byWords.hits;

    const warnings = [
      ...byWords.warnings,
      ...(lack ? [`lexical-only: ranked by words alone, because ${lack}`] : []),
      ...(within === "built-in" ? [] : this.#skippedFiles()),
    ];
    return { hits: hits.slice(0, limit), warnings, isProvisional };
  }

  async #byMeaning(text: string, isWanted: (passage: Passage) => boolean) {
    if (!this.#dense) return {};
    try {
      const hits = await this.#dense.search(text, isWanted);
      return hits ? { hits } : { lack: "passages are still being embedded", isProvisional: true };
    } catch (error) {
      if (error instanceof ModelError) return { lack: error.message };
      throw error;
    }
  }

  #skippedFiles(): string[] {
    const skipped = this.#folderSync?.skipped() ?? [];
    const named = skipped
      .slice(0, MOST_FILES_NAMED)
      .map(([path, fault]) => `skipped-file: ${JSON.stringify(path)}: ${fault}`);
    const others = skipped.length - named.length;
    const scanned = (this.#folderSync?.partlyScanned() ?? [])
      .slice(0, MOST_FILES_NAMED)
      .map(([path, pages]) => {
        const which =
          pages.length > MOST_FILES_NAMED ? `${pages.length} pages` : `page ${pages.join(", ")}`;
        return `scanned-pages: ${JSON.stringify(path)}: no text on ${which}, which may be scans`;
      });
    return [...named, ...(others > 0 ? [`skipped-file: and ${others} more`] : []), ...scanned];
  }
}
