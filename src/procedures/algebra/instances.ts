import { checkDeadline } from "../../base/deadline.ts";
import { withinLimits } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { canonical } from "../../expr/canonical.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import { collect, freeVariables, isConstant, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, I, num, ONE, ZERO } from "../../expr/tree.ts";
import { entryOf, gridOf, mapGrid } from "../matrices/index.ts";
import { stillOpen } from "./entries.ts";
import { asTree, type Entries } from "./grids.ts";
import { anyPart, isField, nameOf, unknownsIn } from "./names.ts";
import { definitionIn, nameOfSize, type Problem, treesOf } from "./problem.ts";
import type { Size } from "./sizes.ts";
import { AXES, countOf, Writer } from "./written.ts";

type Values = ReadonlyMap<string, Entries>;
type Chosen = ReadonlyMap<Size, number>;

/** A problem with values for its names. Those of the numbers are already in its trees. */
export interface Instance extends Problem {
  readonly values: Values;
}

const numbers = (...values: number[]): Expr[] => values.map((value) => num(value));
const PALETTES = [
  numbers(0, 0, 1),
  numbers(0, 1, 1, 2),
  numbers(0, 0, 1, -1),
  numbers(1, 2, 3, -1, 0),
];
const SCALARS = [numbers(2, 3, 1), numbers(2, 1, -1, -2, 0, 3)];
const MOST_REDRAWS = 25;
const MOST_SHRINKINGS = 60;

/** Every size alike. Some false identities hold for all 2×2 matrices. */
export function squareSizes({ sizes }: Problem, counts: readonly number[]): Chosen[] {
  const all = counts.map((count) => new Map(sizes.open.map((size) => [size, count])));
  return sizes.open.length > 0 ? all : all.slice(0, 1);
}

export function unequalSizes({ sizes: { open } }: Problem): Chosen[] {
  const choices = (odd: number, rest: number) =>
    open.map((own) => new Map(open.map((size) => [size, size === own ? odd : rest])));
  return open.length > 1 ? [...choices(1, 2), ...choices(2, 1), ...choices(3, 2)] : [];
}

export class InstanceSearch {
  readonly #problem: Problem;
  readonly #random = seededRandom(1);
  /** The vectors and matrices among the names. */
  readonly #arrays: ReadonlyMap<string, Expr>;
  readonly #names: readonly string[];
  readonly #conditions: readonly Expr[];
  /** Numbers that count terms or factors. */
  readonly #counters: readonly string[];

  constructor(problem: Problem) {
    const trees = [...treesOf(problem), ...problem.defined];
    this.#problem = problem;
    this.#conditions = [...problem.assume, ...problem.defined].flatMap(conjunctsOf);
    const counted = (part: Expr) =>
      part.kind === "binder" || isOperation(part, "power") ? part.args.slice(1) : [];
    this.#counters = freeVariables(
      ...trees.flatMap((tree) => collect(tree, () => true)).flatMap(counted),
    );
    const symbols = unknownsIn(trees).filter(({ kind }) => kind === "symbol");
    this.#arrays = new Map(symbols.map((symbol) => [nameOf(symbol), symbol]));
    const varying = varyingIn(trees);
    const definable = this.#conditions.map((condition) => definitionIn(condition)?.[0].name);
    this.#names = freeVariables(...trees)
      .filter((name) => this.#arrays.has(name) || !varying.includes(name))
      .sort((a, b) => Number(definable.includes(a)) - Number(definable.includes(b)));
  }

