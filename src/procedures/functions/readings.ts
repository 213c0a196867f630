// For which values an assumption is meant. `f'(a) = 0` is about one point, and `y' = -y` or
// `x_i > 0` about all. Where either may be meant, a proof uses the weaker reading and an instance
// must meet the stronger, so that the verdict is right under both.

import { at } from "../../base/lists.ts";
import { isEquation, isZero, same } from "../../expr/inspect.ts";
import { and, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { collect, contains, dependsOn, freeVariables } from "../../expr/traverse.ts";
import { type Expr, sym } from "../../expr/tree.ts";
import { isRandomVariable, isUnknownCall, OUTCOME } from "../../expr/unknowns.ts";
import { type Law, unknownsIn } from "./laws.ts";
import { isRanged } from "./ranges.ts";

export interface Readings {
  readonly weak: Law;
  readonly strong: Law;
}

/** The rest of the call. */
interface Context {
  readonly lines: readonly Expr[];
  readonly others: readonly Expr[];
}

const COORDINATES = ["x", "y", "z", "t"];
/** As arguments of a function, these name one point, a step or a period. */
const POINTS = /^([a-dhpA-Z]|.+_.+|lambda|tau)$/;

export function readingsOf(whole: Expr, lines: readonly Expr[], all: readonly Expr[]): Readings {
  let statement = whole;
  const [quantified, ranges]: [string[], Expr[]] = [[], []];
  while (isOperation(statement, "forall")) {
    quantified.push(`${statement.head.bound}`);
    ranges.push(statement.args[0]);
    statement = at(statement.args, 1);
  }
  const context = { lines, others: all.filter((one) => one !== whole) };
  const unknowns = unknownsIn(statement);
  const names = freeVariables(statement).filter(
    (name) =>
      name !== OUTCOME.name &&
      !quantified.includes(name) &&
      unknowns.some((part) => dependsOn(part, name)) &&
      !namesPoint(statement, name, context.others.filter(hasObjects)),
  );
  const isArgument = (name: string): boolean =>
    unknowns.some((part) => isUnknownCall(part) && dependsOn(part, name));
  const meant = (namesValue(statement, names) ? [] : names)
    .filter((name) => !namesPoint(statement, name, context.others))
    .filter((name) =>
      (isArgument(name) ? isOfEveryPoint : isOfEveryMember)(statement, name, context),
    );

  // `Cov(X_i, X_j) = 0` is not meant of i = j, and `x_i < x_j` not of all pairs.
  const pair = contains(statement, (part) => isOperation(part, "delta"))
    ? undefined
    : pairIn(statement, names);
  const distinct = pair?.every(isRandomVariable)
    ? [relate(at(pair[0].args, 1), "!=", at(pair[1].args, 1))]
    : [];
  const lawFor = (variables: readonly string[]): Law => {
    const isGuard = (one: Expr): boolean =>
      !hasObjects(one) && !isEquation(one) && variables.some((name) => dependsOn(one, name));
    const guard = and(...ranges, ...[...context.others, ...distinct].filter(isGuard));
    return {
      statement,
      variables: [...quantified, ...variables],
      guard,
      isEquation: isEquation(statement),
    };
  };
  return {
    weak: lawFor(pair && distinct.length === 0 ? [] : meant),
    strong: lawFor(
      names.filter(
        (name) => meant.includes(name) || !POINTS.test(name) || isFormula(statement, name),
      ),
    ),
  };
}

/** Beside `x = 3`, or an equation for y, `y = 4` only names a point. */
function namesPoint(statement: Expr, name: string, others: readonly Expr[]): boolean {
  const [unknown, value] = statement.args;
  if (!isEquation(statement) || unknown?.kind !== "application" || !value || dependsOn(value, name))
    return false;
  const { head } = unknown;
  const isRival = (one: Expr): boolean =>
    hasObjects(one)
      ? isUnknownCall(unknown) &&
        !head.orders &&
        unknownsIn(one).some((other) => other.head.name === head.name && dependsOn(other, name))
      : dependsOn(one, name);
  return others.some((one) => isEquation(one) && isRival(one));
}

/** `s = f(t)` and `g(x) = 2*u` name a value. Read for every point, they would make a function constant. */
function namesValue(statement: Expr, names: readonly string[]): boolean {
  if (!isEquation(statement) || !contains(statement, isUnknownCall)) return false;
  const [left, right] = statement.args;
  const isOfValue = statement.args.some((side) => isUnknownCall(side) && !side.head.orders);
  const isValue = (side: Expr): boolean =>
    (side.kind === "symbol" || isOfValue) &&
    !hasObjects(side) &&
    !names.some((name) => dependsOn(side, name)) &&
    freeVariables(side).some((name) => /^[u-z]$/.test(name));
  const isNamed =
    left.kind === "symbol" && !/^[ck]/i.test(left.name) && !dependsOn(right, left.name);
  return (isNamed && isOfValue) || statement.args.some(isValue);
}

function isBound(name: string, { lines, others }: Context): boolean {
  return [...lines, ...others].some((tree) =>
    contains(tree, (part) => part.kind === "binder" && part.variable === name),
  );
}

/** Both sides vary with the name. `f(c) = c` and `f(a) = g(a)` still speak of one point. */
function isFormula(statement: Expr, name: string): boolean {
  if (!isEquation(statement)) return false;
  const [left, right] = statement.args;
  const varies = statement.args.every((side) => dependsOn(side, name) && side.kind !== "symbol");
  if (!POINTS.test(name)) return varies;
  return varies && isUnknownCall(left) && !left.head.orders && !hasObjects(right);
}

function isOfEveryPoint(statement: Expr, name: string, context: Context): boolean {
  const [call, value] = statement.args;
  const mayBeCritical =
    isEquation(statement) &&
    call &&
    isUnknownCall(call) &&
    `${call.head.orders}` === "1" &&
    value &&
    isZero(value);
  if (mayBeCritical && context.lines.some((line) => dependsOn(line, name))) return false;
  if (COORDINATES.includes(name) || isBound(name, context)) return true;
  // `L(w) = (w - 1)^2` or `r'(s) = r(s)`, in a call that takes a derivative there.
  const isSlopeThere = (part: Expr): boolean =>
    isUnknownCall(part) && !!part.head.orders && part.args.some((arg) => same(arg, sym(name)));
  return (
    isFormula(statement, name) &&
    [statement, ...context.lines].some((tree) => contains(tree, isSlopeThere))
  );
}

/** `a_n = 2*n + 1` is a formula, but `x_n = 0` beside a sum up to n speaks of its last term. */
function isOfEveryMember(statement: Expr, name: string, context: Context): boolean {
  const endsRange = (tree: Expr): boolean =>
    collect(tree, isRanged).some(({ args }) => args.slice(1).some((end) => dependsOn(end, name)));
  const sequences = new Set(unknownsIn(statement).map(({ head }) => head.name));
  if (isEquation(statement) && statement.args.every((side) => dependsOn(side, name)))
    return !endsRange(statement) || sequences.size > 1;
  if ([statement, ...context.lines, ...context.others].some(endsRange)) return false;
  const isOfMoments = contains(statement, (part) => isOperation(part, "E", "Var", "Cov"));
  const isElsewhere = context.lines.some((line) => dependsOn(line, name));
  return isBound(name, context) || (!isElsewhere && (isOfMoments || !isEquation(statement)));
}

/** Two members of one sequence, each at a variable of its own. */
function pairIn(statement: Expr, names: readonly string[]): [Expr, Expr] | undefined {
  const ownNames = (member: Expr): string => `${names.filter((name) => dependsOn(member, name))}`;
  const members = unknownsIn(statement).filter((part) => !isUnknownCall(part) && ownNames(part));
  for (const first of members) {
    const second = members.find(
      (other) => other.head.name === first.head.name && ownNames(other) !== ownNames(first),
    );
    if (second) return [first, second];
  }
  return undefined;
}
