// The search for an instance, from the smallest models and the shortest lists upwards.

import { ifSupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { mul } from "../../expr/arithmetic.ts";
import { same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { collect, dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode, sym, tupleNode } from "../../expr/tree.ts";
import {
  isIndexed,
  isRandom,
  isRandomVariable,
  isUnknownCall,
  ordersOf,
} from "../../expr/unknowns.ts";
import { admitted } from "../../proposers/numbers.ts";
import { apart, asDemand, atOnePoint } from "./demands.ts";
import { isUnknown, unknownsIn } from "./laws.ts";
import type { Shape } from "./models.ts";
import type { Premises } from "./premises.ts";
import { isEndless, isRanged, lengthOf, liesIn, over, type Ranged, rangeOf } from "./ranges.ts";
import type { Work } from "./scope.ts";
import { outermost } from "./scope.ts";
import { type Instance, Trial } from "./trial.ts";
import { nameOf } from "./written.ts";

/** One in which all the claims hold, and the trees have values. All are written out. */
export function instanceOf(
  claims: readonly Expr[],
  trees: readonly Expr[],
  { scope, demands }: Premises,
): Instance | undefined {
  const { work } = scope;
  const all = [
    ...demands,
    ...[...claims, ...work.conventions, ...work.needs, ...customary(trees), ...averages(trees)]
      .flatMap(conjunctsOf)
      .map(asDemand),
  ].map(apart);
  const whole = [...trees, ...all.map(({ statement }) => statement)];
  if (hasTwoMeanings(whole, work) || (work.independent.length > 0 && trees.some(isRandom)))
    return undefined;

  // Outside every mean, a name such as `y_hat` may be meant as a number.
  const isLoose = (atom: Expr): boolean => isRandomVariable(atom) && !/^[A-Z]/.test(atom.head.name);
  if (trees.flatMap(outermost).some(isLoose)) return undefined;

  const fixed = all
    .filter(({ variables }) => variables.length === 0)
    .map(({ statement }) => statement);
  const names = indicesIn([...trees, ...fixed]).concat(
    indicesIn(whole).filter((name) => !sym(name).role),
  );
  const points = admitted(
    [...new Set(names)],
    fixed.filter((one) => !hasObjects(one)),
  );
  const local = atOnePoint(trees, all);
  const independent = work.independent.flat().map(nameOf);
  const isDefined = (name: string): boolean =>
    work.definitions.some(({ statement }) => nameOf(at(statement.args, 0)) === name);
  if (independent.some(isDefined)) return undefined;
  const shapes = shapesFor(whole, independent);
  const random = seededRandom(1);
  const rounds = upTo(Math.max(points.length, shapes.length) + points.length - 1);
  for (const round of rounds) {
    for (const [k, shape] of shapes.entries()) {
      const point = points[round - k] ?? (k === round ? points.at(-1) : undefined);
      const found =
        point && ifSupported(() => new Trial(shape, point, trees, all, scope).search(random));
      if (found) return found;
    }
  }
  const shape = { ...at(shapes, 0), degree: undefined };
  return (
    local && ifSupported(() => new Trial(shape, new Map(), trees, local, scope).search(random))
  );
}

/** A defined name that is still there, or a member `x_1` written as a name of its own. */
function hasTwoMeanings(trees: readonly Expr[], { definitions }: Work): boolean {
  const unknowns = unknownsIn(...trees).map(nameOf);
  return (
    definitions.some(
      ({ statement }) =>
        isUnknown(at(statement.args, 0)) && unknowns.includes(nameOf(at(statement.args, 0))),
    ) ||
    freeVariables(...trees).some((name) =>
      unknowns.some((stem) => name.startsWith(`${stem}_`) && /_\d+$/.test(name)),
    )
  );
}

/** In `x_i / sum(x_j)` and in a delta, a free index is one of those that the sum runs over. */
function customary(trees: readonly Expr[]): Expr[] {
  const parts = trees.flatMap((tree) => collect(tree, ({ kind }) => kind === "application"));
  const sums = trees
    .flatMap((tree) => collect(tree, isRanged))
    .filter(({ name }) => name !== "integral");
  const free = freeVariables(...trees);
  const ends = freeVariables(...sums.flatMap(({ args }) => args.slice(1)));
  const isFree = (index: Expr): boolean =>
    freeVariables(index).every((name) => free.includes(name));
  return sums
    .filter(({ args }) => args.slice(1).every(isFree))
    .flatMap((sum) =>
      collect(sum.args[0], (part) => isIndexed(part) || isOperation(part, "delta")).flatMap(
        (inner) => {
          const place = inner.args.findIndex((index) => same(index, sym(sum.variable)));
          if (place < 0) return [];
          const indices = isIndexed(inner)
            ? parts
                .filter((part) => isIndexed(part) && part.head.name === inner.head.name)
                .flatMap(({ args }) => args[place] ?? [])
                .filter(({ kind }) => kind === "symbol")
            : [at(inner.args, 1 - place)];
          const isLoose = (index: Expr): boolean =>
            isFree(index) && ![sum.variable, ...ends].some((name) => dependsOn(index, name));
          return indices.filter(isLoose).map((index) => liesIn(rangeOf(sum), index));
        },
      ),
    );
}

/** A bar over a sequence's name is only a name, but no instance may go against its usual meaning. */
function averages(trees: readonly Expr[]): Expr[] {
  const free = freeVariables(...trees);
  const sums = trees
    .flatMap((tree) => collect(tree, isRanged))
    .filter(({ name }) => name === "sum");
  return free
    .filter((name) => name.endsWith("_bar"))
    .flatMap((name) => {
      const memberIn = (sum: Ranged) =>
        unknownsIn(sum).find(
          (part) =>
            `${part.head.name}_bar` === name &&
            same(tupleNode(part.args), tupleNode([sym(sum.variable)])),
        );
      const sum = sums.find((one) => memberIn(one) && !isEndless(rangeOf(one)));
      const member = sum && memberIn(sum);
      return member
        ? relationNode(mul(sym(name), lengthOf(rangeOf(sum))), "=", over(rangeOf(sum), member))
        : [];
    });
}

/** The names that must be whole before a tree can be written out. */
function indicesIn(trees: readonly Expr[]): string[] {
  const free = freeVariables(...trees);
  const indices = trees
    .flatMap((tree) => collect(tree, ({ args }) => args.length > 0))
    .flatMap((part) => {
      if (isRanged(part)) return part.name === "integral" ? [] : part.args.slice(1);
      return isOperation(part, "delta") || (isUnknown(part) && !isUnknownCall(part))
        ? part.args
        : [];
    });
  return freeVariables(...indices).filter((name) => free.includes(name) && !sym(name).role);
}

function shapesFor(trees: readonly Expr[], independent: readonly string[]): Shape[] {
  const endless = trees
    .flatMap((tree) => collect(tree, isRanged))
    .filter((node) => isEndless(rangeOf(node)) && hasObjects(node));
  const decays = endless.some(({ name }) => name === "integral");
  const support = endless.some(({ name }) => name === "sum") ? 3 : undefined;
  const unknowns = unknownsIn(...trees);
  const order = Math.max(0, ...unknowns.map((call) => ordersOf(call).reduce((a, b) => a + b)));
  const count = unknowns.some((one) => isUnknownCall(one) || isRandom(one)) ? 3 : 1;
  return upTo(count).map((k) => ({
    degree: Math.max(order, 1) + k,
    outcomes: 2 + k,
    decays,
    support,
    independent,
  }));
}
