// A model fitted to data, with standard errors.

import { InputError, Unsupported } from "../../base/errors.ts";
import { tested } from "../../base/evidence.ts";
import { at, sum, zipMap } from "../../base/lists.ts";
import { canonical } from "../../expr/canonical.ts";
import { linearIn } from "../../expr/linear.ts";
import { freeVariables } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { differentiate } from "../../kernel/index.ts";
import { compile } from "../../numeric/compile.ts";
import { dot, maxNorm } from "../../numeric/vectors.ts";
import { formatNumber, roundToDigits } from "../../present/numbers.ts";
import { toText } from "../../syntax/print-text.ts";
import { illustratedUnderEachReading } from "../illustrated.ts";
import { type Check, check, checkWithin, measured, type Report, roundToError } from "../report.ts";
import { valueText } from "../units/express.ts";
import { chartFit } from "./fit-chart.ts";
import { leastSquares, type Residuals, scaledJacobian, sumOfSquares } from "./least-squares.ts";
import { type Data, type Observations, observationsOf } from "./observations.ts";
import { type Doubles, differenceGradient } from "./smooth.ts";
import { bestFit } from "./starts.ts";

type Start = ReadonlyMap<string, number> | undefined;

const DIGITS = 8;

export function answerFit(written: Expr, data: Data, start: Start, plot = false) {
  return illustratedUnderEachReading(() => {
    const observations = observationsOf(written, data);
    const { report, best } = fit(observations, start);
    return { report, chart: plot ? chartFit(observations, best) : undefined };
  });
}

function fit(observations: Observations, start: Start) {
  const { model, left, observed, sigmas, inputs, units, remarks } = observations;
  const parameters = freeVariables(model).filter((name) => !inputs.has(name));
  requireUsable(parameters, observed.length, start);

  const residuals = residualsOf(observations, parameters);
  const sizeOfData = maxNorm(observed.map((y, k) => y / (sigmas?.[k] ?? 1)));
  const df = observed.length - parameters.length;
  const first = leastSquares(
    residuals,
    parameters.map((name) => start?.get(name) ?? 1),
  );
  const isLinear = !!linearIn(canonical(model), parameters);
  const isStarted = start?.size === parameters.length;
  const isChosen =
    isStarted && fitChecks(residuals, first, sizeOfData).every(({ verdict }) => verdict === "pass");
  const best = isLinear ? first : bestFit(observations, parameters, residuals, first, isChosen);

  const squares = sumOfSquares(residuals, best);
  const scaled = scaledJacobian(residuals, best);
  if (!scaled || !Number.isFinite(squares))
    throw new Unsupported("the model has no real value at some datum; try another start");

  // The covariance is variance·(JᵀJ)⁻¹, of which the singular values give a square root.
  const variance = sigmas ? 1 : squares / df;
  const { rightSingularVectors, diagonal } = scaled.factors;
  const root = scaled.lengths.map((length, k) =>
    rightSingularVectors.getRow(k).map((entry, j) => entry / at(diagonal, j) / length),
  );
  const covariance = root.map((row) => root.map((other) => variance * dot(row, other)));

  const fitted = parameters.map((name, k) => {
    const error = Math.sqrt(at(at(covariance, k), k));
    const value = roundToError(at(best, k), (1e-14 * sizeOfData) / at(scaled.lengths, k));
    const uncertainty = Number.isFinite(error) ? roundToDigits(error, 6) : undefined;
    return [name, { ...measured(value, units.get(name), DIGITS), uncertainty }] as const;
  });
  const statistics = Object.entries({
    r_squared: 1 - squares / spreadOf(observations),
    df,
    ...(sigmas && { chi_square: squares, reduced_chi_square: squares / df }),
    covariance,
  }).flatMap(([name, figures]) =>
    [figures].flat(2).every(Number.isFinite) && !parameters.includes(name)
      ? [[name, measured(figures, "", DIGITS)] as const]
      : [],
  );

  const estimates = fitted.map(([name, value]) => `${name} = ${valueText(value)}`);
  const goodness = sigmas ? `; χ² = ${formatNumber(squares)} on ${df} degrees of freedom` : "";
  const found =
    isChosen && best === first
      ? "This is the local minimum that start leads to; a search from many others found none clearly lower."
      : `This is the best local minimum that a search from many starts found${isStarted ? "; start leads to a worse fit" : ""}.`;
  const report: Report = {
    values: Object.fromEntries([
      ["objective", measured(squares, "", DIGITS)],
      ...fitted,
      ...statistics,
    ]),
    global: isLinear,
    summary: estimates.join(", ") + goodness,
    checks: fitChecks(residuals, best, sizeOfData),
    assumptions: [
      sigmas
        ? "objective is χ², the sum of squares of each residual over its sigma; errors are independent, and uncertainties come from sigma alone"
        : `objective is the sum of squared residuals; errors in ${toText(left)} are independent and equal`,
      ...(parameters.length > 1 ? [`covariance is in the order ${parameters.join(", ")}`] : []),
      ...remarks,
    ],
    evidence: tested("Levenberg–Marquardt, with the minimum checked by differences"),
    note: isLinear ? undefined : `${found} A lower one is not ruled out.`,
  };
  return { report, best: zipMap(parameters, best) };
}

/** The sum of squares about the mean, weighted as the fit is. */
function spreadOf({ observed, sigmas }: Observations): number {
  const weights = observed.map((_, k) => (sigmas?.[k] ?? 1) ** -2);
  const offsets = observed.map((y) => y - at(observed, 0));
  const mean = dot(weights, offsets) / sum(weights);
  return dot(
    weights,
    offsets.map((y) => (y - mean) ** 2),
  );
}

function requireUsable(parameters: readonly string[], count: number, start: Start): void {
  if (parameters.length === 0 || parameters.includes("objective")) {
    throw new InputError(
      "the model needs a parameter, which is any name that is not in data, other than objective",
    );
  }
  if (count < parameters.length)
    throw new InputError(`${count} data cannot fix ${parameters.length} parameters`);
  const stranger = [...(start?.keys() ?? [])].find((name) => !parameters.includes(name));
  if (stranger) throw new InputError(`start gives ${stranger}, which is no parameter of the model`);
}

function residualsOf(
  { model, observed, sigmas, inputs }: Observations,
  parameters: readonly string[],
): Residuals {
  const names = [...parameters, ...inputs.keys()];
  const slopes = parameters.map((name) => differentiate(model, name));
  const [value, ...derivatives] = [model, ...slopes].map((tree) => compile(tree, names));
  if (sigmas?.some((sigma) => !(sigma > 0))) throw new InputError("every sigma must be positive");

  const rows = observed.map((y, k) => ({
    y,
    sigma: sigmas?.[k] ?? 1,
    point: Float64Array.from([
      ...parameters.map(() => 0),
      ...[...inputs.values()].map((column) => at(column, k)),
    ]),
  }));
  function valueAt(p: Doubles, point: Float64Array): number {
    point.set(p);
    return value?.(point) ?? 0;
  }

  /** The formula for a slope can fail where the model does not, as that of x^b does at x = 0. */
  function gradientAt(p: Doubles, point: Float64Array): Doubles {
    point.set(p);
    const gradient = derivatives.map((slope) => slope(point));
    return gradient.some(Number.isNaN)
      ? differenceGradient((near) => valueAt(near, point), p)
      : gradient;
  }

  return {
    at: (p) => rows.map(({ y, sigma, point }) => (valueAt(p, point) - y) / sigma),
    jacobian: (p) => rows.map(({ sigma, point }) => gradientAt(p, point).map((x) => x / sigma)),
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
