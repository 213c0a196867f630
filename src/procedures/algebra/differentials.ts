// Derivatives of polynomials, by the product rule and d(P⁻¹) = −P⁻¹·dP·P⁻¹. A gradient is read off
// the differential: df = tr(Gᵀ·dX) for all dX makes it G.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { addAll, mul } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { freeVariables } from "../../expr/traverse.ts";
import { type Expr, MINUS_ONE, sym, ZERO } from "../../expr/tree.ts";
import { breaksOf, differentiate } from "../../kernel/index.ts";
import type { Algebra } from "./algebra.ts";
import { marksOf, TRANSPOSED } from "./alphabet.ts";
import type { Shape } from "./sizes.ts";
import { mapWords, NOTHING, type Polynomial, productOf, scaled, sumOf, term } from "./words.ts";

export class Differential {
  readonly #algebra: Algebra;
  readonly #ofUnknown: (tree: Expr) => Polynomial;
  readonly #variable: string | undefined;

  /** It is given how each unknown matrix changes, and the number that does, if one does. */
  constructor(algebra: Algebra, ofUnknown: (tree: Expr) => Polynomial, variable?: string) {
    this.#algebra = algebra;
    this.#ofUnknown = ofUnknown;
    this.#variable = variable;
  }

  of(polynomial: Polynomial): Polynomial {
    const ofCoefficients = [...polynomial].map(([word, c]) => term(word, this.#ofNumber(c)));
    const ofWords = mapWords(polynomial, (word) => this.#ofWord(word));
    return this.#algebra.settled(sumOf([ofWords, ...ofCoefficients]));
  }

  #ofWord(word: string): Polynomial {
    return sumOf(
      [...word].map((character, k) =>
        productOf(term(word.slice(0, k)), this.#ofLetter(character), term(word.slice(k + 1))),
      ),
    );
  }

  #ofLetter(character: string): Polynomial {
    const { alphabet } = this.#algebra;
    const marks = marksOf(character);
    if (marks) return alphabet.marked(this.#ofLetter(alphabet.markedWord(character, marks)), marks);

    const [letter, own] = [alphabet.letter(character), term(character)];
    const stays = (...parts: readonly Polynomial[]) => {
      if (parts.every((part) => this.of(part).size === 0)) return NOTHING;
      throw new Unsupported(`the derivative of this ${letter.kind} is not known`);
    };
    switch (letter.kind) {
      case "unknown":
        return this.#ofUnknown(letter.tree);
      case "inverse":
        return scaled(MINUS_ONE, productOf(own, this.of(letter.of), own));
      case "exponential": {
        const inner = this.of(letter.of);
        return this.#algebra.commute(inner, letter.of) ? productOf(inner, own) : stays(letter.of);
      }
      case "power":
        return stays(letter.of, term("", letter.exponent));
      case "hadamard":
      case "kron":
        return stays(...letter.of.map((word) => term(word)));
      case "change":
        return NOTHING;
    }
  }

  #ofNumber(number: Expr): Expr {
    return addAll(
      freeVariables(number).map((name) => {
        const inner = name === this.#variable ? undefined : this.#ofQuantity(name);
        if (inner && isZero(inner)) return ZERO;
        this.#algebra.needs.push(...breaksOf(number, name, ["jump", "kink"]).map(({ off }) => off));
        const outer = differentiate(number, name);
        return inner ? mul(outer, inner) : outer;
      }),
    );
  }

  #ofQuantity(name: string): Expr {
    const algebra = this.#algebra;
    const quantity = algebra.quantities.get(name);
    if (!quantity || quantity.kind === "size") return ZERO;
    if (quantity.kind === "part") throw new Unsupported("it is a derivative of a complex quantity");
    if (quantity.kind === "trace") {
      const { word } = quantity;
      return algebra.trace(this.#ofWord(word), algebra.alphabet.shape(word)[0]);
    }
    const { of, size } = quantity;
    const inner = this.of(of);
    if (inner.size === 0) return ZERO;
    algebra.needs.push(relate(sym(name), "!=", ZERO));
    return mul(sym(name), algebra.trace(productOf(algebra.inverse(of, [size, size]), inner), size));
  }
}

/** Of a number, or the Jacobian of a column. */
export function gradientOf(algebra: Algebra, body: Polynomial, by: Expr, shape: Shape): Polynomial {
  const { alphabet } = algebra;
  if (alphabet.isComplex) throw new Unsupported("a gradient is by real vectors and matrices only");
  const change = alphabet.enter(`change ${by.key}`, { kind: "change", shape });
  const flipped = alphabet.markedWord(change, TRANSPOSED);
  const ofUnknown = (tree: Expr) => (tree.key === by.key ? term(change) : NOTHING);

  /** R, where the number is tr(R·dX). */
  const factorIn = (number: Expr): Polynomial =>
    sumOf(
      freeVariables(number).map((name) => {
        const quantity = algebra.quantities.get(name);
        if (quantity?.kind !== "trace") return NOTHING;
        const word = alphabet.markedWord(
          quantity.word,
          quantity.word.includes(flipped) ? TRANSPOSED : 0,
        );
        const parts = word.split(change);
        if (parts.length === 1) return NOTHING;
        return term(at(parts, 1) + at(parts, 0), differentiate(number, name));
      }),
    );
  const terms = [...new Differential(algebra, ofUnknown).of(body)].map(([word, coefficient]) => {
    if (word === "") return alphabet.marked(factorIn(coefficient), TRANSPOSED);
    if (word.endsWith(change)) return term(word.slice(0, -1), coefficient);
    return productOf(term(word), factorIn(coefficient));
  });
  return algebra.settled(sumOf(terms));
}
