// Keeps an index in step with the user's folder, a slice of work at a time.
import { passagesOf } from "./chunks.ts";
import { decodeText, tidyText } from "./decode.ts";
import { causeOf, type Listing, listFolder, readInside } from "./folder.ts";
import { LIBRARY_LIMITS } from "./limits.ts";
import type { Passage } from "./passage.ts";
import type { Contents, Delivery, Progress } from "./services.ts";

const SLICE_MILLISECONDS = 250;

/** A small folder is looked over before every search, and a large one only every so often. */
const FEW_FILES = 200;
const LISTING_LIFE_MILLISECONDS = 2_000;

const TOO_LONG = `its text is longer than ${LIBRARY_LIMITS.documentLength} characters`;
const NO_ROOM = `the library is full, at ${LIBRARY_LIMITS.libraryLength} characters`;

export interface Index {
  add(passages: readonly Passage[]): void;
  remove(passages: readonly Passage[]): void;
}

interface Document {
  readonly stamp: string;
  readonly passages: readonly Passage[];
  readonly length: number;
  readonly fault?: string;
  /** The pages of a PDF that have no text. */
  readonly scans?: readonly number[];
}

export class FolderSync {
  readonly #folder: string;
  readonly #indexes: readonly Index[];
  readonly #documents = new Map<string, Document>();
  #listing: Listing = { files: new Map(), skipped: new Map() };
  #listedAt = Number.NEGATIVE_INFINITY;
  #unread: Listing["files"] = new Map();
  #length = 0;

  constructor(folder: string, indexes: readonly Index[]) {
    this.#folder = folder;
    this.#indexes = indexes;
  }

  update(delivery: Delivery | undefined): Progress {
    if (this.#unread.size === 0) this.#lookOver();
    const until = performance.now() + SLICE_MILLISECONDS;

    for (const [path, { format, stamp }] of this.#unread) {
      const delivered = delivery?.path === path ? delivery.contents : undefined;
      if (format === "pdf" && !delivered) return { ...this.#progress(), wantedPdf: path };

      const contents = this.#withinLimits(delivered ?? this.#readText(path));
      if ("fault" in contents) {
        this.#documents.set(path, { stamp, passages: [], length: 0, fault: contents.fault });
      } else {
        const passages = passagesOf(path, format, contents.pages);
        const blank = contents.pages.flatMap((page, k) => (page.trim() ? [] : k + 1));
        const scans = format === "pdf" ? blank : [];
        this.#add(path, { stamp, passages, length: lengthOf(contents.pages), scans });
      }
      this.#unread.delete(path);
      if (performance.now() > until) break;
    }
    return this.#progress();
  }

  /** Each path that was passed over, and why. */
  skipped(): (readonly [path: string, fault: string])[] {
    const unreadable = [...this.#documents].flatMap(([path, { fault }]) =>
      fault ? [[path, fault] as const] : [],
    );
    return [...unreadable, ...this.#listing.skipped];
  }

  /** Each PDF of which some pages could not be read, and those pages. */
  partlyScanned(): (readonly [path: string, pages: readonly number[]])[] {
    return [...this.#documents].flatMap(([path, { scans }]) =>
      scans?.length ? [[path, scans] as const] : [],
    );
  }

  #progress(): Progress {
    const total = this.#listing.files.size;
    return { done: total - this.#unread.size, total };
  }

  #lookOver(): void {
    const isFresh = performance.now() < this.#listedAt + LISTING_LIFE_MILLISECONDS;
    if (isFresh && this.#listing.files.size > FEW_FILES) return;
    this.#listing = listFolder(this.#folder);
    this.#listedAt = performance.now();

    const { files } = this.#listing;
    const lengthBefore = this.#length;
    this.#discard(({ stamp }, path) => files.get(path)?.stamp !== stamp);
    if (this.#length < lengthBefore) this.#discard(({ fault }) => fault === NO_ROOM);
    this.#unread = new Map([...files].filter(([path]) => !this.#documents.has(path)));
  }

  #readText(path: string): Contents {
    try {
      return { pages: tidyText(decodeText(readInside(this.#folder, path))).split("\f") };
    } catch (error) {
      return { fault: causeOf(error) };
    }
  }

  #withinLimits(contents: Contents): Contents {
    const length = "pages" in contents ? lengthOf(contents.pages) : 0;
    if (length > LIBRARY_LIMITS.documentLength) return { fault: TOO_LONG };
    return this.#length + length > LIBRARY_LIMITS.libraryLength ? { fault: NO_ROOM } : contents;
  }

  #add(path: string, document: Document): void {
    for (const index of this.#indexes) index.add(document.passages);
    this.#documents.set(path, document);
    this.#length += document.length;
  }

  #discard(isOutdated: (document: Document, path: string) => boolean): void {
    for (const [path, document] of this.#documents) {
      if (!isOutdated(document, path)) continue;
      for (const index of this.#indexes) index.remove(document.passages);
      this.#documents.delete(path);
      this.#length -= document.length;
    }
  }
}

function lengthOf(pages: readonly string[]): number {
  return pages.reduce((sum, page) => sum + page.length, pages.length);
}
