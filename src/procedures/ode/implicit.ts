// Solutions that cannot be solved for the unknown. Where F is smooth and F_y is not zero, a level
// curve of F(x, y) is the graph of a function with slope −F_x/F_y, by the implicit function theorem.
// It is a solution if that slope, and its own derivative along the curve, meet the equation.

import { ifSupported } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add, div, mul, neg, sub } from "../../expr/arithmetic.ts";
import { substitute } from "../../expr/canonical.ts";
import { same } from "../../expr/inspect.ts";
import { relate } from "../../expr/logic.ts";
import { dependsOn, freeVariables, replaceVariables } from "../../expr/traverse.ts";
import { type Expr, relationNode, sym, ZERO } from "../../expr/tree.ts";
import { differentiate, realConditions, type Theorem } from "../../kernel/index.ts";
import { trust } from "../../kernel/trust.ts";
import { compareExpressions } from "../equality/index.ts";
import { Conditions, smoothness } from "./conditions.ts";
import type { Question } from "./question.ts";
import { holdSomewhere, vanishing } from "./vanishing.ts";

const { proved } = trust("ode");

/**
 * Each arc of the curve on which `provided` holds is the graph of a solution. With conditions, the
 * curve passes through their point, and the arc through it meets them.
 */
export interface SolvesImplicitly {
  readonly kind: "solves implicitly";
  readonly question: Question;
  readonly curve: Expr;
  readonly constants: readonly string[];
}

/** `start` is the unknown's value at the point of the conditions, if there are any. */
export function verifyImplicit(
  question: Question,
  [level, height]: readonly [level: Expr, height: Expr],
  start?: Expr,
): Theorem<SolvesImplicitly> | undefined {
  const { variable, unknowns, states, residuals, conditions, references } = question;
  const unknown = at(unknowns, 0);
  const names = freeVariables(level, height, ...(start ? [start] : []));
  const isPlain =
    !names.some((name) => /['(]/.test(name)) &&
    [height, start ?? ZERO].every(
      (part) => !dependsOn(part, variable) && !dependsOn(part, unknown),
    );
  const point = references[0]?.point;
  const isPosed = start
    ? conditions.length === states.length &&
      references.every((one) => point && same(one.point, point))
    : conditions.length === 0;
  if (unknowns.length > 1 || states.length > 2 || !isPlain || !isPosed) return undefined;

  return ifSupported(() => {
    const steepness = differentiate(level, unknown);
    const slope = neg(div(differentiate(level, variable), steepness));
    const derivatives = new Map([
      [unknown, sym(unknown)],
      [`${unknown}'`, slope],
    ]);
    if (states.length === 2) {
      const bend = add(differentiate(slope, variable), mul(differentiate(slope, unknown), slope));
      derivatives.set(`${unknown}''`, bend);
    }
    const own = [variable, unknown, ...freeVariables(...residuals, ...conditions, point ?? ZERO)];
    const constants = names.filter((name) => !own.includes(name)).sort();
    if (!start && !isGeneral(constants, states.length, level, height, slope)) return undefined;

    const misses = residuals.map((residual) => replaceVariables(residual, derivatives));
    const needed = new Conditions();
    const along = needed.keep([
      ...[variable, unknown].flatMap((name) => smoothness(level, name)),
      ...realConditions(height),
      relate(steepness, "!=", ZERO),
      ...misses.flatMap(realConditions),
    ]);
    if (start && point) {
      const place = new Map([
        [variable, point],
        [unknown, start],
      ]);
      const values = references.map(
        ({ symbol, state }) => [symbol, substitute(derivatives.get(state) ?? ZERO, place)] as const,
      );
      needed.keep(along.map((condition) => substitute(condition, place)));
      misses.push(
        sub(substitute(level, place), height),
        ...conditions.map((condition) => substitute(condition, new Map(values))),
      );
    }

    const provided = needed.all;
    // What holds at the start holds near it.
    const isOpen = (one: Expr) => !start || !(dependsOn(one, variable) || dependsOn(one, unknown));
    if (!provided || !holdSomewhere(provided.filter(isOpen))) return undefined;
    // Premises in several variables make a proof slow, and are seldom needed.
    const plain = provided.filter((condition) => freeVariables(condition).length === 1);
    const grounds = vanishing(misses, provided, plain);
    const curve = relationNode(level, "=", height);
    return grounds && proved({ kind: "solves implicitly", question, curve, constants }, grounds);
  });
}

/** One constant picks the level. In a second-order equation another must turn the slope. */
function isGeneral(
  constants: readonly string[],
  order: number,
  level: Expr,
  height: Expr,
  slope: Expr,
) {
  if (height.kind !== "symbol" || dependsOn(level, height.name)) return false;
  const [other, ...more] = constants.filter((name) => name !== height.name);
  if (constants.length !== order || more.length > 0) return false;
  return other
    ? order === 2 && compareExpressions(differentiate(slope, other), ZERO).kind === "different"
    : order === 1;
}
