// What a set of facts implies, exactly or to the digits shown.
import { ifSupported } from "../../../base/errors.ts";
import { at } from "../../../base/lists.ts";
import { isDerivative, isRelation, same } from "../../../expr/inspect.ts";
import { and, or, relate } from "../../../expr/logic.ts";
import {
  collect,
  dependsOn,
  hasImaginaryUnit,
  isConstant,
  mapArgs,
  replaceVariables,
} from "../../../expr/traverse.ts";
import { type Expr, FALSE, logicNode, TRUE } from "../../../expr/tree.ts";
import { isUnknownCall, ordersOf } from "../../../expr/unknowns.ts";
import type { Relation } from "../../../syntax/working.ts";
import type { Setting } from "../../equality/index.ts";
import { type Implication, implication } from "../../solutions/index.ts";
import { withComplexValues } from "../claims.ts";
import { type Step, standing } from "./claims.ts";
import { cornersOf, type Decimal, figuresOf, isLong, shows, spanOf } from "./decimals.ts";
import { differentiated, flattened } from "./flatten.ts";
import { definitionIn } from "./givens.ts";
import type { Scene } from "./links.ts";

const MOST_DERIVATIVES = 3;

export function implied(
  facts: readonly Expr[],
  statement: Expr,
  setting: Setting,
): Implication | undefined {
  const from = facts.length > 0 ? logicNode("and", facts.map(flattened)) : TRUE;
  const to = flattened(statement);
  const statesI = setting.domain === "real" && [from, to].some(hasImaginaryUnit);
  return ifSupported(() =>
    implication(from, to, statesI ? withComplexValues(setting, from, to) : setting),
  );
}

/** Whether some point meets them all. */
export function areConsistent(facts: readonly Expr[], setting: Setting): boolean | undefined {
  const found = implied(facts, FALSE, setting);
  return found && found.kind === "counterexample";
}

/** How often a statement differentiates by each variable. */
export function ordersIn(statement: Expr): Map<string, number> {
  const orders = new Map(collect(statement, isDerivative).map(({ variable }) => [variable, 1]));
  for (const call of collect(statement, isUnknownCall)) {
    for (const [k, order] of ordersOf(call).entries()) {
      const by = at(call.args, k);
      if (order > 0 && by.kind === "symbol")
        orders.set(by.name, Math.max(order, orders.get(by.name) ?? 0));
    }
  }
  return orders;
}

/** After `z = w*x`, z varies with w wherever it stands. */
function inTermsOf(variable: string, facts: readonly Expr[]): Expr[] {
  const values = new Map<string, Expr>();
  return facts.map((written) => {
    const fact = ifSupported(() => replaceVariables(written, values)) ?? written;
    const { name, parameters, body } = definitionIn(fact) ?? {};
    if (name && body && !parameters?.length && dependsOn(body, variable)) values.set(name, body);
    return fact;
  });
}

/** The facts, with each equation differentiated as often as the statement is. */
export function withSlopes(facts: readonly Expr[], statement: Expr): Expr[] {
  const slopesOf = (fact: Expr, variable: string, times: number): Expr[] => {
    const slope = times > 0 ? differentiated(fact, variable) : undefined;
    return slope ? [slope, ...slopesOf(slope, variable, times - 1)] : [];
  };
  const slopes = [...ordersIn(statement)].flatMap(([variable, order]) =>
    inTermsOf(variable, facts).flatMap((fact) =>
      slopesOf(
        fact,
        variable,
        Math.min(MOST_DERIVATIVES, order - (ordersIn(fact).get(variable) ?? 0)),
      ),
    ),
  );
  return [...facts, ...slopes];
}

/** Each decimal is widened to the numbers that round to it. Every such range must hold a solution. */
export function asRoundedSolution(
  facts: readonly Expr[],
  statement: Expr,
  relations: readonly Relation[],
  { setting, givens }: Scene,
): Step | undefined {
  const ranges: Expr[] = [];
  const widened = (part: Expr): Expr => {
    if (part.kind === "logic") return mapArgs(part, widened);
    if (!isRelation(part, "=")) return part;
    const written = relations.find(({ right }) =>
      right.readings.some((one) => same(one, part.args[1])),
    );
    if (!written) return part;
    const isLoose = written.sign === "≈";
    const isCopied = (decimal: Decimal) => facts.some((fact) => shows(fact, decimal));
    const [below, above] = [written.left.decimals, figuresOf(written.right, isLoose)].map(
      (all, k) => {
        const side = at(part.args, k);
        const figures = all.filter(
          (decimal) => isConstant(side) || (isLong(decimal) && !isCopied(decimal)),
        );
        return spanOf(side, figures, isLoose) ?? cornersOf(side, figures.slice(0, 1), isLoose);
      },
    ) as [Expr[], Expr[]];
    if ([...below, ...above].every((end) => part.args.includes(end))) return part;
    const some = (op: "<=" | ">=") =>
      or(...below.flatMap((a) => above.map((b) => relate(a, op, b))));
    ranges.push(and(some("<="), some(">=")));
    return at(ranges, -1);
  };
  const loose = widened(statement);
  const found = ranges.length > 0 ? implied(facts, loose, setting) : undefined;
  if (
    found?.kind !== "implies" ||
    !ranges.every((range) => areConsistent([...facts, range], setting))
  )
    return undefined;
  givens.roundings.push(
    ...relations.flatMap(({ left, right }) => [...left.decimals, ...right.decimals]),
  );
  return { judgement: standing("rounded", statement, [found]) };
}
