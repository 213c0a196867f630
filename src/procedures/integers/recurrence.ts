// Recurrences. A closed form is right if it has the first values and meets a recurrence that fixes
// each later value from the earlier ones.
import { Unsupported } from "../../base/errors.ts";
import { at, minBy, partition, range, uniqueBy } from "../../base/lists.ts";
import { div, neg, pow, sub } from "../../expr/arithmetic.ts";
import { canonical, substitute } from "../../expr/canonical.ts";
import { integerValue, rationalValue } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { conjunctsOf, member } from "../../expr/logic.ts";
import { hasObjects } from "../../expr/operations.ts";
import {
  collect,
  dependsOn,
  freeVariables,
  freshName,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../expr/traverse.ts";
import {
  type ApplicationExpr,
  dummy,
  type Expr,
  num,
  relationNode,
  type SymbolExpr,
  sym,
  ZERO,
} from "../../expr/tree.ts";
import { isIndexed, isUnknownCall } from "../../expr/unknowns.ts";
import { conditionsOf, Facts, rawDifference, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { proveEqual } from "../equality/index.ts";

/** name(index) = is, for each index from `from` on. `is` holds the symbols of `earlier`. */
export interface Rule {
  readonly name: string;
  readonly from: bigint;
  readonly is: Expr;
  /** The values before `from`, back to the first. */
  readonly first: readonly Expr[];
  /** Where these hold, the rule says what its equation does. */
  readonly needs: readonly Expr[];
}

export interface Recurrence {
  readonly index: string;
  readonly rules: readonly Rule[];
  /** Stand for first values that were not given. */
  readonly constants: readonly Expr[];
  /** What is said of the parameters. */
  readonly assume: readonly Expr[];
  /** Set if the members are those at base^index, as in T(n) = 2*T(n/2) + n. */
  readonly base?: bigint | undefined;
}

export interface ClosedForms {
  readonly kind: "closed forms";
  readonly of: readonly Expr[];
  readonly recurrence: Recurrence;
  readonly forms: ReadonlyMap<string, Expr>;
}

const { proved } = trust("integers");

const HIGHEST_ORDER = 12n;

export function isMember(part: Expr): part is ApplicationExpr {
  return (isUnknownCall(part) || isIndexed(part)) && part.args.length === 1 && !part.head.orders;
}

function withMembers(expr: Expr, value: (name: string, index: Expr) => Expr): Expr {
  return isMember(expr)
    ? value(expr.head.name, canonical(expr.args[0]))
    : mapArgs(expr, (arg) => withMembers(arg, value));
}

function unclear(why: string): Unsupported {
  return new Unsupported(`this is no recurrence that can be solved: ${why}`);
}

export function recurrenceOf(of: readonly Expr[]): Recurrence {
  const [stated, sides] = partition(of.flatMap(conjunctsOf), hasObjects);
  const places = stated
    .flatMap((part) => collect(part, isMember))
    .map(({ args }) => canonical(args[0]));
  const [index, another] = freeVariables(...places);
  if (!index || another) throw unclear("it needs one index");
  if (stated.some((part) => part.kind !== "relation" || part.op !== "="))
    throw unclear("each statement must be an equation");
  const n = sym(index);
  const slopes = places.flatMap((place) => rationalValue(lineIn(place, index)?.slope ?? n) ?? []);
  const ratio = slopes.find((slope) => !slope.isOne);
  const base = ratio && (ratio.isInteger ? ratio.num : ratio.den);

  /** The power of the base that a number is, if the members are at such powers. */
  const counted = (place: Expr): bigint => {
    const power = (k: number) => pow(num(base ?? 1n), k).key === place.key;
    const count = base
      ? range(81)
          .map((k) => k - 40)
          .find(power)
      : integerValue(place);
    if (count === undefined)
      throw unclear("its indices must differ by whole numbers, or by powers of one number");
    return BigInt(count);
  };
  const offsetOf = (place: Expr) => counted(base ? div(place, n) : sub(place, n));
  const [general, particular] = partition(stated, (part) =>
    collect(part, isMember).some(({ args }) => dependsOn(args[0], index)),
  );

  const given = particular.flatMap(({ args }) => {
    const [term, value] = isMember(at(args, 0)) ? args : args.toReversed();
    if (!term || !value || !isMember(term) || hasObjects(value) || dependsOn(value, index))
      throw unclear("write a first value as a(0) = 1");
    return { name: term.head.name, place: counted(canonical(term.args[0])), value };
  });

  const constants: Expr[] = [];
  const taken = new Set<string>();
  const solved = general.map((equation) => {
    const members = collect(equation, isMember).map((term) => ({
      term,
      offset: offsetOf(canonical(term.args[0])),
    }));
    const top = members.reduce((a, b) => (b.offset > a.offset ? b : a));
    const { name } = top.term.head;
    const isTop = (other: string, place: Expr) => other === name && offsetOf(place) === top.offset;
    if (
      taken.has(name) ||
      members.some(({ term, offset }) => offset === top.offset && term.head.name !== name)
    )
      throw unclear("each sequence needs one equation for its latest member");
    taken.add(name);

    const latest = dummy("latest");
    const moved = (expr: Expr) =>
      replaceVariables(
        expr,
        new Map([
          [index, base ? pow(num(base), sub(n, num(top.offset))) : sub(n, num(top.offset))],
        ]),
      );
    const lags = members.map(({ term, offset }) => ({
      name: term.head.name,
      lag: top.offset - offset,
    }));
    const plain = withMembers(
      rawDifference(at(equation.args, 0), at(equation.args, 1)),
      (other, place) =>
        isTop(other, place) ? latest : earlier(other, top.offset - offsetOf(place)),
    );
    const line = hasObjects(plain) ? undefined : lineIn(canonical(moved(plain)), latest.name);
    if (!line) throw unclear("its latest member cannot be isolated");
    const needs = [...conditionsOf(moved(plain), "real"), relationNode(line.slope, "!=", ZERO)];
    return { name, offset: top.offset, lags, needs, is: neg(div(line.intercept, line.slope)) };
  });
  const lags = solved.flatMap((rule) => rule.lags);
  const order = minBy(lags, ({ lag }) => -Number(lag))?.lag ?? 0n;
  if ([...lags, ...given].some(({ name }) => !taken.has(name)))
    throw unclear("a sequence in it has no equation");
  if (order === 0n || order > HIGHEST_ORDER)
    throw unclear(`its order must be from 1 to ${HIGHEST_ORDER}`);

  const start = minBy(given, ({ place }) => Number(place))?.place ?? 0n;
  const from = start + order;
  if (
    given.some(({ place }) => place >= from) ||
    uniqueBy(given, ({ name, place }) => `${name} ${place}`).length < given.length
  )
    throw unclear(
      `give ${order === 1n ? "one first value" : `${order} first values in a row`} for each sequence`,
    );
  const rules = solved.map(({ name, is, needs, offset }) => {
    const reach = [member(n, "ZZ"), relationNode(n, ">=", num(from))];
    const own = base ? pow(num(base), sub(n, num(offset))) : sub(n, num(offset));
    const facts = new Facts({ given: reach });
    if (
      !sides.every((side) => !dependsOn(side, index) || facts.decide(substitute(side, index, own)))
    )
      throw unclear("it must hold at every index after the first values");
    const first = range(Number(order)).map((k) => {
      const value = given.find(
        (one) => one.name === name && one.place === start + BigInt(k),
      )?.value;
      if (!value) constants.push(sym(freshName(`C${constants.length + 1}`, ...of)));
      return value ?? at(constants, -1);
    });
    return { name, from, is, first, needs };
  });
  return { index, rules, constants, base, assume: sides.filter((side) => !dependsOn(side, index)) };
}

/** Stands for the member that is so many places before the latest. */
export function earlier(name: string, lag: bigint | number): SymbolExpr {
  return dummy("earlier", `${name} ${lag}`);
}

export function checkClosedForms(
  of: readonly Expr[],
  forms: ReadonlyMap<string, Expr>,
): Theorem<ClosedForms> | undefined {
  const recurrence = recurrenceOf(of);
  const { index, rules, assume } = recurrence;
  const n = sym(index);
  const using: Theorem[] = [];
  const provided: Expr[] = [];
  const formAt = (name: string, place: Expr) =>
    replaceVariables(forms.get(name) ?? dummy("missing"), new Map([[index, place]]));
  const from = (start: bigint) => [...assume, member(n, "ZZ"), relationNode(n, ">=", num(start))];
  /** What does not vary with the index becomes a condition on the parameters. */
  const areMet = (needs: readonly Expr[], start: bigint) => {
    const [moving, fixed] = partition(needs, (need) => dependsOn(need, index));
    provided.push(...fixed);
    const facts = new Facts({ given: [...from(start), ...provided] });
    return !facts.isEmpty && moving.every((need) => facts.decide(need));
  };
  const agree = (left: Expr, right: Expr, start: bigint) => {
    const found = proveEqual(left, right, { assume: [...from(start), ...provided] }, "complex");
    const known = new Set([...from(start), ...provided].map(({ key }) => key));
    if (found) using.push(found);
    return (
      found?.level === "proved" &&
      areMet(
        found.provided.filter(({ key }) => !known.has(key)),
        start,
      )
    );
  };

  // A base of 0 has no negative powers, which moving the index may bring in.
  for (const { args } of [...forms.values()].flatMap((form) =>
    collect(form, (part) => part.kind === "pow"),
  )) {
    const base = at(args, 0);
    if (dependsOn(at(args, 1), index) && !isConstant(base) && !dependsOn(base, index))
      provided.push(relationNode(base, "!=", ZERO));
  }
  const holds = rules.every(({ name, from: next, is, first, needs }) => {
    const start = next - BigInt(first.length);
    const before = new Map(
      rules.flatMap((rule) =>
        first.map(
          (_, k) =>
            [earlier(rule.name, k + 1).name, formAt(rule.name, sub(n, num(k + 1)))] as const,
        ),
      ),
    );
    return (
      forms.has(name) &&
      areMet(conditionsOf(formAt(name, n), "complex"), start) &&
      areMet(
        needs.map((need) => replaceVariables(need, before)),
        next,
      ) &&
      first.every((value, k) => agree(formAt(name, num(start + BigInt(k))), value, start)) &&
      agree(formAt(name, n), replaceVariables(is, before), next)
    );
  });
  if (!holds) return undefined;
  const method =
    "the closed form has the first values and meets the recurrence, which fixes every later one";
  return proved(
    { kind: "closed forms", of, recurrence, forms },
    { over: "real", method, provided, using },
  );
}