  /** The first of so many instances of each size at which the test gives something. */
  find<T>(sizes: readonly Chosen[], count: number, test: (instance: Instance) => T | undefined) {
    for (const chosen of sizes) {
      const tried = (values: Values) => withinLimits(() => test(this.#instance(chosen, values)));
      for (const round of range(this.#names.length > 0 ? count : 1)) {
        const values = withinLimits(() => this.#draw(chosen, round));
        const found = values && tried(values);
        if (found) return this.#shrunk(chosen, values, found, tried);
      }
    }
    return undefined;
  }

  #shrunk<T>(chosen: Chosen, first: Values, result: T, tried: (values: Values) => T | undefined) {
    let [values, found, left] = [first, result, MOST_SHRINKINGS];
    for (const [name, grid] of first) {
      const isSymmetric = this.#problem.symmetric.has(name);
      const places = this.#arrays.has(name)
        ? mapGrid(grid, (_, i, j) => [i, j] as const).flat()
        : [];
      for (const [row, column] of places) {
        for (const plainer of [ZERO, ONE]) {
          const before = values.get(name) ?? grid;
          const entry = entryOf(before, row, column);
          if (isZero(entry) || same(entry, plainer) || left-- <= 0) break;
          const isIt = (i: number, j: number) => i === row && j === column;
          const after = mapGrid(before, (own, i, j) =>
            isIt(i, j) || (isSymmetric && isIt(j, i)) ? plainer : own,
          );
          const changed = new Map(values).set(name, after);
          const next = this.#meets(chosen, changed) && tried(changed);
          if (next) [values, found] = [changed, next];
        }
      }
    }
    const shown = [...values].map(([name, grid]) => [name, asTree(grid)] as const);
    return { found, at: new Map(shown.sort(([a], [b]) => (a < b ? -1 : 1))) };
  }

  #instance(chosen: Chosen, values: Values): Instance {
    const put = (tree: Expr) => this.#withNumbers(tree, values);
    const { sides, assume } = this.#problem;
    return { ...this.#problem, chosen, values, sides: sides.map(put), assume: assume.map(put) };
  }

  #withNumbers(tree: Expr, values: Values): Expr {
    const scalars = [...values].filter(([name]) => !this.#arrays.has(name));
    return replaceVariables(tree, new Map(scalars.map(([name, grid]) => [name, asTree(grid)])));
  }

  #isReady(tree: Expr, values: Values): boolean {
    return freeVariables(tree).every((name) => values.has(name) || !this.#names.includes(name));
  }

  /** Whether no condition fails whose names all have values, and one of which is the one given. */
  #meets(chosen: Chosen, values: Values, name?: string): boolean {
    const writer = new Writer({ ...this.#problem, chosen, values });
    return this.#conditions
      .filter((own) => this.#isReady(own, values) && (!name || freeVariables(own).includes(name)))
      .every((own) =>
        withinLimits(() => stillOpen([writer.scalar(this.#withNumbers(own, values))])),
      );
  }

  #draw(chosen: Chosen, round: number): Values | undefined {
    const values = new Map<string, Entries>();
    for (const name of this.#names) {
      const isSettled = range(MOST_REDRAWS).some((redraw) => {
        checkDeadline();
        const defined = redraw === 0 ? this.#defined(name, chosen, values) : undefined;
        values.set(name, defined ?? this.#value(name, chosen, round + redraw));
        return this.#meets(chosen, values, name);
      });
      if (!isSettled) return undefined;
    }
    return values;
  }

  #defined(name: string, chosen: Chosen, values: Values): Entries | undefined {
    for (const [symbol, value] of this.#conditions.map((own) => definitionIn(own) ?? [])) {
      if (symbol?.name !== name || !value || !this.#isReady(value, values)) continue;
      const writer = new Writer({ ...this.#problem, chosen, values });
      const entries = writer.entries(this.#withNumbers(value, values));
      return mapGrid(entries, (entry) => (isConstant(entry) ? canonical(entry) : entry));
    }
    return undefined;
  }

  #value(name: string, chosen: Chosen, round: number): Entries {
    const pick = <T>(items: readonly T[]): T =>
      at(items, Math.floor(this.#random() * items.length));
    const { sizes, symmetric, isComplex, domain } = this.#problem;
    const array = this.#arrays.get(name);
    if (!array) {
      const [count] = chosen.values();
      if (count && name === nameOfSize(this.#problem)) return [[num(count)]];
      if (this.#counters.includes(name)) return [[pick(at(SCALARS, 0))]];
      return [[domain === "complex" && round % 3 === 2 ? I : pick(at(SCALARS, round % 2))]];
    }

    const counts = sizes.of(array).map((size) => countOf(size, { ...this.#problem, chosen }));
    const palette = [
      ...at(PALETTES, round % PALETTES.length),
      ...(isComplex && round % 3 === 2 ? [I, I] : []),
    ];
    const grid = gridOf(at(counts, 0), at(counts, 1), () => pick(palette));
    if (this.#conditions.length === 0 && !symmetric.has(name)) return grid;

    // Assumptions mostly ask for what is symmetric, orthogonal or diagonal.
    const form = pick(["any", "symmetric", "permutation", "diagonal"]);
    const shift = pick(range(grid.length));
    const formed = mapGrid(grid, (entry, i, j) => {
      if (form === "diagonal") return i === j ? entry : ZERO;
      if (form !== "permutation") return entry;
      return (j + shift) % Math.max(...counts) === i ? pick(numbers(1, 1, -1)) : ZERO;
    });
    const isMirrored = symmetric.has(name) || (form === "symmetric" && counts[0] === counts[1]);
    return isMirrored
      ? mapGrid(formed, (entry, i, j) => (i > j ? entryOf(formed, j, i) : entry))
      : formed;
  }
}

/** Numbers that cannot be given values before the derivatives by them are taken. */
function varyingIn(trees: readonly Expr[]): string[] {
  const parts = trees.flatMap((tree) => collect(tree, ({ args }) => args.length > 0));
  const names = parts.flatMap((part) => {
    if (part.kind === "binder") return part.scope === "open" ? [part.variable] : [];
    if (isOperation(part, "gradient")) return freeVariables(at(part.args, 1));
    return part.kind === "application" && !isOperation(part) ? freeVariables(part) : [];
  });
  return anyPart(trees, isField) ? [...names, ...AXES] : names;
}
