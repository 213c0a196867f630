// The functions of whole arrays. What their names stand for is settled later, in arrays.ts.
import { at } from "../../base/lists.ts";
import { arithmetic, asNumber, Foreign, integer, type Term, term } from "./terms.ts";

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

/** An array of one dimension is its own transpose. */
export const transposed = (x: Term): Term =>
  x.op === "list" && x.args.every(({ op }) => op !== "list") ? x : applied("transpose", x);

const OF_ONE = new Map<string, (x: Term) => Term>([
  ...Object.entries({
    ...{ inv: "inverse", inverse: "inverse" },
    ...{ trace: "trace", det: "det", norm: "norm" },
  }).map(([name, meaning]) => [name, (x: Term) => applied(meaning, x)] as const),
  ["t", transposed],
  ["transpose", transposed],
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

/** The columns of a matrix that is written out, or its rows. */
export function linesOf({ op, args: rows }: Term, axis: string): readonly Term[] | undefined {
  const isRow = (row: Term) => row.op === "list" && row.args.length === rows[0]?.args.length;
  if (
    op !== "list" ||
    !rows.every(isRow) ||
    rows.some((row) => row.args.some((one) => one.op === "list"))
  )
    return undefined;
  if (axis === "0") return rows[0]?.args.map((_, k) => listOf(rows.map((row) => at(row.args, k))));
  return /^-?1$/.test(axis) ? rows : undefined;
}

/** Each operand leads from one index to the next, so following them gives a product or its trace. */
export function einsum(written: string, operands: readonly Term[]): Term {
  const unread = new Foreign(
    "einsum is read where it is a product of matrices and vectors, or its trace",
  );
  const [, inputs = "", output = ""] =
    /^((?:[a-z]{1,2},?)+)->([a-z]{0,2})$/.exec(written.replace(/ /g, "")) ?? [];
  const open = inputs.split(",").map((indices, k) => ({ indices, value: operands[k] as Term }));
  const isOfRank = ({ indices, value }: (typeof open)[number]) =>
    value.op === "name" && /^[A-Z]/.test(value.text) === (indices.length === 2);
  const isPaired = [...inputs.replaceAll(",", "")].every(
    (index) => (inputs + output).split(index).length === 3,
  );
  if (open.length !== operands.length || !isPaired || !open.every(isOfRank)) throw unread;
  if (inputs === [...output].join()) return ofArrays("outer", operands) ?? at(operands, 0);

  const start = open.find(({ indices }) => indices.length === 1);
  let index = output[0] ?? start?.indices ?? inputs.charAt(0);
  const factors =
    start && !output ? open.splice(open.indexOf(start), 1).map(({ value }) => value) : [];
  while (open.length > 0) {
    const next = open.find(({ indices }) => index && indices.includes(index));
    if (!next) throw unread;
    open.splice(open.indexOf(next), 1);
    factors.push(next.indices.startsWith(index) ? next.value : applied("transpose", next.value));
    index = next.indices.replace(index, "");
  }
  const product = factors.reduceRight((right, left) => matmul(left, right));
  return output || start ? product : applied("trace", product);
}
