// Hadamard and Kronecker products. Each pair of words has a letter, and sums multiply out.
import { at } from "../../base/lists.ts";
import type { Algebra } from "./algebra.ts";
import { marksOf, TRANSPOSED } from "./alphabet.ts";
import type { Shape } from "./sizes.ts";
import { mapWords, type Polynomial, term } from "./words.ts";

export interface Bilinear {
  readonly kind: "hadamard" | "kron";
  readonly shape: Shape;
  /** Those of the two factors. */
  readonly shapes: readonly Shape[];
}

function turned(product: Bilinear, marks: number): Bilinear {
  const turn = ([rows, columns]: Shape): Shape =>
    marks & TRANSPOSED ? [columns, rows] : [rows, columns];
  return { kind: product.kind, shape: turn(product.shape), shapes: product.shapes.map(turn) };
}

export function bilinear(algebra: Algebra, product: Bilinear, a: Polynomial, b: Polynomial) {
  return mapWords(a, (u) => mapWords(b, (v) => term(wordFor(algebra, product, [u, v]))));
}

/** Of the letter with and without marks, the one whose key comes first is entered. */
function wordFor(algebra: Algebra, product: Bilinear, words: readonly string[]): string {
  const { alphabet } = algebra;
  if (words.join("") === "") return "";
  const forms = alphabet.marks.map((marks) => {
    const of = words.map((word) => alphabet.markedWord(word, marks));
    if (product.kind === "hadamard") of.sort();
    // An identity is known by its size.
    const key = of.map((word, k) => word || algebra.count(at(product.shapes, k)[0]).key).join();
    return { of, marks, key: `${product.kind} ${key}` };
  });
  const { of, marks, key } = forms.reduce((x, y) => (y.key < x.key ? y : x));
  const isSymmetric = at(forms, 0).key === at(forms, TRANSPOSED).key;
  return alphabet.markedWord(
    alphabet.enter(key, { ...turned(product, marks), of, isSymmetric }),
    marks,
  );
}

/** The factors of a letter that is a Kronecker product. */
export function kroneckerIn({ alphabet }: Algebra, character: string) {
  const [letter, marks] = [alphabet.letter(character), marksOf(character)];
  if (letter.kind !== "kron") return undefined;
  return {
    ...turned(letter, marks),
    of: letter.of.map((word) => alphabet.markedWord(word, marks)),
  };
}

/** (A⊗B)(C⊗D) = AC⊗BD, wherever such letters are neighbours and the shapes allow it. */
export function withMixedProducts(algebra: Algebra, polynomial: Polynomial): Polynomial {
  return mapWords(polynomial, (word) => {
    for (let k = 0; k + 1 < word.length; k++) {
      const [left, right] = [k, k + 1].map((place) => kroneckerIn(algebra, word.charAt(place)));
      if (!left || !right?.shapes.every(([rows], j) => rows.is(at(left.shapes, j)[1]))) continue;
      const shapes = left.shapes.map(([rows], j): Shape => [rows, at(right.shapes, j)[1]]);
      const factor = (j: number) => algebra.settled(term(at(left.of, j) + at(right.of, j)));
      const whole = { kind: "kron", shape: [left.shape[0], right.shape[1]], shapes } as const;
      const product = bilinear(algebra, whole, factor(0), factor(1));
      return withMixedProducts(
        algebra,
        mapWords(product, (own) => term(word.slice(0, k) + own + word.slice(k + 2))),
      );
    }
    return term(word);
  });
}
