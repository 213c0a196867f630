// What the assumptions say. `f'(a) = 0` is about one point, and `y' = -y` or `x_i > 0` about all.
// A proof uses the weaker reading where there are two, and an instance must meet the stronger.
import { ifSupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { div, neg, sub } from "../../expr/arithmetic.ts";
import { canonical, replacePart } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { and, conjunctsOf, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import {
  collect,
  contains,
  dependsOn,
  freeVariables,
  hasImaginaryUnit,
  isConstant,
  nodeCount,
} from "../../expr/traverse.ts";
import { dummy, type Expr, type RelationExpr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { isRandom, isUnknownCall, OUTCOME, ordersOf } from "../../expr/unknowns.ts";
import type { Setting } from "../equality/index.ts";
import type { Finder } from "../operators/index.ts";
import { isUnknown, type Law, unknownsIn } from "./laws.ts";
import { normal } from "./normal.ts";
import { isRanged, plain } from "./ranges.ts";
import { outermost, Scope, Work } from "./scope.ts";
import { nameOf, writtenOut } from "./written.ts";

export interface Premises {
  /** Its `given` are the assumptions about one point, written out. */
  readonly scope: Scope;
  /** All the assumptions but the definitions, each for every value for which it may be meant. */
  readonly demands: readonly Law[];
}

const COORDINATES = ["x", "y", "z", "t"];
/** Names of one point, or of a period. */
const POINTS = /^([a-dhpA-Z]|.+_.+|pi|lambda|tau)$/;
const LEADER = dummy("leader");

export function isEquation(statement: Expr): statement is RelationExpr {
  return statement.kind === "relation" && statement.op === "=";
}

export function premisesOf(
  lines: readonly Expr[],
  { assume = [], domain }: Setting,
  find: Finder,
): Premises {
  const isComplex = domain === "complex" || [...lines, ...assume].some(hasImaginaryUnit);
  const work = new Work(isComplex ? "complex" : "real", find);
  const statements = assume.flatMap(conjunctsOf);
  const bare = new Scope(
    work,
    statements.filter((one) => !hasObjects(one)),
  );
  const readings = statements.map((statement) => readingsOf(statement, lines, statements));

  const rest = readings.filter(({ weak }) => {
    const definition = definitionIn(weak, work.definitions);
    if (definition) work.definitions.push(definition);
    return !definition;
  });
  const written = (law: Law): Law => ({
    ...law,
    statement: writtenOut(law.statement, bare, law.variables),
  });
  work.definitions.splice(
    0,
    Infinity,
    ...work.definitions.map((law) => {
      const [name, value] = [at(law.statement.args, 0), at(law.statement.args, 1)];
      const held = [
        ...law.variables,
        ...work.definitions.map(({ statement }) => nameOf(at(statement.args, 0))),
      ];
      const hasSlope = contains(
        value,
        (part) =>
          (part.kind === "binder" && part.name === "derivative") || isOperation(part, "gradient"),
      );
      return {
        ...law,
        statement: relationNode(
          name,
          "=",
          writtenOut(value, bare, hasSlope ? law.variables : held),
        ),
      };
    }),
  );

  const [laws, facts] = partition(
    rest.map(({ weak }) => written(weak)),
    ({ variables, statement }) => variables.length > 0 || isRandom(statement),
  );
  const scope = new Scope(
    work,
    facts.map(({ statement }) => statement),
  );
  for (const law of [...laws, ...facts]) {
    const rule = ifSupported(() => ruleIn(law, scope));
    if (rule) work.rules.push(rule);
    else if (laws.includes(law)) work.laws.push(law);
  }
  return { scope, demands: rest.map(({ strong }) => written(strong)) };
}

function readingsOf(
  whole: Expr,
  lines: readonly Expr[],
  all: readonly Expr[],
): { weak: Law; strong: Law } {
  let statement = whole;
  const [quantified, ranges]: [string[], Expr[]] = [[], []];
  while (isOperation(statement, "forall")) {
    quantified.push(`${statement.head.bound}`);
    ranges.push(statement.args[0]);
    statement = at(statement.args, 1);
  }
  const unknowns = unknownsIn(statement);
  const inside = (name: string) => unknowns.filter((part) => dependsOn(part, name));
  const binders = [...lines, ...all].flatMap((tree) =>
    collect(tree, (part) => part.kind === "binder"),
  );
  const isBound = (name: string): boolean => binders.some(({ variable }) => variable === name);
  const plainly = all.filter((one) => !hasObjects(one));

  // Beside `x = 3`, or an equation for y, `y = 4` only names a point.
  const namesPoint = (name: string): boolean => {
    const [call, value] = statement.args;
    if (!isEquation(statement) || !call || !value || !isUnknownCall(call) || dependsOn(value, name))
      return false;
    const isRival = (one: Expr): boolean =>
      hasObjects(one)
        ? !call.head.orders &&
          unknownsIn(one).some((other) => nameOf(other) === nameOf(call) && dependsOn(other, name))
        : dependsOn(one, name);
    return all.some((one) => one !== whole && isEquation(one) && isRival(one));
  };
  const isMeant = (name: string): boolean => {
    if (inside(name).some(isUnknownCall)) return COORDINATES.includes(name) || isBound(name);
    const isEnd = (tree: Expr) =>
      collect(tree, isRanged).some(({ args }) => args.slice(1).some((end) => dependsOn(end, name)));
    const isFormula =
      isEquation(statement) &&
      statement.args.every((side) => dependsOn(side, name)) &&
      !(isEnd(statement) && new Set(unknowns.map(nameOf)).size === 1);
    return (
      isFormula ||
      (![...lines, ...all].some(isEnd) &&
        (isBound(name) || !lines.some((line) => dependsOn(line, name))))
    );
  };
  const names = freeVariables(statement)
    .filter(
      (name) => name !== OUTCOME.name && !quantified.includes(name) && inside(name).length > 0,
    )
    .filter((name) => !namesPoint(name));
  // `Cov(X_i, X_j) = 0` is seldom meant of i = j.
  const meant = names.filter(isMeant);
  const isOfPairs = unknowns.some((a) =>
    unknowns.some(
      (b) =>
        nameOf(a) === nameOf(b) &&
        !isUnknownCall(a) &&
        `${freeVariables(a)}` !== `${freeVariables(b)}` &&
        !a.args.every(isConstant) &&
        !b.args.every(isConstant),
    ),
  );
  const lawFor = (variables: readonly string[], guards: readonly Expr[]): Law => ({
    statement,
    variables: [...quantified, ...variables],
    guard: and(
      ...ranges,
      ...guards.filter((one) => !isEquation(one) && variables.some((name) => dependsOn(one, name))),
    ),
    isEquation: isEquation(statement),
  });
  const isSpeltOut = contains(statement, (part) => isOperation(part, "delta"));
  return {
    weak: lawFor(isOfPairs && meant.length > 1 && !isSpeltOut ? [] : meant, plainly),
    strong: lawFor(
      names.filter((name) => meant.includes(name) || !POINTS.test(name)),
      plainly,
    ),
  };
}

/** `name = value`, `f(x) = value` or `z_i = value`, where the value does not lead back to the name. */
function definitionIn(law: Law, earlier: readonly Law[]): Law | undefined {
  const { statement, variables } = law;
  if (!isEquation(statement)) return undefined;
  const [name, value] = statement.args;
  const own = name.args.filter((arg) => !same(arg, OUTCOME));
  const isGeneral =
    name.kind === "symbol"
      ? variables.length === 0 && !isRandom(value)
      : isUnknown(name) &&
        !name.head.orders &&
        `${own.map(({ key }) => key).sort()}` === `${variables.map((one) => sym(one).key).sort()}`;
  if (!isGeneral) return undefined;

  const mentions = (tree: Expr, target: Expr): boolean =>
    target.kind === "symbol"
      ? dependsOn(tree, target.name)
      : unknownsIn(tree).some((part) => nameOf(part) === nameOf(target));
  const leadsBack = (tree: Expr): boolean =>
    mentions(tree, name) ||
    earlier.some(
      ({ statement: { args } }) => mentions(tree, at(args, 0)) && leadsBack(at(args, 1)),
    );
  const isTaken = earlier.some(
    ({ statement: { args } }) => mentions(at(args, 0), name) && at(args, 0).kind === name.kind,
  );
  return isTaken || leadsBack(value) ? undefined : law;
}

/** An equation solved for its highest derivative or moment, if it is linear in that. */
function ruleIn(law: Law, scope: Scope): Law | undefined {
  if (!isEquation(law.statement) || law.variables.length === 0) return undefined;
  const gap = plain(
    normal(sub(canonical(law.statement.args[0]), canonical(law.statement.args[1])), scope),
  );
  const orderOf = (atom: Expr): number =>
    isUnknownCall(atom)
      ? ordersOf(atom).reduce((a, b) => a + b)
      : isOperation(atom, "E")
        ? nodeCount(atom)
        : 0;
  const [leader] = outermost(gap).sort((a, b) => orderOf(b) - orderOf(a));
  if (!leader || orderOf(leader) === 0) return undefined;
  if (
    isUnknownCall(leader) &&
    !unknownsIn(gap).every((call) => call.args.every((arg) => arg.kind === "symbol"))
  )
    return undefined;

  const line = lineIn(replacePart(gap, leader, LEADER), LEADER.name);
  if (
    !line ||
    !scope.holds(relate(line.slope, "!=", ZERO)) ||
    (line.slope.kind !== "number" && law.variables.some((name) => dependsOn(line.slope, name)))
  )
    return undefined;
  return { ...law, statement: relationNode(leader, "=", neg(div(line.intercept, line.slope))) };
}
