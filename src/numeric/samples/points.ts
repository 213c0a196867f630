// Points at which to look for a difference, simplest first, so that a person can check the witness.

import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported, withinLimits } from "../../base/errors.ts";
import { at, range, unique } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { add, mul, scale } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { Rational } from "../../expr/rational.ts";
import {
  type Bindings,
  collect,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, I, num, PI } from "../../expr/tree.ts";
import type { Values } from "../../kernel/index.ts";
import { decideConstant, enclose, NO_VARIABLES } from "../../kernel/index.ts";
import { breakpointsOf } from "./breakpoints.ts";

export interface Space {
  readonly names: readonly string[];
  readonly variables: Values;
  /** Every point satisfies these. */
  readonly given: readonly Expr[];
}

const integers = (...values: number[]): Expr[] => values.map((value) => num(value));
const fractions = (...pairs: [number, number][]): Expr[] =>
  pairs.map(([above, below]) => num(above, below));
const bothSigns = (values: readonly Expr[]): Expr[] =>
  values.flatMap((value) => [value, scale(-1, value)]);

const SIMPLE = [...integers(1, 2, -1, 0, 3, -2), ...fractions([1, 2], [-1, 2])];
const GENERIC = fractions(
  [3, 7],
  [23, 11],
  [-5, 13],
  [-46, 17],
  [23, 19],
  [168, 23],
  [-41, 29],
  [3, 31],
  [-305, 37],
  [161, 41],
);
const SPECIAL = [
  ...bothSigns(integers(4, 5, 6, 7, 8, 9, 10, 11, 12, 30, 41)),
  ...bothSigns(fractions([3, 2], [1, 3], [1, 4], [5, 2], [3, 4], [1, 10])),
  ...bothSigns(fractions([1, 1], [1, 2], [1, 4], [3, 2], [2, 1]).map((turns) => mul(turns, PI))),
];
const EXTREME = bothSigns(
  [2, 3, 6, 12, 40, -3, -6, -12, -40].map((power) => num(Rational.of(10).pow(power))),
);
const COMPLEX = [
  [0, 1],
  [1, 1],
  [0, -1],
  [-1, 1],
  [-1, -2],
  [0, 4],
  [2, -7],
  [-9, 10],
  [0, -100],
].map(([re = 0, im = 0]) => add(num(re), scale(im, I)));

const RANDOM_POINTS = 60;
const SMALLEST_SCALE_BITS = 32;
const LARGEST_SCALE_BITS = 4000;

/** A few small points. */
export function* simplePoints(space: Space): Generator<Bindings> {
  const values =
    space.variables === "complex" ? [...SIMPLE.slice(0, 3), ...COMPLEX.slice(0, 3)] : SIMPLE;
  const shifts = space.names.length > 1 ? [1, 0] : [0];
  for (const shift of shifts) yield* cycle(space, values, shift);
}

/** Points that are special in no way. */
export function genericPoints(space: Space): Generator<Bindings> {
  return cycle(space, GENERIC, 1);
}

/** Points of all sizes, at and beside every breakpoint that the guards have. */
export function* searchingPoints(space: Space, guards: readonly Expr[]): Generator<Bindings> {
  const complex = space.variables === "complex" ? COMPLEX : [];
  yield* walk(
    space,
    guards,
    [[...SIMPLE, ...complex], GENERIC, SPECIAL, [...EXTREME, ...scalesOf(guards)]],
    ({ between, at }) => [...between, ...at, ...at.flatMap(nearestIntegers)],
  );
}

/** A point that is special in no way, in every gap between breakpoints. */
export function* interiorPoints(space: Space, guards: readonly Expr[]): Generator<Bindings> {
  const wholes = space.given.some(({ kind }) => kind === "member")
    ? [integers(2, 3, 5, -2, -3)]
    : [];
  for (const point of walk(space, guards, [GENERIC, ...wholes], ({ inside }) => inside)) {
    const coincide = unique(point.values()).length < point.size;
    if (!coincide) yield point;
  }
}

/** Sizes that outweigh each very large or very small constant: arcsin(sin(x/10^50)) turns only there. */
function scalesOf(guards: readonly Expr[]): Expr[] {
  const sizes = guards
    .flatMap((guard) => collect(guard, isConstant))
    .map((constant) => enclose(constant, NO_VARIABLES, 64).ball)
    .flatMap((ball) => (ball.isFinite && !ball.hasZero ? Math.abs(ball.top) : []))
    .filter((bits) => bits > SMALLEST_SCALE_BITS && bits < LARGEST_SCALE_BITS);
  const powers = [...new Set(sizes)].flatMap((bits) => [bits + 4, -bits - 4]);
  return bothSigns(powers.map((power) => num(Rational.of(2).pow(power))));
}

function nearestIntegers(point: Expr): Expr[] {
  return point.kind === "number" ? [num(point.value.floor()), num(point.value.ceil())] : [];
}

function* cycle(space: Space, values: readonly Expr[], shift: number): Generator<Bindings> {
  for (const start of range(space.names.length > 0 ? values.length : 1)) {
    const point = new Map(
      space.names.map((name, k) => [name, at(values, (start + shift * k) % values.length)]),
    );
    if (admits(space, point)) yield point;
  }
}

type Pick = (breakpoints: ReturnType<typeof breakpointsOf>) => readonly Expr[];

/** Fixes the variables one by one, so that the last can be put on the breakpoints that the others leave. */
function* walk(
  space: Space,
  guards: readonly Expr[],
  pools: readonly (readonly Expr[])[],
  pick: Pick,
) {
  const { names } = space;
  const choicesFor = (name: string, fixed: Bindings): readonly Expr[] => {
    const own = guards.filter((guard) =>
      freeVariables(guard).every((other) => other === name || fixed.has(other)),
    );
    return pick(
      breakpointsOf(
        own.flatMap((guard) => withinLimits(() => substitute(guard, fixed)) ?? []),
        name,
      ),
    );
  };
  const extend = function* (fixed: Bindings, name: string, values: readonly Expr[]) {
    for (const value of unique(values)) {
      const point = new Map(fixed).set(name, value);
      if (admits(space, point)) yield point;
    }
  };
  if (names.length === 1) {
    yield* extend(new Map(), at(names, 0), [
      ...choicesFor(at(names, 0), new Map()),
      ...pools.flat(),
    ]);
    return;
  }

  const random = seededRandom(1);
  const shuffled = <T>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ item, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);

  for (const round of range(names.length > 0 ? RANDOM_POINTS : 0)) {
    const [last, ...earlier] = shuffled(names) as [string, ...string[]];
    const pool = pools.slice(0, 1 + Math.floor((round * pools.length) / RANDOM_POINTS)).flat();
    let fixed: Bindings | undefined = new Map();
    for (const name of earlier) {
      const values: Expr[] = fixed ? shuffled([...pool, ...choicesFor(name, fixed)]) : [];
      fixed = (fixed && extend(fixed, name, values).next().value) || undefined;
    }
    if (fixed)
      yield* extend(fixed, last, [
        at(shuffled(pool), 0),
        ...shuffled(choicesFor(last, fixed)).slice(0, 6),
      ]);
  }
}

/** Whether a point certainly satisfies each premise for which it has all the values. */
function admits({ given, variables }: Space, point: Bindings): boolean {
  checkDeadline();
  return given.every(
    (statement) =>
      !freeVariables(statement).every((name) => point.has(name)) ||
      ifSupported(() => decideConstant(replaceVariables(statement, point), variables)),
  );
}
