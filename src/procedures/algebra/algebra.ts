// Matrices of unknown size, as polynomials in letters. An inverse, a power or an exponential is a
// new letter with relations. A trace, a determinant or a row times a column is a real variable, or
// two if it may be complex, so that all else is left to the rules for numbers.
import { UndefinedValue, Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, addAll, div, mul, neg, reciprocal, sqrt, sub } from "../../expr/arithmetic.ts";
import { isZero } from "../../expr/inspect.ts";
import { member, relate } from "../../expr/logic.ts";
import { contains, isConstant } from "../../expr/traverse.ts";
import { dummy, type Expr, hasDummy, I, ONE, sym, TWO, ZERO } from "../../expr/tree.ts";
import { Facts, type Values } from "../../kernel/index.ts";
import { Alphabet, CONJUGATED, TRANSPOSED } from "./alphabet.ts";
import type { Shape, Size } from "./sizes.ts";
import {
  compareWords,
  keyOf,
  lowestTerms,
  mapWords,
  minus,
  type Polynomial,
  productOf,
  Rules,
  rotationsOf,
  sumOf,
  term,
} from "./words.ts";

export type Quantity =
  | { readonly kind: "trace"; readonly word: string }
  | { readonly kind: "det"; readonly of: Polynomial; readonly size: Size }
  | { readonly kind: "size"; readonly size: Size }
  /** The real or the imaginary part of one of these. */
  | { readonly kind: "part" };

export interface Options {
  readonly isComplex: boolean;
  /** Operators may have a left inverse and no right one. */
  readonly isFinite: boolean;
  readonly domain: Values;
  /** Statements about numbers alone. */
  readonly given: readonly Expr[];
  readonly longestOverlap: number;
  /** Whether a parameter may be taken not to be zero, as a condition of the answer. */
  readonly makesConditions?: boolean;
}

const IDENTITY = term("");

export class Algebra {
  readonly options: Options;
  readonly alphabet: Alphabet;
  readonly rules: Rules;
  /** By the name of the variable that stands for each. */
  readonly quantities = new Map<string, Quantity>();
  /** What is true of those variables. */
  readonly facts: Expr[] = [];
  /** What has been taken for granted. */
  readonly needs: Expr[] = [];
  /** Numbers that are divided by, and so are not zero. */
  readonly divisors: Expr[] = [];
  readonly #variables = new Map<string | Size, Expr>();

  constructor(options: Options) {
    this.options = options;
    this.alphabet = new Alphabet(options.isComplex, options.domain);
    this.rules = new Rules(options.longestOverlap, (number) => this.mayDivideBy(number));
  }

  mayDivideBy(number: Expr): boolean {
    if (number.kind === "number") return !isZero(number);
    const isMultiple = (divisor: Expr) => {
      const ratio = lowestTerms(div(number, divisor));
      return ratio.kind === "number" && !isZero(ratio);
    };
    if (this.divisors.some(isMultiple)) return true;
    if (hasDummy(number, "quantity") || contains(number, ({ kind }) => kind === "application"))
      return false;

    const { given, domain, makesConditions } = this.options;
    const need = relate(number, "!=", ZERO);
    const holds = new Facts({ given, variables: domain, values: "complex" }).decide(need);
    if (holds !== undefined || !makesConditions || isConstant(number)) return !!holds;
    this.needs.push(need);
    this.divisors.push(number);
    return true;
  }

  /** Learns that it is zero, as its transpose and its conjugate then are. */
  relate(...relations: readonly Polynomial[]): void {
    const { alphabet } = this;
    this.rules.add(
      alphabet.marks.flatMap((k) => relations.map((zero) => alphabet.marked(zero, k))),
    );
  }

  /** Makes a rule of each row times a column, so that relations can be multiplied by vectors. */
  relateInnerProducts(): void {
    for (const [name, quantity] of [...this.quantities]) {
      if (quantity.kind !== "trace") continue;
      const value = term("", sym(name));
      const words = rotationsOf(quantity.word).filter((word) => this.alphabet.shape(word)[0].isOne);
      this.relate(...words.map((word) => minus(term(word), value)));
    }
  }

  /** Between real words whose norms occur: Cauchy–Schwarz, the triangle inequality, and ‖uv‖ ≤ ‖u‖·‖v‖. */
  relateNorms(): void {
    const { alphabet } = this;
    const flipped = (word: string) => alphabet.markedWord(word, TRANSPOSED);
    const squares = new Map<string, Expr>();
    for (const [name, quantity] of this.options.isComplex ? [] : this.quantities) {
      for (const word of quantity.kind === "trace" ? rotationsOf(quantity.word) : [])
        if (word.length % 2 === 0 && word === flipped(word))
          squares.set(word.slice(word.length / 2), sym(name));
    }
    const facts = new Map<string, Expr>();
    const note = (less: Expr, more: Expr) =>
      facts.set(less.key + more.key, relate(less, "<=", more));
    for (const [u, first] of squares) {
      for (const [v, second] of squares) {
        const whole = squares.get(u + v);
        if (whole) note(whole, mul(first, second));
        if (whole) note(sqrt(whole), mul(sqrt(first), sqrt(second)));
        const [shape, other] = [alphabet.shape(u), alphabet.shape(v)];
        if (u >= v || !shape.every((size, k) => size.is(at(other, k)))) continue;
        const inner = this.trace(this.times(term(flipped(u)), term(v)), shape[1]);
        note(mul(inner, inner), mul(first, second));
        for (const twice of [mul(TWO, inner), mul(TWO, neg(inner))]) {
          note(twice, add(first, second));
          note(sqrt(add(first, twice, second)), add(sqrt(first), sqrt(second)));
        }
      }
    }
    this.facts.push(...facts.values());
  }

