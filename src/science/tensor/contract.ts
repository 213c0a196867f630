// Contraction of given tensors by an index string such as ij,jk->ik.

import { InputError } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { same } from "../../expr/inspect.ts";
import { type Bindings, replaceVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { isFormallyZero } from "../../kernel/index.ts";
import { type Contraction, contract } from "../../procedures/curvature/index.ts";
import { readEntry } from "../../procedures/matrices/index.ts";
import { type Check, check } from "../report.ts";
import type { Parse } from "./metric.ts";

type Nested<T> = T | readonly Nested<T>[];

const MOST_ENTRIES = 100_000;
const HIGHEST_RANK = 12;

function flattened(tensor: unknown, name: string, depth = 0): { shape: number[]; texts: string[] } {
  if (typeof tensor === "string" || typeof tensor === "number")
    return { shape: [], texts: [String(tensor)] };
  if (!Array.isArray(tensor) || tensor.length === 0 || depth >= HIGHEST_RANK) {
    throw new InputError(
      `${name} must be lists, at most ${HIGHEST_RANK} deep and none empty, of numbers or expressions`,
    );
  }
  const parts = tensor.map((part) => flattened(part, name, depth + 1));
  const { shape } = at(parts, 0);
  if (parts.some((part) => String(part.shape) !== String(shape)))
    throw new InputError(`${name} is ragged`);
  return { shape: [parts.length, ...shape], texts: parts.flatMap(({ texts }) => texts) };
}

export function nested<T>(entries: readonly T[], [size, ...inner]: readonly number[]): Nested<T> {
  if (size === undefined) return at(entries, 0);
  const length = entries.length / size;
  return range(size).map((k) => nested(entries.slice(k * length, (k + 1) * length), inner));
}

/** Without an arrow, the letters that come once are kept, in alphabetical order. */
function readIndices(indices: string, shapes: readonly (readonly number[])[]) {
  const text = indices.replace(/\s/g, "").replace("→", "->");
  if (!/^[\p{L},]*(?:->\p{L}*)?$/u.test(text))
    throw new InputError("indices takes a letter for each index, as in ij,jk->ik");
  const [left = "", right] = text.split("->");
  const groups = left.split(",").map((group) => [...group]);
  if (groups.length !== shapes.length)
    throw new InputError(
      `indices names ${groups.length} tensors, but tensors has ${shapes.length}`,
    );

  const sizes = new Map<string, number>();
  for (const [k, letters] of groups.entries()) {
    const shape = at(shapes, k);
    if (letters.length !== shape.length)
      throw new InputError(
        `tensors[${k + 1}] has ${shape.length} indices, but indices gives it ${letters.length}`,
      );
    for (const [axis, letter] of letters.entries()) {
      const size = sizes.get(letter) ?? at(shape, axis);
      if (size !== shape[axis])
        throw new InputError(
          `the index ${letter} runs to ${size} in one place and to ${shape[axis]} in another`,
        );
      sizes.set(letter, size);
    }
  }

  const all = groups.flat();
  const output =
    right === undefined
      ? all.filter((letter) => all.indexOf(letter) === all.lastIndexOf(letter)).sort()
      : [...right];
  const stray = output.find((letter, k) => !sizes.has(letter) || output.indexOf(letter) !== k);
  if (stray)
    throw new InputError(`the index ${stray} must come before the arrow, and only once after it`);
  return { groups, sizes, output };
}

/** The same sum with the tensors in the opposite order, which has other partial sums. */
export function checkContraction(contraction: Contraction, entries: readonly Expr[]): Check {
  const again = contract({ ...contraction, operands: contraction.operands.toReversed() });
  const agrees = again.claim.entries.every(
    (entry, k) => same(entry, at(entries, k)) || isFormallyZero(sub(entry, at(entries, k))),
  );
  return check("order", agrees, "summing with the tensors in the opposite order gives the same");
}

export async function readContraction(
  indices: string,
  tensors: readonly unknown[],
  values: Bindings,
  parse: Parse,
) {
  const flat = tensors.map((tensor, k) => flattened(tensor, `tensors[${k + 1}]`));
  const { groups, sizes, output } = readIndices(
    indices,
    flat.map(({ shape }) => shape),
  );
  const shape = output.map((letter) => sizes.get(letter) as number);
  if (shape.reduce((all, size) => all * size, 1) > MOST_ENTRIES)
    throw new InputError(`the result would have more than ${MOST_ENTRIES} entries`);

  const parsed = await parse(flat.flatMap(({ texts }) => texts));
  let next = 0;
  const given = flat.map(({ texts }) => texts.map(() => at(parsed, next++)));
  const operands = given.map((trees, k) => ({
    letters: at(groups, k),
    entries: trees.map((tree) => readEntry(`tensors[${k + 1}]`, replaceVariables(tree, values))),
  }));

  const written = parsed.map((tree) => replaceVariables(tree, values));
  const understood = given.map((trees, k) => nested(trees, at(flat, k).shape));
  return { operands, sizes, output, shape, written, understood };
}
