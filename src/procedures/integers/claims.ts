// Claims about integers, and claims with quantifiers: checks of a point that may refute one,
// of a witness, or of a proof by the rules for integers.
import { at, partition } from "../../base/lists.ts";
import { isExpr, isSumOrProduct } from "../../expr/inspect.ts";
import { conjunctsOf } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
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
import {
  type Fails,
  groundsOf,
  plainly,
  type Question,
  type Verdict,
} from "../inequalities/index.ts";
import { asRewrites, type Finder, workOut } from "../operators/index.ts";
import { type Goal, type Lines, usable } from "./goal.ts";
import { denialOf, instance, isQuantified, withoutForced } from "./quantifiers.ts";
import { Reasoner } from "./reasoner.ts";
import { bindingsOf, Evaluator, type Point } from "./values.ts";

export interface Finding {
  readonly verdict: Verdict;
  readonly lines?: Lines | undefined;
}

/** Decides another question. Its verdict is checked to be about that question. */
export type Decide = (question: Question) => Finding | undefined;

const { proved } = trust("integers");

export class IntegerClaim {
  /** True just where the question's claim is. */
  readonly statement: Expr;
  readonly given: readonly Expr[];
  readonly #question: Question;
  readonly #used: Theorem[] = [];
  readonly #decide: Decide;
  #hasPoint = false;

  private constructor(question: Question, decide: Decide) {
    const { claim, given, needs } = plainly(question);
    const assumed = given.filter((part) => !needs.includes(part));
    this.#question = question;
    this.#decide = decide;
    this.statement = withoutForced(claim);
    this.given = [
      ...assumed.map(withoutForced).flatMap(conjunctsOf),
      ...(hasObjects(this.statement) ? [] : realConditions(this.statement)),
    ];
  }

  /** For a claim about real values, with no unknown function in it. */
  static of(question: Question, decide: Decide): IntegerClaim | undefined {
    if (plainly(question).values !== "real") return undefined;
    const claim = new IntegerClaim(question, decide);
    const isUnknown = (part: Expr) => part.kind === "application" && !isQuantified(part);
    return [claim.statement, ...claim.given].some((one) => contains(one, isUnknown))
      ? undefined
      : claim;
  }

  /** Refutes it if it is false at this point. If it is true there, a later proof is about something. */
  at(point: Point): Finding | undefined {
    const evaluator = new Evaluator(0);
    if (!evaluator.all(this.given, point)) return undefined;
    const truth = hasObjects(this.statement) || evaluator.truth(this.statement, point);
    this.#hasPoint ||= truth !== undefined;
    return truth === false ? this.#fails(bindingsOf(point)) : undefined;
  }

  byRules(): Finding | undefined {
    if (hasObjects(this.statement)) return undefined;
    const lines = this.#show({ claim: this.statement, given: usable(this.given) });
    return lines && this.#holds(lines);
  }

  /** An inequality, through the closed forms of its sums and products. */
  byClosedForms(find: Finder): Finding | undefined {
    const [claim, given] = [this.statement, usable(this.given)];
    if (claim.kind !== "relation" || claim.op === "=" || !contains(claim, isSumOrProduct))
      return undefined;
    const [left, right] = claim.args.map((side) => closedForm(side, given, find));
    if (!left || !right) return undefined;
    const closed = relationNode(left.claim.to, claim.op, right.claim.to);
    const needs = [...left.provided, ...right.provided, ...realConditions(closed)];
    const isMet = (need: Expr) =>
      given.some(({ key }) => key === need.key) || this.#show({ claim: need, given });
    const lines = needs.every(isMet) && this.#overReals({ claim: closed, given });
    if (!lines) return undefined;
    this.#used.push(left, right);
    return this.#holds([`In closed form the claim is ${toText(closed)}.`, ...lines]);
  }

