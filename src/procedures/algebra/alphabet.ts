// The letters of words. Each has four characters: itself, transposed, conjugated, and both.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { apply } from "../../expr/apply.ts";
import { neg } from "../../expr/arithmetic.ts";
import { rebuild } from "../../expr/canonical.ts";
import { integerValue, isExp, same } from "../../expr/inspect.ts";
import { type Expr, I } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import type { Shape } from "./sizes.ts";
import { type Polynomial, sumOf, term } from "./words.ts";

export type Meaning =
  | { readonly kind: "unknown"; readonly tree: Expr }
  | { readonly kind: "inverse" | "exponential"; readonly of: Polynomial }
  | { readonly kind: "power"; readonly of: Polynomial; readonly exponent: Expr }
  | {
      readonly kind: "hadamard" | "kron";
      readonly of: readonly string[];
      readonly shapes: readonly Shape[];
    }
  /** A small change in the variable of a gradient. */
  | { readonly kind: "change" };

export type Letter = Meaning & { readonly shape: Shape; readonly isSymmetric?: boolean };

export const TRANSPOSED = 1;
export const CONJUGATED = 2;

const FIRST = 0x100;
const MOST_LETTERS = 2_000;

export function marksOf(character: string): number {
  return character.charCodeAt(0) % 4;
}

export class Alphabet {
  readonly isComplex: boolean;
  readonly #domain: Values;
  readonly #letters: Letter[] = [];
  readonly #characters = new Map<string, string>();

  /** `isComplex` is said of the entries of matrices, and `domain` of the numbers beside them. */
  constructor(isComplex: boolean, domain: Values) {
    this.isComplex = isComplex;
    this.#domain = domain;
  }

  get characters(): string[] {
    return [...this.#characters.values()];
  }

  /** The marks that make a difference. */
  get marks(): number[] {
    return this.isComplex ? [0, 1, 2, 3] : [0, 1];
  }

  find(key: string): string | undefined {
    return this.#characters.get(key);
  }

  enter(key: string, letter: Letter): string {
    const known = this.find(key);
    if (known) return known;
    if (this.#letters.length === MOST_LETTERS) throw new Unsupported("it has too many parts");
    const character = String.fromCharCode(FIRST + 4 * (this.#letters.push(letter) - 1));
    this.#characters.set(key, character);
    return character;
  }

  letter(character: string): Letter {
    return at(this.#letters, (character.charCodeAt(0) - FIRST) >> 2);
  }

  /** Of a word that is not empty. */
  shape(word: string): Shape {
    const side = (character: string, k: number) =>
      at(this.letter(character).shape, k ^ (marksOf(character) & TRANSPOSED));
    return [side(word.charAt(0), 0), side(word.slice(-1), 1)];
  }

  markedWord(word: string, marks: number): string {
    const characters = [...word].map((character) => {
      const felt =
        (this.letter(character).isSymmetric ? 0 : TRANSPOSED) | (this.isComplex ? CONJUGATED : 0);
      return String.fromCharCode(character.charCodeAt(0) ^ (marks & felt));
    });
    return (marks & TRANSPOSED ? characters.reverse() : characters).join("");
  }

  marked(polynomial: Polynomial, marks: number): Polynomial {
    return sumOf(
      [...polynomial].map(([word, coefficient]) =>
        term(
          this.markedWord(word, marks),
          marks & CONJUGATED && this.isComplex ? conjugate(coefficient, this.#domain) : coefficient,
        ),
      ),
    );
  }
}

/** Of a tidy tree, whose variables range over the domain. */
export function conjugate(number: Expr, domain: Values): Expr {
  if (same(number, I)) return neg(I);
  const isReal = number.kind === "symbol" && (number.role || domain === "real");
  if (isReal || number.kind === "number" || number.kind === "constant") return number;
  const isWhole = number.kind === "pow" && integerValue(number.args[1]) !== undefined;
  if (!isWhole && !isExp(number) && number.kind !== "add" && number.kind !== "mul")
    return apply("conj", number);
  return rebuild(
    number,
    number.args.map((arg) => conjugate(arg, domain)),
  );
}
