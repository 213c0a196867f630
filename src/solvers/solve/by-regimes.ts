// Inequalities with parameters. The signs of a few quantities decide how the roots lie. For each
// choice of signs one instance is solved, its ends are read as the formulas that they come from, and
// the kernel compares that guess with the statement.
import { ifSupported, Unsupported } from "../../base/errors.ts";
import { partition, uniqueBy } from "../../base/lists.ts";
import { neg, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { isRadical, same } from "../../expr/inspect.ts";
import { and, conjunctsOf, not, or } from "../../expr/logic.ts";
import { leadsWithMinus } from "../../expr/order.ts";
import {
  type Bindings,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, ONE, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { realConditions } from "../../kernel/domain.ts";
import { decideConstant } from "../../kernel/equality/constants.ts";
import { type Evidence, weakest } from "../../kernel/evidence.ts";
import { factorExpression } from "../../kernel/factor/expression.ts";
import { tidyConditions } from "../../present/conditions.ts";
import { countersBeside } from "../../procedures/solutions/describe.ts";
import { formulasFor } from "../../procedures/solutions/formulas.ts";
import type { Point } from "../../procedures/solutions/point.ts";
import { allQuantities } from "../../procedures/solutions/quantities.ts";
import { solutionSet } from "../../procedures/solutions/solution-set.ts";
import { compareStatements } from "../../procedures/solutions/statements/compare.ts";
import { Satisfier } from "../../procedures/solutions/statements/satisfy.ts";
import type { Problem, Solved } from "./answer.ts";
import { alongside, statementWith } from "./describe.ts";

interface Regime {
  readonly signs: readonly Expr[];
  readonly instance: Bindings;
}

const MOST_REGIMES = 30;

export function solveByRegimes({ statement, variable }: Problem): Solved {
  const [asked, given] = partition(conjunctsOf(statement), (part) => dependsOn(part, variable));
  const { roots, deciding } = rootsOf(and(...asked), variable, given);
  const parameters = freeVariables(statement).filter((name) => name !== variable);

  const cases = regimesOf(deciding, given, parameters).map((regime) => {
    const shape = shapeAt(and(...asked), variable, roots, regime.instance);
    const comparison = compareStatements(and(...asked), shape, {
      assume: [...given, ...regime.signs],
    });
    if (comparison.kind !== "equal")
      throw new Unsupported("the solutions depend on the parameters in a way that was not found");
    return { shape, signs: regime.signs, evidence: comparison.evidence };
  });
  const [first, ...others]: Evidence[] = cases.map(({ evidence }) => evidence);
  if (!first) throw new Unsupported("no values of the parameters meet the constraints");

  const shapes = uniqueBy(
    cases.map(({ shape }) => shape),
    ({ key }) => key,
  );
  const results = shapes.map((shape) => {
    const [own, rivals] = partition(cases, (one) => same(one.shape, shape)).map((group) =>
      group.map(({ signs }) => signs),
    );
    const needed = uniqueBy(
      (own ?? []).map((signs) => and(...telling(signs, rivals ?? []))),
      ({ key }) => key,
    );
    return alongside(
      ...tidyConditions(
        [...(needed.length === 1 ? needed.flatMap(realConditions) : []), or(...needed)],
        given,
      ),
      shape,
    );
  });
  return {
    result: or(...results),
    domain: "real",
    complete: true,
    evidence: weakest(first, ...others),
  };
}

/** As few of a regime's signs as still tell it from the rival regimes. */
function telling(signs: readonly Expr[], rivals: readonly (readonly Expr[])[]): readonly Expr[] {
  const fits = (rival: readonly Expr[], some: readonly Expr[]): boolean =>
    some.every((sign) => rival.some((other) => same(sign, other)));
  return signs.reduceRight((kept, sign) => {
    const fewer = kept.filter((other) => other !== sign);
    return rivals.some((rival) => fits(rival, fewer)) ? kept : fewer;
  }, signs);
}

/** Formulas for the places where the statement can change, and the quantities that decide their order. */
function rootsOf(statement: Expr, variable: string, given: readonly Expr[]) {
  const turns = sym(countersBeside(statement).whole);
  const [varying, fixed] = partition(allQuantities(statement), (quantity) =>
    dependsOn(quantity, variable),
  );
  const formulas = varying.map((quantity) =>
    formulasFor(quantity, variable, { given, values: "real", turns }),
  );
  const roots = uniqueBy(
    formulas.flatMap(({ values }) => values),
    ({ key }) => key,
  );
  if (roots.some((root) => dependsOn(root, turns.name)))
    throw new Unsupported("periodic inequalities are solved only without parameters");

  const assumed = formulas.flatMap((own) => own.assumed);
  const quantities = [
    ...fixed,
    ...[...assumed, ...roots.flatMap(realConditions)].flatMap(allQuantities),
    ...roots.flatMap((root, k) => roots.slice(k + 1).map((other) => sub(root, other))),
    // Where the unknown drops out, the rest of a quantity decides.
    ...(assumed.length > 0 ? varying : []).flatMap(
      (quantity) => ifSupported(() => substitute(quantity, variable, ZERO)) ?? [],
    ),
  ];
  const factors = quantities
    .flatMap((quantity) =>
      factorExpression(quantity).factors.map(({ factor }) =>
        isRadical(factor) ? factor.args[0] : factor,
      ),
    )
    .filter((factor) => !isConstant(factor) && !dependsOn(factor, variable))
    .map((factor) => (leadsWithMinus(factor) ? neg(factor) : factor));
  return { roots, deciding: uniqueBy(factors, ({ key }) => key) };
}

/** Every choice of signs that is possible, each with values of the parameters that have them. */
function regimesOf(
  quantities: readonly Expr[],
  given: readonly Expr[],
  parameters: readonly string[],
): Regime[] {
  const regimeWith = (signs: readonly Expr[]): Regime[] => {
    const found = new Satisfier("real").find([...given, ...signs]);
    if (found === "unknown") throw new Unsupported("a case of the parameters could not be decided");
    return found === "none"
      ? []
      : [{ signs, instance: new Map(parameters.map((name) => [name, found.get(name) ?? ONE])) }];
  };

  return quantities.reduce((regimes, quantity) => {
    if (regimes.length > MOST_REGIMES)
      throw new Unsupported("the parameters give too many cases: constrain their signs");
    const options = [
      ...([">", "=", "<"] as const).map((op) => relationNode(quantity, op, ZERO)),
      not(and(...realConditions(quantity))),
    ];
    return regimes.flatMap(({ signs }) => options.flatMap((sign) => regimeWith([...signs, sign])));
  }, regimeWith([]));
}

function shapeAt(
  statement: Expr,
  variable: string,
  roots: readonly Expr[],
  instance: Bindings,
): Expr {
  const { parts } = solutionSet(replaceVariables(statement, instance), variable);
  const formulaOf = ({ value }: Point): Expr => {
    if (!value) throw new Unsupported("an end has no closed form");
    return (
      roots.find((formula) =>
        decideConstant(relationNode(replaceVariables(formula, instance), "=", value)),
      ) ?? value
    );
  };
  if (parts.some(({ repeat }) => repeat))
    throw new Unsupported("periodic inequalities are solved only without parameters");
  return statementWith(parts, variable, (_, point) => formulaOf(point));
}
