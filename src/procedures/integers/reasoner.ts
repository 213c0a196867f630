// Which method proves a goal about integers, and the changes of variable that bring it within reach.
import { ifSupported } from "../../base/errors.ts";
import { at, range } from "../../base/lists.ts";
import { add, div, mul, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isCall, isSumOrProduct } from "../../expr/inspect.ts";
import { absInt } from "../../expr/integers.ts";
import { lineIn } from "../../expr/linear.ts";
import { conjunctsOf, member } from "../../expr/logic.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  freshName,
  isConstant,
} from "../../expr/traverse.ts";
import { type Expr, num, relationNode, sym } from "../../expr/tree.ts";
import { decideConstant, Facts, isFormallyZero, Ring, rawDifference } from "../../kernel/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { followsByArithmetic } from "./arithmetic.ts";
import { afterEuclid, byPrimePowers, hasDivisors } from "./divisors.ts";
import { divided, type Goal, integerNames, type Lines, type Show, withValue } from "./goal.ts";
import { byInduction } from "./induction.ts";
import { byExhaustion } from "./periods.ts";
import { integerSolutions } from "./solutions.ts";

const DEEPEST = 7;
const MOST_GOALS = 500;
const MOST_CLASSES = 150n;

export const isRounding = (part: Expr): boolean => isCall(part, "floor", "ceil", "round", "mod");

export class Reasoner {
  readonly #overReals: Show;
  #goals = 0;

  constructor(overReals: Show) {
    this.#overReals = overReals;
  }

