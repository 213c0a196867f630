// The determinant of a polynomial: square factors are taken out, and what is left is a variable.
import { at } from "../../base/lists.ts";
import { add, exp, mul, pow, reciprocal } from "../../expr/arithmetic.ts";
import { isOne } from "../../expr/inspect.ts";
import { type Expr, ONE, ZERO } from "../../expr/tree.ts";
import type { Algebra } from "./algebra.ts";
import { CONJUGATED, marksOf, TRANSPOSED } from "./alphabet.ts";
import type { Size } from "./sizes.ts";
import {
  compareWords,
  keyOf,
  leadOf,
  mapWords,
  type Polynomial,
  rotationsOf,
  scaled,
  sumOf,
  term,
} from "./words.ts";

/** Relations can lead in a circle. */
const DEEPEST = 12;

export function determinant(algebra: Algebra, of: Polynomial, size: Size, depth = 0): Expr {
  const { alphabet } = algebra;
  const det = (part: Polynomial) => determinant(algebra, part, size, depth + 1);
  const whole = algebra.settled(of);
  const lead = leadOf(whole);
  const scale = whole.get("") ?? whole.get(lead);
  if (!scale) return ZERO;
  if (size.isOne) return algebra.trace(whole, size);
  if (!isOne(scale) && (whole.size === 1 || scale.kind === "number")) {
    const rest = whole.size === 1 ? term(lead) : scaled(reciprocal(scale), whole);
    return mul(pow(scale, algebra.count(size)), det(rest));
  }
  if (lead === "") return ONE;
  if (depth > DEEPEST) return variableFor(algebra, whole, size);

  if (whole.size === 1 && lead.length === 1) {
    const letter = alphabet.letter(lead);
    const inner = (part: Polynomial) => alphabet.marked(part, marksOf(lead));
    if (letter.kind === "inverse") return reciprocal(det(inner(letter.of)));
    if (letter.kind === "exponential") return exp(algebra.trace(inner(letter.of), size));
    return variableFor(algebra, whole, size);
  }

  const factors = algebra.squareFactors(lead);
  for (const isLeft of [true, false]) {
    const factor = at(factors, isLeft ? 0 : -1);
    const has = (word: string) => (isLeft ? word.startsWith(factor) : word.endsWith(factor));
    const without = (word: string) =>
      term(isLeft ? word.slice(factor.length) : word.slice(0, -factor.length));
    if (whole.size === 1 && factor === lead) break;
    if ([...whole.keys()].every(has)) return mul(det(term(factor)), det(mapWords(whole, without)));

    const inverse = factor.length === 1 ? algebra.knownInverse(factor) : undefined;
    const rest =
      inverse && (isLeft ? algebra.times(inverse, whole) : algebra.times(whole, inverse));
    if (rest && compareWords(leadOf(rest), lead) < 0) return mul(det(term(factor)), det(rest));
  }
  return (whole.size === 2 && ofTwoTerms(algebra, whole, det)) || variableFor(algebra, whole, size);
}

/** Sylvester's det(I + AB) = det(I + BA), once any invertible term has been made I. */
function ofTwoTerms(
  algebra: Algebra,
  whole: Polynomial,
  det: (of: Polynomial) => Expr,
): Expr | undefined {
  const { alphabet } = algebra;
  const lead = leadOf(whole);
  const [other, scale] = at(
    [...whole].filter(([word]) => word !== lead),
    0,
  );
  if (!isOne(scale)) return undefined;
  if (other !== "") {
    const inverse = other.length === 1 ? algebra.knownInverse(other) : undefined;
    const rest = inverse && algebra.times(inverse, whole);
    const found = rest?.size === 2 && rest.has("") ? ofTwoTerms(algebra, rest, det) : undefined;
    return found && mul(det(term(other)), found);
  }

  const coefficient = whole.get(lead) ?? ONE;
  const like = [lead, alphabet.markedWord(lead, TRANSPOSED)].flatMap(rotationsOf).sort();
  const turned = like.find((word) => alphabet.shape(word)[0].isOne) ?? at(like, 0);
  const [size] = alphabet.shape(turned);
  const rest = term(turned, coefficient);
  if (size.isOne) return add(ONE, algebra.trace(rest, size));
  return variableFor(algebra, sumOf([term(""), rest]), size);
}

function variableFor(algebra: Algebra, of: Polynomial, size: Size): Expr {
  const key = (marks: number) =>
    at(
      [0, TRANSPOSED].map((k) => `det ${keyOf(algebra.alphabet.marked(of, marks | k))}`).sort(),
      0,
    );
  return algebra.quantity(key(0), key(CONJUGATED), { kind: "det", of, size });
}
