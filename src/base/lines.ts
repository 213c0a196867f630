const NEWLINE = 0x0a;

interface LineLimit {
  readonly mostBytes: number;
  onTooLong(): void;
}

/** Cuts a stream into lines. With a limit, it keeps no more than that of any one. */
export class LineSplitter {
  readonly #onLine: (line: string) => void;
  readonly #limit: LineLimit | undefined;
  #pieces: Buffer[] = [];
  #bytes = 0;

  constructor(onLine: (line: string) => void, limit?: LineLimit) {
    this.#onLine = onLine;
    this.#limit = limit;
  }

  push(chunk: Buffer | string): void {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    for (let start = 0; start < bytes.length; ) {
      const cut = bytes.indexOf(NEWLINE, start);
      this.#keep(bytes.subarray(start, cut < 0 ? undefined : cut));
      if (cut < 0) return;
      this.end();
      start = cut + 1;
    }
  }

  /** Ends the current line. */
  end(): void {
    const pieces = this.#pieces;
    const fits = this.#fits;
    this.#pieces = [];
    this.#bytes = 0;
    if (fits) this.#onLine(String(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces)));
    else this.#limit?.onTooLong();
  }

  get #fits(): boolean {
    return !this.#limit || this.#bytes <= this.#limit.mostBytes;
  }

  #keep(piece: Buffer): void {
    this.#bytes += piece.length;
    if (this.#fits) this.#pieces.push(piece);
  }
}
