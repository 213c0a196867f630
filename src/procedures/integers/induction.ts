// Induction on an integer with a least value. With D the difference of the sides, the step writes
// D(n + 1) = λ·D(n) + rest, where λ is the ratio of a power, factorial or product in D, which then
// drops out of the rest. What is carried along is that D has a value, and the claim.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, range, unique } from "../../base/lists.ts";
import { sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, isOne, isSumOrProduct, isZero } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { member } from "../../expr/logic.ts";
import {
  contains,
  dependsOn,
  freeVariables,
  mapArgs,
  nodeCount,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  addNode,
  callNode,
  type Expr,
  MINUS_ONE,
  mulNode,
  num,
  ONE,
  powNode,
  type RelationOp,
  relationNode,
  sym,
  ZERO,
} from "../../expr/tree.ts";
import {
  Facts,
  factorExpression,
  Ring,
  rawDifference,
  realConditions,
} from "../../kernel/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { spansOf } from "./bounds.ts";
import { asDivisibility, type Goal, integerNames, type Lines, type Show } from "./goal.ts";
import { Evaluator, termAt, writtenOut } from "./values.ts";

/** So far ahead are the places sought at which the step fails, to be made base cases. */
const AHEAD = 80;

export function byInduction(goal: Goal, show: Show): Lines | undefined {
  const names = integerNames(goal.given);
  const spans = spansOf(names, goal.given);
  for (const [k, name] of names.entries()) {
    let { low } = at(spans, k);
    if (low === undefined || !dependsOn(goal.claim, name)) continue;
    if (new Evaluator(0).all(goal.given, new Map([[name, low]])) === false) low++;
    const first = low;
    const lines = ifSupported(() => new Induction(goal, name, first, show).prove());
    if (lines) return lines;
  }
  return undefined;
}

class Induction {
  readonly #claim: Expr;
  readonly #name: string;
  readonly #low: bigint;
  readonly #show: Show;
  /** What is given of the other names. */
  readonly #fixed: readonly Expr[];
  readonly #ratios: Expr[] = [];
  /** What the rules that gave D(n + 1) rest on. */
  readonly #needs: Expr[] = [];

  constructor({ claim, given }: Goal, name: string, low: bigint, show: Show) {
    this.#claim = claim;
    this.#name = name;
    this.#low = low;
    this.#show = show;
    this.#fixed = given.filter((part) => !dependsOn(part, name));
  }