  show(goal: Goal, depth = 0): Lines | undefined {
    if (depth > DEEPEST || this.#goals++ > MOST_GOALS) return undefined;
    const show: Show = (next) => this.show(next, depth + 1);
    const { claim, given } = goal;
    if (claim.kind === "logic" && claim.op === "implies")
      return show({ claim: at(claim.args, 1), given: [...given, ...conjunctsOf(claim.args[0])] });
    if (claim.kind === "logic" && claim.op === "and") {
      const proofs: string[] = [];
      for (const part of claim.args) {
        const lines = show({ claim: part, given });
        if (!lines) return undefined;
        proofs.push(`For ${toText(part)}:`, ...lines.map((line) => `  ${line}`));
      }
      return proofs;
    }

    const isDiscrete = contains(
      claim,
      (part) =>
        isRounding(part) ||
        isSumOrProduct(part) ||
        isCall(part, "gcd", "lcm", "factorial", "binomial"),
    );
    const methods: Show[] = [
      atSight,
      byExhaustion,
      () => byDivisors(goal, show),
      byArithmetic,
      () => byMultiples(goal, show),
      () => byClasses(goal, show),
      () => byInduction(goal, show),
      bySolving,
      // The caller tries the whole claim over the reals itself.
      () => (depth > 0 && !isDiscrete ? this.#overReals(goal) : undefined),
    ];
    for (const method of methods) {
      const lines = ifSupported(() => method(goal));
      if (lines) return lines;
    }
    return undefined;
  }
}

function atSight({ claim, given }: Goal): Lines | undefined {
  if (
    given.some(
      (part) => part.kind === "relation" && isConstant(part) && decideConstant(part) === false,
    )
  )
    return ["The assumptions rule this case out."];
  if (
    claim.kind !== "relation" ||
    contains(claim, (part) => isSumOrProduct(part) || isRounding(part))
  )
    return undefined;
  if (["=", "<=", ">="].includes(claim.op) && isFormallyZero(rawDifference(...claim.args)))
    return ["The two sides are the same."];
  return new Facts({ given }).decide(claim)
    ? ["This follows from the signs of its parts."]
    : undefined;
}

function byArithmetic(goal: Goal): Lines | undefined {
  if (!followsByArithmetic(goal)) return undefined;
  const rounded = collect(goal.claim, isRounding)
    .slice(0, 3)
    .map((part) => {
      const [x, text] = [toText(canonical(at(part.args, 0))), toText(canonical(part))];
      if (isCall(part, "floor")) return `${text} is the integer q with q <= ${x} < q + 1.`;
      if (isCall(part, "ceil")) return `${text} is the integer q with q - 1 < ${x} <= q.`;
      if (isCall(part, "round")) return `${text} is an integer within 1/2 of ${x}.`;
      return `${text} is what is left of ${x} after a whole multiple of ${toText(at(part.args, 1))}.`;
    });
  return [
    ...rounded,
    `If the claim failed, sums and products of ${rounded.length > 0 ? "these bounds and " : ""}the assumptions would be contradictory, since unequal integers differ by at least 1.`,
  ];
}

function byDivisors(goal: Goal, show: Show): Lines | undefined {
  const { claim, given } = goal;
  if (![claim, ...given].some(hasDivisors)) return undefined;
  const direct = ifSupported(() => byPrimePowers(goal, show));
  if (direct) return direct;
  const reduced = afterEuclid(claim, given);
  const known = given.map((part) => afterEuclid(part, given));
  const isSame = reduced.key === claim.key && known.every(({ key }, k) => key === given[k]?.key);
  const lines = isSame ? undefined : show({ claim: reduced, given: known });
  return lines && [`By Euclid's algorithm, the claim is ${toText(reduced)}.`, ...lines];
}

/** Where m divides x + c, or x is given outright, puts what x then is. */
function byMultiples(goal: Goal, show: Show): Lines | undefined {
  const { claim, given } = goal;
  if (!contains(claim, (part) => isRounding(part) || isCall(part, "gcd"))) return undefined;
  const facts = new Facts({ given });
  for (const part of given) {
    if (part.kind !== "relation" || part.op !== "=") continue;
    const [left, right] = [canonical(part.args[0]), canonical(part.args[1])];
    const [value, modulus] = isCall(left, "mod") ? left.args : [left];
    const k = sym(freshName("k", claim, ...given));
    for (const name of integerNames(given)) {
      const line = lineIn(sub(value, right), name);
      if (!line || absInt(integerValue(line.slope) ?? 0n) !== 1n || !dependsOn(claim, name))
        continue;
      if (!facts.isInteger(line.intercept) || (modulus && dependsOn(modulus, name))) continue;
      const is = mul(line.slope, sub(modulus ? mul(modulus, k) : num(0), line.intercept));
      const next = withValue({ claim, given: given.filter((other) => other !== part) }, name, is);
      const lines = show({ claim: next.claim, given: [...next.given, member(k, "ZZ")] });
      return lines && [`Write ${name} = ${toText(is)}.`, ...lines];
    }
  }
  return undefined;
}

/** In each class of residues, the floor of a polynomial over a number is a polynomial. */
function byClasses(goal: Goal, show: Show): Lines | undefined {
  const names = integerNames(goal.given);
  for (const part of collect(goal.claim, isRounding)) {
    const ring = new Ring();
    const [value, by] = part.args.map(canonical);
    const { num: top, den } = ring.toFraction(by ? div(value ?? by, by) : (value ?? part));
    const modulus = den.leadingCoefficient;
    if (!den.isConstant || modulus > MOST_CLASSES) continue;
    const { rest } = divided(top, den, () => true);
    const name = rest.variables
      .map((k) => ring.atom(k))
      .flatMap((atom) => (atom.kind === "symbol" ? atom.name : []))
      .find((one) => names.includes(one));
    if (!name) continue;
    const holds = range(Number(modulus)).every((r) => {
      const next = withValue(goal, name, add(mul(num(modulus), sym(name)), num(r)));
      return show({ claim: next.claim, given: [...next.given, member(sym(name), "ZZ")] });
    });
    return holds
      ? [
          `Write ${name} = ${modulus}*k + r. For each r from 0 to ${modulus - 1n} the rounding can be worked out, and the claim holds for every k.`,
        ]
      : undefined;
  }
  return undefined;
}

/** a ≠ b, where a = b has no solution. */
function bySolving({ claim, given }: Goal): Lines | undefined {
  if (claim.kind !== "relation" || claim.op !== "!=") return undefined;
  const statements = [relationNode(claim.args[0], "=", claim.args[1]), ...given];
  const found = integerSolutions(statements, freeVariables(...statements));
  if (found.claim.solutions.length > 0 || found.provided.length > 0) return undefined;
  return [
    `${toText(at(statements, 0))} has no solution in integers: its divisors, residues and bounds leave none.`,
  ];
}
