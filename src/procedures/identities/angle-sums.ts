// A sum of logarithms and arcs is zero if its exponential is 1 and its imaginary part is less than a
// turn. The range of each function bounds that part.
import { at } from "../../base/lists.ts";
import { abs, apply, ln } from "../../expr/apply.ts";
import { add, addAll, div, exp, mul, scale, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { factorsOf, isCall, same, splitCoefficient, termsOf } from "../../expr/inspect.ts";
import { lcmInt } from "../../expr/integers.ts";
import { relate } from "../../expr/logic.ts";
import { Rational } from "../../expr/rational.ts";
import { type CallExpr, type Expr, I, ONE, ZERO } from "../../expr/tree.ts";
import { expand, Facts, prove, type ZeroGoal } from "../../kernel/index.ts";
import { premisesOf } from "./premises.ts";

/** weight·log, where the imaginary part of `log` is at most `reach`·π in size. */
interface Term {
  readonly weight: Rational;
  readonly log: Expr;
  readonly reach: Rational;
  readonly isStrict: boolean;
}

export function byAngleSum(goal: ZeroGoal): boolean {
  const given = premisesOf(goal);
  const facts = () => new Facts({ given, variables: goal.variables, values: "complex" });
  const tidy = canonical(goal.expr);
  return [ONE, I].some((unit) => {
    const parts = termsOf(expand(mul(unit, tidy))).map(splitCall);
    if (parts.length < 2 || !parts.every((part) => part !== undefined)) return false;
    const known = facts();
    const terms = parts.map((part) => asTerm(part, given, known));
    if (!terms.every((term) => term !== undefined)) return false;

    const times = Rational.of(terms.reduce((all, { weight }) => lcmInt(all, weight.den), 1n));
    const reach = terms.reduce(
      (all, term) => all.add(term.weight.mul(times).abs().mul(term.reach)),
      Rational.ZERO,
    );
    const room = Rational.of(2).compare(reach);
    if (room < 0 || (room === 0 && !terms.some(({ isStrict }) => isStrict))) return false;
    const sum = addAll(terms.map(({ weight, log }) => scale(weight.mul(times), log)));
    return !!prove({ ...goal, expr: sub(exp(sum), ONE), given, real: [], values: "complex" });
  });
}

interface Part {
  readonly weight: Rational;
  readonly isTurned: boolean;
  readonly call: CallExpr;
}

function splitCall(term: Expr): Part | undefined {
  const [weight, rest] = splitCoefficient(term);
  const [call, ...others] = factorsOf(rest).filter((factor) => !same(factor, I));
  const isLog = !!call && isCall(call, "ln", "arctanh", "arctan", "arg", "atan2");
  return isLog && others.length === 0 ? { weight, isTurned: !same(rest, call), call } : undefined;
}

function asTerm({ weight, isTurned, call }: Part, given: readonly Expr[], facts: Facts) {
  const { name, args } = call;
  if (isTurned === (name === "ln" || name === "arctanh")) return undefined;
  const isGiven = (left: Expr, right: Expr): boolean =>
    !!facts.decide(relate(left, "<", right)) ||
    given.some((premise) => premise.kind === "relation" && says(premise, left, right));
  const term = (log: Expr, reach: Rational, isStrict: boolean, share = Rational.ONE): Term => ({
    weight: weight.mul(share),
    log,
    reach,
    isStrict,
  });

  const u = name === "atan2" ? add(at(args, 1), mul(I, args[0])) : args[0];
  if (name === "arctan" || name === "arctanh") {
    const isSmall = isGiven(abs(u), ONE);
    const reach = isSmall ? Rational.HALF : Rational.ONE;
    if (name === "arctan" && facts.isReal(u))
      return term(mul(I, call), reach.mul(Rational.HALF), true);
    const v = name === "arctan" ? mul(I, u) : u;
    return term(sub(ln(add(ONE, v)), ln(sub(ONE, v))), reach, isSmall, Rational.HALF);
  }
  if (name === "ln" && facts.isReal(call)) return term(call, Rational.ZERO, false);
  const isRight = isGiven(ZERO, name === "atan2" ? at(args, 1) : apply("re", u));
  const log = name === "ln" ? call : ln(div(u, abs(u)));
  return term(log, isRight ? Rational.HALF : Rational.ONE, isRight);
}

function says({ op, args }: Expr & { kind: "relation" }, left: Expr, right: Expr): boolean {
  const [low, high] = (op === "<" ? args : args.toReversed()).map(canonical);
  return (op === "<" || op === ">") && low?.key === left.key && high?.key === right.key;
}
