// The index and the reading of PDFs have a process each, so that a PDF which hangs or exhausts
// its reader costs that one file, and not the index.
import type { Service } from "../base/service.ts";
import type { ModelSettings } from "../model/settings.ts";
import { LIBRARY_LIMITS } from "./limits.ts";
import type { Hit } from "./passage.ts";

export interface Holdings {
  /** An absolute path with no link in it. */
  readonly folder: string | undefined;
  readonly embedding: ModelSettings | undefined;
}

export type Contents = { readonly pages: readonly string[] } | { readonly fault: string };

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** The file whose contents the next update must bring. */
  readonly wantedPdf?: string;
}

export interface Delivery {
  readonly path: string;
  readonly contents: Contents;
}

export interface Query {
  readonly text: string;
  readonly limit: number;
  readonly within: "library" | "built-in" | undefined;
}

export interface Findings {
  readonly hits: readonly Hit[];
  readonly warnings: readonly string[];
  /** Asking again soon may do better. */
  readonly isProvisional: boolean;
}

type IndexRequest = { readonly holdings: Holdings } & (
  | { readonly kind: "update"; readonly delivery: Delivery | undefined }
  | { readonly kind: "search"; readonly query: Query }
);

export const LIBRARY_INDEX: Service<IndexRequest, Progress | Findings> = {
  name: "library index",
  memoryMegabytes: 2_048,
  stuckSeconds: 60,
  idleSeconds: 3_600,

  async start() {
    const { Collection } = await import("./collection.ts");
    const collections = new Map<string, InstanceType<typeof Collection>>();

    return (request) => {
      const key = JSON.stringify(request.holdings);
      const collection = collections.get(key) ?? new Collection(request.holdings);
      collections.set(key, collection);
      return request.kind === "update"
        ? collection.update(request.delivery)
        : collection.search(request.query);
    };
  },
};

export const PDF_READER: Service<{ folder: string; path: string }, Contents> = {
  name: "PDF reader",
  memoryMegabytes: 1_024,
  stuckSeconds: LIBRARY_LIMITS.secondsForPdf,
  idleSeconds: 20,

  async start() {
    const { readPdf } = await import("./pdf.ts");
    return ({ folder, path }) => readPdf(folder, path);
  },
};