  /** Rewritten by the rules, with each row times a column taken out as a number. */
  settled(polynomial: Polynomial): Polynomial {
    const { alphabet } = this;
    return mapWords(this.rules.reduce(polynomial), (word) => {
      const characters = [...word];
      const start = characters.findIndex((character) => alphabet.shape(character)[0].isOne);
      const end = characters.findIndex((c, k) => k >= start && alphabet.shape(c)[1].isOne) + 1;
      if (start < 0 || end === 0) return term(word);
      const inner = this.#traceOfWord(word.slice(start, end));
      return this.settled(term(word.slice(0, start) + word.slice(end), inner));
    });
  }

  times(...factors: readonly Polynomial[]): Polynomial {
    return factors.reduce((left, right) => this.settled(productOf(left, right)));
  }

  inverse(polynomial: Polynomial, shape: Shape): Polynomial {
    const of = this.settled(polynomial);
    const [first] = of;
    if (!first) throw new UndefinedValue("a matrix in it is zero, and so has no inverse");
    if (of.size > 1) return this.#inverseLetter(of, shape);

    const [word, coefficient] = first;
    this.divisors.push(coefficient);
    const factors = this.options.isFinite ? this.squareFactors(word) : word ? [word] : [];
    const inverses = factors.map((factor) => {
      const [plain, marks] = this.#plainest(factor);
      const letter = plain.length === 1 ? this.alphabet.letter(plain) : undefined;
      const found =
        letter?.kind === "inverse" ? letter.of : this.#inverseLetter(term(plain), shape);
      return this.alphabet.marked(found, marks);
    });
    return this.times(term("", reciprocal(coefficient)), ...inverses.reverse());
  }

