// Small numbers for a model of unknown functions and sequences. `procedures/functions` checks them.
import { ifSupported } from "../base/errors.ts";
import { at } from "../base/lists.ts";
import { div, neg } from "../expr/arithmetic.ts";
import { substitute } from "../expr/canonical.ts";
import { isZero } from "../expr/inspect.ts";
import { lineIn } from "../expr/linear.ts";
import {
  type Bindings,
  collect,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../expr/traverse.ts";
import { type Expr, num, sym } from "../expr/tree.ts";
import { decideConstant, expand, Ring, realRoots } from "../kernel/index.ts";

const LENGTHS = [1, 2, 3, 4, 0, 5];
const MOST_WHOLE_POINTS = { looked: 3_000, tried: 10 };

/** A few whole values for the names, at which the statements about them alone hold. */
export function admitted(names: readonly string[], statements: readonly Expr[]): Bindings[] {
  const own = statements.filter((one) => freeVariables(one).every((name) => names.includes(name)));
  const mentioned = own
    .flatMap((one) => collect(one, (part) => part.kind === "number"))
    .map(({ value }) => Number(value.floor()));
  const pool = [...new Set([...LENGTHS, ...mentioned.flatMap((value) => [value, value + 1])])];
  const found: Bindings[] = [];
  let looked = 0;
  for (const point of wholePoints(names, pool)) {
    if (own.every((one) => ifSupported(() => decideConstant(replaceVariables(one, point)))))
      found.push(point);
    if (found.length === MOST_WHOLE_POINTS.tried || ++looked === MOST_WHOLE_POINTS.looked) break;
  }
  // With many names the first few are all tiny, so one with room in every range comes last.
  const roomy = new Map(names.map((name) => [name, num(3)]));
  return names.length > 1 && own.every((one) => decideConstant(replaceVariables(one, roomy)))
    ? [...found, roomy]
    : found;
}

/** Whole values from the pool for the names, the smallest first. */
function* wholePoints(names: readonly string[], pool: readonly number[]): Generator<Bindings> {
  function* ranks(count: number, total: number): Generator<number[]> {
    if (count === 0 && total === 0) yield [];
    for (let first = 0; count > 0 && first <= Math.min(total, pool.length - 1); first++)
      for (const rest of ranks(count - 1, total - first)) yield [first, ...rest];
  }
  for (let total = 0; total <= names.length * (pool.length - 1); total++)
    for (const each of ranks(names.length, total))
      yield new Map(names.map((name, k) => [name, num(at(pool, at(each, k)))]));
}

/** Values for the names that make the trees zero: one is solved for where that is easy, and else one is picked. */
export function solved(
  zeros: readonly Expr[],
  names: readonly string[],
  pick: (name: string) => Expr,
  random: () => number,
): Bindings | undefined {
  const values = new Map<string, Expr>();
  let open = zeros;
  const fix = (name: string, value: Expr): void => {
    for (const [other, earlier] of values) values.set(other, substitute(earlier, name, value));
    values.set(name, value);
    open = open
      .map((zero) => expand(substitute(zero, name, value)))
      .filter((zero) => !isZero(zero));
  };
  const anyOf = <T>(items: readonly T[]): T | undefined =>
    items[Math.floor(random() * items.length)];

  return ifSupported(() => {
    while (open.length > 0) {
      const forced = open.flatMap((zero) => anyOf(solutionsOf(zero)) ?? []).at(0);
      const name = forced?.name ?? anyOf(freeVariables(...open));
      if (name === undefined || open.some(({ kind }) => kind === "number")) return undefined;
      fix(name, forced?.value ?? pick(name));
    }
    const picked = new Map(
      names.filter((name) => !values.has(name)).map((name) => [name, pick(name)]),
    );
    for (const [name, value] of values) values.set(name, substitute(value, picked));
    return new Map([...values, ...picked]);
  });
}

function solutionsOf(zero: Expr): { name: string; value: Expr }[] {
  const names = freeVariables(zero);
  const linear = names.flatMap((name) => {
    const line = lineIn(zero, name);
    return line && isConstant(line.slope)
      ? { name, value: neg(div(line.intercept, line.slope)) }
      : [];
  });
  const [name, second] = names;
  if (linear.length > 0 || name === undefined || second) return linear;

  const ring = new Ring([sym(name)]);
  const { num: poly } = ring.toFraction(zero);
  const isEasy = ring.atoms.length === 1 && !poly.isConstant && poly.degree(0) <= 4;
  return isEasy
    ? realRoots(poly)
        .filter(({ minimal }) => minimal.degree(0) <= 2)
        .map((root) => ({ name, value: root.toExpr() }))
    : [];
}
