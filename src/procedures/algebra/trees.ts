// From polynomials in letters back to trees.
import { Unsupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { neg } from "../../expr/arithmetic.ts";
import { hasMinusSign, isOne } from "../../expr/inspect.ts";
import {
  adjoint,
  det,
  hadamard,
  IDENTITY,
  inverse,
  kron,
  plus,
  power,
  times,
  trace,
  transpose,
} from "../../expr/matrices.ts";
import { freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { E, type Expr, MINUS_ONE, num } from "../../expr/tree.ts";
import type { Algebra } from "./algebra.ts";
import { CONJUGATED, marksOf, TRANSPOSED } from "./alphabet.ts";
import { type Polynomial, rotationsOf, term } from "./words.ts";

/** A tree for a number, in which each variable is again what it stands for. */
export function numberTree(algebra: Algebra, number: Expr): Expr {
  const { alphabet, quantities } = algebra;
  const trees = freeVariables(number).flatMap((name): [string, Expr][] => {
    const quantity = quantities.get(name);
    if (!quantity) return [];
    if (quantity.kind === "det") return [[name, det(treeOf(algebra, quantity.of))]];
    if (quantity.kind !== "trace")
      throw new Unsupported(
        `the answer needs ${quantity.kind === "size" ? "the size of a matrix" : "the parts of a complex number"}`,
      );
    const inner = rotationsOf(quantity.word).find((word) => alphabet.shape(word)[0].isOne);
    const product = treeOf(algebra, term(inner ?? quantity.word));
    return [[name, inner ? product : trace(product)]];
  });
  return replaceVariables(number, new Map(trees));
}

export function treeOf(algebra: Algebra, polynomial: Polynomial): Expr {
  const terms = [...polynomial].map(([word, coefficient]) => {
    const factors = (word.match(/(.)\1*/g) ?? []).map((run) => {
      const letter = letterTree(algebra, run.charAt(0));
      return run.length > 1 ? power(letter, num(run.length)) : letter;
    });
    const isNegative = hasMinusSign(coefficient);
    const size = isNegative ? neg(coefficient) : coefficient;
    const numbers = [
      ...(isNegative ? [MINUS_ONE] : []),
      ...(isOne(size) ? [] : [numberTree(algebra, size)]),
    ];
    const lead = coefficient.kind === "number" && !isOne(size) ? [coefficient] : numbers;
    return { isNegative, tree: times([...lead, ...(word ? factors : [IDENTITY])]) };
  });
  const ordered = terms.toSorted((a, b) => Number(a.isNegative) - Number(b.isNegative));
  const trees = (terms[0]?.isNegative ? ordered : terms).map(({ tree }) => tree);
  return trees.length === 1 ? at(trees, 0) : plus(trees);
}

function letterTree(algebra: Algebra, character: string): Expr {
  const marks = marksOf(character);
  if (marks) {
    const plain = letterTree(algebra, algebra.alphabet.markedWord(character, marks));
    if (marks === TRANSPOSED) return transpose(plain);
    return adjoint(marks === CONJUGATED ? transpose(plain) : plain);
  }
  const letter = algebra.alphabet.letter(character);
  switch (letter.kind) {
    case "unknown":
      return letter.tree;
    case "inverse":
      return inverse(treeOf(algebra, letter.of));
    case "exponential":
      return power(E, treeOf(algebra, letter.of));
    case "power":
      return power(treeOf(algebra, letter.of), numberTree(algebra, letter.exponent));
    case "hadamard":
    case "kron":
      return (letter.kind === "kron" ? kron : hadamard)(
        treeOf(algebra, term(at(letter.of, 0))),
        treeOf(algebra, term(at(letter.of, 1))),
      );
    case "change":
      throw new Unsupported("the gradient could not be read off the differential");
  }
}
