// Claims about integers, and claims with quantifiers: a point that refutes one, or a proof.
import { ifSupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { isExpr } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation, type OperationExpr } from "../../expr/operations.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, relationNode } from "../../expr/tree.ts";
import { realConditions, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { toText } from "../../syntax/print-text.ts";
import { type Fails, plainly, type Question, type Verdict } from "../inequalities/index.ts";
import { asRewrites, type Finder, workOut } from "../operators/index.ts";
import { pointsIn, spansOf } from "./bounds.ts";
import { hasDivisors } from "./divisors.ts";
import { type Goal, integerNames, type Lines, usable } from "./goal.ts";
import { denialOf, instance, isQuantified, withoutForced, witnessesFor } from "./quantifiers.ts";
import { isRounding, Reasoner } from "./reasoner.ts";
import { bindingsOf, Evaluator, isRepeated } from "./values.ts";

export interface Finding {
  readonly verdict: Verdict;
  readonly lines?: Lines | undefined;
}

/** Decides another question. Its verdict is checked to be about that question. */
export type Decide = (question: Question) => Finding | undefined;

const { proved } = trust("integers");

const SIMPLE_POINTS = 6;

export class IntegerClaim {
  readonly #question: Question;
  readonly #claim: Expr;
  readonly #given: readonly Expr[];
  readonly #used: Theorem[] = [];
  readonly #decide: Decide;
  #hasPoint = false;

  constructor(question: Question, decide: Decide) {
    const { claim, given, needs } = plainly(question);
    const assumed = given.filter((part) => !needs.includes(part));
    this.#question = question;
    this.#decide = decide;
    this.#claim = withoutForced(claim);
    this.#given = [
      ...assumed.map(withoutForced).flatMap(conjunctsOf),
      ...(hasObjects(this.#claim) ? [] : realConditions(this.#claim)),
    ];
  }

  get applies(): boolean {
    const claim = this.#claim;
    const parts = [claim, ...this.#given];
    if (plainly(this.#question).values !== "real") return false;
    if (
      parts.some((one) =>
        contains(one, (part) => part.kind === "application" && !isQuantified(part)),
      )
    )
      return false;
    const isDiscrete =
      contains(claim, (part) => isRounding(part) || isQuantified(part)) || hasDivisors(claim);
    return (
      isDiscrete ||
      this.#given.some((one) => contains(one, isRounding)) ||
      integerNames(this.#given).length > 0 ||
      claim.key !== plainly(this.#question).claim.key
    );
  }

  /** Whether it has only integer points, and no others need be tried. */
  get isWhole(): boolean {
    const integers = integerNames(this.#given);
    const names = freeVariables(this.#claim, ...this.#given);
    return names.every((name) => integers.includes(name));
  }

  /** The simplest point at which it fails, among as many as the fuel pays for. */
  refute(fuel: number): Finding | undefined {
    if (hasObjects(this.#claim)) return undefined;
    const evaluator = new Evaluator(fuel);
    for (const point of this.#points(evaluator)) {
      const truth = evaluator.truth(this.#claim, point);
      this.#hasPoint ||= truth !== undefined;
      if (truth === false) return this.#fails(bindingsOf(point));
    }
    return undefined;
  }

  prove(): Finding | undefined {
    const claim = this.#claim;
    const denied = claim.kind === "logic" && claim.op === "not" ? claim.args[0] : undefined;
    if (denied && isOperation(denied, "exists")) return this.#byExample(denied, false);
    if (isOperation(claim, "exists"))
      return this.#byExample(claim, true) ?? this.#byWitness(claim) ?? this.#withoutWitness(claim);
    if (hasObjects(claim)) return undefined;
    const lines = this.#show({ claim, given: usable(this.#given) });
    return lines && this.#holds(lines);
  }

  /** An inequality, through the closed forms of its sums and products. */
  proveClosed(find: Finder): Finding | undefined {
    const [claim, given] = [this.#claim, usable(this.#given)];
    if (claim.kind !== "relation" || claim.op === "=" || !contains(claim, isRepeated))
      return undefined;
    const [left, right] = claim.args.map((side) => {
      const worked = workOut(side, { assume: given }, find);
      return worked.kind === "worked out" && worked.level === "proved"
        ? asRewrites(worked)
        : undefined;
    });
    if (!left || !right) return undefined;
    const closed = relationNode(left.claim.to, claim.op, right.claim.to);
    const needs = [...left.provided, ...right.provided, ...realConditions(closed)];
    const isMet = (need: Expr) =>
      given.some(({ key }) => key === need.key) || this.#show({ claim: need, given });
    const found = needs.every(isMet) ? this.#ask({ claim: closed, assume: given }) : undefined;
    if (found?.verdict.kind !== "holds") return undefined;
    this.#used.push(left, right);
    return this.#holds([
      `In closed form the claim is ${toText(closed)}.`,
      ...(found.lines ?? [`${capital(found.verdict.method)}.`]),
    ]);
  }

  *#points(evaluator: Evaluator, anyNames = false) {
    const names = freeVariables(this.#claim, ...this.#given);
    if (!this.isWhole && !anyNames) return;
    for (const point of pointsIn(names, spansOf(names, this.#given))) {
      if (evaluator.isSpent) return;
      if (evaluator.all(this.#given, point)) yield point;
    }
  }

  #show(goal: Goal): Lines | undefined {
    // A relation under a connective must have its values too, for its denial to be its opposite.
    const known = new Set(goal.given.map(({ key }) => key));
    const relations =
      goal.claim.kind === "logic" ? collect(goal.claim, ({ kind }) => kind === "relation") : [];
    const reasoner = new Reasoner(({ claim, given }) => {
      const found = this.#ask({ claim, assume: given });
      return found?.verdict.kind === "holds"
        ? (found.lines ?? [`${capital(found.verdict.method)}.`])
        : undefined;
    });
    const needs = relations.flatMap(realConditions).filter(({ key }) => !known.has(key));
    return needs.every((claim) => reasoner.show({ claim, given: goal.given }))
      ? reasoner.show(goal)
      : undefined;
  }

  /** Only a verdict that needs nothing beyond the question's own assumptions. */
  #ask(question: Question): Finding | undefined {
    const found = this.#decide(question);
    if (!found || found.verdict.claim.question !== question || found.verdict.level === "tested")
      return undefined;
    const { given } = plainly(question);
    const isMet = (need: Expr) =>
      conjunctsOf(need).every((part) => given.some(({ key }) => key === part.key));
    if (!found.verdict.provided.every(isMet)) return undefined;
    this.#used.push(found.verdict);
    return found;
  }

  /** A closed `exists` is true just if its claim's denial has a counterexample. */
  #byExample(node: OperationExpr<"exists">, wanted: boolean): Finding | undefined {
    if (freeVariables(node, ...this.#given).length > 0) return undefined;
    const found = this.#example(node);
    if (!found || this.#given.length > 0) return undefined;
    this.#hasPoint = true;
    const lines = found.at
      ? [
          `Take ${[...found.at].map(([name, value]) => `${name} = ${isExpr(value) ? toText(value) : "a root that was isolated exactly"}`).join(", ")}.`,
        ]
      : ["No value will do, since the opposite always holds.", ...found.lines];
    return Boolean(found.at) === wanted
      ? this.#holds(lines)
      : this.#fails(found.at ?? new Map(), lines);
  }

  #example(node: Expr): { at?: Fails["at"]; lines: Lines } | undefined {
    const assume: Expr[] = [];
    const names = new Set<string | undefined>();
    let body = node;
    for (; isOperation(body, "exists"); body = at(body.args, 1)) {
      if (names.has(body.head.bound)) return undefined;
      names.add(body.head.bound);
      assume.push(...conjunctsOf(body.args[0]));
    }
    const claim = denialOf(body);
    if (!claim) return undefined;
    const found = this.#ask({ claim, assume });
    if (!found) return undefined;
    const { verdict, lines = [] } = found;
    return verdict.kind === "fails" ? { at: verdict.claim.at, lines } : { lines };
  }

  #byWitness(node: OperationExpr<"exists">): Finding | undefined {
    const given = usable(this.#given);
    for (const value of ifSupported(() => witnessesFor(node)) ?? []) {
      const claim = instance(node, value);
      const [quantified, plain] = partition(conjunctsOf(claim), hasObjects);
      // A name that is bound again would take on what is given of the outer one.
      const isOwn = (part: Expr) =>
        !contains(
          part,
          (one) => isQuantified(one) && given.some((fact) => dependsOn(fact, one.head.bound ?? "")),
        );
      if (!quantified.every((part) => isQuantified(part) && isOwn(part))) return undefined;
      const parts = [
        ...realConditions(value),
        ...plain.flatMap((part) => [...realConditions(part), part]),
      ];
      const shown = (part: Expr) =>
        this.#ask({ claim: part, assume: given })?.verdict.kind === "holds";
      if (
        this.#seemsFalse(parts) ||
        !parts.every((part) => this.#show({ claim: part, given }) || shown(part))
      )
        continue;
      if (!quantified.every((part) => this.#holdsThroughout(part, given))) continue;
      this.#hasPoint ||= !this.#points(new Evaluator(20_000), true).next().done;
      return this.#holds([`Take ${node.head.bound} = ${toText(value)}.`, `Then ${toText(claim)}.`]);
    }
    return undefined;
  }

  /** A witness must not make it true by leaving its parts with no value. */
  #holdsThroughout(claim: Expr, given: readonly Expr[]): boolean {
    const { given: all, needs } = plainly({ claim, assume: given });
    const inside = all.filter((part) => !needs.includes(part));
    const questions = [
      { claim, assume: given },
      ...needs.map((need) => ({ claim: need, assume: inside })),
    ];
    return questions.every((question) => this.#ask(question)?.verdict.kind === "holds");
  }

  #seemsFalse(parts: readonly Expr[]): boolean {
    const evaluator = new Evaluator(20_000);
    for (const point of this.#points(evaluator, true))
      if (evaluator.all(parts, point) === false) return true;
    return false;
  }

  #withoutWitness(node: OperationExpr<"exists">): Finding | undefined {
    if (freeVariables(node).length === 0) return undefined;
    let tried = 0;
    for (const point of this.#points(new Evaluator(20_000), true)) {
      if (tried++ >= SIMPLE_POINTS) break;
      const found = this.#example(replaceVariables(node, bindingsOf(point)));
      if (found && !found.at)
        return this.#fails(bindingsOf(point), [
          `There no ${node.head.bound} will do.`,
          ...found.lines,
        ]);
    }
    return undefined;
  }

  #grounds(method: string) {
    const provided = this.#question.assume;
    return { over: "real", method, provided, using: this.#used } as const;
  }

  #holds(lines: Lines): Finding {
    const claim = {
      kind: "holds",
      question: this.#question,
      ...(this.#hasPoint && { hasPoint: true as const }),
    } as const;
    return {
      verdict: proved(
        claim,
        this.#grounds("each step of the proof was checked in exact arithmetic"),
      ),
      lines,
    };
  }

  #fails(point: Fails["at"], lines?: Lines): Finding {
    const claim = { kind: "fails", question: this.#question, at: point } as const;
    return {
      verdict: proved(
        claim,
        this.#grounds("the assumptions and the claim were decided exactly at one point"),
      ),
      lines,
    };
  }
}

const capital = (text: string) => text.replace(/^./, (first) => first.toUpperCase());
