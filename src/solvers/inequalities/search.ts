// The search for a certificate, depth first. Samples throw out any step that leaves a false goal.

import { attempt, millisecondsLeft } from "../../base/deadline.ts";
import { ifSupported, withinLimits } from "../../base/errors.ts";
import { at, minBy, partition, range } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { isCall, isRadical as isRoot } from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { Rational } from "../../expr/rational.ts";
import { collect, freeVariables, isConstant, nodeCount } from "../../expr/traverse.ts";
import { type Expr, sym, ZERO } from "../../expr/tree.ts";
import {
  NEGATIVE,
  NON_NEGATIVE,
  NON_POSITIVE,
  POSITIVE,
  Poly,
  VANISHING,
  within,
} from "../../kernel/index.ts";
import { fractionNear } from "../../numeric/fractions.ts";
import {
  algebraOf,
  atomsOf,
  conesOf,
  type Fact,
  type Goal,
  goalsAfter,
  keyOf,
  type Proof,
  type Step,
  type Sum,
} from "../../procedures/inequalities/index.ts";
import {
  analyticSteps,
  byBoxes,
  byLogarithms,
  isAlgebraicGoal,
  onLine,
  usingFacts,
} from "./analytic.ts";
import { boundsFor, isRadical } from "./bounds.ts";
import { asRatios, gradedParts, homogenising, solvedFor, withoutRoots } from "./changes.ts";
import { gramForms, plainForms } from "./squares.ts";
import { subdivide } from "./subdivide.ts";
import { constraintsOf, surveyOf } from "./survey.ts";
import { byTangentLines } from "./tangent-lines.ts";
import { inWords } from "./words.ts";

export interface Effort {
  /** Terms of polynomials, in one subdivision and in all. */
  readonly each: number;
  readonly all: number;
  /** With none, only a plain form of the target will do. */
  readonly goals: number;
  readonly boxes: number;
  /** The size of a Gram matrix. */
  readonly basis: number;
}

const DEEPEST = 12;
/** In steps that a reader is shown. */
const LONG = 4;
/** What these leave of a true goal is true. */
const EQUIVALENCES: readonly Step["rule"][] = [
  "cases",
  "change",
  "homogenise",
  "power",
  "logarithm",
  "exponential",
];