  prove(): Lines | undefined {
    const claim = this.#claim;
    if (claim.kind !== "relation" || claim.op === "!=") return undefined;
    const [value, modulus] = asDivisibility(claim) ?? [];
    if (modulus && dependsOn(modulus, this.#name)) return undefined;
    const [left, right] = claim.args;
    const now =
      value ?? (claim.op.startsWith("<") ? rawDifference(right, left) : rawDifference(left, right));
    const next = this.#next(now);
    if (this.#ratios.length === 0) return undefined;

    const had = realConditions(now);
    const needs = [...this.#needs, ...realConditions(next)].filter(
      (need) => !had.some(({ key }) => key === need.key),
    );
    if (!needs.every((need) => this.#show({ claim: need, given: this.#from(this.#low) })))
      return undefined;

    const steps = unique(this.#ratios).map((ratio) => ({
      ratio,
      rest: restOf(next, ratio, now),
    }));
    for (const { ratio, rest } of steps.sort((a, b) => nodeCount(a.rest) - nodeCount(b.rest))) {
      const op: RelationOp = claim.op === "=" ? "=" : ">=";
      const step = relationNode(modulus ? callNode("mod", [rest, modulus]) : rest, op, ZERO);
      const start = this.#startOf(step);
      if (start === undefined) continue;
      const given = this.#from(start);
      const keeps = modulus
        ? new Facts({ given }).isInteger(ratio)
        : op === "=" ||
          this.#show({
            claim: relationNode(ratio, claim.op.length === 1 ? ">" : ">=", ZERO),
            given,
          });
      if (
        !keeps ||
        !range(Number(start - this.#low) + 1).every((k) => this.#base(this.#low + BigInt(k)))
      )
        continue;
      const why = isZero(rest) ? [] : this.#show({ claim: step, given });
      if (why) return this.#inWords(now, ratio, rest, start, step, why);
    }
    return undefined;
  }

  #inWords(now: Expr, ratio: Expr, rest: Expr, start: bigint, step: Expr, why: Lines): Lines {
    const n = this.#name;
    const bases = start === this.#low ? `${n} = ${start}` : `${this.#low} <= ${n} <= ${start}`;
    const D = sym(`D(${n})`);
    const times = isOne(ratio)
      ? ""
      : `${ratio.kind === "symbol" || integerValue(ratio) ? toText(ratio) : `(${toText(ratio)})`}*`;
    const sum = `D(${n} + 1) = ${times}${D.name}${isZero(rest) ? "" : ` + R, with R = ${toText(rest)}`}`;
    return [
      `By induction on ${n}, with D(${n}) = ${toText(canonical(now))}.`,
      `Base: the claim holds for ${bases}.`,
      `Step: ${sum}.`,
      ...(why.length > 0
        ? [`For ${n} >= ${start}, ${toText(step)}:`, ...why.map((line) => `  ${line}`)]
        : []),
    ];
  }

  #from(start: bigint): Expr[] {
    const n = sym(this.#name);
    return [...this.#fixed, member(n, "ZZ"), relationNode(n, ">=", num(start))];
  }

  #base(value: bigint): boolean {
    const claim = writtenOut(replaceVariables(this.#claim, new Map([[this.#name, num(value)]])));
    if (contains(claim, isSumOrProduct)) return false;
    return [...realConditions(claim), claim].every((part) =>
      this.#show({ claim: part, given: this.#fixed }),
    );
  }

  #startOf(step: Expr): bigint | undefined {
    if (freeVariables(step).some((name) => name !== this.#name)) return this.#low;
    const evaluator = new Evaluator(60_000);
    let [start, tried] = [0, 0];
    for (; tried < AHEAD && !evaluator.isSpent; tried++)
      if (evaluator.truth(step, new Map([[this.#name, this.#low + BigInt(tried)]])) === false)
        start = tried + 1;
    return start < tried ? this.#low + BigInt(start) : undefined;
  }

  /** How much a linear expression grows in one step, if that is a small natural number. */
  #growth(expr: Expr): number | undefined {
    if (!dependsOn(expr, this.#name)) return 0;
    const line = lineIn(canonical(expr), this.#name);
    const slope = line && integerValue(line.slope);
    return slope && slope > 0n && slope < 9n ? Number(slope) : undefined;
  }

  /** At n + 1, in terms of its own parts at n. */
  #next(expr: Expr): Expr {
    const name = this.#name;
    if (!dependsOn(expr, name)) return expr;
    const times = (ratio: Expr) => {
      this.#ratios.push(canonical(ratio));
      return mulNode([expr, ratio]);
    };
    const after = (last: Expr, count: number) =>
      range(count).map((k) => addNode([last, num(k + 1)]));
    const [first = ZERO, second = ZERO, third = ZERO] = expr.args;

    if (expr.kind === "pow" && !dependsOn(first, name)) {
      const by = this.#growth(second) ?? -(this.#growth(mulNode([MINUS_ONE, second])) ?? 0);
      if (by) return times(powNode(first, num(by)));
    }
    const [a, b] = [this.#growth(first), this.#growth(second)];
    if (isCall(expr, "factorial") && a) return times(mulNode(after(first, a)));
    if (isCall(expr, "binomial") && a && b !== undefined && a >= b) {
      const gap = sub(canonical(first), canonical(second));
      this.#needs.push(...[second, gap].map((part) => relationNode(part, ">=", ZERO)));
      const below = mulNode([...after(second, b), ...after(gap, a - b)]);
      return times(mulNode([...after(first, a), powNode(below, MINUS_ONE)]));
    }
    if (isSumOrProduct(expr)) {
      const c = this.#growth(third);
      const isOwn = expr.variable === name || !dependsOn(first, name);
      if (!isOwn || b === undefined || c === undefined || b > c)
        throw new Unsupported("its terms change");
      const before = addNode([second, MINUS_ONE]);
      this.#needs.push(
        member(second, "ZZ"),
        member(third, "ZZ"),
        relationNode(third, ">=", before),
      );
      const gained = after(third, c).map((k) => termAt(expr, k));
      const lost = after(before, b).map((k) => termAt(expr, k));
      if (expr.name === "product")
        return times(mulNode([...gained, ...lost.map((term) => powNode(term, MINUS_ONE))]));
      this.#ratios.push(ONE);
      return addNode([expr, ...gained, ...lost.map((term) => mulNode([MINUS_ONE, term]))]);
    }
    if (
      expr.kind === "add" ||
      expr.kind === "mul" ||
      (expr.kind === "pow" && !dependsOn(second, name))
    )
      return mapArgs(expr, (arg) => this.#next(arg));
    return replaceVariables(expr, new Map([[name, addNode([sym(name), ONE])]]));
  }
}

/** next − ratio·now, factored. Powers are kept whole, so that they cancel. */
function restOf(next: Expr, ratio: Expr, now: Expr): Expr {
  const ring = new Ring();
  const read = (expr: Expr) => ring.toFraction(expr, (atom) => ring.toFraction(canonical(atom)));
  const rest = ring.toExpr(read(next).sub(read(ratio).mul(read(now))));
  return isZero(rest) ? rest : (ifSupported(() => factorExpression(rest).result) ?? rest);
}
