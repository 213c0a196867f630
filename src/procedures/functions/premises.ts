// The assumptions, sorted by their use: definitions, rules that rewrite, laws, and plain facts.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { div, neg } from "../../expr/arithmetic.ts";
import { gapOf, replacePart } from "../../expr/canonical.ts";
import { isDerivative, isEquation, same } from "../../expr/inspect.ts";
import { lineIn } from "../../expr/linear.ts";
import { conjunctsOf, relate } from "../../expr/logic.ts";
import { hasObjects, isOperation } from "../../expr/operations.ts";
import { contains, dependsOn, hasImaginaryUnit, nodeCount } from "../../expr/traverse.ts";
import { dummy, type Expr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import {
  isRandom,
  isRandomVariable,
  isUnknownCall,
  OUTCOME,
  ordersOf,
} from "../../expr/unknowns.ts";
import type { Setting } from "../equality/index.ts";
import type { Finder } from "../operators/index.ts";
import { isUnknown, type Law, unknownsIn } from "./laws.ts";
import { normal } from "./normal.ts";
import { plain } from "./ranges.ts";
import { readingsOf } from "./readings.ts";
import { outermost, Scope, Work } from "./scope.ts";
import { nameOf, writtenOut } from "./written.ts";

export interface Premises {
  /** Its `given` are the assumptions about one point, written out. */
  readonly scope: Scope;
  /** All the assumptions but the definitions, each for every value for which it may be meant. */
  readonly demands: readonly Law[];
}

const LEADER = dummy("leader");

export function premisesOf(
  lines: readonly Expr[],
  { assume = [], domain }: Setting,
  find: Finder,
): Premises {
  const isComplex = domain === "complex" || [...lines, ...assume].some(hasImaginaryUnit);
  const work = new Work(isComplex ? "complex" : "real", find);
  const [groups, statements] = partition(assume.flatMap(conjunctsOf), (one) =>
    isOperation(one, "independent"),
  );
  const isGroup = ({ args }: Expr): boolean =>
    args.every(isRandomVariable) && args.flatMap((one) => one.args).length > 1;
  if (!groups.every(isGroup))
    throw new Unsupported(
      "independence is of random variables by name, or of the members of a sequence under a sum",
    );
  work.independent.push(...groups.map(({ args }) => args));
  const bare = new Scope(
    work,
    statements.filter((one) => !hasObjects(one)),
  );
  const readings = statements.map((statement) => readingsOf(statement, lines, statements));

  const rest = readings.filter(({ weak }) => {
    const definition =
      definitionIn(weak, work.definitions) ?? definitionIn(mirrored(weak), work.definitions);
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
        (part) => isDerivative(part) || isOperation(part, "gradient"),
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

/** `F'(x) = f(x)` says what f is. */
function mirrored(law: Law): Law {
  const [left, right] = law.statement.args;
  const turns =
    isEquation(law.statement) && left && right && isUnknownCall(right) && law.variables.length > 0;
  return turns ? { ...law, statement: relationNode(right, "=", left) } : law;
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
  const gap = plain(normal(gapOf(law.statement), scope));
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
