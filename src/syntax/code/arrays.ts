// Arrays in code. Where a call sums over one, each array is a sequence, and whatever is done to it
// is done to a member. Otherwise they are vectors and matrices, on which `*` is no product of matrices.
import { Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { entriesOf } from "./array-library.ts";
import { arithmetic, named, type Term, term } from "./terms.ts";
import type { Context } from "./values.ts";

/** 0 for a number, 1 for a vector and 2 for a matrix. */
type RankOf = (name: string) => number;

const REDUCES = /^(?:total|product|length)$/;
const OF_ALGEBRA = /^(?:matmul|norm|transpose|inverse|trace|det|outer|identity|list)$/;
const CONSTANT = /^(?:c|k|eps|epsilon|mu|sigma|alpha|beta|gamma|lam|lambda|lr|tau|scale|shift)$/;

const partsOf = (whole: Term): Term[] => [whole, ...whole.args.flatMap(partsOf)];
const isCapital = (name: string) => /^[A-Z]/.test(name);

export const reduces = (whole: Term) => partsOf(whole).some(({ op }) => REDUCES.test(op));
export const hasAlgebra = (whole: Term) => partsOf(whole).some(({ op }) => OF_ALGEBRA.test(op));

function rebuilt(whole: Term, change: (part: Term) => Term): Term {
  if (whole.args.length === 0) return whole;
  return term(whole.op, whole.meaning, whole.args.map(change), whole.type);
}

/** Those that no reduction inside it takes. */
function looseNames({ op, text, args }: Term): string[] {
  return op === "name" ? [text] : REDUCES.test(op) ? [] : [...new Set(args.flatMap(looseNames))];
}

function withDotsAsSums(whole: Term): Term {
  const own = rebuilt(whole, withDotsAsSums);
  if (!OF_ALGEBRA.test(own.op)) return own;
  if (!/matmul|norm/.test(own.op) || looseNames(own).some(isCapital))
    throw new Unsupported("a sum over an array is read only where no matrix is multiplied");
  const [a, b = a] = own.args as [Term, Term?];
  const dot = entriesOf(a).joined("+", () => arithmetic("*", a, b));
  return own.op === "norm" ? term("sqrt", "sqrt(#0)", [dot]) : dot;
}

/** A name that is reduced alone is an array. One that stands outside every reduction is a number. */
function sequencesIn(
  terms: readonly Term[],
  words: string,
  { choices, declared }: Context,
): Set<string> {
  const reduced = terms
    .flatMap(partsOf)
    .flatMap(({ op, args }) => (REDUCES.test(op) ? [looseNames(at(args, 0))] : []));
  const outside = [...declared, ...terms.flatMap(looseNames)];
  const arrays = new Set(reduced.filter(({ length }) => length === 1).flat());
  const isFixed = (name: string) => CONSTANT.test(name) && !words.includes(`${name}_`);
  const open = reduced.flat().filter((name) => !arrays.has(name) && !isFixed(name));
  for (const name of new Set(open)) {
    const isArray = !outside.includes(name);
    if (isArray && !choices.choose(name, ["an array", "a number"], "rarity")) arrays.add(name);
  }

  // Arrays are known to be of one length only if they meet.
  let apart = reduced.map((names) => names.filter((name) => arrays.has(name)));
  const met = new Set(apart[0]);
  while (apart.length > 0) {
    const [meeting, rest] = partition(apart, (names) => names.some((name) => met.has(name)));
    if (meeting.length === 0 || [...met].some((name) => name.includes("[")))
      throw new Unsupported("write these sums with an index, to say what each runs over");
    for (const name of meeting.flat()) met.add(name);
    apart = rest;
  }
  return arrays;
}

/** `words` is the whole text of the call. */
export function asSequences(given: readonly Term[], words: string, context: Context) {
  const terms = given.map(withDotsAsSums);
  const arrays = sequencesIn(terms, words, context);
  const whole = context.declared.find((name) => arrays.has(name));
  if (whole)
    throw new Unsupported(`${whole} is an array: write it out in the code, or name one entry`);
  const counts = [...words.matchAll(/(?:\/[\s(]*(?:2\s*\*\s*)?|\}\^\{?)([nNm])\b/g)];
  const length = counts.map(([, name]) => `${name}`).find((name) => !arrays.has(name)) ?? "n";
  const used = terms.flatMap(partsOf).flatMap(({ op, text }) => (op === "name" ? text : []));
  const indices = [..."ijklpq"].filter((index) => !used.includes(index));

  const indexed = (part: Term, depth: number): Term => {
    const [index, next] = indices.slice(depth);
    if (!next || arrays.has(length)) throw new Unsupported("write these sums with an index");
    if (part.op === "name" && arrays.has(part.text))
      return named(`${part.text}[${index}]`, "float");
    if (part.op === "length") return named(length, "int");
    if (!REDUCES.test(part.op)) return rebuilt(part, (arg) => indexed(arg, depth));
    const meaning = `${part.op === "total" ? "sum" : "product"}(#0, ${next}, 1, ${length})`;
    return term("series", meaning, [indexed(at(part.args, 0), depth + 1)]);
  };
  return { terms: terms.map((each) => indexed(each, 0)), arrays };
}

function rankOf({ op, text, args }: Term, ofName: RankOf): number {
  if (op === "name") return ofName(text);
  if (/^(?:norm|trace|det)$/.test(op)) return 0;
  if (/^(?:identity|outer|inverse)$/.test(op)) return 2;
  const ranks = args.map((arg) => rankOf(arg, ofName));
  if (op === "list") return 1 + Math.max(0, ...ranks);
  return op === "matmul" ? Math.max(0, at(ranks, 0) + at(ranks, 1) - 2) : Math.max(0, ...ranks);
}

/** With `*` entry by entry between what the call plainly uses as arrays. */
export function asMatrices(terms: readonly Term[]): Term[] {
  const operands = terms
    .flatMap(partsOf)
    .flatMap(({ op, args }) =>
      OF_ALGEBRA.test(op) && op !== "list" ? args.map(({ text }) => text) : [],
    );
  const ofName: RankOf = (name) => (operands.includes(name) ? 1 + Number(isCapital(name)) : 0);
  const entrywise = (whole: Term): Term => {
    const own = rebuilt(whole, entrywise);
    const [a, b] = own.op === "*" ? own.args.map((arg) => rankOf(arg, ofName)) : [];
    return a && a === b ? term("hadamard", "hadamard(#0, #1)", own.args) : own;
  };
  return terms.map(entrywise);
}

/** Refuses what code does entry by entry, and mathematics would take for an operation on the whole. */
export function requireLinear(whole: Term, kinds: Readonly<Record<string, string>>): void {
  const ofName: RankOf = (name) =>
    /matrix|operator/.test(`${kinds[name]}`) ? 2 : Number(/vector/.test(`${kinds[name]}`));
  if (!Object.keys(kinds).some(ofName) && !hasAlgebra(whole)) return;
  for (const { op, args, text } of partsOf(whole)) {
    const [a = 0, b = 0, ...rest] = args.map((arg) => rankOf(arg, ofName));
    const isLinear =
      (OF_ALGEBRA.test(op) && (op !== "matmul" || a * b > 0)) ||
      /^(?:neg|compare|hadamard)$/.test(op) ||
      (/^[-+]$/.test(op) && a === b) ||
      (op === "*" && a * b === 0) ||
      (op === "/" && b === 0);
    if (!isLinear && (op === "matmul" || [a, b, ...rest].some(Boolean)))
      throw new Unsupported(
        `in code, ${text.slice(0, 60)} works entry by entry; write it for one entry, or with @`,
      );
  }
}
