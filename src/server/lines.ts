const NEWLINE = 0x0a;

interface LineHandlers {
  onLine(line: string): void;
  onTooLong(): void;
}

/** Cuts a stream into lines, keeping no more than `mostBytes` of any one. */
export class LineSplitter {
  readonly #mostBytes: number;
  readonly #handlers: LineHandlers;
  #pieces: Buffer[] = [];
  #bytes = 0;

  constructor(mostBytes: number, handlers: LineHandlers) {
    this.#mostBytes = mostBytes;
    this.#handlers = handlers;
  }

  push(chunk: Buffer | string): void {
    let rest = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    for (let cut = rest.indexOf(NEWLINE); cut >= 0; cut = rest.indexOf(NEWLINE)) {
      this.#keep(rest.subarray(0, cut));
      this.end();
      rest = rest.subarray(cut + 1);
    }
    this.#keep(rest);
  }

  /** Ends the current line. */
  end(): void {
    const [pieces, bytes] = [this.#pieces, this.#bytes];
    [this.#pieces, this.#bytes] = [[], 0];
    if (bytes > this.#mostBytes) this.#handlers.onTooLong();
    else this.#handlers.onLine(Buffer.concat(pieces).toString());
  }

  #keep(piece: Buffer): void {
    this.#bytes += piece.length;
    if (this.#bytes <= this.#mostBytes) this.#pieces.push(piece);
  }
}
