// A problem's text, from which a strategy crosses out what it has understood. Whatever is left at
// the end must be harmless, or the problem is declined.
import { wordsIn } from "../../../base/words.ts";
import { GRAMMAR, stem } from "./words.ts";

/** Latin only: with case ignored, a class of all letters is slow to compile. */
const LETTER = "[a-zà-öø-ÿ]";
const MARK = /⟦(\d+)⟧/g;

export function markOf(index: number): string {
  return `⟦${index}⟧`;
}

/** In a pattern, `#` captures a piece. Only whole words match. */
export class Sheet {
  #text: string;
  readonly #pieces: readonly string[];

  /** The text has a mark where each piece, such as a formula, stood. */
  constructor(text: string, pieces: readonly string[] = []) {
    this.#text = text;
    this.#pieces = pieces;
  }

  get text(): string {
    return this.#text;
  }

  has(pattern: RegExp | string): boolean {
    return this.#text.search(this.#compiled(pattern)) >= 0;
  }

  /** Crosses out the first match that is accepted, and gives the groups that took part in it. */
  take(pattern: RegExp | string, accept = (_groups: string[]) => true): string[] | undefined {
    for (const match of this.#text.matchAll(this.#compiled(pattern))) {
      const groups = match.slice(1).flatMap((group) => (group ? [this.restored(group)] : []));
      if (!accept(groups)) continue;

      const rest = this.#text.slice(match.index + match[0].length);
      this.#text = `${this.#text.slice(0, match.index)} ${rest}`.replace(/ +/g, " ");
      return groups;
    }
    return undefined;
  }

  takeAll(pattern: RegExp | string, accept?: (groups: string[]) => boolean): string[][] {
    const taken = [];
    for (let next = this.take(pattern, accept); next; next = this.take(pattern, accept))
      taken.push(next);
    return taken;
  }

  /** Crosses out the first piece of a given shape. */
  piece(shape = /./): string | undefined {
    return this.take("#", ([piece = ""]) => shape.test(piece))?.[0];
  }

  pieces(shape = /./): string[] {
    return this.takeAll("#", ([piece = ""]) => shape.test(piece)).flat();
  }

  /** The pieces and words that are neither crossed out nor among the harmless ones. */
  unused(harmless: ReadonlySet<string>, grammar = GRAMMAR): string[] {
    const pieces = (this.#text.match(MARK) ?? []).map((mark) => this.restored(mark));
    const words = wordsIn(this.#text.replace(MARK, " "));
    return [
      ...pieces,
      ...words.filter((word) => !grammar.has(stem(word)) && !harmless.has(stem(word))),
    ];
  }

  #compiled(pattern: RegExp | string): RegExp {
    const source = (typeof pattern === "string" ? pattern : pattern.source).replaceAll(
      "#",
      "(⟦\\d+⟧)",
    );
    return new RegExp(`(?<!${LETTER})(?:${source})(?!${LETTER})`, "giu");
  }

  restored(text: string): string {
    return text.replace(MARK, (_, index) => this.#pieces[Number(index)] ?? "");
  }
}
