// Proofs for every size: a difference is brought to its normal form, and the rules for numbers are
// asked whether each coefficient that is left is zero.
import { ifSupported, withinLimits } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { isEquation, isZero } from "../../expr/inspect.ts";
import { conjunctsOf, relate } from "../../expr/logic.ts";
import { isOperation } from "../../expr/operations.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, type RelationExpr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { Facts, type Theorem } from "../../kernel/index.ts";
import type { Judge } from "../comparisons/index.ts";
import type { Options } from "./algebra.ts";

import { anyPart, hasArrays, nameOf } from "./names.ts";
import { Normaliser } from "./normal.ts";
import { asProof, conditionsAdded, type Holds } from "./outcome.ts";
import { nameOfSize, type Problem } from "./problem.ts";
import { isNumber } from "./sizes.ts";
import { numberTree } from "./trees.ts";

type Effort = Pick<Options, "longestOverlap" | "makesConditions">;

export const EFFORTS: readonly Effort[] = [
  { longestOverlap: 0 },
  { longestOverlap: 6 },
  { longestOverlap: 9 },
  { longestOverlap: 7, makesConditions: true },
];

const METHOD =
  "the difference reduces to zero as a polynomial in matrices that do not commute, whatever their sizes";

/** A normaliser, and what it can be told of a problem's assumptions. */
export class Context {
  readonly normaliser: Normaliser;
  readonly #problem: Problem;
  readonly #equations: RelationExpr[];
  readonly #others: Expr[];

  constructor(problem: Problem, effort: Effort) {
    const given = problem.assume.flatMap(conjunctsOf);
    const isOfMatrices = (own: Expr): own is RelationExpr =>
      isEquation(own) && !isNumber(problem.sizes.of(own.args[0]));
    this.#problem = problem;
    this.#equations = given.filter(isOfMatrices);
    this.#others = given.filter((own) => !isOfMatrices(own));
    this.normaliser = new Normaliser(problem, {
      ...effort,
      isFinite: problem.unknowns.every(({ sort }) => sort !== "operator"),
      domain: problem.domain,
      given: this.#others.filter((own) => !hasArrays(own)),
    });
  }

