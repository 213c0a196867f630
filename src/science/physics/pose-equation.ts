// From the caller's own equation and values to a problem for the solver. Nothing is filled in.

import { InputError } from "../../base/errors.ts";
import { at, partition } from "../../base/lists.ts";
import { isEquation } from "../../expr/inspect.ts";
import { contains, freeVariables } from "../../expr/traverse.ts";
import { type Expr, logicNode, type RelationExpr, relationNode, sym } from "../../expr/tree.ts";
import { CONSTANTS } from "../knowledge/constants.ts";
import type { Check } from "../report.ts";
import { analyse, inferDimension, type Known } from "../units/analysis.ts";
import {
  DIMENSIONLESS,
  type Dimension,
  exponentsOf,
  isDimensionless,
  sameDimension,
} from "../units/dimension.ts";
import { siUnit } from "../units/names.ts";
import { aboveAtmosphere, isGaugeScale, type Quantity, staysGauge } from "../units/quantity.ts";
import { readUnit } from "../units/read.ts";
import {
  bareAngleWarnings,
  refuseAddedLevels,
  refuseBareConstants,
  refuseBareDegrees,
} from "./ambiguities.ts";
import { refuseConvertingTwice } from "./conversions.ts";
import { asDifference, checkAgainst, requireInRange } from "./givens.ts";
import type { Range } from "./law.ts";
import { asEquationTakes, cycleWarnings, unitOfRate } from "./rotation.ts";
import { isPeriodicIn, type Problem } from "./solve.ts";
import { DIFFERENCE, differencesAmong } from "./temperatures.ts";

type Given = ReadonlyMap<string, Quantity>;

const NEVER_NEGATIVE = new Set(["K", "kg", "mol"]);

/** Symbols that are as often a variable of the same dimension as they are the constant. */
const AMBIGUOUS_SYMBOLS = new Set([
  "c",
  "c0",
  "g",
  "g0",
  "g_0",
  "alpha",
  "b",
  "a0",
  "a_0",
  "u",
  "k",
  "m_t",
  "m_d",
  "m_p",
  "mp",
  "m_e",
  "me",
  "r_p",
  "r_e",
  "Z0",
  "Z_0",
  "V_m",
  "t_P",
  "T_P",
]);

function rangeOf(name: string, si: string): Range {
  const isSigned = !NEVER_NEGATIVE.has(si) || DIFFERENCE.test(name);
  return { low: isSigned ? -Infinity : 0, high: Infinity };
}

/** One equation, and any conditions joined to it by `and`. A bare formula is the value of `find`. */
function split(statement: Expr, find?: string): { equation: RelationExpr; requires?: Expr } {
  if (statement.kind !== "logic" && statement.kind !== "relation") {
    if (find && !freeVariables(statement).includes(find)) {
      return { equation: relationNode(sym(find), "=", statement) };
    }
  }
  const parts = statement.kind === "logic" && statement.op === "and" ? statement.args : [statement];
  const [[equation, ...others], conditions] = partition(parts, isEquation);
  if (!equation || !isEquation(equation) || others.length > 0) {
    throw new InputError(
      "equation must be one equation, such as F = m*a; conditions may follow, as in v^2 = 2*g*h and v > 0",
    );
  }
  return {
    equation,
    requires: conditions.length > 1 ? logicNode("and", conditions) : conditions[0],
  };
}

/** A lone `e` in a formula is a charge or an eccentricity, and `i` a current: neither is filled in. */
function loneLetters(expr: Expr): string[] {
  if (expr.kind === "constant") return expr.name === "e" || expr.name === "i" ? [expr.name] : [];
  const isExponential = expr.kind === "pow" && expr.args[1].kind !== "number";
  const parts =
    isExponential && at(expr.args, 0).kind === "constant" ? expr.args.slice(1) : expr.args;
  return parts.flatMap(loneLetters);
}

function lacking(names: readonly string[]): InputError {
  const hints = CONSTANTS.flatMap(({ name, symbols, value, unit }) => {
    const symbol = symbols.find((one) => names.includes(one));
    return symbol ? [`; if ${symbol} is the ${name}, give "${`${value} ${unit}`.trim()}"`] : [];
  });
  return new InputError(
    `given lacks ${names.join(", ")}; an equation fills in nothing${hints.join("")}`,
  );
}

function referenceChecks(known: Given): Check[] {
  return [...known].flatMap(([name, quantity]) => {
    const constant = CONSTANTS.find(({ symbols }) => symbols.includes(name));
    const isThatConstant =
      constant &&
      !AMBIGUOUS_SYMBOLS.has(name) &&
      sameDimension(quantity.dimension, readUnit(constant.unit).dimension);
    return isThatConstant ? [checkAgainst(name, quantity, constant)] : [];
  });
}