  /** Of the word with and without marks, the first; and the marks that lead back from it. */
  #plainest(word: string): readonly [string, number] {
    return this.alphabet.marks
      .map((marks) => [this.alphabet.markedWord(word, marks), marks] as const)
      .reduce((a, b) => (compareWords(b[0], a[0]) < 0 ? b : a));
  }

  /** The inverse of a letter, if the question has it. */
  knownInverse(character: string): Polynomial | undefined {
    const [plain, marks] = this.#plainest(character);
    const letter = this.alphabet.letter(plain);
    const inverse = this.alphabet.find(`inverse ${keyOf(term(plain))}`);
    const found = letter.kind === "inverse" ? letter.of : inverse && term(inverse);
    return found ? this.alphabet.marked(found, marks) : undefined;
  }

  #inverseLetter(of: Polynomial, shape: Shape): Polynomial {
    const { alphabet } = this;
    const key = `inverse ${keyOf(of)}`;
    const known = alphabet.find(key);
    if (known) return term(known);
    const isSymmetric = keyOf(this.settled(alphabet.marked(of, TRANSPOSED))) === keyOf(of);
    const inverse = term(alphabet.enter(key, { kind: "inverse", of, shape, isSymmetric }));
    this.relate(minus(productOf(of, inverse), IDENTITY), minus(productOf(inverse, of), IDENTITY));
    return inverse;
  }

  /** A square word, cut wherever the part before is square too. */
  squareFactors(word: string): string[] {
    const factors: string[] = [];
    let factor = "";
    for (const character of word) {
      factor += character;
      const [rows, columns] = this.alphabet.shape(factor);
      if (!rows.is(columns)) continue;
      factors.push(factor);
      factor = "";
    }
    return factor ? [word] : factors;
  }

  commute(a: Polynomial, b: Polynomial): boolean {
    return minus(this.times(a, b), this.times(b, a)).size === 0;
  }

  /** e^P, or a power of P whose exponent is no whole number. Either commutes with P. */
  functionOf(polynomial: Polynomial, shape: Shape, exponent?: Expr): Polynomial {
    const { alphabet } = this;
    const of = this.settled(polynomial);
    if (!exponent && of.size === 0) return IDENTITY;
    const key = `function ${exponent?.key} ${keyOf(of)}`;
    const known = alphabet.find(key);
    if (known) return term(known);

    const meaning = exponent
      ? ({ kind: "power", exponent } as const)
      : ({ kind: "exponential" } as const);
    const own = term(alphabet.enter(key, { ...meaning, of, shape }));
    const commutator = (other: Polynomial) => minus(productOf(own, other), productOf(other, own));
    const words = [...of.keys()].filter((word) => word && this.commute(term(word), of));
    this.relate(...[of, ...words.map((word) => term(word))].map(commutator));
    if (!exponent) this.relateExponentials();
    return own;
  }

  /** e^P·e^Q = e^(P + Q) where P and Q commute, and marks pass into the exponent. */
  relateExponentials(): void {
    const { alphabet } = this;
    const all = alphabet.characters.flatMap((character) => {
      const letter = alphabet.letter(character);
      if (letter.kind !== "exponential") return [];
      return alphabet.marks.map((marks) => ({
        word: alphabet.markedWord(character, marks),
        of: this.settled(alphabet.marked(letter.of, marks)),
      }));
    });
    const wordFor = (of: Polynomial) =>
      of.size === 0 ? "" : all.find((other) => keyOf(other.of) === keyOf(of))?.word;
    for (const a of all) {
      const fits = (word: string) => alphabet.shape(word)[0].is(alphabet.shape(a.word)[0]);
      for (const b of all.filter(({ word, of }) => fits(word) && this.commute(a.of, of))) {
        const whole = wordFor(sumOf([a.of, b.of])) ?? b.word + a.word;
        if (whole === "" || fits(whole)) this.relate(minus(term(a.word + b.word), term(whole)));
        if (keyOf(a.of) === keyOf(b.of)) this.relate(minus(term(a.word), term(b.word)));
      }
    }
  }

  trace(polynomial: Polynomial, size: Size): Expr {
    return addAll(
      [...polynomial].map(([word, coefficient]) =>
        mul(coefficient, word ? this.#traceOfWord(word) : this.count(size)),
      ),
    );
  }

  /** The words that have the same trace, the least first. */
  #likeWords(word: string): string[] {
    return [word, this.alphabet.markedWord(word, TRANSPOSED)].flatMap(rotationsOf).sort();
  }

  #traceOfWord(word: string): Expr {
    const { alphabet } = this;
    const like = this.#likeWords(word);
    const least = at(like, 0);
    const isLess = (other: string) =>
      !other || compareWords(at(this.#likeWords(other), 0), least) < 0;
    for (const turned of like) {
      const [size] = alphabet.shape(turned);
      const reduced = size.isOne ? this.#cutOnce(turned) : this.rules.reduce(term(turned));
      // t = c·t + rest, where the rest is simpler, gives t unless c is 1.
      const own = addAll([...reduced].flatMap(([other, c]) => (like.includes(other) ? c : [])));
      const rest = new Map([...reduced].filter(([other]) => !like.includes(other)));
      const left = sub(ONE, own);
      if (left.kind === "number" && !isZero(left) && [...rest.keys()].every(isLess))
        return div(this.trace(rest, size), left);
    }

    const adjoint = alphabet.markedWord(word, TRANSPOSED | CONJUGATED);
    const mirrored = at(this.#likeWords(adjoint), 0);
    const value = this.quantity(`trace ${least}`, `trace ${mirrored}`, {
      kind: "trace",
      word: least,
    });
    const isSquare = (turned: string) =>
      turned.length % 2 === 0 && turned === alphabet.markedWord(turned, TRANSPOSED | CONJUGATED);
    const sign = relate(value, ">=", ZERO);
    if (like.some(isSquare) && !this.facts.some(({ key }) => key === sign.key))
      this.facts.push(sign);
    return value;
  }

  /** A word that is a number, with its first inner product taken out if it has several. */
  #cutOnce(word: string): Polynomial {
    const first = at(this.squareFactors(word), 0);
    if (first === word) return this.rules.reduce(term(word));
    return term(word.slice(first.length), this.#traceOfWord(first));
  }

  count(size: Size): Expr {
    const { root } = size;
    if (root.isOne) return ONE;
    if (root.fixed) throw new Unsupported("a matrix of known size meets one of unknown size");
    const isNew = !this.#variables.has(root);
    const count = this.#variable(root, { kind: "size", size: root });
    if (isNew) this.facts.push(member(count, "ZZ"), relate(count, ">=", ONE));
    return count;
  }

  /** The number with this key, whose conjugate has the second. */
  quantity(key: string, mirrored: string, meaning: Quantity): Expr {
    if (!this.options.isComplex || key === mirrored) return this.#variable(key, meaning);
    const first = key < mirrored ? key : mirrored;
    const part = (name: string) => this.#variable(`${name} ${first}`, { kind: "part" });
    return add(part("re"), mul(key === first ? I : neg(I), part("im")));
  }

  #variable(key: string | Size, meaning: Quantity): Expr {
    const known = this.#variables.get(key);
    if (known) return known;
    const variable = dummy("quantity", this.#variables.size);
    this.#variables.set(key, variable);
    this.quantities.set(variable.name, meaning);
    return variable;
  }
}