  /** Makes rules of the assumptions. Gives what they say of numbers, less what cannot be put so. */
  assume(): Expr[] {
    const { normaliser } = this;
    const { sizes } = this.#problem;
    for (const own of this.#others) {
      if (own.kind !== "relation" || !["!=", ">", "<"].includes(own.op)) continue;
      const [left, right] = own.args;
      if (!isOperation(left, "det") || !isZero(right)) continue;
      ifSupported(() =>
        normaliser.algebra.inverse(normaliser.of(left.args[0]), sizes.of(left.args[0])),
      );
    }
    const hasDet = anyPart(this.#problem.sides, (part) => isOperation(part, "det"));
    const squares = this.#equations.filter(({ args }) => hasDet && sizes.isSquare(args[0]));
    const before = [
      ...squares.flatMap((own) => ifSupported(() => normaliser.determinantsOf(own)) ?? []),
      ...this.numbers(),
    ];
    const zeros = this.#equations.map((own) => ifSupported(() => normaliser.difference(own)));
    for (const [k, zero] of zeros.entries())
      if (zero) normaliser.equate(at(this.#equations, k), zero);
    if (zeros.length > 0) normaliser.algebra.relateExponentials();
    return [...before, ...this.numbers()];
  }

  numbers(): Expr[] {
    return this.#others.flatMap((own) => ifSupported(() => this.normaliser.number(own)) ?? []);
  }
}

/** That the equations hold wherever the assumptions do and every part has a value. */
export function proveAll(
  problem: Problem,
  goals: readonly Expr[],
  judge: Judge,
  efforts = EFFORTS,
): Holds | undefined {
  if (!goals.every(isEquation)) return undefined;
  for (const effort of efforts) {
    const context = new Context(problem, effort);
    const { normaliser } = context;
    const { algebra } = normaliser;
    // Gradients are taken before any assumption has a say, as they look at points that do not meet it.
    const first = goals.map((goal) => normaliser.difference(goal));
    for (const side of problem.sides.flatMap(conjunctsOf).filter(isEquation))
      normaliser.difference(side);
    const given = context.assume();
    const attempt = () => {
      const rests = goals.flatMap((goal, k) => [
        ...algebra.settled(ifSupported(() => normaliser.difference(goal)) ?? at(first, k)).values(),
      ]);
      return withinLimits(() =>
        vanishing(rests, [...given, ...context.numbers()], normaliser, problem, judge),
      );
    };

    const found = attempt();
    if (found) return found;
    if (algebra.rules.isEmpty) return undefined;
    if (effort.longestOverlap === 0 || algebra.quantities.size === 0) continue;
    algebra.relateInnerProducts();
    const again = attempt();
    if (again) return again;
  }
  return undefined;
}

function vanishing(
  coefficients: readonly Expr[],
  given: readonly Expr[],
  normaliser: Normaliser,
  problem: Problem,
  judge: Judge,
): Holds | undefined {
  const { algebra } = normaliser;
  const { domain } = problem;
  const zeros = algebra.rules.zeros.map((zero) => relate(zero, "=", ZERO));
  const known = [...given, ...zeros, ...algebra.facts, ...algebra.needs];
  if (coefficients.some(({ kind }) => kind === "number")) return undefined;
  if (ifSupported(() => new Facts({ given: known, variables: domain, values: domain }).isEmpty))
    return undefined;

  const sized = sizeNamed(coefficients, normaliser, problem);
  const assume = [...known, ...(sized ? [relationNode(sym(sized.name), "=", sized.count)] : [])];
  const using: Theorem[] = [];
  for (const left of coefficients) {
    const names = freeVariables(left);
    const judgement = judge({ left, right: ZERO, assume: linkedTo(names, assume), domain });
    const proof = asProof(judgement);
    if (!proof) return undefined;
    using.push(proof);
  }
  const needs = [...algebra.needs, ...conditionsAdded(using, assume)].map((need) =>
    numberTree(normaliser.algebra, need),
  );
  if (needs.some((need) => freeVariables(need).some((name) => sym(name).role))) return undefined;
  return { kind: "holds", method: METHOD, using, needs, note: sized?.note };
}

/** The `n` of det(2A) = 2^n·det(A). */
function sizeNamed(coefficients: readonly Expr[], { algebra }: Normaliser, problem: Problem) {
  const names = freeVariables(...coefficients);
  const [count, other] = names.filter((own) => algebra.quantities.get(own)?.kind === "size");
  const quantity = count && !other ? algebra.quantities.get(count) : undefined;
  const name = nameOfSize(problem);
  if (!count || quantity?.kind !== "size" || !name || !names.includes(name)) return undefined;
  if (problem.assume.some((given) => isEquation(given) && dependsOn(given, name))) return undefined;

  const owner = problem.unknowns.find((own) =>
    problem.sizes.of(own).some((size) => size.is(quantity.size)),
  );
  const isRows = owner && problem.sizes.of(owner)[0].is(quantity.size);
  // Of two sizes, n is by custom the number of rows.
  if (!isRows && owner && /^n$/i.test(name)) return undefined;
  const meant = owner
    ? `the number of ${isRows ? "rows" : "columns"} of ${nameOf(owner)}`
    : "the size of I";
  return { name, count: sym(count), note: `${name} is taken for ${meant}.` };
}

/** The statements that share a name with these, directly or through one another. */
export function linkedTo(names: readonly string[], statements: readonly Expr[]): Expr[] {
  const [near, far] = partition(statements, (own) => names.some((name) => dependsOn(own, name)));
  return near.length > 0 ? [...near, ...linkedTo(freeVariables(...near), far)] : [];
}
