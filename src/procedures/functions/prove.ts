// Proof that two trees are equal: the kernel's zero test on their normal forms. Where that fails, a
// delta is split into its two cases, sums are compared term by term, or a length goes by induction.

import { ifSupported } from "../../base/errors.ts";
import { at, minBy, unique, range as upTo } from "../../base/lists.ts";
import { add, div, neg, pow, sub } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, same } from "../../expr/inspect.ts";
import { linearIn, lineIn } from "../../expr/linear.ts";
import { and, member, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  mapArgs,
} from "../../expr/traverse.ts";
import {
  addNode,
  type Expr,
  mulNode,
  num,
  ONE,
  relationNode,
  sym,
  TRUE,
  ZERO,
} from "../../expr/tree.ts";
import { expectation, isIndexed, isRandom, isUnknownCall, ordersOf } from "../../expr/unknowns.ts";
import {
  decideConstant,
  entailmentBy,
  ownRealConditions,
  prove,
  rawDifference,
} from "../../kernel/index.ts";
import { stage } from "../equality/index.ts";
import { Atoms } from "./atoms.ts";
import { derivative } from "./derivative.ts";
import { holdsOnIntervals, instancesAt, type Law, unknownsIn } from "./laws.ts";
import { normal } from "./normal.ts";
import { isEndless, isRanged, lengthOf, offset, over, plain, put, rangeOf } from "./ranges.ts";
import { outermost, type Scope } from "./scope.ts";

const DEEPEST = 4;
const MOST_ROUNDS = 8;
const FIRST_LENGTHS = [4, 3, 2, 1, 0];

/** Of a tree that is written out. It is zero wherever it has a value and the scope's conditions hold. */
export function vanishes(expr: Expr, scope: Scope, depth = 0): boolean {
  const form = ifSupported(() => normal(expr, scope));
  if (!form) return false;
  const ways = depth < DEEPEST ? [atOnce, byDelta, termByTerm, byInduction] : [atOnce];
  return ways.some((way) => {
    // A way that fails must leave none of its conditions behind.
    const lists = [scope.work.needs, scope.work.conventions];
    const lengths = lists.map(({ length }) => length);
    if (ifSupported(() => way(form, scope, depth + 1, expr))) return true;
    for (const [k, list] of lists.entries()) list.splice(at(lengths, k));
    return false;
  });
}

/** All that is known of the atoms met so far, in their symbols. */
export function knownOfAtoms(atoms: Atoms, scope: Scope): Expr[] {
  const hidden = (statements: readonly Expr[]): Expr[] =>
    statements.flatMap((one) => ifSupported(() => atoms.hide(normal(one, scope))) ?? []);
  const known = hidden([...scope.known, ...scope.work.needs]);
  const met = [...atoms.meanings.values()];
  const laws = equationsAt(
    scope.work.laws.filter(({ isEquation }) => isEquation),
    met,
    scope,
  );
  const spreads = scope.work.values === "real" ? met.flatMap((atom) => spreadOf(atom, met)) : [];
  return [
    ...known,
    ...hidden([...laws, ...spreads, ...met.flatMap((atom) => scope.knownOf(atom))]),
  ];
}

/** No variance is negative. */
function spreadOf(atom: Expr, met: readonly Expr[]): Expr[] {
  const square = isOperation(atom, "E") && expectation(pow(atom.args[0], 2));
  return square && met.some((other) => same(other, square))
    ? [relationNode(square, ">=", pow(atom, 2))]
    : [];
}

function atOnce(form: Expr, scope: Scope): boolean {
  const atoms = new Atoms(scope, "all", [form]);
  const expr = atoms.hide(form);
  const { values } = scope.work;
  const goal = { given: knownOfAtoms(atoms, scope), variables: values, values };
  if (!stage(() => prove({ ...goal, expr }))) return false;
  // What is true of no point at all is not worth saying.
  return !stage(() => prove({ ...goal, expr: ONE, real: values === "real" ? [expr] : [] }));
}