function unitOfUnknown(
  equation: Expr,
  name: string,
  dimension: Dimension,
  known: Given,
  asked?: string,
): string {
  const isPerSolidAngle = !exponentsOf(dimension).cd || /^[IL]/.test(name);
  const si = siUnit(dimension, isPerSolidAngle ? 0 : 2);
  if (si === "K") return DIFFERENCE.test(name) || readUnit(asked ?? "").interval ? "delta_K" : si;
  if (si === "J" && /^(tau|torque)/.test(name)) return "N*m";
  if (si === "") {
    const isAngle =
      /^(theta|phi|angle)/.test(name) ||
      contains(
        equation,
        (part) => part.kind === "call" && /^(arc(sin|cos|tan)|atan2)$/.test(part.name),
      );
    return isAngle || isPeriodicIn(equation, name) ? "rad" : "";
  }
  return si === "1/s" ? unitOfRate(name, equation, known, asked) : si;
}

/** An answer in s/m^0.5 means that a bare number should have had a unit. */
function refuseForgottenUnit(name: string, dimension: Dimension, known: Given): void {
  const bare = [...known].filter(([, value]) => !value.written && isDimensionless(value.dimension));
  if (bare.length === 0 || Object.values(exponentsOf(dimension)).every(Number.isInteger)) return;

  const suspects = bare.map(([symbol]) => symbol).join(" or ");
  throw new InputError(
    `${name} would be in ${siUnit(dimension)}: give ${suspects} its unit, or set unit if that is meant`,
  );
}

export function poseEquation(
  statement: Expr,
  given: Given,
  find?: string,
  asked?: string,
): Problem {
  const { equation, requires } = split(statement, find);
  const names = freeVariables(equation, ...(requires ? [requires] : []));
  const open = [...names.filter((name) => !given.has(name)), ...new Set(loneLetters(equation))];

  const name = find ?? open[0];
  if (!name || given.has(name)) throw new InputError("find must name a variable that is not given");
  if (!names.includes(name))
    throw new InputError(`${name} is not among the variables, ${names.join(", ")}`);
  if (open.length > 1) throw lacking(open.filter((other) => other !== name));

  const written = readUnit(asked ?? "");
  const units = new Map([...given].map(([symbol, quantity]) => [symbol, quantity.written]));
  refuseConvertingTwice(equation, units.set(name, written));
  refuseBareDegrees(equation);

  const assumptions: string[] = [];
  const warnings: string[] = [];
  const known = new Map<string, Quantity>();
  for (const [symbol, quantity] of given) {
    if (!names.includes(symbol)) continue;
    const si = quantity.temperature === "interval" ? "delta_K" : siUnit(quantity.dimension);
    requireInRange(symbol, quantity, rangeOf(symbol, si), si);
    known.set(
      symbol,
      quantity.gauge && staysGauge()
        ? aboveAtmosphere(quantity)
        : DIFFERENCE.test(symbol)
          ? asDifference(symbol, quantity, assumptions)
          : asEquationTakes(symbol, quantity, equation, warnings),
    );
  }

  refuseBareConstants(known);
  refuseAddedLevels(equation, known);

  const dimension =
    inferDimension(equation, known, name) ?? (asked ? readUnit(asked).dimension : DIMENSIONLESS);
  const analysis = analyse(
    statement.kind === "logic" ? statement : equation,
    new Map<string, Known>(known).set(name, { dimension }),
  );
  if (!analysis.consistent) throw new InputError(`the dimensions do not agree: ${analysis.reason}`);
  if (!asked) refuseForgottenUnit(name, dimension, known);

  const differences = differencesAmong(equation, known, { name, dimension, written });
  for (const [symbol, quantity] of known) {
    if (differences.includes(symbol))
      known.set(symbol, asDifference(symbol, quantity, assumptions));
  }

  const si = differences.includes(name)
    ? "delta_K"
    : unitOfUnknown(equation, name, dimension, known, asked);
  const datum = isGaugeScale(written) && staysGauge() ? "atmosphere" : undefined;
  const unused = [...given.keys()].filter((symbol) => !names.includes(symbol));
  return {
    equation,
    known,
    unknown: { name, label: name, si, range: rangeOf(name, si), datum },
    requires,
    checks: referenceChecks(known),
    assumptions: ["the equation as given, with every value in SI", ...assumptions],
    warnings: [
      ...unused.map((symbol) => `unused-value: the equation has no ${symbol}`),
      ...warnings,
      ...bareAngleWarnings(equation, known),
      ...cycleWarnings(equation, known, name, asked),
    ],
  };
}
