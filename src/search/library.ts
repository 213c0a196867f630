// The main thread's side of the index: it keeps the indexing going, and puts queries to it.
import { Unsupported } from "../base/errors.ts";
import type { Served, ServicePort, ServiceTerms } from "../base/service.ts";
import {
  type Contents,
  type Delivery,
  type Findings,
  type Holdings,
  LIBRARY_INDEX,
  PDF_READER,
  type Progress,
  type Query,
} from "./services.ts";

export class Library {
  readonly #services: ServicePort;
  readonly #holdings: Holdings;
  readonly #listeners = new Set<(progress: Progress) => void>();
  #indexing: Promise<void> | undefined;

  constructor(services: ServicePort, holdings: Holdings) {
    this.#services = services;
    this.#holdings = holdings;
  }

  /** Brings the index up to date. Callers share one run, which goes on if they stop waiting. */
  catchUp(onProgress: (progress: Progress) => void): Promise<void> {
    this.#listeners.add(onProgress);
    this.#indexing ??= this.#index().finally(() => {
      this.#indexing = undefined;
      this.#listeners.clear();
    });
    return this.#indexing;
  }

  async search(query: Query, milliseconds: number): Promise<Findings> {
    const request = { kind: "search", holdings: this.#holdings, query } as const;
    return responseIn(await this.#services.ask(LIBRARY_INDEX, request, milliseconds)) as Findings;
  }

  async #index(): Promise<void> {
    let delivery: Delivery | undefined;
    for (;;) {
      const request = { kind: "update", holdings: this.#holdings, delivery } as const;
      const served = await this.#services.ask(LIBRARY_INDEX, request, outlasting(LIBRARY_INDEX));
      const progress = responseIn(served) as Progress;
      if (progress.done === progress.total) return;

      for (const listener of this.#listeners) listener(progress);
      const path = progress.wantedPdf;
      delivery = path === undefined ? undefined : { path, contents: await this.#readPdf(path) };
    }
  }

  async #readPdf(path: string): Promise<Contents> {
    const { folder = "" } = this.#holdings;
    const served = await this.#services.ask(PDF_READER, { folder, path }, outlasting(PDF_READER));
    if (served.kind === "answered") return served.response;
    return { fault: `the PDF reader gave up: ${reasonOf(served)}` };
  }
}

/** Long enough that a service which is stuck has been stopped before it is asked again. */
function outlasting({ stuckSeconds }: ServiceTerms): number {
  return 2 * stuckSeconds * 1000;
}

function responseIn<Response>(served: Served<Response>): Response {
  if (served.kind === "answered") return served.response;
  throw new Unsupported(`the index could not be searched: ${reasonOf(served)}`);
}

function reasonOf(served: Served): string {
  if (served.kind === "late") return "it did not answer in time";
  return served.kind === "unanswered" ? served.reason : "it is still starting";
}