/** The equations, and their derivatives, at the atoms. A recurrence is followed between those that are met. */
function equationsAt(laws: readonly Law[], atoms: readonly Expr[], scope: Scope): Expr[] {
  const orderIn = (...trees: readonly Expr[]): number =>
    Math.max(0, ...unknownsIn(...trees).map((call) => ordersOf(call).reduce((a, b) => a + b)));
  const all = laws.flatMap((law) => {
    const variables = law.variables.filter(
      (name) =>
        holdsOnIntervals(law, name) &&
        unknownsIn(law.statement).every((part) => isUnknownCall(part) || !dependsOn(part, name)),
    );
    let level = [law];
    return [
      law,
      ...upTo(Math.min(orderIn(...atoms) - orderIn(law.statement), DEEPEST)).flatMap(() => {
        level = level.flatMap((one) =>
          variables.flatMap((name) => ifSupported(() => slopeOfLaw(one, name, scope)) ?? []),
        );
        return level;
      }),
    ];
  });

  const members = unknownsIn(...atoms).filter(isIndexed);
  const isReached = (one: Expr): boolean => {
    if (!isIndexed(one)) return true;
    const steps = members
      .filter(({ head }) => head.name === one.head.name)
      .flatMap(({ args }) => offset(one.args[0], args[0]) ?? []);
    return (
      steps.length === 0 || (steps.some((step) => step >= 0n) && steps.some((step) => step <= 0n))
    );
  };
  let found: Expr[] = [];
  for (let round = 0, count = -1; round < MOST_ROUNDS && found.length > count; round++) {
    count = found.length;
    const targets = [
      ...atoms,
      ...unknownsIn(...found).filter(
        (one) => isIndexed(one) && members.some(({ head }) => head.name === one.head.name),
      ),
    ];
    const instances = instancesAt(all, targets, (guard) => scope.holds(guard)).map((one) =>
      mapArgs(one, plain),
    );
    found = unique(instances).filter((one) => unknownsIn(one).every(isReached));
  }
  return found;
}

function slopeOfLaw(law: Law, variable: string, scope: Scope): Law {
  const [statement, needs] = scope.apart((bare) =>
    mapArgs(law.statement, (side) => derivative(side, sym(variable), bare)),
  );
  return { ...law, statement, guard: and(law.guard, ...needs) };
}

function byDelta(form: Expr, scope: Scope, depth: number): boolean {
  const delta = outermost(form).find((atom) => isOperation(atom, "delta"));
  if (!delta) return false;
  const [i, j] = [at(delta.args, 0), at(delta.args, 1)];
  const gap = plain(sub(i, j));
  for (const name of freeVariables(gap)) {
    const line = lineIn(gap, name);
    if (line?.slope.kind !== "number") continue;
    const value = plain(neg(div(line.intercept, line.slope)));
    const there = scope.assuming(...scope.known.map((one) => put(one, name, value)));
    return (
      vanishes(put(form, name, value), there, depth) &&
      vanishes(form, scope.assuming(relate(i, "!=", j)), depth)
    );
  }
  return false;
}

/** A combination of sums, integrals or means over one range is zero if that of their bodies is. */
function termByTerm(form: Expr, scope: Scope, depth: number): boolean {
  const atoms = new Atoms(scope, "none");
  const hidden = canonical(atoms.hide(form));
  const isLinear = (atom: Expr): boolean =>
    isOperation(atom, "E") || (isRanged(atom) && atom.name !== "product");
  const rangeKey = (atom: Expr): string =>
    isRanged(atom) ? `${atom.name} ${atom.args.slice(1).map(({ key }) => key)}` : "";
  const candidates = [...atoms.meanings].filter(
    ([name, atom]) => isLinear(atom) && linearIn(hidden, [name]),
  );
  const [, first] = candidates.at(-1) ?? [];
  if (!first) return false;
  const group = candidates.filter(([, atom]) => rangeKey(atom) === rangeKey(first));
  const linear = linearIn(
    hidden,
    group.map(([name]) => name),
  );
  if (!linear) return false;

  const range = isRanged(first) ? scope.open(first)[0] : undefined;
  if (!range && isRandom(form)) return false;
  const terms = group.map(([, atom], k) => {
    const body = at(atom.args, 0);
    return mulNode([
      atoms.show(at(linear.coefficients, k)),
      range && isRanged(atom) ? put(body, atom.variable, sym(range.variable)) : body,
    ]);
  });
  const rest = atoms.show(linear.rest);
  if (!range) return vanishes(addNode([...terms, rest]), scope, depth);
  const inner = scope.within(range);
  if (isEndless(range))
    return vanishes(rest, scope, DEEPEST) && vanishes(addNode(terms), inner, depth);
  if (range.kind === "sum" && !scope.holds(relate(range.from, "<=", range.to)))
    return vanishes(rest, scope, DEEPEST) && vanishes(addNode(terms), inner, depth);
  return vanishes(addNode([mulNode([lengthOf(range), addNode(terms)]), rest]), inner, depth);
}

