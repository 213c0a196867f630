// The steps of a proof. Each takes a goal to those that are left to prove, or refuses.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { ln } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, neg, pow, scale, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { isCall, isExp, isZero } from "../../expr/inspect.ts";
import { and } from "../../expr/logic.ts";
import {
  type Bindings,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { addNode, type Expr, num, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, NEGATIVE, NON_NEGATIVE, POSITIVE, VANISHING } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { hasPieces } from "../analysis/index.ts";
import { implication } from "../solutions/index.ts";
import { Algebra, algebraOf, statementOf } from "./algebra.ts";
import { type Boxes, coversBox } from "./boxes.ts";
import { groundsOf, type Question, type Verdict } from "./claims.ts";
import { conesOf, covers, type Subdivision } from "./cones.ts";
import { type Fact, type Goal, goalsOf, keyOf } from "./goal.ts";

export type Step =
  /** The target is `form` + `rest`, and `form` is plainly not negative. */
  | { readonly rule: "squares"; readonly form: Expr; readonly rest?: Expr }
  | {
      readonly rule: "cones";
      readonly using: readonly number[];
      readonly cones: readonly Subdivision[];
    }
  | { readonly rule: "boxes"; readonly boxes: Boxes; readonly zeros?: readonly Bindings[] }
  /** Exact solving shows it. */
  | { readonly rule: "solving" }
  | { readonly rule: "lemma"; readonly expr: Expr; readonly isStrict: boolean }
  /** A lemma in one new variable, at each of some values. If they are all positive, so is the variable. */
  | {
      readonly rule: "instances";
      readonly expr: Expr;
      readonly name: string;
      readonly at: readonly Expr[];
    }
  | { readonly rule: "cases"; readonly expr: Expr }
  /** New names are given their meanings, and old ones are written in terms of them. */
  | { readonly rule: "change"; readonly where: Bindings; readonly put: Bindings }
  /** Scales the names by (right/left)^(1/degree), which is 1; with a `slack` s, by that times (1 + s)^±1. */
  | {
      readonly rule: "homogenise";
      readonly left: Expr;
      readonly right: Expr;
      readonly degree: number;
      readonly names: readonly string[];
      readonly slack?: string | undefined;
    }
  /** Were the goal false, this fact would be: it would have this sign. */
  | { readonly rule: "contrary"; readonly fact: number; readonly sign: 1 | -1 }
  /** By continuity, the variables that are not negative are positive. Nothing else is kept. */
  | { readonly rule: "interior" }
  /** The target is plus − minus, and their powers are compared. */
  | { readonly rule: "power"; readonly plus: Expr; readonly minus: Expr; readonly degree: number }
  /** The same, and their logarithms are compared. */
  | { readonly rule: "logarithm"; readonly plus: Expr; readonly minus: Expr }
  | { readonly rule: "exponential" }
  /** As a function of this variable, the target falls towards the value `at`; if `isSteep`, strictly. */
  | { readonly rule: "least"; readonly name: string; readonly at: Expr; readonly isSteep?: boolean }
  | Bound;

/** The target is rest + sign·Σ terms. The bound is exact where the weights are the terms, or for Hölder's in proportion to them. */
export interface Bound {
  readonly rule: "tangent" | "holder";
  readonly rest: Expr;
  readonly sign: 1 | -1;
  readonly terms: readonly Expr[];
  readonly weights: readonly Expr[];
  /** Only this power of each term is in the bound. */
  readonly degree: number;
}

export type Proof = Step & { readonly next?: readonly Proof[] };

/** Continuous wherever they are real. */
const SMOOTH = [
  "sin",
  "cos",
  "tan",
  "sinh",
  "cosh",
  "tanh",
  "arcsin",
  "arccos",
  "arctan",
  "erf",
] as const;

const { proved } = trust("inequalities");

/** One proof for each of `goalsOf(question)`. */
export function certified(question: Question, proofs: readonly Proof[]): Verdict | undefined {
  if (!areProved(goalsOf(question), proofs)) return undefined;
  const grounds = groundsOf(question, "a certificate was checked step by step in exact arithmetic");
  return proved({ kind: "holds", question, certificate: proofs }, grounds);
}

function areProved(goals: readonly Goal[] | undefined, proofs: readonly Proof[] = []): boolean {
  return (
    goals?.length === proofs.length &&
    proofs.every((proof, k) => areProved(goalsAfter(at(goals, k), proof), proof.next))
  );
}

/** A goal that comes up again is the same object, so that what was worked out about it is kept. */
const successorsOf = once((_: Goal) => new Map<string, Goal>());

export function goalsAfter(goal: Goal, step: Step): Goal[] | undefined {
  const known = successorsOf(goal);
  const goals = ifSupported(() => applied(goal, step, algebraOf(goal))) || undefined;
  return goals?.map((next) => {
    const kept = known.get(keyOf(next)) ?? next;
    known.set(keyOf(next), kept);
    return kept;
  });
}

function applied(goal: Goal, step: Step, algebra: Algebra): Goal[] | false {
  const { given, target, isStrict } = goal;
  const knowing = (...facts: Fact[]): Goal => ({ ...goal, given: [...given, ...facts] });
  switch (step.rule) {
    case "squares": {
      const { form, rest = ZERO } = step;
      const isSum =
        algebra.has(form, NON_NEGATIVE) && algebra.areIdentical(target, addNode([form, rest]));
      if (!isSum) return false;
      const left = {
        given,
        target: canonical(rest),
        isStrict: isStrict && !algebra.has(form, POSITIVE),
      };
      return isZero(rest) ? !left.isStrict && [] : [left];
    }
    case "cones": {
      const cones = conesOf(goal, step.using);
      return (
        cones?.length === step.cones.length &&
        cones.every((cone, k) => covers(cone, at(step.cones, k))) &&
        []
      );
    }
    case "boxes":
      return coversBox(goal, step.boxes, step.zeros ?? []) && [];
    case "solving": {
      const claim = relationNode(target, isStrict ? ">" : ">=", ZERO);
      const names = freeVariables(target);
      const own = given.filter(({ expr }) =>
        freeVariables(expr).every((name) => names.includes(name)),
      );
      const found = implication(and(...own.flatMap(statementOf)), claim, { domain: "real" });
      return found?.kind === "implies" && found.level === "proved" && [];
    }
    case "lemma": {
      const expr = canonical(step.expr);
      const fact = { expr, signs: step.isStrict ? POSITIVE : NON_NEGATIVE };
      return (
        algebra.isReal(step.expr) && [
          { given, target: expr, isStrict: step.isStrict },
          knowing(fact),
        ]
      );
    }
    case "instances": {
      const { expr, name } = step;
      const signs = step.at.reduce((all, value) => all | algebra.signsOf(value), 0);
      const values = step.at.map((value) => replaceVariables(expr, new Map([[name, value]])));
      if (![...step.at, ...values].every((value) => algebra.isReal(value))) return false;
      const lemma = {
        given: [{ expr: sym(name), signs }],
        target: canonical(expr),
        isStrict: false,
      };
      return [
        lemma,
        knowing(...values.map((value) => ({ expr: canonical(value), signs: NON_NEGATIVE }))),
      ];
    }
    case "cases": {
      const expr = canonical(step.expr);
      return (
        algebra.isReal(step.expr) && [
          knowing({ expr, signs: NON_NEGATIVE }),
          knowing({ expr: neg(expr), signs: POSITIVE }),
        ]
      );
    }
    case "change": {
      const { where, put } = step;
      const isSound =
        [...where].every(([name, meaning]) => isFresh(name, goal) && algebra.isReal(meaning)) &&
        [...put].every(([name, value]) =>
          algebra.areEqual(sym(name), replaceVariables(value, where)),
        );
      const facts = () =>
        [...where].map(([name, meaning]) => ({ expr: sym(name), signs: algebra.signsOf(meaning) }));
      return isSound && [changed(goal, put, facts())];
    }
    case "homogenise":
      return homogenised(goal, step, algebra);
    case "contrary": {
      const { expr, signs } = at(given, step.fact);
      const others = given.filter((_, k) => k !== step.fact);
      const denial = { expr: neg(target), signs: isStrict ? NON_NEGATIVE : POSITIVE };
      const isExcluded = !(signs & (step.sign > 0 ? POSITIVE : NEGATIVE));
      return (
        isExcluded && [
          {
            given: [...others, denial],
            target: scale(step.sign, expr),
            isStrict: !!(signs & VANISHING),
          },
        ]
      );
    }
    case "interior": {
      const inside = freeVariables(target)
        .map(sym)
        .filter((name) => algebra.has(name, NON_NEGATIVE))
        .map((expr) => ({ expr, signs: POSITIVE }));
      const isContinuous = !contains(target, mayJump) && new Algebra(inside, []).isReal(target);
      return !isStrict && isContinuous && [{ given: inside, target, isStrict }];
    }
    case "power": {
      const { plus, minus, degree } = step;
      if (!isDegree(degree) || !algebra.areIdentical(target, addNode([plus, neg(minus)])))
        return false;
      const [large, small] = [canonical(plus), canonical(minus)];
      const powers = sub(pow(large, degree), pow(small, degree));
      return [
        { given, target: large, isStrict: false },
        { ...knowing({ expr: small, signs: NON_NEGATIVE }), target: powers },
      ];
    }
    case "logarithm": {
      const { plus, minus } = step;
      if (!algebra.areIdentical(target, addNode([plus, neg(minus)]))) return false;
      const [large, small] = [canonical(plus), canonical(minus)];
      const signed = knowing({ expr: small, signs: POSITIVE });
      const logarithms = sub(ln(large), ln(small));
      const inside = new Algebra(signed.given, [logarithms]);
      return (
        algebra.has(large, POSITIVE) && [
          { ...signed, target: inside.write(inside.read(logarithms)) },
        ]
      );
    }
    case "least":
      return !dependsOn(step.at, step.name) && leastAt(goal, step, algebra);
    case "exponential":
      return [{ ...goal, target: sub(exp(target), ONE) }];
    case "tangent":
    case "holder": {
      const { rest, sign, terms, weights, degree } = step;
      const isSound =
        isDegree(degree) &&
        terms.length > 0 &&
        terms.length === weights.length &&
        terms.every((term) => algebra.has(term, sign > 0 ? POSITIVE : NON_NEGATIVE)) &&
        weights.every((weight) => algebra.has(weight, POSITIVE)) &&
        algebra.areIdentical(target, addNode([rest, scale(sign, addNode(terms))]));
      return isSound && [{ ...goal, target: add(canonical(rest), scale(sign, boundOf(step))) }];
    }
  }
}

/** At most the sum of the terms if the sign is 1, and at least that otherwise. Both rest on AM–GM. */
export function boundOf({ rule, sign, terms, weights, degree: k }: Bound): Expr {
  const each = (value: (power: Expr, weight: Expr) => Expr): Expr =>
    addAll(terms.map((term, j) => value(pow(canonical(term), k), canonical(at(weights, j)))));
  if (rule === "tangent") {
    return sign > 0
      ? each((t, w) => div(mul(num(k), t, w), add(pow(w, k), scale(k - 1, t))))
      : each((t, w) => div(add(div(t, pow(w, k - 1)), scale(k - 1, w)), num(k)));
  }
  const total = each((_, w) => w);
  return sign > 0
    ? mul(
        pow(total, num(k + 1, k)),
        pow(
          each((t, w) => div(pow(w, k + 1), t)),
          num(-1, k),
        ),
      )
    : mul(
        pow(total, num(k - 1, k)),
        pow(
          each((t, w) => div(t, pow(w, k - 1))),
          num(1, k),
        ),
      );
}

function homogenised(
  goal: Goal,
  step: Step & { rule: "homogenise" },
  algebra: Algebra,
): Goal[] | false {
  const { degree, names, slack } = step;
  if (!algebra.has(step.right, POSITIVE) || !algebra.isReal(step.left)) return false;
  const [left, right] = [canonical(step.left), canonical(step.right)];
  const gap = sub(left, right);
  const isOne = slack
    ? isFresh(slack, goal) &&
      !contains(addNode([left, right]), ({ key }) => key === sym(slack).key) &&
      algebra.has(gap, NON_NEGATIVE)
    : algebra.areEqual(left, right) || algebra.has(gap, VANISHING);
  if (!isOne || !isDegree(Math.abs(degree))) return false;

  const spare = slack ? pow(add(ONE, sym(slack)), Math.sign(degree)) : ONE;
  const factor = mul(pow(div(right, left), num(1, degree)), spare);
  const facts = [
    ...goal.given.filter(({ expr }) => expr.kind === "symbol"),
    ...[left, right].map((expr) => ({ expr, signs: POSITIVE })),
    ...(slack ? [{ expr: sym(slack), signs: algebra.signsOf(gap) }] : []),
  ];
  return [changed(goal, new Map(names.map((name) => [name, mul(sym(name), factor)])), facts)];
}

/** The mean value theorem, on the segment from a point to `end`. A fact that is linear and holds at both ends holds between them. */
function leastAt(goal: Goal, step: Step & { rule: "least" }, algebra: Algebra): Goal[] | false {
  const { name, at: end, isSteep = false } = step;
  const { given, target } = goal;
  const there = (expr: Expr): Expr => replaceVariables(expr, new Map([[name, end]]));
  const isLinear = (expr: Expr): boolean =>
    !dependsOn(expr, name) ||
    expr.kind === "symbol" ||
    (expr.kind === "add" && expr.args.every(isLinear)) ||
    (expr.kind === "mul" &&
      expr.args.every(isLinear) &&
      expr.args.filter((arg) => dependsOn(arg, name)).length === 1);
  const kept = given.filter(
    ({ expr, signs }) =>
      !dependsOn(expr, name) ||
      (isLinear(expr) && !(signs & NEGATIVE) && algebra.has(there(expr), signs | VANISHING)),
  );
  const mayBreak = (part: Expr): boolean =>
    dependsOn(part, name) &&
    (part.kind === "pow" && dependsOn(part.args[1], name)
      ? !algebra.has(there(part.args[0]), POSITIVE)
      : part.kind !== "pow" && mayJump(part) && !isCall(part, ...SMOOTH));
  if (
    hasPieces(target) ||
    contains(target, mayBreak) ||
    !algebra.isReal(there(target)) ||
    !algebra.isReal(end)
  )
    return false;

  const slope = differentiate(target, name);
  const between = new Algebra(kept, []);
  return (
    between.isReal(target) &&
    between.isReal(slope) && [
      { given: kept, target: mul(sub(sym(name), canonical(end)), slope), isStrict: isSteep },
      { given, target: canonical(there(target)), isStrict: goal.isStrict && !isSteep },
    ]
  );
}

function changed({ given, target, isStrict }: Goal, put: Bindings, facts: readonly Fact[]): Goal {
  const carried = given.map(({ expr, signs }) => ({ expr: substitute(expr, put), signs }));
  return { given: [...facts, ...carried], target: substitute(target, put), isStrict };
}

function isFresh(name: string, { given, target }: Goal): boolean {
  return !freeVariables(target, ...given.map(({ expr }) => expr)).includes(name);
}

function isDegree(degree: number): boolean {
  return Number.isInteger(degree) && degree > 0;
}

function mayJump(part: Expr): boolean {
  if (isConstant(part) || isExp(part) || isCall(part, "abs", "min", "max", "cbrt", "ln"))
    return false;
  return part.kind === "pow"
    ? part.args[1].kind !== "number"
    : !["symbol", "add", "mul"].includes(part.kind);
}
