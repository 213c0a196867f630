// Whether some premises force a condition, as a rewrite needs in order to keep its domain.
import { ifSupported } from "../../base/errors.ts";
import { unique } from "../../base/lists.ts";
import { div } from "../../expr/arithmetic.ts";
import type { FunctionName } from "../../expr/functions.ts";
import { isCall, isExp, isRelation, same } from "../../expr/inspect.ts";
import { conjunctsOf, member, not, relate } from "../../expr/logic.ts";
import { collect, contains, isConstant } from "../../expr/traverse.ts";
import { type Expr, ONE, PI, ZERO } from "../../expr/tree.ts";
import { conditionsOf, type Values } from "../domain.ts";
import { distinctFactors } from "../factor/factor.ts";
import { normalForms } from "../normal/normal-form.ts";
import { asRealProduct, signsOfPoly } from "../normal/real-factors.ts";
import { expand } from "../poly/expansion.ts";
import type { Poly } from "../poly/poly.ts";
import { Ring } from "../poly/ring.ts";
import { differenceOf, Facts, type Premises } from "../signs/facts.ts";
import { isSettled, NON_ZERO, within } from "../signs/sign-set.ts";
import { prove } from "./prove.ts";

const DEEPEST_SPLIT = 3;

/** What `expr` needs to have a value, beyond what follows from `other` having one. */
export function conditionsBeyond(
  expr: Expr,
  other: Expr,
  given: readonly Expr[],
  values: Values = "real",
  over: Values = "real",
): Expr[] {
  const others = conditionsOf(other, values);
  const keys = new Set(others.map(({ key }) => key));
  const own = conditionsOf(expr, values).filter(({ key }) => !keys.has(key));
  if (own.length === 0) return [];

  const premises =
    values === "real" ? { given, real: [other] } : { given: [...given, ...others], values };
  const entails = entailmentBy({ ...premises, variables: over });
  return unique(own).filter((condition) => !entails(condition));
}

/** A test that is true only of conditions which hold wherever the premises do. */
export function entailmentBy(premises: Premises): (condition: Expr) => boolean {
  const facts = new Facts(premises);
  const entails = (condition: Expr): boolean =>
    conjunctsOf(condition).every(
      (part) =>
        facts.decide(part) ??
        (sharesFactors(part, premises, facts) ||
          holdsForEachSign(part, premises, facts, 0) ||
          holdsAtIntegers(part, premises, facts) ||
          (premises.variables === "complex" && dividesGiven(part, premises, entails))),
    );
  return entails;
}

/** Without signs, u is not zero if it has a value and its factors divide what is given not to be. */
function dividesGiven(
  condition: Expr,
  { given, values }: Premises,
  entails: (need: Expr) => boolean,
) {
  const known = given.flatMap(conjunctsOf);
  if (known.some((statement) => same(statement, condition))) return true;
  if (values !== "complex" || condition.kind !== "relation" || condition.op !== "!=") return false;

  const ring = new Ring();
  const factorsOf = (statement: Expr): Poly[] | undefined => {
    const isStrict = statement.kind === "relation" && ["!=", "<", ">"].includes(statement.op);
    const gap = isStrict ? differenceOf(statement) : undefined;
    const above = gap && ifSupported(() => ring.toFraction(gap).num);
    return above && !above.isZero ? distinctFactors(above) : undefined;
  };
  const keys = new Set(known.flatMap((one) => factorsOf(one) ?? []).map(({ key }) => key));
  const isNonZero = (poly: Poly): boolean => {
    const tree = ring.toExpr(poly);
    return (
      keys.has(poly.key) || isExp(tree) || (isConstant(tree) && entails(relate(tree, "!=", ZERO)))
    );
  };
  return (
    !isConstant(condition) &&
    !!factorsOf(condition)?.every(isNonZero) &&
    conditionsOf(condition, "complex").every(entails)
  );
}

