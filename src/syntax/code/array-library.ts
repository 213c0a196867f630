// The functions of whole arrays. What their names stand for is settled later, in arrays.ts.
import { arithmetic, asNumber, integer, type Term, term } from "./terms.ts";

/** An array as a reduction sees it. */
interface Entries {
  joined(op: "+" | "*", each: (entry: Term) => Term): Term;
  readonly count: Term;
}

export function joined(op: "+" | "*", terms: readonly Term[]): Term {
  if (terms.length === 0) return integer(op === "+" ? 0n : 1n);
  return terms.reduce((a, b) => arithmetic(op, a, b));
}

export function entriesOf(array: Term): Entries {
  if (array.op === "list" && array.args.every(({ op }) => op !== "list")) {
    const count = integer(BigInt(array.args.length));
    return { joined: (op, each) => joined(op, array.args.map(each)), count };
  }
  return {
    joined: (op, each) => term(op === "+" ? "total" : "product", "#0", [each(asNumber(array))]),
    count: term("length", "#0", [array], "int"),
  };
}

const applied = (name: string, x: Term) => term(name, `${name}(#0)`, [x]);
const squared = (x: Term) => arithmetic("**", x, integer(2n));
const sum = (of: Entries) => of.joined("+", (x) => x);
const mean = (of: Entries) => arithmetic("/", sum(of), of.count);
const partition = (of: Entries) => of.joined("+", (x) => applied("exp", x));

function variance(of: Entries, lost: () => Term): Term {
  const less = lost();
  const squares = of.joined("+", (x) => squared(arithmetic("-", x, mean(of))));
  return arithmetic("/", squares, less.value?.isZero ? of.count : arithmetic("-", of.count, less));
}

/** `lost` gives the degrees of freedom that a variance leaves out. */
export const REDUCTIONS = new Map<string, (of: Entries, lost: () => Term) => Term>([
  ["sum", sum],
  ["fsum", sum],
  ["prod", (of) => of.joined("*", (x) => x)],
  ["len", (of) => of.count],
  ["mean", mean],
  ["average", mean],
  ["var", variance],
  ["std", (of, lost) => applied("sqrt", variance(of, lost))],
  ["logsumexp", (of) => applied("ln", partition(of))],
]);

export const listOf = (items: readonly Term[]): Term =>
  term("list", `[${items.map((_, k) => `#${k}`).join(", ")}]`, items);

export const matmul = (a: Term, b: Term): Term => term("matmul", "#0 @ #1", [a, b]);

const OF_ONE = new Map<string, (x: Term) => Term>([
  ...Object.entries({
    ...{ t: "transpose", transpose: "transpose", inv: "inverse", inverse: "inverse" },
    ...{ trace: "trace", det: "det", norm: "norm" },
  }).map(([name, meaning]) => [name, (x: Term) => applied(meaning, x)] as const),
  ["eye", () => term("identity", "I", [])],
  ["softmax", (x) => arithmetic("/", applied("exp", x), partition(entriesOf(x)))],
  ["log_softmax", (x) => arithmetic("-", x, applied("ln", partition(entriesOf(x))))],
]);

const OF_TWO = new Map<string, (a: Term, b: Term) => Term>([
  ...["dot", "matmul", "mm", "mv"].map((name) => [name, matmul] as const),
  ["outer", (a, b) => term("outer", "outer(#0, #1)", [a, b])],
  ["solve", (a, b) => matmul(applied("inverse", a), b)],
]);

export function isOfArrays(name: string): boolean {
  return OF_ONE.has(name) || OF_TWO.has(name) || REDUCTIONS.has(name);
}

export function ofArrays(name: string, [a, b, extra]: readonly Term[]): Term | undefined {
  if (!a || extra) return undefined;
  return b ? OF_TWO.get(name)?.(a, b) : OF_ONE.get(name)?.(a);
}