export class ProofFinder {
  #effort: Effort;
  readonly #known = new Map<string, Proof | undefined>();
  #terms = 0;
  #hasRivals = false;

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** `path` has the steps that led to the goal. */
  prove(goal: Goal, path: readonly Step[] = []): Proof | undefined {
    const key = keyOf(goal);
    if (this.#known.has(key)) return this.#known.get(key);
    if (path.length > DEEPEST || this.#isSpent) return undefined;
    this.#known.set(key, undefined);
    const proof = withinLimits(() => this.#shortestProof(goal, path));
    this.#known.set(key, proof);
    return proof;
  }

  /** A long proof of the whole goal has rivals sought, for as many goals again as it took. */
  #shortestProof(goal: Goal, path: readonly Step[]): Proof | undefined {
    const proofs = this.#proofs(goal, path);
    const first = proofs.next().value;
    if (!first || path.length > 0 || stepsIn(first) < LONG) return first;

    const found = [first];
    this.#hasRivals = true;
    this.#effort = { ...this.#effort, goals: 2 * this.#known.size, all: 2 * this.#terms };
    attempt(millisecondsLeft() / 8, () =>
      withinLimits(() => {
        for (const proof of proofs) found.push(proof);
      }),
    );
    return minBy(found, (proof) => inWords([goal], [proof]).join().length);
  }

  *#proofs(goal: Goal, path: readonly Step[]): Generator<Proof, undefined> {
    for (const step of this.#steps(goal, path)) {
      const steps = [step].flat();
      const proof = steps.length > 0 && this.#following(goal, steps, path);
      if (proof) yield proof;
      if (this.#isSpent && this.#hasRivals) return;
    }
  }

  get #isSpent(): boolean {
    return this.#known.size > this.#effort.goals || this.#terms > this.#effort.all;
  }

  /** A proof that starts with these steps, each for the last goal that the one before it leaves. */
  #following(
    goal: Goal,
    [step, ...later]: readonly Step[],
    path: readonly Step[],
  ): Proof | undefined {
    if (!step) return this.prove(goal, path);
    if (step.rule === "cones" || step.rule === "boxes") return step;
    const goals = goalsAfter(goal, step);
    const open = later.length > 0 ? goals?.slice(0, -1) : goals;
    const isHopeless = (one: Goal): boolean =>
      !isEvident(one) && (ifSupported(() => surveyOf(one).seemsFalse()) ?? true);
    if (!goals || (!EQUIVALENCES.includes(step.rule) && open?.some(isHopeless))) return undefined;

    const next: Proof[] = [];
    for (const one of goals) {
      const isLast = one === goals.at(-1);
      // What a reader takes on trust needs no proof that reads well.
      const isAside = !isLast && step.rule !== "cases" && isEvident(one);
      const proof = isAside
        ? ({ rule: "squares", form: one.target } as const)
        : this.#following(
            one,
            isLast ? later : [],
            later.length > 0 && isLast ? path : [...path, step],
          );
      if (!proof) return undefined;
      next.push(proof);
    }
    return next.length > 0 ? { ...step, next } : step;
  }

  *#steps(goal: Goal, path: readonly Step[]): Generator<Step | Step[]> {
    for (const form of plainForms(goal)) yield { rule: "squares", form };
    if (this.#effort.goals === 0) return;
    // A fact is brought in only to be used.
    const last = path.at(-1);
    if (last?.rule === "instances" && goal.target.key !== last.expr.key)
      return yield* usingFacts(goal, last.at.length);
    yield byLogarithms(goal) ?? [];
    if (!isAlgebraicGoal(goal) && freeVariables(goal.target).length < 2)
      yield* onLine(goal, isEvident);
    // General reasoning about signs is slow on a large polynomial, and seldom enough.
    const isLarge = path.length === 0 && isLargePolynomial(goal);
    if (!isLarge && isEvident(goal)) {
      yield withoutRoots(goal) ?? [];
      const sum = algebraOf(goal).read(goal.target);
      if (path.length === 0 && sum.length === 2) yield* powerSteps(goal, sum);
      yield { rule: "squares", form: goal.target };
    }

    // These two are for what has no chance of becoming a polynomial of modest size.
    const isWide = !isAlgebraicGoal(goal) || freeVariables(goal.target).length > 4;
    if (path.length === 0 && isWide) yield* this.#wideSteps(goal);
    const open = openCase(goal);
    if (open) yield { rule: "cases", expr: open };
    else yield* this.#smoothSteps(goal, path);
    if (isLarge && isEvident(goal)) yield { rule: "squares", form: goal.target };
    if (path.length === 0 && !isWide) yield* this.#wideSteps(goal);
  }

  *#wideSteps(goal: Goal): Generator<Step | Step[]> {
    yield byTangentLines(goal) ?? [];
    yield byBoxes(goal, this.#effort.boxes) ?? [];
  }

  *#smoothSteps(goal: Goal, path: readonly Step[]): Generator<Step> {
    const algebra = algebraOf(goal);
    const count = (...rules: Step["rule"][]): number =>
      path.filter(({ rule }) => rules.includes(rule)).length;
    const sum = algebra.read(goal.target);
    const isAlgebraic =
      isAlgebraicGoal(goal) &&
      atomsOf(sum.flatMap(({ poly, powers }) => [poly, ...powers.map(({ base }) => base)])).every(
        (k) => algebra.ring.atom(k).kind !== "pow",
      );
    const constraints = constraintsOf(goal);
    const without = (dropped: readonly Fact[]): Goal => ({
      ...goal,
      given: goal.given.filter((fact) => !dropped.includes(fact)),
    });
    const needs = (facts: readonly Fact[]): boolean =>
      facts.length > 0 && surveyOf(without(facts)).seemsFalse();
    const [curved, straight] = partition(
      constraints,
      ({ expr, signs }) => signs === VANISHING || algebra.cleared(expr)?.totalDegree !== 1,
    );

    const last = path.at(-1);
    if (last?.rule === "homogenise" && last.slack) {
      for (const isSteep of goal.isStrict ? [true, false] : [false])
        yield { rule: "least", name: last.slack, at: ZERO, isSteep };
    }
    const roots = count("change") < 3 ? withoutRoots(goal) : undefined;
    const compound = sum.filter(({ powers }) =>
      powers.some(({ base, exponent }) => !exponent.isInteger && base.terms.length > 1),
    );
    if (roots && compound.length < 2) yield roots;
    if (roots && compound.length === 0) return;
    if (!isAlgebraicGoal(goal)) yield* analyticSteps(goal, path);

    const isCurved = needs(curved);
    const ratios =
      isCurved && isAlgebraic ? curved.flatMap((fact) => asRatios(goal, fact) ?? []) : [];
    // Scaling by a root of the product raises the degree more than ratios do.
    const hasRatios =
      ratios.length > 0 && sum.length === 1 && (gradedParts(goal, goal.target)?.size ?? 0) > 3;
    if (hasRatios) yield* ratios;
    if (isCurved && isAlgebraic && count("homogenise") < 2) {
      const steps = [...curved]
        .sort((a, b) => a.signs - b.signs)
        .flatMap((fact) => homogenising(goal, fact) ?? []);
      yield* steps.slice(0, count("homogenise") === 0 ? 2 : 1);
    }
    if (!hasRatios) yield* ratios;
    const isClosed = freeVariables(goal.target).some(
      (name) => algebra.signsOf(sym(name)) === NON_NEGATIVE,
    );
    if (sum.length > 2 && isClosed && !needs(constraints)) {
      const step = { rule: "interior" } as const;
      if (goalsAfter(goal, step)) return yield step;
    }
    const lemma = this.#lemma(goal, sum, path);
    if (lemma) return yield lemma;

    if (sum.length === 1 && !isAlgebraicGoal(goal) && surveyOf(goal).centre().isTight) return;
    if (sum.length === 1) {
      if (!isCurved) yield* this.#cones(goal, needs(constraints) ? straight : [], path);
      const solved = curved.flatMap((fact) => solvedFor(goal, fact) ?? []);
      yield* solved.slice(0, 1);
      if (isCurved && count("contrary") === 0 && gradedParts(goal, goal.target)?.size === 2) {
        for (const fact of curved.slice(0, 2))
          for (const sign of [-1, 1] as const)
            yield { rule: "contrary", fact: goal.given.indexOf(fact), sign };
      }
      if (curved.length > 0 || straight.length > 0) yield* this.#cones(goal, constraints, path);
      for (const form of gramForms(goal, this.#effort.basis)) yield { rule: "squares", form };
      return;
    }

    if (sum.length === 2) yield* powerSteps(goal, sum);
    if (count("tangent", "holder") < 2 && sum.filter(isRadical).length > 1 && isAlgebraic) {
      for (const sign of [-1, 1] as const) yield* boundsFor(goal, sign);
    }
    if (roots) yield roots;
    if (sum.length > 2 && sum.length <= 4) yield* powerSteps(goal, sum);
  }

  /** The sign of a denominator, or of a factor beside a radical, if it has one that can be proved. */
  #lemma(goal: Goal, sum: Sum, path: readonly Step[]): Step | undefined {
    const algebra = algebraOf(goal);
    const isSmall = sum.every(({ poly }) => poly.terms.length < 30);
    const terms = sum.map((term) =>
      isSmall && (sum.length > 1 ? isRadical(term) : !isAlgebraicGoal(goal))
        ? algebra.factored(term)
        : term,
    );
    const isWhole = (base: Poly): boolean =>
      sum.length === 1 &&
      at(sum, 0).powers.length === 0 &&
      base.abs().equals(at(sum, 0).poly.primitive());
    const variables =
      sum.length > 2
        ? freeVariables(goal.target).map((name) => Poly.variable(algebra.ring.indexOf(sym(name))))
        : [];
    for (const { base, exponent } of [
      ...variables.map((base) => ({ base, exponent: Rational.ONE })),
      ...terms.flatMap(({ powers }) => powers),
    ]) {
      const signs = algebra.signsOfPoly(base);
      if (
        !(signs & NEGATIVE && signs & POSITIVE) ||
        isWhole(base) ||
        (exponent.isInteger && exponent.num % 2n === 0n)
      )
        continue;
      const sign = surveyOf(goal).signOf(algebra.ring.toExpr(base));
      const expr = algebra.ring.toExpr(base.scale(BigInt(sign)));
      for (const isStrict of sign === 0 ? [] : [true, false]) {
        const step = { rule: "lemma", expr, isStrict } as const;
        const [lemma] = goalsAfter(goal, step) ?? [];
        if (lemma && !surveyOf(lemma).seemsFalse() && this.prove(lemma, [...path, step]))
          return step;
      }
    }
    return undefined;
  }

  *#cones(goal: Goal, facts: readonly Fact[], path: readonly Step[]): Generator<Step> {
    const algebra = algebraOf(goal);
    const nonZero = goal.isStrict
      ? goal.given.filter(
          ({ expr, signs }) =>
            !(signs & VANISHING) && expr.kind !== "symbol" && nodeCount(expr) < 20,
        )
      : [];
    const used = [...new Set([...facts, ...nonZero])];
    const using = used.map((fact) => goal.given.indexOf(fact));
    const polys = [
      algebra.cleared(goal.target, !goal.isStrict),
      ...used.map(({ expr }) => algebra.cleared(expr)),
    ].flatMap((poly) => poly ?? []);
    const atoms = atomsOf(polys).map((k) => algebra.ring.atom(k));
    if (atoms.filter((atom) => algebra.signsOf(atom) & NEGATIVE).length > 6) return;
    const roots = conesOf(goal, using);
    if (!roots) return;

    const slack = path.findLast((step) => step.rule === "homogenise")?.slack;
    const parameter = atoms.findIndex((atom) => atom.kind === "symbol" && atom.name === slack);
    const centre = cornerFor(
      goal,
      atoms,
      roots.some(
        ({ target, constraints }) =>
          target.has(atoms.length) ||
          constraints.some(({ poly }) => poly.has(atoms.length) && poly.terms.length > 1),
      ),
    );
    for (const helper of parameter < 0 ? [-1] : [parameter, -1]) {
      const budget = { left: this.#effort.each };
      const cones = [];
      for (const root of roots) {
        const proof = subdivide(root, budget, centre, helper);
        if (!proof) break;
        cones.push(proof);
      }
      this.#terms += this.#effort.each - budget.left;
      if (cones.length === roots.length) yield { rule: "cones", using, cones };
    }
  }
}

