// A model fitted to data, with standard errors.

import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { isStatement } from "../../expr/inspect.ts";
import { linearIn } from "../../expr/linear.ts";
import { dependsOn, freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import { type Check, check, checkWithin, measured, type Report, roundToError } from "../report.ts";
import { leastSquares, type Residuals, scaledJacobian, sumOfSquares } from "./least-squares.ts";
import { type Doubles, differenceGradient } from "./smooth.ts";
import { bestOfManyStarts } from "./starts.ts";

type Data = ReadonlyMap<string, readonly number[]>;

const DIGITS = 8;

export function fit(
  written: Expr,
  given: Data,
  start: ReadonlyMap<string, number> | undefined,
): Report {
  const [model, data] = inTermsOfY(written, given);
  const parameters = freeVariables(model).filter((name) => !data.has(name));
  const count = requireUsable(model, parameters, data, start);

  const slopes = parameters.map((name) => differentiate(model, name));
  const isLinear = !!linearIn(canonical(model), parameters);
  const residuals = residualsOf(model, slopes, parameters, data);
  const first = leastSquares(
    residuals,
    parameters.map((name) => start?.get(name) ?? 1),
  );
  const trustsStart = isLinear || start?.size === parameters.length;
  const best = trustsStart ? first : bestOfManyStarts(residuals, first, [...data.values()]);

  const squares = sumOfSquares(residuals, best);
  const scaled = scaledJacobian(residuals, best);
  if (!scaled || !Number.isFinite(squares))
    throw new Unsupported("the model has no real value at some datum; try another start");

  // The covariance is variance·(JᵀJ)⁻¹, whose diagonal the singular values give.
  const sigmas = sigmasOf(model, data);
  const variance = sigmas ? 1 : squares / (count - parameters.length);
  const sizeOfData = maxNorm((data.get("y") ?? []).map((y, k) => y / (sigmas?.[k] ?? 1)));
  const { rightSingularVectors, diagonal } = scaled.factors;
  const fitted = parameters.map((name, k) => {
    const spread = Math.hypot(
      ...rightSingularVectors.getRow(k).map((entry, j) => entry / at(diagonal, j)),
    );
    const error = (Math.sqrt(variance) * spread) / at(scaled.lengths, k);
    const value = roundToError(at(best, k), (1e-14 * sizeOfData) / at(scaled.lengths, k));
    return [
      name,
      {
        ...measured(value, "", DIGITS),
        uncertainty: Number.isFinite(error) ? roundToDigits(error, 6) : undefined,
      },
    ] as const;
  });

  return {
    values: Object.fromEntries([["objective", measured(squares, "", DIGITS)], ...fitted]),
    global: isLinear,
    summary: fitted
      .map(
        ([name, { value, uncertainty }]) =>
          `${name} = ${formatNumber(Number(value), 6)}${uncertainty ? ` ± ${formatNumber(uncertainty, 2)}` : ""}`,
      )
      .join(", "),
    checks: fitChecks(residuals, best, sizeOfData),
    assumptions: [
      "objective is the sum of squared residuals; errors in y are independent, and equal unless data has sigma",
    ],
    evidence: tested("Levenberg–Marquardt, with the minimum checked by differences"),
    note: isLinear ? undefined : "This is a local optimum: another start may fit better.",
  };
}

/** An equation such as `v = a*t` says which list of the data is y. */
function inTermsOfY(written: Expr, data: Data): [model: Expr, data: Data] {
  if (written.kind !== "relation" || written.op !== "=") return [written, data];
  const [left, model] = written.args;
  if (left.kind !== "symbol" || dependsOn(model, left.name)) return [written, data];

  const renamed = (name: string) => (name === left.name && !data.has("y") ? "y" : name);
  return [model, new Map([...data].map(([name, column]) => [renamed(name), column]))];
}

/** The number of data. */
function requireUsable(
  model: Expr,
  parameters: readonly string[],
  data: Data,
  start: ReadonlyMap<string, number> | undefined,
): number {
  const count = data.get("y")?.length;
  if (count === undefined) throw new InputError('data needs a list named "y"');
  if (isStatement(model) || dependsOn(model, "y"))
    throw new InputError("the model is an expression for y in the other data");
  if (parameters.length === 0 || parameters.includes("objective")) {
    throw new InputError(
      "the model needs a parameter, which is any name that is not in data, other than objective",
    );
  }
  for (const [name, column] of data) {
    if (column.length !== count)
      throw new InputError(`${name} has ${column.length} numbers and y has ${count}`);
    if (name !== "y" && name !== "sigma" && !dependsOn(model, name))
      throw new InputError(`the model does not use the data ${name}`);
  }
  if (count < parameters.length)
    throw new InputError(`${count} data cannot fix ${parameters.length} parameters`);
  const stranger = [...(start?.keys() ?? [])].find((name) => !parameters.includes(name));
  if (stranger) throw new InputError(`start gives ${stranger}, which is no parameter of the model`);
  return count;
}

function sigmasOf(model: Expr, data: Data): readonly number[] | undefined {
  return dependsOn(model, "sigma") ? undefined : data.get("sigma");
}

function residualsOf(
  model: Expr,
  slopes: readonly Expr[],
  parameters: readonly string[],
  data: Data,
): Residuals {
  const names = [...parameters, ...data.keys()];
  const [value, ...derivatives] = [model, ...slopes].map((tree) => compile(tree, names));
  const sigmas = sigmasOf(model, data);
  if (sigmas?.some((sigma) => sigma <= 0)) throw new InputError("every sigma must be positive");

  const rows = (data.get("y") ?? []).map((y, k) => ({
    y,
    sigma: sigmas?.[k] ?? 1,
    inputs: [...data.values()].map((column) => at(column, k)),
  }));
  const valueAt = (p: Doubles, inputs: Doubles) => value?.([...p, ...inputs]) ?? 0;

  /** The formula for a slope can fail where the model does not, as that of x^b does at x = 0. */
  function gradientAt(p: Doubles, inputs: Doubles): Doubles {
    const gradient = derivatives.map((slope) => slope([...p, ...inputs]));
    return gradient.some(Number.isNaN)
      ? differenceGradient((near) => valueAt(near, inputs), p)
      : gradient;
  }

  return {
    at: (p) => rows.map(({ y, sigma, inputs }) => (valueAt(p, inputs) - y) / sigma),
    jacobian: (p) => rows.map(({ sigma, inputs }) => gradientAt(p, inputs).map((x) => x / sigma)),
  };
}

/** At a minimum, the residuals are at right angles to every way in which the model can move. */
export function fitChecks(residuals: Residuals, parameters: Doubles, sizeOfData: number): Check[] {
  const values = residuals.at(parameters);
  const scaled = scaledJacobian(residuals, parameters);
  const slopes = differenceGradient((p) => dot(residuals.at(p), values), parameters);
  const length = Math.sqrt(dot(values, values)) + 1e-9 * sizeOfData;
  const cosine = maxNorm(
    slopes.map((slope, k) => slope && slope / (length * (scaled?.lengths[k] ?? Number.NaN))),
  );
  return [
    checkWithin(
      "stationarity",
      "cosine between the residuals and the model's slopes, by differences",
      cosine,
      1e-4,
    ),
    check(
      "identifiable",
      (scaled?.factors.condition ?? Number.NaN) < 1e10,
      "no change of the parameters leaves the fit as it is",
    ),
  ];
}