/** It is zero at the least length, and at each length if at the one before. */
function byInduction(_: Expr, scope: Scope, depth: number, expr: Expr): boolean {
  const ranges = collect(expr, isRanged)
    .filter(({ name }) => name !== "integral")
    .map(rangeOf);
  const members = scope.work.laws.length > 0 ? unknownsIn(expr).filter(isIndexed) : [];
  const lasts = [...ranges.map(({ to }) => to), ...members.map(({ args }) => args[0])];
  const name = freeVariables(expr).find((one) =>
    lasts.some((last) => offset(last, sym(one)) !== undefined),
  );
  if (name === undefined || scope.ranges.length > 0) return false;
  const n = sym(name);
  // A recurrence starts at the first member that is named.
  const firsts = unknownsIn(expr, ...scope.given).flatMap((one) =>
    isIndexed(one) ? (integerValue(one.args[0]) ?? []) : [],
  );
  const first = minBy(firsts, Number);
  if (ranges.length === 0 && first !== undefined) scope.presume(relate(n, ">=", num(first)));
  // Every length on the way must be one at which the tree has a value and the same things are known.
  const about = scope.known.filter((one) => dependsOn(one, name));
  const isBound = (one: Expr): boolean => !hasObjects(one) && freeVariables(one).length === 1;
  const { needs, conventions } = scope.work;
  const start = FIRST_LENGTHS.find((least) => scope.holds(relate(n, ">=", num(least))));
  if (start === undefined || !about.every(isBound) || !isTotal(expr) || needs.length > 0)
    return false;
  const isOfLength = ({ statement, variables, guard }: Law): boolean =>
    !variables.includes(name) && [statement, guard].some((part) => dependsOn(part, name));
  if ([...scope.work.laws, ...scope.work.rules].some(isOfLength)) return false;
  const stretch = [member(n, "ZZ"), relate(n, ">=", num(start))];
  const count = conventions.length;
  if (!about.every(entailmentBy({ given: stretch }))) return false;

  const [next, last] = [
    lastApart(put(expr, name, add(n, ONE)), n, scope),
    lastApart(expr, n, scope),
  ];
  const goesOn = (): boolean =>
    vanishes(next, scope.assuming(relationNode(last, "=", ZERO)), DEEPEST) ||
    vanishes(rawDifference(next, last), scope, depth + 1);
  const holds = vanishes(put(expr, name, num(start)), scope, DEEPEST) && goesOn();
  return holds && needs.length === 0 && conventions.length === count;
}

/** Each range that ends past `n` is cut back to it, and its last terms stand on their own. */
function lastApart(expr: Expr, n: Expr, scope: Scope): Expr {
  if (!isRanged(expr)) return mapArgs(expr, (arg) => lastApart(arg, n, scope));
  const [range, body] = scope.open(expr);
  const isLonger = range.kind !== "integral" && (offset(range.to, n) ?? 0n) > 0n;
  if (!isLonger || !scope.holds(relate(range.to, ">=", range.from)))
    return over(range, lastApart(body, n, scope.within(range)));
  const parts = [
    over({ ...range, to: plain(sub(range.to, ONE)) }, body),
    put(body, range.variable, range.to),
  ];
  return lastApart(range.kind === "sum" ? addNode(parts) : mulNode(parts), n, scope);
}

function isTotal(expr: Expr): boolean {
  return !contains(expr, (part) =>
    ownRealConditions(part).some(
      (need) => !same(need, TRUE) && !(isConstant(need) && decideConstant(need)),
    ),
  );
}