/** Conditions that can fail only where something is whole, as the poles of gamma and the zeros of sin(πu) do. */
function holdsAtIntegers(condition: Expr, premises: Premises, facts: Facts): boolean {
  const assuming = (...more: Expr[]) => ({ ...premises, given: [...more, ...premises.given] });
  if (condition.kind === "logic" && condition.op === "or") {
    const denials = condition.args.map(not).filter((denial) => {
      const part = denial.kind === "logic" && denial.op === "not" ? denial.args[0] : denial;
      return part.kind === "member" && facts.isReal(part.args[0]);
    });
    const rest = denials.length > 0 ? new Facts(assuming(...denials)) : undefined;
    return !!rest && (rest.isEmpty || !!rest.decide(condition));
  }

  const gap = isRelation(condition, "!=") ? differenceOf(condition) : undefined;
  const speaksOf = (...names: FunctionName[]): boolean =>
    !!premises.real?.some((tree) => contains(tree, (part) => isCall(part, ...names)));
  if (!gap || !speaksOf("gamma", "factorial", "digamma", "polygamma", "binomial")) return false;
  if (!condition.args.every((side) => facts.isReal(side))) return false;
  if (isCall(gap, "sin"))
    return new Facts(assuming(member(expand(div(gap.args[0], PI)), "ZZ"))).isEmpty;
  // 1 can be proved zero only where there is no point.
  const atZero = {
    variables: "real",
    values: "real",
    ...assuming(relate(gap, "=", ZERO)),
  } as const;
  return speaksOf("binomial") && !!prove({ ...atZero, expr: ONE });
}

/** An `or` may hold for a different reason on each side of a breakpoint. */
function holdsForEachSign(
  condition: Expr,
  premises: Premises,
  facts: Facts,
  depth: number,
): boolean {
  const decided = facts.isEmpty || facts.decide(condition);
  if (decided !== undefined || condition.kind !== "logic" || depth === DEEPEST_SPLIT)
    return !!decided;

  const quantity = collect(condition, (part) => part.kind === "relation")
    .flatMap((relation) => differenceOf(relation) ?? [])
    .find((part) => !isConstant(part) && facts.isReal(part) && !isSettled(facts.signsOf(part)));
  return (
    !!quantity &&
    (["<", "=", ">"] as const).every((op) => {
      const narrower = { ...premises, given: [...premises.given, relate(quantity, op, ZERO)] };
      return holdsForEachSign(condition, narrower, new Facts(narrower), depth + 1);
    })
  );
}

/** u is not zero if each factor of its normal form divides something that is not, as cos(x) does sin(2x). */
function sharesFactors(condition: Expr, { given, real = [] }: Premises, facts: Facts): boolean {
  const nonZeroBy = (statement: Expr): Expr[] => {
    const strict = statement.kind === "relation" && ["!=", "<", ">"].includes(statement.op);
    return strict && statement.args.every((side) => facts.isReal(side))
      ? [differenceOf(statement) ?? []].flat()
      : [];
  };
  if (condition.kind !== "relation" || condition.op !== "!=") return false;
  const wanted = nonZeroBy(condition);
  const known = [...given, ...real.flatMap((tree) => conditionsOf(tree, "real"))]
    .flatMap(conjunctsOf)
    .flatMap(nonZeroBy);
  if (wanted.length === 0 || known.length === 0) return false;

  return !!ifSupported(() => {
    const { tower, values } = normalForms([...wanted, ...known], facts.knowledge(true));
    if (tower.takenNonZero.length > 0 || values.some(({ isZero }) => isZero)) return false;
    const [own, ...others] = values.map((value) => asRealProduct(tower, value)?.factors);
    const keys = new Set(others.flatMap((factors) => factors ?? []).map(({ poly }) => poly.key));
    return own?.every(
      ({ poly, power }) =>
        power < 0 || keys.has(poly.key) || within(signsOfPoly(tower, poly), NON_ZERO),
    );
  });
}