function stepsIn({ rule, next = [] }: Proof): number {
  const shown = rule === "cases" ? next : next.slice(-1);
  return shown.reduce((count, proof) => count + stepsIn(proof), 1);
}

function isLargePolynomial(goal: Goal): boolean {
  const poly = isAlgebraicGoal(goal) ? algebraOf(goal).cleared(goal.target) : undefined;
  return !!poly && poly.variables.length > 1 && poly.totalDegree > 2 && !openCase(goal);
}

function isEvident(goal: Goal): boolean {
  return (
    nodeCount(goal.target) < 400 &&
    algebraOf(goal).has(goal.target, goal.isStrict ? POSITIVE : NON_NEGATIVE)
  );
}

/** A quantity on whose sign the formula of the target depends. */
function openCase(goal: Goal): Expr | undefined {
  const algebra = algebraOf(goal);
  const quantities = (part: Expr): Expr[] => {
    if (isCall(part, "abs", "cbrt")) return [part.args[0]];
    if (isCall(part, "max", "min"))
      return part.args.flatMap((a, k) => part.args.slice(k + 1).map((b) => sub(a, b)));
    const [term, other] = isRoot(part) ? algebra.read(part.args[0]) : [];
    const repeated =
      term && !other && term.poly.terms.length < 200 ? algebra.factored(term).powers : [];
    return repeated
      .filter(({ exponent }) => exponent.isInteger && exponent.num % 2n === 0n)
      .map(({ base }) => algebra.ring.toExpr(base));
  };
  return collect(goal.target, (part) => !isConstant(part))
    .flatMap(quantities)
    .find((one) =>
      [NON_NEGATIVE, NON_POSITIVE].every((signs) => !within(algebra.signsOf(one), signs)),
    );
}

