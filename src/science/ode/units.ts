// The quantities of a differential equation, put into SI once its dimensions are seen to agree.
import { InputError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { add } from "../../expr/arithmetic.ts";
import { canonical } from "../../expr/canonical.ts";
import { integerValue, isZero } from "../../expr/inspect.ts";
import {
  type Bindings,
  contains,
  dependsOn,
  freeVariables,
  isConstant,
  replaceVariables,
} from "../../expr/traverse.ts";
import { type Expr, mulNode, num, powNode, relationNode, sym, tupleNode } from "../../expr/tree.ts";
import { expand } from "../../kernel/index.ts";
import { toDouble } from "../../numeric/compile.ts";
import { baseName, type Question, questionOf } from "../../procedures/ode/index.ts";
import { toText } from "../../syntax/print-text.ts";
import { fractionOf } from "../decimal.ts";
import { refuseConvertingTwice } from "../physics/conversions.ts";
import { asDifference } from "../physics/givens.ts";
import { asEquationTakes, cycleWarnings } from "../physics/rotation.ts";
import { DIFFERENCE } from "../physics/temperatures.ts";
import { measured } from "../report.ts";
import { analyse, type Known } from "../units/analysis.ts";
import { choose } from "../units/choices.ts";
import { combine, DIMENSIONLESS, sameDimension, TEMPERATURE } from "../units/dimension.ts";
import { inferDimensions } from "../units/inference.ts";
import { siUnit } from "../units/names.ts";
import { aboveAtmosphere, type Quantity, staysGauge, type Unit } from "../units/quantity.ts";
import { readQuantity } from "../units/read.ts";
import type { Call, Measure } from "./call.ts";

function isProduct({ text, product }: Measure): boolean {
  if (!product) return false;
  const meaning = choose({
    subject: text,
    meanings: ["a quantity with its unit", "a multiple of a parameter"],
    likely: /\sm\b/.test(text) ? 0 : undefined,
    remedy: `in ${text}, write * for a product, or spell out the unit`,
  });
  return meaning === 1;
}

/** Everything that the call says, in which `x''` is `x/t^2` and `x(0)` is `x`. */
function statementsOf(
  call: Call,
  { parameters, variable }: Question,
): [shown: Expr, plain: Expr][] {
  const { equations, conditions, references } = call.notated;
  const all = [
    ...[...parameters].map(([name, value]) => relationNode(sym(name), "=", value)),
    ...conditions,
    ...[...references.map(({ point }) => point), ...call.at].map((point) =>
      relationNode(sym(variable), "=", point),
    ),
    ...equations,
    ...(call.until ? [call.until] : []),
  ];
  const plain = freeVariables(...all).map((name) => {
    const state = references.find(({ symbol }) => symbol === name)?.state ?? name;
    const [base, order] = [sym(baseName(state)), state.length - baseName(state).length];
    return [name, order > 0 ? mulNode([base, powNode(sym(variable), num(-order))]) : base] as const;
  });
  return all.map((statement) => [statement, replaceVariables(statement, new Map(plain))]);
}

/** Degrees are counted from absolute zero. That is harmless among differences, and meant in a power. */
function requireAbsolute(
  { residuals, unknowns, conditions, references }: Question,
  quantities: ReadonlyMap<string, Quantity>,
  isTemperature: (name: string) => boolean,
): void {
  const named = (test: (quantity: Quantity) => boolean) =>
    [...quantities].flatMap(([name, quantity]) => (test(quantity) ? name : []));
  const points = named(({ temperature }) => temperature === "point");
  if (points.length === 0) return;

  const moving = [...points, ...unknowns.filter(isTemperature)];
  const values = references
    .filter(({ state }) => moving.includes(state))
    .map(({ symbol }) => symbol);
  const inKelvin = named(({ temperature }) => !temperature).filter(isTemperature);
  const isUnmoved = (names: readonly string[], trees: readonly Expr[]) => {
    const shifted = new Map(names.map((name) => [name, add(sym(name), sym("shift of zero"))]));
    return trees.every(
      (tree) => !dependsOn(expand(canonical(replaceVariables(tree, shifted))), "shift of zero"),
    );
  };
  const inConditions = inKelvin.filter((name) => conditions.some((one) => dependsOn(one, name)));
  const sets = [inKelvin, inConditions].map((others) => [...moving, ...values, ...others]);
  if (sets.some((names) => isUnmoved(names, [...residuals, ...conditions]))) return;

  const isAbsoluteUse = (part: Expr) =>
    part.kind === "pow" &&
    moving.some((name) => part.args[0].key === sym(name).key) &&
    [-1n, 4n].includes(integerValue(part.args[1]) ?? 0n);
  if (residuals.some((residual) => contains(residual, isAbsoluteUse))) return;
  throw new InputError(
    "the answer depends on where the scale of degrees starts: write K for an absolute temperature, and delta_degC or delta_degF for a difference",
  );
}

/** The parameters as numbers, and the unit of the variable and of each state. */
export function inSi(call: Call, setting: Bindings) {
  const parameters = new Map([...call.parameters, ...setting]);
  const equations = tupleNode(call.notated.equations);
  const [assumptions, warnings]: [string[], string[]] = [["every quantity in SI"], []];
  const [quantities, byParameter] = [new Map<string, Quantity>(), new Map<string, Quantity>()];
  const numbers = new Map<string, Expr>();
  const values: Record<string, ReturnType<typeof measured>> = {};

  const writtenIn = new Map<string, Unit | undefined>();
  for (const [name, measure] of call.measures) {
    if (measure.product && isProduct(measure)) {
      parameters.set(name, measure.product);
      continue;
    }
    const reading = readQuantity(measure.text);
    const given = at(reading.components, 0);
    const [owner = ""] = [...parameters].find(([, value]) => dependsOn(value, name)) ?? [];
    const quantity =
      given.gauge && staysGauge()
        ? aboveAtmosphere(given)
        : DIFFERENCE.test(owner)
          ? asDifference(owner, given, assumptions)
          : asEquationTakes(owner, given, equations, warnings);
    if (given.uncertainty)
      warnings.push(`unused-value: the uncertainty of ${measure.text} is not carried through`);
    warnings.push(...reading.warnings);
    quantities.set(name, quantity);
    if (owner) byParameter.set(owner, quantity);
    writtenIn.set(owner, given.written);
    numbers.set(name, fractionOf(quantity.value));
    values[measure.text] = measured(quantity.value, siUnit(quantity.dimension, quantity.angle));
  }
  refuseConvertingTwice(equations, writtenIn);
  warnings.push(...cycleWarnings(equations, byParameter, ""));

  const question = questionOf(call.notated, parameters);
  const given = new Map<string, Known>(quantities);
  for (const [name, value] of parameters) {
    const tidy = canonical(value);
    if (isConstant(tidy) && !isZero(tidy))
      given.set(name, { dimension: DIMENSIONLESS, value: toDouble(tidy) });
  }
  const statements = statementsOf(call, question);
  const known = inferDimensions(
    statements.map(([, plain]) => plain),
    given,
  );
  for (const [shown, plain] of statements) {
    const analysis = analyse(plain, known);
    if (analysis.consistent) continue;
    const words = `${toText(shown)}: ${analysis.reason}`.replace(
      /quantity_\d+/g,
      (name) => call.measures.get(name)?.text ?? name,
    );
    throw new InputError(
      `the dimensions do not agree in ${words}; if one value has a unit, all need theirs`,
    );
  }

  const dimensionOf = (name: string) => known.get(name)?.dimension ?? DIMENSIONLESS;
  requireAbsolute(question, quantities, (name) => sameDimension(dimensionOf(name), TEMPERATURE));
  const isAngle = (name: string) =>
    statements.some(([, plain]) => {
      const names = freeVariables(plain).filter((one) => one !== question.variable);
      return (
        names.length === 2 &&
        names.includes(name) &&
        names.some((one) => quantities.get(one)?.angle === 1)
      );
    });
  const units = [question.variable, ...question.states].map((state) => {
    const name = baseName(state);
    const dimension = combine(
      dimensionOf(name),
      dimensionOf(question.variable),
      name.length - state.length,
    );
    return [state, siUnit(dimension, isAngle(name) ? 1 : 0)] as const;
  });
  return {
    parameters: new Map([...parameters, ...numbers]),
    units: new Map(units),
    values,
    assumptions,
    warnings,
  };
}