  #overReals({ claim, given }: Goal): Lines | undefined {
    const { verdict, lines } = this.#ask({ claim, assume: given }) ?? {};
    return verdict?.kind === "holds" ? (lines ?? [`${capital(verdict.method)}.`]) : undefined;
  }

  #show(goal: Goal): Lines | undefined {
    // A relation under a connective must have its values too, for its denial to be its opposite.
    const known = new Set(goal.given.map(({ key }) => key));
    const relations =
      goal.claim.kind === "logic" ? collect(goal.claim, ({ kind }) => kind === "relation") : [];
    const reasoner = new Reasoner((part) => this.#overReals(part));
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
  byExample(): Finding | undefined {
    const { statement } = this;
    const wanted = statement.kind !== "logic" || statement.op !== "not";
    const node = wanted ? statement : statement.args[0];
    if (!isOperation(node, "exists") || freeVariables(node).length > 0 || this.given.length > 0)
      return undefined;
    const found = this.#example(node);
    if (!found) return undefined;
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

  /** Of an `exists`. */
  byWitness(value: Expr): Finding | undefined {
    const [node, given] = [this.statement, usable(this.given)];
    if (!isOperation(node, "exists")) return undefined;
    const claim = instance(node, value);
    const [quantified, plain] = partition(conjunctsOf(claim), hasObjects);
    // A name that is bound again would take on what is given of the outer one.
    const isBoundAgain = (part: Expr) =>
      isQuantified(part) && given.some((fact) => dependsOn(fact, part.head.bound ?? ""));
    const shown = (part: Expr) =>
      this.#show({ claim: part, given }) || this.#overReals({ claim: part, given });
    const holds =
      quantified.every((part) => isQuantified(part) && !contains(part, isBoundAgain)) &&
      realConditions(value).every(shown) &&
      plain.every((part) => [...realConditions(part), part].every(shown)) &&
      quantified.every((part) => this.#holdsThroughout(part, given));
    if (!holds) return undefined;
    return this.#holds([`Take ${node.head.bound} = ${toText(value)}.`, `Then ${toText(claim)}.`]);
  }

  /** A witness must not make it true by leaving its parts with no value. */
  #holdsThroughout(claim: Expr, given: readonly Expr[]): boolean {
    const { given: all, needs } = plainly({ claim, assume: given });
    const inside = all.filter((part) => !needs.includes(part));
    const isMet = (need: Expr) => this.#overReals({ claim: need, given: inside });
    return !!this.#overReals({ claim, given }) && needs.every(isMet);
  }

  /** Refutes an `exists` if no value will do at this point. */
  withoutWitnessAt(point: Point): Finding | undefined {
    const node = this.statement;
    const isWhole = freeVariables(node).every((name) => point.has(name));
    if (!isOperation(node, "exists") || !isWhole || !new Evaluator(0).all(this.given, point))
      return undefined;
    const found = this.#example(replaceVariables(node, bindingsOf(point)));
    if (!found || found.at) return undefined;
    return this.#fails(bindingsOf(point), [`There no ${node.head.bound} will do.`, ...found.lines]);
  }

  #holds(lines: Lines): Finding {
    const method = "each step of the proof was checked in exact arithmetic";
    const claim = {
      kind: "holds",
      question: this.#question,
      ...(this.#hasPoint && { hasPoint: true as const }),
    } as const;
    return { verdict: proved(claim, groundsOf(this.#question, method, this.#used)), lines };
  }

  #fails(point: Fails["at"], lines?: Lines): Finding {
    const method = "the assumptions and the claim were decided exactly at one point";
    const claim = { kind: "fails", question: this.#question, at: point } as const;
    return { verdict: proved(claim, groundsOf(this.#question, method, this.#used)), lines };
  }
}

const capital = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

export function closedForm(expr: Expr, assume: readonly Expr[], find: Finder) {
  const worked = workOut(expr, { assume }, find);
  return worked.kind === "worked out" && worked.level === "proved" ? asRewrites(worked) : undefined;
}
