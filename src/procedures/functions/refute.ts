// The search for an instance, from the smallest models upwards. An instance counts only once every
// assumption and every condition is seen to hold in it, and both sides have certain values.

import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { seededRandom } from "../../base/random.ts";
import { canonical } from "../../expr/canonical.ts";
import { isZero, same } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import {
  type Bindings,
  collect,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import { isIndexed, isRandom, isUnknownCall, ordersOf } from "../../expr/unknowns.ts";
import {
  conditionsOf,
  decideConstant,
  entailmentBy,
  expand,
  isFormallyZero,
  rawDifference,
} from "../../kernel/index.ts";
import { apart, asDemand, atOnePoint, type Demand, inModel } from "./demands.ts";
import { isUnknown, unknownsIn } from "./laws.ts";
import { Model, type Shape } from "./models.ts";
import { closedForm } from "./normal.ts";
import { solved, wholePoints } from "./numbers.ts";
import type { Premises } from "./premises.ts";
import { isEndless, isRanged, liesIn, rangeOf } from "./ranges.ts";
import { isEquation } from "./readings.ts";
import { Scope, Work } from "./scope.ts";
import { termsAlong } from "./terms.ts";
import { nameOf } from "./written.ts";

export interface Instance {
  readonly at: ReadonlyMap<string, Expr>;
  /** What each of the trees that were asked about is there. */
  readonly values: readonly Expr[];
  readonly remarks: readonly string[];
}

const LENGTHS = [1, 2, 3, 4, 0, 5];
const MOST_WHOLE_POINTS = { looked: 3_000, tried: 10 };
const TRIES = { plain: 6, bound: 40, slow: 3 };
const NUMBERS = [1, 2, 3, -1, 0, -2, 0.5, 4, 5, -3, 0.25].map((value) => num(4 * value, 4));

/** One in which all the claims hold, and the trees have values. All are written out. */
export function instanceOf(
  claims: readonly Expr[],
  trees: readonly Expr[],
  { scope, demands }: Premises,
): Instance | undefined {
  const { work } = scope;
  const all = [
    ...demands,
    ...[...claims, ...work.conventions, ...work.needs, ...customary(trees)]
      .flatMap(conjunctsOf)
      .map(asDemand),
  ].map(apart);
  const whole = [...trees, ...all.map(({ statement }) => statement)];
  if (hasTwoMeanings(whole, work) || (work.independent.length > 0 && trees.some(isRandom)))
    return undefined;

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

function admitted(names: readonly string[], statements: readonly Expr[]): Bindings[] {
  const own = statements.filter((one) => freeVariables(one).every((name) => names.includes(name)));
  const mentioned = own
    .flatMap((one) => collect(one, (part) => part.kind === "number"))
    .map(({ value }) => Number(value.floor()));
  const pool = [...new Set([...LENGTHS, ...mentioned.flatMap((value) => [value, value + 1])])];
  const found: Bindings[] = [];
  let looked = 0;
  for (const point of wholePoints(names, pool)) {
    if (own.every((one) => ifSupported(() => decideConstant(replaceVariables(one, point)))))
      found.push(point);
    if (found.length === MOST_WHOLE_POINTS.tried || ++looked === MOST_WHOLE_POINTS.looked) break;
  }
  // With many names the first few are all tiny, so one with room in every range comes last.
  const roomy = new Map(names.map((name) => [name, num(3)]));
  return names.length > 1 && own.every((one) => decideConstant(replaceVariables(one, roomy)))
    ? [...found, roomy]
    : found;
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

/** One model at one choice of the lengths and indices. */
class Trial {
  readonly #model: Model;
  readonly #point: Bindings;
  readonly #trees: readonly Expr[];
  readonly #demands: readonly Demand[];
  readonly #scope: Scope;
  readonly #named: readonly (readonly [string, Expr])[];

  constructor(
    shape: Shape,
    point: Bindings,
    trees: readonly Expr[],
    demands: readonly Demand[],
    { work }: Scope,
  ) {
    const there = (expr: Expr): Expr => replaceVariables(expr, point);
    this.#model = new Model(shape);
    this.#point = point;
    this.#scope = new Scope(new Work(work.values, work.find));
    this.#trees = trees.map((tree) => this.#model.concrete(there(tree)));
    this.#demands = inModel(
      demands.map((one) => ({ ...one, statement: there(one.statement), guard: there(one.guard) })),
      this.#model,
    );
    this.#named = work.definitions.flatMap(
      ({
        statement: {
          args: [name, value],
        },
      }) => (name?.kind === "symbol" && value ? [[name.name, there(value)] as const] : []),
    );
  }

  search(random: () => number): Instance | undefined {
    const all = [
      ...this.#trees,
      ...this.#demands.flatMap(({ statement, guard }) => [statement, guard]),
    ];
    const names = freeVariables(...all).filter((name) => sym(name).role !== "every");
    const zeros = this.#demands.flatMap((demand) => this.#zerosOf(demand));
    const isSlow = all.some((tree) => contains(tree, ({ kind }) => kind === "binder"));
    const isBound =
      zeros.length > 0 ||
      this.#demands.some(
        ({ statement }) =>
          statement.kind === "relation" && statement.op !== "!=" && !isConstant(statement),
      );
    const tries = isSlow ? TRIES.slow : isBound ? TRIES.bound : TRIES.plain;

    for (const round of upTo(tries)) {
      checkDeadline();
      const pool = NUMBERS.slice(0, 3 + Math.floor((round * NUMBERS.length) / tries));
      const pick = (name: string): Expr =>
        this.#model.coefficients.has(name) && round % 2 === 1 && random() < 0.5
          ? ZERO
          : at(pool, Math.floor(random() * pool.length));
      const chosen = solved(zeros, names, pick, random);
      if (chosen && this.#holdsAt(chosen))
        return this.#instanceAt(isSlow ? chosen : this.#plainest(chosen));
    }
    return undefined;
  }

  /** Trees in the numbers alone whose vanishing is enough for an equation. */
  #zerosOf({ statement, variables }: Demand): Expr[] {
    if (!isEquation(statement)) return [];
    const gap = canonical(this.#worked(rawDifference(...statement.args)));
    const parts = variables.reduce(
      (trees, name) =>
        trees.flatMap((tree) => termsAlong(tree, name, this.#scope).map(({ fixed }) => fixed)),
      [gap],
    );
    return parts.map(expand).filter((zero) => !isZero(zero));
  }

  #worked(expr: Expr): Expr {
    return contains(expr, ({ kind }) => kind === "binder") ? closedForm(expr, this.#scope) : expr;
  }

  #holdsAt(chosen: Bindings): boolean {
    const { values, needs } = this.#scope.work;
    const holds = ({ statement, variables, guard }: Demand): boolean => {
      const written = replaceVariables(statement, chosen);
      const entails =
        variables.length > 0
          ? entailmentBy({ given: [replaceVariables(guard, chosen)], values })
          : (one: Expr) => !!decideConstant(one, values);
      if (!conditionsOf(written, values).every(entails)) return false;
      needs.length = 0;
      const claim = this.#worked(written);
      if (!needs.every(entails)) return false;
      return variables.length > 0 && isEquation(claim)
        ? isFormallyZero(rawDifference(...claim.args))
        : entails(claim);
    };
    const isReal = (value: Expr): boolean =>
      conditionsOf(value, "real").every((need) => decideConstant(need));
    return !!ifSupported(
      () => [...chosen.values()].every(isReal) && this.#demands.toReversed().every(holds),
    );
  }

  /** Each number in turn is made 0, or else 1, if the instance stays one. */
  #plainest(chosen: Bindings): Bindings {
    let best = chosen;
    for (const name of [...chosen.keys()].slice(0, 40)) {
      const simpler = (this.#model.coefficients.has(name) ? [ZERO, ONE] : [ONE]).map((value) =>
        new Map(best).set(name, value),
      );
      best = simpler.find((one) => this.#holdsAt(one)) ?? best;
    }
    return best;
  }

  #instanceAt(chosen: Bindings): Instance {
    const worth = (tree: Expr): Expr => canonical(this.#worked(replaceVariables(tree, chosen)));
    const values = this.#trees.map(worth);
    const described = this.#model.described(chosen);
    const named = this.#named.flatMap(([name, tree]) => {
      const value = ifSupported(() => worth(this.#model.concrete(tree)));
      return value && isConstant(value) ? [[name, value] as const] : [];
    });
    const { degree, outcomes, support, independent } = this.#model.shape;
    const remarks = [
      this.#model.isRandom &&
        `There are ${outcomes} equally likely outcomes, and a random variable's value at each is listed.`,
      independent.length > 0 && "Those assumed independent are each drawn from their own list.",
      support !== undefined && `Members past index ${support} are 0.`,
      degree === undefined &&
        "These are the values, at that point, of a solution of the assumed equations.",
    ].filter((remark) => remark !== false);
    const numbers = [...chosen].filter(([name]) => !sym(name).role);
    return { at: new Map([...this.#point, ...described, ...numbers, ...named]), values, remarks };
  }
}
