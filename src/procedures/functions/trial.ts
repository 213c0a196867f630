// Numbers for one model. They count only once every assumption and every condition is seen to hold.
import { checkDeadline } from "../../base/deadline.ts";
import { ifSupported } from "../../base/errors.ts";
import { at, range as upTo } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { infiniteSign, isEquation, isZero } from "../../expr/inspect.ts";
import {
  type Bindings,
  contains,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, num, ONE, sym, ZERO } from "../../expr/tree.ts";
import {
  conditionsOf,
  decideConstant,
  entailmentBy,
  expand,
  isFormallyZero,
  rawDifference,
} from "../../kernel/index.ts";
import { solved } from "../../proposers/numbers.ts";
import { type Demand, inModel } from "./demands.ts";
import { Model, type Shape } from "./models.ts";
import { closedForm } from "./normal.ts";
import { Scope, Work } from "./scope.ts";
import { termsAlong } from "./terms.ts";

export interface Instance {
  readonly at: ReadonlyMap<string, Expr>;
  /** What each of the trees that were asked about is there. */
  readonly values: readonly Expr[];
  readonly remarks: readonly string[];
}

const TRIES = { plain: 6, bound: 40, slow: 3 };
const NUMBERS = [1, 2, 3, -1, 0, -2, 0.5, 4, 5, -3, 0.25].map((value) => num(4 * value, 4));

/** One model at one choice of the lengths and indices. */
export class Trial {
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
      if (chosen && names.every((name) => chosen.has(name)) && this.#holdsAt(chosen))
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
      isConstant(value) && conditionsOf(value, "real").every((need) => decideConstant(need));
    // An integral that diverges differs from every number, yet shows nothing.
    const hasValue = (tree: Expr): boolean => {
      if (!contains(tree, ({ kind }) => kind === "binder")) return true;
      const value = this.#worked(replaceVariables(tree, chosen));
      return !infiniteSign(value) && !contains(value, ({ kind }) => kind === "binder");
    };
    return !!ifSupported(
      () =>
        [...chosen.values()].every(isReal) &&
        this.#demands.toReversed().every(holds) &&
        this.#trees.every(hasValue),
    );
  }

  /** Each number in turn is made 0, or else 1, if the instance stays one. */
  #plainest(chosen: Bindings): Bindings {
    const ones = new Map(
      [...chosen].map(([name, value]) => [name, this.#model.coefficients.has(name) ? value : ONE]),
    );
    let best = this.#holdsAt(ones) ? ones : chosen;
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