/** Ways to put the terms on two sides whose powers have fewer radicals. */
function* powerSteps(goal: Goal, sum: Sum): Generator<Step> {
  const algebra = algebraOf(goal);
  const survey = surveyOf(goal);
  const degree = Number(
    sum
      .flatMap(({ powers }) => powers)
      .reduce((all, { exponent }) => lcmInt(all, exponent.den), 1n),
  );
  if (degree > 12 || (sum.length > 2 && degree !== 2)) return;
  const splits = range(2 ** sum.length)
    .map((code) => partition(range(sum.length), (k) => !!((code >> k) & 1)))
    .filter((sides) => sides.every(({ length }) => length > 0 && length <= 2))
    .map((sides) => sides.map((side) => algebra.write(side.map((k) => at(sum, k)))) as [Expr, Expr])
    .map(([plus, other]) => ({ rule: "power", plus, minus: sub(ZERO, other), degree }) as const);
  const signed = splits.filter(({ plus }) => survey.signOf(plus) === 1);
  const [both, one] = partition(signed, ({ minus }) => survey.signOf(minus) === 1);
  yield* [...both, ...one].slice(0, 1);
  if (signed.length === 0 && sum.length === 2)
    yield { rule: "cases", expr: algebra.ring.toExpr(at(sum, 0).poly) };
}

/** A point of equality in whole numbers: a value for each atom, and one for 1 if `hasUnit`. */
function cornerFor(goal: Goal, atoms: readonly Expr[], hasUnit: boolean): bigint[] {
  const { point, isTight } = surveyOf(goal).centre();
  const values = [
    ...atoms.map((atom) => Math.abs((atom.kind === "symbol" && point.get(atom.name)) || 1)),
    ...(hasUnit ? [1] : []),
  ];
  const fractions = values.map((x) => fractionNear(x / at(values, 0), 1e-9));
  const common = fractions.reduce((all, { den }) => lcmInt(all, den), 1n);
  return isTight && common < 1000n ? fractions.map(({ num, den }) => (num * common) / den) : [];
}
